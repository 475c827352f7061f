"""Shelving a game that its players have left alone for a month, which frees its channel."""

from bot.table.deadlines.availability import availability
from bot.table.transaction.change import Change
from bot.table.transaction.notices import Happened, What
from bot.table.transaction.outbox_items import News, Notice
from storage import posts
from storage.rows import NOBODY, SHELVE_AFTER, GameRow, Status


def _counting(row: GameRow) -> bool:
    """Not while nobody could play, and not for a table of computers, which anyone may end."""
    in_play = row.status is Status.RUNNING and not row.shelved
    return in_play and bool(row.players) and not row.table_state.channel_lost


def sync_timer(change: Change) -> None:
    """Only people keep a game alive: its players, or a moderator who does something to it."""
    row, by = change.row, change.by.id
    attended_to = by != NOBODY and (by in row.players or bool(change.notices))
    if not _counting(row):
        row.table_state.shelve_at = None
    elif attended_to or row.table_state.shelve_at is None:
        row.table_state.shelve_at = change.now + SHELVE_AFTER


async def _shelve(change: Change) -> None:
    """Its clocks and stand-ins stop as the change settles, since it then has no open question."""
    table_state = change.row.table_state
    table_state.shelved_at, table_state.votes = change.now, []
    await posts.drop_newest(change.db, change.row.id)
    change.tell(Notice(Happened(What.SHELVED), News.SHELVED))


async def fire_timer(change: Change) -> None:
    """The month counts from the end of any player's holiday."""
    row, due = change.row, change.row.table_state.shelve_at
    if not _counting(row) or due is None or due > change.now:
        return
    back = [(await availability(change.db, user)).away_until or 0 for user in row.players]
    if max(back) + SHELVE_AFTER > change.now:
        row.table_state.shelve_at = max(back) + SHELVE_AFTER
    else:
        await _shelve(change)
