"""Tables that the bot opens by itself get a thread each, whatever fails on the way."""

import pytest

from bot.table.lobby import arranged, lobby_seats, starting
from bot.table.transaction.people import Person
from storage.rows import Place
from tests.e2e.server import DAY, HOUR, deadline_in

NEW_THREAD = "POST", "/channels/*/threads"


async def arrange(server, name=""):
    place = Place.new_thread(server.guild.id, server.channel.id)
    async with arranged.opening(server.bot.services.tables, place, "kingdom") as change:
        change.row.table_state.name = name
        for user in server.users[:2]:
            await lobby_seats.sit_down(change, Person(user.id, user.name), None)
        await starting.start_game(change)
    await server.bot.services.sender.failure(change.row.id)
    await server.env.settle()


async def retry(server, after):
    await server.wait(after)
    server.bot.services.sender.job.run_by(0)
    await server.env.settle()


async def test_each_table_has_its_own_thread_and_the_channel_stays_free(server):
    await server.set_bot_permissions(create_public_threads=True)
    await arrange(server)
    await arrange(server)

    assert [thread.name for thread in server.channel.threads] == [
        f"Awesome Kingdom #{number}" for number in (1, 2)
    ]
    assert server.posts() == []
    await server.play(1, server.channel.threads[1])
    await server.begin()
    assert len(server.awaited()) == 1


async def test_no_clock_runs_while_discord_fails_and_a_restart_loses_nothing(server):
    await server.set_bot_permissions(create_public_threads=True)
    server.env.inject_error(*NEW_THREAD, status=500, times=None)
    await arrange(server)
    assert "no game" in (await server.users[0].slash("turn")).content.lower()
    await retry(server, 3 * DAY)
    assert not server.channel.threads

    server.env.backend.faults.clear()
    await server.restart()
    await retry(server, HOUR)
    (thread,) = server.channel.threads
    assert deadline_in(server, server.last(thread)) > DAY - 2 * HOUR


@pytest.mark.parametrize("crashed", [False, True])
async def test_a_thread_whose_making_was_never_recorded_is_found_again(server, crashed):
    await server.set_bot_permissions(create_public_threads=True)
    server.env.inject_error(*NEW_THREAD, status=500)
    await arrange(server)
    server.env.backend.create_thread(server.channel.id, "Kingdom #1", server.bot.user.id)
    if crashed:
        server.query("UPDATE outbox SET attempts = 0")
        await server.restart()
    await retry(server, 10)

    (thread,) = server.channel.threads
    assert len(server.awaited(thread)) == 1


async def test_a_name_that_automod_blocks_is_left_out(server):
    await server.set_bot_permissions(create_public_threads=True)
    server.env.inject_error(*NEW_THREAD, status=400, code=200001)
    await arrange(server, "Rude")
    assert [thread.name for thread in server.channel.threads] == ["Awesome Kingdom #1"]


async def test_without_threads_one_table_has_the_channel_and_the_next_says_why_it_waits(server):
    await arrange(server)
    assert len(server.awaited()) == 1
    await arrange(server)
    await retry(server, HOUR)
    (told,) = [post for post in server.posts() if "could not open its thread" in post.content]
    assert server.named(server.pinged(told)) == ["Blue", "Red"]

    await server.set_bot_permissions(create_public_threads=True)
    (thread,) = server.channel.threads
    assert len(server.awaited(thread)) == 1
