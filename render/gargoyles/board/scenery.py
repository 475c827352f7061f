"""All of the board that no move changes. Nothing on a street may look like an obstacle."""

from collections.abc import Collection, Iterator

from render.gargoyles.board.buildings import blocks, roof_sign, signpost, street_sign
from render.gargoyles.board.camera import in_view
from render.gargoyles.board.figures import Part, overlap
from render.gargoyles.board.layout import (
    COORDINATES,
    HEIGHT,
)
from render.gargoyles.theme import MIST, SKY
from render.kit.colours import Colour
from render.kit.grid import Cells, draw_coordinates
from render.kit.page import WIDTH, Canvas, page
from rules.core.geometry.grid import Square
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.pack import Pack
from rules.gargoyles.model.terms import RuleSet

_ASPHALT: Colour = (40, 47, 76)
_SEAM: Colour = (64, 73, 110)


def scenery(pack: Pack, cells: Cells, *, small: bool) -> Canvas:
    """A new canvas, with the part of the city that is in view. `draw_surround` completes it."""
    canvas, city = page(HEIGHT, _ASPHALT, small=small), pack.city
    west, north, east, south = cells.bounds
    for x in range(west, east, cells.cell[0]):
        canvas.paste(_SEAM, (x, north, x + 2, south))
    for y in range(north, south, cells.cell[1]):
        canvas.paste(_SEAM, (west, y, east, y + 2))
    for square in (square for square in city.building if in_view(cells, square)):
        x, y, *_ = cells.box(square)
        for colour, (left, top, right, bottom) in blocks(city, square, cells.cell):
            canvas.paste(colour, (x + left, y + top, x + right, y + bottom))
    return canvas


def building_signs(position: Position, cells: Cells, busy: Collection[Square]) -> Iterator[Part]:
    """A name for each building in view, clear of the `busy` squares; and the way to the Eyrie."""
    pack, city, lair = position.pack, position.pack.city, position.pack.table.lair
    boxes = [cells.box(square) for square in busy]
    for building in sorted(pack.buildings):
        name = pack.name(building)
        sign = street_sign(city, cells, building, name)
        if not sign or any(overlap(sign.box, box) for box in boxes):
            sign = roof_sign(city, cells, building, name, busy)
        if not sign and building == lair and pack.rule_set(position.world) is RuleSet.INFORMATION:
            sign = signpost(city, cells, building, name, busy)
        if sign:
            yield sign


def draw_surround(canvas: Canvas, cells: Cells) -> None:
    """It covers whatever was drawn beyond the squares in view."""
    left, top, right, bottom = cells.bounds
    margins = (0, 0, WIDTH, top), (0, bottom, WIDTH, HEIGHT), (0, top, left, bottom)
    for margin in (*margins, (right, top, WIDTH, bottom)):
        canvas.paste(SKY, margin)
    draw_coordinates(canvas, cells, MIST, COORDINATES)
