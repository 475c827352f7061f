"""The bot as a real process, with workers that are killed or stopped, and told to stop itself."""

import asyncio
import os
import random
import signal
import sys
from contextlib import asynccontextmanager, suppress
from pathlib import Path

import pytest

from tests.bot.stand_in import standing_in
from tests.faults import audit
from tests.faults.players import Party
from tests.faults.process import BotProcess, until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it reads /proc")

FORCED = "still busy"


def signal_workers(bot, how):
    """Those that draw and those that think. Returns how many there were."""
    signalled = 0
    for listing in Path(f"/proc/{bot.pid}/task").glob("*/children"):
        with suppress(OSError):
            for child in listing.read_text().split():
                if b"spawn_main" in Path(f"/proc/{child}/cmdline").read_bytes():
                    os.kill(int(child), how)
                    signalled += 1
    return signalled


def computer_moves(bot):
    return len(audit.query(bot.database, "SELECT 1 FROM moves WHERE author = 'computer'"))


@asynccontextmanager
async def against_a_computer(folder):
    async with standing_in() as stand_in:
        party = Party(stand_in, "kingdom", random.Random(1), company=(1, 1))
        bot = BotProcess(stand_in, folder)
        await bot.start()
        playing = asyncio.create_task(party.play())
        try:
            await until(lambda: party.latest_turn() and computer_moves(bot) > 2 and bot.workers())
            yield bot, party
        finally:
            playing.cancel()
            await bot.close()


async def test_play_goes_on_past_lost_workers_and_stopped_ones_do_not_delay_the_end(tmp_path):
    async with against_a_computer(tmp_path) as (bot, party):
        for how in (signal.SIGKILL, signal.SIGSTOP):
            posts = len(party.channel.messages)
            assert signal_workers(bot, how) >= 2
            await until(lambda posts=posts: len(party.channel.messages) > posts + 2)
        assert signal_workers(bot, signal.SIGSTOP)

        assert await bot.end(signal.SIGTERM)

    assert "a worker process was lost" in bot.log
    for trouble in (FORCED, "could not be drawn", "could not think", "in thread", "leaked"):
        assert trouble not in bot.log


async def test_stopped_workers_do_not_outlive_a_killed_bot(tmp_path):
    async with against_a_computer(tmp_path) as (bot, _):
        assert signal_workers(bot, signal.SIGSTOP) >= 2
        assert await bot.end(signal.SIGKILL)


async def test_a_backup_that_never_ends_does_not_keep_the_bot_from_stopping(tmp_path):
    async with standing_in() as stand_in:
        bot = BotProcess(stand_in, tmp_path, plants=["endless_backup"])
        await bot.start()
        try:
            await until(lambda: "backing up for ever" in bot.log)
            assert await bot.end(signal.SIGTERM)
        finally:
            await bot.close()
    assert FORCED in bot.log
    assert list(audit.damage(bot.database)) == []
