"""Leagues, from the draft to the closing post, and all that can go wrong on the way."""

import csv
from io import StringIO

import pytest

from bot import Settings
from bot.operating import housekeeping
from bot.ui.refusals import BEFORE_RESTORE
from tests.e2e.organiser import (
    STILL,
    at_tables,
    awaited,
    begin_league,
    csv_of,
    end_round,
    hosting,
    open_league,
    organise,
    play_round,
    standings_of,
)
from tests.e2e.server import DAY, HOUR, MINUTE, NAMES, labels_of, menus_of, text_of
from tests.e2e.test_packs import shelved
from tests.e2e.test_privacy import on_disk
from tests.e2e.test_restore import back_up, restore_from
from tests.packs.samples import CELLAR

PAIRS, ONE_ROUND = "Table size: 2", "Rounds: 1"
NO_CLOCK = "Pace: No clock"
WORLDS = """SELECT json_extract(CAST(snapshot AS TEXT), '$.world.laid', '$.world.models'),
                   json_extract(CAST(snapshot AS TEXT), '$.world.piles'),
                   json_extract(CAST(snapshot AS TEXT), '$.chance.key') FROM games"""


@pytest.fixture
async def server(tmp_path):
    async with hosting(tmp_path, NAMES[:4]) as running:
        yield running


def offered(message):
    return [option.label for menu in menus_of(message) for option in menu.options]


async def points(user):
    return {name: int(row["Points"]) for name, row in (await standings_of(user)).items()}


async def test_the_options_are_chosen_in_private_and_then_fixed_for_every_table(server):
    red, blue, green, gold = server.users
    draft = await red.slash("league new", game="kingdom", name="@everyone *Cup*")
    assert not [
        o for o in offered(draft) if o.startswith(("Pace: Live", "Hints", "Seat", "Heroes"))
    ]
    for option in ("Pace: 72", "Dungeon: The Mines", PAIRS, STILL):
        draft = await red.choose(draft, option)
    assert server.posts() == []
    stale = await red.member.slash(server.channel, "league standings")
    assert "no league" in stale.response.content

    await red.press(draft, "Open sign-up")
    for user in (red, blue, green, gold):
        await user.press(server.last(), "Join")
    await gold.press(server.last(), "Leave")
    post = server.last()
    assert "@everyone *Cup*" not in post.content
    assert "72 hours to move" in post.content
    assert "Green, Blue and Red" in text_of(post)
    assert "already in" in (await blue.press(post, "Join")).content
    assert "not playing" in (await gold.press(post, "Leave")).content
    assert "Only its organiser, Red" in (await blue.press(post, "Start")).content
    assert "Only its organiser, Red" in (await blue.press(post, "Organise")).content

    stale = await gold.slash("league standings")
    await red.press(post, "Start")
    await server.wait(MINUTE)
    assert "takes no new players" in (await gold.press(stale, "Join")).content
    assert labels_of(server.posts()[0]) == ["Standings"]
    assert "A bye for" in server.last().content
    ((first, second),) = at_tables(server)
    call, board = server.posts(first.channel)
    assert sorted(server.pinged(call)) == sorted([first.id, second.id])
    assert server.pinged(board) == [first.id]
    assert "72 hours to move" in call.content
    assert server.query("SELECT json_extract(options, '$.dungeon') FROM games") == [("mines",)]
    assert f"<#{first.channel.id}>" in (await second.slash("league standings")).content


async def test_a_round_robin_goes_on_by_itself_and_a_drop_out_leaves_byes(server):
    red, blue, green, gold = server.users
    await begin_league(server, options=["Format: Round robin", PAIRS])
    assert "round 1 of 3" in server.last().content
    left = await gold.press(await gold.slash("league standings"), "Drop out")
    await end_round(server)
    assert "A bye for" in server.last().content
    assert server.last().attachments[0].description.startswith("Round 2 of 3")
    await gold.press(left, "Come back")
    await end_round(server)
    assert len(at_tables(server)) == 2
    await organise(red, "Gold", "Back")
    assert "Drop out" in labels_of(await gold.slash("league standings"))
    await organise(red, "Gold", "Remove")
    assert "no further round" in (await gold.slash("league standings")).content
    assert "Come back" not in labels_of(await gold.slash("league standings"))
    await end_round(server)

    assert "is over" in server.last().content
    met = server.query("SELECT min(user_id), max(user_id) FROM seats GROUP BY game_id")
    assert len(met) == len(set(met)) == 5
    assert sorted((await points(blue)).values()) == [12, 18, 18, 24]
    assert "over" in (await green.press(server.posts()[1], "Organise")).content


async def test_whoever_resigns_or_votes_to_end_the_game_scores_nothing_but_stays_in(tmp_path):
    async with hosting(tmp_path, 5) as server:
        await begin_league(server, options=["Rounds: 2"])
        (a, b, c), (d, e) = at_tables(server)
        outsider = server.add_user("Outsider").at(d.channel)
        await d.resign()
        assert "invit" in (await outsider.slash("game join")).content
        await a.slash("game end")
        assert "scores 0 in the league" in server.last(a.channel).content
        await b.press(server.last(a.channel), "Yes")
        await play_round(server)

        assert await points(a) == {a.name: 0, b.name: 0, c.name: 12, d.name: 0, e.name: 12}
        assert sum(map(len, at_tables(server))) == 5


async def test_whoever_outlasts_every_rival_need_not_play_on_for_the_points(server):
    await begin_league(server, options=[ONE_ROUND], players=server.users[:2])
    ((stayer, leaver),) = at_tables(server)
    assert "scores 0 in the league" in (await leaver.slash("game leave")).content
    await leaver.resign()
    await stayer.press(await stayer.slash("game end"), "End the game")
    assert await points(stayer) == {stayer.name: 12, leaver.name: 0}


async def test_a_game_whose_thread_is_deleted_goes_on_in_a_new_one(server):
    await begin_league(server, options=[ONE_ROUND])
    (first,) = awaited(server)
    await server.delete_channel(first.channel)
    await server.wait(MINUTE)

    (thread,) = server.channel.threads
    assert "thread was deleted" in server.posts(thread)[0].content
    assert first.id in server.pinged(server.last(thread))
    assert "Due <t:" in server.last(thread).content
    assert f"<#{thread.id}>" in (await server.users[0].slash("league standings")).content
    await first.at(thread).move()


async def test_a_round_robin_says_which_rounds_had_only_byes(server):
    await begin_league(server, options=["Format: Round robin", PAIRS])
    _, leavers = at_tables(server)
    for user in leavers:
        await user.press(await user.slash("league standings"), "Drop out")
    await end_round(server)
    assert "is over" in server.last().content
    assert "only byes in rounds 2 and 3" in server.last().content


async def test_of_two_leagues_the_standings_are_of_ones_own(server):
    red, blue, green, _ = server.users
    await begin_league(server, players=[red, blue])
    post = await open_league(server, name="Next", by=green)
    await blue.press(post, "Join")
    assert "**Cup**, round 1" in (await blue.slash("league standings")).content
    assert "Next" in (await blue.slash("league standings", league="next")).content
    assert "Next" in (await green.slash("league standings")).content

    await green.press(await green.slash("forget-me"), "Erase my data")
    assert "a moderator starts it" in server.last().content
    assert "Its organiser has left" in (await blue.press(post, "Start")).content


async def test_a_silent_table_is_warned_and_then_scored_with_downtime_given_back(server):
    await begin_league(server, options=[NO_CLOCK, "Longest round: 14", "Rounds: 2"])
    ((first, *others),) = at_tables(server)
    await server.jump(5 * DAY)
    await server.wait(11 * DAY + HOUR)
    warning = server.last(first.channel)
    assert "The round ends in three days" in warning.content
    assert len(server.pinged(warning)) == 4
    await server.wait(3 * DAY - 2 * HOUR)
    assert len(server.channel.threads) == 1

    await server.wait(2 * HOUR)
    assert "scores it as it stands" in server.last(first.channel).content
    assert f"Not playing: {first.name}" in server.last().content
    assert await points(others[0]) == {first.name: 0} | {user.name: 8 for user in others}
    assert len(at_tables(server)[0]) == 3


async def test_a_game_left_for_a_month_is_ended_and_scored_instead_of_shelved(server):
    await begin_league(server, options=[NO_CLOCK, ONE_ROUND])
    ((first, *_),) = at_tables(server)
    await first.move()
    await server.wait(31 * DAY + HOUR)

    assert "is over" in server.last().content
    assert server.query("SELECT status, shelved_at FROM games") == [("ended", None)]
    told = " ".join(post.content for post in server.posts(first.channel))
    assert "scores it as it stands" in told
    assert "shelved" not in told.lower()


async def test_a_league_that_everyone_abandons_closes(server):
    await begin_league(server, options=[PAIRS])
    await server.wait(10 * DAY)
    await server.wait(60 * DAY)
    assert "Too few players were left" in server.last().content
    assert server.query("SELECT wake_at FROM leagues") == [(None,)]


@pytest.mark.logs_errors
async def test_a_game_that_cannot_be_read_is_a_draw_and_a_shut_thread_is_outwaited(server):
    await begin_league(server, options=[PAIRS, ONE_ROUND, "Longest round: 14"])
    server.query("UPDATE games SET snapshot = x'00' WHERE id = 1")
    waiting, _ = at_tables(server)[1]
    await server.set_bot_permissions(create_public_threads=True, send_messages_in_threads=False)
    reply = await waiting.at(server.channel).slash("league standings")
    assert "I cannot post at your table" in reply.content
    await server.wait(15 * DAY)
    assert "is over" in server.last().content
    assert set((await points(server.add_user("Onlooker"))).values()) == {6}


async def test_teams_face_one_dungeon_with_their_own_decks_and_dice(server):
    await begin_league(server, "dungeon", ["Table size: 3"])
    assert "in teams of 3" in server.posts()[0].content
    assert [(len(team), len({u.id for u in team})) for team in at_tables(server)] == [(3, 2)] * 2
    maps, decks, dice = map(set, zip(*server.query(WORLDS), strict=True))
    assert (len(maps), len(decks), len(dice)) == (1, 2, 2)
    panel = await awaited(server)[0].slash("turn")
    assert "Round 1" in text_of(panel)
    assert "reroll" not in " ".join(labels_of(panel)).lower()
    draft = await server.users[0].slash("league new", game="dungeon")
    assert not [option for option in offered(draft) if option.startswith("Set-up")]


async def test_teams_are_ranked_by_result_and_drawn_afresh(server):
    await begin_league(server, "toy", [PAIRS, "Rounds: 2"])
    quitters, stayers = at_tables(server)
    for user in quitters:
        await user.resign()
    assert set((await points(stayers[0])).values()) == {0}
    await play_round(server)

    names = " and ".join(user.name for user in stayers)
    assert f"**Round 1's teams**\n**1.** {names}: " in text_of(server.last())
    assert await points(stayers[0]) == {u.name: 12 for u in stayers} | {u.name: 0 for u in quitters}
    assert all(
        len({u.id for u in team} & {u.id for u in stayers}) == 1 for team in at_tables(server)
    )


@pytest.mark.parametrize(
    ("game", "options", "seats"),
    [
        ("gargoyles", [PAIRS], [2, 2]),
        ("gargoyles", ["Scenario: Battle"], [3]),
        ("amulet", [], [3]),
        ("amulet", ["Mode: Solo"], [1, 1, 1]),
        ("amulet", ["Mode: Cooperative", PAIRS], [2, 2]),
    ],
)
async def test_every_kind_of_game_opens_and_is_scored(server, game, options, seats):
    await begin_league(server, game, [*options, ONE_ROUND], server.users[:3])
    assert [n for (n,) in server.query("SELECT count(*) FROM seats GROUP BY game_id")] == seats
    await end_round(server)
    assert [row["Games"] for row in (await standings_of(server.users[0])).values()] == ["1"] * 3


async def test_names_stay_text_in_the_file(tmp_path):
    formulas = ["=1+1", "@SUM(A1)", "-2", "+x", "\N{FULLWIDTH EQUALS SIGN}A1"]
    names = [*formulas, 'a,"b"', "007", "May 5", "TRUE", "李雷", "مريم"]
    async with hosting(tmp_path, names) as server:
        await begin_league(server)
        data = await csv_of(server.users[0])
    assert data.startswith(b"\xef\xbb\xbf")
    cells = {row[1] for row in csv.reader(StringIO(data.decode("utf-8-sig")))}
    plain = {'a,"b"', "李雷", "مريم"}
    assert cells == {"Player", *plain, *(f"'{name}" for name in set(names) - plain)}


async def test_a_servers_rules_and_limits_hold(server):
    red, blue, *_ = server.users
    other = server.guild.create_text_channel("other")
    reply = await red.at(other).slash("league new", game="kingdom")
    assert "Create Public Threads" in reply.content
    thread = await server.open_thread("talk")
    assert "text channel" in (await red.at(thread).slash("league new", game="kingdom")).content
    post = await open_league(server)
    assert "needs 2 players" in (await red.press(post, "Start")).content
    await open_league(server)
    assert "You organise 2" in (await red.slash("league new", game="kingdom")).content

    draft = await blue.slash("league new", game="kingdom")
    server.query("UPDATE guilds SET body = '{\"openers\": [1]}'")
    assert "only certain roles" in (await blue.press(draft, "Open sign-up")).content
    assert "You are in" in (await blue.press(post, "Join")).content


async def test_a_league_pings_the_servers_role_once_and_keeps_its_pack(server):
    red, blue, *_ = server.users
    await shelved(server, "House", CELLAR)
    role = server.guild.create_role("Players", mentionable=True)
    server.query("UPDATE guilds SET body = json_object('ping_role', ?)", role.id)
    post = await open_league(server, options=["Pack: House", STILL])
    assert "Played with the pack **House**" in post.content
    assert server.env.backend.get_message(post.channel.id, post.id).ping_role_ids == [role.id]
    (uploaded,) = server.query("SELECT hash FROM shelves")
    boss = server.add_user("Boss", manage_guild=True)
    await boss.slash("pack remove", game="kingdom", name="House")

    for user in (red, blue):
        await user.press(post, "Join")
    await red.press(post, "Start")
    await server.wait(MINUTE)

    assert server.query("SELECT pack_hash FROM games") == [uploaded]
    assert "<@&" not in server.last().content


async def test_a_league_wakes_itself_for_every_step_and_draws_in_a_worker(server):
    del server.bot.services.workers.run
    post = await open_league(server, options=[PAIRS, ONE_ROUND, STILL])
    for user in server.users:
        await user.press(post, "Join")
    await server.users[0].press(post, "Start")
    assert len(at_tables(server)) == 1
    await server.env.advance_time(MINUTE)
    assert "has begun, at 2 tables" in server.last().content

    for players in at_tables(server):
        for user in players:
            await user.resign()
    assert "is over" in server.last().content


async def test_a_hidden_channels_league_is_shown_only_to_its_players(server):
    red, blue, green, _ = server.users
    await begin_league(server, players=[red, blue])
    hall = server.guild.create_text_channel("hall")
    old = await green.at(hall).slash("league standings")
    assert "Cup" in old.content
    await server.set_permissions(green, view_channel=False)

    await server.set_permissions(blue, view_channel=False)
    assert "Cup" in (await blue.at(hall).slash("league standings")).content
    green = green.at(hall)
    assert await green.suggestions("league standings", "league", "") == []
    for reply in (
        await green.slash("league standings"),
        await green.slash("league standings", league="#1"),
        await green.press(old, "Download CSV"),
    ):
        assert "Cup" not in reply.content
        assert not reply.attachments


async def test_a_moderator_can_close_it_and_a_stale_press_ends_no_later_round(server):
    red, *_ = server.users
    await begin_league(server)
    stale = await organise(red, "End the round now")
    await end_round(server)
    assert "already over" in (await red.press(stale, "End the round")).content

    moderator = server.add_user("Mod", manage_messages=True)
    await organise(moderator, "Close the league", "Close the league")
    assert "closed early" in server.last().content
    before = await points(red)
    await awaited(server)[0].resign()
    await play_round(server)
    assert await points(red) == before
    assert len(server.channel.threads) == 2


async def test_while_threads_fail_no_more_tables_open_and_the_round_keeps_its_time(server):
    server.env.inject_error("POST", "/channels/*/threads", status=500, times=None)
    await begin_league(server, options=[PAIRS])
    await server.wait(HOUR)
    assert server.query("SELECT count(*) FROM games") == [(1,)]
    waits = (await organise(server.users[0])).content
    assert "Yet to open: 1. With no thread that I can post in: 1." in waits

    server.env.backend.faults.clear()
    await server.restart()
    await server.wait(HOUR)
    assert len(at_tables(server)) == 2
    assert "round 1 of 3 has begun" in server.last().content


async def test_a_post_that_fails_is_sent_later_and_holds_up_no_table(server):
    post = await open_league(server, options=[STILL])
    for user in server.users:
        await user.press(post, "Join")
    server.env.inject_error("POST", f"/channels/{server.channel.id}/messages", times=None)
    await server.users[0].press(post, "Start")
    await server.wait(MINUTE)
    assert (len(at_tables(server)), len(server.posts())) == (1, 1)

    server.env.backend.faults.clear()
    await server.wait(HOUR)
    assert len(server.posts()) == 2


async def test_a_draft_and_a_sign_up_that_nobody_starts_expire(server):
    red, blue, *_ = server.users
    draft = await blue.slash("league new", game="kingdom")
    await open_league(server)
    await server.wait(DAY + MINUTE)
    assert "no longer here" in (await blue.press(draft, "Open sign-up")).content
    await server.wait(29 * DAY)
    assert "Nobody started it" in server.last().content
    assert labels_of(server.posts()[0]) == []
    assert "is over" in (await red.slash("league standings")).content


async def test_forget_me_leaves_no_trace_and_the_league_goes_on(tmp_path):
    async with hosting(tmp_path, ["Forgettable", *NAMES[:3]]) as server:
        me, red, *_ = server.users
        await begin_league(server, options=[PAIRS])
        await end_round(server)
        await me.press(await open_league(server, name="Next"), "Join")
        await me.slash("league new", game="kingdom")
        traces = [b"Forgettable", str(me.id).encode(), me.id.to_bytes(8)]

        await me.press(await me.slash("forget-me"), "Erase my data")

        assert [trace for trace in traces if trace in on_disk(server)] == []
        assert "Forgettable" not in text_of(server.last())
        red = next(user for users in at_tables(server) for user in users if user.id == red.id)
        assert (await points(red))["Former player"] == 6
        await play_round(server)
        assert "round 3 of 3" in server.last().content


async def test_a_closed_league_and_a_departed_servers_are_erased(server):
    await begin_league(server, options=[ONE_ROUND])
    await end_round(server)
    await server.users[1].press(await open_league(server, name="Next"), "Join")
    database, settings = server.bot.services.tables.database, Settings()
    await housekeeping.expire(database, settings, server.now() + (settings.keep_days - 1) * DAY)
    assert server.query("SELECT id FROM leagues") == [(1,), (2,)]
    await housekeeping.expire(database, settings, server.now() + (settings.keep_days + 1) * DAY)
    assert server.query("SELECT id FROM leagues") == [(2,)]

    server.env.backend.remove_guild(server.guild.id)
    await server.env.settle()
    await server.wait(31 * DAY)
    for table in ("leagues", "league_players", "packs"):
        assert server.query(f"SELECT 1 FROM {table}") == []


async def test_after_a_restore_a_league_posts_fresh_buttons(server):
    red, blue, green, _ = server.users
    old = await open_league(server)
    await red.press(old, "Join")
    backup = back_up(server)
    await blue.press(old, "Join")
    await open_league(server, name="Lost")

    await restore_from(server, backup)

    assert BEFORE_RESTORE in (await green.press(old, "Join")).content
    await green.press(server.last(), "Join")
    assert "Green and Red" in text_of(server.last())
    await open_league(server, name="New")
    assert server.query("SELECT id FROM leagues") == [(1,), (3,)]
