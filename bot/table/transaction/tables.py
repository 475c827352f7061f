"""Finding a table, and changing it in one transaction."""

import logging
import secrets
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from dataclasses import dataclass, field, replace
from functools import wraps
from typing import Concatenate, ParamSpec, Self

from msgspec import Struct

from bot.table.transaction.change import Change
from bot.table.transaction.errors import AgainstRules, Denied, Why
from bot.table.transaction.game_library import GameLibrary
from bot.table.transaction.gaps import GapWatch
from bot.table.transaction.people import Person
from bot.table.transaction.table import CORRUPT, Table
from rules.core.engine.refusals import Refusal
from storage import games, outages, packs
from storage.database import Database, Session
from storage.rows import NOBODY, GameRow, Place, Status

log = logging.getLogger(__name__)

P = ParamSpec("P")

Clock = Callable[[], float]
"""Seconds since the epoch."""

DIRECT = 0
"""The guild id of a direct message."""


def secret_seed() -> int:
    return secrets.randbits(256)


class Request(Struct, frozen=True):
    """Who asks, where, and about which game: the place's own, unless one is named."""

    person: Person
    place: Place
    game_id: int | None = None
    cleared: bool = False
    """The caller has checked that the person may reach this game from another channel."""


@dataclass
class Tables:
    """Changes are read, checked and written under the database's lock, so no two can race."""

    database: Database
    library: GameLibrary
    settle: Callable[[Change], Awaitable[None]]
    """Does all that follows from a change, before it is saved."""
    clock: Clock
    seed: Callable[[], int] = secret_seed
    gaps: GapWatch = field(default_factory=GapWatch)
    era: str = ""
    """Each restore begins a new one. Controls carry it, so that earlier ones do not act."""
    install: str = ""
    """It sets this database's nonces apart from any other's."""
    listeners: list[Callable[[Table], None]] = field(default_factory=list)
    """Called after each commit of a change."""
    committed: bool = False
    """Whether anything has been saved through this object."""

    def for_one_request(self, listener: Callable[[Table], None]) -> Self:
        """The same tables, with one more listener and a `committed` of their own."""
        return replace(self, listeners=[listener, *self.listeners], committed=False)

    async def load(self, db: Session, row: GameRow) -> Table:
        kept = await packs.of_server(db, row.place.guild_id) if row.status is Status.LOBBY else []
        server_packs = [pack for pack in kept if pack.kind == row.kind]
        try:
            return Table(row, await self.library.load(db, row.kind, row.pack_hash), server_packs)
        except (*CORRUPT, Denied) as error:
            log.error("game %d: its pack cannot be read: %s", row.id, error)
            return Table(row, None)

    async def _find(self, db: Session, request: Request) -> Table | None:
        channel = request.place.channel_id
        if request.game_id is None:
            row = await games.in_channel(db, channel)
        else:
            row = await games.by_id(db, request.game_id)
        if row is None:
            return None
        if row.is_private:
            owns = request.person.id in (row.owner_id, NOBODY)
            return await self.load(db, row) if owns else None
        reachable = row.place.channel_id == channel or request.cleared
        return await self.load(db, row) if reachable else None

    async def _require(self, db: Session, request: Request) -> Table:
        if table := await self._find(db, request):
            return table
        if request.game_id is None:
            raise Denied(Why.NO_GAME_HERE)
        raise Denied(Why.GAME_GONE)

    async def find(self, request: Request) -> Table | None:
        return await self._find(self.database.latest, request)

    async def get(self, request: Request) -> Table:
        return await self._require(self.database.latest, request)

    async def set_column(self, game_id: int, column: games.LooseColumn, value: float) -> None:
        async with self.database.reading() as db:  # A lone statement is its own transaction.
            await games.set_column(db, game_id, column, value)

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[tuple[Session, float]]:
        """A transaction and its time. It begins by giving back any gap, so none can cost a turn."""
        async with self.database.writing() as db:
            now, owed = self.gaps.read(self.clock)
            await outages.add_gap(db, owed, now)
            yield db, now
        self.committed = True
        self.gaps.repaid(owed)

    @asynccontextmanager
    async def changing(self, find: Callable[[Session], Awaitable[Table]]) -> AsyncIterator[Change]:
        async with self.writing() as (db, now):
            table = await find(db)
            change = Change(db, table, now, self.seed, self.library)
            try:
                yield change
            except Refusal as refusal:
                raise Denied(AgainstRules(table.game, refusal)) from refusal
            await self.settle(change)
            await games.save(db, table.row, change.now)
        for listener in self.listeners:
            listener(table)

    @asynccontextmanager
    async def change(
        self, request: Request, *, even_if_shelved: bool = False
    ) -> AsyncIterator[Change]:
        async with self.changing(lambda db: self._require(db, request)) as change:
            if change.row.shelved and request.person.id != NOBODY and not even_if_shelved:
                raise Denied(Why.SHELVED)
            change.by = request.person
            if request.place.guild_id != DIRECT:
                for seat in change.table.seats_of(request.person):
                    change.row.seats[seat].name = request.person.name
            yield change

    def system_change(self, game_id: int) -> AbstractAsyncContextManager[Change]:
        """A change that the bot makes by itself."""
        return self.change(Request(Person(NOBODY, ""), Place(DIRECT, 0), game_id, cleared=True))


def operation(
    act: Callable[Concatenate[Change, P], Awaitable[None]],
) -> Callable[Concatenate[Tables, Request, P], Awaitable[Table]]:
    """Callers pass `tables, request` in place of the change, and get the table as it was saved."""

    @wraps(act)
    async def run(tables: Tables, request: Request, /, *args: P.args, **kwargs: P.kwargs) -> Table:
        async with tables.change(request) as change:
            await act(change, *args, **kwargs)
        return change.table

    return run
