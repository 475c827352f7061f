"""The three parts of a square's name, round a close-up: its tile, its column and its row."""

from itertools import groupby
from string import ascii_uppercase

from PIL import Image

from render.dungeon.board.floors import floor_colour
from render.dungeon.board.layout import CELL, MAP_LEFT, MAP_TOP, STRIP, Window
from render.dungeon.theme import FAINT, NIGHT
from render.kit.colours import INK, PAPER, WHITE, mix
from render.kit.slabs import slab
from render.kit.sprites import stamp
from render.kit.text import BOLD, TIGHTEST, label
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.map.squares import SIDE
from rules.dungeon.model.world import Table


def draw_banner(
    canvas: Image.Image, table: Table, tile: int, span: tuple[int, int], top: int
) -> None:
    world, (left, right) = table.world, span
    laid, lit = world.laid[tile], tile in world.explored or not world.round
    colour = floor_colour(table.pack, laid)
    fill = colour if lit else mix(colour, NIGHT, 0.72)
    slab(canvas, (left + 2, top, right - 2, top + STRIP - 2), fill, colour, 2)
    named = f"{tile + 1} · {table.pack.name(laid.tile)}"
    wordings = named + ", unexplored" * (not lit), named
    fitting = (text for text in wordings if BOLD.width(text) * TIGHTEST <= right - left - 24)
    text = next(fitting, str(tile + 1))
    name = label(text, INK if lit else PAPER, width=right - left - 24)
    stamp(canvas, name, ((left + right) / 2, top + STRIP / 2 - 1))


def _draw_banners(canvas: Image.Image, table: Table, window: Window, row: int, top: int) -> None:
    places = board_of(table).places
    for column, group in groupby(range(window.columns), lambda n: (window.column + n) // SIDE):
        if (tile := places.get((column, row))) is not None:
            columns = list(group)
            span = MAP_LEFT + columns[0] * CELL, MAP_LEFT + (columns[-1] + 1) * CELL
            draw_banner(canvas, table, tile, span, top)


def _draw_letters(canvas: Image.Image, window: Window, top: int) -> None:
    for n in range(window.columns):
        letter = label(ascii_uppercase[(window.column + n) % SIDE], WHITE if n % 2 else FAINT)
        stamp(canvas, letter, (MAP_LEFT + (n + 0.5) * CELL, top + STRIP / 2 - 2))


def draw_margins(canvas: Image.Image, table: Table, window: Window) -> None:
    """The foot names the lower tiles, if there are two rows of them."""
    upper, lower = window.row // SIDE, (window.row + window.rows - 1) // SIDE
    foot = MAP_TOP + window.size[1] + 5
    _draw_banners(canvas, table, window, upper, MAP_TOP - 2 * STRIP)
    _draw_letters(canvas, window, MAP_TOP - STRIP)
    if lower == upper:
        _draw_letters(canvas, window, foot)
    else:
        _draw_banners(canvas, table, window, lower, foot)
    for n in range(window.rows):
        digits = label(str((window.row + n) % SIDE + 1), WHITE if n % 2 else FAINT)
        stamp(canvas, digits, (MAP_LEFT - 30, MAP_TOP + (n + 0.5) * CELL))
