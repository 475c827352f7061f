"""Turns and days."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import product

from msgspec.structs import replace

from rules.core.engine.choices import Pick
from rules.kingdom.model.actions import WALKING, names_rival
from rules.kingdom.model.bound import Position, Run, Step
from rules.kingdom.model.events import (
    DayBegan,
    DayEnded,
    DeckRanOut,
    MissedTurn,
    Played,
    Refilled,
    Steered,
)
from rules.kingdom.model.powers import RaiseNumeral, RivalSteers, TwoWay
from rules.kingdom.model.terms import DAYS, HAND_SIZE, Arrow, Trigger, Way
from rules.kingdom.model.world import Placed, Trail, Turn
from rules.kingdom.play.abilities import fire_together, held_firings
from rules.kingdom.play.actions import CardPlay, begin_action
from rules.kingdom.play.causes import because_of, use_powers
from rules.kingdom.play.ending import EndGame
from rules.kingdom.play.hands import deal, deal_owed, discard
from rules.kingdom.play.impacts import ScoredQuestion
from rules.kingdom.play.juice import MayDrink, drinks
from rules.kingdom.play.orders import RANDOM, STEER, WORST
from rules.kingdom.play.scoring import running_score


def refill(run: Run) -> bool:
    """Deal onto every empty tile, or onto none if the deck falls short (AK-33, AK-35)."""
    world = run.world
    if world.deck_falls_short():
        run.emit(DeckRanOut())
        return False
    for tile in world.gaps():
        card = run.draw(world.deck)
        world.dealt += 1
        world.ring[tile] = Placed(card, world.dealt)
        run.emit(Refilled(tile, card))
    return True


class BeginDay(Step):
    def run(self, run: Run) -> None:
        world = run.world
        run.emit(DayBegan(world.day, world.first))
        for seat in world.seats_from(world.first):
            deal(run, seat, HAND_SIZE)
        deal_owed(run)
        run.then(BeginTurn(world.first))


class BeginTurn(Step):
    seat: int

    def run(self, run: Run) -> None:
        if not run.world.heroes[self.seat].hand.cards:  # AK-41
            run.then(EndDay())
            return
        run.world.turn = Turn(self.seat)
        run.then(PlayCard(self.seat), EndTurn())
        if drinks(run, self.seat):
            run.offer(MayDrink(self.seat))


@cache
def _ways(arrows: tuple[Arrow, ...], two_way: bool, steered: bool) -> Sequence[Way | None]:
    """The directions on offer, where None leaves a choice of direction to a rival (AK-R56)."""
    printed: list[Way | None] = [arrow.way for arrow in arrows]
    if not printed:
        return [None]
    if len(printed) == 1 and not two_way:
        return printed
    if not steered:
        return list(Way)
    return [*printed, None] if len(printed) == 1 else [None]


class PlayCard(ScoredQuestion[CardPlay]):
    rule = "AK-12"
    secret = True
    moment = "turn"

    def choices(self, position: Position, seat: int) -> Sequence[CardPlay]:
        return list(self.each_choice(position, seat))

    def each_choice(self, position: Position, seat: int) -> Iterator[CardPlay]:
        hero, pack = position.world.heroes[seat], position.pack
        two_way, steered = pack.has_power(hero, TwoWay), pack.has_power(hero, RivalSteers)
        raises = pack.has_power(hero, RaiseNumeral)
        for action in sorted(set(hero.hand.cards)):
            card = pack.actions[action]
            targets = position.world.rivals_of(seat) if names_rival(card.does) else [None]
            ways = _ways(card.arrows, two_way, steered and isinstance(card.does, WALKING))
            for way, target in product(ways, targets):
                yield CardPlay(action, way, False, target)
                for numeral in range(len(pack.raisings[action]) if raises else 0):
                    yield CardPlay(action, way, True, target, numeral)

    def answer(self, run: Run, seat: int, choice: CardPlay) -> None:
        world, hero = run.world, run.world.heroes[seat]
        run.withdraw(MayDrink)
        hero.hand.cards.remove(choice.action)
        world.turn.action, world.turn.raising = choice.action, choice.raising
        world.trail = Trail(seat, [hero.on_tile], choice.way, world.dealt)
        arrows = run.pack.actions[choice.action].arrows
        run.use(choice.action)
        if choice.raised:
            use_powers(run, seat, RaiseNumeral)
        if len(arrows) == 1 and choice.way not in (None, arrows[0].way):
            use_powers(run, seat, TwoWay)
        with because_of(run, choice.action, seat):
            checksum = world.holdings_checksum()
            run.emit(
                Played(seat, choice.action, choice.way, choice.raised, checksum, choice.numeral)
            )
            if choice.action in run.pack.triggered[Trigger.PLAY]:
                run.then(AfterPlay(seat))
            if arrows and choice.way is None:
                use_powers(run, seat, RivalSteers)
                run.then(Steer(world.left_of(seat), choice))
            else:
                begin_action(run, seat, choice)


class Steer(ScoredQuestion[Pick]):
    """Choose the mover's direction."""

    rule = "AK-103"
    order = STEER.key
    fixed_choices = tuple(Pick(way.value) for way in Way)

    use: CardPlay

    def mover(self, position: Position) -> int:
        return position.world.turn.seat

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        def their_lead(choice: Pick) -> int:
            after = self.tried(guess, choice)
            return running_score(after, self.mover(guess)) - running_score(after, seat)

        if setting == WORST.key:
            return min(self.choices(guess, seat), key=their_lead).key
        if setting == RANDOM.key:
            return guess.chance.pick(self.choices(guess, seat)).key
        return setting

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        way = Way(choice.name)
        if run.world.trail:
            run.world.trail.way = way
        run.emit(Steered(seat, way))
        begin_action(run, self.mover(run), replace(self.use, way=way))


class AfterPlay(Step):
    """The Action card's own abilities, in their printed order, once its deed is done."""

    seat: int

    def run(self, run: Run) -> None:
        run.then(*held_firings(run, self.seat, Trigger.PLAY))


class EndTurn(Step):
    def run(self, run: Run) -> None:
        run.horizon()
        world, turn = run.world, run.world.turn
        assert turn.action
        world.discards.append(turn.action)
        world.turn = Turn(turn.seat)
        world.turns_taken += 1
        if not refill(run):
            run.then(EndGame())
            return
        deal_owed(run)
        again = turn.again and bool(world.heroes[turn.seat].hand.cards)
        if turn.again and not again:
            run.emit(MissedTurn(turn.seat))
        run.then(BeginTurn(turn.seat if again else world.left_of(turn.seat)))


class EndDay(Step):
    def run(self, run: Run) -> None:
        world = run.world
        run.emit(DayEnded(world.day))
        firings, world.earned = [], ()
        for seat, hero in enumerate(world.heroes):
            if hero.hand.cards:  # AK-R9
                for action in run.reveal(hero.hand):
                    discard(run, seat, action)
                hero.hand.cards.clear()
            firings += held_firings(run, seat, Trigger.DAY_END)
        run.then(NextDay() if world.day < DAYS else EndGame())
        fire_together(run, firings)


class NextDay(Step):
    def run(self, run: Run) -> None:
        run.horizon()
        run.world.day += 1
        run.world.first = run.world.left_of(run.world.first)  # AK-43
        run.then(BeginDay())
