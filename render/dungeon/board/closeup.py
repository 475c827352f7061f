"""The board: a close-up of what has just happened, or two if the fights are far apart."""

from collections.abc import Sequence

from PIL import Image

from render.dungeon.board import legend, marks
from render.dungeon.board.floors import draw_floors
from render.dungeon.board.framing import frame
from render.dungeon.board.plates import draw_plates, next_seat
from render.dungeon.board.post_legend import board_key
from render.dungeon.board.things import draw_stripes, draw_things, trap_zones
from render.dungeon.board.trail import Trail
from render.dungeon.board.window import Window
from render.dungeon.theme import HEIGHT, NIGHT
from render.kit.page import WIDTH, Canvas, finished, page
from render.kit.painter import Subject
from rules.dungeon.model.bound import Position
from rules.dungeon.model.world import World


def surround(canvas: Canvas, windows: Sequence[Window]) -> None:
    """Paint all that is not map, and with it whatever has spilt over a map's edge."""
    (left, top, one_right, one_bottom), (x, y, right, bottom) = windows[0].box, windows[-1].box
    gaps = (one_right, top, max(x, one_right), bottom), (0, one_bottom, WIDTH, max(y, one_bottom))
    sides = (0, top, left, bottom), (right, top, WIDTH, bottom)
    for box in ((0, 0, WIDTH, top), (0, bottom, WIDTH, canvas.height), *sides, *gaps):
        canvas.paste(NIGHT, box)


def framed(trail: Trail, subject: Subject[World]) -> list[Window]:
    awaited, world = subject.view.awaited, trail.position.world
    needed, also = trail.needed(awaited), trail.also(awaited)
    return frame(world, needed, also, trail.wanted(), trail.fights())


def draw_board(position: Position, subject: Subject[World]) -> Image.Image:
    canvas, trail = page(HEIGHT, None, small=subject.small), Trail(position, subject.events)
    windows = framed(trail, subject)
    actions = [marks.Action(trail, window) for window in windows]
    ringed = any(action.ringed() for action in actions)
    key = board_key(trail, windows, subject.names, next_seat(subject.view), ringed=ringed)
    for window, action in zip(windows, actions, strict=True):
        draw_floors(canvas, position, window, {})
        draw_stripes(canvas, window, trap_zones(position))
        draw_things(canvas, position, window)
        action.draw(canvas)
    surround(canvas, windows)
    draw_plates(canvas, position, subject)
    legend.draw_key(canvas, key)
    return finished(canvas)
