"""Above a large card, what it is; below it, what the layout comes to."""

from PIL import Image

from render.amulet.cards import signs
from render.amulet.cards.backs import numeral
from render.amulet.cards.cloth import medallion
from render.amulet.cards.faces import face_of
from render.amulet.cards.signs import seat_piece
from render.amulet.theme import BRASS, DARK, GAP, INNER, MARGIN, TITLE
from render.kit.boxes import draw_box
from render.kit.colours import PAPER, WHITE
from render.kit.layout import WIDTH, Rect
from render.kit.seats import seat_colour
from render.kit.signs import tally
from render.kit.sprites import Sprite, row, stamp
from render.kit.text import Style, label, player_name
from rules.amulet.model.abilities import full_health
from rules.amulet.model.bound import Position
from rules.amulet.model.content import Back, Legend, Monster, Quest
from rules.amulet.model.events import Fought
from rules.core.text.grammar import signed

TITLE_BOX: Rect = (MARGIN, MARGIN, WIDTH - MARGIN, 108)
TOP = TITLE_BOX[3] + GAP


def traits(entry: Monster | Legend | Quest | Back, size: int) -> list[Sprite]:
    """Its level, gem and Power, as far as it has them."""
    found = [numeral(entry.level, size)] if isinstance(entry, Monster | Back) else []
    found.append(signs.gem(face_of(entry).gem, size + 12))
    if not isinstance(entry, Quest):
        found.append(tally(signs.power(size), entry.points, WHITE, size))
    return found


def draw_title(canvas: Image.Image, entry: Monster | Legend | Quest) -> None:
    (left, top, right, bottom), colour = TITLE_BOX, face_of(entry).colour
    y, known = (top + bottom) / 2, row(traits(entry, 48), 20)
    draw_box(canvas, TITLE_BOX, colour, BRASS)
    stamp(canvas, medallion(entry.icon, 104, colour), (left + 52, y))
    stamp(canvas, known, (right - 20, y), "rm")
    stamp(canvas, label(entry.name, PAPER, TITLE, INNER - 160 - known.width), (left + 120, y), "lm")


def draw_player(canvas: Image.Image, position: Position, seat: int, name: str) -> None:
    """In the title's place: whose things these are, with their health and coins."""
    (left, top, right, bottom), player = TITLE_BOX, position.world.players[seat]
    y, health = (top + bottom) / 2, f"{player.health}/{full_health(position, seat)}"
    draw_box(canvas, TITLE_BOX, DARK, seat_colour(seat))
    stamp(canvas, seat_piece(position, seat, 80), (left + 50, y))
    counts = [tally(signs.heart(48), health, WHITE, 48)]
    counts.append(tally(signs.coin(48), player.coins, WHITE, 48))
    if player.xp:
        counts.append(tally(signs.xp(48), player.xp, WHITE, 48))
    stamp(canvas, held := row(counts, 28), (right - 20, y), "rm")
    title = f"{position.pack.name(player.character)}: {player_name(name, seat)}"
    words = label(title, PAPER, Style(size=48), INNER - 140 - held.width)
    stamp(canvas, words, (left + 100, y), "lm")


def spoils(position: Position, fought: Fought, size: int) -> list[Sprite]:
    """The health left and how it changed, then the rewards."""
    foe, change = position.pack.foes[fought.monster], fought.health - fought.health_before
    health = f"{fought.health} ({signed(change)})" if change else fought.health
    gains = (
        (
            signs.power(size),
            foe.points if fought.result.slain and not position.world.cooperative else 0,
        ),
        (signs.coin(size), fought.coins),
        (signs.xp(size), fought.xp),
        (signs.gem(face_of(foe).gem, size + 6), fought.gems),
    )
    return [
        tally(signs.heart(size), health, WHITE, size),
        *(tally(sign, signed(amount), WHITE, size) for sign, amount in gains if amount),
    ]
