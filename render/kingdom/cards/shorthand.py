"""A Dungeon card's abilities in shorthand, made from its effects so that the two agree."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple, assert_never

from render.kingdom.cards.signs import badge, coin, cure, kind_sign, swap, wound
from render.kingdom.theme import BLOOD
from render.kit.colours import INK, Colour
from render.kit.sprites import Sprite, row
from render.kit.text import BOLD, PLAIN, TIGHTEST, label
from rules.core.text.grammar import signed
from rules.kingdom.model import effects, powers
from rules.kingdom.model.bound import Position
from rules.kingdom.model.content import DungeonCard
from rules.kingdom.model.terms import Kind, Trigger, Who
from rules.kingdom.play.effects import wounds_dealt

STOP, KEEP = "STOP", "KEEP"
WORDS = {Trigger.PASS: "PASS", Trigger.LAND: "LAND", Trigger.ADJACENT: "NEAR"}
_HELD = {
    Trigger.JUMP: "pass hero",
    Trigger.BESIDE: "by hero",
    Trigger.JUMPED: "if passed",
    Trigger.CLAIM: "claim",
    Trigger.DAY_END: "daily",
}
_WORD_COLOUR: Colour = (112, 56, 20)

Sign = Callable[[], Sprite]


class Part(NamedTuple):
    """Plain words or a bold number, and the sign that follows."""

    text: str = ""
    sign: Sign | Kind | None = None
    bold: bool = False


class Segment(NamedTuple):
    when: str
    parts: tuple[Part, ...] = ()


def _number(text: str, sign: Sign | None = None) -> Part:
    return Part(text, sign, bold=True)


def _effect_part(position: Position, effect: effects.AnyEffect) -> Part:
    match effect:
        case effects.GainCoins() | effects.Steal():
            return _number(signed(effect.count), coin)
        case effects.LoseCoins() | effects.LeaveCoins():
            return _number(signed(-effect.count), coin)
        case effects.CollectCoins():
            return _number("+", coin)
        case effects.Wound():
            return _number(str(wounds_dealt(position, effect)), wound)
        case effects.Heal():
            return _number(str(effect.count), cure)
        case effects.LoseBest():
            return Part("lose", effect.kind)
        case effects.ClaimAll():
            return Part("take all", effect.kind)
        case effects.ClaimOne():
            return Part("take 1", effect.kind)
        case effects.Escape():
            return Part("flees")
        case effects.SwapForCard() | effects.PeekAndTrade():
            return Part(sign=swap)
        case _:
            assert_never(effect)


def _ability_parts(position: Position, ability: effects.Ability) -> tuple[Part, ...]:
    parts: list[Part] = []
    for effect in ability.do:
        if effect.who is not Who.YOU:
            parts.append(Part("rivals" if effect.who is Who.RIVALS else "they"))
        parts.append(_effect_part(position, effect))
    return tuple(parts)


def _power_hint(power: powers.AnyPower) -> list[Part]:
    match power:
        case powers.FlipNegatives():
            return [Part("flip minuses")]
        case powers.RaiseNumeral():
            return [Part("move 1 more")]
        case powers.TwoWay():
            return [Part("either way")]
        case powers.WorthItsNumber():
            return [Part("build a set")]
        case powers.LowestOnly():
            return [Part("lowest only")]
        case powers.IgnoreLanding():
            return [Part("avoid LAND")]
        case powers.RivalSteers():
            return [Part("rival steers")]
        case powers.SkipStops():
            return [Part("skip STOP")]
        case powers.HealHalf():
            return [Part("heal half")]
        case powers.KindBonus():
            return [Part("each", power.kind), _number(signed(power.points))]
        case powers.KindStops():
            return [Part(sign=power.kind), Part("stop you")]
        case powers.ShrugWounds():
            return [Part("ignore"), _number(str(power.count), wound)]
        case powers.Underdog():
            return [_number(signed(power.points)), Part("if behind")]
        case powers.HalveRivalCoins():
            return [Part("halve rival", coin)]
        case powers.ExtraClaimCoins():
            return [Part("combo"), _number(signed(power.count), coin)]
        case powers.CountsAs():
            return [Part(f"be a {power.family}")]
        case _:
            assert_never(power)


def _ability_hint(position: Position, ability: effects.Ability, trigger: Trigger) -> list[Part]:
    match ability.do:
        case [effects.Steal(count=coins)]:
            return [Part("steal"), _number(str(coins), coin)]
        case [effects.SwapForCard()]:
            return [Part("swap it later")]
    return [Part(_HELD[trigger], ability.kind), *_ability_parts(position, ability)]


def segments(position: Position, card: DungeonCard, *, stop: bool) -> tuple[Segment, ...]:
    found = [Segment(STOP)] if stop else []
    hints = [part for power in card.powers for part in _power_hint(power)]
    for ability in card.abilities:
        if when := "/".join(WORDS[trigger] for trigger in ability.on if trigger in WORDS):
            found.append(Segment(when, _ability_parts(position, ability)))
        if held := [trigger for trigger in ability.on if trigger in _HELD]:
            hints += _ability_hint(position, ability, held[0])
    if card.tumbles:
        found.append(Segment(WORDS[Trigger.ADJACENT], (Part(sign=swap),)))
    if hints:
        found.append(Segment(KEEP, tuple(hints)))
    return tuple(found)


def _segment(segment: Segment) -> Sprite:
    if segment.when == STOP:
        return badge(STOP, BLOOD)
    sprites = [label(segment.when, _WORD_COLOUR)] if segment.when else []
    for text, sign, bold in segment.parts:
        words = label(text, INK, BOLD if bold else PLAIN)
        if sign:
            words = row([words, kind_sign(sign, 40) if isinstance(sign, Kind) else sign()], 4)
        sprites.append(words)
    return row(sprites, 7)


@lru_cache(maxsize=128)
def shorthand(all_segments: tuple[Segment, ...], width: int) -> Sprite:
    """As much as condensing will fit into `width`: KEEP gives way to its hint, then the amounts."""
    if not all_segments:
        return label("just points", _WORD_COLOUR, PLAIN)
    hinted = [Segment("", c.parts) if c.when == KEEP and c.parts else c for c in all_segments]
    for told in (all_segments, hinted):
        strip = row([*map(_segment, told)], 12)
        if strip.width * TIGHTEST <= width:
            return strip
    return row([_segment(Segment(segment.when)) for segment in all_segments], 12)
