"""LAND ON abilities, and every way for a card to reach a score pile."""

from collections.abc import Sequence

from rules.core.engine.choices import Choice, Pick
from rules.kingdom.model.bound import Position, Run, Step
from rules.kingdom.model.events import Boxed, Claimed, Gave, Ignored, Took
from rules.kingdom.model.powers import ExtraClaimCoins, IgnoreLanding
from rules.kingdom.model.terms import Trigger
from rules.kingdom.model.world import World
from rules.kingdom.play.abilities import fire_together, held_firings, order_matters, ring_firings
from rules.kingdom.play.causes import by_power
from rules.kingdom.play.impacts import ScoredQuestion
from rules.kingdom.play.tokens import change_coins

ACCEPT, PAY = Pick("accept"), Pick("pay")
DECLINE = Pick("no-swap:")
"""The colon keeps it apart from every card id."""


class RingCard(Choice, frozen=True):
    card: str
    tile: int
    number: int

    @property
    def key(self) -> str:
        return f"{self.card}:{self.tile + 1}"


def ring_cards(world: World, numbers: Sequence[int]) -> list[RingCard]:
    return [
        RingCard(placed.card, tile, placed.number)
        for tile, placed in enumerate(world.ring)
        if placed and placed.number in numbers
    ]


def add_to_pile(run: Run, seat: int, card: str) -> None:
    world = run.world
    if world.turn.claims:  # AK-93; paid first, so that a card never pays for its own claim
        for holder in world.seats_from(seat):
            for source, power in run.pack.powers_of(world.heroes[holder], ExtraClaimCoins):
                with by_power(run, source, holder):
                    change_coins(run, holder, power.count)
    world.turn.claims += 1
    run.use(card)
    firings = held_firings(run, seat, Trigger.CLAIM, kind=run.pack.cards[card].kind)
    world.heroes[seat].pile.append(card)
    fire_together(run, firings)


def lose_card(run: Run, seat: int, card: str) -> None:
    """A claimed card leaves the game."""
    run.world.heroes[seat].pile.remove(card)
    run.world.boxed.append(card)
    run.emit(Boxed(seat, card, run.cause.source))


class RingCardStep(Step):
    """Between a seat's hero and a card, which may have left the ring by the time that it runs."""

    seat: int
    number: int


class Claim(RingCardStep):
    """Take a card from the ring. Coins left on it go to the bank."""

    def run(self, run: Run) -> None:
        if placed := run.world.find(self.number):
            tile = run.world.ring.index(placed)
            run.world.ring[tile] = None
            run.emit(Claimed(self.seat, placed.card, tile))
            add_to_pile(run, self.seat, placed.card)


class LandOn(RingCardStep):
    def run(self, run: Run) -> None:
        placed = run.world.find(self.number)
        if placed is None:
            return
        run.world.turn.landing.append(self.number)
        firings = ring_firings(run, placed, Trigger.LAND, self.seat)
        if not firings:
            return
        hero = run.world.heroes[self.seat]
        for source, power in run.pack.powers_of(hero, IgnoreLanding):
            if hero.coins >= power.cost:  # AK-102
                run.then(MayIgnore(self.seat, self.number, source, power.cost))
                return
        run.then(*firings)


class MayIgnore(ScoredQuestion[Pick]):
    rule = "AK-101"
    fixed_choices = ACCEPT, PAY

    number: int
    source: str
    cost: int

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        placed = run.world.find(self.number)
        assert placed
        if choice == PAY:
            with by_power(run, self.source, seat):
                change_coins(run, seat, -self.cost)
                run.emit(Ignored(seat, placed.card))
        else:
            run.then(*ring_firings(run, placed, Trigger.LAND, seat))


class ClaimAsLanded(RingCardStep, tag="Seize"):
    """LAND ON fires, but the hero stays put (AK-R27)."""

    def run(self, run: Run) -> None:
        run.then(LandOn(self.seat, self.number), Claim(self.seat, self.number))


class ClaimEach(Step, tag="SeizeAll"):
    seat: int
    numbers: list[int]

    def run(self, run: Run) -> None:
        cards = ring_cards(run.world, self.numbers)
        claims = [ClaimAsLanded(self.seat, card.number) for card in cards]
        if order_matters(run, claims):
            run.then(WhichNext(self.seat, self.numbers))
        else:
            run.then(*claims)


class RingQuestion(ScoredQuestion[RingCard]):
    """A choice among these cards of the ring."""

    numbers: list[int]

    def choices(self, position: Position, seat: int) -> Sequence[RingCard]:
        return ring_cards(position.world, self.numbers)


class WhichNext(RingQuestion):
    rule = "AK-88"

    def answer(self, run: Run, seat: int, choice: RingCard) -> None:
        run.then(ClaimAsLanded(seat, choice.number), ClaimEach(seat, self.numbers))


class WhichToClaim(RingQuestion, tag="Lure"):
    """Claim one of these cards without landing on it."""

    rule = "AK-90"

    def answer(self, run: Run, seat: int, choice: RingCard) -> None:
        run.then(Claim(seat, choice.number))


class MaySwapCard(ScoredQuestion[Pick], tag="Exchange"):
    """Hand `card` to another hero, and claim one of theirs for it (AK-91, AK-R48)."""

    rule = "AK-91"

    other: int
    card: str

    def choices(self, position: Position, seat: int) -> Sequence[Pick]:
        return [DECLINE, *map(Pick, sorted(set(position.world.heroes[self.other].pile)))]

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        if choice == DECLINE:
            return
        theirs = run.world.heroes[self.other].pile
        run.world.heroes[seat].pile.remove(self.card)
        theirs.append(self.card)
        run.emit(Gave(seat, self.card, self.other))
        run.emit(Took(seat, choice.name, self.other))
        add_to_pile(run, seat, choice.name)
        theirs.remove(choice.name)
