"""A tile with nothing on it: flagstones, terrain, walls and doorways."""

from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from PIL import Image

from render.dungeon.board.window import Window, grid_square
from render.dungeon.cards.signs import edged
from render.dungeon.theme import DEEP, FLOORS, NIGHT, STONE, WALL
from render.kit.colours import BLACK, GOLD, INK, WHITE, Colour, mix
from render.kit.page import Canvas
from render.kit.pen import Pen, placed, star
from render.kit.sprites import Rect, Sprite, bearing, row, stamp
from rules.dungeon.model.bound import Position
from rules.dungeon.model.content import Terrain
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.map.board import Board
from rules.dungeon.model.map.squares import (
    SIDE,
    STRIDE,
    column_row,
    each,
    mask_of,
    shift,
    square,
    union,
)
from rules.dungeon.model.map.tiles import DOORWAY
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.terms import Ground
from rules.dungeon.model.world import Laid, World

_MUD: Colour = (176, 140, 100)
_THICKET: Colour = (72, 140, 84)
_UNIT = 70
"""The side of a square in its drawings, which are then scaled to the window's."""
_SQUARE = (0, 0, _UNIT, _UNIT)
_STEPS = (0, -1), (1, 0), (0, 1), (-1, 0)
"""In the order of a tile's doorways."""
_GLOOM = 0.42
_FAINT = 150
"""The opacity of ground that can be walked on, which must not look like a monster."""


Washes = Mapping[Colour, int]
"""Squares to paint in another colour than their tile's."""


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

    block: Rect
    floor: int
    features: dict[int, Feature]
    walls: list[Rect]
    doorways: list[Rect]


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
    if emblem:
        colour = (168, 232, 96) if ground is Ground.DIFFICULT else WHITE
        stamp(sprite, edged(emblem, round(side * 0.62), colour), (side / 2, side * 0.45))
    if ground is Ground.DIFFICULT:
        sprite.putalpha(sprite.getchannel("A").point(lambda alpha: alpha * _FAINT // 255))
    return sprite


@lru_cache(maxsize=96)
def _paving(feature: Feature, floor: Colour, side: int) -> Image.Image:
    return bearing(Image.new("RGB", (side, side), floor), feature_sign(feature, side))


def unlit(floor: Colour) -> Colour:
    return mix(floor, NIGHT, _GLOOM)


def floor_colour(pack: Pack, laid: Laid) -> Colour:
    return FLOORS[list(pack.tiles).index(laid.tile) % len(FLOORS)]


def is_lit(world: World, tile: int) -> bool:
    """Before play the party is judging the whole dungeon, so none of it is dark."""
    return tile in world.explored or not world.round


def _edges(pack: Pack, laid: Laid, joined: tuple[bool, ...]) -> Iterator[tuple[Rect, bool]]:
    """Each square's stretch of wall or doorway, and whether it is a wall."""
    side = pack.tiles[laid.tile].side(flipped=laid.flipped, turns=laid.turns)
    for (x, y), (n, (dx, dy)) in product(side.signs, enumerate(_STEPS)):
        beyond = x + dx, y + dy
        rim = not (0 <= beyond[0] < SIDE and 0 <= beyond[1] < SIDE)
        if beyond not in side.signs or ((x, y), beyond) in side.walls:
            doorway = rim and joined[n] and (y if dx else x) in DOORWAY
            left, top = laid.column * SIDE + x + (dx > 0), laid.row * SIDE + y + (dy > 0)
            yield (left, top, left + abs(dy), top + abs(dx)), not doorway


def _joined(stretches: set[Rect]) -> list[Rect]:
    """Those that go on in a straight line become one."""
    lines: dict[tuple[int, int, bool], Rect] = {}
    for left, top, right, bottom in sorted(stretches):
        start = lines.pop((left, top, top == bottom), (left, top))[:2]
        lines[right, bottom, top == bottom] = *start, right, bottom
    return [*lines.values()]


@lru_cache(maxsize=256)
def _plan(pack: Pack, laid: Laid, joined: tuple[bool, ...]) -> _Plan:
    signs = pack.tiles[laid.tile].side(flipped=laid.flipped, turns=laid.turns).signs
    kinds, edges = {t.sign: t for t in pack.terrain.values()}, [*_edges(pack, laid, joined)]
    left, top = laid.column * SIDE, laid.row * SIDE
    features = {
        square(left + x, top + y): Feature.of(kinds[sign], first=signs.get((x, y - 1)) != sign)
        for (x, y), sign in signs.items()
        if sign in kinds
    }
    return _Plan(
        (left, top, left + SIDE, top + SIDE),
        mask_of(square(left + x, top + y) for x, y in signs),
        features,
        _joined({edge for edge, solid in edges if solid}),
        _joined({edge for edge, solid in edges if not solid}),
    )


def _in_view(window: Window, blocks: Sequence[Rect]) -> Iterator[Rect]:
    """From columns and rows to pixels, as far as the window goes."""
    column, row, columns, rows, cell, x, y = window
    for left, top, right, bottom in blocks:
        near = max(left - column, 0), max(top - row, 0)
        far = min(right - column, columns), min(bottom - row, rows)
        if near[0] <= far[0] and near[1] <= far[1]:
            yield x + near[0] * cell, y + near[1] * cell, x + far[0] * cell, y + far[1] * cell


def _grown(box: Rect, by: int, drop: int = 0) -> Rect:
    return box[0] - by, box[1] - by, box[2] + by, box[3] + by + drop


def _draw_walls(canvas: Canvas, window: Window, plans: list[_Plan]) -> None:
    half = window.cell // 10
    walls = [wall for plan in plans for wall in _in_view(window, plan.walls)]
    for doorway in (doorway for plan in plans for doorway in _in_view(window, plan.doorways)):
        canvas.paste(mix(GOLD, INK, 0.25), _grown(doorway, half // 2))
    for colour, by, drop in (
        (INK, half + 2, 3),
        (mix(WALL, INK, 0.5), half - 1, 3),
        (WALL, half - 1, -3),
    ):
        for edge in walls:
            canvas.paste(colour, _grown(edge, by, drop))


def draw_outline(
    canvas: Canvas,
    window: Window,
    squares: int,
    colour: Colour,
    half: int,
    *,
    board: Board | None = None,
) -> None:
    """A border round the squares, as far as they are in view. It hides no wall of the `board`."""
    cell = window.cell
    for dx, dy in _STEPS:
        step = square(dx, dy)
        border = squares & window.mask & ~shift(squares, -step)
        walled = board.walls[step] if board else ()
        for at in each(border & shift(board.floor, -step) if board else border):
            if at in walled:
                continue
            x, y = window.point(at % STRIDE + (dx > 0), at // STRIDE + (dy > 0))
            far = x + abs(dy) * cell + half, y + abs(dx) * cell + half
            canvas.paste(colour, (x - half, y - half, *far))


def _draw_tile(canvas: Canvas, window: Window, plan: _Plan, floor: Colour, washes: Washes) -> None:
    cell, seen = window.cell, window.mask
    ((left, top, right, bottom),) = _in_view(window, [plan.block])
    canvas.paste(floor, (left, top, right, bottom))
    for colour, squares in washes.items():
        for at in each(squares & seen & plan.floor):
            x, y = window.point(*column_row(at))
            canvas.paste(colour, (x, y, x + cell, y + cell))
    for inset, shade in ((2, mix(floor, WHITE, 0.4)), (0, mix(floor, (96, 56, 56), 0.24))):
        for x in range(left + inset, right, cell):
            canvas.paste(shade, (x, top, x + 2, bottom))
        for y in range(top + inset, bottom, cell):
            canvas.paste(shade, (left, y, right, y + 2))
    for at, feature in plan.features.items():
        if seen >> at & 1:
            under = next((colour for colour, mask in washes.items() if mask >> at & 1), floor)
            canvas.paste(_paving(feature, under, cell), window.point(*column_row(at)))


def _draw_tiles(
    canvas: Canvas, window: Window, tiles: list[tuple[_Plan, Colour]], washes: Washes
) -> None:
    for plan, floor in tiles:
        _draw_tile(canvas, window, plan, floor, washes)
    for at in each(window.mask & ~union(plan.floor for plan, _ in tiles)):
        canvas.paste(DEEP, window.cells.box(grid_square(at)))
    _draw_walls(canvas, window, [plan for plan, _ in tiles])


def both_sides(pack: Pack, tile: str) -> Image.Image:
    window, sides = Window(0, 0, SIDE, SIDE, 72), []
    for back in (False, True):
        laid, side = Laid(tile, back, 0, 0, 0), Image.new("RGB", window.box[2:])
        _draw_tiles(side, window, [(_plan(pack, laid, (True,) * 4), floor_colour(pack, laid))], {})
        sides.append(side.convert("RGBA"))
    return row(sides, window.cell // 2)


def _tiles_in(position: Position, window: Window) -> list[tuple[_Plan, Colour]]:
    world, pack, board, tiles = position.world, position.pack, board_of(position), []
    for tile in board.tiles_under(window.mask):
        laid, joined = world.laid[tile], tuple(d.beyond is not None for d in board.doorways[tile])
        floor = floor_colour(pack, laid)
        tiles.append((_plan(pack, laid, joined), floor if is_lit(world, tile) else unlit(floor)))
    return tiles


def draw_floors(canvas: Canvas, position: Position, window: Window, washes: Washes) -> None:
    _draw_tiles(canvas, window, _tiles_in(position, window), washes)


def draw_ground_plan(canvas: Canvas, position: Position, window: Window) -> None:
    """For the smallest squares: only the floors, and what cannot be walked through."""
    tiles, board = _tiles_in(position, window), board_of(position)
    barred = board.ground[Ground.CHASM] | board.ground[Ground.STRUCTURE]
    for plan, floor in tiles:
        (box,) = _in_view(window, [plan.block])
        canvas.paste(floor, box)
        block = Window(*plan.block[:2], SIDE, SIDE, window.cell).mask
        for colour, squares in ((NIGHT, block & ~plan.floor), (DEEP, block & barred)):
            for at in each(squares):
                canvas.paste(colour, window.cells.box(grid_square(at)))
    for wall in (wall for plan, _ in tiles for wall in _in_view(window, plan.walls)):
        canvas.paste(WALL, _grown(wall, 4))
