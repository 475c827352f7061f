"""A tile with nothing on it: flagstones, terrain, walls and doorways."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import product
from random import Random
from typing import NamedTuple

from PIL import Image, ImageDraw

from render.dungeon.board.window import Window
from render.dungeon.cards.signs import edged
from render.dungeon.theme import DEEP, FLOORS, NIGHT, STONE, WALL
from render.kit.colours import BLACK, GOLD, INK, WHITE, Colour, mix
from render.kit.pen import Pen, placed, star
from render.kit.sprites import Rect, Sprite, bearing, row, stamp
from rules.core.geometry.grid import Square
from rules.dungeon.model.bound import Position
from rules.dungeon.model.content import Terrain
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.map.squares import SIDE
from rules.dungeon.model.map.tiles import DOORWAY
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.terms import Ground
from rules.dungeon.model.world import Laid, World

_WORN = 0.25
"""The share of flagstones that show wear."""
_MUD: Colour = (176, 140, 100)
_THICKET: Colour = (36, 104, 60)
_UNIT = 70
"""The side of a square in its drawings, which are then scaled to the window's."""
_SQUARE = (0, 0, _UNIT, _UNIT)
_STEPS = (0, -1), (1, 0), (0, 1), (-1, 0)
"""In the order of a tile's doorways."""
_GLOOM = 0.42


class Feature(NamedTuple):
    ground: Ground
    emblem: str | None
    brink: bool
    """It is a chasm, and the square above is not."""

    @classmethod
    def of(cls, terrain: Terrain, *, first: bool = True) -> "Feature":
        emblem = terrain.icon if terrain.inflicts or terrain.blessing else None
        return cls(terrain.ground, emblem, first and terrain.ground is Ground.CHASM)


class _Plan(NamedTuple):
    """A tile as laid, in the dungeon's own columns and rows."""

    squares: dict[tuple[int, int], tuple[int, Feature | None]]
    """Each with the variant of its flagstone."""
    edges: list[tuple[Square, Square, bool]]
    """Each stretch of wall or doorway, and whether it is a wall."""


def _flagstone(pen: Pen, floor: Colour, variant: int) -> None:
    face = mix(floor, (120, 72, 48), 0.07 if variant % 2 else 0)
    worn = mix(face, (120, 72, 48), 0.16)
    pen.box(_SQUARE, mix(floor, (96, 56, 56), 0.26))
    pen.box((1, 1, _UNIT - 1, _UNIT - 1), mix(face, WHITE, 0.35), 7)
    pen.box((1, 4, _UNIT - 1, _UNIT - 1), face, 7)
    if variant == 2:
        pen.line([(20, 24), (28, 31), (26, 38), (36, 43)], worn, 1.5)
    elif variant == 3:
        for x, y, radius in ((42, 44, 3), (52, 49, 2), (45, 55, 1.5)):
            pen.disc((x, y), radius, worn)


def _chasm(pen: Pen, *, brink: bool) -> None:
    pen.box(_SQUARE, mix(DEEP, BLACK, 0.5))
    for drop, colour in ((18, (60, 36, 60)), (0, (124, 80, 68))) if brink else ():
        teeth = [(_UNIT * n / 6, drop + (12, 22, 14, 26, 10, 19, 12)[n]) for n in range(7)]
        pen.polygon([(0, 0), *teeth, (_UNIT, 0)], colour)


def _rubble(pen: Pen) -> None:
    pen.box((1, 1, _UNIT - 1, _UNIT - 1), _MUD, 12)
    for x, y, radius in ((18, 19, 10), (51, 25, 7), (23, 51, 7), (51, 52, 11)):
        pen.polygon(placed(star(3, 0.85), (x, y + 3), radius), mix(_MUD, BLACK, 0.3), 2)
        pen.polygon(placed(star(3, 0.85), (x, y), radius), mix(_MUD, WHITE, 0.4), 1)


def _thicket(pen: Pen) -> None:
    pen.box((1, 1, _UNIT - 1, _UNIT - 1), mix(_THICKET, BLACK, 0.35), 12)
    for at in ((20, 20), (50, 20), (20, 50), (50, 50)):
        pen.polygon(placed(star(7, 0.6), at, 20), _THICKET)


def _block(pen: Pen, *, plinth: bool) -> None:
    top = mix(STONE, WHITE, 0.15)
    pen.box(_SQUARE, INK, 8)
    pen.box((3, 3, _UNIT - 3, _UNIT - 3), mix(STONE, BLACK, 0.45), 6)
    pen.box((3, 3, _UNIT - 3, _UNIT - 17), top, 6)
    if not plinth:
        pen.box((13, 12, _UNIT - 13, _UNIT - 26), mix(STONE, BLACK, 0.25), 4)
        pen.box((13, 16, _UNIT - 13, _UNIT - 26), STONE, 4)
    for x in (24, 46):
        pen.line([(x, _UNIT - 15), (x, _UNIT - 4)], mix(STONE, BLACK, 0.65), 2)


@lru_cache(maxsize=64)
def feature_sign(feature: Feature, side: int) -> Sprite:
    pen, (ground, emblem, brink) = Pen((_UNIT, _UNIT), zoom=4), feature
    if ground is Ground.CHASM:
        _chasm(pen, brink=brink)
    elif ground is Ground.STRUCTURE:
        _block(pen, plinth=bool(emblem))
    elif ground is Ground.DIFFICULT and emblem:
        _thicket(pen)
    elif ground is Ground.DIFFICULT:
        _rubble(pen)
    sprite = pen.scaled((side, side))
    if not emblem:
        return sprite
    colour = (168, 232, 96) if ground is Ground.DIFFICULT else WHITE
    return bearing(sprite, edged(emblem, round(side * 0.62), colour), (side / 2, side * 0.45))


@lru_cache(maxsize=400)
def paving(
    floor: Colour, variant: int, feature: Feature | None, side: int, *, lit: bool
) -> Image.Image:
    if not lit:
        bright = paving(floor, variant, feature, side, lit=True)
        return Image.blend(bright, Image.new("RGB", bright.size, NIGHT), _GLOOM)
    pen = Pen((_UNIT, _UNIT), zoom=4)
    _flagstone(pen, floor, variant)
    square = pen.scaled((side, side)).convert("RGB")
    if feature:
        stamp(square, feature_sign(feature, side), (0, 0), "lt")
    return square


def floor_colour(pack: Pack, laid: Laid) -> Colour:
    return FLOORS[list(pack.tiles).index(laid.tile) % len(FLOORS)]


def is_lit(world: World, tile: int) -> bool:
    """Before play the party is judging the whole dungeon, so none of it is dark."""
    return tile in world.explored or not world.round


def _edges(
    pack: Pack, laid: Laid, joined: tuple[bool, ...]
) -> Iterator[tuple[Square, Square, bool]]:
    side = pack.tiles[laid.tile].side(flipped=laid.flipped, turns=laid.turns)
    left, top = laid.column * SIDE, laid.row * SIDE
    for (x, y), (n, (dx, dy)) in product(side.signs, enumerate(_STEPS)):
        beyond = x + dx, y + dy
        rim = not (0 <= beyond[0] < SIDE and 0 <= beyond[1] < SIDE)
        if beyond not in side.signs or ((x, y), beyond) in side.walls:
            doorway = rim and joined[n] and (y if dx else x) in DOORWAY
            yield Square(left + x, top + y), Square(left + x + dx, top + y + dy), not doorway


@lru_cache(maxsize=128)
def _plan(pack: Pack, laid: Laid, joined: tuple[bool, ...]) -> _Plan:
    side, whim = (
        pack.tiles[laid.tile].side(flipped=laid.flipped, turns=laid.turns),
        Random(laid.tile),
    )
    kinds, plan = {each.sign: each for each in pack.terrain.values()}, _Plan({}, [])
    for (x, y), sign in side.signs.items():
        square = laid.column * SIDE + x, laid.row * SIDE + y
        if terrain := kinds.get(sign):
            plan.squares[square] = 0, Feature.of(terrain, first=side.signs.get((x, y - 1)) != sign)
        else:
            plan.squares[square] = (x + y) % 2 + (2 if whim.random() < _WORN else 0), None
    plan.edges.extend(_edges(pack, laid, joined))
    return plan


def _grown(box: Rect, by: int, drop: int = 0) -> Rect:
    return box[0] - by, box[1] - by, box[2] + by - 1, box[3] + by - 1 + drop


def _draw_walls(canvas: Image.Image, window: Window, plans: list[_Plan]) -> None:
    draw, cells, half = ImageDraw.Draw(canvas), window.cells, window.cell // 10
    edges = {
        cells.edge(one, other): solid
        for plan in plans
        for one, other, solid in plan.edges
        if -1 <= one.column - window.column <= window.columns
        and -1 <= one.row - window.row <= window.rows
    }
    walls = [edge for edge, solid in edges.items() if solid]
    for edge in edges.keys() - walls:
        draw.rectangle(_grown(edge, half // 2), mix(GOLD, INK, 0.25))
    for colour, by, drop in (
        (INK, half + 2, 3),
        (mix(WALL, INK, 0.5), half - 1, 3),
        (WALL, half - 1, -3),
    ):
        for edge in walls:
            draw.rectangle(_grown(edge, by, drop), colour)


def _draw_tiles(window: Window, tiles: list[tuple[_Plan, Colour, bool]]) -> Image.Image:
    canvas, cell = Image.new("RGB", window.size, DEEP), window.cell
    for x, y in product(range(window.columns), range(window.rows)):
        for plan, colour, lit in tiles:
            if found := plan.squares.get((window.column + x, window.row + y)):
                canvas.paste(paving(colour, *found, cell, lit=lit), (x * cell, y * cell))
    _draw_walls(canvas, window, [plan for plan, _, _ in tiles])
    return canvas


def both_sides(pack: Pack, tile: str) -> Image.Image:
    window, sides = Window(0, 0, SIDE, SIDE, 72), []
    for back in (False, True):
        laid = Laid(tile, back, 0, 0, 0)
        plan = _plan(pack, laid, (True,) * 4)
        sides.append(_draw_tiles(window, [(plan, floor_colour(pack, laid), True)]).convert("RGBA"))
    return row(sides, window.cell // 2)


def draw_floors(position: Position, window: Window) -> Image.Image:
    world, pack, board, tiles = position.world, position.pack, board_of(position), []
    for tile in board.tiles_under(window.mask):
        laid, joined = world.laid[tile], tuple(d.beyond is not None for d in board.doorways[tile])
        tiles.append((_plan(pack, laid, joined), floor_colour(pack, laid), is_lit(world, tile)))
    return _draw_tiles(window, tiles)
