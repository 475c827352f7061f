"""Posts and timers when Discord, or the connection to it, fails."""

import asyncio
import re

import pytest

from bot.delivery.fallback import as_much_as_fits
from bot.delivery.scheduled_job import ScheduledJob
from bot.table.turns import moves
from bot.ui.screen import Embed, Picture, Screen
from rules.core.engine.prompts import Answer
from tests.e2e.server import DAY, HOUR, IN_ORDER, serving
from tests.e2e.test_newest_post import request_of, settle, table_of


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path / "games.db") as running:
        yield running


def fail(server, channel, **fault):
    server.env.inject_error("POST", f"/channels/{channel.id}/messages", times=None, **fault)


def stranded(server):
    return server.query("SELECT json_extract(house, '$.stranded') FROM games") == [(1,)]


async def test_a_watchers_passing_fault_holds_up_nobody_and_loses_nothing(server):
    *_, gold, onlooker = server.users
    await server.begin()
    for watcher in (gold, onlooker):
        await watcher.slash("watch")
    fail(server, gold.member.user.dm_channel, status=503)

    await server.play(2)
    assert "turn 3 of 18" in server.last().content
    assert [len(server.inbox(user)) for user in (gold, onlooker)] == [1, 3]

    server.env.backend.faults.clear()
    await server.env.advance_time(20)
    late, prompt = (
        [re.sub(r"Waiting for .*\n", "", m.content) for m in server.inbox(user)]
        for user in (gold, onlooker)
    )
    assert late == prompt


async def test_a_stranded_game_whose_post_lapses_still_finds_its_channel_open_again(server):
    await server.begin(options=[IN_ORDER])
    fail(server, server.channel, status=403, code=50013)
    await server.wait(12 * HOUR)
    assert stranded(server)

    server.env.backend.faults.clear()
    await server.env.advance_time(20)

    assert not stranded(server)
    assert "I can post here again" in server.last().content
    assert server.named(server.pinged(server.last())) == ["Red"]


async def test_a_backlog_pings_nobody_who_has_since_moved(server):
    await server.lobby(options=[IN_ORDER])
    fail(server, server.channel, status=503)
    await server.users[0].slash("game start")
    await server.users[0].move()

    server.env.backend.faults.clear()
    await server.users[0].slash("game status")

    assert [server.named(server.pinged(post)) for post in server.posts()[1:]] == [[], ["Blue"]]


async def test_a_notice_keeps_its_ping_when_its_game_can_no_longer_be_read(server):
    red, blue, *_ = server.users
    await server.begin(options=[IN_ORDER])
    for user in (red, blue):
        await user.slash("game pause")
    fail(server, server.channel, status=503)
    for user in (red, blue):
        await user.slash("game resume")
    server.query("UPDATE packs SET body = x'00'")

    server.env.backend.faults.clear()
    await server.restart()
    await server.env.advance_time(20)

    assert "**Resumed**" in server.last().content
    assert "your turn to play." in server.last().content
    assert server.named(server.pinged(server.last())) == ["Red"]


async def test_no_clock_runs_while_discord_keeps_failing(server):
    await server.lobby(options=[IN_ORDER, "If late: A stand-in", "Pace: Live"])
    fail(server, server.channel, status=503)
    await server.users[0].slash("game start")
    await server.env.advance_time(HOUR)
    assert (stranded(server), server.moves()) == (True, 0)


async def test_a_failing_channel_does_not_repeat_a_direct_reminder(server):
    red = server.users[0]
    await red.slash("settings", reminders="dm")
    await server.begin(options=[IN_ORDER])
    fail(server, server.channel, status=503)
    await server.wait(DAY)
    await server.env.advance_time(100)

    inbox = f"/channels/{red.member.user.dm_channel.id}/messages"
    assert sum(request.path == inbox for request in server.env.http_requests) == 2


async def test_players_who_are_late_together_are_pinged_once_each(tmp_path):
    async with serving(tmp_path / "games.db", toy=True) as server:
        await server.begin(3, game="toy")
        while not (prompt := (await table_of(server)).blocking()[0]).question.each:
            request, answer = (
                request_of(server, server.users[prompt.seat]),
                Answer(prompt.id, prompt.default),
            )
            await moves.play(server.bot.services.tables, request, prompt.seat, answer)
        await settle(server)
        await server.wait(DAY - 1)
        seen = len(server.posts())
        await server.wait(1)
        pings = [server.named(server.pinged(post)) for post in server.posts()[seen:]]
        assert pings == [["Red"], ["Blue"], ["Green"]]


async def test_a_quick_reconnection_neither_moves_a_deadline_nor_leaves_clocks_running(server):
    await server.begin()
    keeper, before = server.bot.services.timers, server.query("SELECT deadline FROM games")
    server.skipped += HOUR / 2

    await asyncio.gather(keeper.suspend(), keeper.resume(), keeper.suspend())

    assert server.query("SELECT deadline FROM games") == before
    assert not keeper.job.running


async def test_stopping_a_scheduled_job_lets_its_work_finish(server):
    begun, go_on, done = asyncio.Event(), asyncio.Event(), []

    async def work():
        begun.set()
        done.append(await go_on.wait())

    job = ScheduledJob(server.bot, server.now, "test", work)
    job.start()
    await begun.wait()
    asyncio.get_running_loop().call_soon(go_on.set)
    await job.stop()
    assert done == [True]


async def test_clicks_during_a_short_outage_do_not_use_up_the_quick_retries(server):
    await server.lobby()
    fail(server, server.channel, status=503)
    await server.users[0].slash("game start")
    for _ in range(6):
        await server.users[0].slash("game status")

    server.env.backend.faults.clear()
    await server.env.advance_time(6)

    assert "turn 1 of 18" in server.last().content


async def test_a_channel_that_stays_shut_is_given_up_on(server):
    await server.lobby()
    fail(server, server.channel, status=403, code=50001)
    await server.users[0].slash("game start")
    await server.env.advance_time(32 * DAY)
    requests = len(server.env.http_requests)

    await server.env.advance_time(365 * DAY)

    assert len(server.env.http_requests) == requests
    assert server.query("SELECT DISTINCT due_at FROM outbox") == [(None,)]


async def test_a_message_that_is_too_large_loses_its_picture_first(server):
    picture = Picture("board.png", "", bytes(20))
    channel = server.bot.get_channel(server.channel.id)
    server.env.inject_error("POST", "/channels/*/messages", status=413, code=40005)

    def send(screen):
        return channel.send(files=screen.files(), embeds=screen.embeds())

    posted = await as_much_as_fits(send, Screen([], picture, Embed("Final score")), 1)

    assert not posted.attachments
    assert posted.embeds[0].title == "Final score"
