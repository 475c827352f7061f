"""Finding a table, and changing it in one transaction."""

import logging
import secrets
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager

from msgspec import Struct

from bot.table import letters
from bot.table.errors import Denied
from bot.table.library import Library
from bot.table.people import Person
from bot.table.table import CORRUPT, Table
from storage import games, outbox
from storage.database import Database, Session
from storage.games import GameRow, Place

log = logging.getLogger(__name__)

Clock = Callable[[], float]
"""Seconds since the epoch."""


def secret_seed() -> int:
    return secrets.randbits(256)


class Request(Struct, frozen=True):
    """Who asks, where, and about which game: the place's own, unless a control names one."""

    person: Person
    place: Place
    game_id: int | None = None


class Change:
    """A table inside its transaction. Raising leaves everything as it was."""

    def __init__(self, db: Session, table: Table, now: float) -> None:
        self.db = db
        self.table = table
        self.now = now

    async def post(self, letter: letters.AnyLetter) -> None:
        await outbox.add(self.db, self.table.id, letters.encode(letter), self.now)


class Tables:
    """Changes are read, checked and written under the database's lock, so no two can race."""

    def __init__(
        self,
        database: Database,
        library: Library,
        clock: Clock,
        seed: Callable[[], int] = secret_seed,
    ) -> None:
        self.database = database
        self.library = library
        self.clock = clock
        self.seed = seed

    async def load(self, db: Session, row: GameRow) -> Table:
        try:
            return Table(row, await self.library.load(db, row.kind, row.pack_hash))
        except (*CORRUPT, Denied) as error:
            log.error("game %d: its pack cannot be read: %s", row.id, error)
            return Table(row, None)

    async def _find(self, db: Session, request: Request) -> Table | None:
        channel = request.place.channel_id
        if request.game_id is None:
            row = await games.in_channel(db, channel)
        else:
            row = await games.by_id(db, request.game_id)
        return await self.load(db, row) if row and row.place.channel_id == channel else None

    async def _require(self, db: Session, request: Request) -> Table:
        if table := await self._find(db, request):
            return table
        gone = "There is no game here" if request.game_id is None else "That game no longer exists"
        raise Denied(f"{gone}. Open one with /game new.")

    async def find(self, request: Request) -> Table | None:
        async with self.database.reading() as db:
            return await self._find(db, request)

    async def get(self, request: Request) -> Table:
        async with self.database.reading() as db:
            return await self._require(db, request)

    @asynccontextmanager
    async def change(self, request: Request) -> AsyncIterator[Change]:
        async with self.database.writing() as db:
            table = await self._require(db, request)
            for seat in table.seats_of(request.person):
                table.row.seats[seat].name = request.person.name
            version, now = table.row.version, self.clock()
            yield Change(db, table, now)
            await games.save(db, table.row, version, now)
