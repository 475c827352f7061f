"""Each event by itself, in words. `account` puts them together."""

from collections.abc import Iterable, Sequence

from rules.amulet.model import events as ev
from rules.amulet.model.bound import Position
from rules.amulet.model.pack import Pack
from rules.amulet.model.terms import KNOCKOUT_COST, Ending, Letter, Phase, Place, Result
from rules.amulet.model.world import SEAL, Laid, Offer
from rules.amulet.play.oath_prices import OATH
from rules.amulet.text import cards, symbols
from rules.core.engine.events import Event
from rules.core.text.grammar import count, listed, signed
from rules.core.text.words import Names

GEM_RATE = "one for each gem icon laid"
ENDINGS = {
    Ending.SCORED: "The last Night is over. Leftover weapons, coins and items now add Power.",
    Ending.WON: "The Omens are lifted, and the valley is safe!",
    Ending.ESTATE: "The game is lost: Evening ended with a monster at the Estate.",
    Ending.LEGEND_MISSED: "The game is lost: a legend's weak spot was left open.",
    Ending.LEGENDS_LEFT: "The game is lost: the last round began with a legend in the deck.",
    Ending.KNOCKOUTS: "The game is lost: that was one knockout too many.",
    Ending.OUT_OF_TIME: "The game is lost: the last Night left an Omen or an Oath unfulfilled.",
}
LEGENDS_WARNING = (
    "⚠️ The deck still holds {}. You lose unless it is empty before the last round: beat the one "
    "in the Dungeon, so that the next comes out"
)
_LIFTED = {
    Letter.A: "enough gem sets are complete",
    Letter.B: "enough legends are slain",
    Letter.C: "knockouts stayed under the limit",
}
RESULTS = {
    Result.VICTORY: "beat",
    Result.ERADICATION: "slew",
    Result.RETREAT: "retreated from",
    Result.DEFEAT: "was defeated by",
}


def offer_text(pack: Pack, offer: Offer, name: str, partner: str) -> str:
    gives, takes = symbols.goods(pack, offer.gives), symbols.goods(pack, offer.takes)
    if not offer.gives:
        return f"{name} asks {partner} for {takes}"
    return f"{name} offers {partner} {gives}" + (f" for {takes}" if offer.takes else "")


def token_name(pack: Pack, item: str) -> str:
    return "a seal" if item == SEAL else pack.name(item)


def _tokens(pack: Pack, laid: Iterable[Laid]) -> str:
    return listed([token_name(pack, token.item) for token in laid])


def armed(pack: Pack, engaged: ev.Engaged) -> str:
    names = symbols.names_of(pack, engaged.weapons)
    return f"the weapon{'s' if engaged.weapons[1:] else ''} {names}" if names else "no weapon"


def attack_on(pack: Pack, monster: str) -> str:
    return f"attacked the {'legendary ' if monster in pack.legends else ''}{pack.name(monster)}"


def trophy_power(position: Position, fought: ev.Fought) -> int:
    """A team has no use for Power (AM-163)."""
    scores = fought.result.slain and not position.world.cooperative
    return position.pack.foes[fought.monster].points if scores else 0


def verdict(pack: Pack, fought: ev.Fought) -> str:
    return f"{RESULTS[fought.result]} the {pack.name(fought.monster)}"


def proviso(fought: ev.Fought) -> str:
    """To follow the verdict of any fight but a victory."""
    if not fought.result.slain:
        return ", with a weak spot left open"
    return "" if fought.result.standing else ", and keeps the trophy though knocked out"


def seal_fee(fought: ev.Fought) -> int:
    return sum(paid.coins for paid in fought.seals)


def kept(pack: Pack, fought: ev.Fought) -> list[str]:
    return [f"{symbols.names_of(pack, fought.kept)} kept ready"] if fought.kept else []


def fine_print(pack: Pack, fought: ev.Fought, *, seals: bool = True) -> str:
    """In brackets: gems that the card does not explain, and what a seal cost, if not coins."""
    notes = []
    if fought.gems > 1:
        notes.append(f"{GEM_RATE}{'' if fought.result.slain else ', even with no kill'}")
    elif fought.gems and not fought.result.slain:
        notes.append("a gem icon pays even with no kill")
    for paid in fought.seals if seals else ():
        if paid.weapon:
            notes.append(f"the seal damages the {pack.name(paid.weapon)}")
        elif paid.health:
            notes.append(f"including {paid.health} health paid for the seal")
    return f" ({'; '.join(notes)})" if notes else ""


def fight(
    position: Position, fought: ev.Fought, sequel: Sequence[Event] = (), *, brief: bool = False
) -> str:
    """The `sequel` has the potions drunk in it and the gems won."""
    pack, change = position.pack, fought.health - fought.health_before
    parts, fee = [], seal_fee(fought)
    if power := trophy_power(position, fought):
        net = f" ({signed(power - KNOCKOUT_COST)} after the knockout)"
        parts.append(f"+{power} Power{'' if fought.result.standing else net}")
    parts += symbols.changes(fought.coins + fee, change if fought.health else 0, fought.xp)
    parts += symbols.gems([event.gem for event in sequel if isinstance(event, ev.GemGained)])
    if fought.gems and (fought.any_colour or fought.monster in pack.legends):
        parts.append(f"{count(fought.gems, 'gem')} to choose")
    parts += kept(pack, fought)
    parts += [] if fought.health else [f"their last {fought.health_before} health lost"]
    parts += [f"{count(fee, 'coin')} paid for the seal"] if fee else []
    used = [] if brief else [token_name(pack, token.item) for token in fought.laid]
    used += (f"the {pack.name(e.potion)} potion" for e in sequel if isinstance(e, ev.Drank))
    how = f" with {listed(used)}" if used else ""
    if fought.wounds and not brief:
        healed = fought.wounds + change if fought.health else 0
        how += f", taking {count(fought.wounds, 'wound')}"
        how += f" and healing {healed}" if healed > 0 else ""
    how += proviso(fought)
    gains = f": {', '.join(parts)}" if parts else ""
    return verdict(pack, fought) + how + gains + fine_print(pack, fought)


def knockout(position: Position, coins: Sequence[str]) -> str:
    """`coins` has the words for those lost, if any were."""
    losses = [*coins] if position.world.cooperative else [*coins, f"{KNOCKOUT_COST} Power"]
    lost = f", lost {listed(losses)}," if losses else ""
    return (
        f"was knocked out{lost} and woke in the {position.pack.name(Place.TAVERN)} at full health"
    )


def _adventure(position: Position, event: Event) -> str:
    pack = position.pack
    match event:
        case ev.Drafted(_, character):
            return f"picked the {pack.name(character)}"
        case ev.Moved(_, _, place, coins, health):
            toll = "".join(
                f" (bridge toll: {n})" for n in symbols.changes(coins, health, sign=False)
            )
            return f"went to the {pack.name(place)}{toll}"
        case ev.Stranded():
            return "had nowhere to go"
        case ev.Idled(_, place):
            return "could lay nothing on a quest" if place is Place.CASTLE else "found no monster"
        case ev.Engaged(foe=foe):
            return f"attacked {symbols.foe(pack, foe)} with {armed(pack, event)}"
        case ev.Faced(_, monster):
            return f"faces the {pack.name(monster)}"
        case ev.Fought():
            return fight(position, event)
        case ev.QuestWorked(_, quest, laid, left):
            rest = f" ({count(left, 'weak spot')} left)" if left else ""
            return f"worked on the shared quest {pack.name(quest)} with {_tokens(pack, laid)}{rest}"
        case ev.Claimed(_, item, cause):
            kind = "spell" if item in pack.spells else "trophy"
            return f"gained the {kind} {pack.name(item)}{source(pack, cause)}"
        case ev.Banished(_, monsters):
            kind, village = "monsters" if monsters[1:] else "monster", pack.name(Place.VILLAGE)
            return f"banished the {kind} {symbols.names_of(pack, monsters)} from the {village}"
        case ev.KnockedOut(_, coins):
            return knockout(position, [count(coins, "coin")] if coins else [])
        case ev.Spared(_, monster):
            return f"escaped the {pack.name(monster)}"
    return ""


def source(pack: Pack, cause: str) -> str:
    """Of a gain, unless that is plain from what has just been told."""
    if cause in pack.potions:
        return f" from the {pack.name(cause)} potion"
    return f" from the ability {pack.name(cause)}" if cause in pack.tiles else ""


def _changed(pack: Pack, event: ev.Changed) -> str:
    amounts = listed(symbols.changes(event.coins, event.health, event.xp, sign=False))
    if min(event.coins, event.health) >= 0:
        return f"gained {amounts}{source(pack, event.cause)}"
    if event.cause in pack.monsters:
        return f"lost {amounts} to the {pack.name(event.cause)}"
    if event.cause == Place.SHACK:
        return f"paid the highwaymen {amounts}"
    if event.cause == OATH:
        return f"paid {amounts}"
    if event.cause in pack.tiles:
        return f"paid {amounts} for the ability {pack.name(event.cause)}"
    if event.cause in pack.potions:
        return f"lost {amounts} to another's {pack.name(event.cause)} potion"
    return f"lost {amounts} to {pack.name(event.cause)}"


def learned(pack: Pack, studies: Sequence[ev.Studied]) -> str:
    tiles = [study.tile for study in studies]
    weapons = [weapon for tile in tiles if (weapon := pack.tiles[tile].weapon)]
    abilities = [tile for tile in tiles if not pack.tiles[tile].weapon]
    kinds = (
        ("abilities" if abilities[1:] else "ability", abilities),
        ("weapons" if weapons[1:] else "weapon", weapons),
    )
    parts = [f"the {kind} {symbols.names_of(pack, keys)}" for kind, keys in kinds if keys]
    return f"spent {sum(study.xp for study in studies)} XP to unlock {', plus '.join(parts)}"


def _belongings(position: Position, event: Event) -> str:
    pack = position.pack
    match event:
        case ev.Repaired(_, weapons):
            return f"repaired {symbols.names_of(pack, weapons)}"
        case ev.Damaged(_, weapons):
            return f"had {symbols.names_of(pack, weapons)} damaged"
        case ev.Bought(_, items, coins):
            kind = "potion" if items[0] in pack.potions else "spells" if items[1:] else "spell"
            return f"bought the {kind} {symbols.names_of(pack, items)} for {count(coins, 'coin')}"
        case ev.Drank(_, potion):
            return f"drank the {pack.name(potion)} potion"
        case ev.GemGained(_, gem, cause, given):
            how = f"swapped a {symbols.gem(given)} for" if given else "gained"
            return f"{how} a {symbols.gem(gem)}{source(pack, cause)}"
        case ev.GemPlaced(_, gem, None):
            return f"kept a {symbols.gem(gem)} loose"
        case ev.GemPlaced(_, gem, slot, 0):
            return f"set a {symbols.gem(gem)} in their Amulet (slot {slot})"
        case ev.GemPlaced(_, gem) if position.world.cooperative:
            return f"completed a gem set with a {symbols.gem(gem)}"
        case ev.GemPlaced(_, gem, _, points):
            return f"scored {points} Power by setting a {symbols.gem(gem)} in their Amulet"
        case ev.Studied(_, tile, xp, unlocked):
            return (
                learned(pack, [event])
                if unlocked
                else f"put {xp} XP on the ability {pack.name(tile)}"
            )
        case ev.Sacrificed(_, items):
            return f"gave up {listed(symbols.counted(pack, items))}"
        case ev.HealingBlocked(_, monster):
            return f"could not heal, because of the {pack.name(monster)}"
        case ev.Changed():
            return _changed(pack, event)
    return ""


def _vows(pack: Pack, event: Event) -> str:
    match event:
        case ev.OathKept(_, oath):
            return f"fulfilled {f'the {pack.name(oath)}' if oath else 'a secret Oath'} ✨"
        case ev.OathsShown(_, oaths):
            return f"held the {symbols.names_of(pack, oaths)}"
        case ev.OmenKept():
            return "kept Omen A in play, with its danger, until any player lets it go"
    return ""


def action(position: Position, event: Event) -> str:
    """What follows the player's name, if the event is one player's."""
    return (
        _adventure(position, event) or _belongings(position, event) or _vows(position.pack, event)
    )


def news(pack: Pack, event: Event, names: Names) -> str:
    """An event that is no one player's, without a full stop."""
    match event:
        case ev.Dawned(number, backs):
            return f"🌅 Round {number} dawns, with {count(len(backs), 'new monster')}"
        case ev.PhaseBegan(phase):
            return "🌙 Night falls" if phase is Phase.NIGHT else "🌇 Evening comes"
        case ev.LegendCame():
            return "A legendary monster enters the Dungeon"
        case ev.LegendsWarning(left):
            return LEGENDS_WARNING.format(count(left, "legend"))
        case ev.Attacked(monster):
            return f"The {pack.name(monster)} attacks"
        case ev.OmenLifted(letter):
            return f"✨ Omen {letter.name} is lifted: {_LIFTED[letter]}"
        case ev.QuestPosted(quest):
            return f"The Castle has a new quest: {pack.name(quest)}"
        case ev.QuestCompleted(_, _, seats, coins):
            paid = count(coins, "coin") + (" each" if len(seats) > 1 else "")
            return f"That completes the quest: {paid} to {listed([names[s] for s in seats])}"
        case ev.QuestAbandoned(quest):
            return f"No token can finish {pack.name(quest)} now, so its tokens go back"
        case ev.Upgraded(place):
            return f"⭐ The {pack.name(place)} is upgraded: {cards.UPGRADES[place]}"
        case ev.Offered(offer):
            return offer_text(pack, offer, names[offer.seat], names[offer.partner])
        case ev.TradeClosed(offer, agreed):
            one, other = names[offer.seat], names[offer.partner]
            sides = (one, other, offer.gives), (other, one, offer.takes)
            gifts = (f"{a} gave {b} {symbols.goods(pack, goods)}" for a, b, goods in sides if goods)
            return ". ".join(gifts) if agreed else f"{one}'s trade did not go through"
    return ""
