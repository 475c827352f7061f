"""Three shards, of which one drops."""

import shutil

import pytest

from tests.bot.stand_in import trouble
from tests.bot.stand_in.gateway import IDENTIFY, RESUME
from tests.faults.process import until

HOUR = 3600


@pytest.fixture
def shards():
    return 3


def reminded(party):
    return any("⏰" in post["content"] for post in party.channel.messages)


async def cut_off(live, shard, **how):
    live.stand_in.gateway.bar(shard)
    await live.stand_in.gateway.drop(shard, **how)
    await until(lambda: live.query("SELECT 1 FROM meta WHERE key = 'outages'"))


async def test_every_shard_that_discord_asks_for_is_served(live):
    parties = [live.party(shard) for shard in range(3)]
    await live.begin()
    for party in parties:
        await live.take_turn(party)

    assert live.stand_in.gateway.greetings == {(IDENTIFY, shard): 1 for shard in range(3)}
    assert await live.findings() == []


@pytest.mark.parametrize("resumable", [True, False])
async def test_only_the_clocks_of_a_dropped_shard_stand_still(live, resumable):
    gateway, up, down = live.stand_in.gateway, live.party(0), live.party(2)
    await live.begin()
    due = {party: live.game(party, "deadline") for party in (up, down)}

    await cut_off(live, 2, resumable=resumable)
    live.skip(18 * HOUR)
    await until(lambda: reminded(up))
    assert not live.bot.services.timers.connected
    gateway.admit(2)
    await until(lambda: live.game(down, "deadline") != due[down])

    assert await live.deadline(down) == pytest.approx(due[down] + 18 * HOUR, abs=600)
    assert await live.deadline(up) == due[up]
    assert not reminded(down)
    assert live.bot.services.timers.connected
    assert (gateway.greetings[RESUME, 2], gateway.greetings[IDENTIFY, 0]) == (resumable, 1)
    live.skip(18 * HOUR)
    await until(lambda: reminded(down))
    await live.take_turn(down)
    assert await live.findings() == []


async def test_a_shards_outage_is_given_back_after_a_crash_too(live, tmp_path):
    up, down = live.party(0), live.party(1)
    await live.begin()
    due = {party: live.game(party, "deadline") for party in (up, down)}
    await cut_off(live, 1)
    live.skip(18 * HOUR)
    await until(lambda: reminded(up))
    alive = "SELECT 1 FROM meta WHERE key = 'alive' AND value + 0 > ?"
    await until(lambda: live.query(alive, live.now() - HOUR))
    async with live.bot.services.tables.database.reading():  # The files as a crash leaves them.
        for suffix in ("", "-wal"):
            shutil.copy(f"{live.database}{suffix}", tmp_path / f"crashed.db{suffix}")
    await live.stop()

    live.database, live.skipped = tmp_path / "crashed.db", live.skipped + 2 * HOUR
    live.stand_in.gateway.admit(1)
    await live.start()
    await until(lambda: live.query("SELECT 1 FROM outages"))

    given = [await live.deadline(party) - due[party] for party in (up, down)]
    assert given == pytest.approx([2 * HOUR, 20 * HOUR], abs=600)


async def test_a_press_made_while_the_gateway_is_down_is_played_on_resuming(live):
    party = await live.begin()
    user, panel, control, value = await live.next_move(party)
    await cut_off(live, 0)

    asked = await live.stand_in.interactions.press(user, party.channel, panel, str(control), value)
    live.stand_in.gateway.admit(0)

    await until(asked.reply.done)
    assert live.game(party, "version") == 2


@pytest.mark.parametrize("shards", [1])
async def test_one_shard_is_used_if_discord_does_not_say_how_many(live):
    live.stand_in.fail("GET /gateway/bot", trouble.status(503))
    assert (await live.begin()).latest_turn()
