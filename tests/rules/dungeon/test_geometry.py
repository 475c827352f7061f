"""Sight, counting and routes on random maps, against slow references written from the rulings.

The references know a square as a pair of coordinates, and a map as the plan that it was drawn from.
"""

import heapq
import random
from fractions import Fraction
from functools import cache
from itertools import pairwise, product
from math import floor
from string import ascii_uppercase

import pytest

from rules.dungeon.model.map.board import APART, Board, Gait
from rules.dungeon.model.map.routes import SHUN, Obstacles, Reach
from rules.dungeon.model.map.squares import column_row, each, mask_of, square
from rules.dungeon.model.map.tiles import read_side
from rules.dungeon.model.terms import Ground
from tests.rules.dungeon.given import drawing

GROUNDS = {"#": Ground.STRUCTURE, "O": Ground.CHASM, "~": Ground.DIFFICULT}
KINDS = ("open", "structure", "chasm", "difficult", "void")
DOORS = {(a, b) for edge in (0, 11) for n in (5, 6) for a, b in ((edge, n), (n, edge))}
STEPS = [step for step in product((-1, 0, 1), repeat=2) if any(step)]
SEEDS = range(8)
GAITS = {
    "walk": {},
    "fly": {"flies": True},
    "burrow": {"burrows": True},
    "surefoot": {"surefoot": True},
}


class Plan:
    """Two tiles, side by side or one above the other, each turned at random."""

    def __init__(self, seed):
        self.random = random.Random(seed)
        self.kinds, self.walls = {}, set()
        clutter = (1, 2, 4, 7)[seed // 2 % 4]
        places = (0, 0), (seed % 2, 1 - seed % 2)
        self.board = Board([self._tile(clutter, *place) for place in places], places, GROUNDS)
        self.cells = sorted(self.kinds)

    def _tile(self, clutter, column, row):
        cells, turns = [*product(range(12), repeat=2)], self.random.randrange(4)
        weights = (60, clutter, clutter, 2 + 2 * clutter, clutter)
        kinds = dict(zip(cells, self.random.choices(KINDS, weights, k=len(cells)), strict=True))
        kinds |= dict.fromkeys([*DOORS, (2, 2)], "open")
        edges = [
            ((x, y), (x + dx, y + dy), sign)
            for x, y in cells
            for dx, dy, sign in ((1, 0, "|"), (0, 1, "-"))
            if (x + dx, y + dy) in kinds and self.random.random() < clutter / 50
        ]

        def name(cell):
            return f"{ascii_uppercase[cell[0]]}{cell[1] + 1}"

        def laid(cell):
            x, y = cell
            x, y = ((x, y), (11 - y, x), (11 - x, 11 - y), (y, 11 - x))[turns]
            return x + 12 * column, y + 12 * row

        self.kinds |= {laid(cell): kind for cell, kind in kinds.items() if kind != "void"}
        self.walls |= {frozenset((laid(one), laid(other))) for one, other, _ in edges}
        signs = {k: " ".join(name(c) for c in cells if kinds[c] == k) for k in KINDS[1:]}
        walls = " ".join(name(one) + sign + name(other) for one, other, sign in edges)
        return read_side(drawing("C3", walls, **signs), turns)

    def walled(self, one, other):
        """Between two squares that share an edge."""
        if (one[0] // 12, one[1] // 12) != (other[0] // 12, other[1] // 12):
            return (one[0] % 12, one[1] % 12) not in DOORS
        return frozenset((one, other)) in self.walls

    def clear(self, cell, soaring):
        return cell in self.kinds and (soaring or self.kinds[cell] != "structure")


plan_of = cache(Plan)


def bit(cell):
    return 1 << square(*cell)


def between(values):
    return [(low + high) / 2 for low, high in pairwise(sorted(set(values)))]


def inner_point(cell, slope, height):
    """A point of the line y = slope * x + height inside this square, if there is one."""
    x, y = cell
    low, high = max(x, (y - height) / slope), min(x + 1, (y + 1 - height) / slope)
    middle = Fraction(low + high) / 2
    return (middle, slope * middle + height) if low < high else None


def traced(start, end):
    """The squares along a segment that runs right and down, and meets no corner."""
    crossings = sorted(
        ((line - start[axis]) / (end[axis] - start[axis]), axis)
        for axis in (0, 1)
        for line in range(floor(start[axis]) + 1, floor(end[axis]) + 1)
    )
    assert len({when for when, _ in crossings}) == len(crossings)
    chain = [(floor(start[0]), floor(start[1]))]
    for _, axis in crossings:
        chain.append((chain[-1][0] + 1 - axis, chain[-1][1] + axis))
    return tuple(chain)


@cache
def sight_lines(across, down):
    """Every chain of squares from (0, 0) that a segment traces (SD-R1).

    A chain changes only as the line passes a grid corner. So it is enough to take a slope between
    each two at which corners line up, and for each slope a line between each two corners.
    """
    if not (across and down):
        return {tuple(product(range(across + 1), range(down + 1)))}
    corners = [*product(range(across + 2), range(down + 2))]
    flattest = Fraction(down - 1, across + 1)
    steepest = Fraction(down + 1, across - 1) if across > 1 else Fraction(down + 2)
    slopes = [s for x, y in corners if x and flattest < (s := Fraction(y, x)) < steepest]
    found = set()
    for slope in between([flattest, *slopes, steepest]):
        heights = (y - slope * x for x, y in corners)
        for height in between(h for h in heights if -slope <= h <= 1):
            ends = [inner_point(cell, slope, height) for cell in ((0, 0), (across, down))]
            if all(ends):
                found.add(traced(*ends))
    return found


def sees(plan, one, other, soaring):
    across, down = other[0] - one[0], other[1] - one[1]
    east, south = (-1 if across < 0 else 1), (-1 if down < 0 else 1)
    for line in sight_lines(abs(across), abs(down)):
        chain = [(one[0] + east * x, one[1] + south * y) for x, y in line]
        if all(plan.clear(cell, soaring) for cell in chain[1:-1]) and not any(
            plan.walled(*edge) for edge in pairwise(chain)
        ):
            return True
    return False


def corners_of(one, other):
    """The ways from a square to its neighbour by straight steps."""
    if one[0] == other[0] or one[1] == other[1]:
        return [(one, other)]
    return [(one, (one[0], other[1]), other), (one, (other[0], one[1]), other)]


def cheapest(start, price):
    """Dijkstra's search. `price` is None for a step that cannot be taken."""
    costs, queue = {}, [(0, start)]
    while queue:
        cost, at = heapq.heappop(queue)
        if at not in costs:
            costs[at] = cost
            for to in ((at[0] + dx, at[1] + dy) for dx, dy in STEPS):
                if to not in costs and (more := price(at, to)):
                    heapq.heappush(queue, (cost + more, to))
    return costs


def distances(plan, start, soaring):
    """By SD-R3. The count may end on a structure, but does not go through one."""

    def price(at, to):
        return (
            to in plan.kinds
            and (at == start or plan.clear(at, soaring))
            and any(
                all(plan.clear(cell, soaring) for cell in way[1:-1])
                and not any(plan.walled(*edge) for edge in pairwise(way))
                for way in corners_of(at, to)
            )
        )

    return cheapest(start, price)


class Mover:
    """By SD-R2, SD-R5 and SD-R10, among random enemies and shunned squares."""

    def __init__(self, plan, gait, chance):
        self.plan, self.gait, self.soars = plan, gait, gait.flies or gait.burrows
        self.blocked, self.shunned = (set(chance.sample(plan.cells, n)) for n in (6, 15))
        hard = {cell for cell in plan.cells if plan.kinds[cell] == "difficult"}
        self.hard = set() if self.soars or gait.surefoot else hard
        self.base, self.fits, self.stands = (
            cache(self._base),
            cache(self._fits),
            cache(self._stands),
        )

    @property
    def going(self):
        return Obstacles(
            self.gait, *(sum(map(bit, c)) for c in (self.blocked, self.hard, self.shunned))
        )

    def _base(self, at):
        return [(at[0] + x, at[1] + y) for x, y in product(range(self.gait.size), repeat=2)]

    def _open(self, edges):
        return self.gait.burrows or not any(self.plan.walled(*edge) for edge in edges)

    def _fits(self, at):
        base = self.base(at)
        inner = [(a, b) for a in base for b in base if b in ((a[0] + 1, a[1]), (a[0], a[1] + 1))]
        return all(self.plan.clear(cell, self.soars) for cell in base) and self._open(inner)

    def _stands(self, at):
        return self.fits(at) and not any(
            cell in self.blocked or (self.plan.kinds[cell] == "chasm" and not self.gait.flies)
            for cell in self.base(at)
        )

    def _slides(self, at, to):
        return self.fits(to) and self._open(zip(self.base(at), self.base(to), strict=True))

    def price(self, at, to):
        ways = (all(self._slides(*leg) for leg in pairwise(way)) for way in corners_of(at, to))
        if not (self.stands(to) and any(ways)):
            return None
        entered = set(self.base(to)) - set(self.base(at))
        return 1 + bool(entered & self.hard) + SHUN * bool(entered & self.shunned)


@pytest.mark.parametrize("seed", SEEDS)
def test_sight_agrees_with_real_segments(seed):
    plan, chance, verdicts = plan_of(seed), random.Random(seed), set()
    for one in chance.sample(plan.cells, 12):
        near = [c for c in plan.cells if max(abs(c[0] - one[0]), abs(c[1] - one[1])) <= 8]
        for other in chance.sample(near, 60):
            soaring = chance.random() < 0.25
            verdicts.add(seen := sees(plan, one, other, soaring))
            assert plan.board.sees(bit(one), bit(other), soaring) == seen, (one, other, soaring)
            assert plan.board.sees(bit(other), bit(one), soaring) == seen, (other, one, soaring)
    assert verdicts == {True, False}


@pytest.mark.parametrize("soaring", [False, True])
@pytest.mark.parametrize("seed", SEEDS)
def test_counting_agrees_with_a_plain_search(seed, soaring):
    plan = plan_of(seed)
    for start in random.Random(seed).sample(plan.cells, 3):
        expected = distances(plan, start, soaring)

        found = {c: plan.board.distance(bit(start), bit(c), soaring) for c in plan.cells}

        assert found == {cell: expected.get(cell, APART) for cell in plan.cells}
        near = mask_of(square(*cell) for cell, steps in expected.items() if steps <= 3)
        assert plan.board.within(bit(start), 3, soaring) == near


@pytest.mark.parametrize("size", [1, 2])
@pytest.mark.parametrize("gait", GAITS)
@pytest.mark.parametrize("seed", SEEDS)
def test_routes_are_legal_and_as_cheap_as_a_plain_search_finds(seed, gait, size):
    plan, chance = plan_of(seed), random.Random(seed)
    mover = Mover(plan, Gait(size, **GAITS[gait]), chance)
    start = chance.choice([cell for cell in plan.cells if mover.stands(cell)])
    expected = cheapest(start, mover.price)

    reach = Reach(plan.board, mover.going, square(*start))

    assert {column_row(at): reach.cost(at) for at in each(reach.all)} == expected
    limited = Reach(plan.board, mover.going, square(*start), 6)
    assert {*map(column_row, each(limited.all))} == {c for c in expected if expected[c] <= 6}
    for end in chance.sample(sorted(expected), min(8, len(expected))):
        at, cost = start, 0
        for anchor, spent in reach.route(square(*end)):
            to = column_row(anchor)
            assert (to[0] - at[0], to[1] - at[1]) in STEPS
            price = mover.price(at, to)
            assert price
            at, cost = to, cost + price
            assert spent == cost % SHUN
        assert (at, cost) == (end, expected[end])
