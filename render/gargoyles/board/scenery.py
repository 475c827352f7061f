"""All of the board that no move changes."""

from functools import lru_cache

from PIL import Image

from render.gargoyles.board.buildings import draw_buildings, draw_heights, draw_sign
from render.gargoyles.board.layout import COORDINATES, GOAL_HEIGHT, GOALS_TOP, board_size, cells_of
from render.gargoyles.board.sky import night_sky
from render.gargoyles.board.streets import draw_streets
from render.gargoyles.theme import MIST
from render.kit.grid import draw_coordinates
from render.kit.pen import Pen
from render.kit.sprites import stamp
from rules.gargoyles.model.city import City
from rules.gargoyles.model.content import MOST_PLAYERS, Pack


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
