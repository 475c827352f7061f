"""Deadlines, reminders, personal hours and downtime."""

import pytest

from tests.e2e.server import DAY, HOUR, IN_ORDER, MINUTE, deadline_in, labels_of, text_of


async def posts_while(server, seconds):
    """What is posted as the time passes: hours from now, and who is pinged."""
    start, seen, log = server.now(), len(server.posts()), []

    def note():
        new = server.posts()[seen + len(log) :]
        log.extend(((server.now() - start) / HOUR, server.named(server.pinged(p))) for p in new)

    await server.wait(seconds, note)
    return log


@pytest.mark.parametrize(
    ("pace", "seconds"),
    [([], DAY), (["Pace: Live"], 10 * MINUTE), (["Pace: 72 hours"], 3 * DAY)],
)
async def test_the_pace_shows_as_a_timestamp(server, pace, seconds):
    await server.begin(options=pace)
    assert deadline_in(server, server.last()) == seconds
    assert deadline_in(server, await server.awaited()[0].open_panel()) == seconds


async def test_reminders_back_off_and_stop(server):
    await server.begin(options=[IN_ORDER])
    log = await posts_while(server, 30 * DAY)
    assert log == [
        (12, ["Red"]),
        (24, ["Blue", "Red"]),
        (48, ["Red"]),
        (96, ["Red"]),
        (192, ["Red"]),
    ]
    assert server.query("SELECT wake_at FROM games") == [(server.now() + DAY,)], "only shelving"


async def test_without_a_clock_there_are_only_reminders(server):
    await server.begin(options=[IN_ORDER, "Pace: No clock"])
    assert "Due" not in server.last().content
    assert await posts_while(server, 30 * DAY) == [(72, ["Red"]), (216, ["Red"]), (504, ["Red"])]


async def test_a_snooze_moves_the_reminder_but_not_the_deadline(server):
    red, blue, *_ = server.users
    await server.begin(options=[IN_ORDER])
    await server.wait(20 * HOUR)
    assert "nothing to snooze" in (await blue.press(server.last(), "Snooze")).content

    await red.press(server.last(), "Snooze")

    assert await posts_while(server, 9 * HOUR) == [(4, ["Blue"]), (8, ["Red"])]


async def test_another_player_can_call_a_stand_in_for_one_turn(server):
    red, blue, *_, onlooker = server.users
    await server.begin(options=[IN_ORDER])
    await server.wait(DAY)
    overdue = server.last()
    assert "no seat" in (await onlooker.press(overdue, "Call a stand-in")).content
    assert "your own turn" in (await red.press(overdue, "Call a stand-in")).content

    await blue.press(overdue, "Call a stand-in")

    assert server.last().content.startswith("A stand-in played for Red.\nRed played ")
    assert server.named(server.pinged(server.last())) == ["Blue"]
    await blue.move()
    assert "no stand-in was called" in (await blue.press(overdue, "Call a stand-in")).content
    assert "A stand-in played your last turn" in (await red.open_panel()).content


async def test_a_table_can_choose_to_keep_reminding(server):
    await server.begin(options=[IN_ORDER, "If late: Keep reminding"])
    assert await posts_while(server, DAY) == [(12, ["Red"]), (24, ["Red"])]
    assert labels_of(server.last()) == ["Take turn", "Snooze"]


async def test_two_deadlines_running_vacate_the_seat_but_one_in_time_resets_the_count(server):
    red = server.users[0]
    await server.begin(3, [IN_ORDER, "If late: A stand-in"])
    server.empty_time_banks()

    async def others_move():
        while "Red" not in server.named(server.pinged(server.last())):
            await server.awaited()[0].move()

    for in_time in (False, True, False):
        await (red.move() if in_time else server.wait(DAY))
        await others_move()
    assert not any("vacant" in post.content for post in server.posts())

    await server.wait(DAY)

    notice, board = server.posts()[-2:]
    assert "Red missed two deadlines running" in notice.content
    assert "A stand-in played for Red" in board.content
    assert "Seats that you can take back" in text_of(await red.slash("games"))
    assert "no seat" in (await red.slash("hand")).content
    await red.press(notice, "Take the seat")
    assert "Red is back" in server.last().content


async def test_quiet_hours_hold_the_ping_and_the_clock(server):
    red = server.users[0]
    await red.slash("settings", timezone="utc", quiet_hours="10pm to 7am")
    await server.begin(options=[IN_ORDER])  # The simulated day begins at midnight UTC.

    assert f"{red.named}, your turn" in server.last().content
    assert (server.pinged(server.last()), server.last().flags.silent) == ([], True)
    assert deadline_in(server, server.last()) == 31 * HOUR
    assert await posts_while(server, 30 * HOUR) == [(7, ["Red"]), (19, ["Red"])]


async def test_going_away_and_coming_back_move_a_running_clock(server):
    red = server.users[0]
    await server.begin(options=[IN_ORDER])
    await server.wait(HOUR)

    await red.slash("settings", away_until="10d")
    assert deadline_in(server, await red.slash("turn")) == 11 * DAY
    assert await posts_while(server, 5 * DAY) == []

    await red.slash("settings", away_until="off")
    assert deadline_in(server, await red.slash("turn")) == DAY


async def test_settings_keep_what_is_clear_and_ask_about_the_rest(server):
    red = server.users[0]
    (zone,) = await red.suggestions("settings", "timezone", "tokyo")
    reply = await red.slash(
        "settings", timezone=zone["value"], quiet_hours="10-7", away_until="soon"
    )
    assert "Tokyo" in reply.content
    assert "Quiet hours: none" in reply.content
    assert "Try 3d" in reply.content

    await red.press(reply, labels_of(reply)[0])

    assert "Quiet hours: 22:00–07:00" in (await red.slash("settings")).content


async def test_answering_one_question_about_settings_keeps_the_other(server):
    red = server.users[0]
    both = await red.slash("settings", quiet_hours="10-7", away_until="1/2")
    hours, *_, date = labels_of(both)

    one = await red.press(both, hours)
    assert "Quiet hours: 22:00–07:00" in one.content
    assert hours not in labels_of(one)
    assert "Until when are you away?" in one.content

    assert "Away: until" in (await red.press(one, date)).content


async def test_reminders_can_come_by_direct_message_and_be_snoozed_there(server):
    red = server.users[0]
    await red.slash("settings", reminders="dm")
    await server.begin(options=[IN_ORDER])

    assert await posts_while(server, 12 * HOUR) == []
    (reminder,) = server.inbox(red)
    assert f"<#{server.channel.id}>: your turn" in reminder.content
    snoozed = await red.member.user.click(reminder, label="Snooze")
    assert "I will remind you" in snoozed.response.content


async def test_when_every_direct_message_fails_reminders_fall_back_to_the_channel(server):
    await server.users[0].slash("settings", reminders="dm")
    await server.begin(options=[IN_ORDER, "If late: Keep reminding"])
    inbox = server.users[0].member.user.dm_channel.id
    server.env.inject_error(
        "POST", f"/channels/{inbox}/messages", status=403, code=50007, times=None
    )

    assert await posts_while(server, 2 * DAY) == [(12, ["Red"]), (24, ["Red"]), (48, ["Red"])]


async def test_a_reminder_reaches_an_archived_thread_and_the_game_goes_on(server):
    red, blue, *_ = server.users
    await server.set_bot_permissions(create_public_threads=True)
    await red.slash("game new", game="kingdom", thread=True)
    (thread,) = server.channel.threads
    await blue.at(thread).slash("game join")
    await blue.at(thread).slash("game start")
    (awaited,) = server.awaited(thread)
    await server.edit_thread(thread, archived=True)
    assert server.bot.get_channel(thread.id) is None

    await server.wait(12 * HOUR)

    assert server.last(thread).content.startswith(f"⏰ {awaited.named}")
    await server.play(1, thread)
    assert "turn 2 of 18" in server.last(thread).content


async def test_downtime_extends_the_deadline(server):
    await server.begin(options=[IN_ORDER])
    await server.wait(6 * HOUR)
    posts = len(server.posts())

    server.skipped += 10 * DAY
    await server.restart()

    assert len(server.posts()) == posts
    assert deadline_in(server, await server.users[0].slash("turn")) == 18 * HOUR
    assert await posts_while(server, 18 * HOUR) == [(6, ["Red"]), (18, ["Blue", "Red"])]


async def test_losing_the_gateway_counts_as_downtime(server):
    await server.begin(options=[IN_ORDER])
    await server.bot.on_shard_disconnect(0)
    server.skipped += 3 * DAY
    await server.bot.on_shard_resumed(0)
    await server.env.settle()
    assert deadline_in(server, await server.users[0].slash("turn")) == DAY


async def test_reminders_missed_in_downtime_come_once(server):
    await server.begin(options=[IN_ORDER])
    await server.wait(DAY)
    posts = len(server.posts())

    server.skipped += 30 * DAY
    await server.restart()

    assert len(server.posts()) == posts + 1
    assert await posts_while(server, DAY) == []


async def test_timers_fire_by_themselves(server):
    await server.begin(options=[IN_ORDER, "Pace: Live"])
    await server.env.advance_time(11 * MINUTE)
    assert "Call a stand-in" in labels_of(server.last())


async def test_no_clock_runs_while_the_bot_cannot_post(server):
    red = server.users[0]
    await server.begin(options=[IN_ORDER, "If late: A stand-in"])
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=None)
    await server.wait(9 * DAY)
    assert server.moves() == 0

    server.env.backend.faults.clear()
    await red.slash("game status")

    assert deadline_in(server, await red.slash("turn")) == DAY


async def test_an_idle_lobby_expires_a_week_after_its_last_change(server):
    await server.lobby(1)
    await server.wait(6 * DAY)
    await server.users[1].slash("game join")
    await server.wait(6 * DAY)
    assert "Join" in labels_of(server.last())

    await server.wait(DAY)

    assert "idle for a week" in text_of(server.last())
    assert "lobby is open" in (await server.users[2].slash("game new", game="kingdom")).content
