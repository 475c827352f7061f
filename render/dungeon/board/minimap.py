"""The whole dungeon in small, with a frame round the part in the close-up."""

from PIL import Image, ImageDraw

from render.dungeon.board.floors import floor_colour
from render.dungeon.board.layout import MINIMAP, Window, extent
from render.dungeon.theme import DEEP, NIGHT, PORTAL
from render.kit.colours import GOLD, INK, WHITE, mix
from render.kit.seats import token
from render.kit.sprites import Point, stamp
from render.kit.text import Style, label
from rules.dungeon.model.lookups import profile
from rules.dungeon.model.map.squares import SIDE, column_row
from rules.dungeon.model.terms import Rank
from rules.dungeon.model.world import Table

_GREAT = (Rank.BOSS, Rank.MINI_BOSS)


def draw_minimap(canvas: Image.Image, table: Table, window: Window | None) -> None:
    world, draw, (left, top, right, bottom) = table.world, ImageDraw.Draw(canvas), MINIMAP
    across, down = extent(world)
    scale = min((right - left - 8) / across, (bottom - top - 8) / down)
    left, top = round(right - 4 - across * scale), round((top + bottom - down * scale) / 2)

    def point(column: float, row: float) -> Point:
        return round(left + column * scale), round(top + row * scale)

    for tile, laid in enumerate(world.laid):
        lit, colour = tile in world.explored or not world.round, floor_colour(table.pack, laid)
        colour = colour if lit else mix(colour, NIGHT, 0.55)
        x, y = laid.column * SIDE, laid.row * SIDE
        draw.rectangle((point(x, y), point(x + SIDE, y + SIDE)), colour, DEEP, 2)
        digit = label(str(tile + 1), mix(colour, INK if lit else WHITE, 0.5), Style(size=56))
        stamp(canvas, digit, point(x + SIDE / 2, y + SIDE / 2))
    for model in (*world.monsters, *world.points, *world.party):
        card, (column, row) = profile(table, model), column_row(model.at)
        at = point(column + card.size / 2, row + card.size / 2)
        if card.rank is Rank.HERO:
            stamp(canvas, token(model.seat, 24), at)
        elif card.rank is Rank.POINT:
            draw.regular_polygon((at, 10), 3, fill=PORTAL, outline=INK, width=2)
        elif card.rank in _GREAT:
            draw.circle(at, 9, INK, GOLD, 3)
        elif not model.in_party:
            draw.circle(at, 3, INK)
    if window:
        (x0, y0) = point(window.column, window.row)
        (x1, y1) = point(window.column + window.columns, window.row + window.rows)
        draw.rounded_rectangle((x0 - 5, y0 - 5, x1 + 5, y1 + 5), 8, None, INK, 8)
        draw.rounded_rectangle((x0 - 3, y0 - 3, x1 + 3, y1 + 3), 6, None, WHITE, 4)
