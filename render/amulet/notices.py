"""Each location's signboard, and what is posted there: closures, penalties, tolls and letters."""

from functools import lru_cache

from PIL import Image

from render.amulet import signs
from render.amulet.cloth import HEADING, pill, ring
from render.amulet.layout import BRIDGE, RIVER, SITE_WIDTH, Site
from render.amulet.palette import BLOOD, BRASS, DARK, WOOD
from render.kit.colours import GOLD, PAPER, WHITE
from render.kit.flags import FLAG, flag
from render.kit.icons import icon
from render.kit.signs import tally
from render.kit.sprites import Sprite, blank, stamp
from render.kit.text import label
from rules.amulet.omens import estate_must_be_clear
from rules.amulet.powers import burdens, closed
from rules.amulet.terms import HAUNTS, Harm, Place
from rules.amulet.travel import Go, penalty
from rules.amulet.world import Table
from rules.core.text.grammar import points


@lru_cache(maxsize=32)
def _signboard(name: str, emblem: str, room: int, *, upgraded: bool) -> Sprite:
    ground, ink, slot = GOLD if upgraded else WOOD, DARK if upgraded else PAPER, blank((42, 42))
    stamp(slot, signs.upgrade(42) if upgraded else icon(emblem, 38, ink), (21, 21))
    return pill([slot, label(name, ink, HEADING, room - 70)], ground, DARK)


def _costs(coins: int, health: int) -> list[Sprite]:
    costs = (signs.coin(32), coins), (signs.heart(), health)
    return [tally(sign, points(-amount)) for sign, amount in costs if amount]


def _warnings(table: Table, place: Place) -> list[Sprite]:
    warnings = []
    if costs := _costs(*(penalty(table, None, place, harm) for harm in (Harm.COINS, Harm.HEALTH))):
        warnings.append(pill(costs, BLOOD, WHITE))
    if place is Place.ESTATE and estate_must_be_clear(table) and table.world.lurking(place):
        warnings.append(pill([label("Clear by Night", WHITE)], BLOOD, WHITE))
    return warnings


def draw_notices(
    canvas: Image.Image, table: Table, site: Site, offer: tuple[str, Go] | None, *, news: bool
) -> None:
    """A location with `news` has just been upgraded."""
    place, (left, top, right, bottom) = site.place, site.box
    location, haunt = table.pack.places[place], place in HAUNTS
    if shut := closed(table, None, place):
        veil = Image.new("L", (right - left, bottom - top), 150)
        canvas.paste(DARK, site.box, veil)
        notice = pill([signs.padlock(36), label("Closed", WHITE, HEADING)], BLOOD, WHITE)
        stamp(canvas, notice, ((left + right) / 2 + 50, (top + bottom) / 2 + 20))
    if shut or offer or news:
        ring(canvas, site.box, FLAG if offer else GOLD if news else BLOOD, 4 + 3 * news)
    room = SITE_WIDTH - (110 if haunt else 4)
    upgraded = place in table.world.upgraded
    board = _signboard(location.name, location.icon, room, upgraded=upgraded)
    stamp(canvas, board, (left + 4, top), "lt")
    if place is Place.VILLAGE and burdens(table, None, Harm.NO_HEALING):
        curse = pill([label("No healing", WHITE)], BLOOD, WHITE, max(room - board.width - 4, 160))
        stamp(canvas, curse, (right - 4, top), "rt")
    posted = [] if shut and not offer else _warnings(table, place)
    if offer and (toll := _costs(offer[1].coins, offer[1].health)):
        posted.insert(0, pill(toll, DARK, FLAG))
    x, y = left + 6, top + 76 if haunt else bottom - 28
    for notice in posted:
        stamp(canvas, notice, (x, y), "lm")
        x, y = (x + notice.width + 4, y) if haunt else (x, y - 48)
    if offer and offer[0]:
        stamp(canvas, flag(offer[0], (60, 58)), (left - 4, top - 4), "lt")


def draw_tavern(canvas: Image.Image, table: Table) -> None:
    name = label(table.pack.name(Place.TAVERN), PAPER, HEADING, 170)
    stamp(canvas, pill([name], WOOD, BRASS), (RIVER, BRIDGE + 34), "mt")
