"""All of the board that no move changes."""

from functools import lru_cache
from random import Random

from PIL import Image, ImageDraw

from render.gargoyles.board.buildings import draw_buildings, draw_heights, draw_sign
from render.gargoyles.board.layout import COORDINATES, GOAL_HEIGHT, GOALS_TOP, board_size, cells_of
from render.gargoyles.board.streets import draw_streets
from render.gargoyles.theme import LAMP, MIST, SKY, SKYLINE
from render.kit.colours import mix
from render.kit.grid import draw_coordinates
from render.kit.layout import WIDTH
from render.kit.pen import Pen
from render.kit.sprites import stamp
from rules.gargoyles.model.city import City
from rules.gargoyles.model.pack import Pack
from rules.gargoyles.model.terms import MOST_PLAYERS


@lru_cache(maxsize=2)
def _skyline(horizon: int) -> Image.Image:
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
    return image


def night_sky(height: int, horizon: int) -> Image.Image:
    """A new canvas, with stars and towers down to `horizon`."""
    canvas = Image.new("RGB", (WIDTH, height), SKY)
    canvas.paste(_skyline(horizon))
    return canvas


@lru_cache(maxsize=2)
def _scenery(city: City, names: tuple[tuple[str, str], ...]) -> Image.Image:
    cells = cells_of(city)
    canvas = night_sky(board_size(MOST_PLAYERS)[1], GOALS_TOP + GOAL_HEIGHT // 2)
    pen = Pen(cells.bounds[2:], zoom=2)
    draw_streets(pen, city, cells)
    draw_buildings(pen, city, cells)
    stamp(canvas, pen.sprite().crop(cells.bounds), cells.corner, "lt")
    draw_heights(canvas, city, cells)
    for building, name in names:
        draw_sign(canvas, city, cells, building, name)
    draw_coordinates(canvas, cells, MIST, COORDINATES)
    return canvas


def scenery(pack: Pack, seats: int) -> Image.Image:
    """A new canvas."""
    built = sorted(set(pack.city.building.values()))
    names = tuple((building, pack.name(building)) for building in built)
    return _scenery(pack.city, names).crop((0, 0, *board_size(seats)))
