"""Below the map: the Omens, a plate for each player, and the key."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from render.amulet.board.layout import OMEN_HEIGHT, omens_top, plate_boxes
from render.amulet.cards import signs
from render.amulet.cards.cloth import columns, draw_key, write
from render.amulet.theme import (
    ARCANE,
    CLOTH,
    DARK,
    HEART,
    KEY_HEIGHT,
    LEAF,
    LEGEND,
    MIST,
    PINE,
    WINE,
)
from render.kit.boxes import box_sprite, draw_box
from render.kit.colours import GOLD, WHITE, Colour, mix
from render.kit.page import WIDTH, Canvas
from render.kit.painter import Subject
from render.kit.seats import seat_colour
from render.kit.sprites import Rect, Sprite, stamp
from render.kit.text import LEGIBLE, PLAIN, Style, label, number_label, player_name
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import Harm, Letter, Timing
from rules.amulet.model.world import World
from rules.amulet.play.omens import progress
from rules.amulet.play.scoring import shown_power

_NAME = Style(size=40)
_TWO_LINES = 120
"""A plate at least this high has its numbers on two lines."""
_COUNTED = {Letter.A: "A: Gem sets", Letter.B: "B: Legends", Letter.C: "C: Knockouts"}


def _draw_omen(canvas: Canvas, position: Position, letter: Letter, box: Rect) -> None:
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
    write(canvas, _COUNTED[letter], (left + 14, y), right - left - count.width - 38)


def draw_omens(canvas: Canvas, position: Position) -> None:
    omens = position.world.omens
    boxes = columns(len(omens), omens_top(position.pack), OMEN_HEIGHT)
    for letter, box in zip(omens, boxes, strict=True):
        _draw_omen(canvas, position, letter, box)


class Holdings(NamedTuple):
    standing: int
    """Power; or in a team, whether an Oath is kept."""
    health: int
    coins: int


def holdings(position: Position, seat: int) -> Holdings:
    player = position.world.players[seat]
    standing = int(player.kept) if position.world.cooperative else shown_power(position, seat)
    return Holdings(standing, player.health, player.coins)


def _signs(*, team: bool) -> list[tuple[Sprite, str]]:
    """In the order of `Holdings`."""
    power = signs.power(), "Power (score)"
    return [
        (signs.oath(), "Oath kept") if team else power,
        (signs.heart(), "health"),
        (signs.coin(), "coins"),
    ]


def draw_plate(
    canvas: Canvas,
    position: Position,
    seat: int,
    name: str,
    box: Rect,
    held: Holdings,
    light: Colour | None = None,
) -> None:
    left, top, right, bottom = box
    colour, ink = seat_colour(seat), DARK if light else WHITE
    draw_box(canvas, box, light or mix(colour, DARK, 0.78), colour, 4)
    stamp(canvas, signs.seat_piece(position, seat, 52), (left + 32, top + 30))
    room = right - left - 70
    if light == GOLD:
        stamp(canvas, signs.edged("crown", 44, WHITE), (right - 8, top + 28), "rm")
        room -= 46
    stamp(canvas, label(player_name(name, seat), ink, _NAME, room), (left + 62, top + 29), "lm")
    if seat in position.world.undrafted:
        note = label("yet to pick", ink if light else MIST, PLAIN, right - left - 24)
        stamp(canvas, note, (left + 12, bottom - 30), "lm")
        return
    across = 3 if bottom - top < _TWO_LINES else 2
    step = (right - left - 14) // across
    counted = _signs(team=position.world.cooperative)
    for at, ((sign, _), number) in enumerate(zip(counted, held, strict=True)):
        x = left + 10 + at % across * step
        y = bottom - 28 if across == 3 else top + 72 + at // across * 36
        stamp(canvas, sign, (x + 18, y))
        stamp(canvas, number_label(number, ink, 40, step - 46), (x + 38, y), "lm")


def draw_plates(
    canvas: Canvas, position: Position, subject: Subject[World], winners: Sequence[int]
) -> None:
    """An awaited seat's plate is lit in white, and a winner's in gold."""
    for seat, box in enumerate(plate_boxes(position.pack, position.world)):
        light = GOLD if seat in winners else WHITE if seat in subject.view.awaited else None
        draw_plate(
            canvas, position, seat, subject.names[seat], box, holdings(position, seat), light
        )


@lru_cache(maxsize=4)
def _key(*, team: bool, curse: bool, upgrade: bool) -> Image.Image:
    entries = _signs(team=team)
    entries.append((box_sprite((56, 40), WHITE, WHITE), "plays next"))
    if curse:
        entries.append((signs.alarm(32), "curse"))
    if upgrade:
        entries.append((signs.upgrade(36), "upgraded place"))
    draw_key(strip := Image.new("RGB", (WIDTH, KEY_HEIGHT), CLOTH), entries)
    return strip


def draw_map_key(canvas: Canvas, position: Position) -> None:
    world = position.world
    effects = (position.pack.monsters[key].effect for key in world.village)
    curse = any(e.timing is Timing.LASTING and e.harm is not Harm.NO_HEALING for e in effects)
    strip = _key(team=world.cooperative, curse=curse, upgrade=bool(world.upgraded))
    canvas.paste(strip, (0, canvas.height - KEY_HEIGHT))
