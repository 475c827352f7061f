"""Walking the ring a tile at a time, and landing (AK-14 to AK-27)."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.core.engine.choices import Choice, Pick
from rules.kingdom.model.bound import Position, Run, Step
from rules.kingdom.model.events import Entered, Gave, Halted, Landed, Skipped, Tumbled
from rules.kingdom.model.powers import KindStops, SkipStops
from rules.kingdom.model.terms import Kind, Trigger, Way
from rules.kingdom.model.world import Placed
from rules.kingdom.play.abilities import Firing, fire_together, held_firings, ring_firings
from rules.kingdom.play.causes import by_power, use_powers
from rules.kingdom.play.claiming import Claim, ClaimAsLanded, LandOn, RingCardStep, ring_cards
from rules.kingdom.play.impacts import ScoredQuestion
from rules.kingdom.play.shoving import send
from rules.kingdom.play.tokens import change_coins

STOP, SKIP = Pick("stop"), Pick("skip")


def stops(position: Position, seat: int, card: str) -> bool:
    face = position.pack.cards[card]
    for _, power in position.pack.powers_of(position.world.heroes[seat], KindStops):
        if power.kind is face.kind:
            return True
    return face.stop


class Walk(Step):
    """Move on from tile `at`, or from where the hero stands, to the next tile."""

    seat: int
    way: Way
    left: int
    """Cards still to enter; with `seek`, only cards of that kind count."""
    seek: Kind | None = None
    grab: tuple[Kind, ...] = ()
    """The kinds of card that are claimed in passing."""
    as_landed: bool = False
    give: Kind | None = None
    """The kind of which one passed card goes to a rival."""
    at: int | None = None
    skipped: tuple[int, ...] = ()
    """The cards skipped so far, by number."""
    bump: bool = False
    first_passed: int | None = None
    """With `bump`: the seat to knock back."""

    def run(self, run: Run) -> None:
        world = run.world
        start = world.heroes[self.seat].on_tile
        here = start if self.at is None else self.at
        if not any(world.ring):  # AK-R25
            self._halt(run, here if world.hero_at(here) is None else start)
            return
        tile = world.next_tile(here, self.way)
        if world.trail:
            world.trail.tiles.append(tile)
        onward = replace(self, at=tile)
        placed, other = world.ring[tile], world.hero_at(tile)
        if tile == start and self._endless(run):
            self._halt(run, start)
        elif other is not None and other != self.seat:
            if self.bump and self.first_passed is None:
                onward.first_passed = other
            run.then(onward)
            jumping = held_firings(run, self.seat, Trigger.JUMP, other)
            fire_together(run, jumping + held_firings(run, other, Trigger.JUMPED, self.seat))
        elif placed is None:
            run.then(onward)
        else:
            onward.enter(run, tile, placed)

    def _takes_step(self, position: Position, placed: Placed) -> bool:
        return self.seek in (None, position.pack.cards[placed.card].kind)

    def _endless(self, position: Position) -> bool:
        """Every card that could take a step has been skipped (AK-106, AK-R58)."""
        steps = (card for card in position.world.cards() if self._takes_step(position, card))
        return all(card.number in self.skipped for card in steps)

    def _halt(self, run: Run, tile: int) -> None:
        self._end(run, Halted(self.seat, tile))
        self._give(run, tile)

    def enter(self, run: Run, tile: int, placed: Placed) -> None:
        run.emit(Entered(self.seat, tile))
        stop, left = stops(run, self.seat, placed.card), self._left_after(run, placed)
        if stop and (skips := run.pack.powers_of(run.world.heroes[self.seat], SkipStops)):
            source, power = skips[0]
            run.then(MaySkip(self.seat, self, source, power.coins))
        elif stop or not left:
            self.arrive(run, placed)
        else:
            replace(self, left=left).leave(run, placed)

    def _left_after(self, position: Position, placed: Placed) -> int:
        return self.left - 1 if self._takes_step(position, placed) else self.left

    def leave(self, run: Run, placed: Placed) -> None:
        """PASS fires first, then any claim in passing (AK-68, AK-R34)."""
        run.world.turn.passed.append(placed.number)
        run.then(self)
        if run.pack.cards[placed.card].kind in self.grab:
            run.then((ClaimAsLanded if self.as_landed else Claim)(self.seat, placed.number))
        run.then(*ring_firings(run, placed, Trigger.PASS, self.seat))

    def arrive(self, run: Run, placed: Placed) -> None:
        assert self.at is not None
        stopped = self._left_after(run, placed) > 0
        if stopped and not run.pack.cards[placed.card].stop:
            use_powers(run, self.seat, KindStops)
        self._end(run, Landed(self.seat, self.at, placed.card, stopped))
        run.then(Land(self.seat, placed.number))
        self._give(run, self.at)

    def _end(self, run: Run, ending: Landed | Halted) -> None:
        hero = run.world.heroes[self.seat]
        start, hero.tile = hero.on_tile, ending.tile
        run.emit(ending)
        if self.first_passed is not None and start != ending.tile:
            send(run, self.seat, self.first_passed, start, self.way.opposite)

    def _give(self, run: Run, last_tile: int) -> None:
        if self.give:
            passed = [
                card.number
                for card in run.world.cards()
                if card.number in run.world.turn.passed
                and card is not run.world.ring[last_tile]
                and run.pack.cards[card.card].kind is self.give
            ]
            run.then(GiveCard(self.seat, passed))


class MaySkip(ScoredQuestion[Pick]):
    rule = "AK-104"
    fixed_choices = STOP, SKIP

    walk: Walk
    source: str
    coins: int

    def card(self, position: Position) -> Placed:
        placed = None if self.walk.at is None else position.world.ring[self.walk.at]
        assert placed
        return placed

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        placed = self.card(run)
        if choice == STOP:
            self.walk.arrive(run, placed)
            return
        with by_power(run, self.source, seat):
            run.emit(Skipped(seat, placed.card))
            change_coins(run, seat, self.coins)
        replace(self.walk, skipped=(*self.walk.skipped, placed.number)).leave(run, placed)


class Gift(Choice, frozen=True):
    card: str
    tile: int
    to: int
    hero: str

    @property
    def key(self) -> str:
        return f"{self.card}:{self.tile + 1}:{self.hero}"


class GiveCard(ScoredQuestion[Gift], tag="Foist"):
    """Give one of these cards to a rival. That is not a claim (AK-71, AK-R37)."""

    rule = "AK-R37"

    numbers: list[int]

    def choices(self, position: Position, seat: int) -> Sequence[Gift]:
        world = position.world
        return [
            Gift(card.card, card.tile, rival, world.heroes[rival].id)
            for card in ring_cards(world, self.numbers)
            for rival in world.rivals_of(seat)
        ]

    def answer(self, run: Run, seat: int, choice: Gift) -> None:
        run.world.ring[choice.tile] = None
        run.world.heroes[choice.to].pile.append(choice.card)
        run.emit(Gave(seat, choice.card, choice.to))


class Land(RingCardStep):
    """LAND ON, then whatever is adjacent at this moment, then the claim (AK-R19, AK-R22)."""

    def run(self, run: Run) -> None:
        world = run.world
        firings: list[Firing] = []
        tumblers = []
        for near in world.adjacent(world.heroes[self.seat].on_tile):
            if placed := world.ring[near]:
                firings += ring_firings(run, placed, Trigger.ADJACENT, self.seat)
                if run.pack.cards[placed.card].tumbles:
                    tumblers.append(placed.number)
            else:
                firings += held_firings(run, self.seat, Trigger.BESIDE, world.hero_at(near))
        if len(tumblers) == 1:  # AK-97
            run.then(Tumble(self.seat, tumblers[0]))
        adjacent = [FireAdjacent(firings)] if firings else []
        run.then(LandOn(self.seat, self.number), *adjacent, Claim(self.seat, self.number))


class FireAdjacent(Step, tag="Adjacent"):
    firings: list[Firing]

    def run(self, run: Run) -> None:
        fire_together(run, self.firings)


class Tumble(RingCardStep):
    """The hero and a card change places, which fires nothing (AK-96, AK-R52)."""

    def run(self, run: Run) -> None:
        world, hero = run.world, run.world.heroes[self.seat]
        if placed := world.find(self.number):
            tile = world.ring.index(placed)
            world.ring[hero.on_tile], world.ring[tile] = placed, None
            hero.tile = tile
            with by_power(run, placed.card, self.seat):
                run.emit(Tumbled(self.seat, placed.card, tile))
