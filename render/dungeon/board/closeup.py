"""The board and the panel: a part of the dungeon, large enough for a phone."""

from PIL import Image

from render.dungeon.board.focus import action, window_on
from render.dungeon.board.heading import draw_heading
from render.dungeon.board.layout import (
    CELL,
    HEIGHT,
    MAP_LEFT,
    MAP_TOP,
    PANEL_ROWS,
    ROWS,
    Window,
    extent,
)
from render.dungeon.board.margins import draw_margins
from render.dungeon.board.minimap import draw_minimap
from render.dungeon.board.offers import Offers, decision, offers_in
from render.dungeon.board.plates import draw_plates
from render.dungeon.board.scene import draw_scene
from render.dungeon.cards.cabinet import cabinet
from render.dungeon.theme import WALL
from render.kit.painter import Subject
from rules.dungeon.model.world import Table, World

_RIM = 3


def _framed(table: Table, subject: Subject[World], window: Window, offers: Offers) -> Image.Image:
    canvas, (width, height) = cabinet(HEIGHT + (window.rows - ROWS) * CELL), window.size
    right, bottom = MAP_LEFT + width, MAP_TOP + height
    canvas.paste(WALL, (MAP_LEFT - _RIM, MAP_TOP - _RIM, right + _RIM, bottom + _RIM))
    canvas.paste(draw_scene(table, window, subject.events, offers), (MAP_LEFT, MAP_TOP))
    draw_margins(canvas, table, window)
    draw_minimap(canvas, table, window)
    draw_plates(canvas, table, subject)
    return canvas


def board_window(table: Table, subject: Subject[World]) -> Window:
    return window_on(table, action(table, subject.events, subject.view.awaited), ROWS)


def panel_window(table: Table, subject: Subject[World], offers: Offers) -> Window:
    weights = decision(table, subject.view.seat, offers) or action(table, (), ())
    return window_on(table, weights, min(PANEL_ROWS, extent(table.world)[1]))


def draw_board(table: Table, subject: Subject[World]) -> Image.Image:
    canvas = _framed(table, subject, board_window(table, subject), Offers())
    draw_heading(canvas, table)
    return canvas


def draw_panel(table: Table, subject: Subject[World]) -> Image.Image:
    offers = offers_in(table, subject)
    canvas = _framed(table, subject, panel_window(table, subject, offers), offers)
    draw_heading(canvas, table, deciding=True)
    return canvas
