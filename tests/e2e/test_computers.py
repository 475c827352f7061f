"""Computer players, as the people at the table meet them."""

import asyncio
import multiprocessing

import pytest

from bot.table.turns import computer_moves
from bot.table.turns.stand_ins import WATCHING_PAUSE
from rules.core.engine import runner
from tests.e2e.server import HOUR, IN_ORDER, labels_of, menus_of, moves_of, text_of

QUICK, STRONG = "Add a quick computer", "Add a strong computer"


def authors(server):
    return [author for (author,) in server.query("SELECT author FROM moves ORDER BY number")]


def entries(message):
    return [option.label for menu in menus_of(message) for option in menu.options]


async def test_a_lone_visitor_plays_a_whole_game_and_a_rematch(server):
    red = server.users[0]
    lobby = await server.lobby(1, [IN_ORDER])
    assert "Playing alone? Add a computer" in lobby.content
    await red.choose(lobby, QUICK)
    assert "Seat 2: 🤖 Quick bot" in server.last().content
    await red.press(server.last(), "Start")

    posts = len(server.posts())
    await server.play(1)
    (post,) = server.posts()[posts:]
    assert "Quick bot played" in post.content, "the computer's turn shares the post"
    assert server.named(server.pinged(post)) == ["Red"]
    assert "stand-in" not in post.content

    await server.play(20)
    assert server.over()
    assert server.query("SELECT user_id FROM results") == [(red.id,)]
    assert not server.query("SELECT * FROM ratings")

    assert "has begun" in (await red.press(server.last(), "Rematch")).content
    assert "Quick bot" in server.last().content


async def test_a_rematch_keeps_the_side_that_was_picked(server):
    red = server.users[0]
    await server.begin(1, ["Scenario: Battle", "Goliath", QUICK], "gargoyles")
    await red.press(await red.slash("game end"), "End the game")
    await red.press(server.last(), "Rematch")
    assert "Red's Goliath" in server.last().content


@pytest.mark.parametrize(("game", "offered"), [("amulet", True), ("kingdom", False)])
async def test_a_strong_computer_is_offered_only_where_it_beats_a_quick_one(server, game, offered):
    lobby = await server.lobby(1, game=game)
    assert (STRONG in entries(lobby)) == offered
    if offered:
        await server.users[0].choose(lobby, STRONG)
        assert "Strong bot" in server.last().content


async def test_computers_are_removed_and_give_way_to_people(server):
    red, blue, green, *_ = server.users
    lobby = await server.lobby(1, [QUICK, QUICK, QUICK])
    assert "Seat 4: 🤖 Quick bot (3)" in lobby.content
    assert QUICK not in entries(lobby)
    assert "Press Join first" in (await green.choose(lobby, "Remove a computer")).content

    await blue.press(lobby, "Join")
    assert f"Seat 4: {blue.named}" in server.last().content
    await blue.choose(server.last(), "Remove a computer")
    assert server.last().content.count("Quick bot") == 1

    for user in (red, blue):
        await user.press(server.last(), "Leave")
    assert server.query("SELECT status FROM games") == [("ended",)]


async def test_the_game_ends_when_its_last_person_resigns_and_nobody_takes_a_computers_seat(server):
    red, blue, *_ = server.users
    await server.begin(1, [QUICK])
    assert "no seat is vacant" in (await blue.slash("game join")).content
    await red.press(await red.slash("game leave"), "Resign")
    assert server.over()


async def test_a_table_of_computers_is_watched_a_turn_at_a_time_through_a_restart(server):
    await server.lobby(1, [QUICK, QUICK, "Only watch"])
    assert not server.moves()

    await server.wait(WATCHING_PAUSE)
    assert "turn 2 of 27" in server.last().content
    await server.restart()
    await server.wait(2 * WATCHING_PAUSE)
    assert "turn 4 of 27" in server.last().content
    assert not any(map(server.pinged, server.posts()))

    assert labels_of(server.last()) == ["Details", "More"]
    assert "waiting for a computer" in text_of(await server.users[-1].slash("games"))
    await server.users[-1].action("Stop the computers")
    assert "Onlooker stopped the computers" in server.last().content
    assert server.query("SELECT status, think_at FROM games") == [("ended", None)]


async def test_a_table_of_computers_plays_to_the_end(toy_server):
    await toy_server.lobby(1, ["Only watch"], "toy")
    await toy_server.wait(100 * WATCHING_PAUSE)
    assert toy_server.over()
    assert set(authors(toy_server)) == {"setup", "computer"}


@pytest.mark.parametrize(
    ("game", "options", "side"),
    [
        ("gargoyles", ["Scenario: Battle", "Xanatos", QUICK], "Xanatos"),
        ("gargoyles", ["Scenario: Battle", "Goliath", QUICK], "Goliath"),
        ("amulet", [QUICK], ""),
        ("dungeon", [QUICK, QUICK], ""),
    ],
)
async def test_computers_take_their_turns_in_every_game(server, game, options, side):
    red = server.users[0]
    await server.begin(1, options, game)
    for _ in range(12):
        await server.move_directly(server.channel, red)
        await server.env.settle()
        if authors(server).count("computer") > 3:
            break
    assert authors(server).count("computer") > 3
    assert f"{red.named}, your turn" in server.last().content
    assert side in text_of(await red.slash("hand"))


@pytest.fixture
def stalled(server, monkeypatch):
    """Computers think until the test lets them go on."""
    think, gate = computer_moves.think, asyncio.Event()

    async def slowly(*arguments):
        await server.env.external_wait(gate.wait(), reason="thinking")
        return await think(*arguments)

    monkeypatch.setattr(computer_moves, "think", slowly)
    return gate


async def test_a_thinking_computer_delays_no_other_game_and_resumes_after_a_restart(
    server, stalled, monkeypatch
):
    other = server.guild.create_text_channel("other")
    await server.begin(1, [IN_ORDER, QUICK])
    await server.begin(2, channel=other)
    await server.users[0].slash("play", move="a")
    await server.play(2, other)
    assert "turn 3 of 18" in server.last(other).content
    assert "computer" not in authors(server)

    await server.wait(10)
    assert "turn 2 of 18" in server.last().content, "the finished turn is not held back for long"

    monkeypatch.undo()
    await server.restart()
    assert "turn 3 of 18" in server.last().content
    assert server.named(server.pinged(server.last())) == ["Red"]


@pytest.mark.logs_errors
async def test_a_computer_whose_move_loops_says_so_once_and_tries_again(
    server, stalled, monkeypatch
):
    await server.begin(1, [IN_ORDER, QUICK])
    await server.users[0].slash("play", move="a")
    with monkeypatch.context() as looping:
        looping.setattr(runner, "MOST_STEPS", 1)
        stalled.set()
        await server.env.settle()
        await server.wait(2.5 * HOUR)
    assert sum("A computer is stuck" in post.content for post in server.posts()) == 1
    assert "computer" not in authors(server)

    await server.wait(HOUR)
    assert "turn 3 of 18" in server.last().content


async def test_a_killed_worker_is_replaced_and_none_outlives_the_bot(server):
    await server.begin(1, [IN_ORDER, QUICK])
    await server.play(1)
    (worker,) = multiprocessing.active_children()
    worker.kill()
    await server.play(1)
    assert "turn 5 of 18" in server.last().content

    await server.bot.close()
    assert not multiprocessing.active_children()


async def test_a_hint_is_private_and_plays_only_when_asked_to(server):
    red = server.users[0]
    await server.begin(1, [IN_ORDER, QUICK])
    panel, posts = await red.open_panel(), len(server.posts())
    choices = [move.label for move in moves_of(panel)]

    hint = await red.press(panel, "Hint")
    advice = hint.content
    assert hint.flags.ephemeral
    assert "\nWhy: " in advice
    assert (server.moves(), len(server.posts())) == (0, posts)
    (advised,) = [label for label in choices if f"**{label}**" in advice]
    assert (await red.action("Hint")).content == advice

    twice = await red.action("Hint")
    await red.press(hint, "Play it")
    assert advised[3:].split(" ↻")[0].split(" ↺")[0] in server.last().content
    made = server.moves()
    assert "no longer open" in (await red.press(twice, "Play it")).content
    assert server.moves() == made


async def test_hints_can_play_a_whole_game_with_its_form(toy_server):
    await toy_server.begin(2, ["Hints: Allowed"], "toy")
    while not toy_server.over():
        for user in toy_server.users[:2]:
            if not toy_server.over() and "Hint" in entries(await user.slash("game status")):
                await user.press(await user.action("Hint"), "Play it")
    assert toy_server.query("SELECT 1 FROM moves WHERE author = 'player' AND answer LIKE '% %'")


@pytest.mark.parametrize(
    ("players", "options", "offered"),
    [(2, [], False), (2, ["Hints: Allowed"], True), (1, [QUICK, "Hints: Never"], False)],
)
async def test_the_table_decides_on_hints(server, players, options, offered):
    await server.begin(players, options)
    (user,) = server.awaited()
    assert ("Hint" in labels_of(await user.open_panel())) == offered
    assert ("Hint" in entries(await user.slash("game status"))) == offered


async def test_an_old_hint_button_is_refused_once_a_second_person_sits_down(server):
    red, blue, green, *_ = server.users
    await server.begin(2, [IN_ORDER])
    await blue.press(await blue.slash("game leave"), "Resign")
    panel = await red.slash("turn")
    await green.slash("game join")
    assert "plays without hints" in (await red.press(panel, "Hint")).content


async def test_options_that_do_not_fit_the_lobby_are_behind_more_options(server):
    red = server.users[0]
    lobby = await server.lobby(1, game="dungeon")
    more = await red.choose(lobby, "More options")
    last = entries(more)[-1]
    assert more.flags.ephemeral
    assert last not in entries(lobby)
    assert last not in entries(await red.choose(more, last))
    assert last in server.last().content
