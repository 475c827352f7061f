"""Turns and days."""

from collections.abc import Sequence
from functools import cache, partial
from typing import ClassVar

from msgspec.structs import replace

from rules.core.engine.choices import Choice, Pick
from rules.core.engine.questions import SeatQuestion
from rules.core.engine.steps import Step
from rules.core.forecast.foresight import trial
from rules.kingdom.model.actions import Switch, Use
from rules.kingdom.model.events import DayBegan, DayEnded, DeckRanOut, Played, Refilled, Steered
from rules.kingdom.model.powers import RaiseNumeral, RivalSteers, TwoWay
from rules.kingdom.model.terms import DAYS, HAND_SIZE, Arrow, Trigger, Way
from rules.kingdom.model.world import Placed, Play, Table, Trail, Turn
from rules.kingdom.play.abilities import fire_together, held_firings
from rules.kingdom.play.ending import EndGame
from rules.kingdom.play.hands import deal, discard
from rules.kingdom.play.juice import Sip, drinks
from rules.kingdom.play.orders import RANDOM, STEER, WORST
from rules.kingdom.play.scoring import running_score


def refill(run: Play) -> bool:
    """Deal onto every empty tile, or onto none if the deck falls short (AK-33, AK-35)."""
    world, gaps = run.world, run.world.gaps()
    if world.deck_falls_short(gaps):
        run.emit(DeckRanOut())
        return False
    for tile in gaps:
        card = run.draw(world.deck)
        world.dealt += 1
        world.ring[tile] = Placed(card, world.dealt)
        run.emit(Refilled(tile, card))
    return True


class BeginDay(Step):
    def run(self, run: Play) -> None:
        world = run.world
        run.emit(DayBegan(world.day, world.first))
        for seat in world.seats_from(world.first):
            deal(run, seat, HAND_SIZE)
        run.then(BeginTurn(world.first))


class BeginTurn(Step):
    seat: int

    def run(self, run: Play) -> None:
        if not run.world.heroes[self.seat].hand.cards:  # AK-41
            run.then(EndDay())
            return
        run.world.turn = Turn(self.seat)
        run.then(PlayCard(self.seat), EndTurn())
        if drinks(run, self.seat):
            run.offer(Sip(self.seat))


@cache
def _ways(arrows: tuple[Arrow, ...], *, two_way: bool, steered: bool) -> Sequence[Way | None]:
    """The directions on offer, where None leaves a choice of direction to a rival (AK-R56)."""
    printed: list[Way | None] = [arrow.way for arrow in arrows]
    if not printed:
        return [None]
    if len(printed) == 1 and not two_way:
        return printed
    if not steered:
        return list(Way)
    return [*printed, None] if len(printed) == 1 else [None]


class PlayCard(SeatQuestion):
    rule: ClassVar = "AK-12"
    secret: ClassVar = True
    moment: ClassVar = "turn"

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        hero, pack = position.world.heroes[seat], position.pack
        may_raise = bool(pack.powers(hero, RaiseNumeral))
        two_way, steered = bool(pack.powers(hero, TwoWay)), bool(pack.powers(hero, RivalSteers))
        uses: list[Use] = []
        for action in sorted(set(hero.hand.cards)):
            card = pack.actions[action]
            targets = position.world.rivals_of(seat) if isinstance(card.does, Switch) else (None,)
            raisings = (False, True) if may_raise and card.does.raisable else (False,)
            uses += [
                Use(action, way, raised, target)
                for way in _ways(card.arrows, two_way=two_way, steered=steered)
                for target in targets
                for raised in raisings
            ]
        return uses

    def answer(self, run: Play, seat: int, choice: Use) -> None:
        world, hero = run.world, run.world.heroes[seat]
        assert hero.tile is not None
        run.withdraw(Sip)
        hero.hand.cards.remove(choice.action)
        world.turn.action = choice.action
        world.trail = Trail(seat, [hero.tile], choice.way, world.dealt)
        run.emit(Played(seat, choice.action, choice.way, choice.raised))
        card = run.pack.actions[choice.action]
        if card.arrows and choice.way is None:
            run.then(Steer(world.left_of(seat), choice))
        else:
            card.does.begin(run, seat, choice)


class Steer(SeatQuestion):
    """Choose the mover's direction."""

    rule: ClassVar = "AK-103"
    order: ClassVar = STEER.key

    use: Use

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        return [Pick(way.value) for way in Way]

    def by_order(self, guess: Play, seat: int, setting: str) -> str:
        def their_lead(choice: Choice) -> int:
            after, _ = trial(guess, partial(self.answer, seat=seat, choice=Pick(choice.key)))
            return running_score(after, guess.world.turn.seat) - running_score(after, seat)

        if setting == WORST.key:
            return min(self.choices(guess, seat), key=their_lead).key
        if setting == RANDOM.key:
            return guess.chance.pick(self.choices(guess, seat)).key
        return setting

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        way = Way(choice.name)
        if run.world.trail:
            run.world.trail.way = way
        run.emit(Steered(seat, way))
        deed = run.pack.actions[self.use.action].does
        deed.begin(run, run.world.turn.seat, replace(self.use, way=way))


class EndTurn(Step):
    def run(self, run: Play) -> None:
        run.horizon()
        world, turn = run.world, run.world.turn
        assert turn.action
        world.discards.append(turn.action)
        world.turn = Turn(turn.seat)
        world.turns_taken += 1
        run.then(BeginTurn(world.left_of(turn.seat)) if refill(run) else EndGame())


class EndDay(Step):
    def run(self, run: Play) -> None:
        world = run.world
        run.emit(DayEnded(world.day))
        firings = []
        for seat, hero in enumerate(world.heroes):
            if hero.hand.cards:  # AK-R9
                for action in run.reveal(hero.hand):
                    discard(run, seat, action)
                hero.hand.cards.clear()
            firings += held_firings(run, seat, Trigger.DAY_END)
        run.then(NextDay() if world.day < DAYS else EndGame())
        fire_together(run, firings)


class NextDay(Step):
    def run(self, run: Play) -> None:
        run.horizon()
        run.world.day += 1
        run.world.first = run.world.left_of(run.world.first)  # AK-43
        run.then(BeginDay())
