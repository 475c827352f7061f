"""Backups, upgrades, rollbacks, exports and checks, as the docs give them."""

import asyncio
import json
import os
import shutil
import signal
import socket
import sqlite3
from contextlib import closing, suppress

import aiohttp
import msgspec
import pytest
from typer.testing import CliRunner

from bot import Settings
from bot.cli import terminal
from bot.cli.app import app
from bot.operating import doctor, housekeeping
from bot.operating.lock import sole_use
from bot.table.house_rules import DAY
from bot.table.management import moderation, personal
from bot.table.turns import moves
from rules.catalogue import GAMES
from rules.core.engine.prompts import Answer
from storage import backups, database, games, meta, results, schema
from storage.backups import Occasion
from storage.rows import Motion
from storage.schema import StorageError
from storage.values import Departure, Rating
from tests.bot.cli.test_app import finish, launch, stand_in  # noqa: F401 - fixtures
from tests.bot.host import START, Host, by
from tests.bot.stand_in import TOKEN
from tests.bot.stand_in.client import addresses
from tests.faults.process import until


@pytest.fixture
def path(tmp_path):
    return tmp_path / "slowdelve.db"


@pytest.fixture
def slowdelve(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(terminal, "set_up_logging", lambda *_: None)
    for name in [name for name in os.environ if name.startswith("SLOWDELVE_")]:
        monkeypatch.delenv(name)
    monkeypatch.setenv("DISCORD_TOKEN", TOKEN)
    return lambda *arguments: CliRunner().invoke(app, [*map(str, arguments)])


def begin(host, channel=1):
    return host.begin("kingdom", channel, 2).id


def move(host, game_id=1):
    table = host.table(game_id)
    prompt = table.blocking()[0]
    request = by(table.row.seats[prompt.seat].user_id, table.row.place.channel_id)
    return host.do(moves.play, request, prompt.seat, Answer(prompt.id, prompt.default)).row.version


def query(path, sql):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(sql).fetchall()


def test_a_backup_made_during_a_move_holds_only_what_was_committed(slowdelve, path):
    with closing(Host(path)) as host:
        begin(host)
        version = move(host)
        host.sql.executescript("BEGIN IMMEDIATE; UPDATE games SET version = 99")
        result = slowdelve("backup")
        host.sql.execute("ROLLBACK")

    (made,) = backups.folder(path).iterdir()
    assert (result.exit_code, path.parent / result.output.strip()) == (0, made)
    assert made.stat().st_mode & 0o077 == 0
    assert query(made, "SELECT version FROM games") == [(version,)]
    assert "already exists" in slowdelve("backup", made).output


@pytest.mark.parametrize("ruin", ["nothing", "garbage", "deleted"])
def test_a_restored_game_goes_on_from_the_backup(slowdelve, path, ruin):
    with closing(Host(path)) as host:
        begin(host)
        version, install = move(host), host.read(meta.get, "install")
        slowdelve("backup", "saved.db")
        move(host)
        later = begin(host, 2)
        stale_log = path.with_name("slowdelve.db-wal").read_bytes()
    if ruin == "garbage":
        path.write_bytes(b"not a database" * 500)
    elif ruin == "deleted":
        path.unlink()
        path.with_name("slowdelve.db-wal").write_bytes(stale_log)

    assert slowdelve("restore", "saved.db").exit_code == 0

    with closing(Host(path)) as host:
        assert host.query("SELECT author FROM moves WHERE number >= ?", version) == [
            ("player",),
            ("rewind",),
        ]
        assert move(host) == version + 2
        assert host.read(meta.get, "install") != install, "Discord would drop posts as repeats"
        if ruin == "nothing":
            assert begin(host, 3) > later, "old buttons would reach the new game"
            (replaced,) = backups.kept(path, Occasion.RESTORE)
            assert query(replaced, "SELECT count(*) FROM games") == [(2,)]


def test_a_refused_restore_changes_nothing(slowdelve, path):
    with closing(Host(path)) as host:
        begin(host)
    slowdelve("backup", "good.db")
    before, folder = path.read_bytes(), path.parent
    (folder / "notes.txt").write_text("Some notes.\n" * 50)
    (folder / "cut.db").write_bytes(before[: len(before) // 2])
    query(shutil.copy(folder / "good.db", folder / "newer.db"), "PRAGMA user_version = 999")
    query(folder / "other.db", "CREATE TABLE x (a)")
    causes = {
        "missing.db": "no database at",
        "notes.txt": "not a database",
        "cut.db": "malformed",
        "newer.db": "newer Slowdelve",
        "other.db": "not a Slowdelve database",
    }

    for name, cause in causes.items():
        result = slowdelve("restore", name)
        assert (result.exit_code, cause in result.output) == (1, True), result.output
    with sole_use(path):
        assert "stop it first" in slowdelve("restore", "good.db").output
    assert path.read_bytes() == before


def test_an_upgrade_backs_up_first_and_can_be_rolled_back(slowdelve, path, monkeypatch):
    with closing(Host(path)) as host:
        begin(host)
    shipped = database.migrations()

    with monkeypatch.context() as newer:
        newer.setattr(database, "migrations", lambda: [*shipped, "CREATE TABLE x (a)", "OOPS"])
        with pytest.raises(StorageError):
            asyncio.run(database.Database.open(path))
        assert query(path, "PRAGMA user_version") == [(len(shipped),)]
        newer.setattr(database, "migrations", lambda: [*shipped, "CREATE TABLE x (a)"])
        assert "will back up and upgrade" in slowdelve("doctor").output
        with closing(Host(path)) as host:
            move(host)

    assert "newer Slowdelve" in slowdelve("doctor").output
    (before,) = backups.kept(path, Occasion.UPGRADE)
    assert slowdelve("restore", before).exit_code == 0
    with closing(Host(path)) as host:
        assert move(host) == 3, "the set-up, the rewind, and this"


def test_daily_backups_rotate_and_manual_ones_stay(path):
    Host(path).close()
    manual, safety = (backups.make(path, o, START) for o in (Occasion.MANUAL, Occasion.UPGRADE))
    for hours in range(0, 5 * 24, 10):
        housekeeping.back_up(Settings(path, backups=3), START + hours * 3600)
    days = [made.name for made in backups.kept(path, Occasion.DAILY)]
    assert days == ["daily-2026-03-09.db", "daily-2026-03-10.db", "daily-2026-03-11.db"]
    assert safety.exists()

    housekeeping.back_up(Settings(path, backups=0), START + 31 * DAY)
    assert sorted(made.name for made in backups.folder(path).iterdir()) == [*days, manual.name]


def test_backups_go_by_age_too_when_the_host_has_been_down(path):
    Host(path).close()
    for day in range(7):
        housekeeping.back_up(Settings(path), START + day * DAY)
    unfinished = backups.path_for(path, Occasion.DAILY, START).with_suffix(".db.partial")
    unfinished.touch()

    housekeeping.back_up(Settings(path), START + 66 * DAY)

    assert [made.name for made in backups.folder(path).iterdir()] == ["daily-2026-05-11.db"]


def test_forgetting_a_player_does_not_put_off_a_finished_games_erasure(path):
    with closing(Host(path)) as host:
        begin(host)
        host.do(moderation.decide, by(9), Motion.END)
        host.now += 170 * DAY

        host.do(personal.forget, 1)

        host.run(housekeeping.expire(host.tables.database, Settings(path), START + 181 * DAY))
        assert host.query("SELECT * FROM games") == []


@pytest.mark.parametrize("crash", [False, True])
def test_someone_forgotten_during_a_backup_leaves_the_log_once_it_is_done(path, monkeypatch, crash):
    def on_disk():
        return b"".join(file.read_bytes() for file in path.parent.glob("slowdelve.db*"))

    monkeypatch.setattr(database, "SCRUB_EVERY", 0.01)
    with closing(Host(path)) as host, closing(sqlite3.connect(path)) as backup:
        begin(host)
        backup.executescript("BEGIN; SELECT * FROM games")
        host.do(personal.forget, 1)
        move(host)
        assert b"Name1" in on_disk()
        backup.rollback()

        if crash:  # The backup's connection keeps SQLite from tidying up as the bot closes.
            host.crash(0)
        else:
            host.run(until(lambda: b"Name1" not in on_disk()))

        assert b"Name1" not in on_disk()


def test_an_upgrade_finds_the_names_for_the_leaderboard(path, monkeypatch):
    with monkeypatch.context() as released:
        released.setattr(database, "migrations", lambda: schema.migrations()[:5])
        Host(path).close()
    with closing(sqlite3.connect(path)) as db:
        db.executescript(
            """INSERT INTO games (guild_id, channel_id, private, kind, status, created_at,
                                  updated_at)
               VALUES (1, 1, 0, 'kingdom', 'finished', 0, 0);
               INSERT INTO seats VALUES (1, 0, 7, '{"user_id": 7, "name": "Seven"}');
               INSERT INTO departures VALUES (1, 0, 8, 0);
               INSERT INTO ratings VALUES (1, 'kingdom', 7, 26, 8, 1);
               INSERT INTO ratings VALUES (1, 'kingdom', 8, 24, 8, 1);"""
        )
    with closing(Host(path)) as host:
        assert host.read(results.ratings, 1, "kingdom") == [
            Rating(7, 26, 8, 1, "Seven"),
            Rating(8, 24, 8, 1, "A player"),
        ]
        assert host.read(games.departures, 1) == [Departure(0, 8, False, "A player", False)]


def test_an_upgrade_works_out_who_played_before_each_substitute(path, monkeypatch):
    with monkeypatch.context() as released:
        released.setattr(database, "migrations", lambda: schema.migrations()[:7])
        Host(path).close()
    with closing(sqlite3.connect(path)) as db:
        db.executescript(
            """INSERT INTO games (guild_id, channel_id, private, kind, status, created_at,
                                  updated_at)
               VALUES (1, 1, 0, 'kingdom', 'finished', 0, 0);
               INSERT INTO seats VALUES
                   (1, 0, 5, '{"user_id": 5, "name": "Five"}'),
                   (1, 1, 6, '{"user_id": 6, "name": "Six", "substitute": true, "joined": 4}'),
                   (1, 2, 7, '{"user_id": 7, "name": "Seven", "substitute": true, "joined": 9}');
               INSERT INTO departures VALUES
                   (1, 1, 1, 0, 'One', 0), (1, 2, 2, 0, 'Two', 0), (1, 2, 3, 1, 'Three', 0);"""
        )
    with closing(Host(path)) as host:
        assert [host.table().names_at(move) for move in (4, 5, 10)] == [
            ["Five", "One", "An earlier player"],
            ["Five", "Six", "An earlier player"],
            ["Five", "Six", "Seven"],
        ]


def test_only_games_that_ended_long_ago_expire_and_their_results_stay(path):
    with closing(Host(path)) as host:
        finished, running = begin(host), begin(host, 2)
        while host.table(finished).running:
            move(host, finished)
        host.now += 20 * DAY
        recent = begin(host, 3)
        host.do(moderation.decide, by(9, 3), Motion.END)

        def left(keep_days):
            settings = Settings(path, keep_days=keep_days)
            host.run(housekeeping.expire(host.tables.database, settings, START + 40 * DAY))
            return [game for (game,) in host.query("SELECT DISTINCT game_id FROM moves ORDER BY 1")]

        assert left(0) == left(41) == [finished, running, recent]
        assert left(30) == [running, recent]
        assert host.query("SELECT count(*) FROM results") == [(2,)]
        assert move(host, running)


def test_a_bug_report_holds_a_playable_game_and_no_person(slowdelve, path):
    with closing(Host(path)) as host:
        begin(host)
        move(host)
        state, output = host.table().state, slowdelve("export", 1).output

    saved, kind = json.loads(output), GAMES["kingdom"]
    game = kind(msgspec.convert(saved["pack"]["body"], kind.pack_type))
    assert game.codec.load(json.dumps(saved["game"]["snapshot"])) == state
    assert [each["author"] for each in saved["moves"]] == ["setup", "player"]
    assert "Name1" not in output
    assert "user_id" not in output
    assert "no game number 2" in slowdelve("export", 2).output


@pytest.fixture
def closed_port():
    """Discord's address, for a start that ought to end before it connects."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        yield closed.getsockname()[1]


def age_sqlite(monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    monkeypatch.setattr(sqlite3, "sqlite_version", "3.34.1")


def remove_json(monkeypatch):
    connect = sqlite3.connect

    def without_json(*arguments, **options):
        db = connect(*arguments, **options)
        db.set_authorizer(lambda _, __, name, *___: sqlite3.SQLITE_DENY if name == "json" else 0)
        return db

    monkeypatch.setattr(sqlite3, "connect", without_json)


@pytest.mark.parametrize(
    ("spoil", "cause"), [(age_sqlite, "3.34.1"), (remove_json, "without JSON")]
)
def test_an_unfit_sqlite_is_named_at_start_and_by_the_doctor(
    slowdelve, tmp_path, monkeypatch, closed_port, spoil, cause
):
    for setting in addresses(closed_port):
        monkeypatch.setattr(*setting)
    spoil(monkeypatch)

    started, examined = slowdelve("run"), slowdelve("doctor")

    assert (started.exit_code, started.output.count("\n"), examined.exit_code) == (1, 1, 1)
    assert cause in started.output
    assert f"FAULT sqlite    {started.output.removeprefix('slowdelve: ')}" in examined.output
    assert not (tmp_path / "slowdelve.db").exists()


def test_the_doctor_finds_each_fault(slowdelve, path, monkeypatch):
    def faults():
        result = slowdelve("doctor")
        assert TOKEN not in result.output
        found = [line for line in result.output.splitlines() if line.startswith("FAULT")]
        assert result.exit_code == bool(found)
        return " ".join(found)

    assert not faults()
    assert not path.exists()
    with closing(Host(path)) as host:
        begin(host), begin(host, 2)
        host.query("UPDATE outbox SET attempts = 3 WHERE game_id = 1")
        assert not faults()
        assert "Posts are failing in 1 game," in slowdelve("doctor").output
        host.query("UPDATE games SET snapshot = x'ff00' WHERE id = 2")
        assert "1 running game cannot be read: 2." in faults()
        assert json.loads(slowdelve("export", 2).output)["game"]["snapshot"] == {
            "unreadable": "/wA="
        }

    with path.open("r+b") as file:
        file.seek(3 * 4096)
        file.write(b"\xff" * 8192)
    assert "database" in faults()
    monkeypatch.setattr(doctor, "glyph", lambda *_: open("no-such-font"))  # noqa: PTH123, SIM115
    assert "Atkinson Hyperlegible cannot be loaded" in faults()
    monkeypatch.setattr(doctor, "LEAST_ROOM", 10**18)
    assert "too little" in faults()
    monkeypatch.setenv("DISCORD_TOKEN", "wrong")
    assert "does not look like a bot token" in faults()


async def test_a_running_bot_is_healthy_backs_up_and_keeps_a_second_one_out(launch, path):  # noqa: F811
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        settings = {"DISCORD_TOKEN": TOKEN, "SLOWDELVE_HEALTH_PORT": str(port)}
        assert (
            "Cannot serve SLOWDELVE_HEALTH_PORT"
            in (await finish(await launch("run", **settings)))[2]
        )
    process, answers = await launch("run", **settings), []
    try:
        async with asyncio.timeout(60), aiohttp.ClientSession() as session:
            while 200 not in answers or not backups.kept(path, Occasion.DAILY):
                with suppress(aiohttp.ClientError):
                    async with session.get(f"http://127.0.0.1:{port}/health") as response:
                        answers.append(response.status)
                        body = await response.json()
                await asyncio.sleep(0.05)
        code, _, err = await finish(await launch("run", DISCORD_TOKEN=TOKEN))
    finally:
        process.send_signal(signal.SIGKILL)
        await finish(process)

    assert answers[0] == 503, "it is not healthy before it has connected"
    assert body == {"discord": True, "database": True, "posts_owed": 0}
    assert (code, "Another Slowdelve is running" in err) == (1, True)
    with sole_use(path):
        assert query(path, "PRAGMA integrity_check") == [("ok",)]
