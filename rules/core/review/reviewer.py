"""A whole review, as a series of small jobs that the caller runs where and when it likes.

It charts the game, takes a first look at the decisions, plays on from the most suspect, and
confirms the worst of those on fresh guesses, so that being picked does not inflate a loss.
"""

from collections.abc import Callable, Generator, Mapping, Sequence
from functools import partial
from itertools import pairwise
from statistics import fmean
from typing import Any, NamedTuple, TypeVar

from rules.core.engine.orders import Orders
from rules.core.game import AnyGame
from rules.core.review import jobs
from rules.core.review.decisions import LEAST_GAIN, beyond_noise
from rules.core.review.facts import Better, Move, Point, Review, Sides, TurningPoint
from rules.core.review.odds import side_of

TURNING_POINTS, CANDIDATES = 3, 8
LEAST_SWING = 0.05
CHARTED_AT_ONCE = 40
GREATEST_FALLS = 2
"""The decisions before so many are suspects, whatever the first look says."""

T = TypeVar("T")
Job = Callable[[], Any]
Work = Generator[Job, Any, T]
"""It yields jobs, is sent their results, and returns a `T`."""


class Swing(NamedTuple):
    """What a move did to one side's chance."""

    move: Move
    since: int
    side: int
    before: float
    after: float

    @property
    def size(self) -> float:
        return abs(self.after - self.before)

    @property
    def stakes(self) -> float:
        """How much a slip could matter: most when the game is even."""
        return max(chance * (1 - chance) for chance in (self.before, self.after))


class _Judged(NamedTuple):
    swing: Swing
    regret: float


def _batches(items: Sequence[T], size: int) -> list[Sequence[T]]:
    return [items[start : start + size] for start in range(0, len(items), size)]


def _swing(
    move: Move, since: Move, sides: Sides, charted: Mapping[bytes, Sequence[float]]
) -> Swing:
    before, after = charted[move.before or since.after], charted[move.after]
    if move.seat is None:
        side = max(range(len(sides)), key=lambda each: round(abs(after[each] - before[each]), 9))
    else:
        side = side_of(sides, move.seat)
    return Swing(move, since.number, side, before[side], after[side])


def _cost(better: Better | None) -> float:
    return better.gain if better else 0


def _weight(point: TurningPoint) -> float:
    """A change that neither luck nor a mistake explains may be the model's, so it counts little."""
    size = abs(point.after - point.before)
    explained = size if point.luck is None else min(size, abs(point.luck))
    return max(explained + (size - explained) / 5, 2 * _cost(point.better))


def _weightiest(points: Sequence[TurningPoint]) -> tuple[TurningPoint, ...]:
    """The costliest mistake leads, since it teaches more than any roll."""
    worst = max((_cost(point.better) for point in points), default=0)
    ranked = sorted(points, key=lambda p: (_cost(p.better) == worst, _weight(p)), reverse=True)
    return tuple(ranked[:TURNING_POINTS])


class Reviewer:
    """Run `next_job()` and `accept` its result, until there is none. It decodes no state itself.

    `moves` begin with the set-up. `orders` are the seats' standing orders.
    """

    def __init__(self, game: AnyGame, moves: Sequence[Move], orders: Orders | None = None) -> None:
        if not moves:
            raise ValueError("a review needs at least one position")
        self.game = game
        self.moves = moves
        self.orders = orders or {}
        self.progress = 0.0
        """From 0 to 1."""
        self._review: Review | None = None
        self._work = self._whole()
        self._job: Job | None = next(self._work)

    def next_job(self) -> Job | None:
        return self._job

    def accept(self, result: object) -> None:
        try:
            self._job = self._work.send(result)
        except StopIteration as done:
            self._job, self._review, self.progress = None, done.value, 1.0

    def result(self) -> Review:
        assert self._review, "jobs remain"
        return self._review

    def _each(self, stage: Sequence[Callable[[], T]], until: float) -> Work[list[T]]:
        """The jobs' results. Meanwhile `progress` rises evenly to `until`."""
        start, results = self.progress, list[T]()
        for job in stage:
            results.append((yield job))
            self.progress = start + (until - start) * len(results) / len(stage)
        return results

    def _chart(self) -> Work[dict[bytes, tuple[float, ...]]]:
        """By saved state."""
        states = [*dict.fromkeys(s for move in self.moves for s in (move.before, move.after) if s)]
        stage = [partial(jobs.chart, self.game, some) for some in _batches(states, CHARTED_AT_ONCE)]
        charted = yield from self._each(stage, 0.05)
        return dict(zip(states, (each for some in charted for each in some), strict=True))

    def _suspects(self, swings: Sequence[Swing]) -> Work[list[Swing]]:
        effort = self.game.review_effort
        decided = [swing for swing in swings if swing.move.key is not None]
        decided = sorted(decided, key=lambda swing: swing.after - swing.before)[: effort.screened]
        batches = _batches([swing.move for swing in decided], effort.batch)
        stage = [partial(jobs.regrets, self.game, some) for some in batches]
        results = yield from self._each(stage, 0.35)
        regrets = (each for some in results for each in some)
        pairs = zip(decided, regrets, strict=True)
        judged = [_Judged(swing, regret) for swing, regret in pairs if regret is not None]
        rest = [each for each in judged[GREATEST_FALLS:] if each.regret]
        rest.sort(key=lambda each: -each.swing.stakes * each.regret)
        return [each.swing for each in judged[:GREATEST_FALLS] + rest][: effort.suspects]

    def _compare(self, swing: Swing, key: str, repeat: int) -> Callable[[], list[float]]:
        return partial(jobs.compare, self.game, swing.move, key, swing.side, repeat)

    def _mistakes(self, suspects: Sequence[Swing]) -> Work[dict[int, Better]]:
        """By move."""
        asking = [partial(jobs.advise, self.game, swing.move) for swing in suspects]
        keys = yield from self._each(asking, 0.45)
        disputed = [(s, key) for s, key in zip(suspects, keys, strict=True) if key is not None]
        trials = yield from self._each([self._compare(*each, 0) for each in disputed], 0.7)
        gains = [fmean(trial or [0]) for trial in trials]
        effort = self.game.review_effort
        ranked = sorted(range(len(disputed)), key=lambda each: -gains[each])[: effort.confirmed]
        worst = [disputed[each] for each in ranked if gains[each] >= LEAST_GAIN / 2]
        repeats = effort.repeats
        stage = [self._compare(*each, 1 + repeat) for each in worst for repeat in range(repeats)]
        found = {}
        batches = _batches((yield from self._each(stage, 0.9)), repeats)
        for (swing, key), fresh in zip(worst, batches, strict=True):
            if all(fresh) and (better := beyond_noise(key, [g for some in fresh for g in some])):
                found[swing.move.number] = better
        return found

    def _candidates(
        self, swings: Sequence[Swing], better: Mapping[int, Better]
    ) -> Work[list[TurningPoint]]:
        """The mistakes and the largest swings, each with its luck."""
        largest = sorted(swings, key=lambda swing: -swing.size)[:CANDIDATES]
        notable = {swing.move.number for swing in largest if swing.size >= LEAST_SWING}
        chosen = [swing for swing in swings if swing.move.number in notable | better.keys()]
        stage = [partial(jobs.luck, self.game, s.move, s.side, self.orders) for s in chosen]
        lucks = yield from self._each(stage, 0.99)
        points = []
        for (move, since, side, before, after), luck in zip(chosen, lucks, strict=True):
            seat, key = (None, None) if luck is None else (move.seat, move.key)
            found = better.get(move.number)
            points.append(
                TurningPoint(move.number, since, side, before, after, luck, seat, key, found)
            )
        return points

    def _whole(self) -> Work[Review]:
        sides = yield partial(jobs.sides, self.game, self.moves[-1].after)
        charted = yield from self._chart()
        swings = [_swing(move, since, sides, charted) for since, move in pairwise(self.moves)]
        suspects = yield from self._suspects(swings)
        better = yield from self._mistakes(suspects)
        candidates = yield from self._candidates(swings, better)
        points = tuple(Point(move.number, charted[move.after]) for move in self.moves)
        return Review(sides, points, _weightiest(candidates))
