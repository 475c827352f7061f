"""How well a seat stands, in Awesome points, as computer players judge it."""

from functools import lru_cache
from statistics import fmean
from typing import assert_never

from rules.kingdom.model import effects as fx
from rules.kingdom.model import powers as pw
from rules.kingdom.model.bound import Position
from rules.kingdom.model.content import DungeonCard
from rules.kingdom.model.terms import DAYS, HAND_SIZE, Trigger, Who
from rules.kingdom.play.juice import drinks, healed_by_drink
from rules.kingdom.play.scoring import final_totals

PER_RANK = 0.3
"""For each rank of an Action card still in hand."""
UNDRUNK = 0.5
"""The share of a drink's gain that counts in advance. Below 1, so that the last one is drunk."""
PER_TURN: dict[type[pw.Power], float] = {
    pw.RaiseNumeral: 0.5,
    pw.TwoWay: 0.3,
    pw.SkipStops: 0.3,
    pw.ExtraClaimCoins: 0.3,
    pw.IgnoreLanding: 0.2,
    pw.KindStops: -0.2,
    pw.RivalSteers: -0.5,
}
"""Powers that the score does not show yet."""
FIRINGS_PER_TURN = {
    Trigger.JUMP: 0.25,
    Trigger.JUMPED: 0.25,
    Trigger.BESIDE: 0.25,
    Trigger.CLAIM: 0.3,
    Trigger.DAY_END: 1 / HAND_SIZE,
}


def _gain(effect: fx.AnyEffect) -> int:
    """For the holder, to whom another hero's loss is a gain."""
    match effect:
        case fx.GainCoins() | fx.Heal() | fx.Steal() | fx.GiveWounds():
            points = effect.count
        case fx.LoseCoins() | fx.Wound():
            points = -effect.count
        case fx.SwapForCard() | fx.PeekAndTrade() | fx.ClaimOne() | fx.ClaimAll():
            points = 1
        case fx.LeaveCoins() | fx.CollectCoins() | fx.LoseBest() | fx.Escape():
            points = 0
        case fx.Draw() | fx.ExtraTurn():
            points = effect.count if isinstance(effect, fx.Draw) else 1
        case _:
            assert_never(effect)
    return points if effect.who is Who.YOU else -points


@lru_cache(1024)
def per_turn(face: DungeonCard) -> float:
    worth = sum(PER_TURN.get(type(power), 0.0) for power in face.powers)
    for ability in face.abilities:
        if firings := sum(FIRINGS_PER_TURN.get(trigger, 0.0) for trigger in ability.on):
            worth += firings * sum(map(_gain, ability.do))
    return worth


def turns_left(position: Position, seat: int) -> int:
    return (DAYS - position.world.day) * HAND_SIZE + len(position.world.heroes[seat].hand)


def _expected(position: Position, seat: int) -> float:
    """What the seat's claimed cards should yet bring in."""
    hero, cards = position.world.heroes[seat], position.pack.cards
    turns = turns_left(position, seat)
    healed = healed_by_drink(hero.wounds)
    gains = [healed - cards[drink.name].value for drink in drinks(position, seat)]
    return turns * sum(per_turn(cards[card]) for card in hero.pile) + UNDRUNK * max([0, *gains])


def standing(position: Position, seat: int) -> float:
    """The lead over the rivals, of whom the best counts most, and a little for a good hand."""
    rivals = [total + _expected(position, s) for s, total in enumerate(final_totals(position))]
    own = rivals.pop(seat)
    hand = sum(position.pack.actions[card].rank for card in position.world.heroes[seat].hand.cards)
    return own - (max(rivals) + fmean(rivals)) / 2 + PER_RANK * hand
