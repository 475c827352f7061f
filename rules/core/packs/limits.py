"""How large a pack may be. Each limit is checked before the work that it bounds."""

import re
import unicodedata
from typing import Any

from rules.core.packs.faults import Fault, PackError, brief, require

MOST_BYTES = 256 * 1024
MOST_FILES = 50
MOST_ENTRIES = 200
"""In one section, or any other table."""
MOST_ITEMS = 30
"""In one list."""
MOST_CARDS = 500
"""In one deck as it is dealt, counting every copy."""
MOST_PIECES = 60
"""That one scenario or card can bring onto the map."""
LONGEST_TEXT = 1000
LARGEST_NUMBER = 999
DEEPEST = 10

_TOO_DEEP = f"tables and lists may nest {DEEPEST} deep at most"
_TOO_LARGE = f"a number may be {LARGEST_NUMBER} at most, either way"
_STRUCTURE = re.compile(r"[\[\]{}.=,\n]|[0-9A-Fa-f_]{100}")
_INVISIBLE = ("Cc", "Cf", "Cs", "Co")
_NEEDED = "\n\t\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"


def check_size(name: str, size: int, files: int = 1) -> None:
    if files > MOST_FILES:
        raise PackError(f"{name}: a pack may have {MOST_FILES} files at most")
    if size > MOST_BYTES:
        raise PackError(f"{name}: a pack may be {MOST_BYTES // 1024} KiB at most")


def check_deck(where: str, cards: int, what: str = "this deck") -> None:
    """Every card is in the game's state, which is copied for each move and each preview."""
    problem = f"{what} would hold {cards:,} cards with all copies, and may hold {MOST_CARDS}"
    require(cards <= MOST_CARDS, problem, where)


def check_pieces(where: str, pieces: int, what: str) -> None:
    """They arrive a few at a time, so a trial game may well end before they are all there."""
    problem = f"this could bring {pieces:,} {what} into play, and the most is {MOST_PIECES}"
    require(pieces <= MOST_PIECES, problem, where)


def check_syntax(bare: str) -> None:
    """Of TOML without its strings and comments: the parser recurses, and is slow on long keys."""
    depth, dots, line = 0, 0, 1
    for sign in _STRUCTURE.findall(bare):
        if sign in "[{":
            depth += 1
        elif sign in "]}":
            depth -= 1
        elif sign == "\n":
            line += 1
        dots = dots + 1 if sign == "." else 0
        if len(sign) > 1 or max(depth, dots) > DEEPEST:
            raise Fault(f"line {line}", _TOO_LARGE if len(sign) > 1 else _TOO_DEEP)


def check_values(value: Any, where: str = "", depth: int = 0) -> None:
    require(depth <= DEEPEST, _TOO_DEEP, where)
    if isinstance(value, dict):
        problem = f"a table may have {MOST_ENTRIES} entries at most"
        require(len(value) <= MOST_ENTRIES, problem, where)
        for key, part in value.items():
            check_values(part, f"{where}.{brief(key)}" if where else brief(key), depth + 1)
    elif isinstance(value, list):
        require(len(value) <= MOST_ITEMS, f"a list may have {MOST_ITEMS} items at most", where)
        for at, part in enumerate(value):
            check_values(part, f"{where}[{at}]", depth + 1)
    elif isinstance(value, int):
        require(abs(value) <= LARGEST_NUMBER, _TOO_LARGE, where)
    elif isinstance(value, str):
        problem = f"a text may have {LONGEST_TEXT} characters at most"
        require(len(value) <= LONGEST_TEXT, problem, where)
        for char in sorted(set(value).difference(_NEEDED)):
            if unicodedata.category(char) in _INVISIBLE:
                raise Fault(where, f"the text has an invisible character, U+{ord(char):04X}")
