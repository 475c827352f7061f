"""A short run of the harness, and proof that each of its checks can fail."""

import random
import shutil
import sqlite3
import sys
from contextlib import closing
from dataclasses import replace

import pytest

from bot.table.house_rules import DAY
from tests.bot.stand_in import standing_in
from tests.faults import audit, deadlines, kinds, restores, runs
from tests.faults.kinds import KINDS
from tests.faults.process import BotProcess, until

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")


def altered(database, sql):
    copy = shutil.copy(database, database.with_name("copy.db"))
    with closing(sqlite3.connect(copy)) as db:
        db.executescript(sql)
    return copy


@linux_only
async def test_nothing_is_lost_to_each_kind_of_fault_in_the_middle_of_all_four_games(tmp_path):
    faults = [
        *("kill-worker", "step-forward", "stop-worker-in-replay", "kill", "restore"),
        *("long-stop", "step-back", "stop-worker-then-term", "restore-deleted"),
    ]
    report = await runs.run(tmp_path, faults, seed=7)

    assert report.findings == []
    assert report.counts["deadlines compared"] > 0
    assert report.counts["games rewound"] > 0
    assert report.counts["controls pressed from before a restore"] > 0


def test_a_long_run_has_every_kind_of_fault_in_an_order_that_its_seed_fixes():
    first, again, other = (kinds.mixed(random.Random(seed), 500) for seed in (1, 1, 2))

    assert first == again != other
    assert len(first) == 500
    assert set(first[: len(KINDS)]) == set(KINDS)


@linux_only
async def test_a_process_that_outlives_the_bot_is_found(tmp_path):
    async with standing_in() as stand_in:
        bot = BotProcess(stand_in, tmp_path, plants=["orphans"])
        await bot.start()
        try:
            await until(lambda: stand_in.requests)
            assert not await bot.end(patience=0.5)
        finally:
            await bot.close()


async def test_the_checks_find_what_is_lost_repeated_or_damaged(live):
    party = await live.begin()
    for _ in range(2):
        await live.take_turn(party)
    assert await live.findings() == []
    attempts, posts = party.attempts, party.channel.messages

    def after(sql):
        return " ".join(audit.wrong_moves(altered(live.database, sql), attempts))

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


async def test_the_checks_find_time_that_is_lost_or_stalled(live):
    await live.take_turn(await live.begin())
    assert await live.findings() == []
    before = await deadlines.read(live.database)

    def found(gap=0, sql=""):
        copy = altered(live.database, sql)
        shifts = deadlines.wrong_shifts(before, before, gap)
        return " ".join([*shifts, *deadlines.late_timers(copy, before), *deadlines.penalties(copy)])

    assert found() == ""
    assert "cost its player 6.0 s" in found(gap=6)
    assert "stalled its clock" in found(gap=-DAY)
    assert "after its deadline" in found(sql="UPDATE games SET wake_at = deadline + 86400")
    assert "a miss" in found(sql="UPDATE seats SET body = json_set(body, '$.missed', 1)")
    assert "a stand-in" in found(sql="UPDATE moves SET author = 'stand-in'")


async def test_the_checks_find_a_wrong_backup_and_a_rewind_that_is_rated_or_untold(live):
    party = await live.begin()
    await live.take_turn(party)
    assert await live.findings() == []
    database, stored = live.database, live.query(restores.MOVES)

    earlier = altered(database, "DELETE FROM moves WHERE number > 1; UPDATE games SET version = 1")
    assert "lacks" in " ".join(restores.wrong_backup(stored, earlier, database))
    assert "database does not" in " ".join(restores.wrong_backup([], database, earlier))
    assert not restores.affected_games(database, database, deleted=False)
    affected = restores.affected_games(earlier, database, deleted=False)
    found = " ".join(
        restores.wrong_rewinds(database, affected, {party.channel.id: party.channel.messages})
    )
    assert "still rated" in found
    assert "announced 0 times" in found
