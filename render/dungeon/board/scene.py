"""A window on the dungeon, layer by layer."""

from collections.abc import Sequence

from PIL import Image

from render.dungeon.board.figures import draw_conditions, draw_gangs, draw_models
from render.dungeon.board.floors import draw_floors
from render.dungeon.board.layout import Window
from render.dungeon.board.offers import Offers, draw_letters, draw_reach, draw_targets
from render.dungeon.board.things import draw_things
from render.dungeon.board.trail import draw_blows, draw_tracks, draw_wounds
from rules.core.engine.events import Event
from rules.dungeon.model.world import Table


def draw_scene(
    table: Table, window: Window, events: Sequence[Event], offers: Offers
) -> Image.Image:
    canvas = draw_floors(table, window)
    draw_tracks(canvas, table, window, events)
    draw_things(canvas, table, window)
    draw_reach(canvas, table, window, offers)
    draw_gangs(canvas, table, window)
    draw_targets(canvas, window, offers)
    draw_blows(canvas, table, window, events, close=False)
    draw_models(canvas, table, window)
    draw_blows(canvas, table, window, events, close=True)
    draw_conditions(canvas, table, window)
    draw_wounds(canvas, table, window, events)
    draw_letters(canvas, table, window, offers)
    return canvas
