"""All of the board that no move changes. Nothing on a street may look like an obstacle."""

from functools import cache, lru_cache
from random import Random

from PIL import Image, ImageDraw, ImageOps

from render.gargoyles.board.buildings import draw_buildings, roof_sign, street_sign
from render.gargoyles.board.figures import draw_parts
from render.gargoyles.board.layout import (
    COORDINATES,
    GOAL_HEIGHT,
    GOALS_TOP,
    HEADING_HEIGHT,
    HEIGHT,
)
from render.gargoyles.theme import LAMP, MIST, SKY, SKYLINE
from render.kit.colours import Colour, mix
from render.kit.grid import Cells, draw_coordinates
from render.kit.pen import Pen
from render.kit.sprites import WIDTH, Size
from rules.core.geometry.grid import Square
from rules.gargoyles.model.city import City
from rules.gargoyles.model.pack import Pack

_ASPHALT: tuple[Colour, Colour] = (38, 44, 70), (46, 54, 84)
_SEAM: Colour = (24, 28, 50)
_PAVEMENT: Colour = (72, 80, 112)
_KERB = 9
_PAINT = mix(_ASPHALT[0], MIST, 0.3)
_LANE = mix(_ASPHALT[0], LAMP, 0.36)


def _streets(pen: Pen, city: City, cells: Cells) -> None:
    pen.box(cells.bounds, _SEAM)
    random = Random(5)
    for square in city.grid:
        left, top, right, bottom = cells.box(square)
        pen.box((left + 1, top + 1, right - 1, bottom - 1), _ASPHALT[sum(square) % 2], 4)
        for _ in range(7):
            x, y = random.randrange(left + 6, right - 14), random.randrange(top + 6, bottom - 6)
            pen.box((x, y, x + random.randrange(3, 9), y + 2), mix(_ASPHALT[1], MIST, 0.1))
    _avenues(pen, city, cells)
    for square in city.building:
        left, top, right, bottom = cells.box(square)
        pen.box((left - _KERB, top - _KERB, right + _KERB, bottom + _KERB), _PAVEMENT, _KERB)


def _avenues(pen: Pen, city: City, cells: Cells) -> None:
    """Markings along each row and column that runs clear across the map."""
    rows = set(range(cells.rows)) - {square.row for square in city.building}
    columns = set(range(cells.columns - 1)) - {square.column for square in city.building}
    for square in city.grid:
        (x, y), (column, row) = cells.centre(square), square
        if row in rows and column in columns:
            continue
        if row in rows and columns & {column - 1, column + 1}:
            for step in range(-2, 3):
                pen.box((x - 20, y + step * 14 - 4, x + 20, y + step * 14 + 4), _PAINT)
        elif column in columns and rows & {row - 1, row + 1}:
            for step in range(-2, 3):
                pen.box((x + step * 14 - 4, y - 20, x + step * 14 + 4, y + 20), _PAINT)
        elif row in rows:
            pen.box((x - 20, y - 2, x + 20, y + 2), _LANE)
        elif column in columns:
            pen.box((x - 2, y - 20, x + 2, y + 20), _LANE)


def night_sky(height: int, horizon: int) -> Image.Image:
    """A new canvas, with stars and towers down to `horizon`."""
    image, random = Image.new("RGB", (WIDTH, horizon), SKY), Random(4)
    draw, left = ImageDraw.Draw(image), -10
    for _ in range(60):
        x, y = random.randrange(WIDTH), random.randrange(horizon)
        draw.rectangle((x, y, x + 1, y + 1), mix(SKY, MIST, random.choice((0.3, 0.6))))
    while left < WIDTH:
        width, top = random.randrange(36, 76, 12), horizon - random.randrange(30, 110)
        draw.rectangle((left, top, left + width, horizon), SKYLINE)
        draw.rectangle((left + 12, top - 10, left + width - 12, top), SKYLINE)
        for x in range(left + 8, left + width - 6, 12):
            for y in range(top + 8, horizon - 8, 14):
                if random.random() < 0.25:
                    draw.rectangle((x, y, x + 3, y + 5), mix(SKYLINE, LAMP, 0.22))
        left += width + random.randrange(2, 12)
    return ImageOps.expand(image, (0, 0, 0, height - horizon), SKY)


@lru_cache(maxsize=6)
def _whole_city(city: City, cell: Size) -> Image.Image:
    """With a palette, which holds all its colours and makes it a quarter of the size to keep."""
    cells = Cells((0, 0), cell, city.grid.width, city.grid.height)
    pen = Pen(cells.bounds[2:], zoom=1)
    _streets(pen, city, cells)
    draw_buildings(pen, city, cells)
    return pen.sprite().convert("RGB").quantize(method=Image.Quantize.MAXCOVERAGE)


@cache
def _sky() -> Image.Image:
    return night_sky(HEADING_HEIGHT, GOALS_TOP + GOAL_HEIGHT // 2)


def scenery(pack: Pack, cells: Cells) -> Image.Image:
    """A new canvas, with the part of the city that is in view. `draw_surround` completes it."""
    left, top, *_ = cells.box(Square(0, 0))
    in_view = -left, -top, WIDTH - left, HEIGHT - top
    canvas = _whole_city(pack.city, cells.cell).crop(in_view).convert("RGB")
    for building in sorted(set(pack.city.building.values())):
        sign = street_sign(pack.city, cells, building, pack.name(building))
        if building == pack.table.lair:  # Posts name it, and its street is seldom in view.
            sign = sign or roof_sign(pack.city, cells, building, pack.name(building))
        if sign:
            draw_parts(canvas, [sign])
    return canvas


def draw_surround(canvas: Image.Image, cells: Cells) -> None:
    """It covers whatever was drawn beyond the squares in view."""
    left, top, right, bottom = cells.bounds
    margins = (0, 0, WIDTH, top), (0, bottom, WIDTH, HEIGHT), (0, top, left, bottom)
    for margin in (*margins, (right, top, WIDTH, bottom)):
        canvas.paste(SKY, margin)
    canvas.paste(_sky())
    draw_coordinates(canvas, cells, MIST, COORDINATES)
