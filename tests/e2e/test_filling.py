"""Lobbies that call their players, start by themselves, and keep strangers out."""

import pytest

from tests.e2e.server import DAY, HOUR, MINUTE, labels_of, menus_of, text_of

HOSTING = "Invite or remove"
SEATS = ["Blue", "Gold", "Green", "Red"]


def begun(server):
    return "has begun" in server.posts()[0].content


async def test_a_full_lobby_starts_once_it_is_left_alone(server):
    lobby = await server.lobby(4)
    assert "will start by itself" in lobby.content
    await server.wait(4 * MINUTE)
    await server.users[1].choose(lobby, "Dungeon: The Mines")
    await server.wait(4 * MINUTE)
    assert not begun(server)

    await server.restart()
    await server.wait(2 * MINUTE)
    assert begun(server)
    assert not labels_of(server.posts()[0])
    assert len(server.awaited()) == 1


async def test_it_waits_for_whoever_has_yet_to_accept_its_terms(server):
    red, *others = server.users[:4]
    await red.choose(await server.lobby(4), "If late: A stand-in")
    await server.wait(DAY)
    assert not begun(server)
    asked = server.last()
    assert server.named(server.pinged(asked)) == ["Blue", "Gold", "Green"]
    for user in others:
        await user.press(asked, "Accept and start")
    assert begun(server)


@pytest.mark.parametrize("all_pick", [True, False])
async def test_it_leaves_time_to_pick_heroes(server, all_pick):
    lobby = await server.lobby(4, ["Heroes: Chosen"])
    await server.wait(HOUR)
    assert "Pick your heroes" in server.last().content
    assert server.named(server.pinged(server.last())) == SEATS
    heroes = ["Paladude", "Clergeon", "Rockaneer", "Killsassin"][: 4 if all_pick else 3]
    for user, hero in zip(server.users, heroes, strict=False):
        await user.choose(lobby, hero)
        lobby = server.posts()[0]
    await server.wait(11 * HOUR)
    assert begun(server) == all_pick
    await server.wait(2 * HOUR)
    assert "as Paladude" in server.posts()[0].content
    assert begun(server)


async def test_a_table_that_cannot_start_says_so_and_stays_as_it_was(server):
    options = ["Scenario: Battle"]
    await server.lobby(5, options, "gargoyles")
    for user, hero in zip(server.users, ["Goliath", "Elisa", "Hudson", "Brooklyn"], strict=False):
        await user.choose(server.posts()[0], hero)
    await server.users[4].choose(server.posts()[0], "Broadway")
    seats = server.posts()[0].content
    await server.wait(DAY)
    assert "cannot start as the lobby stands" in server.last().content
    assert (await server.users[0].slash("game status")).content == seats
    assert "Xanatos" in (await server.users[0].press(server.last(), "Accept and start")).content


async def test_seats_that_computers_hold_leave_it_open_to_people(server):
    lobby = await server.lobby(2)
    for _ in range(2):
        await server.users[0].choose(lobby, "Add a quick")
    await server.wait(DAY)
    assert not begun(server)


async def test_players_hear_once_that_it_can_start_and_again_before_it_closes(server):
    await server.lobby(2)
    await server.wait(HOUR)
    (call,) = server.posts()[1:]
    assert "enough players" in call.content
    assert server.named(server.pinged(call)) == ["Blue", "Red"]
    await server.users[2].press(call, "Join")
    await server.wait(6 * DAY + MINUTE)
    (warning,) = server.posts()[2:]
    assert "closes in a day" in warning.content
    assert server.named(server.pinged(warning)) == ["Blue", "Green", "Red"]

    await server.users[1].press(call, "Accept and start")
    assert begun(server)
    assert not labels_of(server.posts()[1])


async def test_a_named_table_by_invitation(server):
    red, blue, green, *_ = server.users
    name = "**Friday** @everyone"
    await red.slash(
        "game new", game="kingdom", name=name, invite=f"<@{blue.id}>", invited_only=True
    )
    lobby, invitation = server.posts()
    assert r"\*\*Friday\*\*" in lobby.content
    assert server.pinged(lobby) == []
    assert server.pinged(invitation) == [blue.id]
    assert "Friday" in text_of(await green.slash("games"))
    assert "by invitation only" in (await green.press(lobby, "Join")).content

    await blue.press(lobby, "Join")
    await red.press(lobby, "Start")
    await blue.resign()
    assert "by invitation only" in (await green.slash("game join")).content
    await blue.slash("game join")
    assert "Blue is back" in "".join(post.content for post in server.posts())


@pytest.mark.parametrize(
    ("options", "why"),
    [
        ({"game": "kingdom", "invite": "Blue"}, "typing @"),
        ({"game": "kingdom", "invite": "<@&5>"}, "typing @"),
        ({"game": "kingdom", "invite": "<@5>"}, "in this server"),
        ({"game": "kingdom", "invite": " ".join(f"<@{n}>" for n in range(11))}, "10 people"),
        ({"game": "kingdom", "invited_only": True}, "nobody could join"),
        ({"name": "Friday"}, "Pick the game"),
    ],
)
async def test_an_invitation_that_cannot_work_opens_nothing(server, options, why):
    assert why in (await server.users[0].slash("game new", **options)).content
    assert server.query("SELECT * FROM games") == []


async def test_an_organiser_runs_a_lobby_without_a_seat_and_not_the_game(server):
    red, blue, green, gold, _ = server.users
    await gold.slash("game new", game="kingdom", take_seat=False)
    lobby = server.last()
    assert "Nobody has joined" in (await gold.press(lobby, "Start")).content
    await red.press(lobby, "Join")
    await red.press(lobby, "Leave")
    await gold.choose(lobby, "Dungeon: The Mines")
    for user in (red, blue, green):
        await user.press(lobby, "Join")
    assert "organiser" in (await red.choose(lobby, HOSTING)).content
    await gold.choose(await gold.choose(lobby, HOSTING), "Remove Red")
    await gold.press(server.posts()[0], "Start")
    assert begun(server)
    assert "Gold" not in server.posts()[0].content
    assert "Only a player" in (await gold.slash("game end")).content


@pytest.mark.parametrize("by_moderator", [False, True])
async def test_a_stranger_is_turned_out_for_good(server, by_moderator):
    red, blue, green, *_ = server.users
    lobby = await server.lobby(3)
    assert "first player" in (await blue.choose(lobby, HOSTING)).content
    if by_moderator:
        moderator = server.add_user("Mod", manage_messages=True)
        await moderator.slash("moderate replace", player=green.member)
    else:
        await red.choose(await red.choose(lobby, HOSTING), "Remove Green")
    assert "Green" not in server.posts()[0].content
    assert server.pinged(server.last()) == [green.id]
    assert "You were removed" in (await green.press(lobby, "Join")).content


async def test_the_host_invites_people_and_sets_the_size(server):
    red, blue, green, *_ = server.users
    screen = await red.press(await red.slash("game new", game="kingdom"), "Invite or remove")
    screen = await red.press(await red.choose(screen, "2 seats"), "By invitation only")
    assert "Only those whom you invite can join, and it is full at 2 seats" in screen.content
    for _ in range(2):
        await red.member.select(screen, [blue.member], custom_id=menus_of(screen)[0].custom_id)
    lobby, invitation = server.posts()
    assert server.pinged(invitation) == [blue.id]
    assert "by invitation only" in (await green.press(lobby, "Join")).content
    await blue.press(invitation, "Join")
    await server.wait(6 * MINUTE)
    assert begun(server)


async def test_a_full_lobby_starts_after_its_channel_was_shut_for_a_while(server):
    await server.lobby(4)
    await server.set_bot_permissions(send_messages=False)
    await server.wait(HOUR)
    await server.set_bot_permissions(send_messages=True)
    await server.wait(6 * MINUTE)
    assert begun(server)


async def test_a_lobby_gives_its_length_and_only_what_differs_from_the_defaults(server):
    red, blue, green, *_ = server.users
    lobby = await server.lobby(1)
    assert not lobby.embeds
    assert "If late" not in lobby.content
    assert "About 4 days for 2 players, if each answers in 6 hours" in lobby.content
    await red.choose(lobby, "Add a quick")
    assert "one sitting" in server.last().content
    for user in (blue, green):
        await user.press(lobby, "Join")
    await red.choose(server.last(), "Pace: Live")
    await red.choose(server.last(), "If late: Keep")
    assert "About 55 minutes for 3 players" in server.last().content
    assert "If late: Keep" in server.last().content


@pytest.mark.parametrize("how", ["game leave", "forget-me"])
async def test_when_the_organiser_goes_the_first_player_is_the_host(server, how):
    red, blue, *_ = server.users
    await red.slash("game new", game="kingdom", take_seat=False)
    await blue.slash("game join")
    assert "Open lobbies" not in text_of(await red.slash("games"))
    reply = await red.slash(how)
    if how == "forget-me":
        await red.press(reply, "Erase my data")

    assert "Only this lobby's" in (await red.choose(server.last(), "Invite or remove")).content
    assert "You are this" in (await blue.choose(server.last(), "Invite or remove")).content
