import asyncio
import sqlite3
import threading
from contextlib import closing
from pathlib import Path

import aiosqlite
import pytest

from storage import database, games, meta, outages, outbox, timers
from storage.database import Conflict, Database
from storage.rows import Place, Seat, Status
from storage.schema import StorageError
from storage.values import Outages


@pytest.fixture
async def store(tmp_path):
    opened = await Database.open(tmp_path / "new folder" / "games.db")
    yield opened
    await opened.close()


def prepare(path, script):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(script)
    return path.read_bytes()


async def test_a_new_database_is_durable_and_private(store, tmp_path):
    async with store.reading() as db:
        pragmas = [
            await db.row(f"PRAGMA {p}") for p in ("journal_mode", "synchronous", "foreign_keys")
        ]
    assert pragmas == [("wal",), (2,), (1,)]
    assert (tmp_path / "new folder" / "games.db").stat().st_mode & 0o077 == 0


async def test_a_game_reads_back_as_it_was_saved(store):
    async with store.writing() as db:
        game = await games.create(db, Place(1, 2, 3), "any", 0)
        game.seats = [Seat(2**63 - 1, "x'); DROP TABLE games; --", "hero", {"a": "b"}, 4)]
        game.status, game.version, game.snapshot, game.format = Status.RUNNING, 4, b"\0\xff", 1
        await games.save(db, game, 0)
    async with store.reading() as db:
        assert await games.in_channel(db, 2) == game


async def test_a_look_waits_for_no_transaction_and_sees_it_only_once_committed(store):
    async with store.writing() as db:
        game = await games.create(db, Place(1, 2), "any", 0)
        assert await games.in_channel(store.latest, 2) is None
    assert await games.in_channel(store.latest, 2) == game
    with pytest.raises(sqlite3.OperationalError, match="readonly"):
        await games.save(store.latest, game, 0)


async def test_seats_that_are_given_up_are_no_longer_stored(store):
    async with store.writing() as db:
        game = await games.create(db, Place(1, 2), "any", 0)
        for users in ([7, 8, 9], [7, 9], [9, 7, 8], []):
            game.seats = [Seat(user, "name") for user in users]
            await games.save(db, game, 0)
            assert (await games.by_id(db, game.id)).seats == game.seats
            assert bool(await games.open_of_user(db, 8)) == (8 in users)


@pytest.mark.parametrize(
    "write",
    [
        lambda db, game: games.save(db, game, 0),
        lambda db, game: games.set_column(db, game.id, "post_id", 5),
        lambda db, game: outages.add_step_back(db, 10, 0),
    ],
    ids=["a save with no move", "one column", "a clock set back"],
)
async def test_a_game_that_was_read_before_any_write_cannot_be_saved(store, write):
    async with store.writing() as db:
        game = await games.create(db, Place(1, 2), "any", 0)
        game.table_state.expires_at = 100
        await games.save(db, game, 0)
        stale = await games.by_id(db, game.id)

        await write(db, game)

        assert (await games.by_id(db, game.id)).revision == stale.revision + 1
        with pytest.raises(Conflict):
            await games.save(db, stale, 0)


async def test_a_channel_cannot_hold_two_open_games(store):
    async with store.writing() as db:
        await games.create(db, Place(1, 2), "any", 0)
        with pytest.raises(sqlite3.IntegrityError):
            await games.create(db, Place(1, 2), "any", 0)


async def test_a_cancelled_transaction_leaves_nothing_and_readers_never_see_it(store):
    written = asyncio.Event()

    async def write():
        async with store.writing() as db:
            await meta.put(db, "half", "done")
            written.set()
            await asyncio.Event().wait()

    async def read():
        async with store.reading() as db:
            return await meta.get(db, "half")

    writer = asyncio.create_task(write())
    await written.wait()
    reader = asyncio.create_task(read())
    await asyncio.sleep(0)
    writer.cancel()

    assert await reader is None
    async with store.writing() as db:
        await meta.put(db, "next", "works")


async def test_a_failed_migration_changes_nothing_and_a_good_one_runs_once(tmp_path, monkeypatch):
    path, shipped = tmp_path / "games.db", database.migrations()
    monkeypatch.setattr(database, "migrations", lambda: [*shipped, "CREATE TABLE x (a); OOPS"])
    with pytest.raises(StorageError):
        await Database.open(path)

    monkeypatch.setattr(database, "migrations", lambda: [*shipped, "CREATE TABLE x (a)"])
    for _ in range(2):
        await (await Database.open(path)).close()
    with closing(sqlite3.connect(path)) as db:
        assert db.execute("PRAGMA user_version").fetchone() == (len(shipped) + 1,)


@pytest.mark.parametrize(
    ("script", "reason"),
    [("PRAGMA user_version = 999", "newer Slowdelve"), ("CREATE TABLE x (a)", "another program")],
)
async def test_a_database_that_is_not_ours_to_change_is_left_untouched(tmp_path, script, reason):
    before = prepare(tmp_path / "games.db", script)
    with pytest.raises(StorageError, match=reason):
        await Database.open(tmp_path / "games.db")
    assert (tmp_path / "games.db").read_bytes() == before


async def test_a_search_through_every_game_or_letter_leaves_the_event_loop_free(
    tmp_path: Path,
) -> None:
    await (await Database.open(tmp_path / "games.db")).close()
    connection = await aiosqlite.connect(tmp_path / "games.db")
    threads: set[int] = set()
    await connection.set_trace_callback(lambda _: threads.add(threading.get_ident()))
    db, cut_off = database.Session(connection), Outages(1, {0: 0})
    try:
        await outbox.due_games(db, 0)
        await timers.due(db, 0, 20, cut_off)
        await timers.earliest(db, cut_off)
    finally:
        await connection.close()

    assert threads
    assert threading.get_ident() not in threads
