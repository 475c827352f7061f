"""The whole table in one picture, layer by layer."""

from collections.abc import Sequence

from PIL import Image

from render.gargoyles.board.figures import draw_counters, draw_pieces
from render.gargoyles.board.heading import draw_heading
from render.gargoyles.board.highlights import Offers, draw_letters, draw_reach
from render.gargoyles.board.layout import cells_of
from render.gargoyles.board.plates import draw_plates
from render.gargoyles.board.scenery import scenery
from render.gargoyles.board.trail import blows_in, draw_hits, draw_moves, draw_shots
from render.kit.colours import WHITE
from render.kit.flags import FLAG
from render.kit.grid import ring_squares
from render.kit.painter import Subject
from rules.gargoyles.model.world import Table, World


def draw_board(
    table: Table, subject: Subject[World], winners: Sequence[int], offers: Offers
) -> Image.Image:
    world, cells = table.world, cells_of(table.pack.city)
    canvas = scenery(table.pack, len(world.players))
    draw_heading(canvas, table, offers.energy)
    draw_plates(canvas, table, subject, winners)
    draw_reach(canvas, cells, table.pack.city, offers)
    # Old arrows would read as choices.
    trail = () if offers.squares or offers.targets or offers.letters else world.trail
    blows = blows_in(world, trail)
    ring_squares(canvas, cells, sorted(offers.targets), FLAG)
    awaited = (world.figures.get(world.players[seat].role) for seat in subject.view.awaited)
    ring_squares(canvas, cells, [figure.square for figure in awaited if figure], WHITE)
    draw_moves(canvas, cells, world, trail)
    draw_shots(canvas, cells, blows)
    draw_pieces(canvas, cells, table)
    draw_hits(canvas, cells, blows, world.taken())
    lying = {item.square for item in world.items.values() if item.square}
    draw_letters(canvas, cells, offers, world.taken() | lying)
    draw_counters(canvas, cells, table, offers.letters)
    return canvas
