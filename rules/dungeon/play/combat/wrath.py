"""Earning wrath, and whom it makes the monsters' target."""

from collections.abc import Sequence
from typing import ClassVar

from rules.core.engine.choices import Pick
from rules.core.engine.questions import SeatQuestion
from rules.core.engine.steps import Step
from rules.dungeon.model.events import WrathGained
from rules.dungeon.model.stats import hearts_left
from rules.dungeon.model.world import Model, Play, Table, hero_tag
from rules.dungeon.play import orders


def by_wrath(table: Table) -> list[Model]:
    """The living Heroes as the monsters rank them, the top Hero first (SD-115, SD-R30)."""
    world = table.world
    seats = sorted(world.living, key=lambda s: (-world.heroes[s].wrath, -world.heroes[s].activated))
    meek = world.consul and world.consul.card and table.pack.commands[world.consul.card].meek
    return [world.models[hero_tag(seat)] for seat in (seats[::-1] if meek else seats)]


class Earn(Step):
    seat: int
    wrath: int

    def run(self, run: Play) -> None:
        if not (self.wrath and run.world.hero(self.seat)):
            return
        run.then(Earn(self.seat, self.wrath - 1))
        if run.world.wrath_supply:
            run.world.heroes[self.seat].wrath += 1
            run.emit(WrathGained(self.seat, None))
        else:
            run.then(TakeWrath(self.seat))


class TakeWrath(SeatQuestion):
    rule: ClassVar = "SD-114"
    order: ClassVar = orders.WRATH.key
    undoable: ClassVar = True
    branching: ClassVar = False

    def choices(self, position: Table, seat: int) -> Sequence[Pick]:
        others = (model for model in by_wrath(position) if model.seat != seat)
        holders = [model for model in others if position.world.heroes[model.seat].wrath]
        return [Pick(model.id) for model in sorted(holders, key=lambda m: hearts_left(position, m))]

    def by_order(self, guess: Play, seat: int, setting: str) -> str:
        return self.choices(guess, seat)[0 if setting == orders.WEAKEST.key else -1].key

    def worth_telling(self, key: str) -> bool:
        return False

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        source = run.world.models[choice.name].seat
        run.world.heroes[source].wrath -= 1
        run.world.heroes[seat].wrath += 1
        run.emit(WrathGained(seat, source))
