"""The band of text on an animation, and where its two lines break."""

from enum import IntEnum, auto

from PIL.Image import new

from render.kit.colours import INK, WHITE
from render.kit.page import WIDTH
from render.kit.sprites import Sprite, stamp
from render.kit.text import Style, sentence, shortened, spelled

CAPTION_HEIGHT = 128
_ONE_LINE, _TWO_LINES = Style(size=56), Style(size=46)
_MARGIN = 20
_CLAUSE_OPENERS = frozenset({"and", "but", "so", "which", "with", "for"})
_KEPT_WITH_NEXT = frozenset({"a", "an", "the", "of"})
_MOST_CONDENSED = 0.92
"""How far a line may be condensed for the sake of a better break."""


class _Break(IntEnum):
    """Where a line may end, the best first."""

    BEFORE_ASIDE = auto()
    """Better than a colon, since an aside may have one of its own."""
    AFTER_COLON = auto()
    AFTER_COMMA = auto()
    BEFORE_CLAUSE = auto()
    BETWEEN_WORDS = auto()
    IN_PHRASE = auto()
    BEFORE_SEAT_NUMBER = auto()
    """The "(2)" that ends a second seat's name."""


def _break_between(last: str, following: str) -> _Break:
    if following[0] == "(":
        is_number = following[1:].rstrip("):;,'s").isdigit()
        return _Break.BEFORE_SEAT_NUMBER if is_number else _Break.BEFORE_ASIDE
    if last[-1] in ":;":
        return _Break.AFTER_COLON
    if last[-1] in ",.":
        return _Break.AFTER_COMMA
    if following in _CLAUSE_OPENERS:
        return _Break.BEFORE_CLAUSE
    goes_on = following[0].isupper() or following[0].isdigit() or following == "of"
    in_a_name = last[0].isupper() and goes_on
    if in_a_name or last[-1].isdigit() or last.lower() in _KEPT_WITH_NEXT:
        return _Break.IN_PHRASE
    return _Break.BETWEEN_WORDS


def caption_lines(text: str, style: Style, width: int) -> list[str]:
    """One line if that fits, or else two that keep clauses, names and amounts whole."""
    words = spelled(text).split()
    if len(words) < 2 or style.width(" ".join(words)) <= width:
        return [" ".join(words)]

    def lines(cut: int) -> list[str]:
        return [" ".join(words[:cut]), " ".join(words[cut:])]

    def faults(cut: int) -> tuple[float, int, float]:
        longest = max(map(style.width, lines(cut)))
        overflow = max(longest - width / _MOST_CONDENSED, 0)
        return overflow, _break_between(words[cut - 1], words[cut]), longest

    return lines(min(range(1, len(words)), key=faults))


def caption_band(text: str, sign: Sprite | None) -> Sprite:
    """It has no alpha channel, which makes it far cheaper to draw on and to paste."""
    band = new("RGB", (WIDTH, CAPTION_HEIGHT), INK)
    left = _MARGIN
    if sign:
        stamp(band, sign, (left, CAPTION_HEIGHT / 2), "lm")
        left += sign.width + _MARGIN
    room = WIDTH - left - _MARGIN
    style = _ONE_LINE if _ONE_LINE.width(text) <= room else _TWO_LINES
    lines = caption_lines(text, style, room)
    for row, line in enumerate(lines):
        y = CAPTION_HEIGHT / 2 + (row - (len(lines) - 1) / 2) * style.size * 1.16
        stamp(band, sentence(line, WHITE, style, room), (left, y), "lm")
    return band


def fits_caption(text: str, sign: Sprite | None) -> bool:
    """Whether it can be shown whole."""
    room = WIDTH - 2 * _MARGIN - (sign.width + _MARGIN if sign else 0)
    lines = caption_lines(text, _TWO_LINES, room)
    return all(shortened(line, _TWO_LINES, room) == line for line in lines)
