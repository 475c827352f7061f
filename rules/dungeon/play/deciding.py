"""Decisions that the rulebook gives to the whole party.

The bot takes them, unless some player's standing order says "Ask me". Any such player may answer.
"""

from collections.abc import Sequence
from typing import Generic

from rules.core.engine.choices import Choice
from rules.core.engine.options import Option
from rules.core.engine.steps import Horizon
from rules.dungeon.model import picks
from rules.dungeon.model.bound import C, ListQuestion, Position, Run


def deciders(run: Run, order: Option) -> tuple[int, ...]:
    return () if order.key in run.world.unasked else run.asking(order.key)


class PartyQuestion(ListQuestion[Choice], Generic[C]):
    """A subclass writes `options` and `decide`."""

    branching = False
    undoable = True

    deciders: tuple[int, ...]

    def options(self, position: Position) -> Sequence[C]:
        """The bot's own comes first."""
        raise NotImplementedError

    def decide(self, run: Run, choice: C) -> None:
        raise NotImplementedError

    def put(self, run: Run) -> None:
        """Ask it next; or with nobody to ask, decide it at once."""
        if self.deciders:
            run.then(self)
        else:
            self.decide(run, self.options(run)[0])

    def seats(self, position: Position) -> Sequence[int]:
        """A sole choice goes to one seat, so that it takes itself."""
        several = len(self.deciders) > 1 and len(self.choices(position, self.deciders[0])) > 1
        return self.deciders if several else self.deciders[:1]

    def choices(self, position: Position, seat: int) -> Sequence[Choice]:
        return self.options(position)

    def assumed(self, position: Position, seat: int) -> C:
        return self.options(position)[0]

    def worth_telling(self, key: str) -> bool:
        return False

    def answer(self, run: Run, seat: int, choice: Choice) -> None:
        options = self.options(run)
        run.cause = self.caused_by  # What the monsters do is not this player's deed.
        run.then(Horizon())
        self.decide(run, next((option for option in options if option == choice), options[0]))


class RecurringQuestion(PartyQuestion[C]):
    """One of many in a turn, so the rest of them can be left to the bot."""

    def choices(self, position: Position, seat: int) -> Sequence[Choice]:
        options = self.options(position)
        if self.order in position.world.unasked:
            return options[:1]
        return [*options, picks.LEAVE] if len(options) > 1 else options

    def answer(self, run: Run, seat: int, choice: Choice) -> None:
        if self.order and choice == picks.LEAVE:
            run.world.unasked.append(self.order)
        super().answer(run, seat, choice)
