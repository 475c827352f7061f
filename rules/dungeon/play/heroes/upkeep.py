"""The choices in a Hero's upkeep: princess coins, and a change of form."""

from collections.abc import Sequence
from typing import ClassVar

from rules.core.engine.choices import Pick
from rules.core.engine.questions import SeatQuestion
from rules.core.engine.steps import Step
from rules.dungeon.computer.shortlists import would_shift
from rules.dungeon.model.events import CoinSpent
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.stats import hearts_left
from rules.dungeon.model.terms import Status
from rules.dungeon.model.world import Play, Table, hero_tag, number
from rules.dungeon.play import orders
from rules.dungeon.play.combat.exploring import Discover
from rules.dungeon.play.combat.placing import arrive, change_form, footprint
from rules.dungeon.play.combat.wounds import Aftermath, heal

KEEP, SHIFT, STAY = Pick("keep"), Pick("shift"), Pick("stay")
BADLY_HURT = 2
"""Hearts left."""


def _plight(table: Table, seat: int) -> int:
    """The hearts that it has to spare: none if it is destroyed."""
    model = table.world.hero(seat)
    return hearts_left(table, model) - (Status.FIRE in model.statuses) if model else -1


def _ailing(table: Table) -> list[int]:
    """The worst off first."""
    heroes = enumerate(map(table.world.hero, range(len(table.world.heroes))))
    seats = (seat for seat, model in heroes if not model or model.wounds or model.statuses)
    return sorted(seats, key=lambda seat: _plight(table, seat))


def coin_question(table: Table, seat: int) -> Step:
    pressing = table.world.coins and any(_plight(table, s) <= BADLY_HURT for s in _ailing(table))
    return (SpendCoin if pressing else SpareCoin)(seat)


class SpendCoin(SeatQuestion):
    rule: ClassVar = "SD-124"
    branching: ClassVar = False

    def choices(self, position: Table, seat: int) -> Sequence[Pick]:
        able = position.world.coins and position.world.hero(seat)
        return [*(Pick(hero_tag(each)) for each in _ailing(position) if able), KEEP]

    def shortlist(self, position: Table, seat: int) -> Sequence[Pick]:
        worst = self.choices(position, seat)[0]
        return [worst if worst != KEEP and _plight(position, number(worst.name) - 1) <= 1 else KEEP]

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        if choice == KEEP:
            return
        world, patient = run.world, number(choice.name) - 1
        world.coins -= 1
        run.emit(CoinSpent(patient, revived=choice.name not in world.models))
        if model := world.hero(patient):
            heal(run, model, model.wounds, list(model.statuses))
        else:
            beside = board_of(run).within(1 << world.start, 1) & ~(1 << world.start)
            arrive(run, choice.name, world.heroes[patient].kind, beside)
            world.tokens = {tag: t for tag, t in world.tokens.items() if t.seat != patient}
        run.then(coin_question(run, seat))


class SpareCoin(SpendCoin):
    """The same question while nobody is badly hurt."""

    order: ClassVar = orders.HOARD.key
    undoable: ClassVar = True

    def by_order(self, guess: Play, seat: int, setting: str) -> str:
        return KEEP.key

    def worth_telling(self, key: str) -> bool:
        return False


class Shapeshift(SeatQuestion):
    rule: ClassVar = "SD-287"
    branching: ClassVar = False

    def choices(self, position: Table, seat: int) -> Sequence[Pick]:
        model = position.world.hero(seat)
        return [STAY, SHIFT] if model and footprint(position, model) is not None else []

    def shortlist(self, position: Table, seat: int) -> Sequence[Pick]:
        return [SHIFT if would_shift(position, position.world.models[hero_tag(seat)]) else STAY]

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        if choice == SHIFT:
            change_form(run, run.world.models[hero_tag(seat)])
            run.then(Aftermath(), Discover())
