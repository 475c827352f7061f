"""What a choice will do, in one line."""

from collections.abc import Sequence

from rules.amulet import events as ev
from rules.amulet.amulets import amulet_of, open_slots
from rules.amulet.engaging import Attack
from rules.amulet.extras import Aside, Extra
from rules.amulet.gems import ChooseGem, Placing
from rules.amulet.learning import Study, lacking
from rules.amulet.markets import Purchase, Swap
from rules.amulet.setup import Draft
from rules.amulet.shack import Hire, Service
from rules.amulet.terms import KNOCKOUT_COST, Ending, Gem, Mode, Result
from rules.amulet.text import cards, prospects, signs
from rules.amulet.text.story import Storyteller, changes
from rules.amulet.trading import goods_of
from rules.amulet.travel import WADE, Go
from rules.amulet.visits import Repair, Several, TakeGems
from rules.amulet.world import Table
from rules.core.engine.choices import Choice, Pick
from rules.core.engine.events import Event
from rules.core.engine.questions import Question
from rules.core.text.grammar import capital, count
from rules.core.text.words import Names

VERDICTS = {
    Result.VICTORY: "✅ Victory",
    Result.ERADICATION: "⚠️ A trophy, but a knockout",
    Result.RETREAT: "⚠️ Retreat, with no trophy",
    Result.DEFEAT: "⚠️ Defeat, and a knockout",
}


def _fight(table: Table, fought: ev.Fought, events: Sequence[Event]) -> str:
    pack, monster = table.pack, table.pack.monsters.get(fought.monster)
    parts = [f"health {fought.health_before} → {fought.health}"]
    parts += [f"+{pack.foes[fought.monster].points} Power"] * fought.result.slain
    parts += [f"−{KNOCKOUT_COST} Power"] * (not (fought.result.standing or table.world.cooperative))
    parts += changes(fought.coins, xp=fought.xp)
    if fought.gems:
        gem = f"{signs.GEMS[monster.gem]} gem" if monster else "gem"
        parts.append(f"+{count(fought.gems, gem)}" + " of your choice" * (not monster))
    parts += (f"drinks {pack.name(e.potion)}" for e in events if isinstance(e, ev.Drank))
    return f"{VERDICTS[fought.result]}: {', '.join(parts)}."


def _told(table: Table, seat: int, events: Sequence[Event], names: Names) -> str:
    """The player's own doings as a list, and all else as it would be told."""
    teller, parts = Storyteller(table.pack, names), []
    for event in events:
        if isinstance(event, ev.Ended | ev.PhaseBegan | ev.Dawned):
            break
        if isinstance(event, ev.Changed) and event.seat == seat:
            parts += changes(event.coins, event.health, event.xp)
        elif isinstance(event, ev.QuestWorked):
            parts += [f"{count(event.left, 'weak spot')} left"] * bool(event.left)
        elif isinstance(event, ev.QuestCompleted):
            parts.append(f"✅ completes the quest: +{count(event.coins, 'coin')} and an upgrade")
        elif isinstance(event, ev.GemGained) and event.seat == seat:
            parts.append(f"+1 {signs.gem(event.gem)}")
        elif deed := teller.deed(event):
            parts.append(deed[1] if deed[0] == seat else f"{names[deed[0]]} {deed[1]}")
        else:
            parts += (line.rstrip(".") for line in teller.news(event))
    return f"{capital(', '.join(parts))}." if parts else ""


def _fit(table: Table, seat: int, gem: Gem) -> str:
    slots = open_slots(table, seat, gem)
    return _slot(table, seat, slots[0]) if slots else "no free slot: 1 Power, loose"


def _slot(table: Table, seat: int, slot: int) -> str:
    filled = {*table.world.players[seat].slotted, slot}
    near = [s for s in amulet_of(table, seat).sections if slot in s.slots]
    if points := sum(section.points for section in near if section.slots <= filled):
        return f"charges your Amulet: +{points} Power"
    nearest = min(near, key=lambda section: len(section.slots - filled), default=None)
    if nearest is None:
        return "charges nothing"
    lacks = count(len(nearest.slots - filled), "gem")
    return f"a section of {nearest.points} Power then lacks {lacks}"


def _purchase(table: Table, choice: Purchase) -> str:
    pack, price = table.pack, count(choice.coins, "coin")
    if potion := pack.potions.get(choice.items[0]):
        useless = table.world.mode is Mode.SOLO and potion.brew in cards.SOCIAL
        return f"{price}. {'⚠️ Useless in a solo game. ' * useless}{cards.potion_text(potion)}"
    shapes = " and ".join(signs.outline(pack.spells[spell].shape) for spell in choice.items)
    return f"{price}: {shapes}{f', and a {signs.gem(Gem.GREEN)}' * (len(choice.items) > 2)}."


def _study(table: Table, seat: int, choice: Study) -> str:
    tile, left = table.pack.tiles[choice.tile], lacking(table, seat, choice.tile)
    if not left:
        return "Already learned. Every 2 XP left on the top tier score 1 Power."
    state = "Learn it now" if choice.xp == left else f"{left - choice.xp} more XP needed"
    return f"{state}. {cards.tile_text(table.pack, tile)}"


def _gems(table: Table, seat: int, ask: Question, choice: Choice) -> str:
    match choice:
        case Placing(slot=slot):
            return (
                _slot(table, seat, slot) if slot else "1 Power; it can be swapped, but not slotted"
            )
        case Swap(gem=gem):
            return _fit(table, seat, gem)
        case Pick(name=name) if isinstance(ask, ChooseGem):
            return _fit(table, seat, Gem(name))
        case Several(items=gems) if isinstance(ask, TakeGems):
            return "; ".join(f"{gem}: {_fit(table, seat, Gem(gem))}" for gem in dict.fromkeys(gems))
    return ""


def _described(table: Table, seat: int, ask: Question, choice: Choice) -> str:
    """For the choices whose worth their events do not show."""
    pack = table.pack
    match choice:
        case Go():
            return prospects.destination(table, seat, choice)
        case Attack():
            return prospects.attack(table, seat, choice)
        case Purchase():
            return _purchase(table, choice)
        case Study():
            return _study(table, seat, choice)
        case Hire(service=Service.QUEST, coins=coins):
            return f"{count(coins, 'coin')}. Lay a weapon on the quest, without the Castle's XP."
        case Extra(kind=Aside.TRADE, subject=partner):
            return f"They hold {signs.goods(pack, goods_of(table.world.players[int(partner)]))}."
        case Several(items=weapons) if isinstance(ask, Repair):
            return "; ".join(
                signs.traits(w.shape, w.bonus) for w in map(pack.weapons.__getitem__, weapons)
            )
        case Pick(name=name) if isinstance(ask, Draft):
            return f"{pack.characters[name].health} health. {pack.characters[name].about}"
        case Pick() if choice == WADE:
            return "Choose again, with 1 health as the toll instead of a coin."
    gems = _gems(table, seat, ask, choice)
    return f"{capital(gems)}." if gems else ""


def foreseen(
    table: Table,
    seat: int,
    asked: tuple[Question, Choice] | None,
    events: Sequence[Event],
    names: Names,
) -> str:
    """`asked` is None for a form."""
    fought = next((event for event in events if isinstance(event, ev.Fought)), None)
    line = _fight(table, fought, events) if fought else asked and _described(table, seat, *asked)
    line = line or _told(table, seat, events, names)
    ending = next((event.ending for event in events if isinstance(event, ev.Ended)), None)
    if ending is Ending.WON:
        return f"🏆 Ends the game, with the Omens lifted. {line}"
    return f"⚠️ Loses the game. {line}" if ending not in (None, Ending.SCORED) else line
