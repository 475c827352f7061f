"""The rest of migration 0007: stored sentences become facts. Nothing else knows the old forms."""

import logging
import re
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from difflib import SequenceMatcher

import msgspec
from msgspec import Struct

from bot.table.transaction import outbox_items
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from storage import games, history, meta, outbox
from storage.database import Session
from storage.facts import Plan, SavedState, Who, Worded

log = logging.getLogger(__name__)

MARKED_NAME = re.compile("\ue000(\\d+)\ue001(.*?)\ue002")
MOST_STATES = 200
"""Far more than are stored between two turns of one seat."""


class OldCall(Struct):
    seats: list[int]
    newly: list[int]
    task: str
    beside: "list[OldCall]" = []


class OldQueued(Struct):
    game: int
    seat: int
    question: str
    key: str
    outlook: str
    label: str


def _parts(line: str) -> list[str | Who]:
    if not (found := MARKED_NAME.search(line)):
        return [line]
    return [line[: found.start()], Who(int(found[1]), found[2]), *_parts(line[found.end() :])]


def _outbox_item(payload: str) -> str:
    item = msgspec.json.decode(payload)
    if "title" in item:
        item["fact"] = Worded([_parts(line) for line in [item.pop("title"), *item.pop("lines")]])
    if item.pop("ending", False):
        item["news"] = outbox_items.News.OVER
    if item.get("call"):
        call = msgspec.convert(item["call"], OldCall)
        tasks = {seat: _parts(each.task) for each in [call, *call.beside] for seat in each.seats}
        item["call"] = outbox_items.WaitingFor([*tasks], call.newly, Worded([*tasks.values()]))
    return MARKED_NAME.sub(r"\2", msgspec.json.encode(item).decode())


def _readings(
    table: Table, old: OldQueued, states: list[tuple[int, bytes]]
) -> Iterator[tuple[float, Plan]]:
    """The move in each state since its seat's last turn, and how like the old preview it reads."""
    game, names = table.game, [str(seat) for seat in range(len(table.row.seats))]
    for version, snapshot in states:
        state = table.read_state(version, snapshot)
        if state.midway:
            continue
        asked = [(p.seat, p.question.__struct_config__.tag) for p in game.prompts(state)]
        if (old.seat, old.question) in asked:
            return
        early = game.suppose(game.view(state, old.seat))
        if early and early[1].choice(old.key):
            (forecast,) = game.forecasts(*early, [old.key])
            preview = game.words.forecast(early[0], forecast, names)
            plan = Plan([old.key], SavedState(version, snapshot.decode()))
            yield SequenceMatcher(None, old.outlook, preview, autojunk=False).ratio(), plan


@contextmanager
def _if_readable(what: str) -> Iterator[None]:
    """One damaged game must not keep the bot from starting."""
    try:
        yield
    except sqlite3.Error:
        raise  # No fault of this game's.
    except Exception:
        log.exception("%s could not be upgraded", what)


async def _make_plan(tables: Tables, db: Session, old: OldQueued) -> None:
    row = await games.by_id(db, old.game)
    if not (row and row.status.open and row.format and row.snapshot):
        return
    table, seat = await tables.load(db, row), row.seats[old.seat]
    states = [(row.format, row.snapshot), *await history.latest_states(db, row.id, MOST_STATES)]
    with _if_readable(f"a queued move of game {row.id}"):
        _, seat.plan = max(_readings(table, old, states), key=lambda reading: reading[0])
    if seat.plan is None:
        seat.news = Worded([[f"Your queued move, {old.label}, lapsed: the bot was upgraded."]])
    await games.save(db, row, tables.clock())


async def finish_migration(tables: Tables) -> None:
    """Before anything else uses the tables. If it is cut short, the next start does it again."""
    async with tables.database.writing() as db:
        if (set_aside := await meta.take(db, "sentences")) is None:
            return
        for item in await outbox.containing(db, "{"):
            with _if_readable(f"post {item.id}"):
                await outbox.rewrite(db, item.id, _outbox_item(item.payload))
        for old in msgspec.json.decode(set_aside, type=list[OldQueued]):
            with _if_readable(f"game {old.game}"):
                await _make_plan(tables, db, old)
