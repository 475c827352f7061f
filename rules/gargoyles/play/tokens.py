"""Token skills, which any hero may use in any Hero Phase, and showing one's hand."""

from collections.abc import Sequence
from typing import ClassVar

from rules.core.engine.choices import Choice, Pick
from rules.core.engine.questions import SeatQuestion
from rules.core.engine.steps import Step
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.terms import Does
from rules.gargoyles.model.world import Play, Skill, Table
from rules.gargoyles.play.effects import Resolve, beneficiaries, stunnable
from rules.gargoyles.play.orders import ALWAYS, LEND

SPEND, KEEP, SHOW = Pick("spend"), Pick("keep"), Pick("show")


class CallSkill(Choice, frozen=True):
    seat: int
    hero: str

    @property
    def key(self) -> str:
        return f"skill:{self.hero}"


def usable(table: Table, seat: int) -> bool:
    """The seat has a token, and its skill would do something."""
    world = table.world
    if not world.players[seat].tokens:
        return False
    hero = world.hero(seat)
    effect = table.pack.heroes[hero.kind].token
    if effect.does is Does.BOOST:
        return world.turn.energy > 0
    return bool(stunnable(table) if effect.does is Does.JAM else beneficiaries(table, hero, effect))


def spend(run: Play, seat: int, decider: int) -> None:
    player = run.world.players[seat]
    player.tokens -= 1
    run.emit(ev.TokenSpent(seat))
    run.then(Resolve(Skill(player.role, run.pack.heroes[player.role].token), player.role, decider))


class Lend(SeatQuestion):
    """The active hero has called for this seat's skill, and will make its choices."""

    rule: ClassVar = "GA-47"
    order: ClassVar = LEND.key

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        return SPEND, KEEP

    def by_order(self, guess: Play, seat: int, setting: str) -> str:
        return (SPEND if setting == ALWAYS.key else KEEP).key

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        if choice == SPEND:
            spend(run, seat, run.world.turn.seat)
        else:
            run.world.turn.refused.append(seat)
            run.emit(ev.TokenKept(seat))


class Meanwhile(SeatQuestion):
    """Open for each hero all game long. Play never waits for it."""

    rule: ClassVar = "GA-R33"

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        world = position.world
        if not world.turn.between_actions:
            return ()
        spends = seat != world.turn.seat and usable(position, seat)
        hidden = len(world.players[seat].hand.seen_by) < len(world.hero_seats())
        return [SPEND] * spends + [SHOW] * hidden

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        run.offer(Meanwhile(seat))
        if choice == SPEND:
            run.world.turn.between_actions = False
            run.then(Resume())
            spend(run, seat, seat)
            return
        hand = run.world.players[seat].hand
        for teammate in run.world.hero_seats(seat)[1:]:  # GA-R19
            run.look(hand, teammate)
            hand.seen_by.append(teammate)
        run.emit(ev.HandShown(seat))


class Resume(Step):
    def run(self, run: Play) -> None:
        run.world.turn.between_actions = True
