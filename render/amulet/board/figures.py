"""The players' figures: where each stands, its name, and the way that it came."""

from collections.abc import Collection, Sequence
from functools import lru_cache
from math import copysign

from render.amulet.board.layout import BRIDGE, FIGURE, RIVER, SITE_WIDTH, Valley
from render.amulet.cards.signs import emblem_of
from render.amulet.theme import DARK
from render.kit.arrows import Stroke, draw_route
from render.kit.boxes import box_sprite
from render.kit.colours import readable_on
from render.kit.icons import icon
from render.kit.page import Canvas
from render.kit.seats import seat_colour, token
from render.kit.sprites import Point, Sprite, stamp
from render.kit.text import BOLD, player_name, sentence
from rules.amulet.model.bound import Position
from rules.amulet.model.events import Moved
from rules.amulet.model.terms import Place

_WIDEST, _ON_THE_BRIDGE, _EMBLEM = 190, 126, 38
_TAVERN_ROWS = BRIDGE - 42, BRIDGE + 42, BRIDGE + 42 + FIGURE
"""They leave the way over the bridge clear."""


@lru_cache(maxsize=16)
def _figure(name: str, seat: int, emblem: str | None, room: int) -> Sprite:
    """In a crowd, the name has the emblem's room."""
    colour = seat_colour(seat)
    ink = readable_on(colour)
    words = sentence(player_name(name, seat), ink, BOLD, room - 16)
    emblem = emblem if words.width + _EMBLEM + 20 <= room else None
    width = words.width + (_EMBLEM + 20 if emblem else 16)
    sprite = box_sprite((width, FIGURE), colour, DARK, 3)
    stamp(sprite, words, (width - 8, FIGURE / 2), "rm")
    if emblem:
        stamp(sprite, icon(emblem, _EMBLEM, ink), (8, FIGURE / 2), "lm")
    return sprite


def figures(
    position: Position, valley: Valley, names: Sequence[str], actors: Collection[int] = ()
) -> dict[int, tuple[Sprite, Point]]:
    """In a row inside each location, with the `actors` at its gate, where their arrows end."""
    players, found = position.world.players, dict[int, tuple[Sprite, Point]]()
    seats = sorted(range(len(players)), key=lambda seat: seat not in actors)
    for place in dict.fromkeys(player.place for player in players):
        here = [seat for seat in seats if players[seat].place is place]
        room = min((SITE_WIDTH - 8) // len(here), _WIDEST)
        stacked = len(here) <= len(_TAVERN_ROWS)
        if place is Place.TAVERN:
            room = _WIDEST if stacked else _ON_THE_BRIDGE
        taken = 0
        for at, seat in enumerate(here):
            sprite = _figure(names[seat], seat, emblem_of(position, seat), room)
            if place is Place.TAVERN and stacked:
                found[seat] = sprite, (RIVER, _TAVERN_ROWS[at])
            elif place is Place.TAVERN:
                side = 0 if at == len(here) - 1 and not at % 2 else at % 2 * 2 - 1
                found[seat] = sprite, (RIVER + side * sprite.width / 2, _TAVERN_ROWS[at // 2])
            else:
                x, y = valley.site(place).gate
                found[seat] = sprite, (x + copysign(taken + sprite.width / 2, x - RIVER), y)
                taken += sprite.width
    return found


def trail(seat: int) -> Stroke:
    return Stroke(seat_colour(seat), readable_on(seat_colour(seat)), 14, 34)


def draw_trail(canvas: Canvas, valley: Valley, move: Moved) -> None:
    """From a small copy of the player's token."""
    way = valley.way(move.origin, move.place)
    draw_route(canvas, way, trail(move.seat), (0, 0))
    stamp(canvas, token(move.seat, 40), way[0])
