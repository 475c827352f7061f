"""A game and its pack, as sent to a worker."""

from functools import lru_cache
from typing import Self

import msgspec
from msgspec import Struct

from rules.core.game import AnyGame

MOST_CACHED_GAMES = 16
"""Kept packed in the bot, and unpacked in each worker."""


class PackedGame(Struct, frozen=True):
    kind: type[AnyGame]
    pack: bytes

    @classmethod
    @lru_cache(MOST_CACHED_GAMES)
    def of(cls, game: AnyGame) -> Self:
        return cls(type(game), msgspec.json.encode(game.pack))

    def game(self) -> AnyGame:
        return _unpacked(self)


@lru_cache(MOST_CACHED_GAMES)
def _unpacked(packed: PackedGame) -> AnyGame:
    return packed.kind(msgspec.json.decode(packed.pack, type=packed.kind.pack_type))
