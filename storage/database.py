"""The connection, its transactions and its migrations."""

import asyncio
import sqlite3
import time
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import asynccontextmanager
from pathlib import Path
from typing import Any, Self, TypeVar

import aiosqlite
from msgspec import Struct, convert

from storage import backups
from storage.schema import StorageError, address_of, migrations, require_known, require_sqlite

T = TypeVar("T")
S = TypeVar("S", bound=Struct)

SCRUB_EVERY = 1


class NeedsMigration(StorageError):
    """It needs a migration, which only starting the bot makes."""


class Conflict(Exception):
    """A row changed after it was read."""


class Session:
    """The use of a connection. Only this package's modules pass it SQL."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def rows(self, sql: str, *values: object) -> list[Any]:
        return list(await self._connection.execute_fetchall(sql, values))

    async def row(self, sql: str, *values: object) -> Any | None:
        return next(iter(await self.rows(sql, *values)), None)

    async def column(self, sql: str, *values: object) -> list[Any]:
        return [value for (value,) in await self.rows(sql, *values)]

    async def value(self, kind: type[T], sql: str, *values: object) -> T | None:
        """None for NULL, as for no row."""
        found = await self.column(sql, *values)
        return convert(found[0], kind) if found and found[0] is not None else None

    async def select(self, kind: type[S], source: str, *values: object) -> list[S]:
        """`source` is all that follows FROM. The columns are named by the struct's fields."""
        names = kind.__struct_encode_fields__
        rows = await self.rows(f"SELECT {', '.join(names)} FROM {source}", *values)  # noqa: S608
        return [convert(dict(zip(names, row, strict=True)), kind, strict=False) for row in rows]

    async def insert(self, table: str, on_conflict: str = "ABORT", /, **row: object) -> None:
        columns, marks = ", ".join(row), ", ".join("?" * len(row))
        sql = f"INSERT OR {on_conflict} INTO {table} ({columns}) VALUES ({marks})"  # noqa: S608
        await self.rows(sql, *row.values())

    async def many(self, sql: str, rows: Iterable[Sequence[object]]) -> None:
        if listed := list(rows):
            # Left to the garbage collector, it could reset its statement in the next one's midst.
            cursor = await self._connection.executemany(sql, listed)
            await cursor.close()


class Database:
    def __init__(
        self, connection: aiosqlite.Connection, reader: aiosqlite.Connection | None = None
    ) -> None:
        self._connection, self._reader = connection, reader
        self._session = Session(connection)
        self.latest = Session(reader or connection)
        """Reads that wait for no transaction. Each sees all that has been committed by then."""
        # A transaction belongs to the connection, so readers have to wait their turn too.
        self._lock = asyncio.Lock()
        self._scrubbing: asyncio.Task[None] | None = None

    @classmethod
    async def open(cls, path: Path, *, disposable: bool = False) -> Self:
        """Create or migrate the database, and prove that it can be written.

        A `disposable` one is itself a copy, so it is not backed up before a migration.
        """
        require_sqlite()
        try:
            await asyncio.to_thread(_touch, path)
            connection = await aiosqlite.connect(path, isolation_level=None)
            try:
                await _prepare(connection, path, disposable=disposable)
                reader = await aiosqlite.connect(address_of(path, "ro"), uri=True)
            except BaseException:
                await connection.close()
                raise
        except (OSError, sqlite3.Error) as error:
            reason = getattr(error, "strerror", None) or error
            raise StorageError(f"Cannot write to the database {path}: {reason}.") from error
        opened = cls(connection, reader)
        await opened.scrub()  # A crash may have come between an erasure and its scrub.
        return opened

    @classmethod
    @asynccontextmanager
    async def inspecting(cls, path: Path) -> AsyncIterator[Self]:
        """One moment of it, for reading beside a running bot."""
        require_sqlite()
        address = address_of(path)
        try:
            async with aiosqlite.connect(address, isolation_level=None, uri=True) as connection:
                await connection.executescript("PRAGMA query_only = ON; BEGIN")
                if await _version(connection, path) < len(migrations()):
                    raise NeedsMigration(
                        f"The bot will back up and upgrade {path} at its next start."
                    )
                yield cls(connection)
        except sqlite3.Error as error:
            raise StorageError(f"Cannot read the database {path}: {error}.") from error

    async def close(self) -> None:
        if self._scrubbing:
            self._scrubbing.cancel()
        async with self._lock:
            if self._reader:  # First, since only a connection that can write tidies up the log.
                await self._reader.close()
            await self._connection.close()

    async def scrub(self) -> None:
        """Empty the write-ahead log, which still holds what was deleted.

        That has to wait for any other reader, such as a backup, and is then done in the background.
        """
        if not await self._empty_log() and self._scrubbing is None:
            self._scrubbing = asyncio.create_task(self._scrub_later())

    async def _scrub_later(self) -> None:
        while True:
            await asyncio.sleep(SCRUB_EVERY)
            if await self._empty_log():
                self._scrubbing = None
                return

    async def _empty_log(self) -> bool:
        """Without waiting for readers, since every move would wait too."""
        async with self._lock:
            ((patience,),) = await self._session.rows("PRAGMA busy_timeout")
            try:
                await self._session.rows("PRAGMA busy_timeout = 0")
                ((busy, *_),) = await self._session.rows("PRAGMA wal_checkpoint(TRUNCATE)")
            except sqlite3.OperationalError:
                return False
            finally:
                await self._session.rows(f"PRAGMA busy_timeout = {patience}")
        return not busy

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Session]:
        """For several reads between which nothing may change."""
        async with self._lock:
            yield self._session

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[Session]:
        """One transaction. Never wait on the network inside it."""
        async with self._lock:
            try:
                await self._session.rows("BEGIN IMMEDIATE")
                yield self._session
                await self._connection.commit()
            except BaseException:
                # A cancelled statement still runs, so this also has to cover the BEGIN.
                await asyncio.shield(self._connection.rollback())
                raise


def _touch(path: Path) -> None:
    """Fail with the system's own reason, which says more than SQLite's."""
    if not path.parent.exists():
        path.parent.mkdir(parents=True)
    if not path.exists():
        path.touch(mode=0o600)  # It holds hidden cards and the players' ids.
    elif path.is_dir():
        raise OSError("it is a folder, not a file")


async def _version(connection: aiosqlite.Connection, path: Path) -> int:
    ((version,),) = await connection.execute_fetchall("PRAGMA user_version")
    if version == 0 and await connection.execute_fetchall("SELECT 1 FROM sqlite_master"):
        raise StorageError(f"The database {path} belongs to another program.")
    return require_known(version, len(migrations()), path)


async def _prepare(connection: aiosqlite.Connection, path: Path, *, disposable: bool) -> None:
    scripts = migrations()
    version = await _version(connection, path)
    await connection.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON;"
        "PRAGMA secure_delete = ON;"
    )
    saved = None
    if 0 < version < len(scripts) and not disposable:
        saved = await asyncio.to_thread(backups.make, path, backups.Occasion.UPGRADE, time.time())
    steps = ";\n".join(scripts[version:])
    try:  # All the steps or none. Even with no step, this is a write.
        await connection.executescript(
            f"BEGIN IMMEDIATE; {steps};\nPRAGMA user_version = {len(scripts)}; COMMIT;"
        )
    except sqlite3.Error:
        if saved:  # Nothing changed, and a supervisor's retries would fill the disk with copies.
            saved.unlink()
        raise
