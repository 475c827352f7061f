"""Opening, joining and closing lobbies, in channels, threads and forum posts."""

import pytest

from tests.e2e.server import labels_of, menus_of, text_of


async def test_the_lobby_lists_seats_and_what_is_not_the_default_and_then_the_story(server):
    red, blue, *_ = server.users
    lobby = await server.lobby()

    assert server.posts() == [lobby]
    assert f"Seat 1: {red.named}\nSeat 2: {blue.named}" in lobby.content
    assert "Pace: 24 hours to move" in lobby.content
    assert "Seat order" not in lobby.content
    assert not server.pinged(lobby)

    await blue.choose(lobby, "Dungeon: The Mines")
    await blue.choose(server.last(), "Seat order: As joined")
    assert "Seat order: As joined" in server.last().content
    await red.press(lobby, "Start")
    assert "Murray dug for gold" in text_of(server.posts()[0])


async def test_a_second_game_in_a_channel_is_refused(server):
    await server.lobby()
    reply = await server.users[2].slash("game new", game="kingdom")

    assert reply.flags.ephemeral
    assert "already a game here" in reply.content
    assert server.query("SELECT count(*) FROM games") == [(1,)]
    assert len(server.posts()) == 1


@pytest.mark.parametrize(
    ("players", "who", "button", "reason"),
    [
        (1, 0, "Start", "needs 1 more player"),
        (2, 1, "Join", "already have a seat"),
        (4, 4, "Join", "Every seat is taken"),
        (2, 4, "Start", "Press Join first"),
        (2, 4, "Leave", "no seat"),
    ],
)
async def test_a_refusal_is_private_and_leaves_the_lobby(server, players, who, button, reason):
    lobby = await server.lobby(players)
    reply = await server.users[who].press(lobby, button)

    assert reply.flags.ephemeral
    assert reason in reply.content
    assert [post.content for post in server.posts()] == [lobby.content]


async def test_only_players_change_options(server):
    lobby = await server.lobby()
    reply = await server.users[4].choose(lobby, "Heroes: Chosen")

    assert "Press Join first" in reply.content
    assert "Heroes: Chosen" not in server.posts()[-1].content


async def test_a_pick_is_dropped_when_the_dungeon_has_no_such_hero(server):
    red, blue, *_ = server.users
    await red.choose(await server.lobby(options=["Heroes: Chosen"]), "Longtrudger")
    await blue.choose(server.posts()[-1], "Paladude")
    lobby = server.posts()[-1]
    assert "as Longtrudger" in lobby.content
    assert "Paladude" not in [option.label for option in menus_of(lobby)[-1].options]

    await blue.choose(lobby, "Dungeon: The Mines")

    assert "as Longtrudger" not in server.posts()[-1].content
    assert "as Paladude" in server.posts()[-1].content


async def test_seats_can_follow_the_order_of_joining(server):
    await server.begin(4, ["Seat order: As joined"])
    order = []
    for _ in range(4):
        order += [user.name for user in server.awaited()]
        await server.play(1)
    assert order == ["Red", "Blue", "Green", "Gold"]


async def test_the_lobby_closes_when_its_last_player_leaves(server):
    red, blue, *_ = server.users
    lobby = await server.lobby()
    await red.press(lobby, "Leave")
    assert f"<@{red.id}>" not in server.posts()[-1].content
    await blue.slash("game leave")

    assert "closed" in server.posts()[-1].content
    assert not labels_of(server.posts()[-1])
    assert "lobby is open" in (await red.slash("game new", game="kingdom")).content


async def test_a_deleted_lobby_can_be_reached_and_is_posted_again(server):
    _, _, green, *_ = server.users
    lobby = await server.lobby()
    with server.env.time_context():
        await lobby.delete()
    await green.press(await green.slash("game status"), "Join")

    (lobby,) = server.posts()
    assert f"Seat 3: {green.named}" in lobby.content


async def test_channels_threads_and_forum_posts_each_hold_a_game(server):
    forum = server.guild.create_forum_channel("tables")
    await server.env.settle()
    await server.open_thread("side table")
    with server.env.time_context():
        await server.bot.get_channel(forum.id).create_thread(name="slow table", content="Play!")
    places = [server.channel, server.channel.threads[0], forum.threads[0]]

    for turns, place in enumerate(places, start=1):
        await server.begin(channel=place)
        await server.play(turns, place)

    for turns, place in enumerate(places, start=1):
        assert f"turn {turns + 1} of 18" in server.posts(place)[-1].content
    parents = server.query("SELECT parent_id FROM games ORDER BY id")
    assert parents == [(None,), (server.channel.id,), (forum.id,)]


@pytest.mark.parametrize("command", ["turn", "hand", "board", "orders", "game join", "game end"])
async def test_commands_without_a_game_say_how_to_open_one(server, command):
    reply = await server.users[0].slash(command)
    assert reply.flags.ephemeral
    assert "/game new" in reply.content


@pytest.mark.parametrize("command", ["turn", "hand", "board", "orders"])
async def test_commands_in_a_lobby_say_how_to_start(server, command):
    await server.lobby()
    assert "has not started" in (await server.users[0].slash(command)).content


@pytest.mark.logs_errors
async def test_a_game_that_cannot_be_read_can_still_be_ended(server):
    red = server.users[0]
    await server.begin()
    server.query("UPDATE games SET snapshot = x'7b'")

    assert "cannot be read" in (await red.slash("turn")).content
    await red.slash("game end")
    await server.users[1].press(server.posts()[-1], "Yes")
    assert server.over()


async def test_without_a_game_named_the_games_are_offered(server):
    red = server.users[0]
    await red.press(await red.slash("game new"), "Gargoyles")
    assert "Scenario: Reawakening" in server.last().content
