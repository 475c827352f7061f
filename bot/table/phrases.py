"""Comparing typed words with the words of a choice."""

import re
from collections.abc import Container, Sequence

from anyascii import anyascii

SHORTEST_PREFIX = 3
NEGATIONS = frozenset({"no", "not", "dont", "never", "nothing", "none"})
FILLERS = frozenset(
    {"a", "an", "the", "my", "it", "of", "to", "at", "in", "into", "and", "with", "for", "from"}
)
"""They need not be typed, and mean nothing alone."""


def tokens(text: str) -> list[str]:
    """Words without case, accents or punctuation. Symbols such as arrows count as words."""
    found = re.findall(r"\w+|[\u2190-\u2bff]", re.sub(r"['’]", "", text).replace("_", " "))
    return [anyascii(word).casefold() if word[0].isalnum() else word for word in found]


def telling(words: Sequence[str]) -> list[str]:
    """Without fillers and symbols."""
    return [word for word in words if word not in FILLERS and any(map(str.isalnum, word))]


class Phrase:
    """What was typed. A word may be cut short, unless it is among those `known` as whole words."""

    def __init__(self, words: Sequence[str], known: Container[str]) -> None:
        self.words = words
        self._starts = {
            word
            for word in words
            if word.isalpha() and len(word) >= SHORTEST_PREFIX
            if word not in known and word not in NEGATIONS and word not in FILLERS
        }

    def _means(self, typed: str, word: str) -> bool:
        if typed in self._starts and word.isalpha():
            return word.startswith(typed)
        return typed == word

    def within(self, label: Sequence[str], others: Sequence[str]) -> bool:
        """Every word is one of `others`, or of the label and in its order.

        Order tells "red for blue" from "blue for red".
        """
        rest = iter(label)
        return all(
            any(self._means(typed, word) for word in others)
            or any(self._means(typed, word) for word in rest)
            for typed in self.words
        )

    def holds(self, wanted: Sequence[str]) -> bool:
        return bool(wanted) and all(
            any(self._means(typed, word) for typed in self.words) for word in wanted
        )
