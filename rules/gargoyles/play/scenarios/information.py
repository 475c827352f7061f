"""Information Warfare: a tug of war over three data disks (GA-108 to GA-118)."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from rules.core.engine.choices import Choice
from rules.core.geometry.grid import Square, crow_flight, distance
from rules.gargoyles.model.choices import Spot, Tie, Whom, spots
from rules.gargoyles.model.events import Healed
from rules.gargoyles.model.pursuit import Pursuer
from rules.gargoyles.model.terms import Ending
from rules.gargoyles.model.world import Figure, Item, Play, Table
from rules.gargoyles.play import board
from rules.gargoyles.play.action_finder import Planner, ScenarioAction
from rules.gargoyles.play.actions import travel
from rules.gargoyles.play.enemies import WhereToPut, advance
from rules.gargoyles.scenarios.base import Goal, Scenario

XANATOS = "xanatos"
RUN, BEAM = "disk-run", "tractor-beam"
CARRIED = 2
"""How far Xanatos shifts a disk that he reaches."""


class Shift(ScenarioAction, frozen=True):
    """Get to `square`, and shift the disk to `to`."""

    disk: str
    square: Square
    to: Square
    homeward: bool = False

    @property
    def key(self) -> str:
        where = f"{self.disk}:{self.square.name}:{self.to.name}".lower()
        return f"home:{where}" if self.homeward else f"shift:{where}"


def _disks(table: Table) -> list[tuple[Item, Square]]:
    return [(item, item.square) for item in table.world.items.values() if item.square]


def _gap(table: Table, square: Square, building: str) -> int:
    return table.pack.city.gap(building, square)[0]


def _closer(table: Table, square: Square, building: str) -> list[Square]:
    """The steps that bring a disk nearer to the building, the straightest first."""
    city, gap = table.pack.city, _gap(table, square, building)
    steps = [near for near in city.grid.around(square) if _gap(table, near, building) < gap]
    return sorted(steps, key=lambda step: (city.gap(building, step), crow_flight(step, square)))


def _loose(table: Table) -> list[tuple[Item, Square]]:
    return [(disk, at) for disk, at in _disks(table) if _gap(table, at, table.pack.table.lair)]


class WhichDisk(Tie):
    """Xanatos runs for the nearest disk that he does not yet have; or a beam drags the one
    nearest to the Eyrie (GA-R55, GA-R56)."""

    line: str
    count: int

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        here, lair = position.world.figures[XANATOS].square, position.pack.table.lair
        gaps = {
            disk.id: distance(at, here) if self.line == RUN else _gap(position, at, lair)
            for disk, at in _loose(position)
        }
        return [Whom(disk) for disk, gap in gaps.items() if gap == min(gaps.values())]

    def answer(self, run: Play, seat: int, choice: Whom) -> None:
        run.then((DiskRun if self.line == RUN else Drag)(seat, choice.figure, self.count))


class DiskRun(Tie):
    disk: str
    steps: int

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        pursuer, at = (
            Pursuer(position, position.world.figures[XANATOS]),
            position.world.items[self.disk].square,
        )
        assert at
        goals = pursuer.berths(at) if at in pursuer.taken else [at]
        return spots(pursuer.ends(at, goals, self.steps, halts=False))

    def answer(self, run: Play, seat: int, choice: Spot) -> None:
        if choice.square == run.world.items[self.disk].square:
            run.then(Drag(seat, self.disk, CARRIED))
        advance(run, run.world.figures[XANATOS], choice.square)


class Drag(Tie):
    disk: str
    steps: int

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        at = position.world.items[self.disk].square
        assert at
        ends = [at]
        for _ in range(self.steps):
            onward = (
                s for end in ends for s in _closer(position, end, position.pack.table.lair) or [end]
            )
            ends = list(dict.fromkeys(onward))
        return spots(ends)

    def answer(self, run: Play, seat: int, choice: Spot) -> None:
        board.put_item(run, run.world.items[self.disk], choice.square)


class Information(Scenario):
    aim: ClassVar = "Get all three data disks onto the police building before all are on the Eyrie."
    needs: ClassVar = (XANATOS,)
    special_rules: ClassVar = (
        "Disks cannot be carried. For 1 action, shift one that you are on or next to by a square.",
        "A defeated Xanatos is back on the Eyrie at once, but that Villain Phase is skipped.",
    )
    lines: ClassVar = {
        RUN: "Xanatos moves {count} toward the nearest disk, and on reaching it shifts it 2 "
        "toward the Eyrie.",
        BEAM: "Of the disks not yet on the Eyrie, the nearest shifts {count} toward it.",
    }

    def verdict(self, table: Table) -> Ending | None:
        home, lost = self.goals(table)
        if lost.done == lost.total:
            return Ending.DISKS_LOST
        return Ending.VICTORY if home.done == home.total else None

    def goals(self, table: Table) -> list[Goal]:
        where = [table.pack.city.building.get(at) for _, at in _disks(table)]
        return [
            Goal("Disks at the police", where.count(table.pack.table.home), len(where)),
            Goal("Disks on the Eyrie", where.count(table.pack.table.lair), len(where), feared=True),
        ]

    def focus(self, table: Table) -> list[Square]:
        return [at for _, at in _disks(table) if _gap(table, at, table.pack.table.home)]

    def headway(self, table: Table) -> float:
        """Xanatos comes straight back, so that most of the harm done to him is no gain."""
        steps = sum(_gap(table, at, table.pack.table.home) for _, at in _disks(table))
        return 0.7 * (table.world.figures[XANATOS].life or 0) - 3 * steps

    def perform(self, run: Play, line: str, count: int) -> None:
        run.then(WhichDisk(run.world.arbiter, line, count))

    def defeat(self, run: Play, figure: Figure) -> None:
        if figure.id != XANATOS:
            super().defeat(run, figure)
            return
        figure.life = run.pack.full_life(run.world, figure)  # GA-113, GA-R57
        run.emit(Healed(figure.id, figure.life, figure.life))
        run.world.turn.lull = True
        run.then(WhereToPut(run.world.turn.seat, XANATOS, run.pack.table.lair))

    def errands(self, plan: Planner) -> Iterator[Choice]:
        """A hero who has to walk stands ahead of the disk, to shift it twice from there."""
        for disk, at in _disks(plan.table):
            steps = _closer(plan.table, at, plan.table.pack.table.home)
            square = plan.beside(at) if steps else None
            if square:
                ahead = [s for s in steps if plan.reach.get(s) == plan.reach[square] > 0]
                yield Shift(disk.id, ahead[0] if ahead else square, steps[0], homeward=True)
            elif steps:
                yield from plan.toward(disk.id, at)

    def extras(self, plan: Planner) -> Iterator[Choice]:
        here = plan.hero.square
        for disk, at in _disks(plan.table):
            if plan.energy and distance(at, here) <= 1:
                yield from (Shift(disk.id, here, to) for to in plan.table.pack.city.grid.around(at))

    def act(self, run: Play, seat: int, action: ScenarioAction) -> None:
        assert isinstance(action, Shift)
        travel(run, seat, action.square)
        run.world.turn.energy -= 1
        board.put_item(run, run.world.items[action.disk], action.to)
