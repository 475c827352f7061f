"""How each effect of an ability resolves. model/effects.py has their parameters."""

from typing import assert_never

from rules.core.engine.events import Cause
from rules.kingdom.model import effects as fx
from rules.kingdom.model.bound import Position, Run
from rules.kingdom.model.events import EarnedTurn, Escaped, FoundNone, Lacked
from rules.kingdom.model.powers import CountsAs
from rules.kingdom.model.terms import Kind
from rules.kingdom.play.abilities import Firing
from rules.kingdom.play.causes import ability_id, use_powers
from rules.kingdom.play.claiming import ClaimEach, MaySwapCard, WhichToClaim, lose_card
from rules.kingdom.play.hands import earn_cards, peek
from rules.kingdom.play.tokens import change_coins, change_wounds


def resolve(run: Run, firing: Firing) -> None:
    """The firing's present effect, on each seat that it targets."""
    effect = firing.effects(run)[firing.effect]
    told, due = len(run.records), len(run.agenda)
    run.cause = Cause(run.cause.seat, firing.source, run.world.heroes[firing.seat].id)
    for seat in firing.targets(run.world, effect.who):
        _affect(run, effect, firing, seat)
    acted = any(not isinstance(each.event, Lacked | FoundNone) for each in run.records[told:])
    if acted or len(run.agenda) != due:
        run.use(ability_id(firing.source))


def _affect(run: Run, effect: fx.AnyEffect, firing: Firing, seat: int) -> None:
    world, pile = run.world, run.world.heroes[seat].pile
    this_card = None if firing.number is None else world.find(firing.number)
    match effect:
        case fx.GainCoins():
            change_coins(run, seat, effect.count)
        case fx.LoseCoins():
            change_coins(run, seat, -effect.count)
        case fx.Wound():
            change_wounds(run, seat, wounds_dealt(run, effect))
            if effect.per:
                for holder in world.seats_from(seat):
                    use_powers(run, holder, CountsAs)
        case fx.Heal():
            change_wounds(run, seat, -effect.count)
        case fx.Steal():
            stolen = change_coins(run, firing.other_seat, -effect.count)
            change_coins(run, seat, stolen)
        case fx.GiveWounds():
            change_wounds(run, firing.other_seat, change_wounds(run, seat, -effect.count))
        case fx.LeaveCoins():
            if this_card:
                this_card.coins += change_coins(run, seat, -effect.count)
        case fx.CollectCoins():
            if this_card and this_card.coins:
                this_card.coins -= change_coins(run, seat, this_card.coins)
            else:
                run.emit(FoundNone(seat, None, firing.source))
        case fx.LoseBest():
            if held := [card for card in pile if run.pack.cards[card].kind is effect.kind]:
                lose_card(run, seat, max(held, key=lambda card: run.pack.cards[card].value))
            else:
                run.emit(Lacked(seat, None, firing.source, effect.kind))
        case fx.Escape():
            if this_card:
                world.ring[world.ring.index(this_card)] = None
                run.shuffle_in(world.deck, [this_card.card])
                run.emit(Escaped(this_card.card))
        case fx.ClaimAll() | fx.ClaimOne():
            if not (numbers := _claimable(run, effect.kind)):
                run.emit(FoundNone(seat, effect.kind, firing.source))
            elif isinstance(effect, fx.ClaimAll):
                run.then(ClaimEach(seat, numbers))
            else:
                run.then(WhichToClaim(seat, numbers))
        case fx.SwapForCard():
            if firing.source in pile:
                run.then(MaySwapCard(seat, firing.other_seat, firing.source))
        case fx.PeekAndTrade():
            peek(run, seat, firing.other_seat)
        case fx.Draw():
            earn_cards(run, seat, effect.count)
        case fx.ExtraTurn():
            if seat == world.turn.seat and world.turn.action and not world.turn.again:
                world.turn.again = True
                run.emit(EarnedTurn(seat, firing.source))
        case _:
            assert_never(effect)


def wounds_dealt(position: Position, effect: fx.Wound) -> int:
    """A family is counted in the ring, and among heroes who count as one of it (AK-98, AK-99)."""
    if not effect.per:
        return effect.count
    world, pack = position.world, position.pack
    cards = sum(pack.cards[placed.card].family == effect.per for placed in world.cards())
    heroes = sum(
        any(power.family == effect.per for _, power in pack.powers_of(hero, CountsAs))
        for hero in world.heroes
    )
    return effect.count * (cards + heroes)


def _claimable(run: Run, kind: Kind) -> list[int]:
    """The ring's cards of a kind, but for those in the middle of being landed on (AK-R46)."""
    return [
        placed.number
        for placed in run.world.cards()
        if run.pack.cards[placed.card].kind is kind and placed.number not in run.world.turn.landing
    ]
