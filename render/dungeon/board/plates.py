"""A plate for each Hero, above the map: who plays it, its hearts and potions, and who is next."""

from functools import lru_cache

from PIL.Image import Image

from render.dungeon.board.figures import cross
from render.dungeon.cards.signs import heart, potion_sign
from render.dungeon.theme import DEEP, MAP_TOP, RIM, SPENT
from render.kit.boxes import draw_box
from render.kit.colours import INK, WHITE, Colour, mix, readable_on
from render.kit.painter import Subject
from render.kit.seats import seat_colour, token
from render.kit.signs import tally
from render.kit.sprites import Rect, Sprite, narrowed, row, side_by_side, stamp
from render.kit.text import Style, label, player_name
from rules.dungeon.model.bound import Position
from rules.dungeon.model.stats import stats
from rules.dungeon.model.world import World

_NAME_HEIGHT = 48
_EDGE = 6
_COUNT = Style(size=42)


def plate_boxes(heroes: int) -> list[Rect]:
    return side_by_side(heroes, _EDGE, MAP_TOP - 2 * _EDGE, _EDGE, _EDGE)


@lru_cache(maxsize=192)
def _counts(
    seat: int, emblem: str, hearts: str | None, potions: int, ink: Colour, room: int
) -> Sprite:
    """A fallen Hero has no hearts. Potions are left out where they do not fit."""
    parts = [token(seat, 60, emblem)]
    if hearts is None:
        return narrowed(row([*parts, cross(42), label("fallen", ink, _COUNT)], 10), room)
    parts.append(tally(heart(42), hearts, ink, _COUNT.size))
    full = row([*parts, tally(potion_sign(42), potions, ink, _COUNT.size)], 10)
    return full if potions and full.width <= room else narrowed(row(parts, 10), room)


def _draw_plate(
    canvas: Image, position: Position, subject: Subject[World], seat: int, box: Rect
) -> None:
    (left, top, right, _), hero, model = box, position.world.heroes[seat], position.world.hero(seat)
    colour, awaited = seat_colour(seat) if model else SPENT, seat in subject.view.awaited
    ink, middle, room = INK if awaited else WHITE, (left + right) / 2, right - left - 16
    draw_box(canvas, box, WHITE if awaited else mix(colour, DEEP, 0.75), colour, RIM)
    draw_box(canvas, (left, top, right, top + _NAME_HEIGHT), colour, colour, RIM)
    name = player_name(subject.names[seat], seat)
    title = label(f"Next: {name}" if awaited else name, readable_on(colour), Style(size=38), room)
    stamp(canvas, title, (middle, top + _NAME_HEIGHT / 2 + 1))
    most = stats(position, model).hearts if model else 0
    hearts = f"{max(most - model.wounds, 0)}/{most}" if model else None
    counts = _counts(seat, position.pack.models[hero.kind].icon, hearts, hero.potions, ink, room)
    stamp(canvas, counts, (middle, top + _NAME_HEIGHT + 32))


def draw_plates(canvas: Image, position: Position, subject: Subject[World]) -> None:
    for seat, box in enumerate(plate_boxes(len(position.world.heroes))):
        _draw_plate(canvas, position, subject, seat, box)
