"""The dungeon as far as it is built: all its tiles as they lie, or one tile's squares."""

from collections.abc import Sequence
from string import ascii_uppercase

from PIL.Image import Image, Resampling, new

from render.dungeon.board import legend
from render.dungeon.board.floors import draw_floors, draw_outline
from render.dungeon.board.marks import halo
from render.dungeon.board.things import draw_models, draw_things, start_sign
from render.dungeon.board.trail import Trail
from render.dungeon.board.window import Place, Window
from render.dungeon.cards.signs import lettering
from render.dungeon.setting_up.boxes import FLAG, ChoiceLetters
from render.dungeon.theme import DEEP, FAINT, MAP_TOP, MARGIN, PORTAL, REACH, RIM
from render.kit.boxes import box_sprite, draw_box
from render.kit.colours import GOLD, WHITE, Colour
from render.kit.page import WIDTH
from render.kit.signs import flag
from render.kit.sprites import stamp
from render.kit.text import label
from rules.core.engine.choices import Choice, Pick
from rules.dungeon.model.bound import Position
from rules.dungeon.model.choices import Joint, Spot
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.map.squares import SIDE, mask_of
from rules.dungeon.model.world import Piece
from rules.dungeon.play.chosen.decision import plan_of

_CELL, _GUTTER = 60, 44
_ON_OFFER: Colour = (190, 224, 255)


def _window(position: Position, tile: int) -> Window:
    laid = position.world.laid[tile]
    return Window(laid.column * SIDE, laid.row * SIDE, SIDE, SIDE, _CELL)


def _tile(position: Position, tile: int, offered: int = 0) -> Image:
    window = _window(position, tile)
    picture = new("RGB", window.box[2:])
    draw_floors(picture, position, window, {_ON_OFFER: offered})
    draw_outline(picture, window, offered, REACH, 4)
    stamp(picture, halo(_CELL, PORTAL), window.centre(Place(board_of(position).spawns[tile])))
    if plan_of(position).started and window.shows(start := Place(position.world.start)):
        stamp(picture, start_sign(_CELL), window.centre(start))
    draw_things(picture, position, window)
    draw_models(picture, position, window)
    return picture


def draw_layout(
    canvas: Image, position: Position, options: Sequence[Choice], letters: ChoiceLetters
) -> None:
    """With an empty frame wherever the next tile could go."""
    joints = [choice for choice in options if isinstance(choice, Joint)]
    places = [*board_of(position).places, *((joint.column, joint.row) for joint in joints)]
    columns, rows = ([place[axis] for place in places] or [0] for axis in (0, 1))
    across, down = max(columns) - min(columns) + 1, max(rows) - min(rows) + 1
    height = canvas.height - MAP_TOP - MARGIN - legend.LINE
    side = min((WIDTH - 2 * MARGIN) // across, height // down)
    left = (WIDTH - side * across) // 2 - side * min(columns)
    top = MAP_TOP + (height - side * down) // 2 - side * min(rows)
    for (column, row), tile in board_of(position).places.items():
        x, y = left + column * side, top + row * side
        canvas.paste(_tile(position, tile).resize((side, side), Resampling.BOX), (x, y))
        stamp(canvas, lettering(str(tile + 1), WHITE, 64), (x + side / 2, y + side / 2))
        if tag := letters.get(Pick(Piece.TILE.tag(tile))):
            stamp(canvas, flag(tag, FLAG), (x + side - FLAG[0] * 0.7, y + FLAG[1] * 0.7))
    for joint in joints:
        x, y = left + joint.column * side, top + joint.row * side
        draw_box(canvas, (x + 8, y + 8, x + side - 8, y + side - 8), DEEP, GOLD, RIM)
        if tag := letters.get(joint):
            stamp(canvas, flag(tag, FLAG), (x + side / 2, y + side / 2))
    key = legend.meaning(legend.ring_sign(PORTAL), "monsters spawn")
    if joints:
        sign = box_sprite((legend.SIGN - 6, legend.SIGN - 6), DEEP, GOLD, RIM, 8)
        key |= legend.meaning(sign, "the new tile can go here")
    legend.draw_lines(canvas, legend.lines_of(key), MAP_TOP + height + MARGIN / 2, legend.LINE)


def tile_of(position: Position, spots: Sequence[Spot]) -> int:
    """The one that has most of them."""
    tiles = [board_of(position).tile_of(spot.at) for spot in spots]
    return max(tiles, key=tiles.count)


def draw_squares(
    canvas: Image, position: Position, spots: Sequence[Spot], letters: ChoiceLetters
) -> None:
    tile, top = tile_of(position, spots), MAP_TOP + _GUTTER // 2
    window = _window(position, tile)._replace(left=(WIDTH - SIDE * _CELL) // 2, top=top)
    canvas.paste(_tile(position, tile, mask_of(spot.at for spot in spots)), window.box[:2])
    for n in range(SIDE):
        along = (n + 0.5) * _CELL
        stamp(canvas, label(ascii_uppercase[n], FAINT), (window.left + along, top - _GUTTER / 2))
        stamp(canvas, label(str(n + 1), FAINT), (window.left - _GUTTER / 1.5, top + along))
    for spot in spots:
        if spot in letters and window.shows(Place(spot.at)):
            stamp(canvas, flag(letters[spot], (46, 52)), window.centre(Place(spot.at)))
    side = legend.SIGN - 6
    key = legend.meaning(box_sprite((side, side), _ON_OFFER, REACH, 7, 8), "you can pick")
    key |= legend.meaning(legend.ring_sign(PORTAL), "monsters spawn")
    key |= legend.start(position, [window]) if plan_of(position).started else {}
    key |= legend.things(position, [window]) | legend.cast(Trail(position), [window])
    key |= legend.scenery(position, [window])
    foot = window.box[3] + 8
    lines = legend.lines_of(key)[: (canvas.height - foot) // legend.LINE]
    legend.draw_lines(canvas, lines, foot, legend.LINE)
