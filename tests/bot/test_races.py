"""Requests that arrive together. SimCord takes one at a time, so these go to the tables."""

import asyncio

import pytest

from bot.table.lobby import lobbies, table_options
from bot.table.transaction import outbox_items
from bot.table.transaction.errors import About, Denied, Why
from bot.table.transaction.people import Person
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Request
from bot.table.turns import moves
from rules.core.engine.prompts import Answer
from storage.rows import Place
from tests.bot.host import denied


def by(user, channel=1, game_id=None):
    return Request(Person(user, f"Player {user}"), Place(1, channel), game_id)


async def together(*calls):
    results = await asyncio.gather(*calls, return_exceptions=True)
    return sorted(results, key=lambda result: not isinstance(result, Table))


async def rows(tables, sql):
    async with tables.database.reading() as db:
        return await db.rows(sql)


async def started(tables):
    await lobbies.open_lobby(tables, by(1), "kingdom")
    await lobbies.join(tables, by(2))
    table = await lobbies.start(tables, by(1))
    prompt = table.prompts()[0]
    return table, prompt, table.row.seats[prompt.seat].user_id


async def test_a_press_delivered_twice_stores_one_move_and_owes_one_board(tables):
    _, prompt, user = await started(tables)
    answer = Answer(prompt.id, prompt.default)

    won, lost = await together(*(moves.play(tables, by(user), prompt.seat, answer) for _ in "12"))

    assert isinstance(won, Table)
    assert lost.reason is Why.ALREADY_ANSWERED
    assert await rows(tables, "SELECT number FROM moves") == [(1,), (2,)]
    owed = [outbox_items.decode(row[0]) for row in await rows(tables, "SELECT payload FROM outbox")]
    assert [post.through for post in owed if isinstance(post, outbox_items.TurnEnded)] == [1, 2]


async def test_two_people_take_the_last_seat_at_once(tables):
    await lobbies.open_lobby(tables, by(1), "kingdom")
    for user in (2, 3):
        await lobbies.join(tables, by(user))

    seated, told = await together(lobbies.join(tables, by(4)), lobbies.join(tables, by(5)))

    assert len(seated.row.seats) == 4
    assert told.reason is Why.TABLE_FULL
    assert await rows(tables, "SELECT count(*) FROM seats") == [(4,)]


async def test_two_lobbies_opened_at_once_make_one(tables):
    _, second = await together(*(lobbies.open_lobby(tables, by(n), "kingdom") for n in (1, 2)))
    assert second.reason is Why.CHANNEL_IN_USE
    assert await rows(tables, "SELECT count(*) FROM games") == [(1,)]


async def test_start_pressed_twice_deals_once(tables):
    await lobbies.open_lobby(tables, by(1), "kingdom")
    await lobbies.join(tables, by(2))
    _, second = await together(lobbies.start(tables, by(1)), lobbies.start(tables, by(2)))
    assert second.reason is Why.ALREADY_STARTED
    assert await rows(tables, "SELECT count(*) FROM moves") == [(1,)]


async def test_two_people_pick_one_hero_at_once(tables):
    await lobbies.open_lobby(tables, by(1), "kingdom")
    await lobbies.join(tables, by(2))
    await table_options.set_option(tables, by(1), "heroes", "chosen")
    _, second = await together(
        *(table_options.pick_role(tables, by(n), "paladude") for n in (1, 2))
    )
    assert second.reason == About(Why.ROLE_TAKEN, "Player 1")


async def test_nobody_can_answer_for_another_seat_or_from_another_channel(tables):
    table, prompt, user = await started(tables)
    answer = Answer(prompt.id, prompt.default)

    with denied(Why.NOT_YOUR_SEAT):
        await moves.play(tables, by(3 - user), prompt.seat, answer)
    with denied(Why.GAME_GONE):
        await moves.play(tables, by(user, 2, table.id), prompt.seat, answer)
    with pytest.raises(Denied, check=lambda error: error.reason.refusal.rule == "AK-12"):
        await moves.play(tables, by(user), prompt.seat, Answer(prompt.id, "no-such-card"))
    assert await rows(tables, "SELECT count(*) FROM moves") == [(1,)]
