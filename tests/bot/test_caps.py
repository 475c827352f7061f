"""The caps on open games."""

from bot.table.lobby import computer_seats, game_limits, lobbies
from bot.table.management import seating
from bot.table.transaction.errors import About, Why
from bot.table.transaction.people import Person
from bot.table.transaction.tables import Request
from storage.rows import Place
from tests.bot.host import denied


def by(user, channel, guild=1):
    return Request(Person(user, f"Player {user}"), Place(guild, channel))


async def test_past_the_cap_a_person_can_neither_open_nor_join_until_they_leave_one(tables):
    for channel in range(game_limits.MOST_OPEN_GAMES):
        await lobbies.open_lobby(tables, by(1, channel, guild=1 + channel % 2), "dungeon")
    await lobbies.open_lobby(tables, by(2, 500), "kingdom")

    with denied(About(Why.TOO_MANY_GAMES, game_limits.MOST_OPEN_GAMES)):
        await lobbies.open_lobby(tables, by(1, 501), "kingdom")
    with denied(About(Why.TOO_MANY_GAMES, game_limits.MOST_OPEN_GAMES)):
        await lobbies.join(tables, by(1, 500))
    await lobbies.join(tables, by(1, 0), extra=True)

    await lobbies.leave(tables, by(1, 0))
    await lobbies.join(tables, by(1, 500))


async def test_a_game_that_one_has_resigned_from_does_not_count(tables, monkeypatch):
    monkeypatch.setattr(game_limits, "MOST_OPEN_GAMES", 1)
    await lobbies.open_lobby(tables, by(1, 1), "kingdom")
    await lobbies.join(tables, by(2, 1))
    await lobbies.start(tables, by(1, 1))
    await seating.resign(tables, by(1, 1))

    await lobbies.open_lobby(tables, by(1, 2), "kingdom")
    with denied(About(Why.TOO_MANY_GAMES, game_limits.MOST_OPEN_GAMES)):
        await lobbies.join(tables, by(1, 1))


async def test_games_left_to_the_computers_are_capped_for_each_server(tables, monkeypatch):
    monkeypatch.setattr(game_limits, "MOST_COMPUTER_GAMES", 1)
    requests = by(1, 1), by(1, 2, guild=2), by(1, 3)
    for request in requests:
        await lobbies.open_lobby(tables, request, "kingdom")
    for request in requests[:2]:
        await computer_seats.only_watch(tables, request)

    with denied(About(Why.TOO_MANY_COMPUTER_GAMES, game_limits.MOST_COMPUTER_GAMES)):
        await computer_seats.only_watch(tables, requests[2])
