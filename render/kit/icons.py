"""The glyphs of RPG Awesome, by name."""

import json
from collections.abc import Mapping
from functools import cache, lru_cache

from PIL import Image, ImageOps

from render.kit.colours import Colour
from render.kit.fonts import Face, glyph, icon_file
from render.kit.sprites import Sprite, tinted

DEFAULT = "help"
_MASTER_SIZE = 256


@cache
def known_icons() -> Mapping[str, str]:
    codes = json.loads(icon_file("glyphmap.json").read_text(encoding="utf-8"))
    return {name: chr(int(code, 16)) for name, code in codes.items()}


@lru_cache(maxsize=1024)
def _mask(name: str, size: int) -> Image.Image:
    known = known_icons()
    mask = glyph(known.get(name, known[DEFAULT]), Face.ICONS, _MASTER_SIZE).mask
    return ImageOps.contain(mask.crop(mask.getbbox()), (size, size), Image.Resampling.LANCZOS)


@lru_cache(maxsize=256)
def icon(name: str, size: int, colour: Colour) -> Sprite:
    """Filling a square of `size` one way or the other. An unknown name gives the default."""
    return tinted(_mask(name, size), colour)
