"""A table with a newcomer is on the game's beginner setting, unless someone chooses another."""

import json

import pytest

from tests.e2e.server import labels_of

EASED = "on its beginner setting (Difficulty: Gentle)"


def finish(server, *users, kind="dungeon", turn_seconds=60):
    """In another server, and so long ago that only the result is kept."""
    for user in users:
        result = "INSERT INTO results VALUES (1, ?, ?, 999, '', 0, ?)"
        server.query(result, kind, user.id, turn_seconds)


def played_on(server):
    started = server.query("SELECT options FROM games WHERE status = 'running'")
    return json.loads(started[0][0])["difficulty"] if started else None


async def test_newcomers_start_on_it_in_one_tap(server):
    lobby = await server.lobby(3, game="dungeon")
    assert EASED in lobby.content

    await server.users[0].press(lobby, "Start")

    assert played_on(server) == "gentle"


@pytest.mark.parametrize(
    ("result", "eased"), [({}, False), ({"kind": "amulet"}, True), ({"turn_seconds": None}, True)]
)
async def test_only_this_game_played_to_its_end_counts(server, result, eased):
    finish(server, server.users[0], **result)
    assert (EASED in (await server.lobby(1, game="dungeon")).content) == eased


async def test_a_late_newcomer_brings_it_and_whoever_has_not_seen_it_is_asked(server):
    red, blue, green, *_ = server.users
    finish(server, red, blue)
    await server.lobby(2, game="dungeon")

    assert EASED in (await green.press(server.last(), "Join")).content
    assert EASED in server.last().content
    assert "asked Blue" in (await red.press(server.last(), "Start")).content

    assert played_on(server) is None
    assert EASED in server.last().content
    assert server.named(server.pinged(server.last())) == ["Blue"]
    await blue.press(server.last(), "Accept")
    assert played_on(server) == "gentle"


async def test_it_goes_with_a_forgotten_newcomer_and_nobody_starts_the_harder_game_unasked(server):
    red, blue, *_ = server.users
    finish(server, blue)
    await server.lobby(2, game="dungeon")
    for _ in range(2):
        await blue.press(server.last(), "Extra seat")

    sure = await red.slash("forget-me")
    await red.press(sure, labels_of(sure)[0])

    assert EASED not in server.last().content
    question = await blue.slash("game start")
    assert "Difficulty: Standard" in question.content
    assert played_on(server) is None
    await blue.press(question, "Accept")
    assert played_on(server) == "standard"


@pytest.mark.parametrize("first_is_new", [False, True])
async def test_a_chosen_setting_stands_even_if_it_is_the_default(server, first_is_new):
    if not first_is_new:
        finish(server, server.users[0])
    lobby = await server.lobby(3, ["Difficulty: Standard"], "dungeon")
    assert "beginner setting" not in lobby.content

    await server.users[2].press(lobby, "Start")

    assert played_on(server) == "standard"
