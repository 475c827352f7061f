"""The time bank, coming back, and changing the pace."""

import pytest

from tests.e2e.server import DAY, HOUR, IN_ORDER, MINUTE, deadline_in, labels_of, text_of


def vacant(server):
    return any("is vacant" in post.content for post in server.posts())


async def miss(server, days):
    """Red is silent, and Blue keeps the game going as fast as they are allowed to."""
    blue = server.users[1]
    for _ in range(days):
        await server.wait(DAY + MINUTE)
        if not vacant(server):
            await blue.action("Call a stand-in")
        while not server.over() and blue.id in server.pinged(server.last()):
            if vacant(server):
                return
            await blue.move()


async def regular(server):
    await server.begin(2, [IN_ORDER])
    await server.play(2)


async def test_four_silent_days_cost_a_regular_player_no_seat_and_a_fifth_does(server):
    await regular(server)
    await miss(server, 4)
    assert not vacant(server)
    assert any("time bank keeps your seat safe" in post.content for post in server.posts())
    assert "4 turns; your turn is due" in text_of(await server.users[0].slash("games"))
    assert "a stand-in played your last turn" in text_of(await server.users[0].slash("games"))
    await miss(server, 1)
    assert vacant(server)


async def test_turns_in_time_refill_the_bank(server):
    await regular(server)
    drawn = "SELECT ifnull(json_extract(body, '$.bank_drawn'), 0) FROM seats WHERE seat = 0"
    await miss(server, 1)
    assert server.query(drawn) == [(1,)]
    await server.play(4)
    assert server.query(drawn) == [(0,)]


@pytest.mark.parametrize("plays_elsewhere", [False, True])
async def test_whoever_never_plays_has_no_bank(server, plays_elsewhere):
    if plays_elsewhere:
        other = server.guild.create_text_channel("other")
        await server.begin(2, [IN_ORDER, "Pace: No clock"], channel=other)
        await server.play(1, other)
    await server.begin(2, [IN_ORDER])
    await miss(server, 2)
    assert vacant(server) != plays_elsewhere


async def test_a_lost_seat_is_taken_back_in_one_tap_from_any_channel(server):
    red, _, green, *_ = server.users
    await server.begin(2, [IN_ORDER])
    await miss(server, 2)
    assert "While you were away" in (await red.slash("turn")).content
    assert "You can take it back" in (await red.slash("turn")).content
    assert not any("Take back" in label for label in labels_of(await green.slash("games")))

    elsewhere = red.at(server.guild.create_text_channel("chat"))
    games = await elsewhere.slash("games")
    assert "Seats that you can take back" in text_of(games)
    assert "your seat again" in (await elsewhere.press(games, "Take back")).content
    assert "Red is back" in server.last().content
    assert "no longer waiting" in (await elsewhere.press(games, "Take back")).content


async def propose_pace(user, pace):
    return await user.press(await user.action("Vote to change the pace"), pace)


async def test_a_majority_slows_a_live_game_and_its_clock_starts_afresh(server):
    red, blue, *_ = server.users
    await server.begin(3, ["Pace: Live", IN_ORDER])
    await server.wait(11 * MINUTE)
    await propose_pace(blue, "24 hours")
    vote = server.last()
    assert "change the pace to “24 hours to move”" in vote.content
    await red.press(vote, "Yes")

    assert "A new pace" in server.last().content
    assert deadline_in(server, server.last()) == pytest.approx(DAY, abs=MINUTE)
    assert "Call a stand-in for Red" not in await blue.actions()


@pytest.mark.parametrize(("last_answer", "carried"), [("Yes", True), ("No", False), (None, False)])
async def test_a_faster_pace_needs_everyone(server, last_answer, carried):
    red, blue, green, *_ = server.users
    await server.begin(3, ["Pace: No clock"])
    await propose_pace(red, "Live")
    vote = server.last()
    assert "Yes from every player" in vote.content
    await blue.press(vote, "Yes")
    await (green.press(vote, last_answer) if last_answer else server.wait(49 * HOUR))
    assert ("A new pace" if carried else "failed") in server.last().content
    assert ("Pace: Live" in (await red.slash("game status")).content) == carried


async def test_a_pace_changed_during_a_pause_holds_when_play_resumes(server):
    red, blue, *_ = server.users
    await server.begin(2)
    for user in (red, blue):
        await user.slash("game pause")
    for user in (red, blue):
        await propose_pace(user, "72 hours")
    for user in (red, blue):
        await user.slash("game resume")
    assert deadline_in(server, server.last()) == pytest.approx(3 * DAY, abs=MINUTE)
