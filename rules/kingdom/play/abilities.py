"""Firing abilities, and ordering those that fire together."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations

from msgspec.structs import replace

from rules.core.engine.choices import Choice
from rules.core.forecast.foresight import trial
from rules.kingdom.model.bound import Position, Run, Step
from rules.kingdom.model.effects import AnyEffect
from rules.kingdom.model.terms import Kind, Trigger, Who
from rules.kingdom.model.world import Placed, World
from rules.kingdom.play.impacts import ScoredQuestion
from rules.kingdom.play.orders import SEQUENCE
from rules.kingdom.play.scoring import running_score

MOST_TRIED = 4
"""With more effects than this at once, the player is asked without comparing every order."""


class Firing(Step, tag="Fire"):
    """One ability of `source`, resolved for `seat`, one effect at a time."""

    source: str
    ability: int
    seat: int
    other: int | None = None
    number: int | None = None
    """Set if the source is a card in the ring."""
    effect: int = 0

    def run(self, run: Run) -> None:
        ability = run.pack.abilities[self.source][self.ability]
        if self.effect == 0:
            copies = self._copies(run.world)
            if not copies:
                return
            if len(ability.on) > 1:  # AK-28, AK-R24
                key = f"{self.source}:{self.number}:{self.ability}:{self.seat}:{self.other}"
                if run.world.turn.spent.count(key) >= copies:
                    return
                run.world.turn.spent.append(key)
        if self.effect + 1 < len(ability.do):
            run.then(replace(self, effect=self.effect + 1))
        run.delegate(self)  # To `resolve` in effects.py, which imports this module.

    def _copies(self, world: World) -> int:
        """How many of the source are still where they were when it was set off."""
        if self.number is not None:
            return 1 if world.find(self.number) else 0
        hero = world.heroes[self.seat]
        return [hero.id, world.turn.action, *hero.pile].count(self.source)

    @property
    def other_seat(self) -> int:
        """For an effect that involves two heroes, which a pack allows only where there are two."""
        assert self.other is not None
        return self.other

    def effects(self, position: Position) -> Sequence[AnyEffect]:
        pack, turn = position.pack, position.world.turn
        if self.source == turn.action:
            return pack.as_played(self.source, turn.raising).abilities[self.ability].do
        return pack.abilities[self.source][self.ability].do

    def targets(self, world: World, who: Who) -> list[int]:
        if who is Who.RIVALS:
            return world.rivals_of(self.seat)
        return [self.other_seat if who is Who.THEM else self.seat]

    def affected(self, position: Position) -> set[int]:
        """The seats that have a say in its place in the order."""
        if self.other is None:
            return {self.seat}
        effects = self.effects(position)
        hit = {seat for effect in effects for seat in self.targets(position.world, effect.who)}
        return hit | {self.other} if any(effect.involves_other for effect in effects) else hit


def ring_firings(position: Position, placed: Placed, trigger: Trigger, seat: int) -> list[Firing]:
    if placed.card not in position.pack.triggered[trigger]:
        return []
    return [
        Firing(placed.card, index, seat, number=placed.number)
        for index, ability in enumerate(position.pack.abilities[placed.card])
        if trigger in ability.on
    ]


def held_firings(
    run: Run, seat: int, trigger: Trigger, other: int | None = None, kind: Kind | None = None
) -> list[Firing]:
    """Of the seat's hero, the Action card that it is playing, and its pile."""
    hero, turn = run.world.heroes[seat], run.world.turn
    able = run.pack.triggered[trigger]
    if hero.id not in able and turn.action not in able and able.isdisjoint(hero.pile):
        return []
    playing = [turn.action] if turn.action and turn.seat == seat else []
    return [
        Firing(source, index, seat, other)
        for source in (hero.id, *playing, *hero.pile)
        if source in able
        for index, ability in enumerate(run.pack.abilities[source])
        if trigger in ability.on and ability.kind in (None, kind)
    ]


def _try_order(run: Run, steps: Sequence[Step]) -> tuple[Position, bool]:
    return trial(run, lambda ahead: ahead.then(*steps))


def _what_matters(world: World) -> object:
    heroes = [(hero.tile, hero.coins, hero.wounds, sorted(hero.pile)) for hero in world.heroes]
    return heroes, world.ring


def order_matters(run: Run, steps: Sequence[Step]) -> bool:
    if len(steps) < 2:
        return False
    if len(steps) > MOST_TRIED:
        return True
    expected = None
    for order in permutations(steps):
        after, certain = _try_order(run, order)
        expected = expected or _what_matters(after.world)
        if not certain or _what_matters(after.world) != expected:
            return True
    return False


def fire_together(run: Run, firings: list[Firing]) -> None:
    """The mover's first, then by seat; each player orders their own (AK-30, AK-R28)."""
    if len(firings) < 2:
        run.then(*firings)
        return
    seats = run.world.seats_from(run.world.turn.seat)
    hits = Counter(seat for firing in firings for seat in firing.affected(run))
    shares: dict[int, list[Firing]] = {seat: [] for seat in seats}
    for firing in firings:
        affected = sorted(firing.affected(run), key=seats.index)
        shares[max(affected, key=lambda seat: hits[seat])].append(firing)
    run.then(*(OrderFirings(seat, own) for seat, own in shares.items() if own))


class OrderFirings(Step, tag="Together"):
    seat: int
    firings: list[Firing]

    def run(self, run: Run) -> None:
        turn = run.world.turn
        if not order_matters(run, self.firings):
            run.then(*self.firings)
        elif turn.action and turn.seat == self.seat:
            run.then(WhichFirst(self.seat, self.firings))
        else:
            run.then(WhichFirstOutOfTurn(self.seat, self.firings))


class First(Choice, frozen=True):
    source: str
    ability: int
    other: int | None

    @classmethod
    def of(cls, firing: Firing) -> "First":
        return cls(firing.source, firing.ability, firing.other)


class WhichFirst(ScoredQuestion[First]):
    rule = "AK-30"

    firings: list[Firing]

    def choices(self, position: Position, seat: int) -> Sequence[First]:
        return list(dict.fromkeys(map(First.of, self.firings)))

    def firing(self, choice: First) -> Firing:
        return next(firing for firing in self.firings if First.of(firing) == choice)

    def answer(self, run: Run, seat: int, choice: First) -> None:
        first, rest = self.firing(choice), list(self.firings)
        rest.remove(first)
        run.then(first, OrderFirings(seat, rest))


class WhichFirstOutOfTurn(WhichFirst):
    order = SEQUENCE.key

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        orders = permutations(self.firings[:MOST_TRIED])
        best = max(orders, key=lambda order: running_score(_try_order(guess, order)[0], seat))
        return First.of(best[0]).key
