"""The whole dungeon as it lies. Its squares are too small for figures, so it shows little: the
party, the goals and the mini-bosses are large and near their squares, and other monsters are dots.
"""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import product

from PIL.Image import Image

from render.dungeon.board import legend
from render.dungeon.board.crowd import around, overlap
from render.dungeon.board.figures import dressed, figure_of
from render.dungeon.board.floors import draw_ground_plan, is_lit, unlit
from render.dungeon.board.plates import draw_plates
from render.dungeon.board.things import chest
from render.dungeon.board.trail import Trail
from render.dungeon.board.window import Place, Window, place_of
from render.dungeon.cards.signs import heart, lettering
from render.dungeon.theme import DANGER, DEEP, FLOORS, MAP_HEIGHT, MAP_TOP, NIGHT
from render.kit.colours import INK, PAPER
from render.kit.page import WIDTH, finished, page
from render.kit.painter import Subject
from render.kit.pen import Box, nested_discs
from render.kit.sprites import Point, Sprite, stamp
from rules.core.text.grammar import count
from rules.dungeon.model.bound import Position
from rules.dungeon.model.lookups import board_of, rank
from rules.dungeon.model.map.squares import SIDE, column_row
from rules.dungeon.model.terms import Rank
from rules.dungeon.model.world import Model, Piece, World
from rules.dungeon.text.naming import GOALS

_SMALLEST_CELL = WIDTH // (5 * SIDE)
_LARGE, _SMALL = 90, 72
"""A figure's sizes, which the close-ups have too."""
_FEW = 3
"""More figures on a tile than this are packed."""
_CHEST, _GAP = 40, 10


def whole(world: World) -> Window:
    columns = SIDE * (1 + max(laid.column for laid in world.laid))
    rows = SIDE * (1 + max(laid.row for laid in world.laid))
    cell = min(WIDTH // columns, max(MAP_HEIGHT // rows, _SMALLEST_CELL))
    return Window(0, 0, columns, rows, cell, (WIDTH - columns * cell) // 2, MAP_TOP + _GAP)


def stands_out(position: Position, model: Model) -> bool:
    return model.in_party or rank(position, model) in (*GOALS, Rank.MINI_BOSS)


def _tile_box(position: Position, window: Window, tile: int) -> Box:
    column, row = column_row(board_of(position).corners[tile])
    return *window.point(column, row), *window.point(column + SIDE, row + SIDE)


def _spots(tile: Box, wanted: Point, side: int, *, packed: bool) -> list[Point]:
    """Within the tile, the nearest first. `packed` ones are in rows, which hold the most."""

    def stops(axis: int) -> set[float]:
        low, high = tile[axis] + side / 2, tile[axis + 2] - side / 2
        if packed:
            gaps = int((high - low) // side)
            return {low + (high - low) * n / gaps for n in range(gaps + 1)}
        return {min(max(wanted[axis] + n * side / 2, low), high) for n in range(-6, 7)}

    return sorted(product(stops(0), stops(1)), key=lambda at: (math.dist(at, wanted), at))


def _clearest(boxes: Iterator[Box], taken: Sequence[Box]) -> Box:
    """The first that is free, or else the one that covers least."""
    tried = []
    for box in boxes:
        if not (covered := sum(overlap(box, other) for other in taken)):
            return box
        tried.append((covered, box))
    return min(tried)[1]


def standing_out(position: Position, window: Window) -> dict[str, Box]:
    """Each is on its own tile, as near to its square as the others allow."""
    side, boxes = _LARGE if window.cell * 3 >= _LARGE else _SMALL, dict[str, Box]()
    models = [model for model in position.world.models.values() if stands_out(position, model)]
    tiles = [board_of(position).tile_of(model.at) for model in models]
    for model, tile in sorted(zip(models, tiles, strict=True), key=lambda each: each[0].in_party):
        box, wanted = _tile_box(position, window, tile), window.centre(place_of(position, model))
        spots = _spots(box, wanted, side, packed=tiles.count(tile) > _FEW)
        boxes[model.id] = _clearest((around(at, side / 2) for at in spots), [*boxes.values()])
    return boxes


@lru_cache(maxsize=8)
def _dot(side: int) -> Sprite:
    return nested_discs(side, (side / 2, INK), (side / 2 - 3, DANGER)).sprite()


def _name_boxes(tile: Box, name: Sprite) -> Iterator[Box]:
    width, height = name.size
    lefts = tile[0] + _GAP, tile[2] - _GAP - width, (tile[0] + tile[2] - width) / 2
    for share in (0, 1, 0.25, 0.75, 0.5):
        top = tile[1] + 4 + (tile[3] - tile[1] - 8 - height) * share
        yield from ((left, top, left + width, top + height) for left in lefts)


def dots_on(position: Position, tile: int) -> list[Model]:
    small = (model for model in position.world.monsters if not stands_out(position, model))
    return [model for model in small if board_of(position).tile_of(model.at) == tile]


def atlas_key(position: Position) -> legend.Entries:
    """The plates name the Heroes."""
    world, trail, entries = position.world, Trail(position), legend.Entries()
    for model in sorted(world.models.values(), key=lambda m: rank(position, m) not in GOALS):
        if stands_out(position, model) and model.piece is not Piece.HERO:
            entries |= legend.named(trail, model.id, "Goal: ")
    for tile in range(len(world.laid)):
        if dots := dots_on(position, tile):
            entries |= legend.meaning(_dot(30), f"{count(len(dots), 'monster')} on tile {tile + 1}")
    if world.chests:
        entries |= legend.meaning(chest(_CHEST), "treasure chest")
    if not all(is_lit(world, tile) for tile in range(len(world.laid))):
        entries |= legend.meaning(legend.swatch(unlit(FLOORS[2])), "unexplored")
    entries |= legend.meaning(legend.on_floor(legend.swatch(DEEP).reduce(2)), "obstacle")
    return entries | legend.meaning(heart(legend.SIGN - 4), "hearts left")


def draw_atlas(position: Position, subject: Subject[World]) -> Image:
    world, window = position.world, whole(position.world)
    lines, foot = legend.lines_of(atlas_key(position)), window.box[3] + _GAP
    canvas = page(foot + legend.LINE * len(lines) + _GAP, NIGHT, small=subject.small)
    draw_ground_plan(canvas, position, window)
    boxes, small = standing_out(position, window), list[Box]()
    things = [(chest(max(_CHEST, window.cell)), Place(at)) for at in world.chests.values()]
    for model in (model for model in world.models.values() if model.id not in boxes):
        place = place_of(position, model)
        things.append((_dot(place.size * window.cell * 7 // 8 + 2), place))
    for sprite, place in things:
        stamp(canvas, sprite, window.centre(place))
        small.append(around(window.centre(place), sprite.width / 6))
    for tile in range(len(world.laid)):
        name = lettering(f"Tile {tile + 1}", PAPER)
        options = _name_boxes(_tile_box(position, window, tile), name)
        stamp(canvas, name, _clearest(options, [*boxes.values(), *small])[:2], "lt")
    for tag, (left, top, right, _) in boxes.items():
        figure = figure_of(position, world.models[tag])._replace(size=1, number=None)
        if world.models[tag].piece is Piece.HERO:
            figure = figure._replace(hearts=None)
        stamp(canvas, dressed(figure, round(right - left)), (left, top), "lt")
    draw_plates(canvas, position, subject)
    legend.draw_lines(canvas, lines, foot, legend.LINE)
    return finished(canvas)
