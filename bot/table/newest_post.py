"""Noticing when the channel's newest post no longer says whom the game waits for."""

from bot.table.fingerprints import fingerprint
from bot.table.transaction.change import Change
from bot.table.transaction.outbox_items import WaitChanged
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from storage import games, posts
from storage.rows import Status

UNSETTLED = ""
"""In place of a fingerprint, so that the next change looks at the post whatever it finds."""


def _wait_fingerprint(table: Table) -> str:
    row = table.row
    tasks = table.game.tasks(table.view(None), table.names) if table.playing else {}
    votes = [(vote.ballots, vote.due_at) for vote in row.table_state.votes]
    return fingerprint([row.table_state.paused, table.names, row.deadlines, tasks, votes])


async def keep_true(change: Change, *, posted: bool) -> None:
    """`posted` if the change has a post of its own, which says whom the game waits for."""
    row, table_state = change.row, change.row.table_state
    if not change.table.running:
        return
    # What a computer is about to change, or a held post to say, is not worth a request.
    thinking = table_state.think_at is not None and table_state.think_at <= change.now
    if thinking or table_state.tell_at or table_state.channel_lost:
        table_state.wait_fingerprint = UNSETTLED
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
    if row and row.status is Status.RUNNING:
        async with tables.system_change(row.id) as change:
            if row.id != table.id:
                await posts.drop_newest(change.db, row.id)
            change.row.table_state.wait_fingerprint = UNSETTLED


async def note_edit(tables: Tables, game_id: int, message_id: int, shown: str) -> None:
    async with tables.database.writing() as db:
        await posts.note_edit(db, game_id, message_id, shown)


async def note_closed(tables: Tables, game_id: int, message_id: int) -> None:
    async with tables.database.writing() as db:
        await posts.drop_open(db, game_id, message_id)
