"""Downtime moves deadlines, and the newest posts follow with no move and no flood of requests."""

from bot.delivery.post_corrector import HEAD_START, NEAR, PAUSE
from bot.table import newest_post
from tests.e2e.server import DAY, HOUR, IN_ORDER, MINUTE, deadline_in


def requests_since(server, count):
    return [r.method for r in server.env.http_requests[count:] if "/messages" in r.path]


async def go_down(server, seconds):
    """Returns the count of requests so far."""
    await server.wait(0)
    server.skipped += seconds
    await server.restart()
    return len(server.env.http_requests)


async def test_posts_are_edited_one_at_a_time_and_the_most_pressing_first(server, monkeypatch):
    monkeypatch.setattr(newest_post, "SEARCHED_AT_ONCE", 1)
    live = server.guild.create_text_channel("live")
    await server.begin(options=[IN_ORDER])
    await server.begin(options=[IN_ORDER, "Pace: Live"], channel=live)
    board = server.last()
    before = await go_down(server, 3 * MINUTE)

    await server.env.advance_time(HEAD_START)
    assert requests_since(server, before) == ["PATCH"]
    assert deadline_in(server, server.last(live)) == 10 * MINUTE - HEAD_START

    await server.env.advance_time(PAUSE)
    assert requests_since(server, before) == ["PATCH", "PATCH"]
    assert deadline_in(server, server.last()) == DAY - HEAD_START - PAUSE
    assert server.last().id == board.id


async def test_a_restart_before_the_edit_does_not_lose_it(server):
    await server.begin(options=[IN_ORDER])
    await go_down(server, HOUR)
    await go_down(server, 0)
    await server.env.advance_time(HEAD_START)
    assert deadline_in(server, server.last()) == DAY - HEAD_START


async def test_short_gaps_cost_nothing_until_they_add_up(server):
    await server.begin(options=[IN_ORDER])
    before, saved = len(server.env.http_requests), server.query("SELECT revision FROM games")
    await server.jump(40)
    await server.env.advance_time(MINUTE)
    assert requests_since(server, before) == []
    assert server.query("SELECT revision FROM games") == saved

    await server.jump(40)
    await server.env.advance_time(HEAD_START)
    assert deadline_in(server, server.last()) == DAY - MINUTE - HEAD_START


async def test_after_a_short_gap_the_reminder_is_the_only_request(server):
    await server.begin(options=[IN_ORDER])
    before = len(server.env.http_requests)
    await server.jump(10)
    await server.wait(12 * HOUR)
    assert requests_since(server, before) == ["POST"]
    assert deadline_in(server, server.last()) == 12 * HOUR


async def test_an_archived_thread_is_left_shut_until_its_old_deadline_is_near(server):
    thread = await server.open_thread("ours")
    await server.begin(options=[IN_ORDER], channel=thread)
    await server.wait(20 * HOUR)
    await server.edit_thread(thread, archived=True)
    before = len(server.env.http_requests)
    await server.jump(HOUR)

    await server.env.advance_time(3 * HOUR - NEAR - MINUTE)
    assert requests_since(server, before) == []

    await server.env.advance_time(MINUTE)
    assert deadline_in(server, server.last(thread)) == NEAR + HOUR
