"""Events, told."""

from collections.abc import Sequence
from itertools import pairwise

from rules.amulet import events as ev
from rules.amulet.content import Pack
from rules.amulet.rites import OATH
from rules.amulet.terms import Ending, Phase, Place, Result
from rules.amulet.text import cards, signs
from rules.amulet.world import Offer
from rules.core.engine.events import Event
from rules.core.text.grammar import count, listed, signed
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
RESULTS = {
    Result.VICTORY: "beat",
    Result.ERADICATION: "slew",
    Result.RETREAT: "retreated from",
    Result.DEFEAT: "was defeated by",
}


def changes(coins: int = 0, health: int = 0, xp: int = 0) -> list[str]:
    amounts = ((coins, "coin" if abs(coins) == 1 else "coins"), (health, "health"), (xp, "XP"))
    return [f"{signed(amount)} {unit}" for amount, unit in amounts if amount]


def terms(pack: Pack, offer: Offer, name: str, partner: str) -> str:
    gives, takes = signs.goods(pack, offer.gives), signs.goods(pack, offer.takes)
    if not offer.gives:
        return f"{name} asks {partner} for {takes}."
    return f"{name} offers {partner} {gives}{f' for {takes}' * bool(offer.takes)}."


class Storyteller:
    """What one player does in a row makes one line."""

    def __init__(self, pack: Pack, names: Names) -> None:
        self.pack = pack
        self.names = names

    def tell(self, events: Sequence[Event]) -> list[str]:
        lines: list[str] = []
        last: int | None = None
        for event, following in pairwise([*events, None]):
            agreed = isinstance(following, ev.TradeClosed) and following.agreed
            if event is None or (agreed and isinstance(event, ev.Offered)):
                continue
            if deed := self.deed(event):
                seat, text = deed
                if seat == last and not isinstance(event, ev.Moved | ev.Fought):
                    lines[-1] = f"{lines[-1][:-1]}; {text}."
                else:
                    lines.append(f"{self.names[seat]} {text}.")
                last = seat
            elif news := self.news(event):
                lines += news
                last = None
        return lines

    def deed(self, event: Event) -> tuple[int, str] | None:
        """A seat, and what it did."""
        text = self._doing(event) or self._having(event) or self._fortune(event)
        return (getattr(event, "seat"), text) if text else None  # noqa: B009

    def _doing(self, event: Event) -> str:
        pack = self.pack
        match event:
            case ev.Drafted(character=character):
                return f"picked the {pack.name(character)}"
            case ev.Moved(place=place, coins=coins, health=health):
                toll = f" (toll: {changes(-coins, -health)[0]})" if coins or health else ""
                return f"went to the {pack.name(place)}{toll}"
            case ev.Stranded():
                return "had nowhere to go"
            case ev.Idled(place=place):
                return "could lay nothing on a quest" if place is Place.CASTLE else "found it empty"
            case ev.Engaged(foe=foe, weapons=weapons):
                armed = signs.names_of(pack, weapons) or "no weapon"
                return f"attacked {signs.foe(pack, foe)} with {armed}"
            case ev.Faced(monster=monster):
                return f"faces the {pack.name(monster)}"
            case ev.Fought():
                after = changes(event.coins, event.health - event.health_before, event.xp)
                prize = [f"+{pack.foes[event.monster].points} Power"] * event.result.slain
                spoils = f" ({', '.join(prize + after)})" if prize or after else ""
                return f"{RESULTS[event.result]} the {pack.name(event.monster)}{spoils}"
            case ev.QuestWorked(quest=quest, laid=laid, left=left):
                rest = f" ({count(left, 'weak spot')} left)" * bool(left)
                tokens = signs.names_of(pack, (token.item for token in laid))
                return f"laid {tokens} on {pack.name(quest)}{rest}"
            case ev.Banished(monsters=monsters):
                return f"banished the {signs.names_of(pack, monsters)}"
        return ""

    def _having(self, event: Event) -> str:
        pack = self.pack
        match event:
            case ev.Repaired(weapons=weapons):
                return f"repaired {signs.names_of(pack, weapons)}"
            case ev.Damaged(weapons=weapons):
                return f"had {signs.names_of(pack, weapons)} damaged"
            case ev.Bought(items=items, coins=coins):
                return f"bought {signs.names_of(pack, items)} for {count(coins, 'coin')}"
            case ev.Drank(potion=potion):
                return f"drank {pack.name(potion)}"
            case ev.GemGained(gem=gem, given=given):
                how = f"swapped a {signs.gem(given)} for" if given else "gained"
                return f"{how} a {signs.gem(gem)}"
            case ev.GemPlaced(gem=gem, slot=slot, points=points):
                charge = f", which charges the Amulet (+{points} Power)" * bool(points)
                return (
                    f"set {signs.GEMS[gem]} in slot {slot}{charge}"
                    if slot
                    else f"kept {signs.GEMS[gem]} loose"
                )
            case ev.Studied(tile=tile, xp=xp, unlocked=unlocked):
                return f"{'learned' if unlocked else f'put {xp} XP on'} {pack.name(tile)}"
            case ev.Sacrificed(items=items):
                return f"gave up {signs.names_of(pack, items)}"
        return ""

    def _fortune(self, event: Event) -> str:
        pack = self.pack
        match event:
            case ev.Changed(cause=cause, coins=coins, health=health, xp=xp):
                verb = "lost" if min(coins, health) < 0 else "gained"
                amounts = listed([change[1:] for change in changes(coins, health, xp)])
                if cause in (OATH, Place.SHACK) and verb == "lost":
                    return f"paid {amounts}"
                plain = cause in pack.places or cause in pack.quests
                return f"{verb} {amounts}" + ("" if plain else f" ({pack.name(cause)})")
            case ev.HealingBlocked(monster=monster):
                return f"could not heal, because of the {pack.name(monster)}"
            case ev.KnockedOut(coins=coins):
                return f"was knocked out, lost {count(coins, 'coin')} and woke in the Tavern"
            case ev.Spared(monster=monster):
                return f"escaped the {pack.name(monster)}"
            case ev.OathKept(oath=oath):
                return f"fulfilled {f'the {pack.name(oath)}' if oath else 'a secret Oath'} ✨"
            case ev.OathsShown(oaths=oaths):
                return f"held the {signs.names_of(pack, oaths)}"
        return ""

    def news(self, event: Event) -> list[str]:
        if isinstance(event, ev.StoryRead):
            story = self.pack.stories[event.story]
            omens = zip(story.parts, event.omens, strict=True)
            parts = (f"{part} {self.pack.omens[omen].story}" for part, omen in omens)
            return [f"📜 {story.name}. {story.opening}", *parts]
        return [line] if (line := self._times(event) or self._affairs(event)) else []

    def _times(self, event: Event) -> str:
        pack = self.pack
        match event:
            case ev.Dawned(round=number, backs=backs):
                return f"🌅 Round {number} dawns, with {count(len(backs), 'new monster')}."
            case ev.PhaseBegan(phase=phase):
                return "🌙 Night falls." if phase is Phase.NIGHT else "🌇 Evening comes."
            case ev.LegendCame():
                return "A legend stirs in the Dungeon."
            case ev.LegendsWarning(left=left):
                return (
                    f"⚠️ The deck still holds {count(left, 'legend')}. You lose unless the last of "
                    "them is in the Dungeon as the next round begins: beat the one there now."
                )
            case ev.Attacked(monster=monster, again=again):
                effect = cards.effect_text(pack, pack.monsters[monster].effect)
                return f"The {pack.name(monster)} attacks{' again.' if again else f': {effect}.'}"
            case ev.OmenLifted(letter=letter):
                return f"✨ Omen {letter.name} is lifted."
            case ev.Ended(ending=ending):
                return ENDINGS[ending]
        return ""

    def _affairs(self, event: Event) -> str:
        pack, names = self.pack, self.names
        match event:
            case ev.QuestPosted(quest=quest):
                return f"The Castle has a new quest: {pack.name(quest)}."
            case ev.QuestCompleted(quest=quest, seats=seats, coins=coins):
                paid = f"{count(coins, 'coin')} {'each ' * (len(seats) > 1)}"
                return (
                    f"{pack.name(quest)} is complete: {paid}to {listed([names[s] for s in seats])}."
                )
            case ev.QuestAbandoned(quest=quest):
                return f"No token can finish {pack.name(quest)} now, so its tokens go back."
            case ev.Upgraded(place=place):
                return f"⭐ The {pack.name(place)} is upgraded: {cards.UPGRADES[place]}."
            case ev.Offered(offer=offer):
                return terms(pack, offer, names[offer.seat], names[offer.partner])
            case ev.TradeClosed(offer=offer, agreed=False):
                return f"{names[offer.seat]}'s trade did not go through."
            case ev.TradeClosed(offer=offer):
                one, other = names[offer.seat], names[offer.partner]
                sides = (one, other, offer.gives), (other, one, offer.takes)
                gifts = (
                    f"{a} gave {b} {signs.goods(pack, goods)}." for a, b, goods in sides if goods
                )
                return " ".join(gifts)
        return ""
