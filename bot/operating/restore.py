"""Restoring a backup. Its games are made ready on a copy, so it happens whole or not at all."""

from pathlib import Path
from typing import NamedTuple

from bot.table.leagues import league_posts
from bot.table.management import maintenance, restored
from bot.table.settling import settle
from bot.table.transaction.game_library import GameLibrary
from bot.table.transaction.tables import Clock, Tables
from bot.table.upgrading import finish_migration
from bot.table.wishes import wishing
from rules.catalogue import GAMES
from storage import restoring
from storage.database import Database
from storage.restoring import GameSummary


class Restored(NamedTuple):
    rewound: int
    """How many games had gone on since the backup, or may have."""
    replaced: Path | None


async def _make_ready(ready: Path, later: dict[int, GameSummary], clock: Clock) -> int:
    then, rewound = restoring.summaries(ready), 0
    database = await Database.open(ready, disposable=True)
    try:
        tables = Tables(database, GameLibrary(GAMES), settle, clock)
        await finish_migration(tables)
        await maintenance.recover(tables)
        await wishing.end_all(tables)
        for game_id, summary in then.items():  # A game whose row is damaged has none.
            if summary.status.open:
                async with tables.system_change(game_id) as change:
                    if await restored.resume(change, summary, later.get(game_id)):
                        rewound += 1
        for game_id, lost in later.items():
            if game_id not in then and lost.status.open:
                await restored.report_lost(tables, lost)
        await league_posts.post_all_again(tables)
    finally:
        await database.close()
    return rewound


async def restore(database: Path, backup: Path, clock: Clock) -> Restored:
    with restoring.staged(database, backup) as ready:
        rewound = await _make_ready(ready, restoring.summaries(database), clock)
        return Restored(rewound, restoring.put_in_place(ready, database, clock()))
