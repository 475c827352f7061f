"""One page of a league's standings."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from render.kit.backgrounds import bricks, draw_inset_panel, framed_wall
from render.kit.colours import BLACK, GOLD, INK, PAPER, WHITE, Colour, mix
from render.kit.fonts import Face
from render.kit.page import WIDTH
from render.kit.sprites import stamp
from render.kit.text import PLAIN, Style, label, sentence, spelled

ROWS = 10
"""To a page: any more, and a desktop would shrink it past reading."""

_MARGIN, _INSET = 20, 44
_TOP, _PITCH, _FOOT = 190, 66, 84
_PLACE_X, _NAME_X, _COLUMN = 92, 156, 138
_STONE: Colour = (76, 64, 108)
_SLATE = mix(_STONE, BLACK, 0.72)
_FAINT = mix(_SLATE, PAPER, 0.75)
_MEDALS: dict[int, Colour] = {1: GOLD, 2: (206, 212, 224), 3: (222, 152, 96)}
_TEXT = Style(size=46)


class Line(NamedTuple):
    place: int
    name: str
    figures: Sequence[str]
    """The first decides the order, and the rest break ties."""
    out: bool = False
    own: bool = False
    """It is the reader's."""


class Sheet(NamedTuple):
    title: str
    headings: Sequence[str]
    lines: Sequence[Line]
    footer: str


@lru_cache(maxsize=2)
def _backdrop(rows: int) -> Image.Image:
    size = WIDTH, _TOP + rows * _PITCH + _FOOT + _MARGIN
    pen = framed_wall(bricks, size, _STONE, mix(_STONE, WHITE, 0.15))
    draw_inset_panel(pen, (_MARGIN, _MARGIN, WIDTH - _MARGIN, size[1] - _MARGIN), _STONE)
    for row in range(0, rows, 2):
        top = _TOP + row * _PITCH
        pen.box((_INSET, top, WIDTH - _INSET, top + _PITCH), mix(_SLATE, PAPER, 0.09), 10)
    return pen.sprite().convert("RGB")


def _draw_line(image: Image.Image, line: Line, top: int, columns: Sequence[float]) -> None:
    y, ink = top + _PITCH / 2, INK if line.own else _FAINT if line.out else WHITE
    if line.own:
        image.paste(PAPER, (_INSET, top + 2, WIDTH - _INSET, top + _PITCH - 2))
    if medal := _MEDALS.get(line.place):
        image.paste(medal, (_PLACE_X - 34, top + 8, _PLACE_X + 34, top + _PITCH - 8))
    stamp(image, label(str(line.place), INK if medal else ink, _TEXT, 88), (_PLACE_X, y))
    room, out = round(columns[0] - _COLUMN / 2 - _NAME_X), label("out", ink, PLAIN)
    room -= out.width + 16 if line.out else 0
    name = sentence(spelled(line.name) or "Player", ink, _TEXT, room)
    stamp(image, name, (_NAME_X, y), "lm")
    if line.out:
        stamp(image, out, (_NAME_X + name.width + 16, y + 2), "lm")
    for number, (figure, x) in enumerate(zip(line.figures, columns, strict=True)):
        colour = ink if line.own else _FAINT if number else GOLD
        stamp(image, label(figure, colour, _TEXT, _COLUMN - 12), (x, y))


def draw_standings(sheet: Sheet) -> Image.Image:
    image, inner = _backdrop(len(sheet.lines)).copy(), WIDTH - 2 * _INSET - 24
    stamp(image, sentence(sheet.title, GOLD, Style(Face.TITLE, 56), inner), (WIDTH / 2, 78))
    figures = len(sheet.headings)
    columns = [WIDTH - _INSET - (figures - n - 0.5) * _COLUMN for n in range(figures)]
    for heading, x in zip(sheet.headings, columns, strict=True):
        stamp(image, label(heading, _FAINT, Style(size=38), _COLUMN - 8), (x, _TOP - 34))
    for row, line in enumerate(sheet.lines):
        _draw_line(image, line, _TOP + row * _PITCH, columns)
    foot = WIDTH / 2, image.height - _MARGIN - _FOOT / 2 - 4
    stamp(image, sentence(sheet.footer, _FAINT, Style(size=38), inner), foot)
    return image
