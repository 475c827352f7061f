"""Which two Heroes activate in a Hero turn."""

from collections.abc import Sequence
from itertools import permutations
from typing import ClassVar

from rules.core.engine.choices import Choice
from rules.core.engine.questions import ListQuestion
from rules.dungeon.model.events import PairChosen
from rules.dungeon.model.world import Play, Table
from rules.dungeon.play.heroes.activation import HeroActivation


class Pair(Choice, frozen=True):
    seats: tuple[int, ...]
    """In the order in which they activate."""

    @property
    def key(self) -> str:
        return "-".join(str(seat + 1) for seat in self.seats)


def pairs(table: Table) -> list[Pair]:
    """By SD-056 and SD-R24, with the longest idle first."""
    world = table.world
    idle = sorted(world.living, key=lambda seat: world.heroes[seat].activated)
    rested = {
        s for s in idle if not world.heroes[s].round or world.heroes[s].round < world.round - 1
    }
    size = min(2, len(idle))
    found = permutations(idle, size)
    return [
        Pair(pair) for pair in found if len(rested.intersection(pair)) == min(size, len(rested))
    ]


class ChoosePair(ListQuestion):
    """Any Hero who may activate can start, or name another to."""

    rule: ClassVar = "SD-056"
    moment: ClassVar = "turn"
    branching: ClassVar = False

    def seats(self, position: Table) -> Sequence[int]:
        return sorted({pair.seats[0] for pair in pairs(position)})

    def choices(self, position: Table, seat: int) -> Sequence[Pair]:
        return sorted(pairs(position), key=lambda pair: pair.seats[0] != seat)

    def shortlist(self, position: Table, seat: int) -> Sequence[Pair]:
        return self.choices(position, seat)[:1]

    def answer(self, run: Play, seat: int, choice: Pair) -> None:
        run.world.pair = list(choice.seats)
        run.emit(PairChosen(choice.seats))
        alone = len(choice.seats) == 1
        run.then(*(HeroActivation(s, second=bool(n) or alone) for n, s in enumerate(choice.seats)))
