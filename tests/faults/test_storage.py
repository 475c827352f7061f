"""A full disk, and a database that another program has locked."""

import random
import resource
import signal
import sqlite3
import sys
from contextlib import AsyncExitStack, asynccontextmanager, closing

import pytest

from bot.ui.ids import Verb
from tests.bot.stand_in import standing_in
from tests.faults import audit
from tests.faults.players import Party, controls, verdict
from tests.faults.process import BotProcess, until

DAY = 86_400


@asynccontextmanager
async def locked(live):
    await live.pragma("busy_timeout = 0")
    with closing(sqlite3.connect(live.database, isolation_level=None)) as intruder:
        async with live.bot.services.tables.database.reading():  # Between the bot's transactions.
            intruder.execute("BEGIN IMMEDIATE")
        yield


@pytest.mark.skipif(sys.platform != "linux", reason="it needs prlimit")
async def test_the_process_outlasts_a_disk_that_takes_no_more(tmp_path):
    async with standing_in() as stand_in:
        party = Party(stand_in, "kingdom", random.Random(1), company=(2, 0))
        bot = BotProcess(stand_in, tmp_path)
        await bot.start()
        try:
            await party.set_up()
            await until(party.latest_turn)
            (user,) = party.called()
            panel = await party.open_panel(user)
            move = user, panel, *controls(panel, Verb.PICK)[0]

            usual = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
            resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
            reply = await party.press(*move)
            assert "which may be full. The game is as it was" in reply["content"]

            resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, usual)
            await party.answer(*move)
            assert party.attempts[0].confirmations == 1
            await until(lambda: not audit.query(bot.database, "SELECT 1 FROM outbox"))
            await bot.end(signal.SIGKILL)
        finally:
            await bot.close()
    shown = audit.boards_shown([party.channel])
    assert not [*audit.damage(bot.database), *audit.wrong_moves(bot.database, party.attempts)]
    assert not [*audit.wrong_posts(await audit.boards_due(bot.database), shown)]


async def test_a_full_disk_is_named_and_the_move_can_be_made_later(live):
    party = await live.begin()
    await live.pragma("max_page_count = 1")  # SQLite takes that as its present size.
    while True:
        move = await live.next_move(party)
        before = live.game(party, "version")
        if not verdict(reply := await party.press(*move)):
            break

    assert "the disk that holds my database is full. The game is as it was" in reply["content"]
    assert live.game(party, "version") == before
    await live.pragma("max_page_count = 1000000")
    assert verdict(await party.press(*move))


async def test_a_locked_database_is_named_and_can_still_be_read(live):
    party = await live.begin()
    async with locked(live):
        move = await live.next_move(party)
        reply = await party.press(*move)

    assert "another program has locked my database. The game is as it was" in reply["content"]
    await party.answer(*move)
    assert await live.findings() == []


async def test_a_post_that_cannot_be_recorded_is_not_repeated_once_its_nonce_expires(live, caplog):
    party = await live.begin()
    async with AsyncExitStack() as stack:

        async def lock_first(request, handle):
            await stack.enter_async_context(locked(live))
            return await handle(request)

        live.stand_in.fail("POST /channels/*", lock_first)
        await live.take_turn(party)
        await until(lambda: "the outbox could not be read or written" in caplog.text)
        live.stand_in.nonces.clear()

    await party.slash(party.users[0], "game status")
    assert await live.findings() == []


async def test_time_in_which_no_move_could_be_saved_is_given_back(live, caplog):
    party = await live.begin()
    deadline = live.game(party, "deadline")
    async with locked(live):
        live.skip(2 * DAY)
        await until(lambda: "the timers_job failed" in caplog.text)

    live.skip(30)
    await until(lambda: live.game(party, "deadline") != deadline)
    assert live.game(party, "deadline") >= deadline + 2 * DAY
