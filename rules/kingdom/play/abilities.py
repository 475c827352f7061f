"""Firing abilities, and ordering those that fire together."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import permutations
from typing import ClassVar

from msgspec.structs import replace

from rules.core.engine.choices import Choice
from rules.core.engine.questions import SeatQuestion
from rules.core.engine.steps import Step
from rules.core.forecast.foresight import trial
from rules.kingdom.model.terms import Kind, Trigger, Who
from rules.kingdom.model.world import Placed, Play, Table, World
from rules.kingdom.play.orders import SEQUENCE
from rules.kingdom.play.scoring import running_score

MOST_TRIED = 4
"""With more effects than this at once, the player is asked without comparing every order."""


class Fire(Step):
    """One ability of `source`, resolved for `seat`, one effect at a time."""

    source: str
    ability: int
    seat: int
    other: int | None = None
    number: int | None = None
    """Set if the source is a card in the ring."""
    effect: int = 0

    def run(self, run: Play) -> None:
        ability = run.pack.abilities[self.source][self.ability]
        if self.effect == 0:
            copies = self._copies(run.world)
            if not copies:
                return
            if len(ability.on) > 1:  # AK-28, AK-R24
                use = f"{self.source}:{self.number}:{self.ability}:{self.seat}:{self.other}"
                if run.world.turn.spent.count(use) >= copies:
                    return
                run.world.turn.spent.append(use)
        if self.effect + 1 < len(ability.do):
            run.then(replace(self, effect=self.effect + 1))
        ability.do[self.effect].resolve(run, self)

    def _copies(self, world: World) -> int:
        """How many of the source are still where they were when it was set off."""
        if self.number is not None:
            return int(world.tile_of(self.number) is not None)
        hero = world.heroes[self.seat]
        return [hero.id, world.turn.action, *hero.pile].count(self.source)

    def targets(self, world: World, who: Who) -> list[int]:
        if who is Who.RIVALS:
            return world.rivals_of(self.seat)
        return [self.other if who is Who.THEM and self.other is not None else self.seat]

    def affected(self, table: Table) -> set[int]:
        """The seats with a claim to choose its place in the order."""
        if self.other is None:
            return {self.seat}
        effects = table.pack.abilities[self.source][self.ability].do
        return {seat for effect in effects for seat in self.targets(table.world, effect.who)}


def ring_firings(table: Table, placed: Placed, trigger: Trigger, seat: int) -> list[Fire]:
    if placed.card not in table.pack.triggered[trigger]:
        return []
    return [
        Fire(placed.card, index, seat, number=placed.number)
        for index, ability in enumerate(table.pack.abilities[placed.card])
        if trigger in ability.on
    ]


def held_firings(
    table: Table, seat: int, trigger: Trigger, other: int | None = None, kind: Kind | None = None
) -> list[Fire]:
    """Of the seat's hero, the Action card that it is playing, and its pile."""
    hero, turn = table.world.heroes[seat], table.world.turn
    playing = [turn.action] if turn.action and turn.seat == seat else []
    able, sources = table.pack.triggered[trigger], (hero.id, *playing, *hero.pile)
    if able.isdisjoint(sources):
        return []
    return [
        Fire(source, index, seat, other)
        for source in sources
        if source in able
        for index, ability in enumerate(table.pack.abilities[source])
        if trigger in ability.on and ability.kind in (None, kind)
    ]


def _upshot(world: World) -> object:
    heroes = [(hero.tile, hero.coins, hero.wounds, sorted(hero.pile)) for hero in world.heroes]
    return heroes, world.ring


def _line_up(steps: Sequence[Step], run: Play) -> None:
    run.then(*steps)


def each_order(run: Play, steps: Sequence[Step]) -> Iterator[tuple[Step, Table, bool]]:
    """For every order of the steps: its first step, where it leads, and whether that is certain."""
    for order in permutations(steps):
        yield order[0], *trial(run, partial(_line_up, order))


def order_matters(run: Play, steps: Sequence[Step]) -> bool:
    if len(steps) < 2:
        return False
    if len(steps) > MOST_TRIED:
        return True
    expected = None
    for _, after, certain in each_order(run, steps):
        expected = expected or _upshot(after.world)
        if not certain or _upshot(after.world) != expected:
            return True
    return False


def fire_together(run: Play, firings: list[Fire]) -> None:
    """The mover's first, then by seat; each player orders their own (AK-30, AK-R28)."""
    if len(firings) < 2:
        run.then(*firings)
        return
    seats = run.world.seats_from(run.world.turn.seat)
    hits = Counter(seat for fire in firings for seat in fire.affected(run))
    shares: dict[int, list[Fire]] = {seat: [] for seat in seats}
    for fire in firings:
        claimants = filter(fire.affected(run).__contains__, seats)
        shares[max(claimants, key=hits.__getitem__)].append(fire)
    run.then(*(Together(seat, own) for seat, own in shares.items() if own))


class Together(Step):
    seat: int
    firings: list[Fire]

    def run(self, run: Play) -> None:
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
    def of(cls, fire: Fire) -> "First":
        return cls(fire.source, fire.ability, fire.other)

    @property
    def key(self) -> str:
        return ":".join(str(p) for p in (self.source, self.ability, self.other) if p is not None)


class WhichFirst(SeatQuestion):
    rule: ClassVar = "AK-30"

    firings: list[Fire]

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        return list(dict.fromkeys(First.of(fire) for fire in self.firings))

    def answer(self, run: Play, seat: int, choice: First) -> None:
        rest = list(self.firings)
        first = rest.pop([First.of(fire) for fire in rest].index(choice))
        run.then(first, Together(seat, rest))


class WhichFirstOutOfTurn(WhichFirst):
    order: ClassVar = SEQUENCE.key

    def by_order(self, guess: Play, seat: int, setting: str) -> str:
        tried = each_order(guess, self.firings[:MOST_TRIED])
        first, _, _ = max(tried, key=lambda order: running_score(order[1], seat))
        assert isinstance(first, Fire)
        return First.of(first).key
