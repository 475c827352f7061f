"""How promising each location looks at a glance. A quick player weighs only the first few."""

from rules.amulet.computer.choice_heuristics import gem_appeal
from rules.amulet.computer.estimates import troubles
from rules.amulet.model.abilities import usable_tile
from rules.amulet.model.bound import Position
from rules.amulet.model.content import Oath
from rules.amulet.model.terms import (
    BATTLEFIELDS,
    SPELL_PRICES,
    Ability,
    Deed,
    Letter,
    Phase,
    Place,
    Wear,
)
from rules.amulet.play.health import room_to_heal
from rules.amulet.play.locations.engaging import can_seek_legend
from rules.amulet.play.oath_prices import can_pay, due_after_move
from rules.amulet.play.oaths import open_oaths
from rules.amulet.play.omens import estate_to_clear

POINTLESS, PRESSING = -9, 20
DEED_PLACES = {
    Deed.FLAWLESS: Place.LAIR,
    Deed.COLOURS: Place.LAIR,
    Deed.GREATER: Place.LAIR,
    Deed.QUESTS: Place.CASTLE,
    Deed.BANISHED: Place.VILLAGE,
}


def _fight(position: Position, seat: int, place: Place) -> float:
    world, player = position.world, position.world.players[seat]
    armed = 1.6 * min(len(player.having(Wear.READY)), 2)
    if place is Place.DUNGEON:
        prize = (2 if player.spells else 1) + (3 if world.threatens(Letter.B) else 0)
        waiting = world.dungeon or can_seek_legend(position, seat, place)
        return armed + prize if waiting else POINTLESS
    points = [position.pack.backs[lurker.back].points for lurker in world.lurking(place)]
    if not points:
        return POINTLESS
    appeal = armed + (1 if world.cooperative else 1 + 0.3 * max(points))
    if player.health <= 2:
        appeal -= 2.5
    if place is Place.ESTATE and estate_to_clear(position):
        appeal += PRESSING if world.phase is Phase.EVENING else 3
    return appeal


def _errands(position: Position, seat: int) -> dict[Place, float]:
    world, player, pack = position.world, position.world.players[seat], position.pack
    ready, damaged = len(player.having(Wear.READY)), len(player.having(Wear.DAMAGED))
    repair = (2.2 if ready == 1 else 1) if damaged else 0
    room = room_to_heal(position, seat)
    gems = [1.5 + gem_appeal(position, seat, pack.monsters[m].gem) for m in world.village]
    magic = 5 if world.threatens(Letter.B) else min(4, player.coins / 2.5)
    return {
        Place.FAIR: repair + 1.1 * min(damaged, 3) + (1 if player.loose else 0),
        Place.MONASTERY: 0.9 * room + (1.5 if player.coins >= 4 else 0),
        Place.VILLAGE: repair + (max(gems) + 0.5 * troubles(position) if gems else 0),
        Place.SHACK: repair + 0.8 * min(room, 2) if player.coins else 0,
        Place.SHOP: repair + (magic if player.coins >= min(SPELL_PRICES) else 0),
        Place.CASTLE: 2.5 + ready % 2 if world.quest and ready else 0,
    }


def _for_oath(position: Position, seat: int, oath: Oath, place: Place) -> float:
    player, places, price = position.world.players[seat], position.pack.places, oath.price
    if oath.deed is Deed.FULL_BASKET:
        return 6 if place is Place.SHOP and player.coins >= sum(SPELL_PRICES) else 0
    if oath.deed is Deed.CROSSINGS:
        return 0 if places[place].bank is places[player.place].bank else 3
    if oath.deed:
        return 3 if place is DEED_PLACES[oath.deed] else 0
    if can_pay(position, seat, price):
        return 8 if due_after_move(position, oath, place) else 0
    supplies = {
        Place.SHOP: 3 if len(player.spells) < price.spells else 0,
        Place.MONASTERY: 3 if len(player.potions) < price.potions else 0,
        Place.LAIR: 2 if len(player.trophies) < price.trophies else 0,
    }
    return supplies.get(place, 0)


def _for_abilities(position: Position, seat: int) -> dict[Place, float]:
    """Those that make a visit worth a gem or a trophy more."""
    world, coins = position.world, position.world.players[seat].coins
    buy_gem = usable_tile(position, seat, Ability.BUY_GEM)
    pays = {
        Place.SHACK: buy_gem and coins >= buy_gem.amount,
        Place.MONASTERY: coins and usable_tile(position, seat, Ability.POTION_GEM),
        Place.VILLAGE: world.village and usable_tile(position, seat, Ability.BANISHED_TROPHY),
    }
    return {place: 3 for place in pays if pays[place]}


def location_appeal(position: Position, seat: int) -> dict[Place, float]:
    appeal = {place: _fight(position, seat, place) for place in BATTLEFIELDS}
    appeal |= _errands(position, seat)
    for place, more in _for_abilities(position, seat).items():
        appeal[place] += more
    oaths = open_oaths(position, seat).values()
    for place in appeal:
        appeal[place] += sum(_for_oath(position, seat, oath, place) for oath in oaths)
    return appeal
