"""A computer's decision: thought out in another process, then played if it still fits."""

import logging
import sqlite3
from contextlib import suppress
from typing import Any

from bot.table.house_rules import HOUR
from bot.table.transaction.notices import Happened, What
from bot.table.transaction.outbox_items import News, Notice
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from bot.table.turns import stand_ins
from bot.workers.fair_queue import Requester
from bot.workers.pool import Workers
from rules.core.computer.search import choose
from rules.core.effort import Strength
from rules.core.engine.prompts import Prompt
from rules.core.engine.state import View
from rules.core.game import AnyGame
from storage import games
from storage.facts import StandInPlayed
from storage.values import Author

log = logging.getLogger(__name__)

STAND_IN = Strength.QUICK
TIMEOUT = 60
"""Seconds. A search ends by its iterations long before, unless a pack makes them endless."""


def _decide(game: AnyGame, view: View[Any], prompt_id: int, seed: int, strength: Strength) -> str:
    prompts = game.prompts(game.guess(view, 0))
    prompt = next(each for each in prompts if (each.seat, each.id) == (view.seat, prompt_id))
    return choose(game, view, prompt, seed, strength)


async def think(
    workers: Workers, table: Table, prompt: Prompt, seed: int, strength: Strength
) -> str:
    """Only the seat's view leaves this process."""
    if len(prompt.choices) == 1:
        return prompt.default
    task = _decide, table.game, table.view(prompt.seat), prompt.id, seed, strength
    return await workers.run(*task, seconds=TIMEOUT, requester=Requester.of(table.row))


async def _choice(tables: Tables, workers: Workers, table: Table, prompt: Prompt) -> str:
    strength = Strength(table.row.seats[prompt.seat].computer or STAND_IN)
    try:
        return await think(workers, table, prompt, tables.seed(), strength)
    except Exception:
        log.exception("game %d: a computer could not think, so it takes the default", table.id)
        return prompt.default


async def _move(tables: Tables, workers: Workers, game_id: int) -> None:
    async with tables.database.reading() as db:
        row = await games.by_id(db, game_id)
        if row is None:
            return
        table = await tables.load(db, row)
    prompt = stand_ins.next_question(table)
    key = await _choice(tables, workers, table, prompt) if prompt else ""
    async with tables.system_change(game_id) as change:
        unchanged = change.row.version == row.version
        if prompt and unchanged and prompt == stand_ins.next_question(change.table):
            seat = change.row.seats[prompt.seat]
            if seat.stand_in:
                seat.stand_in.begun, seat.news = True, StandInPlayed()
            await change.answer(prompt, key, Author.COMPUTER if seat.computer else Author.STAND_IN)


async def _put_off(tables: Tables, game_id: int) -> None:
    """The players are told the first time, unless the game is too broken even for that."""
    with suppress(Exception):
        async with tables.system_change(game_id) as change:
            table_state = change.row.table_state
            if table_state.stuck_at != change.row.version:
                change.tell(Notice(Happened(What.COMPUTER_STUCK), News.STUCK))
            table_state.stuck_at, table_state.think_at = change.row.version, change.now + HOUR
    await tables.set_column(game_id, "think_at", tables.clock() + HOUR)


async def move(tables: Tables, workers: Workers, game_id: int) -> None:
    """Make one decision. The database is free while the computer thinks."""
    try:
        await _move(tables, workers, game_id)
    except sqlite3.OperationalError:
        raise  # No fault of this game's.
    except Exception:
        log.exception("game %d: a computer's move failed; trying again in an hour", game_id)
        await _put_off(tables, game_id)
