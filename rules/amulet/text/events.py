"""Events, told."""

from collections.abc import Sequence
from itertools import zip_longest

from rules.amulet.model import events as ev
from rules.amulet.model.pack import Pack
from rules.amulet.model.terms import Ending, Phase, Place, Result
from rules.amulet.model.world import Offer
from rules.amulet.play.oath_prices import OATH
from rules.amulet.text import cards, symbols
from rules.core.engine.events import Event
from rules.core.text.grammar import count, listed
from rules.core.text.words import Names

ENDINGS = {
    Ending.SCORED: "The last Night is over.",
    Ending.WON: "The Omens are lifted, and the valley is safe!",
    Ending.ESTATE: "The game is lost: Evening ended with a monster at the Estate.",
    Ending.LEGEND_MISSED: "The game is lost: a legend's weak spot was left open.",
    Ending.LEGENDS_LEFT: "The game is lost: the last round began with a legend in the deck.",
    Ending.KNOCKOUTS: "The game is lost: that was one knockout too many.",
    Ending.OUT_OF_TIME: "The game is lost: the last Night left an Omen or an Oath unfulfilled.",
}
LEGENDS_WARNING = (
    "⚠️ The deck still holds {}. You lose unless the last of them is in the Dungeon as the next "
    "round begins: beat the one there now"
)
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


def _aside(parts: Sequence[str]) -> str:
    return f" ({', '.join(parts)})" if parts else ""


def _adventure(pack: Pack, event: Event) -> tuple[int, str] | None:
    match event:
        case ev.Drafted(seat, character):
            return seat, f"picked the {pack.name(character)}"
        case ev.Moved(seat, _, place, coins, health):
            toll = _aside([f"toll: {cost}" for cost in symbols.changes(-coins, -health)])
            return seat, f"went to the {pack.name(place)}{toll}"
        case ev.Stranded(seat):
            return seat, "had nowhere to go"
        case ev.Idled(seat, place):
            on_quest = place is Place.CASTLE
            return seat, "could lay nothing on a quest" if on_quest else "found it empty"
        case ev.Engaged(seat, _, foe, weapons):
            armed = symbols.names_of(pack, weapons) or "no weapon"
            return seat, f"attacked {symbols.foe(pack, foe)} with {armed}"
        case ev.Faced(seat, monster):
            return seat, f"faces the {pack.name(monster)}"
        case ev.Fought(seat=seat, monster=monster, result=result):
            prize = [f"+{pack.foes[monster].points} Power"] if result.slain else []
            after = symbols.changes(event.coins, event.health - event.health_before, event.xp)
            return seat, f"{RESULTS[result]} the {pack.name(monster)}{_aside(prize + after)}"
        case ev.QuestWorked(seat, quest, laid, left):
            rest = f" ({count(left, 'weak spot')} left)" if left else ""
            tokens = symbols.names_of(pack, (token.item for token in laid))
            return seat, f"laid {tokens} on {pack.name(quest)}{rest}"
        case ev.Banished(seat, monsters):
            return seat, f"banished the {symbols.names_of(pack, monsters)}"
        case ev.KnockedOut(seat, coins):
            return seat, f"was knocked out, lost {count(coins, 'coin')} and woke in the Tavern"
        case ev.Spared(seat, monster):
            return seat, f"escaped the {pack.name(monster)}"
        case ev.OathKept(seat, oath):
            return seat, f"fulfilled {f'the {pack.name(oath)}' if oath else 'a secret Oath'} ✨"
        case ev.OathsShown(seat, oaths):
            return seat, f"held the {symbols.names_of(pack, oaths)}"
    return None


def _belongings(pack: Pack, event: Event) -> tuple[int, str] | None:
    match event:
        case ev.Repaired(seat, weapons):
            return seat, f"repaired {symbols.names_of(pack, weapons)}"
        case ev.Damaged(seat, weapons):
            return seat, f"had {symbols.names_of(pack, weapons)} damaged"
        case ev.Bought(seat, items, coins):
            return seat, f"bought {symbols.names_of(pack, items)} for {count(coins, 'coin')}"
        case ev.Drank(seat, potion):
            return seat, f"drank {pack.name(potion)}"
        case ev.GemGained(seat, gem, _, given):
            how = f"swapped a {symbols.gem(given)} for" if given else "gained"
            return seat, f"{how} a {symbols.gem(gem)}"
        case ev.GemPlaced(seat, gem, None):
            return seat, f"kept {symbols.GEMS[gem]} loose"
        case ev.GemPlaced(seat, gem, slot, points):
            charge = f", which charges the Amulet (+{points} Power)" if points else ""
            return seat, f"set {symbols.GEMS[gem]} in slot {slot}{charge}"
        case ev.Studied(seat, tile, xp, unlocked):
            return seat, f"{'learned' if unlocked else f'put {xp} XP on'} {pack.name(tile)}"
        case ev.Sacrificed(seat, items):
            return seat, f"gave up {symbols.names_of(pack, items)}"
        case ev.HealingBlocked(seat, monster):
            return seat, f"could not heal, because of the {pack.name(monster)}"
        case ev.Changed(seat, cause, coins, health, xp):
            amounts = listed(symbols.changes(coins, health, xp, sign=False))
            lost = min(coins, health) < 0
            if lost and cause in (OATH, Place.SHACK):
                return seat, f"paid {amounts}"
            why = "" if cause in pack.places or cause in pack.quests else f" ({pack.name(cause)})"
            return seat, f"{'lost' if lost else 'gained'} {amounts}{why}"
    return None


def action(pack: Pack, event: Event) -> tuple[int, str] | None:
    """A seat and what it did, if the event is one player's."""
    return _adventure(pack, event) or _belongings(pack, event)


def news(pack: Pack, event: Event, names: Names) -> str:
    """An event that is no one player's, without a full stop."""
    match event:
        case ev.Dawned(number, backs):
            return f"🌅 Round {number} dawns, with {count(len(backs), 'new monster')}"
        case ev.PhaseBegan(phase):
            return "🌙 Night falls" if phase is Phase.NIGHT else "🌇 Evening comes"
        case ev.LegendCame():
            return "A legend stirs in the Dungeon"
        case ev.LegendsWarning(left):
            return LEGENDS_WARNING.format(count(left, "legend"))
        case ev.Attacked(monster, again):
            effect = cards.effect_text(pack, pack.monsters[monster].effect)
            return f"The {pack.name(monster)} attacks{' again' if again else f': {effect}'}"
        case ev.OmenLifted(letter):
            return f"✨ Omen {letter.name} is lifted"
        case ev.QuestPosted(quest):
            return f"The Castle has a new quest: {pack.name(quest)}"
        case ev.QuestCompleted(quest, _, seats, coins):
            paid = count(coins, "coin") + (" each" if len(seats) > 1 else "")
            return f"{pack.name(quest)} is complete: {paid} to {listed([names[s] for s in seats])}"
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


def tell(pack: Pack, events: Sequence[Event], names: Names) -> list[str]:
    """What one player does in a row makes one line."""
    lines: list[str] = []
    last, so_far = None, ""
    for event, following in zip_longest(events, events[1:]):
        if isinstance(event, ev.Offered) and following == ev.TradeClosed(event.offer, agreed=True):
            continue
        if isinstance(event, ev.StoryRead):
            story = pack.stories[event.story]
            omens = zip(story.parts, event.omens, strict=True)
            lines.append(f"📜 {story.name}. {story.opening}")
            lines += (f"{part} {pack.omens[omen].story}" for part, omen in omens)
        elif done := action(pack, event):
            seat, text = done
            if seat == last and not isinstance(event, ev.Moved | ev.Fought):
                so_far = f"{so_far}; {text}"
                lines.pop()
            else:
                last, so_far = seat, f"{names[seat]} {text}"
            lines.append(f"{so_far}.")
        elif isinstance(event, ev.Ended):
            lines.append(ENDINGS[event.ending])
            last = None
        elif text := news(pack, event, names):
            lines.append(f"{text}.")
            last = None
    return lines
