"""A channel that the bot may no longer view, which Discord then sends masked."""

import discord
import pytest
from simcord.backend import serializers

from tests.e2e.server import DAY, IN_ORDER, INVITED, text_of
from tests.e2e.test_threads import games, stranded

OBFUSCATED = 1 << 17
VIEW = str(discord.Permissions(view_channel=True).value)


async def hide(server, channel):
    """SimCord does not mask, so the masked update follows its own."""
    backend = server.env.backend
    await server.set_bot_permissions(channel, view_channel=False)
    masked = dict(serializers.channel_payload(backend, backend.get_channel(channel.id)))
    shut = {"id": str(server.guild.id), "type": 0, "allow": "0", "deny": VIEW}
    masked |= {"name": "___hidden___", "flags": OBFUSCATED, "permission_overwrites": [shut]}
    backend.emit("CHANNEL_UPDATE", masked)
    await server.env.settle()


@pytest.fixture(params=["channel", "thread"])
async def lost(request, server):
    """The hidden channel, and the game's place: that, or a thread of it."""
    place = channel = server.guild.create_text_channel("den")
    if request.param == "thread":
        place = await server.open_thread("table", parent=channel)
    await server.begin(options=[IN_ORDER, "If late: A stand-in"], channel=place)
    await server.users[3].at(place).slash("watch")
    await hide(server, channel)
    return channel, place


async def test_clocks_stop_at_once_and_play_resumes_with_sight(server, lost):
    channel, place = lost
    assert stranded(server)
    await server.wait(10 * DAY)
    assert server.moves() == 0

    await server.set_bot_permissions(channel)

    assert "I can post here again" in server.last(place).content
    assert server.named(server.pinged(server.last(place))) == ["Red"]
    await server.play(1, place)
    assert "turn 2 of 18" in server.last(place).content
    assert len(server.inbox(server.users[3])) == 2, "the watcher is still one"


@pytest.mark.usefixtures("lost")
async def test_a_player_can_move_the_game_and_outsiders_learn_nothing(server):
    red, *_, onlooker = server.users
    assert "No games are open" in text_of(await onlooker.slash("games"))
    assert await onlooker.suggestions("watch", "game", "") == []
    assert "no such game" in (await onlooker.slash("watch", game="1")).content

    await red.choose(await red.slash("games"), "Awesome Kingdom")

    assert games(server) == [(server.channel.id, "running")]
    assert server.named(server.pinged(server.last())) == ["Blue", "Red"]


async def test_a_moderator_can_end_the_game(server, lost):
    moderator = server.add_user("Moderator", manage_messages=True)
    (game,) = await moderator.suggestions("moderate end", "game", "")
    assert "hidden" not in game["name"]

    reply = await moderator.slash("moderate end", game=game["value"])

    assert games(server) == [(lost[1].id, "ended")]
    assert "I cannot see the channel" in reply.content


async def test_a_change_of_roles_stops_and_resumes_the_game(server):
    await server.begin(options=[IN_ORDER])
    backend, guild = server.env.backend, server.guild
    (own,) = backend.get_member(guild.id, server.bot.user.id).role_ids
    for role in (guild.id, own):
        backend.edit_role(guild.id, role, {"permissions": 0})
    await server.env.settle()
    assert stranded(server)

    backend.edit_role(guild.id, own, {"permissions": INVITED.value})
    await server.env.settle()
    assert "I can post here again" in server.last().content


async def test_a_channel_lost_while_the_bot_was_down_is_noticed_at_start(server):
    await server.begin()
    del server.env.backend.channels[server.channel.id]
    server.env.backend.get_guild(server.guild.id).channel_ids.remove(server.channel.id)

    await server.restart()

    assert stranded(server)


async def test_a_game_ended_out_of_sight_is_announced_when_sight_returns(server, lost):
    channel, place = lost
    moderator = server.add_user("Moderator", manage_messages=True)
    await moderator.slash("moderate end", game="1")

    await server.set_bot_permissions(channel)

    assert server.over(place)
    assert server.named(server.pinged(server.last(place))) == ["Blue", "Red"]


async def test_a_game_ended_without_a_channel_is_told_to_those_who_chose_messages(server):
    red, blue, *_ = server.users
    doomed = server.guild.create_text_channel("doomed")
    await blue.slash("settings", reminders="dm")
    await server.begin(channel=doomed)
    await server.delete_channel(doomed)

    reply = await server.add_user("Moderator", manage_messages=True).slash("moderate end", game="1")

    assert "please tell the others" in reply.content
    assert ["Game over" in dm.content for dm in server.inbox(blue)] == [True]
    assert (server.inbox(red), server.query("SELECT * FROM outbox")) == ([], [])


@pytest.mark.usefixtures("lost")
async def test_a_game_is_not_moved_where_one_of_its_players_cannot_follow(server):
    red, blue, *_ = server.users
    shut = {red.member: discord.PermissionOverwrite(view_channel=False)}
    mover = blue.at(server.guild.create_text_channel("new", overwrites=shut))

    reply = await mover.choose(await mover.slash("games"), "Awesome Kingdom")

    assert "Red cannot see this channel" in reply.content
    assert stranded(server)
