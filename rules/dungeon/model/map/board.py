"""The tiles as laid: squares, walls, counting and line of sight."""

# All boards share the caches, so that their memory does not grow with the number of games.
# ruff: noqa: B019

from collections import defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product, takewhile, tee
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
    column_row,
    each,
    first,
    inside,
    mask_of,
    name_on_tile,
    shift,
    square,
    stepper,
    touching,
    union,
)
from rules.dungeon.model.map.tiles import DOORWAY, OPEN, SPAWN, Cell, Side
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
        self, sides: Sequence[Side], places: Sequence[Cell], grounds: Mapping[str, Ground]
    ) -> None:
        """`places` has each side's column and row among the tiles; `grounds` are by sign."""
        self.places = {place: tile for tile, place in enumerate(places)}
        self.corners = [square(SIDE * column, SIDE * row) for column, row in places]
        self.signs: dict[int, str] = {}
        self.tiles: list[int] = []
        self.doorways: list[list[Doorway]] = []
        self.walls: dict[int, set[int]] = {step: set() for step in STRAIGHT}
        """By direction: the squares with a wall on that side."""
        for corner, side, (column, row) in zip(self.corners, sides, places, strict=True):
            signs = {corner + square(*cell): sign for cell, sign in side.signs.items()}
            self.signs |= signs
            self.tiles.append(mask_of(signs))
            for one, other in ((corner + square(*a), corner + square(*b)) for a, b in side.walls):
                self.walls[other - one].add(one)
                self.walls[one - other].add(other)
            self.doorways.append([self._rim(corner, column, row, step) for step in STRAIGHT])
        self.floor = sum(self.tiles)
        self._marks: dict[str, int] = defaultdict(int)
        for at, sign in self.signs.items():
            self._marks[sign] |= 1 << at
        self.spawns = [first(tile & self.marked(SPAWN)) for tile in self.tiles]
        self.open = self.marked(OPEN) | self.marked(SPAWN)
        self.ground = dict.fromkeys(Ground, 0)
        for sign, ground in grounds.items():
            self.ground[ground] |= self.marked(sign)
        outside = (1 << self.floor.bit_length() + STRIDE) - 1 ^ self.floor
        self._walled = mask_of(self.walls[EAST]), mask_of(self.walls[SOUTH])
        self._solid = {False: self.ground[Ground.STRUCTURE], True: 0}
        """By whether one soars over structures: the squares that are in the way."""
        self._opaque = {soars: outside | solid for soars, solid in self._solid.items()}
        self._count_step = {soars: stepper(self.steps(Gait(flies=soars))) for soars in self._solid}

    def _rim(self, corner: int, column: int, row: int, step: int) -> Doorway:
        across, down = {NORTH: (0, -1), EAST: (1, 0), SOUTH: (0, 1), WEST: (-1, 0)}[step]
        edge = SIDE - 1 if step > 0 else 0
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
        return [tile for tile, floor in enumerate(self.tiles) if floor & mask]

    @lru_cache(2048)
    def name(self, at: int) -> str:
        """Tile, column and row, as in 2F7."""
        return f"{self.tile_of(at) + 1}{name_on_tile(at)}"

    def _fits(self, gait: Gait) -> int:
        """The anchors at which a base is on the floor, and not across a wall."""
        fits, (east, south) = inside(self.floor, gait.size), self._walled
        if gait.size == 1 or gait.burrows:
            return fits
        return fits & ~(east | east >> STRIDE | south | south >> 1)

    @lru_cache(64)
    def steps(self, gait: Gait) -> Mapping[int, int]:
        """By direction, the anchors that a step may end on.

        Only walls, and structures beside a diagonal step, count here (SD-R2).
        """
        fits = self._fits(gait)
        edges = dict.fromkeys(STRAIGHT, fits)
        if gait.size == 1 and not gait.burrows:
            edges = {way: shift(fits & ~mask_of(self.walls[way]), way) & fits for way in STRAIGHT}
        clear = inside(self.floor & ~self._solid[gait.flies or gait.burrows], gait.size)
        for step, (a, b) in DIAGONAL.items():
            one_way = shift(edges[a] & clear, b) & edges[b]
            edges[step] = one_way | shift(edges[b] & clear, a) & edges[a]
        return edges

    @lru_cache(64)
    def footing(self, gait: Gait) -> int:
        """The anchors at which such a model may be."""
        barred = 0 if gait.flies else self.ground[Ground.CHASM] | self._solid[gait.burrows]
        return self._fits(gait) & inside(self.floor & ~barred, gait.size)

    def room(self, gait: Gait, taken: int) -> int:
        """The anchors at which such a model may be, clear of these squares."""
        return self.footing(gait) & ~touching(taken, gait.size)

    def rings(self, origin: int, soaring: bool = False) -> Iterator[int]:
        """The squares at each distance from a set, counted as for range (SD-R3)."""
        step, passable = self._count_step[soaring], ~self._solid[soaring]
        yield origin
        front, unseen = origin, self.floor & ~origin
        while ring := step(front) & unseen:
            yield ring
            front, unseen = ring & passable, unseen ^ ring

    @lru_cache(2048)
    def within(self, origin: int, steps: int, soaring: bool = False) -> int:
        step, near, front = self._count_step[soaring], origin, origin
        for _ in range(steps):
            near |= step(front)
            front = near & ~self._solid[soaring]
        return near

    @lru_cache(256)
    def _counting(self, origin: int, soaring: bool) -> Iterator[int]:
        """Only ever teed, so that each ring is counted once, and only if someone gets that far."""
        return tee(self.rings(origin, soaring))[0]

    def counted(self, origin: int, soaring: bool = False) -> Iterator[int]:
        """As `rings`, but remembered."""
        return tee(self._counting(origin, soaring))[1]

    def distance(self, origin: int, other: int, soaring: bool = False) -> int:
        """Between two sets. The rings of `origin` are remembered, so it is the one to repeat."""
        for steps, ring in enumerate(self.counted(origin, soaring)):
            if ring & other:
                return steps
        return APART

    def by_distance(self, origin: int, places: Mapping[str, int]) -> Iterator[str]:
        """The names of these sets, the nearest first, and equals in the order given."""
        left, wanted, rings = dict(places), union(places.values()), self._counting(origin, False)
        for ring in takewhile(lambda _: len(left) > 1, tee(rings)[1]):
            if ring & wanted:
                for name in [name for name, mask in left.items() if mask & ring]:
                    del left[name]
                    yield name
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
        return any(self._clear(a, b, soaring) for a in each(one) for b in each(other))

    @lru_cache(256)
    def vantage(self, target: int, steps: int, soaring: bool = False) -> int:
        """The squares within range of a set, and in sight of it."""
        sights = product(each(self.within(target, steps, soaring)), each(target))
        return mask_of(at for at, end in sights if self._clear(at, end, soaring))
