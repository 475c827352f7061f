"""LAND ON abilities, and every way for a card to reach a score pile."""

from collections.abc import Sequence
from typing import ClassVar

from rules.core.engine.choices import Choice, Pick
from rules.core.engine.questions import SeatQuestion
from rules.core.engine.steps import Step
from rules.kingdom.model.events import Claimed, Gave, Ignored, Took
from rules.kingdom.model.powers import ExtraClaimCoins, IgnoreLanding
from rules.kingdom.model.terms import Trigger
from rules.kingdom.model.world import Play, Table, World
from rules.kingdom.play.abilities import fire_together, held_firings, order_matters, ring_firings
from rules.kingdom.play.tokens import change_coins

ACCEPT, PAY = Pick("accept"), Pick("pay")
DECLINE = Pick("no-swap:")
"""The colon keeps it apart from every card id."""


class RingCard(Choice, frozen=True):
    card: str
    tile: int

    @property
    def key(self) -> str:
        return f"{self.card}:{self.tile + 1}"


def ring_cards(world: World, numbers: Sequence[int]) -> list[RingCard]:
    return [
        RingCard(placed.card, tile)
        for tile, placed in enumerate(world.ring)
        if placed and placed.number in numbers
    ]


def add_to_pile(run: Play, seat: int, card: str) -> None:
    world = run.world
    if world.turn.claims:  # AK-93; paid first, so that a card never pays for its own claim
        for holder in world.seats_from(seat):
            for source, power in run.pack.powers(world.heroes[holder], ExtraClaimCoins):
                change_coins(run, holder, power.count, source)
    world.turn.claims += 1
    firings = held_firings(run, seat, Trigger.CLAIM, kind=run.pack.cards[card].kind)
    world.heroes[seat].pile.append(card)
    fire_together(run, firings)


class Claim(Step):
    """Take a card from the ring, if it is still there. Coins left on it go to the bank."""

    seat: int
    number: int

    def run(self, run: Play) -> None:
        tile = run.world.tile_of(self.number)
        if tile is not None and (placed := run.world.ring[tile]):
            run.world.ring[tile] = None
            run.emit(Claimed(self.seat, placed.card, tile))
            add_to_pile(run, self.seat, placed.card)


class LandOn(Step):
    seat: int
    number: int

    def run(self, run: Play) -> None:
        placed = run.world.find(self.number)
        if placed is None:
            return
        run.world.turn.landing.append(self.number)
        firings = ring_firings(run, placed, Trigger.LAND, self.seat)
        if not firings:
            return
        hero = run.world.heroes[self.seat]
        for source, power in run.pack.powers(hero, IgnoreLanding):
            if hero.coins >= power.cost:  # AK-102
                run.then(MayIgnore(self.seat, self.number, source, power.cost))
                return
        run.then(*firings)


class MayIgnore(SeatQuestion):
    rule: ClassVar = "AK-101"

    number: int
    source: str
    cost: int

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        return ACCEPT, PAY

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        placed = run.world.find(self.number)
        assert placed
        if choice == PAY:
            change_coins(run, seat, -self.cost, self.source)
            run.emit(Ignored(seat, placed.card))
        else:
            run.then(*ring_firings(run, placed, Trigger.LAND, seat))


class Seize(Step):
    """Claim a card as if landed on: LAND ON fires, but the hero stays put (AK-R27)."""

    seat: int
    number: int

    def run(self, run: Play) -> None:
        run.then(LandOn(self.seat, self.number), Claim(self.seat, self.number))


class SeizeAll(Step):
    seat: int
    numbers: list[int]

    def run(self, run: Play) -> None:
        cards = [placed for placed in run.world.cards() if placed.number in self.numbers]
        seizures = [Seize(self.seat, placed.number) for placed in cards]
        if order_matters(run, seizures):
            run.then(WhichNext(self.seat, self.numbers))
        else:
            run.then(*seizures)


class RingAsk(SeatQuestion):
    """A choice among these cards of the ring."""

    numbers: list[int]

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        return ring_cards(position.world, self.numbers)

    def answer(self, run: Play, seat: int, choice: RingCard) -> None:
        placed = run.world.ring[choice.tile]
        assert placed
        run.then(*self.steps(placed.number))

    def steps(self, number: int) -> Sequence[Step]:
        raise NotImplementedError


class WhichNext(RingAsk):
    rule: ClassVar = "AK-88"

    def steps(self, number: int) -> Sequence[Step]:
        return Seize(self.seat, number), SeizeAll(self.seat, self.numbers)


class Lure(RingAsk):
    """Claim one of these cards without landing on it."""

    rule: ClassVar = "AK-90"

    def steps(self, number: int) -> Sequence[Step]:
        return [Claim(self.seat, number)]


class Exchange(SeatQuestion):
    """Hand `card` to another hero, and claim one of theirs for it (AK-91, AK-R48)."""

    rule: ClassVar = "AK-91"

    other: int
    card: str

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        return [DECLINE, *map(Pick, sorted(set(position.world.heroes[self.other].pile)))]

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        if choice == DECLINE:
            return
        theirs = run.world.heroes[self.other].pile
        run.world.heroes[seat].pile.remove(self.card)
        theirs.append(self.card)
        run.emit(Gave(seat, self.card, self.other))
        run.emit(Took(seat, choice.name, self.other))
        add_to_pile(run, seat, choice.name)
        theirs.remove(choice.name)
