"""Requests that Discord refuses, or that never get an answer."""

import asyncio
import time

import pytest

from bot.ui.ids import Verb
from tests.bot.stand_in import limits, trouble
from tests.faults.players import controls, verdict
from tests.faults.process import until

POST, CALLBACK, EDIT = "POST /channels/*", "POST /interactions/*", "PATCH /webhooks/*"
HOUR = 3600


async def test_a_post_arrives_once_whatever_becomes_of_its_first_try(live):
    party = await live.begin()
    waited_out = trouble.limited(0.01), trouble.limited(0.01, everywhere=True)
    for failure in (*waited_out, trouble.afterwards(trouble.status(502))):
        live.stand_in.fail(POST, failure)
        await live.take_turn(party)
        await live.delivered()
    cut_short = trouble.reset, trouble.afterwards(trouble.reset)
    for failure in (*cut_short, trouble.cloudflare, trouble.status(503)):
        live.stand_in.fail(POST, failure)
        await live.take_turn(party)
        await until(lambda: not live.query("SELECT 1 FROM outbox WHERE attempts = 0"))
        live.skip(5)
        await live.delivered()

    assert await live.findings() == []
    assert (live.stand_in.failures, live.stand_in.repeats) == ([], 2)


async def test_a_long_rate_limit_sends_a_post_back_to_the_outbox_for_that_long(live):
    party = await live.begin()
    live.stand_in.fail(POST, trouble.limited(HOUR))
    before = live.now()
    await live.take_turn(party)
    await live.postponed()

    assert live.query("SELECT due_at FROM outbox")[0][0] >= before + HOUR
    assert live.game(party, "json_extract(house, '$.stranded')")
    live.skip(HOUR)
    assert await live.findings() == []


async def test_a_long_rate_limit_on_direct_messages_holds_up_no_post(live):
    party = await live.begin()
    for user in party.users:
        await party.slash(user, "settings", reminders="dm")
    live.stand_in.fail("POST /users/@me/channels", trouble.limited(HOUR))

    live.skip(13 * HOUR)
    await until(lambda: not live.stand_in.failures)
    await until(lambda: not live.query("SELECT 1 FROM outbox WHERE attempts = 0"))

    assert live.query("SELECT 1 FROM outbox") == []
    assert party.channel.messages[-1]["content"].startswith("⏰")


async def test_a_reset_costs_a_player_neither_the_move_nor_the_reply(live):
    party = await live.begin()
    for request in (CALLBACK, EDIT):
        for failure in (trouble.reset, trouble.afterwards(trouble.reset)):
            move = await live.next_move(party)
            live.stand_in.fail(request, failure)
            await party.answer(*move)

    assert [(a.confirmations, a.unanswered) for a in party.attempts] == [(1, False)] * 4
    assert await live.findings() == []


@pytest.mark.parametrize(
    ("failure", "times", "cause"),
    [
        (trouble.reset, 3, "my connection to Discord failed"),
        (trouble.cloudflare, 1, "Discord is limiting how fast I may send"),
    ],
)
async def test_a_panel_that_cannot_be_shown_is_explained(live, failure, times, cause):
    party = await live.begin()
    move = await live.next_move(party)
    live.stand_in.fail(EDIT, failure, times)

    reply = await party.press(*move)

    assert f"{cause}. What you did was saved" in reply["content"]
    assert live.game(party, "version") == 2


async def test_a_press_is_played_though_its_acknowledgement_seemed_to_fail(live):
    party = await live.begin()
    move = await live.next_move(party)
    live.stand_in.fail(CALLBACK, trouble.afterwards(trouble.status(502)))

    assert verdict(await party.press(*move))


async def test_an_interaction_that_is_delivered_twice_counts_once(live):
    party = live.party()
    await live.start()
    host = party.users[0]
    await party.slash(host, "game new", game="kingdom")
    lobby = await party.slash(host, "game status")
    live.stand_in.interactions.deliveries = 2

    await party.press(host, lobby, controls(lobby, Verb.COMPUTER)[0][0], "quick")

    live.stand_in.interactions.deliveries = 1
    assert (await party.slash(host, "game status"))["content"].count("🤖") == 1


async def test_a_revoked_permission_is_named_and_its_backlog_follows_in_order(live):
    party = await live.begin()
    live.stand_in.fail(POST, trouble.status(403, 50013), times=100)
    for _ in range(3):
        await live.take_turn(party)
    party.channel.granted.send_messages = False
    live.stand_in.failures.clear()

    refused = await party.press(*await live.next_move(party))
    assert verdict(refused) is False
    assert "I need the Send Messages permission" in refused["content"]

    party.channel.granted.send_messages = True
    while live.query("SELECT 1 FROM outbox"):
        await party.slash(party.users[0], "game status")
    assert await live.findings() == []


async def test_a_deleted_channel_stops_its_game_and_is_tried_no_more(live):
    party, other = live.party(), live.party()
    await live.begin()
    move = await live.next_move(party)
    await live.stand_in.delete_channel(party.channel)
    await until(lambda: live.game(party, "json_extract(house, '$.stranded')"))
    while not live.query("SELECT 1 FROM outbox"):  # Presses that were already on their way.
        await party.answer(*move)
        move = await live.next_move(party)
    await until(lambda: live.query("SELECT DISTINCT due_at FROM outbox") == [(None,)])

    assert live.game(party, "wake_at") is None
    seen = len(other.channel.messages)
    await live.take_turn(other)
    await until(lambda: len(other.channel.messages) > seen)


async def test_an_upload_refused_as_too_large_leaves_the_text_and_the_move(live):
    party = await live.begin()
    live.stand_in.most_files = 0

    _, panel, *_ = await live.next_move(party)
    await live.take_turn(party)
    await live.delivered()

    assert (panel["attachments"], len(panel["embeds"])) == ([], 1)
    assert party.latest_turn()["attachments"] == []
    assert "turn 2 of 18" in party.latest_turn()["content"]


async def test_requests_are_spaced_to_stay_under_the_global_limit(live):
    channels = [live.stand_in.add_channel() for _ in range(limits.GLOBAL + 1)]
    await live.start()
    live.stand_in.limits.take = lambda *_: (None, {})  # Or its own 429s would do the spacing.
    began = time.monotonic()

    await asyncio.gather(*(live.bot.get_channel(each.id).send("Hello") for each in channels))

    assert time.monotonic() - began > 1, "a lower bound, which no busy machine can break"
