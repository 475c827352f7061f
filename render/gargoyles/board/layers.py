"""The whole table in one picture, layer by layer."""

from collections.abc import Sequence

from PIL import Image

from render.gargoyles.board.figures import draw_counters, draw_pieces
from render.gargoyles.board.heading import draw_heading
from render.gargoyles.board.highlights import Highlights, draw_letters, draw_reach
from render.gargoyles.board.layout import cells_of
from render.gargoyles.board.plates import draw_plates
from render.gargoyles.board.scenery import scenery
from render.gargoyles.board.trail import blows_in, draw_hits, draw_moves, draw_shots
from render.kit.colours import WHITE
from render.kit.flags import FLAG
from render.kit.grid import ring_squares
from render.kit.painter import Subject
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.world import World


def draw_board(
    position: Position, subject: Subject[World], winners: Sequence[int], highlights: Highlights
) -> Image.Image:
    world, cells = position.world, cells_of(position.pack.city)
    canvas = scenery(position.pack, len(world.players))
    draw_heading(canvas, position, highlights.energy)
    draw_plates(canvas, position, subject, winners)
    draw_reach(canvas, cells, position.pack.city, highlights)
    # Old arrows would read as choices.
    trail = () if highlights.squares or highlights.targets or highlights.letters else world.trail
    blows = blows_in(world, trail)
    ring_squares(canvas, cells, sorted(highlights.targets), FLAG)
    awaited = (world.figures.get(world.players[seat].role) for seat in subject.view.awaited)
    ring_squares(canvas, cells, [figure.square for figure in awaited if figure], WHITE)
    draw_moves(canvas, cells, world, trail)
    draw_shots(canvas, cells, blows)
    draw_pieces(canvas, cells, position)
    draw_hits(canvas, cells, blows, world.taken())
    lying = {square for _, square in world.lying()}
    draw_letters(canvas, cells, highlights, world.taken() | lying)
    draw_counters(canvas, cells, position, highlights.letters)
    return canvas
