"""A game and its pack, as sent to a worker."""

from functools import lru_cache
from typing import Self

import msgspec
from msgspec import Struct

from rules.core.game import AnyGame

MOST_PARCELS = 16
"""Kept packed in the bot, and unpacked in each worker."""


class PackedGame(Struct, frozen=True):
    kind: type[AnyGame]
    pack: bytes

    @classmethod
    @lru_cache(MOST_PARCELS)
    def of(cls, game: AnyGame) -> Self:
        return cls(type(game), msgspec.json.encode(game.pack))

    def game(self) -> AnyGame:
        return _unpacked(self)


@lru_cache(MOST_PARCELS)
def _unpacked(parcel: PackedGame) -> AnyGame:
    return parcel.kind(msgspec.json.decode(parcel.pack, type=parcel.kind.pack_type))
