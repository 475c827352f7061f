"""How long a game takes by post, as measured by `python -m benchmarks.lengths`."""

import tomllib
from collections.abc import Mapping
from functools import cache

import msgspec

from rules.core.game import AnyGame

FILE = "lengths.toml"

Lengths = dict[str, dict[int, int]]
"""By the setting of a game's first option, and then by seats: the waits for someone's answer."""


@cache
def lengths_of(kind: type[AnyGame]) -> Lengths:
    file = kind.folder() / FILE
    if not file.is_file():
        return {}
    return msgspec.convert(tomllib.loads(file.read_text(encoding="utf-8")), Lengths, str_keys=True)


def waits_in(game: AnyGame, options: Mapping[str, str], seats: int) -> int | None:
    """With a person in each seat. None if such a table has not been measured."""
    mode = next((first.chosen(options).key for first in game.options()), "")
    return lengths_of(type(game)).get(mode, {}).get(seats)
