"""What every picture is built of: the cloth, rows of boxes, pills, medallions and captions."""

from collections.abc import Sequence
from functools import cache, lru_cache

from PIL import Image, ImageDraw

from render.amulet.theme import (
    BRASS,
    CLOTH,
    DARK,
    GAP,
    HEADING,
    INNER,
    KEY_HEIGHT,
    MARGIN,
    WEAVE,
)
from render.kit.boxes import box_sprite
from render.kit.colours import PAPER, Colour
from render.kit.icons import icon
from render.kit.page import WIDTH, Canvas
from render.kit.pen import Pen, nested_discs, placed, star
from render.kit.sprites import Point, Rect, Size, Sprite, bearing, corner_of, narrowed, row, stamp
from render.kit.text import BOLD, PLAIN, Style, sentence

_REPEAT = 72


def columns(count: int, top: int, height: int, most: int = INNER) -> list[Rect]:
    """Equal boxes, centred across the picture."""
    step = min((INNER + GAP) // max(count, 1), most + GAP)
    left = (WIDTH - step * count + GAP) // 2
    return [(left + n * step, top, left + (n + 1) * step - GAP, top + height) for n in range(count)]


def rows_of(count: int, across: int, top: int, height: int) -> list[Rect]:
    """Equal boxes, `across` to a row, with a short last row centred."""
    most = (INNER + GAP) // across - GAP
    return [
        box
        for line, first in enumerate(range(0, count, across))
        for box in columns(min(across, count - first), top + line * (height + GAP), height, most)
    ]


def height_of(count: int, across: int, each: int) -> int:
    return -(-count // across) * (each + GAP)


@cache
def _pattern() -> Image.Image:
    pen = Pen((WIDTH, _REPEAT))
    pen.box((0, 0, WIDTH, _REPEAT), CLOTH)
    for x in range(0, WIDTH + 1, _REPEAT):
        pen.line([(x, 0), (x + _REPEAT, _REPEAT)], WEAVE, 2)
        pen.line([(x + _REPEAT, 0), (x, _REPEAT)], WEAVE, 2)
        pen.polygon(placed(star(4, 0.4), (x, _REPEAT / 2), 14), WEAVE)
    return pen.sprite().convert("RGB")


def lay_cloth(canvas: Canvas) -> None:
    for top in range(0, canvas.height, _REPEAT):
        canvas.paste(_pattern(), (0, top))


def cloth(height: int) -> Image.Image:
    """A new canvas."""
    lay_cloth(canvas := Image.new("RGB", (WIDTH, height), None))
    return canvas


@lru_cache(maxsize=256)
def _lettering(text: str, style: Style, width: int) -> Image.Image:
    return sentence(text, PAPER, style, width).getchannel("A")


def write(
    canvas: Canvas,
    text: str,
    at: Point,
    width: int,
    ink: Colour = PAPER,
    style: Style = BOLD,
    anchor: str = "lm",
) -> None:
    """The game's own words. They are many, so they are kept as masks, which are small."""
    mask = _lettering(text, style, width)
    canvas.paste(ink, corner_of(mask, at, anchor), mask)


def line_up(canvas: Canvas, sprites: Sequence[Sprite], at: Point, gap: int, room: int) -> None:
    """In a row centred on `at`, condensed if it is wider than `room`."""
    width = sum(sprite.width + gap for sprite in sprites) - gap
    if width > room:
        stamp(canvas, narrowed(row(sprites, gap), room), at)
        return
    left = at[0] - width / 2
    for sprite in sprites:
        stamp(canvas, sprite, (left, at[1]), "lm")
        left += sprite.width + gap


def pill(
    parts: Sequence[Sprite], ground: Colour = DARK, rim: Colour = BRASS, most: int = INNER
) -> Sprite:
    width = min(sum(part.width + 8 for part in parts) + 12, most)
    sprite = box_sprite((max(width, 48), max(48, *(part.height for part in parts))), ground, rim, 2)
    line_up(sprite, parts, (sprite.width / 2, sprite.height / 2), 8, most - 20)
    return sprite


@lru_cache(maxsize=16)
def _frame(size: Size, radius: int, width: int) -> Image.Image:
    mask = Image.new("L", size)
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, size[0] - 1, size[1] - 1), radius, 0, 255, width)
    return mask


def ring(canvas: Canvas, box: Rect, colour: Colour, width: int = 6) -> None:
    left, top, right, bottom = box
    for ink, rim in ((DARK, 2), (colour, 0)):
        size = right - left + 2 * rim, bottom - top + 2 * rim
        canvas.paste(ink, (left - rim, top - rim), _frame(size, 20 + rim, width + 2 * rim))


@lru_cache(maxsize=48)
def _disc(size: int, ground: Colour, rim: Colour) -> Sprite:
    layers = (size / 2, DARK), (size / 2 - 1.5, rim), (size * 0.44 - 1, ground)
    return nested_discs(size, *layers).sprite()


def medallion(emblem: str, size: int, ground: Colour, rim: Colour = BRASS) -> Sprite:
    return bearing(_disc(size, ground, rim), icon(emblem, round(size * 0.64), PAPER))


def spread_out(canvas: Canvas, sprites: Sequence[Sprite], at: Point, room: int) -> None:
    """In a row centred on `at`, closing up if they would be wider than `room`."""
    if sprites:
        spare = room - sum(sprite.width for sprite in sprites)
        gap = max(min(spare // len(sprites), sprites[0].height // 2), 12)
        line_up(canvas, sprites, at, gap, room)


def caption(canvas: Canvas, text: str, y: int) -> None:
    """A heading between two rules."""
    write(canvas, text, (WIDTH / 2, y), INNER - 80, PAPER, HEADING, "mm")
    reach = _lettering(text, HEADING, INNER - 80).width // 2 + 18
    canvas.paste(BRASS, (MARGIN, y - 1, WIDTH // 2 - reach, y + 2))
    canvas.paste(BRASS, (WIDTH // 2 + reach, y - 1, WIDTH - MARGIN, y + 2))


def draw_key(canvas: Canvas, entries: Sequence[tuple[Sprite, str]]) -> None:
    """What the picture's signs mean, along its foot."""
    widths = [_lettering(words, PLAIN, INNER).width for _, words in entries]
    room = INNER - sum(sign.width + 6 for sign, _ in entries) - 12 * (len(entries) - 1)
    share, spare = min(room / sum(widths), 1), max(room - sum(widths), 0) // (len(entries) + 1)
    x, y = MARGIN + spare, canvas.height - KEY_HEIGHT / 2
    for (sign, words), width in zip(entries, (int(share * w) for w in widths), strict=True):
        stamp(canvas, sign, (x, y), "lm")
        write(canvas, words, (x + sign.width + 6, y), width, PAPER, PLAIN)
        x += sign.width + width + 18 + spare
