"""A step of the machine's clock that a move meets before the timers do."""

import shutil
import time

import pytest

from bot.delivery.timer_scheduler import TimerScheduler
from bot.table.house_rules import DAY
from bot.table.transaction import gaps
from tests.faults.process import until


@pytest.fixture
def step(monkeypatch):
    def by(seconds):
        earlier = time.time
        monkeypatch.setattr(time, "time", lambda: earlier() + seconds)

    return by


async def transaction(live):
    async with live.bot.services.tables.writing():
        pass


async def time_left(live, party):
    return await live.deadline(party) - live.now()


@pytest.mark.parametrize("seconds", [3 * DAY, -3 * DAY])
async def test_a_turn_that_begins_before_the_bot_is_ready_has_its_time(
    live, step, monkeypatch, seconds
):
    party, resume = await live.begin(), TimerScheduler.resume
    await live.stop()
    step(seconds)

    async def after_a_turn(scheduler):
        await live.take_turn(party)
        await resume(scheduler)

    monkeypatch.setattr(TimerScheduler, "resume", after_a_turn)
    await live.start()
    await transaction(live)

    assert await time_left(live, party) == pytest.approx(DAY, abs=600)


@pytest.mark.parametrize("seconds", [3 * DAY, -3 * DAY])
async def test_a_step_is_not_given_back_again_after_a_crash(
    live, step, monkeypatch, tmp_path, seconds
):
    monkeypatch.setattr(gaps, "LOOK_EVERY", DAY)
    party = await live.begin()
    step(seconds)
    await transaction(live)
    async with live.bot.services.tables.database.reading():  # The files as a crash leaves them.
        for suffix in ("", "-wal"):
            shutil.copy(f"{live.database}{suffix}", tmp_path / f"crashed.db{suffix}")
    await live.stop()

    live.database = tmp_path / "crashed.db"
    await live.start()
    await transaction(live)

    assert await time_left(live, party) == pytest.approx(DAY, abs=600)


async def test_the_alarms_hear_of_a_gap_that_is_already_given_back(step):
    watch, heard = gaps.GapWatch(), []
    watch.start(lambda: heard.append(True))
    try:
        step(3 * DAY)
        watch.repaid(watch.owed())
        await until(lambda: heard)
    finally:
        watch.stop()
