"""What lies at each location, or else what it offers, in a few words."""

from render.amulet.board.layout import Site
from render.amulet.cards.cloth import write
from render.amulet.theme import DARK
from render.kit.page import Canvas
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import HAUNTS, Place
from rules.amulet.play.locations.quests import open_spots
from rules.amulet.play.locations.visits import printed_repairs
from rules.core.text.grammar import count


def _waiting(position: Position, place: Place) -> int:
    world = position.world
    if place is Place.DUNGEON:
        return bool(world.unveiled or world.dungeon)
    if place is Place.VILLAGE:
        return len(world.village) + bool(world.attacker)
    return sum(each.place is place for each in world.lurkers + world.prowlers)


def _foes(position: Position, place: Place) -> str:
    waiting, world = _waiting(position, place), position.world
    if fights := sum(p.fight is not None and p.fight.place is place for p in world.players):
        if waiting:
            return f"{count(fights, 'fight')}, {count(waiting, 'monster')}"
        return count(fights, "fight")
    if waiting and place is Place.DUNGEON:
        return position.pack.name(world.unveiled) if world.unveiled else "Legendary foe"
    return count(waiting, "monster") if waiting else "No monsters"


def _repairs(position: Position, place: Place) -> str:
    return f"Repair up to {printed_repairs(position, place)}"


def yard_words(position: Position, place: Place) -> str:
    world = position.world
    match place:
        case _ if place in HAUNTS or place is Place.DUNGEON:
            return _foes(position, place)
        case Place.VILLAGE if invaders := _waiting(position, place):
            return f"Banish {count(invaders, 'monster')}"
        case Place.CASTLE:
            return f"Quest: {open_spots(position)} to cover" if world.quest else "No quest"
        case Place.SHOP if world.spells:
            return "Buy spells, repair"
        case Place.MONASTERY:
            return "Heal, buy potions" if world.potions else "Heal"
        case Place.SHACK:
            return "Repair, heal, quest"
    return _repairs(position, place)


def draw_yard(canvas: Canvas, position: Position, site: Site) -> None:
    left, top, right, bottom = site.yard
    words = yard_words(position, site.place)
    write(canvas, words, (left + 4, (top + bottom) / 2), right - left - 8, DARK)
