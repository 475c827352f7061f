"""Comparing typed words with the words of a choice."""

import re
from collections import Counter
from collections.abc import Container, Sequence

from anyascii import anyascii

SHORTEST_PREFIX = 3
NEGATIONS = frozenset({"no", "not", "dont", "never", "nothing", "none"})
PADDING = frozenset({"a", "an", "the", "my", "it", "of", "to", "at", "and", "please"})
"""They may be typed where the label has none."""
FILLERS = PADDING | {"in", "into", "with", "for", "from"}
"""They need not be typed, and mean nothing alone."""
MOST_PARTS = 3
"""Of one word that is typed as several."""


def tokens(text: str) -> list[str]:
    """Words without case, accents or punctuation. Symbols such as arrows count as words."""
    found = re.findall(r"\w+|[\u2190-\u2bff]", re.sub(r"['’]", "", text).replace("_", " "))
    return [anyascii(word).casefold() if word[0].isalnum() else word for word in found]


def could_be_start_of(typed: str, text: str) -> bool:
    """Whether each typed word begins some word of the text."""
    words = tokens(text)
    return all(any(word.startswith(part) for word in words) for part in tokens(typed))


def significant(words: Sequence[str]) -> list[str]:
    """Without fillers and symbols."""
    return [word for word in words if word not in FILLERS and any(map(str.isalnum, word))]


def rejoined(words: Sequence[str], whole: Container[str]) -> list[str]:
    """With the parts of any word in `whole` put together, as in "counter clockwise"."""
    found, rest = [], list(words)
    while rest:
        size = 1
        for longer in range(2, min(MOST_PARTS, len(rest)) + 1):
            word = "".join(rest[:longer])
            if word.isalpha() and word in whole and NEGATIONS.isdisjoint(rest[:longer]):
                size = longer
        found.append("".join(rest[:size]))
        del rest[:size]
    return found


class Phrase:
    """What was typed. A word may be cut short, unless it is among those `known` as whole words.

    `padding` holds the words that may be passed over.
    """

    def __init__(
        self, words: Sequence[str], known: Container[str], padding: Container[str]
    ) -> None:
        self.words = words
        self._padding = padding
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

    def _count(self, word: str) -> int:
        return sum(self._means(typed, word) for typed in self.words)

    def _is_padding(self, index: int) -> bool:
        """An "a" at either end is a letter or a name, not an article."""
        word = self.words[index]
        return word in self._padding and (word != "a" or 0 < index < len(self.words) - 1)

    def within(self, label: Sequence[str], others: Sequence[str]) -> bool:
        """Every word is padding, one of `others`, or of the label and in its order.

        Order tells "red for blue" from "blue for red". A word of the label that is also among
        `others` may stand anywhere, but only as often as the label has it.
        """
        rest = iter(label)
        repeated = (word for word in significant(others) if word in label)
        return all(
            self._is_padding(index)
            or any(self._means(typed, word) for word in others)
            or any(self._means(typed, word) for word in rest)
            for index, typed in enumerate(self.words)
        ) and all(self.words.count(word) <= label.count(word) for word in repeated)

    def lacks(self, wanted: Sequence[str]) -> int:
        """How many of these words were not typed."""
        return sum(max(0, times - self._count(word)) for word, times in Counter(wanted).items())

    def holds(self, wanted: Sequence[str]) -> bool:
        return bool(wanted) and not self.lacks(wanted)
