"""Card texts, made from the cards' effects so that the two cannot disagree."""

from typing import assert_never

from rules.core.packs import provenance
from rules.core.text.grammar import count, listed, points, signed
from rules.core.text.words import Passage
from rules.kingdom.model import actions, effects, powers
from rules.kingdom.model.content import ActionCard, DungeonCard, HeroCard, Pack
from rules.kingdom.model.terms import IN_RING, Kind, Trigger, Way, Who

SYMBOLS = {Way.CLOCKWISE: "↻", Way.COUNTERCLOCKWISE: "↺"}
DIRECTIONS = {Way.CLOCKWISE: "clockwise", Way.COUNTERCLOCKWISE: "counterclockwise"}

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
    return ("Magic card" if kind is Kind.MAGIC else kind.title()) + "s" * plural


def _does(who: Who, verb: str) -> str:
    return {Who.YOU: verb, Who.THEM: f"they {verb}", Who.RIVALS: f"your rivals each {verb}"}[who]


def _at_most(coins: int) -> str:
    """Nobody pays more than they have (AK-29)."""
    return "up to " * (coins > 1) + count(coins, "coin")


def deed_text(effect: effects.AnyEffect) -> str:
    """Without saying who does it."""
    match effect:
        case effects.GainCoins():
            text = f"gain {count(effect.count, 'coin')}"
        case effects.LoseCoins():
            text = f"lose {_at_most(effect.count)}"
        case effects.Wound():
            each = f" per {effect.per} in the ring" if effect.per else ""
            text = f"take {count(effect.count, 'wound')}{each}"
        case effects.Heal():
            text = f"heal {count(effect.count, 'wound')}"
        case effects.Steal():
            text = f"steal {_at_most(effect.count)} from them"
        case effects.LeaveCoins():
            text = f"leave {_at_most(effect.count)} on it"
        case effects.CollectCoins():
            text = "collect the coins on it"
        case effects.LoseBest():
            text = f"lose the claimed {kind_name(effect.kind)} with the highest printed value"
        case effects.Escape():
            text = "it escapes into the deck, unclaimed"
        case effects.ClaimAll():
            text = f"claim every {kind_name(effect.kind)} in the ring, as if landing on each"
        case effects.ClaimOne():
            text = f"also claim any one {kind_name(effect.kind)} in the ring, without landing on it"
        case effects.SwapForCard():
            text = "you may give them this card and take any card that they have claimed"
        case effects.PeekAndTrade():
            text = "see their hand, and trade one Action card with them if you like"
        case _:
            assert_never(effect)
    return text


def effect_text(effect: effects.AnyEffect) -> str:
    text = deed_text(effect)
    return text if isinstance(effect, effects.Escape) else _does(effect.who, text)


def ability_text(ability: effects.Ability, *, claimed: bool = False) -> str:
    claim = f"you claim a {kind_name(ability.kind) if ability.kind else 'card'}"
    ring = [_WHEN[trigger] for trigger in ability.on if trigger in IN_RING]
    held = [_WHEN.get(trigger, claim) for trigger in ability.on if trigger not in IN_RING]
    when = " or ".join([f"you {' or '.join(ring)}"] * bool(ring) + held)
    when = when.replace("you pass a hero or you", "you pass or")
    deeds = [effect_text(effect) for effect in ability.do]
    for index in range(1, len(deeds)):
        if ability.do[index].who is Who.YOU and ability.do[index - 1].who is not Who.YOU:
            deeds[index] = f"you {deeds[index]}"
    once = "" if len(ability.on) == 1 else f" (once a turn{' per hero' * bool(held)})"
    return f"{'Once claimed, when' if claimed and held else 'When'} {when}{once}: {listed(deeds)}."


def power_text(power: powers.AnyPower, family: str | None = None) -> str:  # noqa: C901
    match power:
        case powers.FlipNegatives():
            return "Your cards with a negative value score it as positive."
        case powers.RaiseNumeral():
            return "You may add 1 to the number on an Action card as you play it."
        case powers.TwoWay():
            return "You may play any Action card in either direction."
        case powers.ShrugWounds():
            return f"Up to {count(power.count, 'wound')} cost you no points."
        case powers.KindBonus():
            return f"Your {kind_name(power.kind, plural=True)} score {signed(power.points)} each."
        case powers.WorthItsNumber():
            return "Each copy is worth as many points as you have copies."
        case powers.LowestOnly():
            return f"Only your lowest {family.title() if family else 'copy'} scores."
        case powers.Underdog():
            return f"At the very end, {signed(power.points)} for each player ahead of you."
        case powers.HalveRivalCoins():
            return "Your rivals' coins score half, rounded down."
        case powers.KindStops():
            return f"Once claimed, every {kind_name(power.kind)} has STOP for you."
        case powers.ExtraClaimCoins():
            coins = count(power.count, "coin")
            return f"Once claimed, gain {coins} for each card after the first claimed in any turn."
        case powers.IgnoreLanding():
            coins = count(power.cost, "coin")
            return f"Once claimed, you may pay {coins} to ignore what landing on a card does."
        case powers.RivalSteers():
            return "Once claimed, whenever you could choose a direction, the next player chooses."
        case powers.SkipStops():
            coins = count(power.coins, "coin")
            return f"Once claimed, you may skip any STOP card: it takes no step and pays {coins}."
        case powers.CountsAs():
            return f"Once claimed, you count as a {power.family} in the ring."
        case powers.HealHalf():
            return (
                "Once claimed, you may discard it on your turn or before scoring "
                "to heal half your wounds, rounded up."
            )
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


def location_gist(rule: powers.AnyLocationRule) -> str:
    match rule:
        case powers.MostCoins():
            return f"most coins {signed(rule.points)}"
        case powers.MostOfKind():
            return f"most {kind_name(rule.kind, plural=True)} {signed(rule.points)}"
        case powers.FamilyRevalues():
            held = count(rule.needed, rule.family.title())
            kinds = kind_name(rule.kind, plural=True)
            return f"all {kinds} are worth {points(rule.value)} if anyone has {held}"
        case _:
            assert_never(rule)


def hero_text(hero: HeroCard) -> str:
    return " ".join([*map(ability_text, hero.abilities), *map(power_text, hero.powers)])


def dungeon_text(card: DungeonCard) -> str:
    parts = ["STOP: a move that enters it ends there."] * card.stop
    parts += [ability_text(ability, claimed=True) for ability in card.abilities]
    if card.tumbles:
        parts.append("When you land next to it: change places with it, unless between two.")
    parts += [power_text(power, card.family) for power in card.powers]
    return " ".join(parts)


def lasting_text(card: DungeonCard) -> str:
    """What the card still does from a score pile."""
    held = (ability for ability in card.abilities if not IN_RING.issuperset(ability.on))
    parts = [*map(ability_text, held), *(power_text(power, card.family) for power in card.powers)]
    return " ".join(parts)


def arrows(card: ActionCard) -> str:
    return "".join(SYMBOLS[arrow.way] for arrow in card.arrows)


def _move_text(move: actions.Move, way: str) -> str:
    parts = [f"Move {move.count} {way}."]
    if move.grab:
        kinds = "card" if set(move.grab) == set(Kind) else listed([*map(kind_name, move.grab)])
        how = "as if landing on it" if move.as_landed else "without landing on it"
        parts.append(f"Claim every {kinds} you pass, {how}.")
    if move.give:
        parts.append(f"Give one {kind_name(move.give)} you pass to a rival.")
    if move.redraw:
        parts.append("Then draw an Action card and discard one.")
    return " ".join(parts)


def action_text(card: ActionCard) -> str:
    way = DIRECTIONS[card.arrows[0].way] if len(card.arrows) == 1 else "either way"
    match deed := card.does:
        case actions.Move():
            text = _move_text(deed, way)
        case actions.StepTwice():
            text = f"Move 1 {way} and claim that card, then do it again."
        case actions.Seek():
            text = f"Move {way} to the first {kind_name(deed.kind)}."
        case actions.Whirl():
            text = "Stay put and claim the first card on each side, without landing on them."
        case actions.Switch():
            text = f"Change places with any hero and gain {count(deed.count, 'coin')}."
        case actions.Rest():
            heal, coins = count(deed.count, "wound"), count(deed.coins, "coin")
            text = f"Stay put, heal {heal} and gain {coins}."
        case _:
            assert_never(deed)
    return " ".join([text, *map(ability_text, card.abilities)])


def action_name(card: ActionCard) -> str:
    """With its arrow if it has just one, since that tells two cards of one name apart."""
    return f"{card.name} {arrows(card)}" if len(card.arrows) == 1 else card.name


def dungeon_title(card: DungeonCard) -> str:
    return f"{card.name} ({card.kind.title()}, {signed(card.value)})"


def passages(pack: Pack) -> dict[str, Passage]:
    texts = {key: (f"{hero.name} (hero)", hero_text(hero)) for key, hero in pack.heroes.items()}
    for key, action in pack.actions.items():
        text = f"{action_text(action)} Trade rank {action.rank}, from 1 (weak) to 5 (strong)."
        texts[key] = f"{action_name(action)} (Action)", text
    for key, card in pack.cards.items():
        texts[key] = dungeon_title(card), dungeon_text(card) or "No ability: just points."
    for key, place in pack.locations.items():
        text = location_text(place.rule) if place.rule else "No special rule."
        texts[key] = f"{place.name} (location)", text
    return {
        key: Passage(title, f"{text}\n{provenance(pack.entries[key])}")
        for key, (title, text) in texts.items()
    }
