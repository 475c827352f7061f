"""One daily summary in place of pings. The clock starts at midnight UTC."""

import sqlite3

import pytest

from storage import summaries
from tests.e2e.server import DAY, HOUR, IN_ORDER, MINUTE, deadline_in, labels_of, text_of
from tests.e2e.test_restore import back_up, restore_from

STILL = [IN_ORDER, "Pictures: Still"]
NO_CLOCK = [*STILL, "Pace: No clock"]


@pytest.fixture
async def red(server):
    """In their direct messages, with a summary at 17:00 UTC."""
    user = server.users[0].in_dms()
    await user.slash("settings", reminders="summary", timezone="UTC")
    return user


def received(user):
    """After the greeting."""
    return user.server.inbox(user)[1:]


def pings(user, *channels):
    server = user.server
    posts = [post for channel in channels or [None] for post in server.posts(channel)]
    return [post for post in posts if user.id in server.pinged(post)]


async def hours_of_messages(user, hours):
    """Counted from now."""
    server, start, times = user.server, user.server.now(), []
    before = len(received(user))

    def note():
        hour = round((server.now() - start) / HOUR, 1)
        times.extend([hour] * (len(received(user)) - before - len(times)))

    await server.wait(hours * HOUR, note)
    return times


def refuse_dms(user, **error):
    path = f"/channels/{user.channel.id}/messages"
    user.server.env.inject_error("POST", path, **{"times": None, **error})


async def test_games_in_two_servers_come_as_one_message_that_plays_them(server, red):
    other = server.neighbour("Elsewhere")
    for host in (server, other):
        await host.begin(options=STILL)

    assert await hours_of_messages(red, 20) == [17]

    (summary,) = received(red)
    assert "2 turns to take" in summary.content
    assert all(f"on {name}, in" in text_of(summary) for name in ("Test Guild", "Elsewhere"))
    assert pings(red, server.channel, other.channel) == []
    done = await red.finish_turn(await red.press(summary, "Take turn"))
    await red.finish_turn(await red.press(done, "Next game"))
    assert [host.awaited()[0].name for host in (server, other)] == ["Blue", "Blue"]


async def test_nothing_comes_while_nothing_waits_or_happens(server, red):
    await server.begin(options=NO_CLOCK)
    await red.move()

    assert await hours_of_messages(red, 48) == []


@pytest.mark.parametrize(
    ("settings", "hours"),
    [
        ({"timezone": "Asia/Tokyo"}, [8, 32, 56]),
        ({"quiet_hours": "16:00-20:00"}, [20, 44, 68]),
        ({"away_until": "2d"}, [65]),
    ],
)
async def test_it_keeps_to_the_persons_hours(server, red, settings, hours):
    await red.slash("settings", **settings)
    await server.begin(options=NO_CLOCK)

    assert await hours_of_messages(red, 70) == hours


async def test_a_turn_left_for_a_week_brings_no_more_until_something_happens(server, red):
    await server.begin(options=STILL)
    await server.wait(7 * DAY)
    assert await hours_of_messages(red, 5 * 24) == [17]

    await server.users[1].slash("game pause")

    assert await hours_of_messages(red, 24) == [17]
    assert "1 turn to take and 1 vote" in received(red)[-1].content


async def test_its_hour_can_be_chosen_and_a_waiting_turn_is_pointed_out(server, red):
    await server.begin(options=NO_CLOCK)

    settings = await red.choose(await red.slash("settings"), "08:00")

    assert "It is your turn in 1 game now" in settings.content
    assert await hours_of_messages(red, 40) == [8, 32]


@pytest.mark.parametrize(("begun", "allowed"), [(16, 24), (18, 27), (22, 24)])
async def test_a_turn_is_due_four_hours_after_its_summary_at_the_soonest(
    server, red, begun, allowed
):
    await server.wait(begun * HOUR)
    await server.begin(options=STILL)

    assert deadline_in(server, server.last()) == pytest.approx(allowed * HOUR, abs=MINUTE)


async def test_a_game_resumed_near_its_deadline_waits_for_the_summary(server, red):
    await server.begin(options=STILL)
    await server.wait(23 * HOUR)
    for command in ("game pause", "game resume"):
        for user in server.users[:2]:
            await user.slash(command)

    assert deadline_in(server, server.last()) == pytest.approx(22 * HOUR, abs=MINUTE)


@pytest.mark.parametrize(
    ("lateness", "hours"), [("Keep reminding", [17, 24, 41]), ("A stand-in plays", [17, 23, 41])]
)
async def test_a_deadline_is_not_missed_in_silence(server, red, lateness, hours):
    await server.begin(options=[*STILL, f"If late: {lateness}"])

    assert await hours_of_messages(red, 42) == hours
    assert "Take turn" in labels_of(received(red)[1])


async def test_a_seat_at_stake_has_a_warning_and_a_last_call(server, red):
    await server.begin(options=STILL)
    await server.wait(25 * HOUR)
    await server.users[1].press(server.last(), "Call a stand-in")
    await server.wait(MINUTE)
    await server.users[1].move()

    assert await hours_of_messages(red, 23.5) == [16, 23]

    summary, last_call = received(red)[-2:]
    assert "A stand-in was called" in text_of(summary)
    assert all("frees your seat" in text_of(message) for message in (summary, last_call))


async def test_a_decision_for_anyone_calls_someone_who_is_pinged(toy_server):
    red, blue, *_ = toy_server.users
    await red.slash("settings", reminders="summary")

    await toy_server.begin(game="toy")

    assert toy_server.pinged(toy_server.last()) == [blue.id]


async def test_more_games_than_fit_are_counted_and_keep_their_news(server, red, monkeypatch):
    monkeypatch.setattr("bot.ui.summary.ROOM", 150)
    for name in ("one", "two", "three"):
        await server.begin(options=NO_CLOCK, channel=server.guild.create_text_channel(name))
        for user in server.users[:2]:
            await user.at(server.guild.channels[name]).slash("game pause")

    await server.wait(4 * DAY)

    assert "and 2 more games" in text_of(received(red)[0])
    assert [text_of(summary).count("was paused") for summary in received(red)] == [1, 1, 1]


async def test_a_live_game_pings_as_ever(server, red):
    await server.begin(options=[*STILL, "Pace: Live"])

    assert pings(red) == [server.last()]
    assert deadline_in(server, server.last()) <= 10 * MINUTE


async def test_a_vote_to_end_waits_for_the_summary_and_is_answered_from_it(server, red):
    await server.begin(3, NO_CLOCK)
    for user in server.users[1:3]:
        await user.slash("game end")
    assert await hours_of_messages(red, 18) == [17]
    assert not server.over()

    asking = await red.press(received(red)[0], "Vote: Awesome Kingdom")
    await red.press(asking, "Yes")

    assert server.over()
    assert pings(red) == []


async def test_news_is_told_once_and_survives_a_restart(server, red):
    await server.begin(options=NO_CLOCK)
    for user in server.users[:2]:
        await user.slash("game end")
    await server.restart()

    assert await hours_of_messages(red, 18) == [17]
    await server.restart()
    assert await hours_of_messages(red, 48) == []

    assert "Game over" in text_of(received(red)[0])
    assert "Ended early" in (await red.press(received(red)[0], "Result")).content
    assert server.query("SELECT * FROM outbox") == []


@pytest.mark.parametrize(("down", "at_once", "later"), [(3 * 24, 1, [17]), (40, 0, [1])])
async def test_downtime_brings_one_late_summary_at_most(server, red, down, at_once, later):
    await server.begin(options=NO_CLOCK)

    await server.jump(down * HOUR)

    assert len(received(red)) == at_once
    assert await hours_of_messages(red, 20) == later


@pytest.mark.logs_errors
async def test_it_is_not_repeated_while_the_database_cannot_record_it(server, red, monkeypatch):
    await server.begin(options=NO_CLOCK)
    await server.wait(17 * HOUR - MINUTE)

    async def disk_full(*_):
        raise sqlite3.OperationalError("database or disk is full")

    with monkeypatch.context() as patch:
        patch.setattr(summaries, "schedule", disk_full)
        for _ in range(3):
            await server.jump(HOUR)

    assert len(received(red)) == 1
    assert await hours_of_messages(red, 22) == [21]


async def test_it_goes_on_after_a_restore(server, red):
    await server.begin(options=NO_CLOCK)
    await restore_from(server, back_up(server))

    assert await hours_of_messages(red, 18) == [17]


async def test_it_cannot_be_chosen_with_direct_messages_closed(server):
    user = server.users[0]
    refuse_dms(user.in_dms(), status=403, code=50007)

    settings = await user.choose(await user.slash("settings"), "One daily summary")

    assert "I cannot send you direct messages" in settings.content
    assert "Reminders: in the channel" in settings.content


async def test_closing_direct_messages_later_brings_the_pings_back(server, red):
    await server.begin(options=STILL)
    refuse_dms(red, status=403, code=50007)

    await server.wait(17 * HOUR + MINUTE)

    (ping,) = pings(red)
    assert "pings replace your daily summary" in ping.content
    assert "your turn" in ping.content
    await server.users[0].move()
    await server.users[1].move()
    assert pings(red) == [ping, server.last()]


@pytest.mark.parametrize(("failures", "summarised"), [(1, True), (None, False)])
async def test_a_failing_send_is_tried_again_and_then_left_to_the_table(
    server, red, failures, summarised
):
    await server.begin(options=STILL)
    refuse_dms(red, status=503, times=failures)

    await server.wait(18 * HOUR)

    assert (len(received(red)), len(pings(red))) == ((1, 0) if summarised else (0, 1))
    assert "one daily summary" in (await red.slash("settings")).content


async def test_a_game_that_is_closed_to_its_reader_is_left_out(server, red):
    other = server.neighbour("Elsewhere")
    for host in (server, other):
        await host.begin(options=NO_CLOCK)
    other.guild.remove_member(other.users[0].member)

    await server.wait(18 * HOUR)

    (summary,) = received(red)
    assert "1 turn to take" in summary.content
    assert "Elsewhere" not in text_of(summary)


async def test_turning_it_off_delivers_the_news_that_was_held(server, red):
    await server.begin(options=NO_CLOCK)
    for user in server.users[:2]:
        await user.slash("game pause")

    await red.slash("settings", reminders="channel")

    assert ["was paused" in ping.content for ping in pings(red)] == [True]
    assert await hours_of_messages(red, 24) == []


async def test_forgetting_its_reader_ends_it(server, red):
    await server.begin(3, NO_CLOCK)
    for user in server.users[1:3]:
        await user.slash("game pause")

    await red.press(await red.slash("forget-me"), "Erase my data")

    assert server.query("SELECT * FROM preferences") == server.query("SELECT * FROM outbox") == []
    await server.wait(DAY)
    assert received(red) == []
