"""Bringing saved states, records and packs up to a game's present format."""

from collections.abc import Callable, Mapping
from enum import StrEnum
from typing import Any, ClassVar, Protocol

import msgspec


class Part(StrEnum):
    STATE = "state"
    RECORDS = "records"
    PACK = "pack"


Upgrade = Callable[[Part, Any], Any]
"""Takes decoded JSON of one format and returns that of the next."""


class FormatError(ValueError):
    pass


class Versioned(Protocol):
    format: ClassVar[int]
    upgrades: ClassVar[Mapping[int, Upgrade]]


def upgraded(game: type[Versioned], part: Part, version: int, saved: bytes) -> bytes:
    if version == game.format:
        return saved
    steps = range(version, game.format)
    if not steps or any(step not in game.upgrades for step in steps):
        raise FormatError(f"no way from format {version} to format {game.format}")
    data = msgspec.json.decode(saved)
    for step in steps:
        data = game.upgrades[step](part, data)
    return msgspec.json.encode(data)
