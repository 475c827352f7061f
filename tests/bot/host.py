"""The tables without Discord, driven from synchronous code on a clock that the test moves."""

import asyncio
import itertools
import sqlite3

import aiosqlite
import pytest

from bot.table.lobby import lobbies
from bot.table.management import maintenance
from bot.table.settling import settle
from bot.table.transaction import outbox_items
from bot.table.transaction.errors import Denied
from bot.table.transaction.game_library import GameLibrary
from bot.table.transaction.people import Person
from bot.table.transaction.tables import Request, Tables
from bot.table.turns import computer_moves
from bot.table.upgrading import finish_migration
from rules.catalogue import GAMES
from storage import games, timers
from storage.database import Database
from storage.rows import Place
from tests.toy.game import Toy

GUILD = 1
START = 1_772_800_000.0
"""Two days before New York's clocks change."""


def denied(reason):
    """Expects a refusal for just this reason."""
    return pytest.raises(Denied, check=lambda error: error.reason == reason)


def person(user):
    return Person(user, f"Name{user}")


def by(user, channel=1, game_id=None):
    return Request(person(user), Place(GUILD, channel), game_id, cleared=game_id is not None)


class SameProcess:
    """In place of the pool of workers."""

    async def run(self, work, *arguments, seconds, requester):
        return work(*arguments)


async def think_on(tables):
    """Make every computer move that is due."""
    for _ in range(5000):
        async with tables.database.reading() as db:
            first = await timers.thinking(db, tables.clock(), besides=())
        if not first:
            return
        await computer_moves.move(tables, SameProcess(), first[0].game_id)
    raise AssertionError("the computers never rest")


class Host:
    def __init__(self, path):
        self.path = path
        self.now = START
        self.prompt_computers = True
        """They move straight after each operation. Otherwise they wait for `think`."""
        self.seeds = itertools.count()
        self.loop = asyncio.new_event_loop()
        self.run = self.loop.run_until_complete
        self.library = GameLibrary({**GAMES, Toy.id: Toy})
        self._open()

    def _open(self):
        database = self.run(Database.open(self.path))
        self.tables = Tables(
            database, self.library, settle, lambda: self.now, lambda: next(self.seeds)
        )
        self.run(finish_migration(self.tables))
        self.do(maintenance.recover)
        self.read(lambda db: db.rows("PRAGMA synchronous = OFF"))
        self.sql = sqlite3.connect(self.path, isolation_level=None)

    def _shut(self):
        self.sql.close()
        self.run(self.tables.database.close())

    def close(self):
        self._shut()
        self.loop.close()

    def crash(self, seconds):
        """Down for that long, with no chance to note the time."""
        self._shut()
        self.now += seconds
        self._open()

    def do(self, operation, *arguments, **options):
        result = self.run(operation(self.tables, *arguments, **options))
        if self.prompt_computers:
            self.run(think_on(self.tables))
        return result

    def begin(self, kind, channel, people):
        """A game between users 1 to `people`."""
        self.do(lobbies.open_lobby, by(1, channel), kind)
        for user in range(2, people + 1):
            self.do(lobbies.join, by(user, channel))
        return self.do(lobbies.start, by(1, channel))

    def think(self, game_id=1):
        """One decision."""
        self.run(computer_moves.move(self.tables, SameProcess(), game_id))

    def read(self, reader, *arguments):
        async def reading():
            async with self.tables.database.reading() as db:
                return await reader(db, *arguments)

        return self.run(reading())

    def query(self, sql, *values):
        return self.sql.execute(sql, values).fetchall()

    def table(self, game_id=1):
        return self.read(self.tables.load, self.read(games.by_id, game_id))

    def dump(self):
        names = self.query("SELECT name FROM sqlite_master WHERE type = 'table'")
        return {name: self.query(f"SELECT * FROM {name}") for (name,) in names}

    def owed(self, kind=outbox_items.AnyOutboxItem):
        payloads = self.query("SELECT payload FROM outbox ORDER BY id")
        return [item for (text,) in payloads if isinstance(item := outbox_items.decode(text), kind)]

    def wait(self, seconds):
        """Stopping at every timer on the way."""
        end = self.now + seconds
        for _ in range(1000):
            self.do(maintenance.run_due)
            ((due,),) = self.query("SELECT min(wake_at) FROM games")
            assert due is None or due > self.now, "a timer is still due"
            if self.now == end:
                return
            self.now = min(end, due or end)
        raise AssertionError("the timers never rest")

    def on_a_copy(self, trial):
        """`trial(tables, skip)` cannot touch the real database or clock."""
        skipped = []

        async def run():
            copy = await aiosqlite.connect(":memory:", isolation_level=None)
            try:
                async with aiosqlite.connect(self.path) as source:
                    await source.backup(copy)
                tables = Tables(
                    Database(copy), self.library, settle, lambda: self.now + sum(skipped), lambda: 0
                )
                await trial(tables, skipped.append)
            finally:
                await copy.close()

        self.run(run())
