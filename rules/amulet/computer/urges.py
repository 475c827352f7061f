"""How promising each location looks at a glance. A quick player weighs only the first few."""

from collections import defaultdict

from rules.amulet.computer.prospects import troubles
from rules.amulet.computer.tastes import gem_appeal
from rules.amulet.deeds import sworn
from rules.amulet.health import room_to_heal
from rules.amulet.omens import estate_must_be_clear
from rules.amulet.powers import ability
from rules.amulet.rites import offerings
from rules.amulet.terms import HAUNTS, SPELL_PRICES, Deed, Letter, Phase, Place, Power, Wear
from rules.amulet.world import Table

POINTLESS, PRESSING = -9, 20
DEED_PLACES = {
    Deed.FLAWLESS: Place.LAIR,
    Deed.COLOURS: Place.LAIR,
    Deed.GREATER: Place.LAIR,
    Deed.QUESTS: Place.CASTLE,
    Deed.BANISHED: Place.VILLAGE,
}


def _fights(table: Table, seat: int) -> dict[Place, float]:
    world, player = table.world, table.world.players[seat]
    armed = 1.6 * min(len(player.having(Wear.READY)), 2)
    urges: dict[Place, float] = {}
    for place in HAUNTS:
        points = [table.pack.backs[lurker.back].points for lurker in world.lurking(place)]
        prize = 1 if world.cooperative else 1 + 0.3 * max(points, default=0)
        urges[place] = armed + prize - 2.5 * (player.health <= 2) if points else POINTLESS
    if world.lurking(Place.ESTATE) and estate_must_be_clear(table):
        urges[Place.ESTATE] += PRESSING if world.phase is Phase.EVENING else 3
    legend = world.dungeon or (world.legends and ability(table, seat, Power.SEEK_LEGEND))
    prize = 1 + bool(player.spells) + 3 * world.threatens(Letter.B)
    return urges | {Place.DUNGEON: armed + prize if legend else POINTLESS}


def _errands(table: Table, seat: int) -> dict[Place, float]:
    world, player = table.world, table.world.players[seat]
    ready, damaged = len(player.having(Wear.READY)), len(player.having(Wear.DAMAGED))
    repair = bool(damaged) * (2.2 if ready == 1 else 1)
    room = room_to_heal(table, seat)
    gems = [1.5 + gem_appeal(table, seat, table.pack.monsters[m].gem) for m in world.village]
    magic = 5 if world.threatens(Letter.B) else min(4, player.coins / 2.5)
    return {
        Place.FAIR: repair + 1.1 * min(damaged, 3) + bool(player.loose),
        Place.MONASTERY: 0.9 * room + 1.5 * (player.coins >= 4),
        Place.VILLAGE: repair + (max(gems) + 0.5 * troubles(table) if gems else 0),
        Place.SHACK: (repair + 0.8 * min(room, 2)) * bool(player.coins),
        Place.SHOP: repair + magic * (player.coins >= min(SPELL_PRICES)),
        Place.CASTLE: 2.5 + ready % 2 if world.quest and ready else 0,
    }


def _oaths(table: Table, seat: int) -> dict[Place, float]:
    world, player = table.world, table.world.players[seat]
    urges: dict[Place, float] = defaultdict(float)
    for oath in map(table.pack.oaths.__getitem__, () if player.kept else sworn(table, seat)):
        if oath.deed is Deed.FULL_BASKET:
            urges[Place.SHOP] += 6 * (player.coins >= sum(SPELL_PRICES))
        elif oath.deed is Deed.CROSSINGS:
            for place, location in table.pack.places.items():
                urges[place] += 3 * (location.bank is not table.pack.places[player.place].bank)
        elif oath.deed:
            urges[DEED_PLACES[oath.deed]] += 3
        elif oath.place and offerings(table, seat, oath.price) is not None:
            urges[oath.place] += 8 * (world.phase is Phase.EVENING or not oath.night)
        elif oath.place:
            urges[Place.SHOP] += 3 * (len(player.spells) < oath.price.spells)
            urges[Place.MONASTERY] += 3 * (len(player.potions) < oath.price.potions)
            urges[Place.LAIR] += 2 * (len(player.trophies) < oath.price.trophies)
    return urges


def urges(table: Table, seat: int) -> dict[Place, float]:
    sworn_to, plain = _oaths(table, seat), _fights(table, seat) | _errands(table, seat)
    return {place: urge + sworn_to.get(place, 0) for place, urge in plain.items()}
