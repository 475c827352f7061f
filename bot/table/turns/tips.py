"""First-time tips: each is shown to a person once, at whichever table they first meet its rule."""

import sqlite3
from collections.abc import Iterable
from contextlib import suppress

from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from rules.core.engine.events import Record, seen_by
from rules.core.engine.prompts import Prompt
from rules.core.lessons.tips import tips_met
from storage import tips


async def next_unshown(
    tables: Tables,
    table: Table,
    seat: int,
    prompt: Prompt | None,
    terms: Iterable[str],
    records: Iterable[Record],
) -> str:
    """A tip for the seat's player, which is noted as shown; or else empty.

    Any others wait until they come up again.
    """
    question = prompt.question if prompt else None
    met = tips_met(type(table.game), question, terms, seen_by(records, seat))
    user_id, kind = table.row.seats[seat].user_id, table.row.kind
    shown = await tips.shown(tables.database.latest, user_id, kind) if met else []
    if new := next((name for name in met if name not in shown), None):
        with suppress(sqlite3.OperationalError):  # A full disk must not cost the panel.
            async with tables.database.reading() as db:  # A lone statement is its own transaction.
                return met[new] if await tips.note(db, user_id, kind, new) else ""
    return ""
