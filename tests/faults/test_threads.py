"""Making threads, under Discord's long rate limit on them."""

import asyncio
import random

import pytest

from bot.delivery import outbox_sender
from bot.table.lobby import game_limits
from bot.ui.ids import Verb
from tests.bot.stand_in import trouble
from tests.faults.players import Party, controls
from tests.faults.process import until

NEW_THREAD = "POST /channels/*/threads"


@pytest.fixture
async def party(live):
    party = Party(live.stand_in, "kingdom", random.Random(1), company=(3, 0))
    party.channel.granted.update(create_public_threads=True, create_private_threads=True)
    await live.start()
    return party


async def open_in_thread(party, user=0):
    reply = await party.slash(party.users[user], "game new", game="kingdom", thread=True)
    return reply["content"]


async def begin_battle(party):
    """Two heroes, who are owed a thread, against Xanatos."""
    host, *guests = party.users
    await party.slash(host, "game new", game="gargoyles")
    for guest in guests:
        await party.slash(guest, "game join")
    lobby = await party.slash(host, "game status")
    await party.press(host, lobby, controls(lobby, Verb.OPTION)[0][0], "scenario=battle")
    await party.slash(host, "game start")


async def test_threads_are_made_at_once_while_the_long_window_has_room(live, party):
    replies = await asyncio.gather(*(open_in_thread(party, user) for user in range(3)))
    replies.append(await open_in_thread(party))

    assert [reply.startswith("The lobby is open") for reply in replies] == [True] * 4
    assert [len(thread.messages) for thread in live.stand_in.threads()] == [1] * 4


async def test_a_long_window_that_is_used_up_is_named_without_another_request(live, party):
    live.stand_in.limits.special["POST", "new_thread"] = 2, 300

    replies = [await open_in_thread(party) for _ in range(3)]

    assert "The lobby is open" in replies[1]
    assert "wait 5 minutes" in replies[2]
    assert "thread:False" in replies[2]
    assert not live.stand_in.limits.exceeded
    assert live.query("SELECT count(*) FROM games") == [(2,)]


async def test_a_thread_whose_lobby_is_refused_after_all_is_closed(live, party, monkeypatch):
    async def meanwhile_the_cap_is_reached(request, handle):
        monkeypatch.setattr(game_limits, "MOST_OPEN_GAMES", 0)
        return await handle(request)

    live.stand_in.fail(NEW_THREAD, meanwhile_the_cap_is_reached)

    assert "the most for one person" in await open_in_thread(party)
    (left,) = live.stand_in.threads()
    assert left.thread["thread_metadata"]["archived"]


async def test_a_team_thread_that_hangs_holds_up_no_board(live, party, monkeypatch):
    await live.stop()
    monkeypatch.setattr(outbox_sender, "AT_ONCE", 1)
    await live.start()
    answer = asyncio.Event()

    async def hang(request, handle):
        await answer.wait()
        return await handle(request)

    live.stand_in.fail(NEW_THREAD, hang)
    await begin_battle(party)
    await until(lambda: party.latest_turn() and not live.stand_in.failures)
    await live.take_turn(party)
    await until(lambda: live.query("SELECT lane FROM outbox") == [("teams",)])
    assert not live.stand_in.threads()

    answer.set()
    await live.delivered()
    assert "Team talk" in live.stand_in.threads()[0].messages[0]["content"]


async def test_a_team_thread_that_must_wait_stops_no_clock_and_comes_later(live, party):
    live.stand_in.fail(NEW_THREAD, trouble.limited(3600))
    await begin_battle(party)
    await until(lambda: live.query("SELECT lane, attempts FROM outbox") == [("teams", 1)])

    await until(party.latest_turn)
    assert not live.game(party, "json_extract(house, '$.stranded')")
    live.skip(3600)
    await live.delivered()
    assert len(live.stand_in.threads()) == 1
