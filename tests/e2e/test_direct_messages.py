"""Playing from the bot's direct messages, and game after game on one panel."""

from datetime import timedelta

import pytest

from rules.catalogue import GAMES
from rules.core.lessons.lesson import lesson_of
from tests.e2e.learner import do_steps
from tests.e2e.server import HOUR, IN_ORDER, asked, labels_of, menus_of, moves_of, text_of

STILL = [IN_ORDER, "Pictures: Still"]


def member_requests(server):
    return sum(r.method == "GET" and "/members/" in r.path for r in server.env.http_requests)


async def test_only_commands_that_need_no_server_are_offered(server):
    offered = server.users[0].member.user.available_commands()

    assert sorted(offered) == ["forget-me", "games", "help", "learn", "rules", "settings", "turn"]


async def test_those_commands_all_answer(server):
    red = server.users[0].in_dms()

    assert "You have no open games" in (await red.slash("games")).content
    assert "No game is waiting for you" in (await red.slash("turn")).content
    assert "Berlin, Germany" in (await red.slash("settings", timezone="Berlin")).content
    assert "Kingdom" in text_of(await red.slash("help", game="kingdom"))
    assert await red.suggestions("rules", "query", "undo")
    assert "Begin" in labels_of(await red.slash("learn", game="kingdom"))
    await red.press(await red.slash("forget-me"), "Erase my data")
    assert server.query("SELECT * FROM preferences") == server.query("SELECT * FROM games") == []


async def test_a_reply_there_says_which_of_the_commands_that_it_names_need_a_server(server):
    await server.begin(options=STILL)
    red = server.users[0].in_dms()
    panel = await red.slash("turn")
    assert "/" not in text_of(panel)
    assert "Use /game new in a server" not in (await red.slash("games")).content
    assert "Use /history and /replay in a server" in text_of(
        await red.slash("rules", query="replay")
    )
    assert "in a server" not in text_of(await server.users[0].slash("rules", query="replay"))

    for user in server.users[:2]:
        await user.slash("game pause")

    assert "Use /game resume in a server" in (await red.press(panel, "A:")).content


async def test_a_whole_turn_is_played_there_and_posted_at_the_table(server):
    server.env.backend.edit_member(server.guild.id, server.users[0].id, {"nick": "Scarlet"})
    await server.begin(options=STILL)
    red = server.users[0].in_dms()

    listing, before = await red.slash("games"), member_requests(server)
    panel = await red.press(listing, "Take turn")
    assert member_requests(server) - before == 1
    assert panel.attachments
    assert f"**Awesome Kingdom** on Test Guild, in <#{server.channel.id}>" in panel.content
    assert "Scarlet: your hand" in (await red.press(await red.slash("turn"), "My hand")).content
    await red.finish_turn(panel)

    assert "Scarlet" in server.last().content
    assert server.last().attachments
    assert [user.name for user in server.awaited()] == ["Blue"]


@pytest.mark.parametrize("in_dms", [False, True])
async def test_five_games_in_two_servers_are_played_on_one_panel(server, in_dms):
    other, tables = server.neighbour("The *Other* Place"), []
    for number, host in enumerate([server, other, server, other, server]):
        tables.append(host.guild.create_text_channel(f"table-{number}"))
        await host.begin(options=STILL, channel=tables[-1])
        await server.wait(HOUR)
    red = server.users[0].in_dms() if in_dms else server.users[0].at(tables[0])

    first = await red.slash("turn")
    panel = await red.finish_turn(first)
    for number, channel in enumerate(tables[1:], 1):
        panel = await red.press(panel, "Next game")
        name = r"The \*Other\* Place" if number % 2 else "Test Guild"
        assert panel.content.startswith(f"📍 **Awesome Kingdom** on {name}, in <#{channel.id}>")
        panel = await red.finish_turn(panel)

    assert (panel.id, "Next game" in labels_of(panel)) == (first.id, False)
    assert [server.awaited(channel)[0].name for channel in tables] == ["Blue"] * 5


async def test_games_lists_every_server_with_one_request_each(server):
    other = server.neighbour("Elsewhere")
    for host in (server, other):
        for name in ("one", "two"):
            await host.begin(options=STILL, channel=host.guild.create_text_channel(name))
    blue, before = server.users[1].in_dms(), member_requests(server)

    listing = await blue.slash("games")

    assert member_requests(server) - before == 2
    assert [text_of(listing).count(name) for name in ("Elsewhere", "Test Guild")] == [2, 2]
    assert "It is not your turn" in (await blue.choose(listing, "Awesome")).content


async def leave(server, user):
    server.guild.remove_member(user.member)


async def time_out(server, user):
    until = (server.env.now() + timedelta(days=7)).isoformat()
    server.env.backend.edit_member(server.guild.id, user.id, {"timed_out_until": until})


async def lose_sight(server, user):
    await server.set_permissions(user, view_channel=False)


@pytest.mark.parametrize(
    ("shut_out", "reason"),
    [(leave, "have left"), (time_out, "timed out"), (lose_sight, "cannot see")],
)
async def test_whoever_is_shut_out_of_the_table_can_neither_see_nor_play(server, shut_out, reason):
    elsewhere = server.neighbour("Elsewhere").users[0]
    await server.users[0].slash("settings", reminders="dm")
    await server.begin(options=STILL)
    red = server.users[0].in_dms()
    panel = await red.slash("turn")
    beside = await elsewhere.press(await elsewhere.slash("games"), "Take turn")

    await shut_out(server, server.users[0])

    for user, shown in ((red, panel), (elsewhere, beside)):
        for label in (moves_of(shown)[0].label, "My hand", "More"):
            assert reason in (await user.press(shown, label)).content
        listing = await user.slash("games")
        assert "Not shown: 1 game of yours" in listing.content
        assert listing.embeds == listing.components == []
    assert reason in (await red.slash("turn")).content
    assert server.moves() == 0
    await server.wait(13 * HOUR)
    assert not server.inbox(red)


async def test_a_private_thread_is_open_only_to_those_still_in_it(server):
    thread = await server.open_thread("den", server.bot.user, *server.users[:2], private=True)
    await server.begin(options=STILL, channel=thread)
    red = server.users[0].in_dms()
    assert asked(await red.slash("turn"))

    server.env.backend.remove_thread_member(thread.id, red.id)

    assert "cannot see" in (await red.slash("turn")).content


async def test_next_game_passes_over_a_server_that_does_not_answer(server):
    other = server.neighbour("Elsewhere")
    await other.begin(options=STILL)
    await server.wait(HOUR)
    await server.begin(options=STILL)
    red = server.users[0].in_dms()
    server.env.inject_error("GET", f"/guilds/{other.guild.id}/members/*", status=503, times=None)

    done = await red.move()

    assert f"<#{server.channel.id}>" in done.content
    assert "cannot reach that game's server" in (await red.press(done, "Next game")).content


async def test_no_move_is_taken_that_could_not_be_posted(server):
    await server.begin(options=STILL)
    red = server.users[0].in_dms()
    panel = await red.slash("turn")
    await server.set_bot_permissions(attach_files=False)

    refused = await red.press(panel, moves_of(panel)[0].label)

    assert "Attach Files permission in that game's channel" in refused.content
    assert server.moves() == 0


async def test_a_reminder_takes_the_turn_even_after_a_restart(server):
    red = server.users[0].in_dms()
    await red.slash("settings", reminders="dm")
    await server.begin(options=STILL)
    await server.wait(12 * HOUR)
    await server.restart()

    await red.finish_turn(await red.press(server.inbox(red)[-1], "Take turn"))

    assert [user.name for user in server.awaited()] == ["Blue"]
    assert "not your turn" in (await red.press(server.inbox(red)[-1], "Take turn")).content


@pytest.mark.parametrize("closed", [False, True])
async def test_a_new_turn_can_come_there_in_place_of_its_ping(server, closed):
    red = server.users[0].in_dms()
    await red.choose(await red.slash("settings"), "By direct message, new turns")
    if closed:
        path = f"/channels/{red.channel.id}/messages"
        server.env.inject_error("POST", path, status=403, code=50007, times=None)

    await server.begin(options=STILL)

    pings = [post for post in server.posts() if red.id in server.pinged(post)]
    (told,) = [*pings, *server.inbox(red)]
    assert bool(pings) == closed
    assert "your turn to play a card" in told.content
    assert "Take turn" in labels_of(told)


async def test_notes_and_a_rematch_work_there(server):
    await server.begin(options=STILL)
    red = server.users[0].in_dms()
    panel = await red.slash("turn")
    form = await red.member.click(await red.press(panel, "More"), label="My notes")
    await red.member.submit_modal(form, {"notes": "Goblet next"})
    panel = await red.slash("turn")
    assert "Goblet next" in text_of(panel)
    for user in server.users[:2]:
        await user.slash("game end")

    await red.press(await red.press(panel, moves_of(panel)[0].label), "Rematch")

    assert "Join" in labels_of(server.last())


async def test_a_lesson_ends_by_saying_where_to_play(server):
    red = server.users[0].in_dms()
    panel = await red.press(await red.slash("learn", game="kingdom"), "Begin")

    closing = await do_steps(red, panel, lesson_of(GAMES["kingdom"]).steps)

    assert "Lesson complete" in closing.content
    assert "`/game new` in a server" in closing.content
    assert labels_of(closing) == ["Restart lesson", "Other lessons"]


async def test_a_vote_is_answered_in_its_message(server):
    blue = server.users[1].in_dms()
    await blue.slash("settings", reminders="dm")
    await server.begin(options=STILL)
    await server.users[0].slash("game pause")

    answered = await blue.press(server.inbox(blue)[-1], "Yes")

    assert "is settled: 2 for" in answered.content
    assert "Paused" in server.last().content


async def test_terms_are_shown_and_accepted_in_their_message(server):
    red, blue = server.users[0], server.users[1].in_dms()
    await blue.slash("settings", reminders="dm")
    await red.choose(await server.lobby(), "Pace: Live")
    await red.press(server.last(), "Start")

    (asking,) = server.inbox(blue)
    assert "Live" in asking.content
    assert "The game has begun" in (await blue.press(asking, "Accept and start")).content
    assert server.awaited()


async def test_a_finished_game_is_listed_and_looked_back_on(server):
    await server.begin(options=STILL)
    await server.play(1)
    for user in server.users[:2]:
        await user.slash("game end")
    red = server.users[0].in_dms()

    listing = await red.slash("games")
    assert [menu.placeholder for menu in menus_of(listing)] == ["Open a finished game"]
    past = await red.choose(listing, "Awesome")

    assert (await red.press(past, "Export")).attachments
    await leave(server, server.users[0])
    assert not (await red.slash("games")).embeds
