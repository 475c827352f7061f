"""Each location's signboard, and what is posted there: closures, penalties, tolls and letters."""

from collections.abc import Mapping
from functools import lru_cache

from PIL import Image

from render.amulet.board.layout import SITE_WIDTH, Site
from render.amulet.cards import signs
from render.amulet.cards.cloth import pill, ring
from render.amulet.theme import BLOOD, DARK, HEADING, WOOD
from render.kit.colours import GOLD, PAPER, WHITE
from render.kit.icons import icon
from render.kit.painter import Subject
from render.kit.signs import FLAG, flag, tally
from render.kit.sprites import Sprite, bearing, blank, stamp
from render.kit.text import label
from rules.amulet.model.abilities import closed, curses
from rules.amulet.model.bound import Position
from rules.amulet.model.events import Moved
from rules.amulet.model.terms import HAUNTS, Harm, Place
from rules.amulet.model.world import World
from rules.amulet.play.locations.travel import Go, penalty
from rules.amulet.play.omens import estate_to_clear
from rules.core.text.grammar import points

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


@lru_cache(maxsize=32)
def _signboard(name: str, emblem: str, room: int, *, upgraded: bool) -> Sprite:
    ground, ink = (GOLD, DARK) if upgraded else (WOOD, PAPER)
    slot = bearing(blank((42, 42)), signs.upgrade(42) if upgraded else icon(emblem, 38, ink))
    return pill([slot, label(name, ink, HEADING, room - 70)], ground, DARK)


def _costs(coins: int, health: int) -> list[Sprite]:
    costs = (signs.coin(32), coins), (signs.heart(), health)
    return [tally(sign, points(-amount)) for sign, amount in costs if amount]


def _warnings(position: Position, place: Place) -> list[Sprite]:
    warnings = []
    coins, health = (penalty(position, None, place, harm) for harm in (Harm.COINS, Harm.HEALTH))
    if costs := _costs(coins, health):
        warnings.append(pill(costs, BLOOD, WHITE))
    if place is Place.ESTATE and estate_to_clear(position):
        warnings.append(pill([label("Clear by Night", WHITE)], BLOOD, WHITE))
    return warnings


def draw_notices(
    canvas: Image.Image, position: Position, site: Site, offer: tuple[str, Go] | None, *, news: bool
) -> None:
    """A location with `news` has just been upgraded."""
    place, (left, top, right, bottom) = site.place, site.box
    location, haunt = position.pack.places[place], place in HAUNTS
    if shut := closed(position, None, place):
        veil = Image.new("L", (right - left, bottom - top), 150)
        canvas.paste(DARK, site.box, veil)
        notice = pill([signs.padlock(36), label("Closed", WHITE, HEADING)], BLOOD, WHITE)
        stamp(canvas, notice, ((left + right) / 2 + 50, (top + bottom) / 2 + 20))
    if shut or offer or news:
        ring(canvas, site.box, FLAG if offer else GOLD if news else BLOOD, 7 if news else 4)
    room = SITE_WIDTH - (110 if haunt else 4)
    upgraded = place in position.world.upgraded
    board = _signboard(location.name, location.icon, room, upgraded=upgraded)
    stamp(canvas, board, (left + 4, top), "lt")
    if place is Place.VILLAGE and curses(position, None, Harm.NO_HEALING):
        curse = pill([label("No healing", WHITE)], BLOOD, WHITE, max(room - board.width - 4, 160))
        stamp(canvas, curse, (right - 4, top), "rt")
    posted = [] if shut and not offer else _warnings(position, place)
    if offer and (toll := _costs(offer[1].coins, offer[1].health)):
        posted.insert(0, pill(toll, DARK, FLAG))
    x, y = left + 6, top + 76 if haunt else bottom - 28
    for notice in posted:
        stamp(canvas, notice, (x, y), "lm")
        x, y = (x + notice.width + 4, y) if haunt else (x, y - 48)
    if offer and offer[0]:
        stamp(canvas, flag(offer[0], (60, 58)), (left - 4, top - 4), "lt")
