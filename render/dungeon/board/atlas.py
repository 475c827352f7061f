"""The whole dungeon, two tiles across, with coordinates."""

from string import ascii_uppercase

from PIL.Image import Image, new

from render.dungeon.board import legend
from render.dungeon.board.floors import draw_floors, floor_colour, is_lit
from render.dungeon.board.marks import halo
from render.dungeon.board.plates import draw_plates
from render.dungeon.board.things import draw_landmarks, draw_models
from render.dungeon.board.trail import Trail
from render.dungeon.board.window import Window
from render.dungeon.cards.signs import lettering
from render.dungeon.theme import FAINT, MAP_TOP, NIGHT
from render.kit.boxes import draw_box
from render.kit.colours import GOLD, INK, PAPER, mix
from render.kit.page import WIDTH, Canvas
from render.kit.painter import Subject
from render.kit.sprites import stamp
from render.kit.text import Style, label
from rules.dungeon.model.bound import Position
from rules.dungeon.model.lookups import board_of, occupied
from rules.dungeon.model.map.squares import SIDE
from rules.dungeon.model.world import World

_ACROSS, _MOST_LINES = 2, 3
_CELL, _SHRINK = 82, 2
"""Tiles are drawn large and shrunk, so that the badges keep their proportions."""
_TILE = SIDE * _CELL // _SHRINK
_BANNER, _GUTTER, _GAP = 46, 30, 14
_TALL = _BANNER + _GUTTER + _TILE + _GAP
_SMALL = Style(size=24)
_EXITS = (0.5, 0.035), (0.935, 0.5), (0.5, 0.965), (0.065, 0.5)


def slots(world: World) -> list[tuple[int, int]]:
    """Each tile's column and line: as it was laid, if that fits across the page."""
    found = [(laid.column, laid.row) for laid in world.laid]
    lines = 1 + max(row for _, row in found)
    beyond = [tile for tile, (column, _) in enumerate(found) if column >= _ACROSS]
    for n, tile in enumerate(beyond):
        found[tile] = n % _ACROSS, lines + n // _ACROSS
    if max(line for _, line in found) < _MOST_LINES:
        return found
    return [(tile % _ACROSS, tile // _ACROSS) for tile in range(len(found))]


def _tile(trail: Trail, tile: int, window: Window) -> Image:
    position = trail.position
    picture, taken = new("RGB", window.box[2:]), occupied(position)
    draw_floors(picture, position, window, {})
    draw_landmarks(picture, position, window)
    for place in trail.group(point.id for point in position.world.points):
        stamp(picture, halo(_CELL * 3 // 2, GOLD), window.centre(place))
    draw_models(picture, position, window)
    # The tile beyond a doorway may be elsewhere on the page.
    for door, (x, y) in zip(board_of(position).doorways[tile], _EXITS, strict=True):
        if door.beyond is not None and not door.squares & taken:
            at = x * picture.width, y * picture.height
            stamp(picture, lettering(f"to {door.beyond + 1}", GOLD, 60), at)
    return picture.reduce(_SHRINK)


def _draw_margins(canvas: Canvas, position: Position, tile: int, left: int, top: int) -> None:
    laid, lit = position.world.laid[tile], is_lit(position.world, tile)
    colour, foot = floor_colour(position.pack, laid), top - _GUTTER
    fill = colour if lit else mix(colour, NIGHT, 0.72)
    draw_box(canvas, (left, foot - _BANNER, left + _TILE, foot), fill, colour, 2)
    name = f"Tile {tile + 1}: {position.pack.name(laid.tile)}"
    words = label(name, INK if lit else PAPER, width=_TILE - 24)
    stamp(canvas, words, (left + _TILE / 2, foot - _BANNER / 2))
    for n in range(SIDE):
        along = (n + 0.5) * _TILE / SIDE
        stamp(canvas, label(ascii_uppercase[n], FAINT, _SMALL), (left + along, top - _GUTTER / 2))
        stamp(canvas, label(str(n + 1), FAINT, _SMALL), (left - _GUTTER / 2 - 1, top + along))


def draw_atlas(position: Position, subject: Subject[World]) -> Image:
    trail, places = Trail(position), slots(position.world)
    laid = position.world.laid
    windows = [Window(each.column * SIDE, each.row * SIDE, SIDE, SIDE, _CELL) for each in laid]
    entries = legend.cast(trail, windows) | legend.conditions(trail, windows)
    entries |= legend.things(position, windows)
    entries |= legend.scenery(position, windows) | legend.start(position, windows)
    lines = legend.lines_of(entries)
    foot = MAP_TOP + _GAP + _TALL * (1 + max(line for _, line in places))
    canvas = new("RGB", (WIDTH, foot + legend.LINE * len(lines) + _GAP), NIGHT)
    for tile, (column, line) in enumerate(places):
        left = (column + 1) * WIDTH // _ACROSS - _TILE - _GAP
        top = MAP_TOP + _GAP + line * _TALL + _BANNER + _GUTTER
        canvas.paste(_tile(trail, tile, windows[tile]), (left, top))
        _draw_margins(canvas, position, tile, left, top)
    draw_plates(canvas, position, subject)
    legend.draw_lines(canvas, lines, foot, legend.LINE)
    return canvas
