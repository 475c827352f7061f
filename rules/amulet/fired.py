"""For simulation: the abilities that made a difference in a move. Unlocking one is not using it."""

from collections.abc import Iterator, Sequence

from rules.amulet import events as ev
from rules.amulet.amulets import charged
from rules.amulet.markets import discount
from rules.amulet.powers import abilities, total
from rules.amulet.puzzle.tokens import squares_under
from rules.amulet.terms import WEAPONS_PER_FIGHT, Brew, Ending, Phase, Place, Power, Result, Wear
from rules.amulet.travel import crosses
from rules.amulet.world import SEAL, Table
from rules.core.engine.events import Event

SEALS = (Power.BLOOD_SEAL, Power.COIN_SEAL, Power.WEAPON_SEAL)


def _held(
    table: Table,
    seat: int,
    powers: dict[Power, object],
    place: Place | None = None,
    phase: Phase | None = None,
) -> list[str]:
    """The seat's tiles with those of the powers that showed."""
    shown = (power for power, showed in powers.items() if showed)
    return [tile for power in shown for tile in abilities(table, seat, power, place, phase)]


def _in_fight(before: Table, fought: ev.Fought) -> list[str]:
    pack, fight = before.pack, before.world.players[fought.seat].fight
    assert fight
    card, covered = pack.foes[fought.monster].card, squares_under(pack, fought.laid)
    items = {laid.item for laid in fought.laid}
    ally = pack.allies[fight.ally] if fight.ally and fight.ally in items else None
    dungeon = fight.place is Place.DUNGEON
    upgraded = dungeon or fight.place in before.world.upgraded
    powers: dict[Power, object] = {
        **dict.fromkeys(SEALS, SEAL in items),
        Power.DUNGEON_PRIEST: ally and dungeon,
        Power.ELITE_ALLIES: ally and ally.upgraded and not upgraded,
        Power.MEND: items.intersection(fight.weapons),
        Power.PIERCE: covered & card.shields,
        Power.PIERCE_LEGENDS: dungeon and covered & card.shields,
        Power.NIGHT_HUNT: fight.phase is Phase.NIGHT,
        Power.THIRD_WEAPON: len(items.intersection(fight.weapons)) > WEAPONS_PER_FIGHT,
        Power.ARMOUR: card.wounds(~covered),
        Power.BOUNTY: fought.result is Result.VICTORY,
    }
    return _held(before, fought.seat, powers, phase=fight.phase)


def _on_quest(before: Table, worked: ev.QuestWorked, events: Sequence[Event]) -> list[str]:
    own, potions = before.world.players[worked.seat].weapons, before.pack.potions
    wear = [own[laid.item] for laid in worked.laid if laid.item in own]
    agile = sum(isinstance(e, ev.Drank) and potions[e.potion].brew is Brew.AGILITY for e in events)
    powers: dict[Power, object] = {
        Power.WORN_QUEST: Wear.DAMAGED in wear,
        Power.SECOND_QUEST_WEAPON: len(wear) - agile > 1,
        Power.NIGHT_QUEST: before.world.phase is Phase.NIGHT,
    }
    return _held(before, worked.seat, powers)


def _bargain(before: Table, bought: ev.Bought) -> list[str]:
    pack, seat = before.pack, bought.seat
    place = before.world.players[seat].place
    price = sum((pack.spells.get(item) or pack.potions[item]).price for item in bought.items)
    anyway = discount(before, seat, place) - total(before, seat, Power.DISCOUNT, place)
    return _held(before, seat, {Power.DISCOUNT: price > anyway}, place)


def _at_shack(before: Table, first: Event) -> list[str]:
    """A payment would have come before the service."""
    healed = isinstance(first, ev.Changed) and first.cause == Place.SHACK and first.health
    repaired = isinstance(first, ev.Repaired) and Place.SHACK not in before.world.upgraded
    seat = before.world.active
    if seat is None or before.world.players[seat].place is not Place.SHACK:
        return []
    return _held(before, seat, {Power.DISCOUNT: healed or repaired}, Place.SHACK)


def _by_event(before: Table, events: Sequence[Event], after: Table) -> Iterator[str]:
    world, pack = before.world, before.pack
    places = [player.place for player in world.players]
    for previous, event in zip([None, *events], events, strict=False):
        match event:
            case ev.Changed() | ev.GemGained() if event.cause in pack.tiles:
                yield event.cause
            case ev.Fought():
                yield from _in_fight(before, event)
            case ev.QuestWorked():
                yield from _on_quest(before, event, events)
            case ev.QuestCompleted():
                for laid in event.laid:
                    yield from _held(
                        before, laid.seat, {Power.QUEST_CARE: laid.item in pack.weapons}
                    )
            case ev.Bought():
                yield from _bargain(before, event)
            case ev.Moved():
                places[event.seat] = event.place
                crossed = crosses(before, event.origin, event.place)
                yield from _held(before, event.seat, {Power.FREE_CROSSING: crossed})
            case ev.Repaired():
                place = places[event.seat]
                more = len(event.weapons) > pack.places[place].repairs[place in world.upgraded]
                yield from _held(before, event.seat, {Power.REPAIR_AT: more}, place)
            case ev.Spared() if not isinstance(previous, ev.Drank):
                yield from abilities(after, event.seat, Power.UNTOUCHABLE)
            case ev.Ended(Ending.SCORED):
                for seat, player in enumerate(after.world.players):
                    sections = charged(after, seat)
                    renown = {Power.TROPHY_RENOWN: player.trophies, Power.AMULET_RENOWN: sections}
                    yield from _held(after, seat, {**renown})


def fired(before: Table, events: Sequence[Event], after: Table) -> Iterator[str]:
    world, tiles = before.world, before.pack.tiles
    yield from _by_event(before, events, after)
    for event in events:
        if isinstance(event, ev.Fought | ev.QuestWorked):
            items = {laid.item for laid in event.laid}
            yield from (t for t in world.players[event.seat].tiles if tiles[t].weapon in items)
    if events:
        yield from _at_shack(before, events[0])
    dealt = sum(isinstance(event, ev.LegendCame) for event in events)
    if world.active is not None and len(world.legends) - len(after.world.legends) > dealt:
        yield from abilities(before, world.active, Power.SEEK_LEGEND)
