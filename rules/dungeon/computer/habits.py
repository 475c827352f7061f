"""A strong player's rules of thumb: whom to fight first, and where to wait for the reply."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import NamedTuple

from rules.core.engine.choices import Choice
from rules.core.engine.questions import AnyQuestion
from rules.dungeon.computer.prices import mending
from rules.dungeon.computer.reply import Reply
from rules.dungeon.computer.tactics import Rater
from rules.dungeon.model import picks
from rules.dungeon.model.bound import Position
from rules.dungeon.model.choices import ActionChoice, MoveChoice
from rules.dungeon.model.lookups import profile, rank, ranked, under
from rules.dungeon.model.map.squares import base, first, touching, union
from rules.dungeon.model.stats import CachedPosition, stats
from rules.dungeon.model.terms import BOSSES, Basic, Rank, Status
from rules.dungeon.model.world import Model, Piece
from rules.dungeon.play.heroes.activation import Act
from rules.dungeon.play.heroes.upkeep import BADLY_HURT, SpendCoin, ailing, hearts_to_spare
from rules.dungeon.play.rewards import healing_squares

UNTIMELY = 0.2
"""The share of its worth that a blow at a spawning point keeps while a mini-boss is about."""
STEP, OUT_OF_REACH = 0.01, 0.8
"""The price of each square from the nearest foe, and of being too far off to attack next time."""
AT_STAKE, CLOSE = 1.2, 0.25
"""Places are compared by playing on only if the best costs this much, and they little more."""


class _Place(NamedTuple):
    cost: float
    at: int


class _StrongRater(Rater):
    def on_foe(self, key: str, foe: Model) -> float:
        """A destroyed spawning point brings a mini-boss, and one at a time is enough."""
        untimely = rank(self.position, foe) is Rank.POINT and ranked(self.position, *BOSSES)
        return super().on_foe(key, foe) * (UNTIMELY if untimely else 1)

    @cached_property
    def foes(self) -> int:
        return under(self.position, self.position.world.enemies)

    def can_strike_from(self, at: int) -> bool:
        """In its next activation, with a step to spare."""
        attacks = profile(self.position, self.model).attacks.values()
        steps = stats(self.position, self.model).move + max(attacks, default=1) - 1
        return bool(self.reach.board.within(self.foes, steps) & base(at, self.reach.size))

    def _nearest(self, anchors: int) -> tuple[int, int]:
        """How far they are from the foes, and the nearest; or its own square, if that will do."""
        size = self.reach.size
        here = 1 << self.model.at if self.can_strike_from(self.model.at) else 0
        rings = (touching(ring, size) & anchors for ring in self.reach.board.counted(self.foes))
        away, nearest = next(((n, ring) for n, ring in enumerate(rings) if ring), (0, anchors))
        return away, first(anchors & here or nearest)

    def places(self) -> list[_Place]:
        """To end its activation, the cheapest first."""
        position, model, reach = self.position, self.model, self.reach
        healing = touching(union(healing_squares(position, model).values()), reach.size)
        reply, found = Reply(position, model), []
        for alike in reply.alike(reach.ends & reach.safe.all | 1 << model.at):
            harm = reply.cost(base(first(alike), reach.size))
            for anchors in filter(None, (alike & healing, alike & ~healing)):
                away, at = self._nearest(anchors)
                cost = harm + STEP * away + (0 if self.can_strike_from(at) else OUT_OF_REACH)
                rest = mending(position, model) if anchors & healing else 0
                found.append(_Place(cost - rest, at))
        return sorted(found)


def _endings(rater: _StrongRater) -> Iterator[Choice]:
    here, name, places = rater.model.at, rater.reach.board.name, rater.places()
    if rater.position.world.turn.running:
        # Having run to the fight it stays there, or two wary sides could wait for ever.
        places = [place for place in places if rater.can_strike_from(place.at)] or places
    settled = rater.position.world.turn.last == MoveChoice(here, name(here)).key
    if settled or places[0].cost < AT_STAKE:
        places = places[:1]
    for cost, at in places:
        if cost <= places[0].cost + CLOSE:
            yield picks.END if at == here else MoveChoice(at, name(at))


def _activation(position: Position, model: Model, choices: Sequence[Choice]) -> Iterator[Choice]:
    rater = _StrongRater(position, model, choices)
    _, best = rater.best_first(choices)[0]
    if isinstance(best, ActionChoice) or model.piece is Piece.PET:
        yield best
        return
    near = rater.can_strike_from(model.at)
    arrives = isinstance(best, MoveChoice) and rater.can_strike_from(best.at)
    at_foe = isinstance(best, MoveChoice) and best.runs and best.subject in position.world.models
    safe = isinstance(best, MoveChoice) and rater.reach.safe.all >> best.at & 1
    if not rater.left and (near or (arrives and safe)):
        yield from _endings(rater)
    elif at_foe and arrives and not near:
        # A bare Run leaves it free to stop short of a foe that it could not attack anyway.
        yield ActionChoice(Basic.RUN.value, model.at)
    else:
        yield best


def habits(position: Position, question: AnyQuestion, seat: int) -> Iterator[Choice]:
    position, model = CachedPosition(position), position.world.actor
    match question:
        case Act() if model and Status.KNOCKDOWN not in model.statuses:
            yield from _activation(position, model, question.choices(position, seat))
        case SpendCoin():
            # A revived Hero has the whole dungeon to walk, so a coin is better spent before.
            needed = any(hearts_to_spare(position, s) <= BADLY_HURT for s in ailing(position))
            yield question.choices(position, seat)[0] if needed else picks.KEEP_COINS
