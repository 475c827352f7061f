"""A tile with nothing on it: flagstones, terrain, walls and doorways."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from random import Random

from PIL import Image, ImageDraw

from render.dungeon.board.layout import CELL, TILE, Window
from render.dungeon.board.terrain import VARIANTS, feature, flagstone
from render.dungeon.theme import DEEP, FLOORS, NIGHT, WALL
from render.kit.colours import GOLD, INK, WHITE, Colour, mix
from render.kit.encoding import indexed
from render.kit.grid import Cells
from render.kit.layout import Rect
from render.kit.sprites import Sprite, blank, row, stamp
from rules.core.geometry.grid import Square
from rules.dungeon.model.content import Pack
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.map.squares import SIDE
from rules.dungeon.model.map.tiles import DOORWAY, Side, read_side
from rules.dungeon.model.world import Laid, Table

_CELLS = Cells((0, 0), (CELL, CELL), SIDE, SIDE)
_STEPS = (0, -1), (1, 0), (0, 1), (-1, 0)
"""In the order of a tile's doorways."""
_HALF = 9
"""Of a wall's thickness."""
_GLOOM = 0.5


def floor_colour(pack: Pack, laid: Laid) -> Colour:
    return FLOORS[list(pack.tiles).index(laid.tile) % len(FLOORS)]


def _edges(side: Side, joined: tuple[bool, ...]) -> Iterator[tuple[Rect, bool]]:
    """Each stretch of wall or doorway, and whether it is a wall."""
    for (x, y), (n, (dx, dy)) in product(side.signs, enumerate(_STEPS)):
        beyond = x + dx, y + dy
        rim = not (0 <= beyond[0] < SIDE and 0 <= beyond[1] < SIDE)
        if beyond not in side.signs or {((x, y), beyond), (beyond, (x, y))} & side.walls:
            doorway = rim and joined[n] and (y if dx else x) in DOORWAY
            yield _CELLS.edge(Square(x, y), Square(*beyond)), not doorway


def _grown(box: Rect, by: int, drop: int = 0) -> Rect:
    return box[0] - by, box[1] - by, box[2] + by - 1, box[3] + by - 1 + drop


@lru_cache(maxsize=2)
def _brick(across: int, down: int) -> Sprite:
    brick = blank((2 * across + 1, 2 * down + 1))
    box = 0, 0, 2 * across, 2 * down
    ImageDraw.Draw(brick).rounded_rectangle(box, 2, mix(WALL, WHITE, 0.28))
    return brick


def _draw_walls(image: Image.Image, side: Side, joined: tuple[bool, ...]) -> None:
    draw, edges = ImageDraw.Draw(image), dict(_edges(side, joined))
    walls = [edge for edge, solid in edges.items() if solid]
    for edge in edges.keys() - walls:
        draw.rectangle(_grown(edge, 7), mix(GOLD, INK, 0.35))
        draw.rectangle(_grown(edge, 4), GOLD)
    for colour, by, drop in (
        (INK, _HALF + 2, 4),
        (mix(WALL, INK, 0.5), _HALF - 1, 4),
        (WALL, _HALF - 1, -2),
    ):
        for edge in walls:
            draw.rectangle(_grown(edge, by, drop), colour)
    for left, top, right, bottom in walls:
        for share in (0.25, 0.75):
            x, y = left + (right - left) * share, top + (bottom - top) * share - 1
            stamp(image, _brick(*(13, 4) if right > left else (5, 13)), (x + 0.5, y + 0.5))


@lru_cache(maxsize=12)
def _floor(pack: Pack, laid: Laid, joined: tuple[bool, ...]) -> Image.Image:
    """With a palette, which makes it a quarter of the size to keep, and quick to dim."""
    tile, colour, whim = pack.tiles[laid.tile], floor_colour(pack, laid), Random(laid.tile)
    side = read_side(tile.back if laid.flipped else tile.front, laid.turns)
    kinds = {terrain.sign: terrain for terrain in pack.terrain.values()}
    image = Image.new("RGB", (TILE, TILE), DEEP)
    for (x, y), sign in side.signs.items():
        variant, corner = whim.randrange(VARIANTS), (x * CELL, y * CELL)
        image.paste(flagstone(colour, variant, dark=(x + y) % 2 == 1), corner)
        if sign in kinds:
            brink = side.signs.get((x, y - 1)) != sign
            stamp(image, feature(kinds[sign], variant, brink=brink), corner, "lt")
    _draw_walls(image, side, joined)
    return indexed(image)


def both_sides(pack: Pack, tile: str) -> Image.Image:
    sides = (_floor(pack, Laid(tile, back, 0, 0, 0), (True,) * 4) for back in (False, True))
    return row([side.convert("RGBA") for side in sides], CELL // 2)


def _dim(part: Image.Image) -> None:
    levels = enumerate(part.getpalette() or ())
    part.putpalette([round(level + (NIGHT[n % 3] - level) * _GLOOM) for n, level in levels])


def draw_floors(table: Table, window: Window) -> Image.Image:
    world, (width, height) = table.world, window.size
    canvas = Image.new("RGB", window.size, DEEP)
    for tile, (laid, doors) in enumerate(zip(world.laid, board_of(table).doorways, strict=True)):
        x, y = laid.column * TILE - window.column * CELL, laid.row * TILE - window.row * CELL
        seen = max(0, -x), max(0, -y), min(TILE, width - x), min(TILE, height - y)
        if seen[0] < seen[2] and seen[1] < seen[3]:
            joined = tuple(door.beyond is not None for door in doors)
            part = _floor(table.pack, laid, joined).crop(seen)
            # Before play the party is judging the whole dungeon, so none of it is dark.
            if world.round and tile not in world.explored:
                _dim(part)
            canvas.paste(part, (x + seen[0], y + seen[1]))
    return canvas
