"""Finding a past game again, and who may."""

import lzma
import re
import sqlite3
from contextlib import closing

import pytest

from tests.e2e.server import (
    DAY,
    IN_ORDER,
    LOOK_UP,
    User,
    invite_bot,
    kind_of_picture,
    labels_of,
    menus_of,
    serving,
    text_of,
)
from tests.e2e.test_hidden_channels import hide
from tests.e2e.test_old_controls import press_id
from tests.e2e.test_server import hidden_channel
from tests.saves.test_saves import HERE

LOOKING_BACK = ("history:{}::", "replay:{}::", "scores:{}::", "past:{}:0:", "card:{}:0:?")
STILLS = "Pictures: Still"


@pytest.fixture
def server(toy_server):
    return toy_server


async def finish(server, channel=None):
    """A short game of Red's and Blue's, played to its end."""
    channel = channel or server.channel
    await server.begin(options=["Length: Short"], game="toy", channel=channel)
    while not server.over(channel):
        for user in server.users[:2]:
            await server.move_directly(channel, user)


async def call_off(server, channel, *players):
    """The quickest way to a game that is over."""
    first, second = (user.at(channel) for user in players or server.users[:2])
    await first.slash("game new", game="toy")
    await second.press(server.last(channel), "Join")
    await first.press(server.last(channel), "Start")
    await first.slash("game end")
    await second.press(server.last(channel), "Yes")


def copy_game(server, game_id, times):
    """Its row and seats, each copy having ended a second before the last."""
    columns = (
        "guild_id, channel_id, parent_id, private, kind, status, version, pack_hash, format, "
        "snapshot, created_at"
    )
    for age in range(1, times + 1):
        ((new,),) = server.query(
            f"INSERT INTO games ({columns}, updated_at) "
            f"SELECT {columns}, updated_at - ? FROM games WHERE id = ? RETURNING id",
            *(age, game_id),
        )
        server.query(
            "INSERT INTO seats SELECT ?, seat, user_id, body FROM seats WHERE game_id = ?",
            *(new, game_id),
        )


def listed(screen):
    return [int(number) for number in re.findall(r" (\d+), <t:", text_of(screen))]


async def suggested(user, typed="", command="history"):
    return [int(each["value"]) for each in await user.suggestions(command, "game", typed)]


async def assert_sees(user, game_id):
    assert game_id in listed(await user.slash("games"))
    assert game_id in await suggested(user)
    assert "**History: " in (await user.slash("history", game=str(game_id))).content


async def assert_shut_out(server, user, game_id):
    assert game_id not in listed(await user.slash("games"))
    for typed in ("", str(game_id)):
        assert game_id not in await suggested(user, typed)
    for command in ("history", "replay"):
        assert "no such game" in (await user.slash(command, game=str(game_id))).content
    for control in LOOKING_BACK:
        reply = await press_id(server, user, f"sd:{control.format(game_id)}")
        assert "a channel that you cannot see" in reply.content


async def test_a_finished_game_is_listed_and_opens_from_another_channel(server):
    den = server.guild.create_text_channel("den")
    await finish(server, den)
    ended, won = int(server.now()), "Nobody wins" not in server.last(den).content
    await server.wait(DAY)
    red, *_, onlooker = server.users

    games = await onlooker.slash("games")
    verdict = r"\w+ and \w+ won" if won else "The players lost"
    line = rf"\*\*Other finished games\*\*\nToy Vault 1, <t:{ended}:R>: \w+, \w+\. {verdict}\."
    assert re.search(line, text_of(games))
    game = await onlooker.choose(games, "Toy Vault 1")
    assert f"<#{den.id}>" in game.content
    assert labels_of(game) == ["History", "Review", "Replay", "Score chart", "All games"]

    history = await onlooker.press(game, "History")
    history = await onlooker.press(history, "⏮")
    assert "History: 1 of" in history.content
    replay = await onlooker.press(history, "Replay")
    assert kind_of_picture(replay) == "replay"
    chart = await onlooker.press(replay, "Score chart")
    assert kind_of_picture(chart) == "scores"
    game = await onlooker.press(chart, "About this game")
    assert listed(await onlooker.press(game, "All games")) == [1]

    export = await red.press(await red.choose(await red.slash("games"), "Toy Vault 1"), "Export")
    assert export.attachments[0].filename == "toy-1.json"


async def test_own_games_come_first_then_the_latest_and_pages_miss_none(server):
    red, blue, green, gold, _ = server.users
    await call_off(server, server.channel, red, blue)
    await server.wait(DAY)
    await call_off(server, server.channel, green, gold)
    copy_game(server, 1, 15)
    copy_game(server, 2, 15)
    await red.slash("game new", game="toy")
    reds, greens = [1, *range(3, 18)], [2, *range(18, 33)]

    for user, expected in ((red, reds + greens), (green, greens + reds)):
        page = await user.slash("games")
        assert "lobby, 1 seated" in text_of(page)
        assert "**Your finished games**" in text_of(page)
        found = listed(page)
        while "Next page" in labels_of(page):
            page = await user.press(page, "Next page")
            found += listed(page)
        assert found == expected
        assert listed(await user.press(page, "Previous page")) == expected[14:29]
        assert await suggested(user) == expected[:25]
    assert listed(await press_id(server, red, "sd:games:0:9:")) == reds[:14]


async def test_a_full_page_of_open_games_has_a_way_to_the_finished_ones(server, monkeypatch):
    for module in ("commands.game_listing", "ui.lookup.game_list"):
        monkeypatch.setattr(f"bot.{module}.PER_PAGE", 1)
    red = server.users[0]
    await call_off(server, server.channel)
    for name in ("one", "two"):
        await red.at(server.guild.create_text_channel(name)).slash("game new", game="toy")
    assert listed(await red.press(await red.slash("games"), "Finished games")) == [1]


async def test_suggestions_find_a_game_by_its_people_its_channel_or_any_number(server, monkeypatch):
    red, blue, green, gold, onlooker = server.users
    await call_off(server, server.guild.create_text_channel("den"), red, blue)
    await server.wait(DAY)
    await call_off(server, server.channel, green, gold)
    await server.begin(game="toy")
    await green.at(server.guild.create_text_channel("new")).slash("game new", game="toy")

    assert await suggested(onlooker, command="replay") == [3, 2, 1]
    assert await suggested(green) == [2, 3, 1]
    assert await suggested(onlooker, "gol") == [2]
    (found,) = await onlooker.suggestions("history", "game", "den")
    assert re.fullmatch(r"Toy Vault 1: \w+, \w+ in #den, ended 1 Jan 2026", found["name"])
    monkeypatch.setattr("bot.commands.game_lookup.MOST_SEARCHED", 1)
    assert await suggested(onlooker) == [3, 2]
    assert (await suggested(onlooker, "1"))[0] == 1
    for text in ("the good one", "77", "9" * 30):
        assert "no such game" in (await onlooker.slash("history", game=text)).content
    assert "has not started" in (await onlooker.slash("history", game="4")).content


async def test_a_hidden_channels_game_is_for_those_who_can_view_it_now_and_its_players(server):
    red, blue, green, gold, _ = server.users
    den = hidden_channel(server, red, blue, green)
    await call_off(server, den)
    await assert_sees(green, 1)
    await assert_shut_out(server, gold, 1)

    opened = await green.slash("history", game="1")
    for user in (red, green):
        await server.set_permissions(user, den, view_channel=False)
    assert "cannot see" in (await green.press(opened, "Replay")).content
    assert listed(await green.slash("games")) == []
    await assert_sees(red, 1)


async def test_a_private_threads_game_is_for_its_members(server):
    red, blue, green, gold, _ = server.users
    thread = await server.open_thread("secret", server.bot.user, blue, green, private=True)
    await call_off(server, thread)
    await call_off(server, await server.open_thread("open"))

    for user in (red, green, server.add_user("Overseer", manage_threads=True)):
        await assert_sees(user, 1)
    await assert_shut_out(server, gold, 1)
    await assert_sees(gold, 2)

    await server.delete_channel(thread)
    assert listed(await green.slash("games")) == [2]
    assert "no such game" in (await green.slash("history", game="1")).content


@pytest.mark.parametrize("lose", [hide, lambda server, channel: server.delete_channel(channel)])
async def test_a_game_whose_channel_is_lost_is_for_its_players_alone(server, lose):
    den = server.guild.create_text_channel("den")
    await call_off(server, den)
    await lose(server, den)

    await assert_sees(server.users[0], 1)
    await assert_shut_out(server, server.add_user("Moderator", manage_messages=True), 1)


async def test_someone_who_left_a_game_sees_it_only_with_its_channel(server):
    red, blue, green, *_ = server.users
    await server.begin(players=3, game="toy")
    await green.resign()
    await red.slash("game end")
    await blue.press(server.last(), "Yes")
    green = green.at(server.guild.create_text_channel("lounge"))
    assert "**Your finished games**" in text_of(await green.slash("games"))

    await server.set_permissions(green, view_channel=False)
    assert listed(await green.slash("games")) == []
    assert "no such game" in (await green.slash("history", game="1")).content


async def test_not_even_its_player_sees_a_game_from_another_server(server):
    await call_off(server, server.channel)
    guild, people = invite_bot(server.env)
    server.channel = guild.create_text_channel("games")
    member = guild.add_member(server.users[0].member.user, roles=[people])
    await server.env.settle()
    await assert_shut_out(server, User(server, member, server.channel), 1)


async def test_a_running_game_keeps_its_secrets_in_any_channel_and_history_jumps(server):
    red, *_, onlooker = server.users
    den = server.guild.create_text_channel("den")
    await server.begin(options=[IN_ORDER, STILLS], channel=den)
    await server.play(7, den)

    for user, drew in ((onlooker, []), (red, ["You"])):
        page = await user.slash("history", game="1")
        page = await user.choose(page, "Day 1, turn 6")
        assert "Then: Day 2 of 3, turn 7" in text_of(page)
        assert re.findall(r"(\w+) drew ", text_of(page)) == drew
    jumps, words = menus_of(page)
    assert [o.label for o in jumps.options if o.description] == ["Day 1, turn 6"]
    assert words.placeholder == LOOK_UP
    meaning = await onlooker.choose(await onlooker.slash("history", game="1"), "Day 1, turn 1")
    words = menus_of(meaning)[1]
    assert (
        words.options[0].label in (await onlooker.select(meaning, words, words.options[0])).content
    )
    assert "not over" in (await press_id(server, onlooker, "sd:past:1:0:")).content


@pytest.mark.logs_errors
async def test_a_damaged_game_is_still_listed_and_exported(server):
    red = server.users[0]
    await call_off(server, server.channel)
    server.query("UPDATE games SET status = 'finished', snapshot = x'00'")
    game = await red.choose(await red.slash("games"), "Toy Vault 1")
    assert "Its result cannot be read" in game.content
    assert labels_of(game) == ["All games", "Export"]


async def test_a_page_of_the_longest_names_is_not_cut(tmp_path):
    names = [letter + "*_" * 15 for letter in "abcd"]
    async with serving(tmp_path / "games.db", names) as server:
        await server.begin(players=4, options=[STILLS])
        server.query("UPDATE games SET status = 'ended'")
        copy_game(server, 1, 14)
        page = await server.users[0].slash("games")
        assert text_of(page).count("Ended early.") == 15


async def test_the_games_of_the_first_release_are_listed_and_jump_to_each_round(tmp_path):
    (tmp_path / "old.db").write_bytes(lzma.decompress((HERE / "2026-12.db.xz").read_bytes()))
    with closing(sqlite3.connect(tmp_path / "old.db")) as db, db:
        db.execute("PRAGMA foreign_keys = ON")
        db.execute("DELETE FROM games WHERE status != 'finished'")
        db.execute("DELETE FROM outbox")
    async with serving(tmp_path / "old.db") as server:
        server.query(
            """UPDATE games SET guild_id = ?, channel_id = ?,
                                house = json_set(house, '$.rules.pictures', 'still')""",
            *(server.guild.id, server.channel.id),
        )
        onlooker = server.users[4]
        games = await onlooker.slash("games")
        assert listed(games) == [138, 90, 56, 5]
        assert "Name1, Name2, Quick bot, Name3. Name2 won." in text_of(games)
        assert "Quick bot, Name1, Name2. The players lost." in text_of(games)
        for option in menus_of(games)[0].options:
            game = await onlooker.choose(await onlooker.slash("games"), option.label)
            history = await onlooker.press(game, "History")
            rounds = [each.label for each in menus_of(history)[0].options]
            assert len(set(rounds)) == len(rounds)
            assert "History: 2 of" in (await onlooker.choose(history, rounds[0])).content
