"""`/game find`, and two people who each open a lobby for the same game."""

import asyncio
import re
from functools import partial

import pytest

from bot.table.transaction.people import Person
from bot.table.transaction.tables import Request
from storage.rows import Place
from storage.values import Wanted
from tests.e2e.server import DAY, HOUR, MINUTE, labels_of, menus_of
from tests.e2e.test_privacy import on_disk
from tests.e2e.test_restore import back_up, restore_from
from tests.e2e.test_server import hidden_channel, pick


async def find(user, **options):
    return await user.slash("game find", **options)


def seated(server):
    """The names at each open table."""
    rows = server.query(
        """SELECT group_concat(json_extract(body, '$.name'), ' ') FROM seats JOIN games
           ON id = game_id WHERE status IN ('lobby', 'running') GROUP BY id"""
    )
    return [" ".join(sorted(names.split())) for (names,) in rows]


def running(server):
    return server.query("SELECT kind FROM games WHERE status = 'running'")


def wishes(server):
    return server.query("SELECT count(*) FROM wishes")[0][0]


async def test_wishes_that_agree_get_a_thread_and_a_game(server):
    red, blue, green, *_ = server.users
    await server.set_bot_permissions(create_public_threads=True)
    assert "Awesome Kingdom for 3" in (await find(red, game="kingdom", players=3)).content
    await find(blue, pace="three-days")
    await server.restart()
    assert seated(server) == []

    reply = await find(green, game="kingdom")

    (thread,) = server.channel.threads
    assert f"with Red and Blue in <#{thread.id}>" in reply.content
    lobby, call = server.posts(thread)
    assert "72 hours" in lobby.content
    assert server.named(server.pinged(call)) == ["Blue", "Green", "Red"]
    assert (server.posts(), wishes(server)) == ([], 0)
    assert "is taken" in (await server.users[3].at(thread).press(lobby, "Join")).content
    await server.wait(6 * MINUTE)
    assert running(server) == [("kingdom",)]


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ({"game": "kingdom"}, {"game": "amulet"}),
        ({"players": 2}, {"players": 3}),
        ({"pace": "day"}, {"pace": "none"}),
        ({"pace": "live"}, {}),
        ({"game": "dungeon"}, {"game": "dungeon"}),
    ],
)
async def test_wishes_that_differ_or_are_too_few_wait(server, first, second):
    await find(server.users[0], **first)
    await find(server.users[1], **second)
    assert (seated(server), wishes(server)) == ([], 2)


async def test_wishes_made_at_once_fill_one_table_and_nobody_meets_themselves(server):
    await find(server.users[0], game="kingdom")
    await find(server.users[0], players=2)
    assert seated(server) == []
    services, here = server.bot.services, Place(server.guild.id, server.channel.id)
    requests = [Request(Person(user.id, user.name), here) for user in server.users[1:]]
    find_one = partial(services.matchmaker.find, wanted=Wanted("kingdom"), tables=services.tables)
    await asyncio.gather(*map(find_one, requests))
    (table,) = seated(server)
    assert (len(set(table.split())), wishes(server)) == (4, 2)


async def test_a_wish_joins_a_lobby_and_is_asked_about_harsher_terms(server):
    red, blue, *_ = server.users
    lobby = await server.lobby(1, ["If late: A stand-in"])
    assert "You have a seat" in (await find(blue)).content
    assert server.named(server.pinged(server.last())) == ["Blue", "Red"]

    await red.press(lobby, "Start")
    assert running(server) == []
    await blue.press(server.last(), "Accept and start")
    assert running(server) == [("kingdom",)]


async def test_a_wish_for_three_fills_a_lobby_and_is_asked_if_the_host_makes_it_four(server):
    red, blue, green, gold, _ = server.users
    await find(green, game="kingdom", players=3)
    await find(gold, game="kingdom", players=4)
    lobby = await server.lobby(2)
    await server.wait(3 * MINUTE)
    assert seated(server) == ["Blue Green Red"]
    assert "is taken" in (await gold.press(lobby, "Join")).content

    await red.choose(await red.choose(lobby, "Invite or remove"), "4 seats")
    await server.wait(10 * MINUTE)
    assert (seated(server), running(server)) == (["Blue Gold Green Red"], [])
    assert "number of players" in server.last().content
    assert server.pinged(server.last()) == [green.id]
    await blue.press(lobby, "Start")
    assert running(server) == []
    await green.press(server.last(), "Accept and start")
    assert running(server) == [("kingdom",)]


async def test_a_wish_for_two_shuts_out_nobody_who_was_invited(server):
    red, blue, green, *_ = server.users
    await red.slash("game new", game="kingdom", invite=f"<@{green.id}>")
    await find(blue, players=2)
    assert seated(server) == ["Red"]


async def test_a_later_lobby_draws_wishes_once_it_is_set_up(server):
    red, blue, green, gold, _ = server.users
    await find(blue, game="kingdom", pace="day")
    await find(green, game="kingdom", pace="none")
    assert "Someone is looking" in (await red.slash("game new", game="kingdom")).content
    await red.choose(server.last(), "Pace: No clock")
    await server.wait(3 * MINUTE)
    assert seated(server) == ["Green Red"]
    assert green.id in server.pinged(server.last())

    await find(gold, players=2)
    assert seated(server) == ["Green Red"]


@pytest.mark.parametrize("why", ["hidden", "private", "invitation", "removed", "left", "away"])
async def test_no_wish_leads_into_a_lobby_that_is_not_for_that_person(server, why):
    red, blue, green, *_ = server.users
    place = hidden_channel(server, red) if why == "hidden" else server.channel
    if why == "private":
        place = await server.open_thread("ours", red, server.bot.user, private=True)
    closed = {"invite": f"<@{green.id}>", "invited_only": True} if why == "invitation" else {}
    await red.at(place).slash("game new", game="kingdom", **closed)
    if why in ("removed", "left"):
        await blue.slash("game join")
    if why == "removed":
        await red.choose(await red.choose(server.posts()[0], "Invite or remove"), "Remove Blue")
    elif why == "left":
        await blue.slash("game leave")
    elif why == "away":
        await blue.slash("settings", away_until="1d")

    reply = await find(blue, game="kingdom")
    await server.wait(2 * HOUR)

    assert seated(server) == ["Red"]
    assert "Red" not in reply.content
    if why == "away":
        await server.wait(DAY)
        assert seated(server) == ["Blue Red"]


async def test_with_no_place_it_says_why_and_takes_the_channel_once_that_is_free(server):
    red, _, green, gold, _ = server.users
    await server.lobby(1, game="amulet")
    await find(green, game="kingdom")
    assert "nowhere to open it" in (await find(gold, game="kingdom")).content
    await red.slash("game leave")
    assert seated(server) == ["Gold Green"]


async def test_a_table_is_opened_only_where_all_can_see_it(server):
    red, blue, green, *_ = server.users
    await find(red.at(hidden_channel(server, red)), game="amulet")
    reply = await find(blue.at(hidden_channel(server, blue)), game="amulet")
    assert "cannot see a channel" in reply.content
    await find(green, game="amulet")
    assert seated(server) == ["Blue Green Red"]
    assert "Amulet" in server.posts()[0].content


async def test_a_servers_settings_hold(server):
    red, blue, *_ = server.users
    manager, other = server.add_user("Boss", manage_guild=True), hidden_channel(server, red)
    await pick(manager, "Channels", server.channel)
    await pick(manager, "Roles", server.guild.create_role("Hosts"))
    await manager.choose(await manager.slash("server"), "Pace: 72 hours")
    assert "certain channels" in (await find(red.at(other))).content
    await find(red)
    assert "a role that may open games" in (await find(blue)).content
    await find(manager)
    assert seated(server) == ["Blue Boss Red"]
    assert "72 hours" in server.posts()[0].content


async def test_a_full_table_with_heroes_to_pick_calls_its_players_once(server):
    for user in server.users[:2]:
        await find(user, game="gargoyles", players=2)
    await server.wait(11 * HOUR)
    _, call = server.posts()
    assert "Pick your heroes" in call.content
    await server.wait(2 * HOUR)
    assert running(server) == [("gargoyles",)]


async def test_a_live_table_asks_whoever_wished_long_ago(server):
    red, blue, *_ = server.users
    await find(red, players=2, pace="live")
    await server.wait(40 * MINUTE)
    await find(blue, pace="live")
    await server.wait(6 * MINUTE)
    assert (running(server), server.pinged(server.last())) == ([], [red.id])


async def test_wishes_are_listed_withdrawn_and_taken_up_by_others(server):
    red, blue, *_ = server.users
    for game in ("amulet", "dungeon", "dungeon"):
        await find(red, game=game)
    listing = await find(red)
    assert labels_of(listing) == ["Withdraw 1", "Withdraw 2", "Any game will do"]
    after = await red.press(listing, "Withdraw 2")
    assert "Super Dungeon" not in after.content

    theirs = await find(blue, game="kingdom")
    assert [option.label for option in menus_of(theirs)[0].options] == ["Amulet"]
    await blue.choose(theirs, "Amulet")
    assert seated(server) == ["Blue Red"]
    assert "already ended" in (await red.press(after, "Withdraw")).content


async def test_impossible_and_endless_wishes_are_refused(server):
    red = server.users[0]
    assert "3 to 5 seats" in (await find(red, game="dungeon", players=2)).content
    for players in (2, 3, 4, 5):
        await find(red, players=players)
    await find(red, game="amulet")
    assert "which is the most" in (await find(red, game="kingdom")).content
    assert wishes(server) == 5


async def test_a_wish_expires_with_one_word_after_downtime_and_quiet_hours(server):
    red = server.users[0]
    reply = await find(red, game="amulet")
    expiry = int(re.search(r"<t:(\d+)", reply.content)[1])
    assert expiry == pytest.approx(server.now() + 7 * DAY, abs=5)
    hour = int(server.now() // HOUR % 24)
    await red.slash("settings", timezone="UTC", quiet_hours=f"{hour}:00-{(hour + 3) % 24}:00")
    await server.jump(2 * DAY)
    await server.wait(7 * DAY + HOUR / 2)
    assert server.posts() == []
    await find(server.users[1], game="amulet")
    assert seated(server) == []

    await server.wait(3 * HOUR)
    (word,) = server.posts()
    assert server.pinged(word) == [red.id]
    assert "Amulet" in (await red.press(word, "Look again")).content
    assert seated(server) == ["Blue Red"]


@pytest.mark.parametrize("dms_open", [True, False])
async def test_word_of_expiry_goes_where_the_person_chose_and_outlasts_a_failure(server, dms_open):
    red = server.users[0]
    await red.slash("settings", reminders="dm")
    await find(red, pace="live")
    failure = {"status": 500} if dms_open else {"status": 403, "code": 50007}
    server.env.inject_error("POST", "/channels/*/messages", **failure)
    await server.wait(2 * HOUR)
    (word,) = server.inbox(red) if dms_open else server.posts()
    assert "stopped looking" in word.content
    assert wishes(server) == 0


async def test_a_wish_goes_with_its_maker_and_with_its_server(server):
    red, blue, *_ = server.users
    await find(red, game="amulet")
    await find(blue, game="kingdom")
    assert b"Red" in on_disk(server)
    await red.press(await red.slash("forget-me"), "Erase my data")
    assert b"Red" not in on_disk(server)
    assert wishes(server) == 1

    server.env.backend.remove_guild(server.guild.id)
    await server.env.settle()
    server.query("UPDATE guilds SET removed_at = removed_at - ?", 30 * DAY)
    await server.wait(0)
    assert wishes(server) == 0


async def test_a_restore_ends_every_wish_and_says_so(server):
    red, blue, *_ = server.users
    listing = await find(red, game="amulet")
    backup = back_up(server)
    await red.press(listing, "Withdraw")
    await restore_from(server, backup)
    await find(blue, game="amulet")
    assert seated(server) == []
    assert "stopped looking" in server.last().content


async def test_two_people_who_each_open_an_amulet_lobby_are_brought_together(server):
    red, blue, green, *_ = server.users
    other, secret = server.guild.create_text_channel("other"), hidden_channel(server, green)
    await green.at(secret).slash("game new", game="amulet")
    assert "already waiting" not in (await red.slash("game new", game="amulet")).content
    reply = await blue.at(other).slash("game new", game="amulet")
    assert f"with Red is already waiting for players in <#{server.channel.id}>" in reply.content

    await blue.at(other).press(reply, "Join it instead")

    assert seated(server) == ["Green", "Blue Red"]
    assert "closed" in server.last(other).content
    await server.wait(6 * MINUTE)
    assert server.named(server.pinged(server.last())) == ["Blue", "Red"]


async def test_a_second_lobby_in_one_channel_is_a_tap_from_the_first(server):
    await server.lobby(1, game="amulet")
    blue = server.users[1]
    await blue.press(await blue.slash("game new", game="amulet"), "Join it instead")
    assert seated(server) == ["Blue Red"]


async def test_a_lobby_that_has_gone_costs_nobody_their_own(server):
    red, blue, *_ = server.users
    elsewhere = blue.at(server.guild.create_text_channel("other"))
    await server.lobby(1, game="amulet")
    reply = await elsewhere.slash("game new", game="amulet")
    await red.slash("game leave")
    assert "closed" in (await elsewhere.press(reply, "Join it instead")).content
    assert seated(server) == ["Blue"]
