"""A Dungeon card's abilities in shorthand, made from its effects so that the two agree."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple, assert_never

from render.kingdom.emblems import BLOOD, coin, cure, kind_sign, tag, wound
from render.kit.arrows import swap_arrows
from render.kit.colours import INK, Colour
from render.kit.sprites import Sprite, row
from render.kit.text import PLAIN, TIGHTEST, label
from rules.core.words import signed
from rules.kingdom import effects
from rules.kingdom.content import DungeonCard
from rules.kingdom.terms import Kind, Trigger, Who
from rules.kingdom.world import Table

STOP, KEEP = "STOP", "KEEP"
WORDS = {Trigger.PASS: "PASS", Trigger.LAND: "LAND", Trigger.ADJACENT: "NEAR"}
_WORD_COLOUR: Colour = (112, 56, 20)


class Sign(Enum):
    COIN = auto()
    WOUND = auto()
    CURE = auto()
    SWAP = auto()


class Amount(NamedTuple):
    text: str
    sign: Sign | Kind | None = None


class Clause(NamedTuple):
    when: str
    amounts: tuple[Amount, ...] = ()


def _amount(table: Table, effect: effects.AnyEffect) -> Amount:
    match effect:
        case effects.GainCoins() | effects.Steal():
            return Amount(signed(effect.count), Sign.COIN)
        case effects.LoseCoins() | effects.LeaveCoins():
            return Amount(signed(-effect.count), Sign.COIN)
        case effects.CollectCoins():
            return Amount("+", Sign.COIN)
        case effects.Wound():
            times = effects.in_play(table, effect.per) if effect.per else 1
            return Amount(str(effect.count * times), Sign.WOUND)
        case effects.Heal():
            return Amount(str(effect.count), Sign.CURE)
        case effects.LoseBest():
            return Amount("lose", effect.kind)
        case effects.ClaimAll():
            return Amount("take all", effect.kind)
        case effects.ClaimOne():
            return Amount("take 1", effect.kind)
        case effects.Escape():
            return Amount("flees")
        case effects.SwapForCard() | effects.PeekAndTrade():
            return Amount("", Sign.SWAP)
        case _:
            assert_never(effect)


def clauses(table: Table, card: DungeonCard, *, stop: bool) -> tuple[Clause, ...]:
    found = [Clause(STOP)] * stop
    for ability in card.abilities:
        if when := "/".join(WORDS[trigger] for trigger in ability.on if trigger in WORDS):
            amounts: list[Amount] = []
            for effect in ability.do:
                amounts += [Amount("rivals")] * (effect.who is Who.RIVALS)
                amounts.append(_amount(table, effect))
            found.append(Clause(when, tuple(amounts)))
    if card.tumbles:
        found.append(Clause(WORDS[Trigger.ADJACENT], (Amount("", Sign.SWAP),)))
    if card.powers or any(set(ability.on) - WORDS.keys() for ability in card.abilities):
        found.append(Clause(KEEP))
    return tuple(found)


def _sign(sign: Sign | Kind) -> Sprite:
    if isinstance(sign, Kind):
        return kind_sign(sign, 40)
    if sign is Sign.SWAP:
        return swap_arrows(34, INK)
    return {Sign.COIN: coin, Sign.WOUND: wound, Sign.CURE: cure}[sign]()


def _clause(clause: Clause) -> Sprite:
    if clause.when == STOP:
        return tag(STOP, BLOOD)
    parts = [label(clause.when, _WORD_COLOUR)]
    for text, sign in clause.amounts:
        words = label(text, INK, PLAIN) if text[:1].isalpha() else label(text, INK)
        parts.append(row([words, _sign(sign)], 4) if sign else words)
    return row(parts, 7)


@lru_cache(maxsize=128)
def shorthand(all_clauses: tuple[Clause, ...], width: int) -> Sprite:
    """With the amounts if condensing will fit them into `width`, or else the triggers alone."""
    if not all_clauses:
        return label("just points", _WORD_COLOUR, PLAIN)
    full = row([*map(_clause, all_clauses)], 12)
    if full.width * TIGHTEST <= width:
        return full
    return row([_clause(Clause(clause.when)) for clause in all_clauses], 12)
