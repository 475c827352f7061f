"""Setting text so that it fits: first condensed, then cut short, but never smaller."""

from functools import lru_cache
from typing import NamedTuple

from render.kit.colours import Colour
from render.kit.fonts import Face, length, line_mask
from render.kit.layout import WIDTH
from render.kit.spelling import face_for, spelled
from render.kit.sprites import Sprite, narrowed, tinted
from rules.core.text.grammar import points

LEGIBLE = 36
"""The least size for what a decision needs: a phone shows a picture at a quarter of its width."""
TIGHTEST = 0.78
"""How far type may be condensed."""
ELLIPSIS = "…"


class Style(NamedTuple):
    face: Face = Face.BOLD
    size: int = LEGIBLE

    def width(self, text: str) -> float:
        return length(text, face_for(text, self.face), self.size)


BOLD = Style()
PLAIN = Style(Face.PLAIN)


def shortened(text: str, style: Style, width: int) -> str:
    """As much of the text as fits when condensed."""
    text, room = spelled(text), width / TIGHTEST
    if style.width(text) <= room:
        return text
    kept = 0
    while style.width(text[: kept + 1] + ELLIPSIS) <= room:
        kept += 1
    return text[:kept].rstrip() + ELLIPSIS


@lru_cache(maxsize=384)
def label(text: str, colour: Colour, style: Style = BOLD, width: int = WIDTH) -> Sprite:
    """One line, at most `width` wide, with its capitals centred on the sprite's middle."""
    text = shortened(text, style, width)
    face, size = face_for(text, style.face), style.size
    line = line_mask(text, face, size, round(size * 1.3), round(size * 0.99))
    return tinted(narrowed(line, width), colour)


@lru_cache(maxsize=512)
def figure(number: int, colour: Colour, size: int, width: int) -> Sprite:
    """Condensed as far as it takes: a number cut short would be a different number."""
    return narrowed(label(points(number), colour, Style(size=size)), width)


def wrapped(text: str, style: Style, width: float) -> list[str]:
    """Broken between words. A word that is wider than `width` has a line to itself."""
    lines: list[str] = []
    for word in spelled(text).split():
        if lines and style.width(f"{lines[-1]} {word}") <= width:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines


def two_lines(text: str, style: Style, width: int) -> list[str]:
    """One line if that fits, or else the most even two."""
    words = spelled(text).split()
    if len(words) < 2 or style.width(" ".join(words)) <= width:
        return [" ".join(words)]
    splits = ([" ".join(words[:cut]), " ".join(words[cut:])] for cut in range(1, len(words)))
    return min(splits, key=lambda lines: max(map(style.width, lines)))
