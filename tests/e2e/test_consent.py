"""Nobody loses a seat, a game or rating under terms that they did not accept, or unasked."""

import pytest

from tests.e2e.server import DAY, HOUR, IN_ORDER, MINUTE, deadline_in, labels_of, moves_of, text_of


def begun(server):
    return server.query("SELECT status FROM games") == [("running",)]


@pytest.mark.parametrize("harsher", ["Pace: Live", "If late: A stand-in"])
async def test_whoever_joined_under_kinder_terms_is_asked_before_the_start(server, harsher):
    red, stranger, *_ = server.users
    lobby = await server.lobby()
    await stranger.choose(lobby, harsher)

    for _ in range(2):
        assert "asked Red" in (await stranger.press(server.posts()[0], "Start")).content
    await server.wait(20 * MINUTE)

    _, question = server.posts()
    assert not begun(server)
    assert harsher in question.content
    assert server.named(server.pinged(question)) == ["Red"]
    await red.press(question, "Accept")
    assert begun(server)


@pytest.mark.parametrize("kinder", ["Pace: 72 hours", "Pace: No clock", "If late: Keep"])
async def test_kinder_terms_need_no_asking(server, kinder):
    blue = server.users[1]
    await blue.choose(await server.lobby(), kinder)
    await blue.press(server.last(), "Start")
    assert begun(server)


async def test_a_press_accepts_only_the_terms_that_its_message_showed(server):
    red, stranger, *_ = server.users
    lobby = await server.lobby()
    await stranger.choose(lobby, "If late: A stand-in")
    await stranger.slash("game start")
    question = server.last()
    await stranger.choose(server.posts()[0], "Pace: Live")
    await red.choose(server.posts()[0], "Boards: Latest only")

    for again in (await red.press(question, "Accept"), await red.slash("game start")):
        assert "Pace: Live" in again.content
        assert not begun(server)

    await red.press(again, "Accept")
    assert begun(server)


async def test_a_rematch_under_changed_terms_does_not_start_by_itself(server):
    red, blue, *_ = server.users
    await server.begin()
    await red.slash("game end")
    await blue.press(server.last(), "Yes")
    final = server.last()
    await red.press(final, "Rematch")
    await red.choose(server.last(), "Pace: Live")

    asked = await blue.press(final, "Rematch")

    assert "Join" in labels_of(server.last())
    await blue.press(asked, "Accept")
    assert deadline_in(server, server.last()) == 10 * MINUTE


@pytest.mark.parametrize("moved", [False, True])
async def test_a_game_that_others_changed_can_be_left_without_loss_until_one_moves(server, moved):
    red, blue, *_ = server.users
    await blue.choose(await server.lobby(options=[IN_ORDER]), "Dungeon: The Mines")
    await blue.slash("game start")
    if moved:
        await red.move()

    assert ("no loss" in (await red.slash("game leave")).content) != moved
    await red.resign()
    await server.play_out()

    assert ("No finished games" in (await red.slash("stats")).content) != moved
    assert ((red.id,) in server.query("SELECT user_id FROM ratings")) == moved


async def test_a_table_that_only_reminds_takes_no_seat(server):
    red, blue, *_ = server.users
    await server.begin(options=[IN_ORDER, "If late: Keep reminding"])
    for _ in range(3):
        await server.wait(DAY)
        await red.move()
        await blue.move()
    assert not any("vacant" in post.content for post in server.posts())
    assert "your hand" in (await red.slash("hand")).content


async def test_missed_deadlines_never_end_a_lone_players_game(server):
    red = server.users[0]
    await red.choose(await server.lobby(1, [IN_ORDER]), "Add a quick")
    await red.slash("game start")
    for _ in range(3):
        await server.wait(DAY)
        await red.move()
    assert moves_of(await red.slash("turn"))


@pytest.mark.parametrize("motion", ["end", "pause"])
async def test_a_vote_waits_until_someone_who_is_away_has_had_time_to_answer(server, motion):
    red, blue, *_ = server.users
    await server.begin(options=[IN_ORDER, "Pace: No clock"])
    await blue.slash("settings", away_until="4d")

    reply = await red.slash(f"game {motion}")

    assert f"<t:{int(server.now() + 6 * DAY)}:f>" in reply.content
    await server.wait(4 * DAY)
    assert labels_of(server.last()) == ["Yes", "No"]
    assert server.named(server.pinged(server.last())) == ["Blue"]
    await server.wait(2 * DAY - 1)
    assert not any("voted 1 to 0" in post.content for post in server.posts())
    await server.wait(1)
    assert "voted 1 to 0" in server.last().content


async def test_coming_back_early_brings_the_vote_forward(server):
    red, blue, *_ = server.users
    await server.begin(options=["Pace: No clock"])
    await blue.slash("settings", away_until="30d")
    await red.slash("game end")
    await server.wait(DAY)

    await blue.slash("settings", away_until="off")

    assert server.named(server.pinged(server.last())) == ["Blue"]
    await server.wait(2 * DAY)
    assert server.over()


async def test_a_majority_does_not_end_a_game_behind_someones_back(server):
    red, blue, green, *_ = server.users
    await server.begin(3, ["Pace: No clock"])
    await green.slash("settings", away_until="4d")
    await red.slash("game end")

    assert "waits for Green" in (await blue.press(server.last(), "Yes")).content

    await server.wait(5 * DAY)
    assert not server.over()
    await green.action("No, do not end")
    assert "voted 2 to 1" in server.last().content


@pytest.mark.parametrize("answers", [False, True])
async def test_a_majority_gives_a_seats_player_a_turns_time_to_save_it(server, answers):
    red, blue, green, *_ = server.users
    await server.begin(3, [IN_ORDER, "If late: Keep reminding"])
    await server.wait(DAY)
    await blue.action("Vote to free Red's seat")
    assert "Red" in server.named(server.pinged(server.last()))
    await green.press(server.last(), "Yes")
    await server.wait(DAY - 1)
    assert moves_of(await red.slash("turn"))

    if answers:
        await red.move()
    await server.wait(1)

    assert ("you can take back" in text_of(await red.slash("games"))) != answers
    assert ("no seat" in (await red.slash("hand")).content) != answers


async def vote_on_reds_seat(server):
    _, blue, green, *_ = server.users
    await server.begin(3, [IN_ORDER])
    await server.wait(DAY)
    await blue.action("Vote to free Red's seat")
    vote = server.last()
    await green.press(vote, "Yes")
    return vote


async def test_voting_against_losing_ones_seat_leaves_the_time_to_save_it(server):
    red = server.users[0]
    vote = await vote_on_reds_seat(server)
    assert "Red keeps the seat by making a move" in vote.content

    await red.press(vote, "No")
    await red.move()

    assert "is off: they have moved" in server.posts()[-2].content
    assert server.named(server.pinged(server.posts()[-2])) == ["Blue", "Green"]


async def test_a_pause_calls_off_a_vote_that_its_seats_player_could_not_stop(server):
    red, blue, green, *_ = server.users
    await vote_on_reds_seat(server)
    for user in (blue, green):
        await user.slash("game pause")

    await server.wait(5 * DAY)

    assert "is off: the game is paused" in server.last().content
    assert "your hand" in (await red.slash("hand")).content


async def test_a_vote_on_a_seat_is_off_once_a_stand_in_has_taken_away_the_move(server):
    await vote_on_reds_seat(server)
    await server.users[1].action("Call a stand-in")
    assert any("is off: the game no longer waits" in post.content for post in server.posts())


async def test_someone_who_plays_on_is_not_outvoted_by_their_silence(server):
    red, blue, *_ = server.users
    await blue.slash("settings", reminders="dm")
    await server.begin(options=[IN_ORDER, "Pace: No clock"])
    await red.move()
    await red.slash("game end")
    assert "A vote to end the game closes" in server.inbox(blue)[-1].content
    assert "A vote to end the game closes" in (await blue.slash("turn")).content

    await blue.move()
    await server.wait(2 * DAY)

    assert "failed, 1 to 1" in server.last().content


async def test_a_failed_vote_cannot_be_called_again_at_once_by_its_losers(server):
    red, blue, *_ = server.users
    await server.begin(options=["Pace: No clock"])
    await red.slash("game end")
    await blue.press(server.last(), "No")

    assert "only just failed" in (await red.slash("game end")).content

    await server.wait(2 * DAY)
    assert "is open until" in (await red.slash("game end")).content


async def test_a_vote_whose_caller_has_gone_is_called_off_at_once(server):
    red = server.users[0]
    await server.begin(3, ["Pace: No clock"])
    await red.slash("game end")
    await red.resign()
    vote, off = [post for post in server.posts() if "is off: whoever called it" in post.content]
    assert not vote.components
    assert server.named(server.pinged(off)) == ["Blue", "Green"]
    await server.wait(2 * DAY)
    assert not any("failed" in post.content for post in server.posts())


async def test_a_live_game_first_asks_whoever_joined_long_ago(server):
    red, blue, *_ = server.users
    await server.lobby(options=["Pace: Live"])
    await server.wait(5 * HOUR)

    assert "asked Red" in (await blue.slash("game start")).content

    assert "are you there" in server.last().content
    await server.wait(5 * HOUR)
    await red.press(server.last(), "Accept")
    assert (begun(server), server.named(server.pinged(server.last()))) == (False, ["Blue"])
    await blue.press(server.last(), "Accept")
    assert begun(server)


async def test_a_latecomer_cannot_close_the_others_lobby(server):
    await server.lobby(3)
    assert "before you" in (await server.users[2].slash("game end")).content
    assert "Join" in labels_of(server.last())


async def test_a_substitute_is_asked_about_an_open_vote(server):
    red, _, _, gold, _ = server.users
    await server.begin(4, [IN_ORDER, "Pace: No clock"])
    await red.slash("game end")
    await gold.resign()
    await server.wait(2 * DAY - HOUR)

    await server.users[4].slash("game join")

    assert labels_of(server.last()) == ["Yes", "No"]
    assert server.named(server.pinged(server.last())) == ["Onlooker"]
    await server.wait(DAY)
    assert not server.over()


async def test_a_vote_does_not_run_out_while_its_post_cannot_arrive(server):
    red, blue, *_ = server.users
    await server.begin(options=["Pace: No clock"])
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)
    await red.slash("game end")
    await server.wait(5 * DAY)

    server.env.backend.faults.clear()
    await blue.slash("board")

    assert labels_of(server.last()) == ["Yes", "No"]
    await server.wait(2 * DAY - 1)
    assert not server.over()
    await server.wait(1)
    assert server.over()


async def test_a_pause_keeps_the_time_that_was_left(server):
    red = server.users[0]
    moderator = server.add_user("Moderator", manage_messages=True)
    await server.begin(options=[IN_ORDER])
    await server.wait(20 * HOUR)

    await moderator.slash("moderate pause")
    await server.wait(9 * DAY)
    await moderator.slash("moderate resume")

    assert deadline_in(server, server.last()) == 4 * HOUR
    await server.wait(4 * HOUR)
    assert "Call a stand-in" in labels_of(server.last())
    for command in ("pause", "resume"):
        await moderator.slash(f"moderate {command}")
    assert "Call a stand-in for Red" in await server.users[1].actions()
    assert deadline_in(server, await red.slash("turn")) == 0
