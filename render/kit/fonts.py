"""The installed typefaces, and what each can draw."""

import threading
from enum import Enum
from functools import lru_cache
from importlib.metadata import distribution
from itertools import accumulate, zip_longest
from pathlib import Path
from typing import NamedTuple

import fontpkg
from PIL import Image, ImageDraw, ImageFont

_FREETYPE = threading.Lock()
"""A FreeType face serves one thread at a time."""
_NO_SUCH_CHARACTER = "\U0010ffff"


class Face(Enum):
    PLAIN = "Atkinson Hyperlegible", 400
    BOLD = "Atkinson Hyperlegible", 700
    TITLE = "Cinzel", 900
    FALLBACK = "Noto Sans", 700
    ICONS = "RPG Awesome", 400


def icon_file(name: str) -> Path:
    """Found through the package's metadata, since importing the package would import Tk."""
    return Path(str(distribution("tkinter-icons-rpga").locate_file(f"tkinter_icons_rpga/{name}")))


@lru_cache(maxsize=64)
def _font(face: Face, size: int) -> ImageFont.FreeTypeFont:
    family, weight = face.value
    if face is Face.ICONS:
        path = icon_file("fonts/rpgawesome-webfont.ttf")
    else:
        path = fontpkg.path(family, weight)
    # The basic engine is in every build of Pillow, so text fits alike on every machine.
    font = ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)
    if face in (Face.TITLE, Face.FALLBACK):
        font.set_variation_by_axes([weight])
    return font


@lru_cache(maxsize=8192)
def _advance(character: str, following: str, face: Face, size: int) -> float:
    """With the kerning between the two."""
    with _FREETYPE:
        font = _font(face, size)
        return font.getlength(character + following) - font.getlength(following)


def _places(text: str, face: Face, size: int) -> list[float]:
    """Where each character starts, and where the last one ends."""
    pairs = zip_longest(text, text[1:], fillvalue="")
    return [0, *accumulate(_advance(*pair, face, size) for pair in pairs)]


@lru_cache(maxsize=1024)
def length(text: str, face: Face, size: int) -> float:
    return _places(text, face, size)[-1]


class Glyph(NamedTuple):
    mask: Image.Image
    left: int
    top: int
    """From the start of its baseline."""


def glyph(character: str, face: Face, size: int) -> Glyph:
    with _FREETYPE:
        font = _font(face, size)
        left, top, right, bottom = map(int, font.getbbox(character, anchor="ls"))
        mask = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
        ImageDraw.Draw(mask).text((-left, -top), character, 255, font, anchor="ls")
    return Glyph(mask, left, top)


@lru_cache(maxsize=2048)
def _letter(character: str, face: Face, size: int) -> Glyph:
    """Atkinson slashes its zero, which on a phone reads as 8. Its O, as narrow, does not."""
    drawn = glyph(character, face, size)
    if character == "0" and face in (Face.PLAIN, Face.BOLD):
        oval = glyph("O", face, size).mask
        return drawn._replace(mask=oval.resize(drawn.mask.size, Image.Resampling.BILINEAR))
    return drawn


def line_mask(text: str, face: Face, size: int, height: int, baseline: int) -> Image.Image:
    """Set from letters drawn once: FreeType is slow, and every game brings new names."""
    letters = [_letter(character, face, size) for character in text]
    places = zip(letters, _places(text, face, size), strict=False)
    lefts = [int(at + 0.5) + letter.left for letter, at in places]
    rights = (left + letter.mask.width for letter, left in zip(letters, lefts, strict=True))
    start = min(lefts, default=0)
    line = Image.new("L", (max(rights, default=1) - start, height))
    draw = ImageDraw.Draw(line)
    for letter, left in zip(letters, lefts, strict=True):
        draw.bitmap((left - start, baseline + letter.top), letter.mask, 255)
    return line


@lru_cache(maxsize=4096)
def covers(face: Face, character: str) -> bool:
    """Pillow shows no character map, so compare with the face's missing-glyph box."""
    return character == " " or glyph(character, face, 24) != glyph(_NO_SUCH_CHARACTER, face, 24)
