"""The games on offer, and the packs that running games keep."""

from collections import OrderedDict
from collections.abc import Mapping
from hashlib import sha256

import msgspec

from bot.table.transaction.errors import Denied, UnknownGame
from rules.core.engine.formats import Part, upgraded
from rules.core.game import AnyGame
from storage import packs
from storage.database import Session

MOST_PACKS = 32
"""Packs kept parsed in memory."""


class GameLibrary:
    def __init__(self, kinds: Mapping[str, type[AnyGame]]) -> None:
        self.kinds = kinds
        self._by_hash: OrderedDict[str, AnyGame] = OrderedDict()

    def kind(self, name: str) -> type[AnyGame]:
        if name not in self.kinds:
            raise Denied(UnknownGame(name, list(self.kinds)))
        return self.kinds[name]

    def builtin(self, name: str) -> AnyGame:
        return self.kind(name).builtin()

    async def store(self, db: Session, game: AnyGame) -> str:
        body = msgspec.json.encode(game.pack)
        digest = sha256(game.id.encode() + body).hexdigest()
        await packs.put(db, digest, game.id, game.format, body)
        self._remember(digest, game)
        return digest

    async def load(self, db: Session, name: str, digest: str | None) -> AnyGame:
        if digest is None:
            return self.builtin(name)
        game = self._by_hash.get(digest)
        if game is None:
            kind = self.kind(name)
            body = upgraded(kind, Part.PACK, *await packs.get(db, digest))
            game = kind(msgspec.json.decode(body, type=kind.pack_type))
        self._remember(digest, game)
        return game

    def _remember(self, digest: str, game: AnyGame) -> None:
        self._by_hash[digest] = game
        self._by_hash.move_to_end(digest)
        if len(self._by_hash) > MOST_PACKS:
            self._by_hash.popitem(last=False)
