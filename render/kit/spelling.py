"""Any text, respelled so that the installed fonts can draw it."""

import unicodedata
from functools import lru_cache

from anyascii import anyascii

from render.kit.fonts import Face, covers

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


def face_for(text: str, wanted: Face) -> Face:
    """One face for the whole of a spelled text, since a mixture looks like a ransom note."""
    return wanted if all(covers(wanted, character) for character in text) else Face.FALLBACK


def player_name(name: str, seat: int) -> str:
    return spelled(name) or f"Player {seat + 1}"
