"""Information Warfare: how the villains move the data disks (GA-108 to GA-118)."""

from rules.core.geometry.grid import Square, distance
from rules.gargoyles.model.bound import Position, Run
from rules.gargoyles.model.choices import Spot, Whom
from rules.gargoyles.model.ids import XANATOS
from rules.gargoyles.model.pursuit import Pursuer, least
from rules.gargoyles.model.terms import Script
from rules.gargoyles.play import board
from rules.gargoyles.play.enemies import pursue
from rules.gargoyles.play.questions import Tie

CARRIED = 2
"""How far Xanatos shifts a disk that he reaches."""


def _square_of(position: Position, disk: str) -> Square:
    square = position.world.items[disk].square
    assert square
    return square


class WhichDisk(Tie[Whom]):
    """Xanatos runs for the nearest disk; or a beam drags the nearest to the Eyrie that is not
    yet on it (GA-R55, GA-R56)."""

    line: str
    """A `Script`."""
    count: int

    def choices(self, position: Position, seat: int) -> list[Whom]:
        here, lair = position.world.figures[XANATOS].square, position.pack.table.lair
        disks, city = position.world.lying(), position.pack.city
        if self.line == Script.DISK_RUN:
            gaps = {disk.id: distance(at, here) for disk, at in disks}
        else:
            gaps = {disk.id: steps for disk, at in disks if (steps := city.steps_to(lair, at))}
        return [*map(Whom, least(gaps, lambda disk: gaps[disk]))]

    def answer(self, run: Run, seat: int, choice: Whom) -> None:
        run.then((DiskRun if self.line == Script.DISK_RUN else Drag)(seat, choice.name, self.count))


class DiskRun(Tie[Spot]):
    disk: str
    steps: int

    def choices(self, position: Position, seat: int) -> list[Spot]:
        pursuer = Pursuer(position, position.world.figures[XANATOS])
        at = _square_of(position, self.disk)
        goals = pursuer.free_beside(at) if at in pursuer.taken else [at]
        ends = pursuer.ends(at, goals, self.steps)
        # The heroes settle the tie, so he takes a route on which one of them stops him.
        return [*map(Spot, sorted(ends, key=lambda end: end == at or not pursuer.beside_hero(end)))]

    def answer(self, run: Run, seat: int, choice: Spot) -> None:
        with run.because(run.cause.source, XANATOS):
            if choice.square == _square_of(run, self.disk):
                run.then(Drag(seat, self.disk, CARRIED))
            pursue(run, run.world.figures[XANATOS], choice.square)


class Drag(Tie[Spot]):
    disk: str
    steps: int

    def choices(self, position: Position, seat: int) -> list[Spot]:
        city, lair = position.pack.city, position.pack.table.lair
        ends = [_square_of(position, self.disk)]
        for _ in range(self.steps):
            onward = (step for end in ends for step in city.steps_toward(lair, end) or [end])
            ends = list(dict.fromkeys(onward))
        return [*map(Spot, ends)]

    def answer(self, run: Run, seat: int, choice: Spot) -> None:
        if choice.square != _square_of(run, self.disk):
            board.put_item(run, run.world.items[self.disk], choice.square)
