"""The board: a close-up of what has just happened, or two if the fights are far apart."""

from PIL import Image

from render.dungeon.board import legend, marks
from render.dungeon.board.framing import frame
from render.dungeon.board.plates import draw_plates
from render.dungeon.board.post_legend import post_legend
from render.dungeon.board.things import draw_ground, draw_things
from render.dungeon.board.trail import Trail
from render.dungeon.board.window import Window
from render.dungeon.theme import HEIGHT, MAP_BOTTOM, MAP_TOP, NIGHT
from render.kit.painter import Subject
from render.kit.sprites import WIDTH
from rules.dungeon.model.bound import Position
from rules.dungeon.model.world import World


def page(height: int = HEIGHT) -> Image.Image:
    return Image.new("RGB", (WIDTH, height), NIGHT)


def framed(trail: Trail, subject: Subject[World]) -> list[Window]:
    needed = trail.needed(subject.view.awaited)
    return frame(trail.position.world, needed, trail.wanted(), trail.fights())


def draw_board(position: Position, subject: Subject[World]) -> Image.Image:
    canvas, trail = page(), Trail(position, subject.events)
    windows = framed(trail, subject)
    for n, window in enumerate(windows):
        picture = draw_ground(position, window)
        draw_things(picture, position, window)
        marks.draw_action(picture, trail, window)
        far_corner = WIDTH - picture.width, MAP_BOTTOM - picture.height
        canvas.paste(picture, far_corner if n else (0, MAP_TOP))
    draw_plates(canvas, position, subject)
    legend.draw_legend(canvas, post_legend([trail], windows, subject.names))
    return canvas
