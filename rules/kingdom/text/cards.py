"""Card texts, made from the cards' effects so that the two cannot disagree."""

from typing import assert_never

from rules.core.packs.entries import footer
from rules.core.text.grammar import count, listed, points, signed
from rules.core.text.words import CardText
from rules.kingdom.model import actions, effects, powers
from rules.kingdom.model.content import ActionCard, DungeonCard, HeroCard, Pack
from rules.kingdom.model.terms import IN_RING, Kind, Trigger, Way, Who

SYMBOLS = {Way.CLOCKWISE: "↻", Way.COUNTERCLOCKWISE: "↺"}
DIRECTIONS = {Way.CLOCKWISE: "clockwise", Way.COUNTERCLOCKWISE: "counterclockwise"}

ONCE_CLAIMED = "Once claimed, "
_WHO = {Who.YOU: "you", Who.THEM: "they", Who.RIVALS: "your rivals each"}
_ACTION_CARDS = {1: "an Action card", 2: "two Action cards", 3: "three Action cards"}
"""In words, since only a numeral can be raised (AK-58)."""
_WHEN = {
    Trigger.PASS: "pass it",
    Trigger.LAND: "land on it",
    Trigger.ADJACENT: "land next to it",
    Trigger.JUMP: "you pass a hero",
    Trigger.BESIDE: "you land next to a hero",
    Trigger.JUMPED: "a hero passes you",
    Trigger.DAY_END: "a day ends",
}


def kind_name(kind: Kind, *, plural: bool = False) -> str:
    name = "Magic card" if kind is Kind.MAGIC else kind.title()
    return f"{name}s" if plural else name


def _at_most(coins: int) -> str:
    """Nobody pays more than they have (AK-29)."""
    return f"up to {count(coins, 'coin')}" if coins > 1 else count(coins, "coin")


def effect_words(effect: effects.AnyEffect, them: str = "them") -> tuple[str, str]:
    """The verb and what follows it, without saying who does it."""
    match effect:
        case effects.GainCoins():
            return "gain", count(effect.count, "coin")
        case effects.LoseCoins():
            return "lose", _at_most(effect.count)
        case effects.Wound():
            wounds = count(effect.count, "wound")
            return "take", f"{wounds} per {effect.per} in the ring" if effect.per else wounds
        case effects.Heal():
            return "heal", count(effect.count, "wound")
        case effects.Steal():
            return "steal", f"{_at_most(effect.count)} from {them}"
        case effects.GiveWounds():
            return (
                "give",
                f"{them} {'up to ' if effect.count > 1 else ''}{effect.count} of your wounds",
            )
        case effects.LeaveCoins():
            return "leave", f"{_at_most(effect.count)} on it"
        case effects.CollectCoins():
            return "collect", "the coins on it"
        case effects.LoseBest():
            return "lose", f"the claimed {kind_name(effect.kind)} with the highest printed value"
        case effects.Escape():
            return "escapes", "into the deck, unclaimed"
        case effects.ClaimAll():
            return "claim", f"every {kind_name(effect.kind)} in the ring, as if landing on each"
        case effects.ClaimOne():
            kind = kind_name(effect.kind)
            return "also claim", f"any one {kind} in the ring, without landing on it"
        case effects.SwapForCard():
            return "may", f"give {them} this card and take any card that they have claimed"
        case effects.PeekAndTrade():
            return "see", "their hand, and you may trade a card"
        case effects.Draw():
            return "draw", _ACTION_CARDS[effect.count]
        case effects.ExtraTurn():
            return "take", "another turn"
        case _:
            assert_never(effect)


def _effects_text(ability: effects.Ability) -> str:
    """A plain order needs no "you", unless the effect before it was somebody else's."""
    parts, previous = [], Who.YOU
    for effect in ability.do:
        text = " ".join(effect_words(effect))
        if isinstance(effect, effects.Escape):
            text = f"it {text}"
        elif {effect.who, previous} != {Who.YOU} or isinstance(effect, effects.SwapForCard):
            text = f"{_WHO[effect.who]} {text}"
        parts.append(text)
        previous = effect.who
    return listed(parts)


def ability_text(ability: effects.Ability, *, claimed: bool = False) -> str:
    if ability.on == (Trigger.PLAY,):
        return f"Then {_effects_text(ability)}."
    claim = f"you claim a {kind_name(ability.kind) if ability.kind else 'card'}"
    ring = [_WHEN[trigger] for trigger in ability.on if trigger in IN_RING]
    held = [_WHEN.get(trigger, claim) for trigger in ability.on if trigger not in IN_RING]
    if ability.on == (Trigger.JUMP, Trigger.BESIDE):
        held = ["you pass or land next to a hero"]
    when = " or ".join([f"you {' or '.join(ring)}", *held] if ring else held)
    if len(ability.on) > 1:
        when += " (once a turn per hero)" if held else " (once a turn)"
    opening = f"{ONCE_CLAIMED}when" if claimed and held else "When"
    return f"{opening} {when}: {_effects_text(ability)}."


def power_text(power: powers.AnyPower, family: str | None = None, once: str = ONCE_CLAIMED) -> str:
    match power:
        case powers.FlipNegatives():
            return "Your cards with a negative value score it as positive."
        case powers.RaiseNumeral():
            return "Action cards are also offered to you with one number 1 higher."
        case powers.TwoWay():
            return "You may play any Action card in either direction."
        case powers.ShrugWounds():
            return f"Up to {count(power.count, 'wound')} cost you no points."
        case powers.KindBonus():
            return f"Your {kind_name(power.kind, plural=True)} score {signed(power.points)} each."
        case powers.WorthItsNumber():
            return "Each copy is worth as many points as you have copies: a pair scores 4 in all."
        case powers.LowestOnly():
            return f"Only your lowest {family.title() if family else 'copy'} scores."
        case powers.Underdog():
            return f"At the very end, {signed(power.points)} for each player ahead of you."
        case powers.HalveRivalCoins():
            return "Your rivals' coins score half, rounded down."
        case powers.KindStops():
            return f"{once}every {kind_name(power.kind)} has STOP for you."
        case powers.ExtraClaimCoins():
            coins = count(power.count, "coin")
            return f"{once}gain {coins} for each card after the first claimed in any turn."
        case powers.IgnoreLanding():
            coins = count(power.cost, "coin")
            return f"{once}you may pay {coins} to ignore what landing on a card does."
        case powers.RivalSteers():
            return f"{once}whenever you could choose a direction, the next player chooses."
        case powers.SkipStops():
            coins = count(power.coins, "coin")
            return f"{once}you may skip any STOP card: it takes no step and pays {coins}."
        case powers.CountsAs():
            return f"{once}you count as a {power.family} in the ring."
        case powers.HealHalf():
            when = "on your turn or before scoring"
            return f"{once}you may drink it up {when} to heal half your wounds, rounded up."
        case _:
            assert_never(power)


def location_text(rule: powers.AnyLocationRule) -> str:
    match rule:
        case powers.MostCoins():
            return f"At the end, whoever has the most coins scores {signed(rule.points)}."
        case powers.MostOfKind():
            most = kind_name(rule.kind, plural=True)
            return f"At the end, whoever has claimed the most {most} scores {signed(rule.points)}."
        case powers.FamilyRevalues():
            return (
                f"If anyone ends with {count(rule.needed, rule.family.title())} or more, "
                f"everyone's {kind_name(rule.kind, plural=True)} "
                f"are worth {points(rule.value)} each."
            )
        case _:
            assert_never(rule)


def hero_text(hero: HeroCard) -> str:
    return " ".join([*map(ability_text, hero.abilities), *map(power_text, hero.powers)])


def dungeon_text(card: DungeonCard) -> str:
    parts = ["STOP: a move that enters it ends there."] if card.stop else []
    parts += [ability_text(ability, claimed=True) for ability in card.abilities]
    if card.tumbles:
        parts.append("When you land next to it: change places with it, unless between two.")
    parts += [power_text(power, card.family) for power in card.powers]
    return " ".join(parts)


def lasting_text(card: DungeonCard, once: str = ONCE_CLAIMED) -> str:
    """What the card still does from a score pile. `once` may open its first sentence."""
    parts = [ability_text(each) for each in card.abilities if not IN_RING.issuperset(each.on)]
    for power in card.powers:
        parts.append(power_text(power, card.family, ONCE_CLAIMED if parts else once))
    return " ".join(parts)


def _move_text(move: actions.Move, way: str) -> str:
    verb = "Change places with any hero, then move" if move.switch else "Move"
    parts = [f"{verb} {move.count} {way}."]
    if move.bump:
        parts.append("Knock the first hero you pass back to the tile you left.")
    if move.grab:
        kinds = "card" if set(move.grab) == set(Kind) else listed([*map(kind_name, move.grab)])
        how = "as if landing on it" if move.as_landed else "without landing on it"
        parts.append(f"Claim every {kinds} you pass, {how}.")
    if move.give:
        parts.append(f"Give one {kind_name(move.give)} you pass to a rival.")
    if move.redraw:
        parts.append("Then draw an Action card and discard one.")
    return " ".join(parts)


def shove_goal(shove: actions.Shove) -> str:
    return f"the first {kind_name(shove.kind)}" if shove.kind else "the next card"


def action_text(card: ActionCard) -> str:
    way = DIRECTIONS[card.arrows[0].way] if len(card.arrows) == 1 else "either way"
    match action := card.does:
        case actions.Move():
            text = _move_text(action, way)
        case actions.StepTwice():
            text = f"Move {way} to the next card and claim it, then do it again."
        case actions.Seek():
            text = f"Move {way} to the first {kind_name(action.kind)}."
        case actions.Whirl():
            text = "Stay put and claim the first card on each side, without landing on them."
        case actions.Switch():
            text = f"Change places with any hero and gain {count(action.count, 'coin')}."
        case actions.Rest():
            heal, coins = count(action.count, "wound"), count(action.coins, "coin")
            text = f"Stay put, heal {heal} and gain {coins}."
        case actions.Shove():
            text = (
                f"Stay put and gain {count(action.count, 'coin')}. "
                f"Shove a rival {way} onto {shove_goal(action)}, which they must claim."
            )
        case _:
            assert_never(action)
    return " ".join([text, *map(ability_text, card.abilities)])


def action_name(card: ActionCard) -> str:
    """With its arrow if it has just one, since that tells two cards of one name apart."""
    return f"{card.name} {SYMBOLS[card.arrows[0].way]}" if len(card.arrows) == 1 else card.name


def _raise_text(pack: Pack, action: str, numeral: int) -> str:
    """As in "extra wound". Numbers that count the same thing are told apart by their place."""
    *earlier, raised = pack.raisings[action][: numeral + 1]
    if not raised.token:
        return f"{raised.printed} raised to {raised.printed + 1}"
    again = any(each.token is raised.token for each in earlier)
    return f"extra {raised.token}" + (f", number {numeral + 1}" if again else "")


def played_name(pack: Pack, action: str, way: Way | None, numeral: int | None) -> str:
    """As in "Racing Zozzle ↻ 4". A raised distance shows in the number itself."""
    name, does = pack.name(action), pack.as_played(action, numeral).does
    if way:
        name += f" {SYMBOLS[way]}"
    if isinstance(does, actions.Move):
        name += f" {does.count}"
    if numeral is None or (numeral == 0 and isinstance(does, actions.Move)):
        return name
    return f"{name} ({_raise_text(pack, action, numeral)})"


def dungeon_title(card: DungeonCard) -> str:
    return f"{card.name} ({card.kind.title()}, {signed(card.value)})"


def card_texts(pack: Pack) -> dict[str, CardText]:
    texts = {key: (f"{hero.name} (hero)", hero_text(hero)) for key, hero in pack.heroes.items()}
    for key, action in pack.actions.items():
        texts[key] = f"{action_name(action)} (Action)", action_text(action)
    for key, card in pack.cards.items():
        texts[key] = dungeon_title(card), dungeon_text(card) or "No ability: just points."
    for key, place in pack.locations.items():
        text = location_text(place.rule) if place.rule else "No special rule."
        texts[key] = f"{place.name} (location)", text
    names = {key: entry.name for key, entry in pack.entries.items()}
    names |= {key: action_name(action) for key, action in pack.actions.items()}
    return {
        key: CardText.of(title, names[key], text, *footer(pack.entries[key]))
        for key, (title, text) in texts.items()
    }
