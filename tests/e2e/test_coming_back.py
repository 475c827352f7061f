"""The pings that an absent person gets, and the screen that meets them on their return."""

import pytest

from tests.e2e.reviewer import in_this_process
from tests.e2e.server import (
    DAY,
    HOUR,
    IN_ORDER,
    MINUTE,
    buttons_of,
    labels_of,
    moves_of,
    text_of,
)

STILL = [IN_ORDER, "Pictures: Still"]
WELCOME = "While you were away"
VACANT = "SELECT DISTINCT game_id FROM seats WHERE json_extract(body, '$.vacant')"


async def tables(server, count):
    """Red has played a turn in each, and is awaited in all."""
    in_this_process(server)
    channels = [server.guild.create_text_channel(f"table-{n}") for n in range(count)]
    for channel in channels:
        await server.begin(2, STILL, channel=channel)
        for user in server.users[:2]:
            await user.at(channel).move()
    return channels


async def stay_away(server, channels, days):
    """Blue calls the stand-in at every deadline, and plays at once until a seat is vacant."""
    for _ in range(days):
        await server.wait(DAY + MINUTE)
        for channel in channels:
            blue = server.users[1].at(channel)
            if "Call a stand-in" in labels_of(server.last(channel)):
                await blue.press(server.last(channel), "Call a stand-in")
            while blue.id in server.pinged(server.last(channel)) and not server.query(VACANT):
                await blue.move()


def pings(server, channels):
    posts = (post for channel in channels for post in server.posts(channel))
    return sum(server.users[0].id in server.pinged(post) for post in posts)


def replies(result):
    return [each.message for each in (result.response, *result.followups)]


async def test_four_days_away_from_five_games_cost_few_pings_and_end_in_one_summary(server):
    channels = await tables(server, 5)
    red, before = server.users[0].at(channels[0]), pings(server, channels)
    await stay_away(server, channels, 4)
    assert pings(server, channels) - before == 9, "five halfway reminders, and then one a day"
    assert server.query(VACANT) == []

    (take_turn,) = [b for b in buttons_of(server.last(channels[0])) if b.label == "Take turn"]
    pressed = await red.member.click(server.last(channels[0]), custom_id=take_turn.custom_id)
    panel, summary = replies(pressed)
    assert moves_of(panel)
    assert text_of(summary).count(": 4 turns; your turn is due") == 5
    recap = await red.press(summary, "Recap: Awesome Kingdom 3")
    assert (recap.id != summary.id, "stand-in" in text_of(recap)) == (True, True)
    assert moves_of(await red.press(summary, "Take turn"))
    assert WELCOME not in (await red.slash("games")).content


@pytest.mark.parametrize("way", ["/turn", "an old button", "/games in a direct message"])
async def test_each_ending_and_seat_is_one_tap_away_however_they_come_back(server, way):
    lost, ended, taken = channels = await tables(server, 3)
    red, old_post = server.users[0].at(lost), server.last(lost)
    server.empty_time_banks()
    await stay_away(server, channels, 2)
    await server.add_user("Mod", manage_messages=True).at(ended).slash("moderate end")
    await server.users[2].at(taken).slash("game join")

    if way == "an old button":
        summary = await red.press(old_post, "Take turn")
    else:
        red = red if way == "/turn" else red.in_dms()
        summary = await red.slash("turn" if way == "/turn" else "games")

    assert WELCOME in summary.content
    assert "**Seats that are no longer yours**\nAwesome Kingdom 3" in text_of(summary)
    assert labels_of(summary) == [
        "Take back: Awesome Kingdom 1",
        "Ending: Awesome Kingdom 2",
        "All games",
    ]
    assert "Ended early" in (await red.press(summary, "Ending")).content
    panel = await red.press(summary, "Take back")
    assert "your seat again" in panel.content
    assert "Since you last played" in text_of(panel)
    assert WELCOME not in (await red.slash("games")).content


async def test_someone_who_was_only_late_sees_no_such_screen_and_misses_no_ping(server):
    late, other = await tables(server, 2)
    red = server.users[0]
    await server.wait(HOUR)
    for user in server.users[:2]:
        await user.at(other).move()
    await server.wait(DAY - HOUR)
    await server.users[1].at(late).press(server.last(late), "Call a stand-in")
    assert server.pinged(server.posts(late)[-2]) == [red.id]
    await server.users[1].at(late).move()
    await server.add_user("Mod", manage_messages=True).at(other).slash("moderate end")

    assert server.pinged(server.last(late)) == [red.id]
    assert WELCOME not in (await red.slash("games")).content


async def test_one_games_panel_needs_no_summary_beside_it(server):
    (channel,) = await tables(server, 1)
    await stay_away(server, [channel], 3)
    panel = await server.users[0].at(channel).slash("turn")
    assert "A stand-in played your last turn" in panel.content


async def test_any_use_of_the_bot_brings_the_pings_back(server):
    channels = await tables(server, 2)
    await stay_away(server, channels, 2)
    before = pings(server, channels)
    await server.users[0].slash("help")
    await server.wait(13 * HOUR)
    assert pings(server, channels) - before == 2


async def test_every_game_still_warns_before_a_seat_is_lost_and_says_when_it_is(server):
    channels = await tables(server, 2)
    server.empty_time_banks()
    await stay_away(server, channels, 2)
    for channel in channels:
        told = [p.content for p in server.posts(channel) if server.users[0].id in server.pinged(p)]
        assert "Missing this one too frees your seat" in told[-2]
        assert "A seat is vacant" in told[-1]


async def test_an_absent_person_is_not_pinged_about_someone_elses_lateness(server):
    (channel,) = await tables(server, 1)
    await server.wait(2 * DAY)
    await server.users[1].at(channel).action("Call a stand-in")
    await server.wait(DAY)
    assert "you can wait" in server.last(channel).content
    assert server.named(server.pinged(server.last(channel))) == ["Blue"]


async def test_a_game_that_ends_in_a_declared_holiday_is_shown_afterwards(server):
    (channel,) = await tables(server, 1)
    red = server.users[0]
    await red.slash("settings", away_until="5d")
    await server.add_user("Mod", manage_messages=True).at(channel).slash("moderate end")
    await server.wait(6 * DAY)
    await server.restart()
    assert "**Finished**" in text_of(await red.slash("games"))


async def test_it_spans_servers_and_leaves_out_a_channel_that_is_now_hidden(server):
    (hidden,) = await tables(server, 1)
    other = server.neighbour("Elsewhere")
    await other.begin(2, STILL)
    await server.wait(2 * DAY)
    red = server.users[0]
    await server.set_permissions(red, hidden, view_channel=False)

    summary = await red.slash("help")
    assert f"Awesome Kingdom 2 on Elsewhere, in <#{other.channel.id}>" in text_of(summary)
    assert str(hidden.id) not in text_of(summary)
