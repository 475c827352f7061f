"""Whole games of Awesome Kingdom, by what the players can see."""

import random
import re

import pytest

from tests.e2e.server import moves_of, serving, text_of

DUNGEONS = [
    ("Dungeon: The Tower of Hateskull", 2),
    ("Dungeon: The Mines of Murray", 3),
    ("Dungeon: The Cretin's Labyrinth", 4),
    ("Dungeon: All Three Dungeons", 3),
]


def number(text):
    return int(text.replace("−", "-"))


def check_final_post(server, players):
    final = server.posts()[-1]
    assert "Game over" in final.content
    assert len(final.attachments) == 1
    sheets = final.embeds[0].fields
    totals = [number(sheet.name.rpartition(": ")[2]) for sheet in sheets]
    assert len(sheets) == players
    assert totals == sorted(totals, reverse=True)
    for total, sheet in zip(totals, sheets, strict=True):
        lines = re.findall(r"^\\?([+−]\d+) \S", sheet.value, re.MULTILINE)
        assert sum(map(number, lines)) == total
    (winner,) = [user for user in server.users if f"{user.name} wins" in final.content]
    assert sheets[0].name.startswith(f"🏆 {winner.name}:")


@pytest.mark.parametrize(("dungeon", "players"), DUNGEONS)
async def test_a_game_by_buttons_with_restarts(server, dungeon, players):
    await server.begin(players, [dungeon])
    rng, taps = random.Random(players), []
    while not server.over():
        (user,) = server.awaited()
        await user.take_turn(rng)
        taps.append(user.taps)
        if len(taps) % 7 == 0:
            await server.restart()

    lobby, *boards = server.posts()
    assert dungeon.removeprefix("Dungeon: ") in lobby.content
    assert len(taps) == 9 * players
    assert len(boards) == len(taps) + 1
    assert all(post.attachments[0].description for post in boards)
    assert sorted(taps)[len(taps) * 3 // 4] == 2, "an ordinary turn is Take turn and one choice"
    check_final_post(server, players)
    assert server.query("SELECT count(*) FROM outbox") == [(0,)]


async def test_a_game_by_typing_with_restarts(server):
    red, blue, *_ = server.users
    await red.slash("game new", game="kingdom")
    await blue.slash("game join")
    await blue.slash("game start")
    rng, typed = random.Random(5), 0
    while not server.over():
        (user,) = server.awaited()
        offered = rng.choice(await user.suggestions("play", "move", ""))
        label = offered["name"].partition(" → ")[0]
        before = server.moves()
        await user.slash("play", move=[offered["value"], offered["name"], label.upper()][typed % 3])
        assert server.moves() == before + 1
        typed += 1
        if typed % 5 == 0:
            await server.restart()
    check_final_post(server, 2)


async def test_chosen_heroes_and_tiles_and_being_asked_out_of_turn(tmp_path):
    async with serving(tmp_path / "games.db", seed=3) as server:
        red, blue, *_ = server.users
        options = ["Heroes: Chosen", "Starting tiles: Chosen", "Seat order: As joined"]
        lobby = await server.lobby(2, options)
        await red.choose(lobby, "Longtrudger")
        await blue.choose(server.posts()[-1], "Prestidigimancer")
        await red.press(server.posts()[-1], "Start")

        assert [user.id for user in server.awaited()] == [blue.id]
        panel = await blue.open_panel()
        assert "You are the Prestidigimancer" in text_of(panel)
        assert len(moves_of(panel)) == 8
        await blue.press(panel, "A: Tile 2")
        await blue.choose(await blue.slash("orders"), "Ask me: Trading with a hero who passes me")
        await server.play(60)

        asked = [post for post in server.posts() if "whether to trade" in post.content]
        assert asked
        assert all([user.id for user in post.mentions] == [blue.id] for post in asked)
        assert not any("traded" in text_of(post) for post in server.posts())
        check_final_post(server, 2)


async def test_the_channel_is_free_again_after_a_game(server):
    red, blue, *_ = server.users
    await server.begin()
    first_post = server.posts()[-1]
    await server.play(30)
    await blue.slash("game new", game="kingdom")

    assert "Join" in [button.label for button in server.posts()[-1].components[-1].children]
    assert "The game is over" in (await red.press(first_post, "Take turn")).content
