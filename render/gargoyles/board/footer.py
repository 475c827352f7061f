"""All that is below the map: the key, and then the seats."""

from collections.abc import Mapping, Sequence

from render.gargoyles.board.camera import in_view
from render.gargoyles.board.key import Key, draw_key, key_lines
from render.gargoyles.board.plates import draw_plates
from render.kit.colours import Colour
from render.kit.grid import Cells
from render.kit.page import Canvas
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.scenarios import can_be_hurt


def draw_footer(
    canvas: Canvas,
    position: Position,
    cells: Cells,
    marks: set[Key],
    names: Sequence[str],
    lights: Mapping[int, Colour],
) -> None:
    """The key to these marks and to those on the pieces in view; then the seats, if they fit."""
    world = position.world
    shown = [figure for figure in world.figures.values() if in_view(cells, figure.square)]
    mortal = [figure for figure in shown if figure.life is not None]
    present = {
        Key.IMMUNE: not all(can_be_hurt(position, figure) for figure in mortal),
        Key.STUN: any(figure.stunned for figure in shown),
        Key.FREEDOM: any(figure.marks for figure in shown),
    }
    items = [item for figure in shown for item in world.held_by(figure.id)]
    items += (item for item, square in world.lying() if in_view(cells, square))
    faces = tuple(position.pack.items[kind] for kind in sorted({item.kind for item in items}))
    lines = key_lines(marks | {key for key in present if present[key]}, faces)
    draw_key(canvas, lines)
    if names and len(lines) < 2:
        draw_plates(canvas, position, names, lights)
