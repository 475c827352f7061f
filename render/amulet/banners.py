"""Above a large card, what it is; below it, what the layout comes to."""

from PIL import Image

from render.amulet import signs
from render.amulet.backs import numeral
from render.amulet.cloth import TITLE, medallion
from render.amulet.layout import INNER, MARGIN
from render.amulet.palette import BRASS, DARK
from render.amulet.plates import seat_piece
from render.amulet.spread import shown
from render.kit.colours import PAPER, WHITE
from render.kit.layout import WIDTH, Rect
from render.kit.seats import seat_colour
from render.kit.signs import tally
from render.kit.slabs import slab
from render.kit.spelling import player_name
from render.kit.sprites import Sprite, row, stamp
from render.kit.text import Style, label
from rules.amulet.content import Back, Legend, Monster, Quest
from rules.amulet.events import Fought
from rules.amulet.powers import full_health
from rules.amulet.world import Table
from rules.core.text.grammar import signed

TITLE_BOX: Rect = (MARGIN, MARGIN, WIDTH - MARGIN, 108)


def traits(entry: Monster | Legend | Quest | Back, size: int) -> list[Sprite]:
    """Its level, gem and Power, as far as it has them."""
    found = [numeral(entry.level, size)] if isinstance(entry, Monster | Back) else []
    found.append(signs.gem(shown(entry).gem, size + 12))
    if not isinstance(entry, Quest):
        found.append(tally(signs.power(size), entry.points, WHITE, size))
    return found


def draw_title(canvas: Image.Image, entry: Monster | Legend | Quest) -> None:
    (left, top, right, bottom), colour = TITLE_BOX, shown(entry).colour
    y, known = (top + bottom) / 2, row(traits(entry, 48), 20)
    slab(canvas, TITLE_BOX, colour, BRASS)
    stamp(canvas, medallion(entry.icon, 104, colour), (left + 52, y))
    stamp(canvas, known, (right - 20, y), "rm")
    stamp(canvas, label(entry.name, PAPER, TITLE, INNER - 160 - known.width), (left + 120, y), "lm")


def draw_player(canvas: Image.Image, table: Table, seat: int, name: str) -> None:
    """In the title's place: whose things these are, with their health and coins."""
    (left, top, right, bottom), player = TITLE_BOX, table.world.players[seat]
    y, health = (top + bottom) / 2, f"{player.health}/{full_health(table, seat)}"
    slab(canvas, TITLE_BOX, DARK, seat_colour(seat))
    stamp(canvas, seat_piece(table, seat, 80), (left + 50, y))
    counts = [tally(signs.heart(48), health, WHITE, 48)]
    counts.append(tally(signs.coin(48), player.coins, WHITE, 48))
    counts += [tally(signs.xp(48), player.xp, WHITE, 48)] * bool(player.xp)
    stamp(canvas, held := row(counts, 28), (right - 20, y), "rm")
    title = f"{table.pack.name(player.character)}: {player_name(name, seat)}"
    words = label(title, PAPER, Style(size=48), INNER - 140 - held.width)
    stamp(canvas, words, (left + 100, y), "lm")


def spoils(table: Table, fought: Fought, size: int) -> list[Sprite]:
    """The health left and how it changed, then the rewards."""
    foe, change = table.pack.foes[fought.monster], fought.health - fought.health_before
    health = f"{fought.health} ({signed(change)})" if change else fought.health
    gains = (
        (signs.power(size), foe.points * (fought.result.slain and not table.world.cooperative)),
        (signs.coin(size), fought.coins),
        (signs.xp(size), fought.xp),
        (signs.gem(shown(foe).gem, size + 6), fought.gems),
    )
    return [
        tally(signs.heart(size), health, WHITE, size),
        *(tally(sign, signed(amount), WHITE, size) for sign, amount in gains if amount),
    ]
