"""The board and the panel: a part of the dungeon, large enough for a phone."""

from collections.abc import Sequence

from PIL.Image import Image

from render.dungeon.board.figures import draw_conditions, draw_gangs, draw_models
from render.dungeon.board.floors import draw_floors
from render.dungeon.board.margins import draw_margins
from render.dungeon.board.offers import (
    Offers,
    draw_letters,
    draw_reach,
    draw_targets,
    offers_in,
    panel_weights,
)
from render.dungeon.board.surround import draw_heading, draw_surround
from render.dungeon.board.things import draw_things
from render.dungeon.board.trail import draw_blows, draw_tracks, draw_wounds
from render.dungeon.board.window import Window, extent, recent_weights, window_on
from render.dungeon.theme import CELL, HEIGHT, MAP_LEFT, MAP_TOP, PANEL_ROWS, ROWS, WALL, backdrop
from render.kit.painter import Subject
from rules.core.engine.events import Event
from rules.dungeon.model.bound import Position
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


def _framed(position: Position, subject: Subject[World], window: Window, offers: Offers) -> Image:
    canvas, (width, height) = backdrop(HEIGHT + (window.rows - ROWS) * CELL), window.size
    right, bottom = MAP_LEFT + width, MAP_TOP + height
    canvas.paste(WALL, (MAP_LEFT - _RIM, MAP_TOP - _RIM, right + _RIM, bottom + _RIM))
    canvas.paste(draw_window(position, window, subject.events, offers), (MAP_LEFT, MAP_TOP))
    draw_margins(canvas, position, window)
    return draw_surround(canvas, position, subject, window)


def board_window(position: Position, subject: Subject[World]) -> Window:
    return window_on(position, recent_weights(position, subject.events, subject.view.awaited), ROWS)


def panel_window(position: Position, subject: Subject[World], offers: Offers) -> Window:
    weights = panel_weights(position, subject.view.seat, offers)
    return window_on(position, weights, min(PANEL_ROWS, extent(position.world)[1]))


def draw_board(position: Position, subject: Subject[World]) -> Image:
    canvas = _framed(position, subject, board_window(position, subject), Offers())
    draw_heading(canvas, position)
    return canvas


def draw_panel(position: Position, subject: Subject[World]) -> Image:
    offers = offers_in(position, subject)
    canvas = _framed(position, subject, panel_window(position, subject, offers), offers)
    draw_heading(canvas, position, deciding=True)
    return canvas
