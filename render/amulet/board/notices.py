"""Each location's signboard, and what is posted there: closures, curses and letters."""

from collections.abc import Mapping
from functools import lru_cache

from render.amulet.board.layout import BRIDGE, BUILDING, RIVER, Site, Valley
from render.amulet.board.yards import draw_yard
from render.amulet.cards import signs
from render.amulet.cards.cloth import pill, ring
from render.amulet.theme import BLOOD, DARK, WOOD
from render.kit.boxes import box_sprite
from render.kit.colours import GOLD, PAPER, WHITE
from render.kit.page import Canvas
from render.kit.painter import Subject
from render.kit.signs import FLAG, flag, tally
from render.kit.sprites import Size, Sprite, stamp
from render.kit.text import TIGHTEST, Style, label
from rules.amulet.model.abilities import closed, curses
from rules.amulet.model.bound import Position
from rules.amulet.model.events import Moved
from rules.amulet.model.terms import Harm, Place
from rules.amulet.model.world import World
from rules.amulet.play.locations.travel import Go, penalty
from rules.amulet.play.omens import estate_to_clear
from rules.core.text.grammar import points

_NAME = Style(size=40)
Offers = Mapping[Place, tuple[str, Go]]
"""The destinations on offer, each with its letter if the panel gives it one."""


def offers_in(subject: Subject[World]) -> Offers:
    tags = dict(zip(subject.choices, (mark.tag for mark in subject.marks), strict=False))
    offers = {go.place: (tags.get(go, ""), go) for go in subject.choices if isinstance(go, Go)}
    for mark in subject.marks:
        moves = (e for e in mark.events if isinstance(e, Moved) and e.seat == subject.view.seat)
        if (move := next(moves, None)) and not offers.get(move.place, ("",))[0]:
            offers[move.place] = mark.tag, Go(move.place, move.coins, move.health)
    return offers


@lru_cache(maxsize=16)
def _signboard(name: str, room: int, *, upgraded: bool) -> Sprite:
    """Of a name that is too long, the last word is the one that players use."""
    if _NAME.width(name) * TIGHTEST > room - 66:
        name = name.rpartition(" ")[2]
    if upgraded:
        return pill([signs.upgrade(38), label(name, DARK, _NAME, room - 46)], GOLD, DARK, room)
    return pill([label(name, PAPER, _NAME, room - 20)], WOOD, DARK, room)


def draw_signboard(canvas: Canvas, site: Site, *, upgraded: bool = False) -> None:
    (left, _, right, _), top = site.yard, site.box[1]
    stamp(canvas, _signboard(site.name, right - left, upgraded=upgraded), (left, top), "lt")


@lru_cache(maxsize=4)
def _veil(size: Size) -> Sprite:
    veil = box_sprite(size, DARK, BLOOD, 4, 20)
    veil.putalpha(veil.getchannel("A").point(lambda level: level * 2 // 3))
    return veil


def costs(coins: int, health: int) -> list[Sprite]:
    amounts = (signs.coin(32), coins), (signs.heart(), health)
    return [tally(sign, points(-amount)) for sign, amount in amounts if amount]


def _warning(position: Position, place: Place) -> str:
    if place is Place.ESTATE and estate_to_clear(position):
        return "Clear today"
    return (
        "No healing" if place is Place.VILLAGE and curses(position, None, Harm.NO_HEALING) else ""
    )


def draw_site(canvas: Canvas, position: Position, site: Site, *, worded: bool = True) -> None:
    """All of a location that can change."""
    place, (left, top, right, bottom), (inner, _, outer, _) = site.place, site.box, site.yard
    door = site.building[0] - 4
    if worded:
        draw_yard(canvas, position, site)
    if shut := closed(position, None, place):
        stamp(canvas, _veil((right - left, bottom - top)), (left, top), "lt")
        notice = pill([signs.alarm(32), label("Closed", WHITE)], BLOOD, WHITE)
        stamp(canvas, notice, (min(door, right - notice.width), bottom - 4), "lb")
    else:
        harms = (penalty(position, None, place, harm) for harm in (Harm.COINS, Harm.HEALTH))
        for at, cost in enumerate(costs(*harms)):
            curse = pill([signs.alarm(28), cost], BLOOD, WHITE, BUILDING + 8)
            stamp(canvas, curse, (door, bottom - 4 - at * 50), "lb")
    upgraded = place in position.world.upgraded
    if upgraded or shut:
        draw_signboard(canvas, site, upgraded=upgraded)
    if warning := _warning(position, place):
        board = _signboard(site.name, outer - inner, upgraded=upgraded)
        notice = pill([label(warning, WHITE)], BLOOD, WHITE, 170)
        stamp(canvas, notice, (min(inner + board.width, right - notice.width), top), "lt")


def draw_offers(canvas: Canvas, valley: Valley, offers: Offers) -> None:
    """Every crossing costs the same, so the toll is posted once, at the bridge."""
    for place, (letter, _) in offers.items():
        if letter:
            site = valley.site(place)
            ring(canvas, site.box, FLAG, 5)
            stamp(canvas, flag(letter, (72, 72)), (site.building[0] + 16, site.box[1] - 4), "lt")
    if toll := next((go for _, go in offers.values() if go.coins or go.health), None):
        notice = pill([label("Toll", WHITE), *costs(toll.coins, toll.health)], DARK, FLAG)
        stamp(canvas, notice, (RIVER, BRIDGE))
