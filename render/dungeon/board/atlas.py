"""The whole dungeon, tile by tile. Tiles that do not fit across go on to the next line."""

from string import ascii_uppercase

from PIL.Image import Image, Resampling

from render.dungeon.board.closeup import draw_banner, draw_window
from render.dungeon.board.offers import Offers
from render.dungeon.board.surround import draw_heading, draw_surround
from render.dungeon.board.window import Window
from render.dungeon.cards.signs import lettering
from render.dungeon.theme import FAINT, FOOT, HEADING_BOTTOM, HEIGHT, MARGIN, STRIP, TILE, backdrop
from render.kit.colours import GOLD
from render.kit.painter import Subject
from render.kit.sprites import WIDTH, stamp
from render.kit.text import Style, label
from rules.dungeon.model.bound import Position
from rules.dungeon.model.lookups import board_of, occupied
from rules.dungeon.model.map.squares import SIDE
from rules.dungeon.model.world import World

_GAP = 12
_GUTTER = 30
"""For coordinates."""
_SMALL = Style(size=24)
_EXITS = (0.5, 0.035), (0.945, 0.5), (0.5, 0.965), (0.055, 0.5)


def slots(world: World, across: int) -> list[tuple[int, int]]:
    """Each tile's column and line: as it was laid, if that is within `across`."""
    found = [(laid.column, laid.row) for laid in world.laid]
    lines = 1 + max(row for _, row in found)
    beyond = [tile for tile, (column, _) in enumerate(found) if column >= across]
    for n, tile in enumerate(beyond):
        found[tile] = n % across, lines + n // across
    return found


def _draw_tile(
    canvas: Image, position: Position, tile: int, corner: tuple[int, int], side: int
) -> None:
    laid, board = position.world.laid[tile], board_of(position)
    window = Window(laid.column * SIDE, laid.row * SIDE, SIDE, SIDE)
    picture = draw_window(position, window, (), Offers())
    taken = occupied(position)
    # The tile beyond a doorway may be elsewhere on the page.
    for door, (x, y) in zip(board.doorways[tile], _EXITS, strict=True):
        if door.beyond is not None and not door.squares & taken:
            stamp(picture, lettering(f"to {door.beyond + 1}", GOLD, 40), (x * TILE, y * TILE))
    canvas.paste(picture.resize((side, side), Resampling.BOX), corner)


def draw_survey(position: Position, subject: Subject[World]) -> Image:
    """In a picture of the board's size."""
    canvas, across = backdrop(HEIGHT), 2 if len(position.world.laid) <= 4 else 3
    places, room = slots(position.world, across), HEIGHT - FOOT - HEADING_BOTTOM
    lines = 1 + max(line for _, line in places)
    side = min((WIDTH - 2 * MARGIN + _GAP) // across, room // lines - STRIP) - _GAP
    side -= side % SIDE
    left = (WIDTH + _GAP - across * (side + _GAP)) // 2
    top = HEADING_BOTTOM + (room - lines * (side + STRIP + _GAP)) // 2
    for tile, (column, line) in enumerate(places):
        x, y = left + column * (side + _GAP), top + line * (side + STRIP + _GAP)
        draw_banner(canvas, position, tile, (x, x + side), y)
        _draw_tile(canvas, position, tile, (x, y + STRIP), side)
    draw_heading(canvas, position)
    return draw_surround(canvas, position, subject)


def draw_atlas(position: Position, subject: Subject[World]) -> Image:
    """Two tiles across, with coordinates, and as tall as that takes."""
    places, pitch = slots(position.world, 2), (WIDTH - 2 * MARGIN) // 2
    cell = (pitch - _GUTTER) // SIDE
    side = cell * SIDE
    tall = STRIP + _GUTTER + side + _GAP
    canvas = backdrop(HEADING_BOTTOM + tall * (1 + max(line for _, line in places)) + FOOT)
    for tile, (column, line) in enumerate(places):
        x = MARGIN + (column + 1) * pitch - side
        y = HEADING_BOTTOM + line * tall + STRIP + _GUTTER
        draw_banner(canvas, position, tile, (x, x + side), y - _GUTTER - STRIP)
        _draw_tile(canvas, position, tile, (x, y), side)
        for n in range(SIDE):
            along = (n + 0.5) * cell
            stamp(canvas, label(ascii_uppercase[n], FAINT, _SMALL), (x + along, y - _GUTTER / 2))
            stamp(canvas, label(str(n + 1), FAINT, _SMALL), (x - _GUTTER / 2 - 1, y + along))
    draw_heading(canvas, position)
    return draw_surround(canvas, position, subject)
