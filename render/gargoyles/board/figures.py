"""Standing the pieces on the map. Their counters come last, so that nothing hides them."""

from collections import defaultdict
from collections.abc import Container

from PIL import Image

from render.gargoyles.board.pieces import ITEM, SMALL_ITEM, item_piece, piece, stun
from render.gargoyles.board.signs import counter, heart
from render.gargoyles.theme import BLOOD, DARK, MIST, SLATE
from render.kit.colours import GOLD, WHITE
from render.kit.grid import Cells
from render.kit.pen import star
from render.kit.signs import shape
from render.kit.sprites import Sprite, row, stamp
from rules.core.geometry.grid import Square
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.scenarios import TOKENS_TO_FREE, can_be_hurt, takes_tokens
from rules.gargoyles.model.world import Figure, World

_LOW_LIFE = 3
_MOST_HEARTS = 2
_CORNERS = ("lt", "lb", "rt", "lm")
"""Where small things go in a square, in the order of filling. Life has the bottom right."""
_BELOW_LETTERS = ("lb", "lm", "lt", "rt")


def _alone(world: World, square: Square) -> bool:
    """Whether an item has its square to itself."""
    return square not in world.taken() and [at for _, at in world.lying()].count(square) == 1


def draw_pieces(canvas: Image.Image, cells: Cells, position: Position) -> None:
    for item, square in position.world.lying():
        if _alone(position.world, square):
            face = position.pack.items[item.kind]
            stamp(canvas, item_piece(face, item.number, ITEM), cells.centre(square))
    for figure in position.world.figures.values():
        x, y = cells.centre(figure.square)
        # Up and to the left, to show more of it past a life counter.
        nudge = 4 if figure.life is not None and not figure.number else 0
        stamp(canvas, piece(position.pack, figure), (x - nudge, y - nudge))


def _life(position: Position, figure: Figure) -> Sprite | None:
    if takes_tokens(position, figure):
        lit, unlit = shape(star(8), 26, GOLD, DARK), shape(star(8), 26, DARK, MIST)
        return row([lit if mark < figure.marks else unlit for mark in range(TOKENS_TO_FREE)], -4)
    if figure.life is None:
        return None
    full = position.pack.full_life(position.world, figure.kind)
    if full <= _MOST_HEARTS:
        return row([heart(26, full=point < figure.life) for point in range(full)], -4)
    if not can_be_hurt(position, figure):
        return counter(figure.life, SLATE, MIST)
    if figure.life <= _LOW_LIFE:
        return counter(figure.life, BLOOD, WHITE)
    return counter(figure.life, WHITE)


def _small_things(position: Position) -> dict[Square, list[Sprite]]:
    world, faces, things = position.world, position.pack.items, defaultdict(list)
    for figure in world.figures.values():
        for item in world.held_by(figure.id):
            sprite = item_piece(faces[item.kind], item.number, SMALL_ITEM, held=True)
            things[figure.square].append(sprite)
        if figure.stunned:
            things[figure.square].append(stun())
    for item, square in world.lying():
        if not _alone(world, square):
            things[square].append(item_piece(faces[item.kind], item.number, SMALL_ITEM))
    return things


def draw_counters(
    canvas: Image.Image, cells: Cells, position: Position, lettered: Container[Square]
) -> None:
    for figure in position.world.figures.values():
        if life := _life(position, figure):
            stamp(canvas, life, cells.box(figure.square)[2:], "rb")
    for square, things in _small_things(position).items():
        left, top, right, bottom = cells.box(square)
        at = {"l": left - 3, "r": right, "t": top - 10, "m": top + 28, "b": bottom + 2}
        corners = _BELOW_LETTERS if square in lettered else _CORNERS
        for thing, corner in zip(things, corners, strict=False):
            stamp(canvas, thing, (at[corner[0]], at[corner[1]]), corner)
