"""Below the map: the Omens, and a plate for each player."""

from collections.abc import Sequence

from PIL import Image

from render.amulet.board.layout import OMEN_HEIGHT, omens_top, plate_boxes
from render.amulet.cards import signs
from render.amulet.cards.cloth import columns
from render.amulet.theme import ARCANE, DARK, HEART, LEAF, LEGEND, MIST, PINE, WINE
from render.kit.boxes import draw_box
from render.kit.colours import GOLD, PAPER, WHITE, Colour, mix
from render.kit.icons import icon
from render.kit.painter import Subject
from render.kit.seats import seat_colour
from render.kit.signs import tally
from render.kit.sprites import Rect, Sprite, stamp
from render.kit.text import BOLD, LEGIBLE, PLAIN, label, number_label, player_name
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import Letter, Wear
from rules.amulet.model.world import World
from rules.amulet.play.omens import progress
from rules.amulet.play.scoring import score

_COUNTED = {Letter.A: "Sections", Letter.B: "Legends", Letter.C: "Knockouts"}


def _draw_omen(canvas: Image.Image, position: Position, letter: Letter, box: Rect) -> None:
    left, top, right, bottom = box
    (reached, needed), y = progress(position, letter), (top + bottom) // 2
    rim, fill = (HEART, WINE) if letter is Letter.C else (ARCANE, LEGEND)
    if position.world.threatens(letter):
        draw_box(canvas, box, DARK, rim)
        filled = (right - left - 12) * min(reached, needed) // max(needed, 1)
        canvas.paste(fill, (left + 6, top + 6, left + 6 + filled, bottom - 6))
        count = label(f"{reached}/{needed}", WHITE)
    else:
        draw_box(canvas, box, PINE, LEAF)
        count = signs.tick(LEGIBLE)
    stamp(canvas, count, (right - 14, y), "rm")
    words = f"{letter.name}: {_COUNTED[letter]}"
    stamp(canvas, label(words, PAPER, BOLD, right - left - count.width - 38), (left + 14, y), "lm")


def _standing(position: Position, seat: int, ink: Colour) -> Sprite:
    if not position.world.cooperative:
        return tally(signs.power(), score(position, seat).total, ink, 40)
    if position.world.players[seat].kept:
        return tally(signs.tick(32, LEAF if ink == WHITE else PINE), "Oath", ink)
    return tally(icon("hourglass", 28, ink), "Oath", ink)


def _draw_plate(
    canvas: Image.Image, position: Position, seat: int, name: str, box: Rect, light: Colour | None
) -> None:
    (left, top, right, _), player = box, position.world.players[seat]
    colour, ink, crowned = seat_colour(seat), DARK if light else WHITE, light == GOLD
    draw_box(canvas, box, light or mix(colour, DARK, 0.78), colour, 4)
    stamp(canvas, signs.seat_piece(position, seat, 64), (left + 40, top + (56 if crowned else 46)))
    if crowned:
        stamp(canvas, signs.edged("crown", 48, WHITE), (left + 40, top + 16))
    left, right = left + 78, right - 12
    if drafted := seat not in position.world.undrafted:
        stamp(canvas, standing := _standing(position, seat, ink), (right, top + 26), "rm")
    room = right - left - (standing.width + 14 if drafted else 0)
    stamp(canvas, label(player_name(name, seat), ink, BOLD, room), (left, top + 26), "lm")
    if not drafted:
        stamp(canvas, label("yet to pick", ink if light else MIST, PLAIN), (left, top + 66), "lm")
        return
    counts = [
        (signs.heart(), player.health),
        (signs.coin(34), player.coins),
        (signs.sword(), len(player.having(Wear.READY))),
    ]
    step = min((right - left + 6) // 3, 110)
    for at, (sign, number) in enumerate(counts):
        x = left + at * step
        stamp(canvas, sign, (x + 17, top + 66))
        stamp(canvas, number_label(number, ink, LEGIBLE, 44), (x + 39, top + 66), "lm")


def draw_plates(
    canvas: Image.Image, position: Position, subject: Subject[World], winners: Sequence[int]
) -> None:
    """An awaited seat's plate is lit in white, and a winner's in gold."""
    world = position.world
    boxes = columns(len(world.omens), omens_top(position.pack), OMEN_HEIGHT)
    for letter, box in zip(world.omens, boxes, strict=True):
        _draw_omen(canvas, position, letter, box)
    for seat, box in enumerate(plate_boxes(position.pack, world)):
        light = GOLD if seat in winners else WHITE if seat in subject.view.awaited else None
        _draw_plate(canvas, position, seat, subject.names[seat], box, light)
