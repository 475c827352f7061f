"""A plate for each Hero, above the map: who plays it, its hearts, and who is next."""

from functools import lru_cache

from PIL.Image import Image, new

from render.dungeon.cards.signs import heart
from render.dungeon.theme import DEEP, MAP_TOP, NIGHT, RIM, SPENT
from render.kit.boxes import draw_box
from render.kit.colours import INK, WHITE, Colour, mix, readable_on
from render.kit.page import Canvas
from render.kit.painter import Subject
from render.kit.seats import seat_colour, token
from render.kit.signs import cross
from render.kit.sprites import Rect, Size, Sprite, side_by_side, stamp
from render.kit.text import Style, label, player_name
from rules.core.engine.state import View
from rules.dungeon.model.bound import Position
from rules.dungeon.model.stats import stats
from rules.dungeon.model.world import World

_NAME_HEIGHT = 48
_EDGE = 6
_TITLE, _COUNT = Style(size=38), Style(size=42)


def plate_boxes(heroes: int) -> list[Rect]:
    return side_by_side(heroes, _EDGE, MAP_TOP - 2 * _EDGE, _EDGE, _EDGE)


def _health(hearts: str | None, ink: Colour, room: int) -> tuple[Sprite, Sprite]:
    """A sign and its words. A fallen Hero has no hearts."""
    return heart(42) if hearts else cross(42), label(hearts or "fallen", ink, _COUNT, room)


@lru_cache(maxsize=20)
def _blank_plate(size: Size, colour: Colour, *, lit: bool) -> Image:
    plate = new("RGB", size, NIGHT)
    draw_box(plate, (0, 0, *size), WHITE if lit else mix(colour, DEEP, 0.75), colour, RIM)
    draw_box(plate, (0, 0, size[0], _NAME_HEIGHT), colour, colour, RIM)
    return plate


def next_seat(view: View[World]) -> int | None:
    """None if several may answer: the post calls one of them, and may call another later."""
    world, seats = view.world, view.awaited
    # The board before a Hero's upkeep is taken before its question is put.
    if not (seats or view.over or world.consul) and world.actor:
        return world.actor.seat
    return seats[0] if len(seats) == 1 else None


def _draw_plate(
    canvas: Canvas, position: Position, subject: Subject[World], seat: int, box: Rect
) -> None:
    left, top, right, bottom = box
    hero, model = position.world.heroes[seat], position.world.hero(seat)
    colour, awaited = seat_colour(seat) if model else SPENT, seat == next_seat(subject.view)
    ink, middle, room = INK if awaited else WHITE, (left + right) / 2, right - left - 16
    canvas.paste(_blank_plate((right - left, bottom - top), colour, lit=awaited), box)
    name = player_name(subject.names[seat], seat)
    title = label(f"Next: {name}" if awaited else name, readable_on(colour), _TITLE, room)
    stamp(canvas, title, (middle, top + _NAME_HEIGHT / 2 + 1))
    most = stats(position, model).hearts if model else 0
    hearts = f"{max(most - model.wounds, 0)}/{most}" if model else None
    emblem = position.pack.models[model.kind if model else hero.kind].icon
    parts = token(seat, 56, emblem), *_health(hearts, ink, room - 96)
    x = middle - sum(part.width + 3 for part in parts) / 2
    for part in parts:
        stamp(canvas, part, (x, top + _NAME_HEIGHT + 32), "lm")
        x += part.width + 4


def draw_plates(canvas: Canvas, position: Position, subject: Subject[World]) -> None:
    for seat, box in enumerate(plate_boxes(len(position.world.heroes))):
        _draw_plate(canvas, position, subject, seat, box)
