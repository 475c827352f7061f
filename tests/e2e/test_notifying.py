"""Whoever a post concerns is told, within their quiet hours; and nobody is only a mention."""

import re

import pytest

from bot.table import queries
from tests.e2e.server import DAY, HOUR, IN_ORDER, labels_of, text_of


@pytest.fixture
async def moderator(server):
    return server.add_user("Moderator", manage_messages=True)


async def miss_two_deadlines(server, _):
    await server.wait(DAY)
    await server.users[1].move()
    await server.wait(DAY)


async def miss_one_deadline(server, _):
    await server.wait(DAY)


async def be_removed(server, moderator):
    await moderator.slash("moderate replace", player=server.users[0].member)


async def lose_a_vote(server, _):
    await server.users[0].slash("game pause")
    await server.users[1].press(server.last(), "No")


async def see_ones_old_seat_taken(server, _):
    await server.users[0].resign()
    await server.users[2].slash("game join")


async def be_outlasted(server, _):
    await server.users[0].resign()
    await server.users[2].slash("game join")
    await server.play_out()


async def be_rewound(server, moderator):
    (turn, *_) = await moderator.suggestions("moderate rewind", "to", "")
    await moderator.slash("moderate rewind", to=turn["value"])


async def be_asked_to_vote(server, _):
    await server.users[1].slash("game pause")


def moderated(command):
    async def act(_, moderator):
        await moderator.slash(f"moderate {command}")

    return act


NEWS = [
    (miss_two_deadlines, "missed two deadlines", "Your seat was freed"),
    (miss_one_deadline, "Time ran out", "A stand-in was called"),
    (be_removed, "freed Red's seat", "Your seat was freed"),
    (be_asked_to_vote, "Vote: pause", "A vote was opened"),
    (lose_a_vote, "failed, 1 to 1", "A vote failed"),
    (see_ones_old_seat_taken, "takes over from Red", "taken your former seat"),
    (be_outlasted, "Game over", "Game over"),
    (be_rewound, "rewound the game", "rewound the game"),
    (moderated("stand-in"), "called the stand-in", "A stand-in was called"),
    (moderated("pause"), "paused the game", "was paused"),
    (moderated("end"), "ended the game", "Game over"),
]


@pytest.mark.parametrize("by_dm", [False, True])
@pytest.mark.parametrize(("event", "posted", "messaged"), NEWS)
async def test_a_post_that_changes_someones_standing_tells_them(
    server, moderator, event, posted, messaged, by_dm
):
    red = server.users[0]
    if by_dm:
        await red.slash("settings", reminders="dm")
    await server.begin(options=[IN_ORDER, "If late: A stand-in"])

    await event(server, moderator)

    (post,) = [p for p in server.posts() if posted in p.content and "Vote closed" not in p.content]
    assert (red.id in server.pinged(post)) != by_dm
    assert len([dm for dm in server.inbox(red) if messaged in dm.content]) == by_dm


@pytest.mark.parametrize("by_dm", [False, True])
async def test_news_waits_for_quiet_hours_to_end_and_comes_as_one_message(server, moderator, by_dm):
    blue = server.users[1]
    await server.begin(options=[IN_ORDER, "Pace: No clock"])
    how = "dm" if by_dm else "channel"
    await blue.slash("settings", timezone="utc", quiet_hours="10pm to 7am", reminders=how)
    await moderator.slash("moderate pause")
    await moderator.slash("moderate replace", player=blue.member)
    await server.restart()

    await server.wait(7 * HOUR - 1)
    assert not server.inbox(blue)
    assert not any(blue.id in server.pinged(post) for post in server.posts())
    await server.wait(1)

    pings = [post for post in server.posts() if blue.id in server.pinged(post)]
    (told,) = [*pings, *server.inbox(blue)]
    assert "The game was paused. Your seat was freed." in told.content
    assert bool(pings) != by_dm
    assert not told.flags.silent


@pytest.mark.parametrize("by_dm", [False, True])
@pytest.mark.parametrize("first", ["timers", "sender"])
@pytest.mark.parametrize("missed", ["turn vote", "turn news", "vote news", "turn vote news"])
async def test_whatever_was_missed_comes_as_one_ping(server, moderator, missed, first, by_dm):
    red, blue, *_ = server.users
    await server.begin(options=[IN_ORDER])
    await blue.slash("settings", away_until="2d", reminders="dm" if by_dm else "channel")
    if "turn" in missed:
        await red.move()
    if "news" in missed:
        await moderator.slash("moderate pause")
        await moderator.slash("moderate resume")
    if "vote" in missed:
        await red.slash("game pause")
    back = (await queries.preferences_of(server.bot.services.tables, blue.id)).away_until
    await server.wait(back - server.now() - 1)

    server.skipped += 1
    getattr(server.bot.services, first).job.run_by(0)
    await server.env.settle()
    await server.wait(HOUR)

    pings = [post for post in server.posts() if blue.id in server.pinged(post)]
    (told,) = [*pings, *server.inbox(blue)]
    assert bool(pings) != by_dm
    assert ("It is your turn" in told.content) == ("turn" in missed)
    assert ("A vote to pause" in told.content) == ("vote" in missed)
    assert ("was resumed" in told.content) == ("news" in missed)


@pytest.mark.parametrize("started", [False, True])
async def test_a_moved_games_old_channel_says_where_it_went(server, moderator, started):
    new = server.guild.create_text_channel("new")
    await (server.begin() if started else server.lobby())

    await moderator.at(new).slash("moderate move", game="1")

    assert f"has moved to <#{new.id}>" in server.last().content
    assert (labels_of(server.last()), server.pinged(server.last())) == (["Go to the game"], [])


async def test_an_old_channel_that_refuses_the_news_of_a_move_holds_nothing_up(server, moderator):
    new = server.guild.create_text_channel("new")
    await server.begin(options=[IN_ORDER])
    old = f"/channels/{server.channel.id}/messages"
    server.env.inject_error("POST", old, status=403, code=50013)

    await moderator.at(new).slash("moderate move", game="1")
    await server.users[0].at(new).move()

    assert server.named(server.pinged(server.last(new))) == ["Blue"]
    assert server.query("SELECT * FROM outbox") == []


async def test_news_comes_when_an_absence_really_ends(server, moderator):
    blue = server.users[1]
    await server.begin(options=[IN_ORDER])
    await blue.slash("settings", away_until="2d")
    await moderator.slash("moderate end")
    await blue.slash("settings", away_until="9d")
    await server.wait(5 * DAY)
    assert not any(blue.id in server.pinged(post) for post in server.posts())

    await blue.slash("settings", away_until="off")

    assert server.named(server.pinged(server.last())) == ["Blue"]
    assert "Game over" in server.last().content


async def test_news_that_cannot_be_messaged_is_pinged_in_the_channel(server, moderator):
    blue = server.users[1]
    await blue.slash("settings", reminders="dm")
    await server.begin(options=[IN_ORDER])
    inbox = blue.member.user.dm_channel.id
    server.env.inject_error("POST", f"/channels/{inbox}/messages", status=403, code=50007)

    await moderator.slash("moderate replace", player=blue.member)

    assert server.named(server.pinged(server.last())) == ["Blue"]
    assert "Take the seat" in labels_of(server.last())


async def test_whoever_acts_is_not_pinged_about_it(server):
    await server.begin(options=[IN_ORDER])
    await server.users[1].resign()
    assert (server.pinged(server.last()), server.last().flags.silent) == ([], True)


@pytest.mark.parametrize("closer", ["time", "player", "moderator"])
async def test_a_closed_lobby_tells_those_who_were_in_it(server, moderator, closer):
    await server.lobby()
    if closer == "time":
        await server.wait(7 * DAY)
    else:
        await (
            server.users[0].slash("game end")
            if closer == "player"
            else moderator.slash("moderate end")
        )

    assert "lobby is closed" in server.last().content
    told = ["Blue"] if closer == "player" else ["Blue", "Red"]
    assert server.named(server.pinged(server.last())) == told


async def test_every_mention_on_every_screen_has_its_name_beside_it(server, moderator):
    red, blue, green, gold, *_ = server.users
    sides = server.guild.create_text_channel("sides")
    await server.set_bot_permissions(sides, create_private_threads=True)
    await server.begin(3, ["Scenario: Battle"], "gargoyles", sides)
    await server.begin(3, [IN_ORDER])
    await server.wait(DAY)
    await blue.slash("game pause")
    await moderator.slash("moderate replace", player=green.member, substitute=gold.member)
    await red.move()
    await server.play_out()
    await red.press(server.last(), "Rematch")
    screens = [await red.slash("game status"), await red.slash("stats", player=green.member)]
    for channel in (server.channel, sides, *sides.threads):
        screens += server.posts(channel)

    text = "\n".join(map(text_of, screens))

    names = {str(user.id): user.name for user in server.users}
    mentioned = re.findall(r"(\w*)\W*<@(\d+)>", text)
    assert len(mentioned) > 30
    assert [each for each in mentioned if each[0] != names[each[1]]] == []
    assert sides.threads
