"""A short run of the harness, and proof that each of its checks can fail."""

import asyncio
import random
import shutil
import sqlite3
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from rules.catalogue import GAMES
from tests.bot.stand_in import standing_in
from tests.faults import audit, harness
from tests.faults.players import Party
from tests.faults.process import BotProcess, until

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")


@linux_only
async def test_nothing_is_lost_to_kills_in_the_middle_of_all_four_games(tmp_path):
    done = await harness.run(tmp_path, kills=3, seed=7)
    counts = done.report.counts

    assert done.report.findings == []
    assert counts["kills with workers"] > 0
    assert all(counts[f"{kind}: player moves"] for kind in GAMES)


@linux_only
async def test_a_worker_that_outlives_the_bot_is_found(tmp_path):
    async with standing_in() as stand_in:
        party = Party(stand_in, "kingdom", random.Random(1), company=(1, 1))
        bot = BotProcess(stand_in, tmp_path, plants=["orphans"])
        await bot.start()
        playing = asyncio.create_task(party.play())
        try:
            await until(lambda: party.channel.messages)
            thought = "SELECT 1 FROM moves WHERE author = 'computer'"
            await until(lambda: audit.query(bot.database, thought))
            assert not await bot.end(patience=0.5)
        finally:
            playing.cancel()
            await bot.close()


async def test_the_checks_find_what_is_lost_repeated_or_damaged(live, tmp_path):
    party = await live.begin()
    for _ in range(2):
        await live.take_turn(party)
    assert await live.findings() == []
    attempts, posts = party.attempts, party.channel.messages

    def after(sql):
        copy = shutil.copy(live.database, tmp_path / "copy.db")
        with closing(sqlite3.connect(copy)) as db:
            db.executescript(sql)
        return " ".join(audit.wrong_moves(copy, attempts))

    last = "FROM moves WHERE number = (SELECT version FROM games)"
    again = (
        "SELECT game_id, number + 1, author, seat, answer, format, records, made_at, NULL, NULL "
        f"{last}"
    )
    assert "lost or applied twice" in after(
        f"DELETE {last}; UPDATE games SET version = version - 1"
    )
    assert "lost or applied twice" in after(f"INSERT INTO moves {again}")
    assert "disagree" in after("UPDATE games SET version = version - 1")
    twice = [replace(attempts[0], confirmations=2), *attempts[1:]]
    assert "confirmed twice" in " ".join(audit.wrong_moves(live.database, twice))

    due = await audit.boards_due(live.database)
    for wrong in (posts[:-1], [*posts, posts[-1]], posts[::-1]):
        shown = audit.boards_shown([replace(party.channel, messages=wrong)])
        assert "missing, repeated or out of order" in " ".join(audit.wrong_posts(due, shown))

    ((root,),) = live.query("SELECT rootpage FROM sqlite_master WHERE name = 'moves'")
    ((size,),) = live.query("PRAGMA page_size")
    with live.database.open("r+b") as file:
        file.seek((root - 1) * size)
        file.write(bytes(size))
    assert "damaged" in " ".join(audit.damage(live.database))
