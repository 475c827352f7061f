"""The best layout, exactly, by branch and bound.

Each wanted square is given a share: the part of its value that counts for the piece covering it.
Whatever the shares, no layout is worth more than the rest of those values plus the most that each
group's pieces can make, and each step of the search falls short of that bound by a known amount.
So steps are tried cheapest first, and dropped once their total passes the best layout's. The
shares affect only speed.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from operator import mul
from typing import NamedTuple

NEVER = 1 << 60
UNIT = 64
"""Shares are whole numbers of this fraction of a point, so that all sums are exact."""


class Piece(NamedTuple):
    group: int
    bonus: int
    """What using it is worth; negative for a cost."""
    fits: Sequence[int]
    """The squares that it can take, one mask for each way."""
    claims: int = 0
    """Bits for what it uses up. No two pieces in a layout share one."""


class Problem(NamedTuple):
    pieces: Sequence[Piece]
    limits: Sequence[int]
    """By group: how many of its pieces a layout may hold."""
    values: Mapping[int, int]
    """What covering a square is worth, by the mask of the squares that are worth that."""
    required: int
    """Squares that have to be covered."""
    taken: int = 0


class Solution(NamedTuple):
    worth: int
    laid: list[tuple[int, int]]
    """Each piece by its index, and the squares that it takes."""


def _bits(mask: int) -> Iterator[int]:
    while mask:
        yield mask & -mask
        mask &= mask - 1


class _Step(NamedTuple):
    shortfall: int
    mask: int
    places: int
    """A bit for each piece that its group allows."""
    claims: int
    piece: int


class _Search:
    """A position is the wanted squares still open, and the groups' places still free."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.required = problem.required & ~problem.taken
        gains = sum(mask for mask, value in problem.values.items() if value > 0)
        self.wanted = (gains | self.required) & ~problem.taken
        self.values = {square: self._value(square) for square in _bits(self.wanted)}
        self.hopeless: dict[tuple[int, int], int] = {}
        self.path: list[_Step] = []
        self.allowed = NEVER // 2
        self.best: Solution | None = None
        self._price(list(self._ways()))

    def _value(self, mask: int) -> int:
        values = self.problem.values.items()
        return UNIT * sum(value * (mask & each).bit_count() for each, value in values)

    def _ways(self) -> Iterator[tuple[int, int, int]]:
        """Each piece and mask that could help, with its worth apart from the wanted squares."""
        losses = sum(mask for mask, value in self.problem.values.items() if value < 0)
        for index, piece in enumerate(self.problem.pieces):
            for mask in piece.fits:
                hidden = mask & losses & ~self.wanted
                own = UNIT * piece.bonus + (self._value(hidden) if hidden else 0)
                if (mask & self.wanted or own > 0) and not mask & self.problem.taken:
                    yield index, mask, own

    def _shares(self, rate: int) -> dict[int, int]:
        """A square that may be left open cannot give more than it is worth."""
        values = self.values.items()
        return {at: rate if at & self.required else min(rate, value) for at, value in values}

    def _bound(self, shares: Mapping[int, int], made: Iterable[tuple[int, int]]) -> list[int]:
        """What the squares keep, and then the most that a piece makes, group by group."""
        most = [0] * len(self.problem.limits)
        for group, amount in made:
            most[group] = max(most[group], amount)
        return [sum(self.values.values()) - sum(shares.values()), *most]

    def _price(self, ways: list[tuple[int, int, int]]) -> None:
        pieces, limits, wanted = self.problem.pieces, self.problem.limits, self.wanted
        kinds = {(pieces[n].group, own, (mask & wanted).bit_count()) for n, mask, own in ways}
        rates = {0, *self.values.values(), *(-own // size for _, own, size in kinds if own < 0)}

        def estimate(rate: int) -> int:
            made = ((group, own + rate * size) for group, own, size in kinds)
            return sum(map(mul, self._bound(self._shares(rate), made), [1, *limits]))

        shares = self._shares(min(rates, key=estimate))
        given = {c: sum(map(shares.__getitem__, _bits(c))) for c in {w[1] & wanted for w in ways}}
        made = [(pieces[n].group, own + given[mask & wanted]) for n, mask, own in ways]
        kept, *most = self._bound(shares, made)
        self.bound = kept + sum(map(mul, most, limits))
        places = [((1 << limit) - 1) << sum(limits[:group]) for group, limit in enumerate(limits)]
        self.unused = list(zip(places, most, strict=True))
        self.leaving = {
            square: NEVER if square & self.required else value - shares[square]
            for square, value in self.values.items()
        }
        self.steps: dict[int, list[_Step]] = {square: [] for square in (0, *self.values)}
        for (n, mask, _), (group, amount) in zip(ways, made, strict=True):
            step = _Step(most[group] - amount, mask, places[group], pieces[n].claims, n)
            self.steps[self._first(mask & wanted)].append(step)
        self.rough: dict[int, list[tuple[int, int, int]]] = {}
        for square, steps in self.steps.items():
            steps.sort()
            cheapest = {(s.mask & wanted, s.places): s.shortfall for s in reversed(steps)}
            self.rough[square] = sorted((shortfall, *key) for key, shortfall in cheapest.items())
        spare = {group: shortfall for shortfall, _, group in self.rough[0]}
        self.idle = [(group, min(lost, spare.get(group, lost))) for group, lost in self.unused]

    def run(self) -> Solution | None:
        self._cover(self.problem.taken, sum(group for group, _ in self.unused), 0, 0)
        return self.best

    def _first(self, squares: int) -> int:
        """The square to settle next: a required one if there is any."""
        squares = squares & self.required or squares
        return squares & -squares

    def _hope(self, left: int, free: int, allowed: int) -> bool:
        """Whether the rest could fall short by so little, if pieces clashed on wanted squares only.

        Far fewer positions differ by that measure, and each is remembered.
        """
        position = left, free
        if allowed <= self.hopeless.get(position, -1):
            return False
        if not left:
            return sum((group & free).bit_count() * lost for group, lost in self.idle) <= allowed
        square, settled = self._first(left), ~left
        for shortfall, covered, places in self.rough[square]:
            if shortfall > allowed:
                break
            if covered & settled or not (place := places & free):
                continue
            if self._hope(left ^ covered, free ^ (place & -place), allowed - shortfall):
                return True
        found = self._hope(left ^ square, free, allowed - self.leaving[square])
        if not found:
            self.hopeless[position] = allowed
        return found

    def _cover(self, taken: int, free: int, claimed: int, lost: int, start: int = 0) -> None:
        """Once no wanted square is open, the steps are of pieces worth laying for their bonus."""
        left = self.wanted & ~taken
        if not self._hope(left, free, self.allowed - lost):
            return
        square = self._first(left)
        if not square:
            self._record(lost + sum((group & free).bit_count() * n for group, n in self.unused))
        for index, step in enumerate(self.steps[square][start:], start + 1):
            shortfall, mask, places, claims, _ = step
            if lost + shortfall > self.allowed:
                break
            if (place := places & free) and not (mask & taken or claims & claimed):
                self.path.append(step)
                rest, onward = free ^ (place & -place), 0 if square else index
                self._cover(taken | mask, rest, claimed | claims, lost + shortfall, onward)
                self.path.pop()
        if square:
            self._cover(taken | square, free, claimed, lost + self.leaving[square])

    def _record(self, lost: int) -> None:
        if lost <= self.allowed:
            self.allowed = lost - UNIT
            laid = [(step.piece, step.mask) for step in self.path]
            self.best = Solution((self.bound - lost) // UNIT, laid)


def solve(problem: Problem) -> Solution | None:
    """None if the required squares cannot all be covered."""
    return _Search(problem).run()
