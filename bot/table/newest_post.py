"""Noticing when the channel's newest post no longer says whom the game waits for."""

from collections.abc import AsyncIterator

from bot.table.fingerprints import fingerprint
from bot.table.transaction.change import Change
from bot.table.transaction.outbox_items import WaitChanged
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from storage import games, outages, posts, timers
from storage.database import Session
from storage.rows import NOBODY, Status

RECHECK = ""
"""In place of a fingerprint, so that the next change looks at the post whatever it finds."""
DEADLINE_PRECISION = 60
"""Seconds. Discord shows a deadline no more exactly than this."""
SEARCHED_AT_ONCE = 200
"""Games. The database is free for moves in between."""


def _wait_fingerprint(table: Table) -> str:
    row = table.row
    tasks = table.game.tasks(table.view(None), table.names) if table.playing else {}
    votes = [(vote.ballots, vote.due_at) for vote in row.table_state.votes]
    return fingerprint([row.table_state.paused, table.names, row.deadlines, tasks, votes])


def _woken_early(change: Change) -> bool:
    """By a timer that a short gap has moved on a little, and which is about to fire."""
    row, (timer, _) = change.row, change.row.timers()
    idle = change.by.id == NOBODY and not change.moved and row.deadlines == change.had_deadlines
    return idle and timer is not None and timer < change.now + DEADLINE_PRECISION


async def queue_update(change: Change, *, posted: bool) -> None:
    """Have the newest post edited, if the change has made it untrue.

    `posted` if the change has a post of its own, which says whom the game waits for.
    """
    row, table_state = change.row, change.row.table_state
    if not change.table.running or row.shelved:
        return
    # What a computer or a timer is about to change, or a held post to say, is not worth a request.
    thinking = table_state.think_at is not None and table_state.think_at <= change.now
    if thinking or table_state.tell_at or table_state.channel_lost or _woken_early(change):
        table_state.wait_fingerprint = RECHECK
        return
    known = table_state.wait_fingerprint
    if known is None and not posted and row.deadlines == change.had_deadlines:
        return  # With no post on record to edit, only a new wait is worth a message.
    table_state.wait_fingerprint = _wait_fingerprint(change.table)
    if not posted and known != table_state.wait_fingerprint:
        await change.post(WaitChanged(row.announced))


async def after_stray_post(tables: Tables, table: Table) -> None:
    """It went to the channel outside the order of the running game's own posts, if there is one."""
    async with tables.database.reading() as db:
        row = await games.in_channel(db, table.row.place.channel_id)
    if row and row.status is Status.RUNNING and not row.shelved:
        async with tables.system_change(row.id) as change:
            if row.id != table.id:
                await posts.drop_newest(change.db, row.id)
            change.row.table_state.wait_fingerprint = RECHECK


async def latest_outage(tables: Tables) -> int | None:
    async with tables.database.reading() as db:
        return await outages.latest(db)


async def _outdated_among(db: Session, ids: range) -> list[timers.MovedClocks]:
    moved = await timers.moved_clocks(db, ids, await outages.ongoing(db))
    return [game for game in moved if abs(game.seconds) >= DEADLINE_PRECISION]


async def outdated(tables: Tables) -> AsyncIterator[timers.MovedClocks]:
    """The games whose newest post shows a deadline from before some downtime."""
    after = 0
    while True:
        async with tables.database.reading() as db:
            if not (ids := await posts.id_range_after(db, after, SEARCHED_AT_ONCE)):
                return
            found, after = await _outdated_among(db, ids), ids[-1]
        for game in found:
            yield game


async def correct(tables: Tables, game_id: int) -> None:
    """If it is still outdated. Any change takes up the downtime, and then sees to the post."""
    async with tables.database.reading() as db:
        needed = await _outdated_among(db, range(game_id, game_id + 1))
    if needed:
        async with tables.system_change(game_id):
            pass


async def note_edit(tables: Tables, game_id: int, message_id: int, shown: str) -> None:
    async with tables.database.writing() as db:
        await posts.note_edit(db, game_id, message_id, shown)


async def note_closed(tables: Tables, game_id: int, message_id: int) -> None:
    async with tables.database.writing() as db:
        await posts.drop_open(db, game_id, message_id)
