"""The three parts of a square's name, round a close-up: its tile, its column and its row."""

from itertools import groupby
from string import ascii_uppercase

from PIL.Image import Image

from render.dungeon.board.floors import floor_colour, is_lit
from render.dungeon.board.window import Window
from render.dungeon.theme import CELL, FAINT, MAP_LEFT, MAP_TOP, NIGHT, STRIP
from render.kit.boxes import draw_box
from render.kit.colours import INK, PAPER, WHITE, mix
from render.kit.sprites import stamp
from render.kit.text import BOLD, TIGHTEST, label
from rules.dungeon.model.bound import Position
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.map.squares import SIDE


def draw_banner(
    canvas: Image, position: Position, tile: int, span: tuple[int, int], top: int
) -> None:
    world, (left, right) = position.world, span
    laid, lit = world.laid[tile], is_lit(world, tile)
    colour = floor_colour(position.pack, laid)
    fill = colour if lit else mix(colour, NIGHT, 0.72)
    draw_box(canvas, (left + 2, top, right - 2, top + STRIP - 2), fill, colour, 2)
    named = f"{tile + 1} · {position.pack.name(laid.tile)}"
    wordings = [named] if lit else [f"{named}, unexplored", named]
    fitting = (text for text in wordings if BOLD.width(text) * TIGHTEST <= right - left - 24)
    text = next(fitting, str(tile + 1))
    name = label(text, INK if lit else PAPER, width=right - left - 24)
    stamp(canvas, name, ((left + right) / 2, top + STRIP / 2 - 1))


def _draw_banners(canvas: Image, position: Position, window: Window, row: int, top: int) -> None:
    places = board_of(position).places
    for column, group in groupby(range(window.columns), lambda n: (window.column + n) // SIDE):
        if (tile := places.get((column, row))) is not None:
            columns = list(group)
            span = MAP_LEFT + columns[0] * CELL, MAP_LEFT + (columns[-1] + 1) * CELL
            draw_banner(canvas, position, tile, span, top)


def _draw_letters(canvas: Image, window: Window, top: int) -> None:
    for n in range(window.columns):
        letter = label(ascii_uppercase[(window.column + n) % SIDE], WHITE if n % 2 else FAINT)
        stamp(canvas, letter, (MAP_LEFT + (n + 0.5) * CELL, top + STRIP / 2 - 2))


def draw_margins(canvas: Image, position: Position, window: Window) -> None:
    """The foot names the lower tiles, if there are two rows of them."""
    upper, lower = window.row // SIDE, (window.row + window.rows - 1) // SIDE
    foot = MAP_TOP + window.size[1] + 5
    _draw_banners(canvas, position, window, upper, MAP_TOP - 2 * STRIP)
    _draw_letters(canvas, window, MAP_TOP - STRIP)
    if lower == upper:
        _draw_letters(canvas, window, foot)
    else:
        _draw_banners(canvas, position, window, lower, foot)
    for n in range(window.rows):
        digits = label(str((window.row + n) % SIDE + 1), WHITE if n % 2 else FAINT)
        stamp(canvas, digits, (MAP_LEFT - 30, MAP_TOP + (n + 0.5) * CELL))
