"""Finding what a picture buries, and which of its lines meet a wall."""

from itertools import pairwise

from PIL import Image, ImageChops

from render.dungeon.board.crowd import Crowd, crosses
from render.dungeon.board.figures import badge_boxes, dressed
from render.kit.sprites import corner_of
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.map.squares import EAST, SOUTH, column_row

SPECK = 12
"""Pixels, at full size: less than one on a phone."""


def _parts(window, figure, place):
    """Its badges and, unless it is large enough for an arrow to cross, its face."""
    x, y = corner_of(dressed(figure, window.cell), window.centre(place))
    (face,) = Crowd.of(window, [(figure, place)]).faces
    face = face[0] - x, face[1] - y, face[2] - x, face[3] - y
    for box in (*badge_boxes(figure, window.cell), *([face] if figure.size == 1 else [])):
        left, top, right, bottom = own = tuple(map(round, box))
        yield own, (x + left, y + top, x + right, y + bottom)


def buried_in_picture(picture, window, figures):
    """The figures with a badge or a face that is not as it was drawn."""
    for figure, place in figures:
        sprite = dressed(figure, window.cell)
        for own, box in _parts(window, figure, place):
            shown, part = picture.crop(box), sprite.crop(own)
            solid = part.getchannel("A").point([0] * 255 + [255])
            wrong = ImageChops.difference(shown, part.convert("RGB")).convert("L")
            if sum(wrong.histogram(solid)[1:]) > SPECK:
                yield figure, place


def composed(shot, size):
    """At full size, without its backdrop."""
    picture = Image.new("RGB", size)
    for each in shot.sprites:
        picture.paste(
            each.sprite, each.box[:2], each.sprite if each.sprite.mode == "RGBA" else None
        )
    return picture


def walls_in(position, window):
    """As thick as they are drawn."""
    walls, half, boxes = board_of(position).walls, window.cell // 10 + 2, []
    for side, (across, down) in ((EAST, (1, 0)), (SOUTH, (0, 1))):
        for column, row in map(column_row, walls[side]):
            x, y = window.point(column + across, row + down)
            right, bottom = window.point(column + 1, row + 1)
            boxes.append((x - half, y - half, right + half, bottom + half))
    return boxes


def meets(points, boxes):
    return any(crosses(*leg, box) for leg in pairwise(points) for box in boxes)
