"""Splitting a long list of choices into menus, each with a title that is true of it."""

import re
from collections.abc import Mapping, Sequence

from msgspec import Struct

from bot.ui.markup import chunks
from bot.ui.screen import MOST_ITEMS
from rules.core.text.words import Label

SHORT_LABEL = 20
"""A group of labels this short, such as squares, is split by ranges of them."""


class Section(Struct, frozen=True):
    """What one menu holds."""

    group: str
    title: str
    keys: Sequence[str]


def _natural(text: str) -> str:
    """So that 1A2 sorts before 1A10."""
    return re.sub(r"\d+", lambda digits: digits[0].zfill(6), text.casefold())


def _split(group: str, keys: Sequence[str], labels: Mapping[str, Label]) -> list[Section]:
    if len(keys) <= MOST_ITEMS:
        return [Section(group, group, keys)]
    if all(len(labels[key].text) <= SHORT_LABEL for key in keys):
        in_order = sorted(keys, key=lambda key: _natural(labels[key].text))
        return [
            Section(group, f"{group}: {labels[part[0]].text} to {labels[part[-1]].text}", part)
            for part in chunks(in_order, MOST_ITEMS)
        ]
    parts = chunks(keys, MOST_ITEMS)
    return [
        Section(group, f"{group} ({number} of {len(parts)})", part)
        for number, part in enumerate(parts, 1)
    ]


def sections(labels: Mapping[str, Label]) -> list[Section]:
    """`labels` are by key. Every group has its first menu before any has a second."""
    groups: dict[str, list[str]] = {}
    for key, label in labels.items():
        groups.setdefault(label.group, []).append(key)
    split = [_split(group, keys, labels) for group, keys in groups.items()]
    longest = max(map(len, split), default=0)
    return [parts[at] for at in range(longest) for parts in split if at < len(parts)]
