"""A game that nobody plays for a month frees its channel, and can be taken up again."""

import pytest

from bot.table.lobby import game_limits
from tests.e2e.reviewer import in_this_process
from tests.e2e.server import DAY, HOUR, IN_ORDER, deadline_in, labels_of, moves_of, text_of
from tests.e2e.test_restore import back_up, restore_from

STILL = [IN_ORDER, "Pictures: Still"]
TAKE_UP = "Take it up"
MONTH = 31 * DAY


def shelved(server):
    return [n for (n,) in server.query("SELECT id FROM games WHERE shelved_at NOT NULL")]


async def abandon(server, channel=None):
    """Returns the post that says so."""
    await server.begin(2, STILL, channel=channel)
    await server.wait(MONTH)
    return server.last(channel)


async def abandon_and_replace(server):
    post = await abandon(server)
    green, gold = server.users[2:4]
    await green.slash("game new", game="kingdom")
    await gold.slash("game join")
    await green.slash("game start")
    return post


def set_server(server, field, ids):
    server.query("UPDATE guilds SET body = json_set(body, ?, json(?))", f"$.{field}", str(ids))


async def test_after_ninety_silent_days_the_channel_is_free_and_the_game_can_be_resumed(server):
    red, blue, green, *_ = server.users
    await server.begin(2, STILL)
    await server.play(2)
    board = await red.board()
    await server.wait(MONTH - 1)
    assert not shelved(server)
    await server.wait(1)
    post = server.last()
    assert "**Shelved**" in post.content
    assert server.named(server.pinged(post)) == ["Blue", "Red"]

    await server.restart()
    await server.wait(60 * DAY)
    assert server.last().id == post.id
    assert server.query("SELECT wake_at, think_at FROM games") == [(None, None)]
    assert "lobby is open" in (await green.slash("game new", game="amulet")).content
    await green.slash("game end")

    assert "While you were away" in (await blue.slash("help")).content
    games = await blue.slash("games")
    assert "**Shelved**" in text_of(games)
    assert "goes on in" in (await blue.press(games, "Take up")).content
    assert "Blue took this game off the shelf" in server.last().content
    assert (server.awaited()[0].name, deadline_in(server, server.last())) == ("Red", DAY)
    assert await red.board() == board
    assert "not shelved any more" in (await red.press(post, TAKE_UP)).content
    await red.move()
    assert server.awaited()[0].name == "Blue"


async def test_a_shelved_game_is_not_over(server):
    red, _, green, *_ = server.users
    await abandon(server)
    assert "once it is over" in (await red.slash("review")).content
    assert "once it is over" in (await red.slash("export")).content
    assert "no seat" in (await green.slash("hand")).content
    assert server.query("SELECT * FROM results") == []
    assert "Kingdom" not in text_of(await green.slash("games"))


async def test_nothing_but_taking_it_up_touches_it(server):
    red, _, green, *_ = server.users
    await server.begin(2, STILL)
    panel = await red.slash("turn")
    await server.wait(MONTH)
    post = server.last()

    for command in ("game leave", "game end", "game pause"):
        assert "is shelved" in (await red.slash(command)).content
    for command in ("game join", "watch"):
        assert "is shelved" in (await green.slash(command)).content
    assert "is shelved" in (await red.press(panel, moves_of(panel)[0].label)).content
    assert "Only this game's players" in (await green.press(post, TAKE_UP)).content
    await red.slash("settings", quiet_hours="1am to 2am")
    await server.set_bot_permissions(send_messages=False)
    await server.set_bot_permissions(send_messages=True)

    assert (server.moves(), server.last().id) == (0, post.id)
    assert "goes on in" in (await red.slash("game resume")).content


async def test_a_players_move_starts_the_month_again_and_a_watcher_does_not(server):
    await server.begin(2, STILL)
    await server.wait(20 * DAY)
    await server.users[0].move()
    await server.wait(20 * DAY)
    await server.users[4].slash("watch")
    assert not shelved(server)
    await server.wait(11 * DAY)
    assert shelved(server)
    assert "Nobody has played for a month" in text_of(server.inbox(server.users[4])[-1])


async def test_a_paused_game_is_shelved_and_comes_back_unpaused(server):
    red, blue, *_ = server.users
    await server.begin(2, STILL)
    for user in (red, blue):
        await user.slash("game pause")
    await server.wait(MONTH)
    await blue.press(server.last(), TAKE_UP)
    assert deadline_in(server, server.last()) == DAY


async def test_a_holiday_and_downtime_do_not_count(server):
    await server.begin(2, STILL)
    await server.users[1].slash("settings", away_until="10d")
    await server.wait(36 * DAY)
    await server.jump(7 * DAY)
    await server.wait(4 * DAY)
    assert not shelved(server)
    await server.wait(2 * DAY)
    assert shelved(server)


async def test_a_stand_in_does_not_keep_a_game_alive(server):
    """Blue outlasts Red, and as the last person at the table keeps the seat."""
    in_this_process(server)
    await server.begin(2, [*STILL, "Pace: 72 hours", "If late: A stand-in"], game="amulet")
    await server.wait(MONTH - HOUR)
    played = server.moves()
    await server.wait(MONTH)
    assert (shelved(server), server.moves()) == ([1], played)
    assert played > 10

    red = server.users[0].in_dms()
    await red.press(await red.slash("games"), "Take up")
    assert not server.query("SELECT 1 FROM seats WHERE json_extract(body, '$.vacant')")


async def test_with_its_channel_taken_it_goes_on_in_a_new_thread(server):
    red, *_ = server.users
    await server.set_bot_permissions(create_public_threads=True)
    await abandon_and_replace(server)
    newest, first = server.last(), next(p for p in server.posts() if "Take turn" in labels_of(p))

    screen = await red.press(first, "Take turn")
    assert "Awesome Kingdom 1 is shelved" in screen.content
    choice = await red.press(screen, TAKE_UP)
    assert labels_of(choice) == ["In a new thread"]
    done = await red.press(choice, "In a new thread")

    (thread,) = server.channel.threads
    assert f"goes on in <#{thread.id}>" in done.content
    assert deadline_in(server, server.last(thread)) == DAY
    assert moves_of(await red.at(thread).open_panel())
    assert server.last().id == newest.id


async def test_or_in_another_channel_that_every_player_can_see(server):
    await abandon_and_replace(server)
    other = server.guild.create_text_channel("other")
    red, blue = server.users[0].at(other), server.users[1]
    choice = await red.press(await red.slash("games"), "Take up")
    assert labels_of(choice) == ["In this channel"]

    await server.set_permissions(blue, other, view_channel=False)
    assert "Blue cannot see this channel" in (await red.press(choice, "In this")).content
    await server.set_permissions(blue, other, view_channel=True)
    set_server(server, "openers", [1])
    assert "only certain roles" in (await red.press(choice, "In this")).content
    set_server(server, "openers", [])
    set_server(server, "channels", [server.channel.id])
    assert "certain channels" in (await red.press(choice, "In this")).content
    set_server(server, "channels", [])

    assert f"goes on in <#{other.id}>" in (await red.press(choice, "In this")).content
    assert moves_of(await red.open_panel())


async def test_only_a_moderator_brings_a_private_threads_game_into_the_open(server):
    red, blue, *_ = server.users
    thread = await server.open_thread("ours", red, blue, server.bot.user, private=True)
    await abandon(server, thread)
    await server.edit_thread(thread, archived=True, locked=True)

    choice = await red.press(await red.slash("games"), "Take up")
    assert "can no longer post" in choice.content
    assert "only a moderator" in (await red.press(choice, "In this channel")).content

    moderator = server.add_user("Mod", manage_messages=True, manage_threads=True)
    (suggested,) = await moderator.suggestions("moderate move", "game", "")
    assert suggested["name"].endswith("shelved")
    await moderator.slash("moderate move", game=suggested["value"])
    assert "Mod, a moderator, took this game off the shelf" in server.last().content


async def test_a_player_who_is_shut_out_of_its_channel_cannot_take_it_up(server):
    await abandon(server)
    red = server.users[0].at(server.guild.create_text_channel("other"))
    games = await red.slash("games")
    await server.set_permissions(red, view_channel=False)
    assert "cannot see" in (await red.press(games, "Take up")).content
    assert shelved(server)


async def test_a_moderators_pause_outlasts_the_shelf(server):
    moderator = server.add_user("Mod", manage_messages=True)
    await server.begin(2, STILL)
    await moderator.slash("moderate pause")
    await server.wait(MONTH)
    assert "only a moderator" in (await server.users[0].press(server.last(), TAKE_UP)).content
    await moderator.slash("moderate resume")
    assert deadline_in(server, server.last()) == DAY


async def test_a_moderator_ends_it_without_confusing_the_channels_new_game(server):
    await abandon_and_replace(server)
    await server.add_user("Mod", manage_messages=True).slash("moderate end", game="1")
    over, status = server.posts()[-2:]
    assert "This is about Awesome Kingdom 1, which was shelved" in over.content
    assert "your turn" in status.content
    assert server.query("SELECT status FROM games") == [("ended",), ("running",)]


@pytest.mark.parametrize(("full", "told"), [(0, "You are in 1 open"), (1, "Blue is in as many")])
async def test_it_counts_against_no_limit_until_it_is_taken_up(server, monkeypatch, full, told):
    post = await abandon(server)
    monkeypatch.setattr(game_limits, "MOST_OPEN_GAMES", 1)
    busy = server.users[full].at(server.guild.create_text_channel("other"))
    await busy.slash("game new", game="kingdom")
    assert told in (await server.users[0].press(post, TAKE_UP)).content


async def test_a_player_is_forgotten_without_a_post(server):
    red, blue, *_ = server.users
    post = await abandon(server)
    assert "Take up: Awesome Kingdom 1" in labels_of(await red.slash("help")), "the return screen"
    await red.press(await red.slash("forget-me"), "Erase my data")
    assert (server.last().id, shelved(server)) == (post.id, [1])
    await blue.press(post, TAKE_UP)
    assert "Former player" in text_of(await blue.slash("game status"))


async def test_a_reader_of_direct_messages_takes_it_up_from_there(server):
    red = server.users[0].in_dms()
    await red.slash("settings", reminders="dm")
    await abandon(server)
    assert "The game was shelved" in server.inbox(red)[-1].content
    assert "goes on in" in (await red.press(server.inbox(red)[-1], TAKE_UP)).content


async def test_whoever_was_not_late_hears_of_it_on_their_return_too(server):
    await abandon(server)
    await server.wait(2 * DAY)
    welcome = await server.users[1].in_dms().slash("turn")
    assert "Take up: Awesome Kingdom 1" in labels_of(welcome)


async def test_whoever_takes_it_up_on_their_own_turn_can_play_at_once(server):
    await abandon(server)
    red = server.users[0].in_dms()
    done = await red.press(await red.slash("games"), "Take up")
    assert moves_of(await red.press(done, "Take turn"))


async def test_a_restore_leaves_it_shelved(server):
    post = await abandon(server)
    assert (await restore_from(server, back_up(server))).rewound == 0
    assert (server.last().id, shelved(server)) == (post.id, [1])
    red = server.users[0].in_dms()
    assert "goes on in" in (await red.press(await red.slash("games"), "Take up")).content
