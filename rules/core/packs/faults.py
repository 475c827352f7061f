"""Saying what is wrong with a pack, and where."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

from rules.core.text.grammar import listed

MOST_LISTED = 12
LONGEST_QUOTE = 40


class PackError(ValueError):
    """The pack cannot be used; the message says where and why."""


class Fault(ValueError):
    """A problem at a place such as `cards.rat.value`. The loader adds the file."""

    def __init__(self, where: str, problem: str) -> None:
        super().__init__(f"{where}: {problem}" if where else problem)
        self.where = where


def brief(word: object) -> str:
    """Somebody's word, fit to be repeated in a message or on a terminal."""
    text = "".join(char if char.isprintable() else "?" for char in str(word)[: LONGEST_QUOTE + 1])
    return text if len(text) <= LONGEST_QUOTE else f"{text[: LONGEST_QUOTE - 1]}…"


def unknown(what: str, word: str, among: Collection[str]) -> str:
    """Names the nearest valid word; or, if none is near, all of them when they are few."""
    problem, words = f"there is no {what} '{brief(word)}'", list(dict.fromkeys(map(str, among)))
    few = len(words) <= MOST_LISTED
    if near := get_close_matches(brief(word), words, n=1, cutoff=0.6 if few else 0.5):
        return f"{problem}; did you mean '{near[0]}'?"
    if few and words:
        return f"{problem}; use {listed(words, 'or')}"
    return f"{problem}; some are {', '.join(words[:MOST_LISTED])}" if words else problem


def require(holds: object, problem: str, where: str = "") -> None:
    """For a pack's own checks. In an entry's, the loader knows `where` by itself."""
    if not holds:
        raise Fault(where, problem)


@contextmanager
def in_field(name: str) -> Iterator[None]:
    """For an entry's check that reads one field, such as a drawing."""
    try:
        yield
    except ValueError as error:
        raise Fault(name, str(error)) from error


def known(where: str, names: Iterable[str | None], among: Collection[str], what: str) -> None:
    """Each name that is given refers to something."""
    for name in names:
        if name is not None and name not in among:
            raise Fault(where, unknown(what, name, among))
