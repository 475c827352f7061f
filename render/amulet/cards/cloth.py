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
    MIST,
    WEAVE,
)
from render.kit.boxes import box_sprite
from render.kit.colours import PAPER, Colour, mix
from render.kit.icons import icon
from render.kit.pen import Pen, nested_discs, placed, star
from render.kit.sprites import WIDTH, Point, Rect, Sprite, bearing, narrowed, row, stamp
from render.kit.text import PLAIN, label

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


def cloth(height: int, upper: Image.Image | None = None) -> Image.Image:
    """A new canvas, which may start with another picture."""
    canvas = Image.new("RGB", (WIDTH, height), None)
    if upper:
        canvas.paste(upper)
    for top in range(upper.height if upper else 0, height, _REPEAT):
        canvas.paste(_pattern(), (0, top))
    return canvas


def pill(
    parts: Sequence[Sprite], ground: Colour = DARK, rim: Colour = BRASS, most: int = INNER
) -> Sprite:
    inside = narrowed(row(parts, 8), most - 20)
    size = max(inside.width + 20, 48), max(inside.height, 48)
    return bearing(box_sprite(size, ground, rim, 2), inside)


def ring(canvas: Image.Image, box: Rect, colour: Colour, width: int = 6) -> None:
    draw, (left, top, right, bottom) = ImageDraw.Draw(canvas), box
    draw.rounded_rectangle((left - 2, top - 2, right + 2, bottom + 2), 22, None, DARK, width + 4)
    draw.rounded_rectangle(box, 20, None, colour, width)


@lru_cache(maxsize=64)
def medallion(emblem: str, size: int, ground: Colour, rim: Colour = BRASS) -> Sprite:
    pen = nested_discs(size, (size / 2, DARK), (size / 2 - 1.5, rim), (size * 0.44 - 1, ground))
    return bearing(pen.sprite(), icon(emblem, round(size * 0.64), mix(PAPER, rim, 0.1)))


def spread_out(canvas: Image.Image, sprites: Sequence[Sprite], at: Point, room: int) -> None:
    """In a row centred on `at`, closing up if they would be wider than `room`."""
    if sprites:
        spare = room - sum(sprite.width for sprite in sprites)
        gap = max(min(spare // len(sprites), sprites[0].height // 2), 12)
        stamp(canvas, narrowed(row(sprites, gap), room), at)


def caption(canvas: Image.Image, text: str, y: int) -> None:
    """A heading between two rules."""
    words = label(text, PAPER, HEADING, INNER - 80)
    stamp(canvas, words, (WIDTH / 2, y))
    reach = words.width // 2 + 18
    canvas.paste(BRASS, (MARGIN, y - 1, WIDTH // 2 - reach, y + 2))
    canvas.paste(BRASS, (WIDTH // 2 + reach, y - 1, WIDTH - MARGIN, y + 2))


def draw_key(canvas: Image.Image, entries: Sequence[tuple[Sprite, str]]) -> None:
    """What the picture's signs mean, along its foot."""
    parts = [
        row([sign, label(words, MIST, PLAIN)], 6) if words else sign for sign, words in entries
    ]
    spread_out(canvas, parts, (WIDTH / 2, canvas.height - KEY_HEIGHT / 2), INNER)
