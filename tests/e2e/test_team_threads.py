"""A team's thread holds the team and nobody else, whatever happens around it."""

import pytest

from tests.e2e.test_gargoyles import BATTLE, begin
from tests.e2e.test_hidden_channels import hide
from tests.e2e.test_restore import back_up, restore_from
from tests.e2e.test_seat_rights import forget


@pytest.fixture
async def thread(server):
    """Red and Blue are the heroes, and Green is Xanatos."""
    await server.allow_team_threads()
    await begin(server, ["Goliath", "Elisa", "Xanatos"], [BATTLE])
    return server.channel.threads[0]


def members(server, thread):
    return server.named(server.env.backend.get_channel(thread.id).thread_members)


async def propose(user):
    await user.press(await user.action("Propose a move"), "End turn")


@pytest.mark.parametrize("lost", [False, True])
async def test_a_restore_gives_the_team_a_new_thread_and_warns_off_the_old(server, thread, lost):
    red, blue, _, gold, _ = server.users
    backup = back_up(server)
    await blue.resign()
    await gold.slash("game join")

    await restore_from(server, backup, lost=lost)
    await propose(red)

    (new,) = [other for other in server.channel.threads if other.id != thread.id]
    assert "Do not use this thread" in server.last(thread).content
    assert members(server, new) == ["Blue", "Red"]
    assert "Red proposes" in server.last(new).content


async def test_a_proposal_reaches_a_new_thread_if_the_old_one_was_deleted(server, thread):
    await server.delete_channel(thread)
    for _ in range(2):
        await propose(server.users[0])

    (new,) = server.channel.threads
    assert members(server, new) == ["Blue", "Red"]
    assert sum("Red proposes" in post.content for post in server.posts(new)) == 2


async def test_a_proposal_that_has_no_thread_to_go_to_is_reported_and_stays_secret(server, thread):
    await server.delete_channel(thread)
    await server.set_bot_permissions()

    await propose(server.users[0])

    assert "could not be posted" in server.last().content
    assert server.named(server.pinged(server.last())) == ["Red"]
    assert not any("proposes" in post.content for post in server.posts())


async def test_someone_forgotten_leaves_a_finished_games_thread(server, thread):
    await server.add_user("Moderator", manage_messages=True).slash("moderate end")
    await forget(server.users[1])
    assert members(server, thread) == ["Red"]


async def test_someone_forgotten_leaves_the_thread_once_the_bot_can_reach_it(server, thread):
    elsewhere = server.guild.create_text_channel("elsewhere")
    await hide(server, server.channel)
    await forget(server.users[1].at(elsewhere))

    await server.allow_team_threads()

    assert members(server, thread) == ["Red"]
