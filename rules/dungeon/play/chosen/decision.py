"""What the set-up's questions share: who is asked, and leaving a step or the rest to the bot."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.core.engine.chance import Chance
from rules.core.engine.choices import Choice
from rules.core.engine.state import View
from rules.dungeon.model import picks
from rules.dungeon.model.bound import ListQuestion, Position, Run
from rules.dungeon.model.world import Plan, World


def plan_of(position: Position) -> Plan:
    assert position.world.plan
    return position.world.plan


class SetUpQuestion(ListQuestion[Choice]):
    """One step of the set-up. It is passed over if it is already `settled`.

    Whoever answers leads from then on, so that the others are not called for every step (SD-011).
    """

    branching = False

    def settled(self, position: Position) -> bool:
        return False

    def options(self, position: Position) -> Sequence[Choice]:
        """What the book allows. With nothing to choose between, the bot does the step."""
        raise NotImplementedError

    def take(self, run: Run, choice: Choice) -> None:
        """One of `options`."""
        raise NotImplementedError

    def by_bot(self, run: Run) -> None:
        """All that is left of the step."""
        raise NotImplementedError

    def owner(self) -> int | None:
        """The seat whose own decision it is, if it is not the party's."""
        return None

    def open_choices(self, position: Position) -> Sequence[Choice]:
        if self.settled(position):
            return ()
        if plan_of(position).left_to_bot:
            return (picks.BY_BOT,)
        return self.options(position) or (picks.BY_BOT,)

    def seats(self, position: Position) -> Sequence[int]:
        owner, leader = self.owner(), plan_of(position).leader
        if owner is not None:
            return (owner,)
        if leader is not None:
            return (leader,)
        # A single choice takes itself only if a single seat is asked.
        return range(len(position.world.heroes) if len(self.open_choices(position)) > 1 else 1)

    def choices(self, position: Position, seat: int) -> Sequence[Choice]:
        if len(options := self.open_choices(position)) < 2:
            return options
        led = self.owner() is None and plan_of(position).leader is not None
        return [picks.BY_BOT, *options, picks.REST_BY_BOT, *([picks.HAND_OVER] if led else [])]

    def at_random(self, choices: Sequence[Choice], chance: Chance) -> Choice:
        """Never the rest, or random play would seldom get to the last steps."""
        return chance.pick([choice for choice in choices if choice != picks.REST_BY_BOT])

    def answer(self, run: Run, seat: int, choice: Choice) -> None:
        run.horizon()
        plan = plan_of(run)
        if self.owner() is None and self.serial:
            plan.leader = None if choice == picks.HAND_OVER else seat
        plan.left_to_bot |= choice == picks.REST_BY_BOT
        if choice in (picks.BY_BOT, picks.REST_BY_BOT):
            self.by_bot(run)
        elif choice == picks.HAND_OVER:
            self.again(run)
        else:
            self.take(run, choice)

    def again(self, run: Run) -> None:
        run.then(replace(self, serial=0))


def step_in_hand(view: View[World], position: Position) -> SetUpQuestion:
    """The next that needs an answer, also in the frame before any has been put."""
    steps = (step for step in reversed(view.masked.agenda) if isinstance(step, SetUpQuestion))
    return next(step for step in steps if len(step.open_choices(position)) > 1)
