"""Setting any text: respelled for the fonts, then condensed or cut short, but never smaller."""

import unicodedata
from functools import lru_cache
from typing import NamedTuple

from anyascii import anyascii

from render.kit.colours import Colour
from render.kit.fonts import Face, covers, length, line_mask
from render.kit.page import WIDTH
from render.kit.sprites import Sprite, narrowed, tinted
from rules.core.text.grammar import points

LEGIBLE = 36
"""The least size for what a decision needs: a phone shows a picture at a quarter of its width."""
TIGHTEST = 0.78
"""How far type may be condensed."""
ELLIPSIS = "…"
_NEEDS_SHAPING = range(0x0590, 0x1D00)
"""Right-to-left and Indic scripts, which would come out in the wrong order or unjoined."""


def _drawable(character: str) -> bool:
    return ord(character) not in _NEEDS_SHAPING and covers(Face.FALLBACK, character)


def _respell(character: str, *, emoji: bool) -> str:
    category = unicodedata.category(character)
    if character.isspace():
        return " "
    # Accents that composing has left over pile up outside the line; Indic vowel signs are letters.
    if category[0] == "C" or (category[0] == "M" and ord(character) not in _NEEDS_SHAPING):
        return ""
    if category[0] != "M" and _drawable(character):
        return character
    if category[0] == "S":
        return f" {anyascii(character).strip(':').replace('_', ' ')} " if emoji else " "
    return anyascii(character)


@lru_cache(maxsize=1024)
def spelled(text: str) -> str:
    """On one line, in characters that have glyphs. Emoji are named only if there is no more."""
    composed = unicodedata.normalize("NFKC", text)
    for emoji in (False, True):
        if words := "".join(_respell(character, emoji=emoji) for character in composed).split():
            return " ".join(words)
    return ""


@lru_cache(maxsize=1024)
def face_for(text: str, wanted: Face) -> Face:
    """One face for the whole of a spelled text, since a mixture looks like a ransom note."""
    return wanted if all(covers(wanted, character) for character in text) else Face.FALLBACK


def player_name(name: str, seat: int) -> str:
    return spelled(name) or f"Player {seat + 1}"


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


def sentence(text: str, colour: Colour, style: Style, width: int) -> Sprite:
    """One line, at most `width` wide, with its capitals centred on the sprite's middle."""
    text = shortened(text, style, width)
    face, size = face_for(text, style.face), style.size
    line = line_mask(text, face, size, round(size * 1.3), round(size * 0.99))
    return tinted(narrowed(line, width), colour)


@lru_cache(maxsize=128)
def label(text: str, colour: Colour, style: Style = BOLD, width: int = WIDTH) -> Sprite:
    """The same, kept for words that will be wanted again."""
    return sentence(text, colour, style, width)


@lru_cache(maxsize=512)
def number_label(number: int, colour: Colour, size: int, width: int) -> Sprite:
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
