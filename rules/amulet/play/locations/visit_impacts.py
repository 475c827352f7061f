"""What going somewhere comes to: its costs, what happens at once, and what is then on offer.

A plan goes by these, so they hold no more than its line shows.
"""

from collections import Counter
from collections.abc import Sequence

from rules.amulet.model import events as ev
from rules.amulet.model import impacts, terms
from rules.amulet.model.abilities import curses
from rules.amulet.model.bound import Position
from rules.amulet.model.impacts import Aspect, Brings, Danger, Gain, Harmful, Origin, Unit
from rules.amulet.model.pack import Pack
from rules.amulet.model.terms import Harm, Place, Service, Wear
from rules.amulet.play.counting import Counts, added_up, gains, same_phase
from rules.amulet.play.locations.engaging import can_seek_legend, foes
from rules.amulet.play.locations.markets import discount, purchases, swaps
from rules.amulet.play.locations.quests import can_work, castle_coins, open_spots
from rules.amulet.play.locations.shack import hires, service_price
from rules.amulet.play.locations.visits import gems_for_banishing
from rules.amulet.play.oath_prices import can_pay, due_after_move
from rules.amulet.play.oaths import open_oaths
from rules.amulet.play.omens import estate_to_clear, legend_must_be_slain
from rules.core.engine.events import Event, Impact


def _legend(position: Position) -> impacts.LegendWaits:
    world = position.world
    seen = {*world.gone, *(trophy for player in world.players for trophy in player.trophies)}
    seen |= {player.fight.monster for player in world.players if player.fight}
    points = [legend.points for key, legend in position.pack.legends.items() if key not in seen]
    return impacts.LegendWaits(min(points), max(points))


def _fight(position: Position, seat: int, place: Place) -> Counts:
    world, player = position.world, position.world.players[seat]
    if not foes(position, place):
        seeks = can_seek_legend(position, seat, place)
        yield Brings(Aspect.LEGEND_TO_SEEK) if seeks else Harmful(Danger.NO_FOE), 1
        return
    if (ready := len(player.having(Wear.READY))) < terms.WEAPONS_PER_FIGHT:
        yield impacts.FewWeapons(ready), 1
    elif place is Place.DUNGEON and not player.spells:
        yield Harmful(Danger.NO_SPELLS), 1
    for lurker in world.lurking(place):
        back = position.pack.backs[lurker.back]
        yield impacts.Foe(back.level, back.gem, back.points, lurker.face), 1
    if place is Place.ESTATE and estate_to_clear(position):
        yield Brings(Aspect.CLEARS_ESTATE), 1
    if place is Place.DUNGEON:
        yield _legend(position), 1
        if legend_must_be_slain(position):
            yield Brings(Aspect.MISS_LOSES), 1


def _for_hire(position: Position, seat: int) -> Counts:
    off = discount(position, seat, Place.SHACK)
    offered = {hire.service: hire.coins for hire in hires(position, seat, off)}
    if services := tuple(service for service in offered if service is not Service.GEM):
        free = Service.REPAIR in services and not service_price(position, seat, Service.REPAIR)
        yield impacts.ForHire(services, off, free), 1
    if Service.GEM in offered:
        full = service_price(position, seat, Service.GEM)  # The other services name the discount.
        yield Brings(Aspect.GEM_TO_BUY), full if services else offered[Service.GEM]


def _offers(position: Position, seat: int, place: Place) -> Counts:
    """What the location's question is about to ask."""
    quest = position.world.quest
    if place is Place.MONASTERY:
        blocked = curses(position, seat, Harm.NO_HEALING)
        yield Brings(Aspect.HEALING_BLOCKED if blocked else Aspect.HEALS_FULLY), 1
    match place:
        case Place.CASTLE if quest and can_work(position, seat, place):
            yield impacts.QuestOpen(quest), open_spots(position)
            yield Gain(Unit.COINS, Origin.QUEST), castle_coins(position)
            yield Gain(Unit.XP, Origin.QUEST), terms.CASTLE_XP
        case Place.CASTLE:
            yield Harmful(Danger.NO_QUEST_WEAPON if quest else Danger.NO_QUEST), 1
        case Place.FAIR if swaps(position, seat):
            yield Brings(Aspect.GEM_TO_SWAP), 1
        case Place.SHOP | Place.MONASTERY:
            prices = [purchase.coins for purchase in purchases(position, seat, place)]
            yield impacts.OnSale(min(prices)) if prices else Brings(Aspect.SOLD_OUT), 1
        case Place.SHACK:
            yield from _for_hire(position, seat)


def _oaths(position: Position, seat: int, place: Place) -> Counts:
    for key, oath in open_oaths(position, seat).items():
        if due_after_move(position, oath, place):
            yield impacts.OathHere(key, can_pay(position, seat, oath.price)), 1


def _happened(pack: Pack, events: Sequence[Event]) -> Counts:
    for event in same_phase(events):
        match event:
            case ev.Moved():
                yield Gain(Unit.COINS, Origin.TOLL), -event.coins
                yield Gain(Unit.HEALTH, Origin.TOLL), -event.health
            case ev.Changed() if event.cause in pack.monsters:
                yield from gains(event, Origin.CURSE)
            case ev.Changed() if event.cause in pack.tiles:
                yield from gains(event)
            case ev.Drank():
                yield Brings(Aspect.AVERTS_KNOCKOUT), 1
            case ev.KnockedOut():
                yield Harmful(Danger.KNOCKOUT), 1
            case ev.Repaired():
                yield Brings(Aspect.REPAIRS), len(event.weapons)
            case ev.Claimed():
                yield Brings(Aspect.KEEPS_TROPHY), 1
            case ev.Banished():
                gems = tuple(pack.monsters[monster].gem for monster in event.monsters)
                yield impacts.Banishes(gems), gems_for_banishing(len(gems))


def visit_impacts(
    before: Position, seat: int, place: Place, events: Sequence[Event], after: Position
) -> Counter[Impact]:
    happened = _happened(before.pack, events)
    if after.world.players[seat].place is not place or after.world.ending:
        return added_up(events, happened)
    # With only one way to attack it, a monster has left its place by the end of the forecast.
    fights = place in terms.BATTLEFIELDS
    offers = _fight(before, seat, place) if fights else _offers(after, seat, place)
    return added_up(events, happened, offers, _oaths(after, seat, place))
