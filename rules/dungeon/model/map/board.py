"""The tiles as laid: squares, walls, counting and line of sight."""

# All boards share the caches, so that their memory does not grow with the number of games.
# ruff: noqa: B019

from collections.abc import Container, Iterator, Mapping, Sequence
from functools import lru_cache, reduce
from itertools import chain, product
from operator import or_
from string import ascii_uppercase
from typing import NamedTuple

from rules.dungeon.model.map.sight import lines
from rules.dungeon.model.map.squares import (
    DIAGONAL,
    EAST,
    NORTH,
    SIDE,
    SOUTH,
    STRAIGHT,
    STRIDE,
    WEST,
    Stepper,
    column_row,
    each,
    inside,
    mask_of,
    shift,
    square,
    stepper,
    touching,
)
from rules.dungeon.model.map.tiles import DOORWAY, OPEN, SPAWN, Side
from rules.dungeon.model.terms import Ability, Ground

FARTHEST = 14
"""No action reaches this far, so line of sight is not worked out beyond it."""
APART = 999
"""The distance between squares that no route joins."""


class Doorway(NamedTuple):
    squares: int
    beyond: int | None
    """The tile that it leads to, if it is matched."""


class Gait(NamedTuple):
    """How a model gets about."""

    size: int = 1
    flies: bool = False
    burrows: bool = False
    surefoot: bool = False


def gait_of(size: int, abilities: Container[Ability]) -> Gait:
    ways = Ability.FLY, Ability.BURROW, Ability.SUREFOOT
    return Gait(size, *(ability in abilities for ability in ways))


class Board:
    def __init__(
        self, laid: Sequence[tuple[Side, int, int]], grounds: Mapping[str, Ground]
    ) -> None:
        """Each side comes with its column and row among the tiles; `grounds` are by sign."""
        self.places = {(column, row): tile for tile, (_, column, row) in enumerate(laid)}
        self.corners = [square(SIDE * column, SIDE * row) for _, column, row in laid]
        self.signs: dict[int, str] = {}
        self.tiles: list[int] = []
        self.doorways: list[list[Doorway]] = []
        self.walls: dict[int, set[int]] = {step: set() for step in STRAIGHT}
        """By direction: the squares with a wall on that side."""
        for corner, (side, column, row) in zip(self.corners, laid, strict=True):
            signs = {corner + square(*cell): sign for cell, sign in side.signs.items()}
            self.signs |= signs
            self.tiles.append(mask_of(signs))
            for one, other in ((corner + square(*a), corner + square(*b)) for a, b in side.walls):
                self.walls[other - one].add(one)
                self.walls[one - other].add(other)
            self.doorways.append([self._rim(corner, column, row, step) for step in STRAIGHT])
        self.floor = sum(self.tiles)
        self._marks: dict[str, int] = {}
        for at, sign in self.signs.items():
            self._marks[sign] = self._marks.get(sign, 0) | 1 << at
        self.spawns = [next(each(tile & self.marked(SPAWN))) for tile in self.tiles]
        self.open = self.marked(OPEN) | self.marked(SPAWN)
        self.ground = {
            kind: sum(self.marked(sign) for sign in grounds if grounds[sign] is kind)
            for kind in Ground
        }
        outside = (1 << self.floor.bit_length() + STRIDE) - 1 ^ self.floor
        self._opaque = outside | self.ground[Ground.STRUCTURE], outside
        """On foot, and soaring."""
        self._walled = mask_of(self.walls[EAST]), mask_of(self.walls[SOUTH])
        self._counting = self._ways_to_count(soaring=False), self._ways_to_count(soaring=True)

    def _ways_to_count(self, *, soaring: bool) -> tuple[Stepper, int]:
        """The steps that a count can take, and the squares that it can go on from."""
        edges = self.steps(1, solid=not soaring, walled=True)
        through = self.floor & ~(self.ground[Ground.STRUCTURE] * (not soaring))
        return stepper(edges), through

    def _rim(self, corner: int, column: int, row: int, step: int) -> Doorway:
        across, down = {NORTH: (0, -1), EAST: (1, 0), SOUTH: (0, 1), WEST: (-1, 0)}[step]
        edge = (SIDE - 1) * (step > 0)
        rim = [corner + (square(edge, n) if across else square(n, edge)) for n in range(SIDE)]
        beyond, door = self.places.get((column + across, row + down)), [rim[n] for n in DOORWAY]
        self.walls[step].update(at for at in rim if beyond is None or at not in door)
        return Doorway(mask_of(door), beyond)

    def marked(self, sign: str) -> int:
        return self._marks.get(sign, 0)

    def tile_of(self, at: int) -> int:
        column, row = column_row(at)
        return self.places[column // SIDE, row // SIDE]

    def tiles_under(self, mask: int) -> list[int]:
        return [tile for tile, squares in enumerate(self.tiles) if squares & mask]

    @lru_cache(2048)
    def name(self, at: int) -> str:
        """Tile, column and row, as in 2F7."""
        column, row = column_row(at)
        return f"{self.tile_of(at) + 1}{ascii_uppercase[column % SIDE]}{row % SIDE + 1}"

    @lru_cache(64)
    def steps(self, size: int, *, solid: bool, walled: bool) -> dict[int, int]:
        """By direction, the anchors that a step may end on; and under 0, all where a base fits.

        Only walls and, if they are `solid`, structures beside a diagonal step count here (SD-R2).
        """
        walls = {step: mask_of(self.walls[step]) * walled for step in STRAIGHT}
        fits = inside(self.floor, size)
        if size == 1:
            edges = {step: shift(fits & ~walls[step], step) & fits for step in STRAIGHT}
        else:
            fits &= ~(walls[EAST] | walls[EAST] >> STRIDE | walls[SOUTH] | walls[SOUTH] >> 1)
            edges = dict.fromkeys(STRAIGHT, fits)
        clear = inside(self.floor & ~(self.ground[Ground.STRUCTURE] * solid), size)
        for step, (a, b) in DIAGONAL.items():
            edges[step] = (
                shift(edges[a] & clear, b) & edges[b] | shift(edges[b] & clear, a) & edges[a]
            )
        return edges | {0: fits}

    @lru_cache(64)
    def footing(self, gait: Gait) -> int:
        """The anchors at which such a model may be."""
        soars = gait.flies or gait.burrows
        barred = self.ground[Ground.CHASM] * (not gait.flies)
        barred |= self.ground[Ground.STRUCTURE] * (not soars)
        fits = self.steps(gait.size, solid=not soars, walled=not gait.burrows)[0]
        return fits & inside(self.floor & ~barred, gait.size)

    def room(self, gait: Gait, taken: int) -> int:
        """The anchors at which such a model may be, clear of these squares."""
        return self.footing(gait) & ~touching(taken, gait.size)

    @lru_cache(256)
    def _counted(self, origin: int, _soaring: bool) -> list[int]:
        """Grows as far as anyone has asked, which is seldom across the whole dungeon."""
        return [origin]

    def rings(self, origin: int, soaring: bool = False) -> Iterator[int]:
        """The squares at each distance from a set, counted as for range (SD-R3)."""
        counted = self._counted(origin, soaring)
        return chain(known := counted[:], self._count_on(counted, known, soaring))

    def _count_on(self, counted: list[int], known: list[int], soaring: bool) -> Iterator[int]:
        (step, through), steps = self._counting[soaring], len(known)
        unseen = self.floor & ~reduce(or_, known)
        front = known[-1] & through if steps > 1 else known[0]
        while ring := step(front) & unseen:
            counted[steps : steps + 1] = [ring]  # Another count may have got here first.
            yield ring
            unseen, front, steps = unseen ^ ring, ring & through, steps + 1

    @lru_cache(2048)
    def within(self, origin: int, steps: int, soaring: bool = False) -> int:
        (step, through), near, front = self._counting[soaring], origin, origin
        for _ in range(steps):
            near |= step(front)
            front = near & through
        return near

    def distance(self, origin: int, other: int, soaring: bool = False) -> int:
        """Between two sets. The rings of `origin` are remembered, so it is the one to repeat."""
        for steps, ring in enumerate(self.rings(origin, soaring)):
            if ring & other:
                return steps
        return APART

    def outwards(self, origin: int, others: Mapping[str, int]) -> Iterator[str]:
        """The names of these sets, the nearest first."""
        left, anywhere = dict(others), reduce(or_, others.values(), 0)
        for ring in self.rings(origin) if len(left) > 1 else ():
            if ring & anywhere:
                for name in [name for name, other in left.items() if ring & other]:
                    del left[name]
                    yield name
                if len(left) < 2:
                    break
        yield from left

    def _clear(self, start: int, end: int, soaring: bool) -> bool:
        across, down = end % STRIDE - start % STRIDE, end // STRIDE - start // STRIDE
        if abs(across) > FARTHEST or abs(down) > FARTHEST:
            return False
        corner = start + square(min(across, 0), min(down, 0))
        opaque, (east, south) = self._opaque[soaring] >> corner, self._walled
        east, south = east >> corner, south >> corner
        for between, eastern, southern in lines(across, down):
            if not (between & opaque or eastern & east or southern & south):
                return end in self.signs
        return False

    @lru_cache(8192)
    def sees(self, one: int, other: int, soaring: bool = False) -> bool:
        """Between two sets. Structures hide nothing if `soaring` (SD-222)."""
        if one.bit_count() == other.bit_count() == 1:
            return self._clear(one.bit_length() - 1, other.bit_length() - 1, soaring)
        return any(self._clear(a, b, soaring) for a, b in product(each(one), each(other)))

    @lru_cache(256)
    def vantage(self, target: int, steps: int, soaring: bool = False) -> int:
        """The squares within range of a set, and in sight of it."""
        found, ends = 0, [*each(target)]
        for at in each(self.within(target, steps, soaring)):
            for end in ends:
                if self._clear(at, end, soaring):
                    found |= 1 << at
                    break
        return found
