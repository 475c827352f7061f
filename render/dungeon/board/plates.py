"""A plate for each Hero, above the map: who plays it, its hearts, and who is next."""

from functools import lru_cache

from PIL.Image import Image

from render.dungeon.board.figures import cross
from render.dungeon.cards.signs import heart
from render.dungeon.theme import DEEP, MAP_TOP, RIM, SPENT
from render.kit.boxes import draw_box
from render.kit.colours import INK, WHITE, Colour, mix, readable_on
from render.kit.painter import Subject
from render.kit.seats import seat_colour, token
from render.kit.signs import tally
from render.kit.sprites import Rect, Sprite, narrowed, row, side_by_side, stamp
from render.kit.text import Style, label, player_name
from rules.core.engine.state import View
from rules.dungeon.model.bound import Position
from rules.dungeon.model.stats import stats
from rules.dungeon.model.world import World

_NAME_HEIGHT = 48
_EDGE = 6
_COUNT = Style(size=42)


def plate_boxes(heroes: int) -> list[Rect]:
    return side_by_side(heroes, _EDGE, MAP_TOP - 2 * _EDGE, _EDGE, _EDGE)


@lru_cache(maxsize=48)
def _health(seat: int, emblem: str, hearts: str | None, ink: Colour, room: int) -> Sprite:
    """A fallen Hero has no hearts."""
    face = token(seat, 60, emblem)
    if hearts is None:
        return narrowed(row([face, cross(42), label("fallen", ink, _COUNT)], 10), room)
    return narrowed(row([face, tally(heart(42), hearts, ink, _COUNT.size)], 10), room)


def next_words(view: View[World]) -> dict[int, str]:
    """What goes before the name of each seat that is next."""
    world, seats = view.world, view.awaited
    # The board before a Hero's upkeep is taken before its question is put.
    if not (seats or view.over or world.consul) and world.actor:
        seats = (world.actor.seat,)
    any_one = not (world.pair or world.consul)
    return {seat: "or " if any_one and n else "Next: " for n, seat in enumerate(sorted(seats))}


def _draw_plate(
    canvas: Image, position: Position, subject: Subject[World], seat: int, box: Rect
) -> None:
    (left, top, right, _), hero, model = box, position.world.heroes[seat], position.world.hero(seat)
    colour, awaited = seat_colour(seat) if model else SPENT, next_words(subject.view).get(seat, "")
    ink, middle, room = INK if awaited else WHITE, (left + right) / 2, right - left - 16
    draw_box(canvas, box, WHITE if awaited else mix(colour, DEEP, 0.75), colour, RIM)
    draw_box(canvas, (left, top, right, top + _NAME_HEIGHT), colour, colour, RIM)
    name = player_name(subject.names[seat], seat)
    title = label(awaited + name, readable_on(colour), Style(size=38), room)
    stamp(canvas, title, (middle, top + _NAME_HEIGHT / 2 + 1))
    most = stats(position, model).hearts if model else 0
    hearts = f"{max(most - model.wounds, 0)}/{most}" if model else None
    emblem = position.pack.models[model.kind if model else hero.kind].icon
    stamp(canvas, _health(seat, emblem, hearts, ink, room), (middle, top + _NAME_HEIGHT + 32))


def draw_plates(canvas: Image, position: Position, subject: Subject[World]) -> None:
    for seat, box in enumerate(plate_boxes(len(position.world.heroes))):
        _draw_plate(canvas, position, subject, seat, box)
