"""The board: a close-up of what has just happened, or one of each fight if they are far apart."""

from PIL import Image

from render.dungeon.board import legend, marks
from render.dungeon.board.framing import Layout, frame
from render.dungeon.board.plates import draw_plates
from render.dungeon.board.things import draw_ground, draw_things
from render.dungeon.board.trail import Trail
from render.dungeon.board.window import Window
from render.dungeon.theme import HEIGHT, MAP_BOTTOM, MAP_HEIGHT, MAP_TOP, NIGHT
from render.kit.colours import WHITE
from render.kit.painter import Subject
from render.kit.sprites import WIDTH
from rules.dungeon.model.bound import Position
from rules.dungeon.model.world import World


def page(height: int = HEIGHT) -> Image.Image:
    return Image.new("RGB", (WIDTH, height), NIGHT)


def framed(trail: Trail, subject: Subject[World]) -> tuple[Layout, list[Window]]:
    return frame(trail.position.world, trail.needed(subject.view.awaited), trail.wanted())


def _draw_dividers(canvas: Image.Image, layout: Layout) -> None:
    for colour, half in ((NIGHT, 9), (WHITE, 3)):
        for x in range(WIDTH // layout.across, WIDTH, WIDTH // layout.across):
            canvas.paste(colour, (x - half, MAP_TOP, x + half, MAP_BOTTOM))
        for y in range(MAP_TOP + MAP_HEIGHT // layout.down, MAP_BOTTOM, MAP_HEIGHT // layout.down):
            canvas.paste(colour, (0, y - half, WIDTH, y + half))


def board_legend(trail: Trail, windows: list[Window]) -> legend.Entries:
    entries = legend.cast(trail, windows, idle=False)
    parts = legend.arrows, legend.outcomes, legend.way_to_goal, legend.cast, legend.conditions
    for part in parts:
        entries |= part(trail, windows)
    return entries | legend.scenery(trail.position, windows)


def draw_board(position: Position, subject: Subject[World]) -> Image.Image:
    canvas, trail = page(), Trail(position, subject.events)
    layout, windows = framed(trail, subject)
    width, height = WIDTH // layout.across, MAP_HEIGHT // layout.down
    for n, window in enumerate(windows):
        picture, (line, column) = draw_ground(position, window), divmod(n, layout.across)
        draw_things(picture, position, window)
        marks.draw_action(picture, trail, window)
        left = column * width + (width - picture.width) // 2
        canvas.paste(picture, (left, MAP_TOP + line * height))
    _draw_dividers(canvas, layout)
    draw_plates(canvas, position, subject)
    legend.draw_legend(canvas, board_legend(trail, windows))
    return canvas
