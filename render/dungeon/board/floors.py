"""A tile with nothing on it: flagstones, terrain, walls and doorways."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from random import Random

from PIL import Image, ImageDraw

from render.dungeon.board.window import Window
from render.dungeon.cards.signs import edged
from render.dungeon.theme import CELL, DEEP, FLOORS, NIGHT, STONE, TILE, WALL
from render.kit.colours import BLACK, GOLD, INK, WHITE, Colour, mix
from render.kit.encoding import indexed
from render.kit.grid import Cells
from render.kit.pen import Pen, placed, star
from render.kit.sprites import Rect, Sprite, bearing, row, stamp
from rules.core.geometry.grid import Square
from rules.dungeon.model.bound import Position
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.map.squares import SIDE
from rules.dungeon.model.map.tiles import DOORWAY, Side
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.terms import Ground
from rules.dungeon.model.world import Laid, World

VARIANTS = 8
_MUD: Colour = (156, 112, 72)
_THICKET: Colour = (36, 104, 60)
_SQUARE = (0, 0, CELL, CELL)
_CELLS = Cells((0, 0), (CELL, CELL), SIDE, SIDE)
_STEPS = (0, -1), (1, 0), (0, 1), (-1, 0)
"""In the order of a tile's doorways."""
_HALF = 9
"""Of a wall's thickness."""
_GLOOM = 0.5


@lru_cache(maxsize=96)
def flagstone(floor: Colour, variant: int, *, dark: bool) -> Sprite:
    pen, whim = Pen((CELL, CELL)), Random(variant)
    face = mix(floor, (120, 72, 48), 0.1 if dark else 0)
    worn = mix(face, (120, 72, 48), 0.2)
    pen.box(_SQUARE, mix(floor, (96, 56, 56), 0.36))
    pen.box((2, 2, CELL - 1, CELL - 1), mix(face, WHITE, 0.4), 9)
    pen.box((2, 6, CELL - 1, CELL - 1), face, 9)
    x, y = whim.randrange(14, 40), whim.randrange(18, 44)
    if variant == 0:
        pen.line([(x, y), (x + 8, y + 7), (x + 6, y + 14), (x + 16, y + 19)], worn, 2)
    elif variant < 4:
        for dx, dy, radius in ((0, 0, 3.5), (10, 5, 2), (3, 11, 1.5))[:variant]:
            pen.disc((x + dx, y + dy), radius, worn)
    return pen.sprite()


def _chasm(pen: Pen, *, brink: bool) -> None:
    pen.box(_SQUARE, mix(DEEP, BLACK, 0.5))
    for drop, colour in ((18, (60, 36, 60)), (0, (124, 80, 68))) if brink else ():
        teeth = [(CELL * n / 6, drop + (12, 22, 14, 26, 10, 19, 12)[n]) for n in range(7)]
        pen.polygon([(0, 0), *teeth, (CELL, 0)], colour)


def _rubble(pen: Pen, whim: Random) -> None:
    pen.box((1, 1, CELL - 1, CELL - 1), _MUD, 12)
    for x, y in ((19, 20), (50, 25), (24, 50), (52, 53)):
        at, radius = (x + whim.uniform(-4, 4), y + whim.uniform(-4, 4)), whim.uniform(6, 11)
        pen.polygon(placed(star(3, 0.85), (at[0], at[1] + 3), radius), mix(_MUD, BLACK, 0.4), 2)
        pen.polygon(placed(star(3, 0.85), at, radius), mix(_MUD, WHITE, 0.45), 1)


def _thicket(pen: Pen) -> None:
    pen.box((1, 1, CELL - 1, CELL - 1), mix(_THICKET, BLACK, 0.35), 12)
    for at in ((20, 20), (50, 20), (20, 50), (50, 50)):
        pen.polygon(placed(star(7, 0.6), at, 20), _THICKET)


def _block(pen: Pen, *, plinth: bool) -> None:
    top = mix(STONE, WHITE, 0.15)
    pen.box(_SQUARE, INK, 8)
    pen.box((3, 3, CELL - 3, CELL - 3), mix(STONE, BLACK, 0.45), 6)
    pen.box((3, 3, CELL - 3, CELL - 17), top, 6)
    if not plinth:
        pen.box((13, 12, CELL - 13, CELL - 26), mix(STONE, BLACK, 0.25), 4)
        pen.box((13, 16, CELL - 13, CELL - 26), STONE, 4)
    for x in (24, 46):
        pen.line([(x, CELL - 15), (x, CELL - 4)], mix(STONE, BLACK, 0.65), 2)


@lru_cache(maxsize=64)
def _feature(ground: Ground, emblem: str | None, variant: int, *, brink: bool) -> Sprite:
    """To lay over a flagstone. `brink` says that the square above is of another kind."""
    pen = Pen((CELL, CELL))
    if ground is Ground.CHASM:
        _chasm(pen, brink=brink)
    elif ground is Ground.STRUCTURE:
        _block(pen, plinth=bool(emblem))
    elif ground is Ground.DIFFICULT and emblem:
        _thicket(pen)
    elif ground is Ground.DIFFICULT:
        _rubble(pen, Random(variant))
    if not emblem:
        return pen.sprite()
    colour = (168, 232, 96) if ground is Ground.DIFFICULT else GOLD
    return bearing(pen.sprite(), edged(emblem, 46, colour), (CELL / 2, CELL / 2 - 3))


def floor_colour(pack: Pack, laid: Laid) -> Colour:
    return FLOORS[list(pack.tiles).index(laid.tile) % len(FLOORS)]


def is_lit(world: World, tile: int) -> bool:
    """Before play the party is judging the whole dungeon, so none of it is dark."""
    return tile in world.explored or not world.round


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
        across, down = (13, 4) if right > left else (5, 13)
        for share in (0.25, 0.75):
            x, y = left + (right - left) * share, top + (bottom - top) * share - 1
            x, y = int(x - across), int(y - down)
            draw.rounded_rectangle((x, y, x + 2 * across, y + 2 * down), 2, mix(WALL, WHITE, 0.28))


@lru_cache(maxsize=12)
def _floor(pack: Pack, laid: Laid, joined: tuple[bool, ...]) -> Image.Image:
    """With a palette, which makes it a quarter of the size to keep, and quick to dim."""
    tile, colour, whim = pack.tiles[laid.tile], floor_colour(pack, laid), Random(laid.tile)
    side = tile.side(flipped=laid.flipped, turns=laid.turns)
    kinds = {terrain.sign: terrain for terrain in pack.terrain.values()}
    image = Image.new("RGB", (TILE, TILE), DEEP)
    for (x, y), sign in side.signs.items():
        variant, corner = whim.randrange(VARIANTS), (x * CELL, y * CELL)
        image.paste(flagstone(colour, variant, dark=(x + y) % 2 == 1), corner)
        if terrain := kinds.get(sign):
            emblem = terrain.icon if terrain.inflicts or terrain.blessing else None
            brink = side.signs.get((x, y - 1)) != sign
            stamp(image, _feature(terrain.ground, emblem, variant % 3, brink=brink), corner, "lt")
    _draw_walls(image, side, joined)
    return indexed(image)


def both_sides(pack: Pack, tile: str) -> Image.Image:
    sides = (_floor(pack, Laid(tile, back, 0, 0, 0), (True,) * 4) for back in (False, True))
    return row([side.convert("RGBA") for side in sides], CELL // 2)


def _dim(part: Image.Image) -> None:
    levels = enumerate(part.getpalette() or ())
    part.putpalette([round(level + (NIGHT[n % 3] - level) * _GLOOM) for n, level in levels])


def draw_floors(position: Position, window: Window) -> Image.Image:
    world, (width, height) = position.world, window.size
    canvas = Image.new("RGB", window.size, DEEP)
    for tile, (laid, doors) in enumerate(zip(world.laid, board_of(position).doorways, strict=True)):
        x, y = laid.column * TILE - window.column * CELL, laid.row * TILE - window.row * CELL
        seen = max(0, -x), max(0, -y), min(TILE, width - x), min(TILE, height - y)
        if seen[0] < seen[2] and seen[1] < seen[3]:
            joined = tuple(door.beyond is not None for door in doors)
            part = _floor(position.pack, laid, joined).crop(seen)
            if not is_lit(world, tile):
                _dim(part)
            canvas.paste(part, (x + seen[0], y + seen[1]))
    return canvas
