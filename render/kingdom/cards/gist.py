"""A Dungeon card's abilities in a few plain words, made from its effects so that the two agree."""

from typing import NamedTuple, assert_never

from rules.core.text.grammar import count, signed
from rules.kingdom.model import effects, powers
from rules.kingdom.model.bound import Position
from rules.kingdom.model.content import DungeonCard
from rules.kingdom.model.terms import Trigger, Who
from rules.kingdom.play.effects import wounds_dealt

OWNED = "if yours"
WORDS = {
    Trigger.PASS: "pass",
    Trigger.LAND: "land",
    Trigger.ADJACENT: "beside",
    Trigger.DAY_END: "daily",
}
_HELD = {
    Trigger.JUMP: "passing a rival",
    Trigger.BESIDE: "on landing by a rival",
    Trigger.JUMPED: "if passed",
    Trigger.CLAIM: "per claim",
}


class Gist(NamedTuple):
    when: str
    what: str


def _effect_words(position: Position, effect: effects.AnyEffect) -> str:
    match effect:
        case effects.GainCoins():
            return f"gain {count(effect.count, 'coin')}"
        case effects.Steal():
            return f"steal {count(effect.count, 'coin')}"
        case effects.GiveWounds():
            return f"give {count(effect.count, 'wound')}"
        case effects.LoseCoins():
            return f"lose {count(effect.count, 'coin')}"
        case effects.LeaveCoins():
            return f"drop {count(effect.count, 'coin')}"
        case effects.CollectCoins():
            return "get its coins"
        case effects.Wound():
            return count(wounds_dealt(position, effect), "wound")
        case effects.Heal():
            return f"heal {count(effect.count, 'wound')}"
        case effects.LoseBest():
            return f"lose best {effect.kind.title()}"
        case effects.ClaimAll():
            return f"claim every {effect.kind.title()}"
        case effects.ClaimOne():
            return f"also claim a {effect.kind.title()}"
        case effects.Escape():
            return "it escapes"
        case effects.SwapForCard():
            return "swap it"
        case effects.PeekAndTrade():
            return "trade"
        case effects.Draw():
            return f"draw {count(effect.count, 'card')}"
        case effects.ExtraTurn():
            return "go again"
        case _:
            assert_never(effect)


def _ability_words(position: Position, ability: effects.Ability) -> str:
    parts = []
    for effect in ability.do:
        words = _effect_words(position, effect)
        if effect.who is not Who.YOU:
            bare = isinstance(effect, effects.Wound)
            who = "rivals" if effect.who is Who.RIVALS else "they"
            words = f"{who} get {words}" if bare else f"{who} {words}"
        parts.append(words)
    return ", ".join(parts)


def _power_words(power: powers.AnyPower, family: str | None) -> str:
    match power:
        case powers.FlipNegatives():
            return "minus cards score plus"
        case powers.RaiseNumeral():
            return "may move 1 further"
        case powers.TwoWay():
            return "move either way"
        case powers.WorthItsNumber():
            return "a pair scores 4 in all"
        case powers.LowestOnly():
            return f"only lowest {family.title() if family else 'copy'} scores"
        case powers.IgnoreLanding():
            return "pay to land safely"
        case powers.RivalSteers():
            return "a rival steers you"
        case powers.SkipStops():
            return "may skip STOP cards"
        case powers.HealHalf():
            return "drink it to halve wounds"
        case powers.KindBonus():
            return f"{signed(power.points)} per {power.kind.title()} you own"
        case powers.KindStops():
            return f"every {power.kind.title()} stops you"
        case powers.ShrugWounds():
            return f"ignore {count(power.count, 'wound')}"
        case powers.Underdog():
            return f"at end, {signed(power.points)} per higher scorer"
        case powers.HalveRivalCoins():
            return "halves rivals' coins"
        case powers.ExtraClaimCoins():
            return f"+{count(power.count, 'coin')} per extra claim"
        case powers.CountsAs():
            return f"you count as a {power.family}"
        case _:
            assert_never(power)


def gists(position: Position, card: DungeonCard) -> tuple[Gist, ...]:
    found, kept = [], [_power_words(power, card.family) for power in card.powers]
    for ability in card.abilities:
        what = _ability_words(position, ability)
        if card.abilities == (ability,) and ability.on == (Trigger.DAY_END,):
            kept.append(f"{what} each Day")  # Plainer than "daily", where there is room.
        elif when := " or ".join(WORDS[trigger] for trigger in ability.on if trigger in WORDS):
            found.append(Gist(when, what))
        if held := " or ".join(_HELD[trigger] for trigger in ability.on if trigger in _HELD):
            kept.append(f"{what} {f'per {ability.kind.title()}' if ability.kind else held}")
    if card.tumbles:
        found.append(Gist(WORDS[Trigger.ADJACENT], "swap"))
    if kept:
        found.append(Gist(OWNED, ", ".join(kept)))
    if card.stop and not found:
        found.append(Gist("STOP", "a move ends here"))
    return tuple(found)
