"""Time in which the bot did not run costs the players nothing."""

import re

import pytest

from tests.e2e.server import DAY, HOUR, IN_ORDER, MINUTE, deadline_in, labels_of


@pytest.mark.parametrize("gap", [6, 75, 2 * DAY, -2 * DAY])
async def test_a_stop_or_a_stepped_clock_leaves_every_clock_as_it_was(server, gap):
    red = server.users[0]
    await server.begin(options=[IN_ORDER, "Pace: Live", "If late: A stand-in"])
    await server.wait(9 * MINUTE)
    posts = len(server.posts())

    await server.jump(gap)

    assert deadline_in(server, await red.slash("turn")) == MINUTE
    await server.wait(MINUTE - 1)
    assert (len(server.posts()), server.moves()) == (posts, 0)
    await server.wait(1)
    assert "A stand-in played for Red" in server.last().content


async def test_a_press_that_comes_before_the_timers_notice_a_gap_is_not_late(server):
    red, blue, *_ = server.users
    await server.begin(options=[IN_ORDER])
    await blue.slash("game end")
    server.skipped += 3 * DAY
    server.unnoticed += 3 * DAY

    await red.move()
    await server.wait(0)

    assert not server.over()
    assert deadline_in(server, server.last()) == DAY
    assert server.query("SELECT json_extract(body, '$.turn_seconds') FROM seats")[0] == ("[0]",)


@pytest.mark.parametrize("gap", [30 * DAY, -30 * DAY])
@pytest.mark.parametrize("running", [True, False])
async def test_votes_and_lobbies_keep_their_time_too(server, gap, running):
    other = server.guild.create_text_channel("other")
    await server.lobby(channel=other)
    await server.begin(options=["Pace: No clock"])
    await server.users[0].slash("game end")
    await server.wait(DAY)

    if running:
        await server.jump(gap)
    else:
        server.skipped += gap
        await server.restart()

    await server.wait(DAY - 1)
    assert not server.over()
    await server.wait(1)
    assert server.over()
    await server.wait(5 * DAY - 1)
    assert "Join" in labels_of(server.last(other))
    await server.wait(1)
    assert "lobby is closed" in server.last(other).content


@pytest.mark.parametrize("gap", [2 * DAY, -2 * DAY])
async def test_a_gap_inside_a_lost_connection_is_given_back_once(server, gap):
    await server.begin(options=[IN_ORDER])
    await server.bot.on_shard_disconnect(0)
    server.skipped += HOUR
    await server.jump(gap)
    server.skipped += HOUR
    await server.bot.on_shard_resumed(0)
    await server.env.settle()
    assert deadline_in(server, await server.users[0].slash("turn")) == DAY


async def test_computers_play_on_after_the_clock_is_set_back(server):
    await server.users[0].choose(await server.lobby(1), "Only watch")
    shown = len(server.posts())

    await server.jump(-2 * DAY)
    await server.wait(MINUTE)

    assert len(server.posts()) > shown


async def test_a_gap_does_not_count_as_holding_up_a_game_without_a_clock(server):
    blue = server.users[1]
    await server.begin(options=[IN_ORDER, "Pace: No clock"])
    await server.wait(HOUR)

    await server.jump(10 * DAY)

    assert not re.search("Vote to free", str(await blue.actions()))
    await server.wait(3 * DAY)
    assert "Vote to free Red's seat" in await blue.actions()


async def test_whoever_comes_as_the_bot_stops_is_told_that_nothing_changed(server):
    red = server.users[0]
    await server.begin(options=[IN_ORDER])
    panel = await red.open_panel()

    await server.bot._release()

    for reply in (await red.press(panel, "A:"), await red.slash("play", move="a")):
        assert "being stopped" in reply.content
    assert (await red.suggestions("play", "move", ""), server.moves()) == ([], 0)
