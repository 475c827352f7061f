"""The `slowdelve` command, as a real process. Its only Discord is a stand-in on loopback."""

import asyncio
import json
import os
import pty
import signal
import socket
import sqlite3
import subprocess
import sys
from contextlib import closing
from urllib.parse import parse_qs, urlsplit

import discord
import pytest

from tests.bot.stand_in import APPLICATION, TOKEN, standing_in
from tests.processes import environment

OURS = ("slowdelve.db.lock", "slowdelve.db.logins", "slowdelve.db-backups")


@pytest.fixture
async def stand_in():
    async with standing_in() as running:
        yield running


@pytest.fixture
def launch(stand_in, tmp_path):
    def start(*arguments, port=None, **settings):
        return asyncio.create_subprocess_exec(
            *(sys.executable, "-m", "tests.bot.stand_in", str(port or stand_in.port), *arguments),
            cwd=tmp_path,
            env=environment(**settings),
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
        )

    return start


async def finish(process):
    try:
        out, err = await asyncio.wait_for(process.communicate(), 60)
    finally:
        if process.returncode is None:
            process.kill()
    return process.returncode, out.decode(), err.decode()


async def run_and_stop(launch, stand_in, *arguments, until=b"", **settings):
    stand_in.identified.clear()
    process = await launch("run", *arguments, **settings)
    try:
        await asyncio.wait_for(stand_in.identified.wait(), 60)
        early = await asyncio.wait_for(process.stderr.readuntil(until), 60) if until else b""
    finally:
        process.send_signal(signal.SIGTERM)
        code, out, err = await finish(process)
    return code, out, early.decode() + err


async def test_run_connects_without_privileges_and_stops_cleanly(launch, stand_in, tmp_path):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\nSLOWDELVE_LOG_LEVEL=debug\n")

    code, out, err = await run_and_stop(launch, stand_in, "--or-demo", until=b"ready as")

    assert code == 0
    assert "stopping" in err
    assert "Traceback" not in err
    assert TOKEN not in out + err
    assert stand_in.intents == discord.Intents(guilds=True)
    assert stand_in.close_code in (1000, 4000), "the gateway got a closing handshake"
    assert sorted(path.name for path in tmp_path.iterdir() if path.name not in OURS) == [
        ".env",
        "slowdelve.db",
    ]


async def test_commands_are_synced_only_when_they_differ(launch, stand_in, tmp_path):
    async def syncs():
        code, _, _ = await run_and_stop(launch, stand_in, DISCORD_TOKEN=TOKEN)
        assert code == 0
        return stand_in.syncs

    assert (await syncs(), await syncs()) == (1, 1)
    with closing(sqlite3.connect(tmp_path / "slowdelve.db")) as db, db:
        db.execute("UPDATE meta SET value = 'older' WHERE key LIKE 'commands:%'")
    assert await syncs() == 2
    stand_in.commands.pop()
    assert await syncs() == 3


@pytest.mark.parametrize(
    ("arguments", "settings", "cause"),
    [
        (["run"], {}, "DISCORD_TOKEN is not set"),
        (["run"], {"DISCORD_TOKEN": "wrong"}, "Discord rejected DISCORD_TOKEN"),
        (["run"], {"DISCORD_TOKEN": TOKEN, "SLOWDELVE_DB": "file/games.db"}, "database file/games"),
        (["run"], {"DISCORD_TOKEN": TOKEN, "SLOWDELVE_DB": "file"}, "not a database"),
        (["run"], {"DISCORD_TOKEN": TOKEN, "SLOWDELVE_LOG_LEVEL": "x"}, "SLOWDELVE_LOG_LEVEL"),
        (["invite"], {}, "Set DISCORD_TOKEN or SLOWDELVE_APPLICATION_ID"),
        (["invite"], {"DISCORD_TOKEN": "wrong"}, "does not look like a bot token"),
        (["simulate", "kingdom", "--pack", "file"], {}, "file: "),
        (
            ["simulate", "kingdom", "--strength", "wise"],
            {},
            "choose from random, naive, quick, strong",
        ),
        (["simulate", "chess"], {}, "no game 'chess'; use kingdom"),
        (["simulate", "kingdom", "--players", "5"], {}, "takes 2 to 4 players"),
        (["simulate", "kingdom", "--option", "dungeon=moon"], {}, "choose from hateskull"),
    ],
)
async def test_a_bad_start_gives_one_line(launch, tmp_path, arguments, settings, cause):
    (tmp_path / "file").write_text("Some notes that are not a database.\n" * 9)
    code, out, err = await finish(await launch(*arguments, **settings))

    assert (code, out) == (1, "")
    assert cause in err
    assert err.count("\n") == 1
    assert TOKEN not in err


async def test_an_unreachable_discord_gives_one_line(launch):
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        process = await launch("run", port=closed.getsockname()[1], DISCORD_TOKEN=TOKEN)
        code, _, err = await finish(process)
    assert (code, err.count("\n")) == (1, 1)
    assert "Cannot reach Discord" in err


def test_a_busy_demo_port_gives_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = str(taken.getsockname()[1])
        command = [sys.executable, "-m", "bot", "demo", "--port", port]
        done = subprocess.run(
            command, cwd=tmp_path, env=environment(), capture_output=True, text=True, check=False
        )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert f"port {port}" in done.stderr


async def test_invite_asks_for_five_permissions(launch):
    _, out, _ = await finish(await launch("invite", DISCORD_TOKEN=TOKEN))
    query = parse_qs(urlsplit(out.strip()).query)

    assert query["client_id"] == [str(APPLICATION)]
    assert query["scope"] == ["bot applications.commands"]
    assert int(query["permissions"][0]) == sum(1 << bit for bit in (10, 11, 14, 15, 38))


async def test_simulate_prints_one_repeatable_object(launch):
    async def report(seed):
        arguments = ["kingdom", "--players", "3", "--games", "40", "--seed", seed, "--json"]
        code, out, _ = await finish(await launch("simulate", *arguments))
        assert code == 0
        return json.loads(out)

    first, again, other = await report("7"), await report("7"), await report("700")

    assert (first["games"], first["finished"]) == (40, 40)
    assert first["seconds"] > 0
    assert first["decisions"] == again["decisions"] != other["decisions"]


def test_simulate_shows_progress_on_a_terminal(tmp_path):
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "bot", "simulate", "kingdom", "--games=5", "--jobs=1"]
    settings = environment(TERM="xterm")
    done = subprocess.run(
        command, cwd=tmp_path, env=settings, stdout=subprocess.PIPE, stderr=theirs, check=True
    )
    os.close(theirs)
    shown = os.read(ours, 65536).decode(errors="replace")
    os.close(ours)

    assert "100%" in shown
    assert b"5 of 5 games finished" in done.stdout
