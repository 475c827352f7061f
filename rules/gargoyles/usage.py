"""Which cards, skills and items a game has, and which of them a move used, for simulation."""

from collections.abc import Iterator, Sequence

from rules.core.engine.events import Event
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.content import Pack
from rules.gargoyles.model.terms import Effect, Ending
from rules.gargoyles.model.world import Table
from rules.gargoyles.play.villain_cards import Villain

SPECIAL, BOUGHT, DAY = "special skill", "token skill", "Day effect"
ENDINGS = {
    Ending.VICTORY: "heroes won",
    Ending.HERO_FELL: "a hero fell",
    Ending.DISKS_LOST: "disks lost",
    Ending.POLICE_FELL: "police building fell",
}


def _part(pack: Pack, entry: str, part: str) -> str:
    return f"{pack.name(entry)}: {part}"


def _specials(pack: Pack, entry: str) -> list[Effect]:
    """The special skills printed on a hero's shield or on a card."""
    if hero := pack.heroes.get(entry):
        return [hero.special]
    if card := pack.cards.get(entry):
        return list(card.attack.special) if card.attack else []
    deeds = pack.villain_cards[entry].do if entry in pack.villain_cards else ()
    return [effect for deed in deeds if isinstance(deed, Villain) for effect in deed.special]


def usable(table: Table) -> Iterator[str]:
    pack, world = table.pack, table.world
    scenario = pack.scenarios[world.scenario]
    heroes = [world.players[seat].role for seat in world.hero_seats()]
    cards = [*scenario.cards, *(card for hero in heroes for card in pack.heroes[hero].cards)]
    yield from map(pack.name, (*cards, *scenario.items))
    yield from (_part(pack, name, SPECIAL) for name in (*heroes, *cards) if _specials(pack, name))
    yield from (_part(pack, hero, part) for hero in heroes for part in (BOUGHT, DAY))


def used(before: Table, events: Sequence[Event]) -> Iterator[str]:
    pack, world, day = before.pack, before.world, False
    for event in events:
        match event:
            case ev.Played(card=card) | ev.VillainCard(card=card):
                yield pack.name(card)
            case ev.Fired() if event.effect in _specials(pack, event.source):
                yield _part(pack, event.source, SPECIAL)
            case ev.TokenSpent():
                yield _part(pack, world.players[event.seat].role, BOUGHT)
            case ev.Took() if event.figure in pack.heroes:
                yield pack.name(world.items[event.item].kind)
            case ev.ItemMoved() if event.start:
                yield pack.name(world.items[event.item].kind)
            case ev.Dawn():
                day = True
            case ev.Healed() if day and event.figure in pack.heroes:
                yield _part(pack, event.figure, DAY)
            case ev.Gained() if day:
                yield _part(pack, world.players[event.seat].role, DAY)
