"""A Dungeon card's abilities in shorthand, made from its effects so that the two agree."""

from enum import Enum, auto
from functools import lru_cache
from typing import NamedTuple, assert_never

from render.kingdom.cards.signs import BLOOD, coin, cure, kind_sign, tag, wound
from render.kit.arrows import swap_arrows
from render.kit.colours import INK, Colour
from render.kit.sprites import Sprite, row
from render.kit.text import PLAIN, TIGHTEST, label
from rules.core.text.grammar import signed
from rules.kingdom.model import effects, powers
from rules.kingdom.model.content import DungeonCard
from rules.kingdom.model.terms import Kind, Trigger, Who
from rules.kingdom.model.world import Table

STOP, KEEP = "STOP", "KEEP"
WORDS = {Trigger.PASS: "PASS", Trigger.LAND: "LAND", Trigger.ADJACENT: "NEAR"}
_HELD = {
    Trigger.JUMP: "pass hero",
    Trigger.BESIDE: "by hero",
    Trigger.JUMPED: "if passed",
    Trigger.CLAIM: "claim",
    Trigger.DAY_END: "daily",
}
_POWERS: dict[type[powers.Power], str] = {
    powers.FlipNegatives: "flip minuses",
    powers.RaiseNumeral: "move 1 more",
    powers.TwoWay: "either way",
    powers.WorthItsNumber: "build a set",
    powers.LowestOnly: "lowest only",
    powers.IgnoreLanding: "avoid LAND",
    powers.RivalSteers: "rival steers",
    powers.SkipStops: "skip STOP",
    powers.HealHalf: "heal half",
}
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


def _amounts(table: Table, ability: effects.Ability) -> tuple[Amount, ...]:
    amounts: list[Amount] = []
    for effect in ability.do:
        amounts += [Amount("rivals")] * (effect.who is Who.RIVALS)
        amounts += [Amount("they")] * (effect.who is Who.THEM)
        amounts.append(_amount(table, effect))
    return tuple(amounts)


def _power_hint(power: powers.AnyPower) -> tuple[Amount, ...]:
    match power:
        case powers.KindBonus():
            return Amount("each", power.kind), Amount(signed(power.points))
        case powers.KindStops():
            return Amount("", power.kind), Amount("stop you")
        case powers.ShrugWounds():
            return Amount("ignore"), Amount(str(power.count), Sign.WOUND)
        case powers.Underdog():
            return Amount(signed(power.points)), Amount("if behind")
        case powers.HalveRivalCoins():
            return (Amount("halve rival", Sign.COIN),)
        case powers.ExtraClaimCoins():
            return Amount("combo"), Amount(signed(power.count), Sign.COIN)
        case powers.CountsAs():
            return (Amount(f"be a {power.family}"),)
    return (Amount(_POWERS[type(power)]),)


def _ability_hint(table: Table, ability: effects.Ability, trigger: Trigger) -> tuple[Amount, ...]:
    match ability.do:
        case [effects.Steal(count=coins)]:
            return Amount("steal"), Amount(str(coins), Sign.COIN)
        case [effects.SwapForCard()]:
            return (Amount("swap it later"),)
    return Amount(_HELD[trigger], ability.kind), *_amounts(table, ability)


def clauses(table: Table, card: DungeonCard, *, stop: bool) -> tuple[Clause, ...]:
    found, hints = [Clause(STOP)] * stop, [*map(_power_hint, card.powers)]
    for ability in card.abilities:
        if when := "/".join(WORDS[trigger] for trigger in ability.on if trigger in WORDS):
            found.append(Clause(when, _amounts(table, ability)))
        if held := [trigger for trigger in ability.on if trigger in _HELD]:
            hints.append(_ability_hint(table, ability, held[0]))
    if card.tumbles:
        found.append(Clause(WORDS[Trigger.ADJACENT], (Amount("", Sign.SWAP),)))
    if hints:
        found.append(Clause(KEEP, tuple(amount for hint in hints for amount in hint)))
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
    parts = [label(clause.when, _WORD_COLOUR)] if clause.when else []
    for text, sign in clause.amounts:
        words = label(text, INK, PLAIN) if text[:1].isalpha() else label(text, INK)
        parts.append(row([words, _sign(sign)], 4) if sign else words)
    return row(parts, 7)


@lru_cache(maxsize=128)
def shorthand(all_clauses: tuple[Clause, ...], width: int) -> Sprite:
    """As much as condensing will fit into `width`: KEEP gives way to its hint, then the amounts."""
    if not all_clauses:
        return label("just points", _WORD_COLOUR, PLAIN)
    hinted = [Clause("", c.amounts) if c.when == KEEP and c.amounts else c for c in all_clauses]
    for told in (all_clauses, hinted):
        strip = row([*map(_clause, told)], 12)
        if strip.width * TIGHTEST <= width:
            return strip
    return row([_clause(Clause(clause.when)) for clause in all_clauses], 12)
