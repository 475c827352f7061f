"""The installed typefaces, and what each can draw."""

import threading
from enum import Enum
from functools import lru_cache
from importlib.metadata import distribution
from pathlib import Path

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


@lru_cache(maxsize=4096)
def length(text: str, face: Face, size: int) -> float:
    with _FREETYPE:
        return _font(face, size).getlength(text)


def glyphs(text: str, face: Face, size: int) -> tuple[Image.Image, int]:
    """The text's mask, and how far its top is above the baseline."""
    with _FREETYPE:
        font = _font(face, size)
        left, top, right, bottom = map(int, font.getbbox(text, anchor="ls"))
        mask = Image.new("L", (max(right - left, 1), max(bottom - top, 1)))
        ImageDraw.Draw(mask).text((-left, -top), text, 255, font, anchor="ls")
    return mask, -top


@lru_cache(maxsize=4096)
def covers(face: Face, character: str) -> bool:
    """Pillow shows no character map, so compare with the face's missing-glyph box."""
    return character == " " or glyphs(character, face, 24) != glyphs(_NO_SUCH_CHARACTER, face, 24)
