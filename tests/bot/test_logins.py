"""Staying under Discord's 1,000 logins a day, whatever restarts the bot."""

import asyncio
import json
import signal

import pytest

from bot.discord_api.logins import QUICK_STARTS, SECONDS_EACH, Logins
from tests.bot.cli.test_app import finish, launch, run_and_stop  # noqa: F401 - fixtures
from tests.bot.stand_in import TOKEN, standing_in

DAY = 86_400


class Supervisor:
    """It restarts at once, on a clock that only waiting moves."""

    def __init__(self, database):
        self.database = database
        self.elapsed = 0
        self.offset = 1_800_000_000
        self.identifies = []

    async def sleep(self, seconds):
        self.elapsed += seconds

    async def start(self, shards=1, reconnections=0):
        """Returns how long it all took."""
        began = self.elapsed
        logins = Logins(self.database, lambda: self.elapsed + self.offset, self.sleep)
        await logins.before_start()
        for _ in range(shards + reconnections):
            await logins.before_identify(shards)
            self.identifies.append(self.elapsed)
        return self.elapsed - began


@pytest.fixture
async def stand_in():
    async with standing_in(shards=3) as running:
        yield running


@pytest.fixture
def supervisor(tmp_path):
    return Supervisor(tmp_path / "games.db")


@pytest.mark.parametrize(("shards", "reconnections"), [(1, 0), (4, 0), (100, 0), (2, 600)])
async def test_a_day_of_restarts_stays_under_the_quota(supervisor, shards, reconnections):
    while supervisor.elapsed <= DAY and len(supervisor.identifies) < 1000:
        await supervisor.start(shards, reconnections)

    assert 700 < sum(at <= DAY for at in supervisor.identifies) <= 970


@pytest.mark.parametrize("shards", [1, 16])
async def test_only_a_run_of_restarts_is_delayed(supervisor, shards):
    waits = [await supervisor.start(shards) for _ in range(QUICK_STARTS + 1)]
    assert waits == [0] * QUICK_STARTS + [shards * SECONDS_EACH]

    supervisor.elapsed += shards * SECONDS_EACH
    assert await supervisor.start(shards) == 0


async def test_a_clock_that_is_set_back_locks_nobody_out(supervisor):
    await supervisor.start()
    supervisor.offset -= 400 * DAY
    assert [await supervisor.start() for _ in range(QUICK_STARTS - 1)] == [0] * 9

    supervisor.offset -= 400 * DAY
    assert await supervisor.start() == SECONDS_EACH


@pytest.mark.parametrize("text", ["", "[1]", '{"spent": 1e99}', '{"shards": 0}'])
async def test_a_damaged_tally_is_begun_again(supervisor, tmp_path, text):
    (tmp_path / "games.db.logins").write_text(text)
    waits = [await supervisor.start() for _ in range(QUICK_STARTS + 1)]
    assert (waits[0], waits[-1]) == (0, SECONDS_EACH)


async def test_a_start_that_cannot_be_counted_waits(supervisor, tmp_path):
    (tmp_path / "games.db.logins").mkdir()
    assert await supervisor.start() == SECONDS_EACH


async def test_the_command_counts_shards_and_failed_starts(launch, stand_in, tmp_path):  # noqa: F811
    await finish(await launch("run", DISCORD_TOKEN="wrong", PACED="1"))
    await run_and_stop(launch, stand_in, until=b"ready as", DISCORD_TOKEN=TOKEN, PACED="1")

    tally = json.loads((tmp_path / "slowdelve.db.logins").read_text())
    assert tally["shards"] == 3
    assert 3 < tally["spent"] <= 4


async def test_the_wait_is_explained_and_a_signal_ends_it(launch, stand_in, tmp_path):  # noqa: F811
    tally = {"spent": QUICK_STARTS, "at": 1e12}
    (tmp_path / "slowdelve.db.logins").write_text(json.dumps(tally))
    process = await launch("run", DISCORD_TOKEN=TOKEN, PACED="1")
    try:
        said = await asyncio.wait_for(process.stderr.readline(), 60)
    finally:
        process.send_signal(signal.SIGTERM)
        code, _, rest = await finish(process)

    assert b"waiting 120 s to log in" in said
    assert (code, stand_in.requests) == (0, [])
    assert "still busy" not in rest
    assert "Traceback" not in rest
