"""The board and the panel: a part of the dungeon, large enough for a phone."""

from collections.abc import Sequence
from itertools import groupby
from string import ascii_uppercase

from PIL.Image import Image

from render.dungeon import theme
from render.dungeon.board.figures import draw_conditions, draw_gangs, draw_models
from render.dungeon.board.floors import draw_floors, floor_colour, is_lit
from render.dungeon.board.offers import Offers, draw_letters, draw_reach, draw_targets
from render.dungeon.board.surround import draw_heading, draw_surround
from render.dungeon.board.things import draw_things
from render.dungeon.board.trail import draw_blows, draw_tracks, draw_wounds
from render.dungeon.board.window import Window, recent_weights, window_on
from render.dungeon.theme import CELL, FAINT, HEIGHT, MAP_LEFT, MAP_TOP, ROWS, STRIP, backdrop
from render.kit.boxes import draw_box
from render.kit.colours import INK, PAPER, WHITE, mix
from render.kit.painter import Subject
from render.kit.sprites import stamp
from render.kit.text import BOLD, TIGHTEST, label
from rules.core.engine.events import Event
from rules.dungeon.model.bound import Position
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.map.squares import SIDE
from rules.dungeon.model.world import World

_RIM = 3


def draw_window(
    position: Position, window: Window, events: Sequence[Event], offers: Offers
) -> Image:
    canvas = draw_floors(position, window)
    draw_tracks(canvas, position, window, events)
    draw_things(canvas, position, window)
    draw_reach(canvas, position, window, offers)
    draw_gangs(canvas, position, window)
    draw_targets(canvas, window, offers)
    draw_blows(canvas, position, window, events, close=False)
    draw_models(canvas, position, window)
    draw_blows(canvas, position, window, events, close=True)
    draw_conditions(canvas, position, window)
    draw_wounds(canvas, position, window, events)
    draw_letters(canvas, position, window, offers)
    return canvas


def draw_banner(
    canvas: Image, position: Position, tile: int, span: tuple[int, int], top: int
) -> None:
    world, (left, right) = position.world, span
    laid, lit = world.laid[tile], is_lit(world, tile)
    colour = floor_colour(position.pack, laid)
    fill = colour if lit else mix(colour, theme.NIGHT, 0.72)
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


def _draw_columns(canvas: Image, window: Window, top: int) -> None:
    for n in range(window.columns):
        letter = label(ascii_uppercase[(window.column + n) % SIDE], WHITE if n % 2 else FAINT)
        stamp(canvas, letter, (MAP_LEFT + (n + 0.5) * CELL, top + STRIP / 2 - 2))


def _draw_margins(canvas: Image, position: Position, window: Window) -> None:
    """Each square's tile, column and row. The foot names the lower tiles, if there are any."""
    upper, lower = window.row // SIDE, (window.row + window.rows - 1) // SIDE
    foot = MAP_TOP + window.size[1] + 5
    _draw_banners(canvas, position, window, upper, MAP_TOP - 2 * STRIP)
    _draw_columns(canvas, window, MAP_TOP - STRIP)
    if lower == upper:
        _draw_columns(canvas, window, foot)
    else:
        _draw_banners(canvas, position, window, lower, foot)
    for n in range(window.rows):
        digits = label(str((window.row + n) % SIDE + 1), WHITE if n % 2 else FAINT)
        stamp(canvas, digits, (MAP_LEFT - 30, MAP_TOP + (n + 0.5) * CELL))


def board_window(position: Position, subject: Subject[World]) -> Window:
    return window_on(position, recent_weights(position, subject.events, subject.view.awaited), ROWS)


def draw_closeup(
    position: Position, subject: Subject[World], window: Window, offers: Offers | None = None
) -> Image:
    """With `offers`, it is for someone who is deciding."""
    canvas, (width, height) = backdrop(HEIGHT + (window.rows - ROWS) * CELL), window.size
    right, bottom = MAP_LEFT + width, MAP_TOP + height
    canvas.paste(theme.WALL, (MAP_LEFT - _RIM, MAP_TOP - _RIM, right + _RIM, bottom + _RIM))
    picture = draw_window(position, window, subject.events, offers or Offers())
    canvas.paste(picture, (MAP_LEFT, MAP_TOP))
    _draw_margins(canvas, position, window)
    draw_heading(canvas, position, deciding=offers is not None)
    return draw_surround(canvas, position, subject, window)
