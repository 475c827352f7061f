"""A seat's chance of winning, by playing the next turns many times over in the sketch."""

from collections.abc import Iterator
from functools import cache
from itertools import cycle
from math import exp, sqrt
from random import Random
from statistics import fmean

from rules.core.engine.zones import unseen_of
from rules.kingdom.computer.evaluation import standing
from rules.kingdom.computer.prospects import Prices
from rules.kingdom.computer.sketch import Card, Play, Ring, plays, ring_after, turn
from rules.kingdom.model.bound import Position
from rules.kingdom.model.terms import DAYS, HAND_SIZE
from rules.kingdom.model.world import World
from rules.kingdom.play.scoring import final_totals

TURNS_TRIED = 300
"""In all the trials of one call together."""
ROUNDS = 2
"""A trial lasts this many turns for each seat, or to the end of the day if that is later."""
PER_RANK = 0.9
"""What an Action card gains on average, for each rank."""
SPREAD_PER_TURN, LEAST_SPREAD = 1.8, 0.6
"""How far a lead may yet move: the scale of the logistic curve that turns it into a chance."""


def _movers(world: World) -> Iterator[tuple[int, int]]:
    """The day and the seat of each turn to come."""
    held = [len(hero.hand) for hero in world.heroes]
    seat = world.left_of(world.turn.seat)
    while held[seat]:
        yield world.day, seat
        held[seat] -= 1
        seat = world.left_of(seat)
    for day in range(world.day + 1, DAYS + 1):
        for seat in world.seats_from(world.first + day - world.day) * HAND_SIZE:
            yield day, seat


def _chance(points: list[float], seat: int, turns: int) -> float:
    """With so many turns still to be played by all the seats together."""
    spread = LEAST_SPREAD + SPREAD_PER_TURN * sqrt(2 * turns / len(points))
    best = max(points)
    odds = [exp((each - best) / spread) for each in points]
    return odds[seat] / sum(odds)


class _Trials:
    """They draw on the cards that the seat cannot see, and never on how a guess has dealt them."""

    def __init__(self, position: Position, seat: int, movers: list[tuple[int, int]]) -> None:
        world = self.world = position.world
        self.seat, self.movers = seat, movers
        self.prices = [Prices(position, each) for each in range(len(world.heroes))]
        self.ranks = {key: PER_RANK * card.rank for key, card in position.pack.actions.items()}
        self.actions = unseen_of(world, world.actions.pool, seat) or sorted(world.discards)
        self.deck = sorted(world.deck.cards)
        self.card, self.plays = cache(self._card), cache(self._plays)
        self.ring: list[Card | int | None] = [
            self._card(placed.card, placed.coins) if placed else None for placed in world.ring
        ]
        for each, hero in enumerate(world.heroes):
            self.ring[hero.on_tile] = each

    def _card(self, card: str, coins: int = 0) -> Card:
        return [prices.room(card, coins) for prices in self.prices]

    def _plays(self, seat: int, action: str) -> list[Play]:
        return list(plays(self.prices[seat], action))

    def _refills(self, random: Random) -> Iterator[Card]:
        """Always as many are drawn, so that rival answers meet the same luck afterwards."""
        return map(self.card, cycle(random.choices(self.deck, k=3)))

    def play(self, random: Random) -> list[float]:
        """Each seat's points, after every turn has taken the card that most beats its rank."""
        world, ranks, refills = self.world, self.ranks, self._refills(random)
        points, today = [prices.prospects for prices in self.prices], world.day
        ring: Ring = [next(refills) if each is None else each for each in self.ring]
        hands = [random.choices(self.actions, k=len(hero.hand)) for hero in world.heroes]
        hands[self.seat] = list(world.heroes[self.seat].hand.cards)
        points[self.seat] += sum(ranks[action] for action in hands[self.seat])
        for day, seat in self.movers:
            if day != today:
                today, hands = day, [random.choices(self.actions, k=HAND_SIZE) for _ in hands]
            best = None
            for action in hands[seat]:
                for play in self.plays(seat, action):
                    taken = turn(ring, seat, play)
                    gain = taken.gain + play.bonus - ranks[action]
                    if best is None or gain > best[0]:
                        best = gain, taken, play
            assert best
            gain, taken, play = best
            points[seat] += gain
            hands[seat].remove(play.action)
            ring = ring_after(taken, play, self._refills(random))
        usual = fmean(ranks[action] for action in self.actions)
        points[self.seat] -= usual * len(world.heroes[self.seat].hand)
        return points


def outlook(position: Position, seat: int, seed: int) -> float:
    """In percent, as a turn ends. Between turns no hero moves, so the standing will do."""
    world = position.world
    if world.turn.action is None:
        return standing(position, seat)
    movers = list(_movers(world))
    if not movers or not world.deck or world.deck_falls_short():
        return 100 * _chance([*map(float, final_totals(position))], seat, 0)
    turns = max(ROUNDS * len(world.heroes), sum(day == world.day for day, _ in movers))
    trials, random = _Trials(position, seat, movers[:turns]), Random(seed)
    results = (trials.play(random) for _ in range(TURNS_TRIED // turns))
    return 100 * fmean(_chance(points, seat, len(movers[turns:])) for points in results)
