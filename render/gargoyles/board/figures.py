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
from rules.gargoyles.model.world import Figure, Item, Table

_LOW_LIFE = 3
_MOST_HEARTS = 2
_CORNERS = ("lt", "lb", "rt", "lm")
"""Where small things go in a square, in the order of filling. Life has the bottom right."""
_BELOW_LETTERS = ("lb", "lm", "lt", "rt")


def _lying(table: Table) -> dict[Square, list[Item]]:
    squares = defaultdict(list)
    for item in table.world.items.values():
        if item.square:
            squares[item.square].append(item)
    return squares


def draw_pieces(canvas: Image.Image, cells: Cells, table: Table) -> None:
    taken = table.world.taken()
    for square, (item, *others) in _lying(table).items():
        if not others and square not in taken:
            face = table.pack.items[item.kind]
            stamp(canvas, item_piece(face, item.number, ITEM), cells.centre(square))
    for figure in table.world.figures.values():
        x, y = cells.centre(figure.square)
        # Up and to the left, to show more of it past a life counter.
        nudge = 4 if figure.life is not None and not figure.number else 0
        stamp(canvas, piece(table.pack, figure), (x - nudge, y - nudge))


def _life(table: Table, figure: Figure) -> Sprite | None:
    if needed := table.pack.rules(table.world).marks_needed(figure):
        lit, unlit = shape(star(8), 26, GOLD, DARK), shape(star(8), 26, DARK, MIST)
        return row([lit if mark < figure.marks else unlit for mark in range(needed)], -4)
    if figure.life is None:
        return None
    full = table.pack.full_life(table.world, figure)
    if full <= _MOST_HEARTS:
        return row([heart(26, full=point < figure.life) for point in range(full)], -4)
    if table.pack.rules(table.world).shields(table, figure):
        return counter(figure.life, SLATE, MIST)
    return (
        counter(figure.life, BLOOD, WHITE)
        if figure.life <= _LOW_LIFE
        else counter(figure.life, WHITE)
    )


def _small_things(table: Table) -> dict[Square, list[Sprite]]:
    world, faces, things = table.world, table.pack.items, defaultdict(list)
    for figure in world.figures.values():
        for item in world.held_by(figure.id):
            things[figure.square].append(
                item_piece(faces[item.kind], item.number, SMALL_ITEM, held=True)
            )
        if figure.stunned:
            things[figure.square].append(stun())
    for square, items in _lying(table).items():
        if len(items) > 1 or square in world.taken():
            things[square] += [item_piece(faces[i.kind], i.number, SMALL_ITEM) for i in items]
    return things


def draw_counters(
    canvas: Image.Image, cells: Cells, table: Table, lettered: Container[Square]
) -> None:
    for figure in table.world.figures.values():
        if life := _life(table, figure):
            stamp(canvas, life, cells.box(figure.square)[2:], "rb")
    for square, things in _small_things(table).items():
        left, top, right, bottom = cells.box(square)
        at = {"l": left - 3, "r": right, "t": top - 10, "m": top + 28, "b": bottom + 2}
        corners = _BELOW_LETTERS if square in lettered else _CORNERS
        for thing, corner in zip(things, corners, strict=False):
            stamp(canvas, thing, (at[corner[0]], at[corner[1]]), corner)
