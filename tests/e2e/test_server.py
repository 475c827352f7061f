"""Running a server: its settings, moderators, lost channels, and /games."""

import re

import discord
import pytest

from tests.e2e.server import (
    DAY,
    IN_ORDER,
    labels_of,
    menus_of,
    moves_of,
    text_of,
)


@pytest.fixture
async def manager(server):
    return server.add_user("Manager", manage_guild=True)


@pytest.fixture
async def moderator(server):
    return server.add_user("Moderator", manage_messages=True)


async def pick(manager, placeholder, *values):
    screen = await manager.slash("server")
    (menu,) = [menu for menu in menus_of(screen) if menu.placeholder.startswith(placeholder)]
    await manager.member.select(screen, values, custom_id=menu.custom_id)


def hidden_channel(server, *viewers):
    overwrites = {server.guild.default_role: discord.PermissionOverwrite(view_channel=False)}
    for viewer in (*(user.member for user in viewers), server.bot.user):
        overwrites[viewer] = discord.PermissionOverwrite(view_channel=True)
    return server.guild.create_text_channel("hidden", overwrites=overwrites)


async def test_managers_set_where_and_by_whom_games_are_opened(server, manager):
    red, other = server.users[0], server.guild.create_text_channel("other")
    hosts = server.guild.create_role("Hosts")
    await pick(manager, "Channels", other)
    assert "certain channels" in (await red.slash("game new", game="kingdom")).content
    assert f"<#{other.id}>" in (await red.slash("games")).content

    await pick(manager, "Roles", hosts)
    assert "certain roles" in (await red.at(other).slash("game new", game="kingdom")).content
    host = server.guild.add_member(server.env.create_user("Host"), roles=[hosts])
    await host.slash(other, "game new", game="kingdom")
    assert "You have a seat" in (await red.at(other).slash("game join")).content

    await pick(manager, "Channels")
    await pick(manager, "Roles")
    assert "lobby is open" in (await red.slash("game new", game="kingdom")).content


async def test_a_new_lobby_pings_the_role_once_and_takes_the_defaults(server, manager):
    players = server.guild.create_role("Players", mentionable=True)
    await pick(manager, "Role to ping", players)
    await manager.choose(await manager.slash("server"), "Pace: 72 hours")
    await server.users[0].slash("game new", game="kingdom")

    lobby = server.last()
    assert server.env.backend.get_message(lobby.channel.id, lobby.id).ping_role_ids == [players.id]
    assert not lobby.flags.silent
    assert "Pace: 72 hours to move" in lobby.content


async def test_one_channel_hosts_many_games_in_threads(server, manager):
    red, blue, *_ = server.users
    await server.set_bot_permissions(create_public_threads=True)
    await manager.choose(await manager.slash("server"), "Lobbies open: In a new thread")
    replies = [await user.slash("game new", game="kingdom") for user in (red, blue)]

    for reply, thread in zip(replies, server.channel.threads, strict=True):
        assert f"<#{thread.id}>" in reply.content
        assert "Join" in labels_of(server.last(thread))
        assert server.bot.get_channel(thread.id).type is discord.ChannelType.public_thread
    await server.set_bot_permissions(create_public_threads=False)
    assert "Create Public Threads" in (await red.slash("game new", game="kingdom")).content


async def test_the_compact_option_keeps_only_the_latest_board(server):
    await server.begin(options=["Boards: Latest only"])
    for _ in range(3):
        await server.awaited()[0].move()
    assert ["turn 4 of 18" in post.content for post in server.posts()] == [False, True]


async def test_a_moderator_can_pause_call_the_stand_in_replace_and_end(server, moderator):
    red, blue, green, *_ = server.users
    await server.begin(options=[IN_ORDER])
    hands = {f.name for user in (red, blue) for f in (await user.slash("hand")).embeds[0].fields}
    steps = [
        ("pause", {}, "paused the game"),
        ("resume", {}, "resumed the game"),
        ("stand-in", {}, "called the stand-in for Red"),
        ("replace", {"player": blue.member, "substitute": green.member}, "freed Blue's seat"),
        ("end", {}, "ended the game"),
    ]
    for command, options, announced in steps:
        seen = len(server.posts())
        reply = await moderator.slash(f"moderate {command}", **options)
        assert f"Moderator, a moderator, {announced}" in server.posts()[seen].content
        assert not [name for name in hands if name in text_of(reply)]
        if command == "replace":
            assert server.named(server.pinged(server.last())) == ["Green"]
            assert moves_of(await green.open_panel())
    assert server.over()


async def test_a_moderator_cannot_hand_themselves_a_seat(server, moderator):
    await server.begin()
    options = {"player": server.users[0].member, "substitute": moderator.member}
    assert "cannot seat yourself" in (await moderator.slash("moderate replace", **options)).content


async def test_a_rewind_is_announced_with_fresh_chance_and_unrates_the_game(server, moderator):
    await server.begin(options=[IN_ORDER])
    await server.play(1)
    board = await moderator.board()
    hand = text_of(await server.users[1].slash("hand"))
    decks = "SELECT json_extract(CAST(snapshot AS TEXT), '$.world.deck', '$.chance.key') FROM games"
    before = server.query(decks)
    await server.play(3)
    (turn,) = await moderator.suggestions("moderate rewind", "to", "turn 2 ")

    await moderator.slash("moderate rewind", to=turn["value"])

    notice, post = server.posts()[-2:]
    assert "rewound the game to: Day 1 of 3, turn 2 of 18" in notice.content
    assert post.attachments[0].description == board
    assert server.named(server.pinged(post)) == ["Blue"]
    assert text_of(await server.users[1].slash("hand")) == hand
    assert server.query(decks) != before
    assert "History: 2 of 2" in (await moderator.slash("history")).content
    await server.play(30)
    assert server.query("SELECT count(*) FROM results") == [(2,)]
    assert server.query("SELECT count(*) FROM ratings") == [(0,)]


async def test_moderating_needs_the_permission_in_the_games_own_channel(server):
    red = server.users[0]
    own = {red.member: discord.PermissionOverwrite(manage_messages=True)}
    elsewhere = red.at(server.guild.create_text_channel("own", overwrites=own))
    await server.begin()
    (game,) = await elsewhere.suggestions("moderate end", "game", "")

    reply = await elsewhere.slash("moderate end", game=game["value"])

    assert "Manage Messages permission in the game's channel" in reply.content
    assert not server.over()


async def test_a_game_whose_channel_was_deleted_waits_and_a_player_can_move_it(server):
    red, *_, onlooker = server.users
    doomed = server.guild.create_text_channel("doomed")
    await server.begin(options=[IN_ORDER, "If late: A stand-in"], channel=doomed)
    await server.delete_channel(doomed)
    await server.wait(10 * DAY)
    assert "No games are open" in (await onlooker.slash("games")).content

    await red.choose(await red.slash("games"), "Awesome Kingdom")

    assert "Red moved a game here" in server.last().content
    assert server.named(server.pinged(server.last())) == ["Blue", "Red"]
    await server.play(1)
    assert "turn 2 of 18" in server.last().content


@pytest.mark.parametrize("command", ["move", "end"])
async def test_a_moderator_can_move_or_end_a_locked_game_from_elsewhere(server, moderator, command):
    locked = server.guild.create_text_channel("locked")
    await server.begin(channel=locked)
    await server.set_bot_permissions(locked, send_messages=False)
    (game,) = await moderator.suggestions(f"moderate {command}", "game", "locked")

    await moderator.slash(f"moderate {command}", game=game["name"])

    expected = (server.channel.id, "running") if command == "move" else (locked.id, "ended")
    assert server.query("SELECT channel_id, status FROM games") == [expected]


async def test_games_lists_mine_first_then_what_the_server_offers_and_nothing_hidden(server):
    red, blue, green, gold, _ = server.users
    names = ("waiting", "others", "lobby", "vacant", "watch")
    places = {name: server.guild.create_text_channel(name) for name in names}
    places["hidden"] = hidden_channel(server, green, gold)
    for name in ("others", "waiting"):
        await server.begin(options=[IN_ORDER], channel=places[name])
    await red.at(places["others"]).move()
    for name in ("lobby", "vacant", "watch", "hidden"):
        await green.at(places[name]).slash("game new", game="kingdom")
        if name != "lobby":
            await gold.at(places[name]).slash("game join")
            await gold.at(places[name]).slash("game start")
    await gold.press(await gold.at(places["vacant"]).slash("game leave"), "Resign")

    listed = text_of(await red.slash("games"))

    sections = [
        "Waiting for you",
        "Your other games",
        "Open lobbies",
        "Vacant seats",
        "Games to watch",
    ]
    expected = [(title, str(places[name].id)) for title, name in zip(sections, names, strict=True)]
    assert re.findall(r"\*\*(.+)\*\*\n.*<#(\d+)>", listed) == expected
    assert server.last(places["waiting"]).jump_url in listed
    assert str(places["hidden"].id) not in listed
    assert str(places["hidden"].id) in text_of(await green.slash("games"))
    assert len(await blue.suggestions("watch", "game", "")) == 5


async def test_the_end_of_my_turn_offers_the_next_game_that_waits_on_me(server):
    other = server.guild.create_text_channel("other")
    for channel in (other, server.channel):
        await server.begin(options=[IN_ORDER], channel=channel)

    done = await server.users[0].move()

    assert f"<#{other.id}>" in (await server.users[0].press(done, "Next game")).content
    assert "Next game" not in labels_of(await server.users[0].at(other).move())
