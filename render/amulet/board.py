"""The whole valley in one picture, layer by layer."""

from collections.abc import Sequence

from PIL import Image

from render.amulet.cloth import cloth
from render.amulet.figures import draw_figures, draw_trails
from render.amulet.heading import draw_heading
from render.amulet.layout import board_height, valley_of
from render.amulet.notices import draw_notices, draw_tavern
from render.amulet.offers import Offers
from render.amulet.plates import draw_plates
from render.amulet.scenery import scenery
from render.amulet.yards import draw_yard
from render.kit.painter import Subject
from rules.amulet.events import Moved, Upgraded
from rules.amulet.world import Table, World


def draw_board(
    table: Table, subject: Subject[World], winners: Sequence[int], offers: Offers
) -> Image.Image:
    world, valley = table.world, valley_of(table.pack)
    canvas = cloth(board_height(table.pack, world), scenery(valley, world.phase))
    draw_heading(canvas, world)
    news = {event.place for event in subject.events if isinstance(event, Upgraded)}
    for site in valley.sites:
        draw_yard(canvas, table, site)
        draw_notices(canvas, table, site, offers.get(site.place), news=site.place in news)
    latest = {event.seat: event for event in subject.events if isinstance(event, Moved)}
    draw_trails(canvas, valley, latest.values())
    draw_tavern(canvas, table)
    draw_figures(canvas, table, valley, latest.keys())
    draw_plates(canvas, table, subject, winners)
    return canvas
