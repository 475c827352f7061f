"""What a pack changes, so that its author sees whether it was read as meant."""

import json
import re
from collections.abc import Container
from typing import Any, NamedTuple

import msgspec

from rules.core.text.grammar import listed

MOST_NAMED = 12
HEADINGS = ("Changed", "Added", "Removed", "In no deck or other entry, so never in play")


class Differences(NamedTuple):
    """Each as section.id."""

    changed: list[str]
    added: list[str]
    removed: list[str]
    idle: list[str]
    """Added, and not named by any deck or other entry, as all the built-in ones like it are."""

    def lines(self) -> list[str]:
        lines = []
        for heading, places in zip(HEADINGS, self, strict=True):
            named = places[:MOST_NAMED]
            if len(places) > MOST_NAMED:
                named.append(f"{len(places) - MOST_NAMED} more")
            if named:
                lines.append(f"{heading}: {listed(named)}.")
        return lines or ["It is the same as the built-in pack."]

    def own(self, cards: Container[str]) -> list[str]:
        """The ids of those cards that were changed or added."""
        keys = (place.partition(".")[2] for place in (*self.changed, *self.added))
        return [key for key in dict.fromkeys(keys) if key in cards]


def _entries(pack: Any) -> dict[str, Any]:
    sections = msgspec.to_builtins(pack).items()
    return {f"{name}.{key}": entry for name, table in sections for key, entry in table.items()}


def _unnamed(entries: dict[str, Any]) -> set[str]:
    words = set(re.findall(r'"([^"]*)"', json.dumps([*entries.values()])))
    return {place for place in entries if place.partition(".")[2] not in words}


def differences(base: Any, pack: Any) -> Differences:
    old, new = _entries(base), _entries(pack)
    free_standing = {place.partition(".")[0] for place in _unnamed(old)}
    return Differences(
        [place for place in new if place in old and new[place] != old[place]],
        [place for place in new if place not in old],
        [place for place in old if place not in new],
        sorted(place for place in _unnamed(new) if place.partition(".")[0] not in free_standing),
    )
