"""What lies at each location, or else what it offers, in a few words."""

from typing import NamedTuple

from PIL import Image

from render.amulet.board.layout import Site
from render.amulet.cards import backs
from render.amulet.cards.cloth import medallion, write
from render.amulet.theme import DARK, WOOD
from render.kit.sprites import Sprite, stamp
from render.kit.text import BOLD, TIGHTEST, two_lines
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import HAUNTS, Place
from rules.amulet.play.locations.quests import open_spots
from rules.amulet.play.locations.visits import printed_repairs
from rules.core.text.grammar import count

_PITCH, _LINE = backs.SMALL[0] + 2, 36
_MARGIN = 22
"""Clear of the figures' names in the west, and of the picture's edge in the east."""


class Yard(NamedTuple):
    cards: list[Sprite]
    words: str
    more: str = ""
    """A second line."""


def _fights(position: Position, place: Place) -> list[Sprite]:
    return [
        backs.fight_card(position.pack.foes[player.fight.monster].icon, seat)
        for seat, player in enumerate(position.world.players)
        if player.fight and player.fight.place is place
    ]


def _haunt(position: Position, place: Place) -> Yard:
    world, pack = position.world, position.pack
    waiting = [
        backs.lurker_card(pack.backs[each.back], pack.monsters.get(each.face or ""))
        for each in world.lurkers + world.prowlers
        if each.place is place
    ]
    fights = _fights(position, place)
    cards = fights + waiting
    if fights and waiting:
        return Yard(cards, f"{len(waiting)} more", "to fight")
    return Yard(cards, "to fight" if waiting else "in a fight" if cards else "No monsters")


def _dungeon(position: Position) -> Yard:
    world, cards = position.world, _fights(position, Place.DUNGEON)
    if world.unveiled or world.dungeon:
        emblem = position.pack.legends[world.unveiled].icon if world.unveiled else None
        cards.append(backs.legend_card(emblem))
        return Yard(cards, "A legend", "to fight")
    return Yard(cards, "in a fight" if cards else "No legend")


def _village(position: Position) -> Yard:
    keys = [*filter(None, [position.world.attacker]), *position.world.village]
    monsters = [position.pack.monsters[key] for key in keys]
    monsters.sort(key=lambda monster: not monster.effect.timing.lingers)
    words = "to banish" if monsters else _repairs(position, Place.VILLAGE)
    return Yard([backs.invader(monster) for monster in monsters], words)


def _repairs(position: Position, place: Place) -> str:
    return f"Repair {count(printed_repairs(position, place), 'weapon')}"


def _yard(position: Position, place: Place) -> Yard:
    world = position.world
    match place:
        case _ if place in HAUNTS:
            return _haunt(position, place)
        case Place.DUNGEON:
            return _dungeon(position)
        case Place.VILLAGE:
            return _village(position)
        case Place.CASTLE if world.quest:
            emblem = medallion(position.pack.quests[world.quest].icon, backs.SMALL[0], WOOD)
            return Yard([emblem], "A quest:", f"{count(open_spots(position), 'spot')} left")
        case Place.CASTLE:
            return Yard([], "No quest")
        case Place.SHOP:
            return Yard([], "Buy spells, repair" if world.spells else _repairs(position, place))
        case Place.MONASTERY:
            return Yard([], "Heal, buy potions" if world.potions else "Heal")
        case Place.FAIR:
            return Yard([], _repairs(position, place))
    return Yard([], "Repair, heal, quest")


def draw_yard(canvas: Image.Image, position: Position, site: Site, *, worded: bool) -> None:
    """The last card counts those that do not fit. Words take whatever room is left."""
    (left, top, right, bottom), (cards, words, more) = site.yard, _yard(position, site.place)
    y, most = (top + bottom) / 2, (right - left) // _PITCH
    if len(cards) > most:
        cards = [*cards[: most - 1], backs.more_card(len(cards) - most + 1)]
    for at, card in enumerate(cards):
        stamp(canvas, card, (left + at * _PITCH, y), "lm")
    left += len(cards) * _PITCH + 6
    if worded and len(cards) <= most // 2:
        room = right - left - _MARGIN
        lines = [words, more] if more else [words]
        if not more and BOLD.width(words) * TIGHTEST > room:
            lines = two_lines(words, BOLD, room)
        for at, line in enumerate(lines):
            down = (at - (len(lines) - 1) / 2) * _LINE
            write(canvas, line, (left, y + down), room, DARK)
