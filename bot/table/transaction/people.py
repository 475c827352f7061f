"""Who is acting, and how they are named at a table."""

import unicodedata
from collections.abc import Iterable

from msgspec import Struct

from storage.facts import Who

LONGEST_NAME = 32
JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"


class Person(Struct, frozen=True):
    id: int
    name: str
    roles: frozenset[int] = frozenset()
    manager: bool = False
    """May manage the server."""

    @property
    def who(self) -> Who:
        return Who(self.id, self.name)


def clean_name(name: str) -> str:
    """One line, without control or direction-changing characters."""
    kept = (
        char
        for char in " ".join(name.split())
        if char in JOINERS or unicodedata.category(char) not in ("Cc", "Cf", "Cs", "Co")
    )
    return "".join(kept).strip(f" {JOINERS}")[:LONGEST_NAME] or "Player"


def distinct(names: Iterable[str]) -> list[str]:
    """Number the repeats, for namesakes and for one person in several seats."""
    result: list[str] = []
    for name in names:
        unique, number = name, 1
        while unique in result:
            number += 1
            unique = f"{name} ({number})"
        result.append(unique)
    return result
