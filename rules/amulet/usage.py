"""For simulation: which cards a game holds, and which of them a move put to use."""

from collections.abc import Iterator, Sequence

from rules.amulet import events as ev
from rules.amulet.deeds import sworn
from rules.amulet.fired import fired
from rules.amulet.terms import LOCATIONS, Brew, Mode, Power
from rules.amulet.world import Table
from rules.core.engine.events import Event

WEAPON, ALLY, SPELL, POTION, ABILITY = "weapon", "ally", "spell", "potion", "ability"
SLAIN, ATTACK, QUEST, UPGRADE = "slain", "its attack", "completed", "upgraded"
LIFTED, KEPT = "lifted", "fulfilled"
NEED_COMPANY = (Brew.ALCHEMY, Brew.RESOURCEFULNESS)
NEED_SCORING = (Power.TROPHY_RENOWN, Power.AMULET_RENOWN)


def _usable(table: Table) -> dict[str, Sequence[str]]:
    world, pack, seats = table.world, table.pack, range(len(table.world.players))
    cast = [*pack.characters] if world.undrafted else [p.character for p in world.players]
    tiles = [tile for character in cast for tile in pack.characters[character].tiles]
    monsters = [key for key, monster in pack.monsters.items() if monster.players <= len(seats)]
    idle = NEED_COMPANY if world.mode is Mode.SOLO else ()
    return {
        WEAPON: [weapon for character in cast for weapon in pack.arsenal(character)],
        ALLY: [*pack.allies],
        SPELL: world.spells,
        POTION: [potion for potion in world.potions if pack.potions[potion].brew not in idle],
        ABILITY: [
            t for t in tiles if not (world.cooperative and pack.tiles[t].power in NEED_SCORING)
        ],
        SLAIN: [*monsters, *pack.legends],
        ATTACK: monsters,
        QUEST: [*pack.quests],
        UPGRADE: LOCATIONS,
        LIFTED: [*world.omens.values()],
        KEPT: [oath for seat in seats for oath in sworn(table, seat)],
    }


def _used(before: Table, event: Event) -> Iterator[tuple[str, str]]:
    pack = before.pack
    if isinstance(event, ev.Fought | ev.QuestWorked):
        for kind, keys in (WEAPON, pack.weapons), (ALLY, pack.allies), (SPELL, pack.spells):
            yield from ((kind, laid.item) for laid in event.laid if laid.item in keys)
    match event:
        case ev.Fought() if event.result.slain:
            yield SLAIN, event.monster
        case ev.Attacked():
            yield ATTACK, event.monster
        case ev.Drank():
            yield POTION, event.potion
        case ev.QuestCompleted():
            yield QUEST, event.quest
        case ev.Moved() if event.place in before.world.upgraded:
            yield UPGRADE, event.place
        case ev.OmenLifted():
            yield LIFTED, before.world.omens[event.letter]


def _label(table: Table, kind: str, key: str) -> str:
    return f"{table.pack.name(key)} ({kind})"


def usable(table: Table) -> list[str]:
    return [_label(table, kind, key) for kind, keys in _usable(table).items() for key in keys]


def used(before: Table, events: Sequence[Event], after: Table) -> list[str]:
    found = [use for event in events for use in _used(before, event)]
    found += ((ABILITY, tile) for tile in fired(before, events, after))
    found += ((KEPT, sworn(after, e.seat)[0]) for e in events if isinstance(e, ev.OathKept))
    return [_label(before, kind, key) for kind, key in found]
