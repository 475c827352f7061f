"""The best layout, exactly, by branch and bound.

Every wanted square is given a price, and every group of pieces the most that one of them can make
over those prices. The sum of all these bounds any layout's worth, and each step of the search
falls short of it by a known amount. So steps are tried cheapest first, and dropped as soon as
their total passes the best layout's.
"""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

NEVER = 1 << 60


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


class _Step(NamedTuple):
    shortfall: int
    mask: int
    group: int
    claims: int
    piece: int


def _bits(mask: int) -> list[int]:
    return [1 << n for n in range(mask.bit_length()) if mask >> n & 1]


class _Search:
    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.required = problem.required & ~problem.taken
        gains = sum(mask for mask, value in problem.values.items() if value > 0)
        self.wanted = (gains | self.required) & ~problem.taken
        self.classes = self._classes()
        self.options = [
            (index, piece, mask, piece.bonus + self._value(mask & ~self.wanted))
            for index, piece in enumerate(problem.pieces)
            for mask in piece.fits
            if not mask & problem.taken
        ]
        self.best: list[_Step] | None = None
        self.shortfall = NEVER

    def _value(self, mask: int) -> int:
        return sum(value * (mask & each).bit_count() for each, value in self.problem.values.items())

    def _classes(self) -> list[tuple[int, int, bool]]:
        """The wanted squares that are alike: their mask, their value, and if they are required."""
        alike: dict[tuple[int, bool], int] = {}
        for square in _bits(self.wanted):
            kind = self._value(square), bool(square & self.required)
            alike[kind] = alike.get(kind, 0) | square
        return [(mask, value, required) for (value, required), mask in alike.items()]

    def _price(self) -> tuple[int, list[int], list[int]]:
        """The lowest bound found, what each class leaves to the piece on it, and each group's most.

        A piece is left the same amount for any square, or the square's whole value if that is less.
        """
        kinds = {
            (piece.group, own, tuple((mask & each).bit_count() for each, _, _ in self.classes))
            for _, piece, mask, own in self.options
        }
        shares = {0, *(value for _, value, _ in self.classes)}
        shares |= {-own // sum(counts) for _, own, counts in kinds if own < 0 and any(counts)}
        bounds = []
        for share in shares:
            left = [share if required else min(share, value) for _, value, required in self.classes]
            most = [0] * len(self.problem.limits)
            for group, own, counts in kinds:
                most[group] = max(most[group], own + sum(map(int.__mul__, left, counts)))
            bound = sum(map(int.__mul__, most, self.problem.limits))
            for (mask, value, _), part in zip(self.classes, left, strict=True):
                bound += (value - part) * mask.bit_count()
            bounds.append((bound, left, most))
        return min(bounds)

    def solve(self) -> Solution | None:
        bound, left, self.most = self._price()
        self.leaving = {
            square: NEVER if required else value - part
            for (mask, value, required), part in zip(self.classes, left, strict=True)
            for square in _bits(mask)
        }
        self.steps: dict[int, list[_Step]] = {square: [] for square in (0, *self.leaving)}
        for index, piece, mask, own in self.options:
            covered = mask & self.wanted
            if covered or own > 0:
                parts = zip(left, self.classes, strict=True)
                made = own + sum(part * (mask & each[0]).bit_count() for part, each in parts)
                step = _Step(self.most[piece.group] - made, mask, piece.group, piece.claims, index)
                self.steps[self._first(covered)].append(step)
        for steps in self.steps.values():
            steps.sort()
        self.room = list(self.problem.limits)
        self.path: list[_Step] = []
        self._cover(self.problem.taken, 0, 0)
        if self.best is None:
            return None
        return Solution(bound - self.shortfall, [(step.piece, step.mask) for step in self.best])

    def _first(self, squares: int) -> int:
        """The square to settle next: a required one if there is any."""
        squares = squares & self.required or squares
        return squares & -squares

    def _cover(self, taken: int, claimed: int, lost: int) -> None:
        square, room = self._first(self.wanted & ~taken), self.room
        if not square:
            self._spare(taken, claimed, lost, 0)
            return
        for step in self.steps[square]:
            shortfall, mask, group, claims, _ = step
            if lost + shortfall >= self.shortfall:
                break
            if room[group] and not (mask & taken or claims & claimed):
                room[group] -= 1
                self.path.append(step)
                self._cover(taken | mask, claimed | claims, lost + shortfall)
                self.path.pop()
                room[group] += 1
        if lost + self.leaving[square] < self.shortfall:
            self._cover(taken | square, claimed, lost + self.leaving[square])

    def _spare(self, taken: int, claimed: int, lost: int, start: int) -> None:
        """Pieces that are worth laying though they cover nothing wanted."""
        room, steps = self.room, self.steps[0]
        if (total := lost + sum(map(int.__mul__, room, self.most))) < self.shortfall:
            self.shortfall, self.best = total, list(self.path)
        for index in range(start, len(steps)):
            shortfall, mask, group, claims, _ = steps[index]
            if lost + shortfall >= self.shortfall:
                break
            if room[group] and not (mask & taken or claims & claimed):
                room[group] -= 1
                self.path.append(steps[index])
                self._spare(taken | mask, claimed | claims, lost + shortfall, index + 1)
                self.path.pop()
                room[group] += 1


def solve(problem: Problem) -> Solution | None:
    """None if the required squares cannot all be covered."""
    return _Search(problem).solve()
