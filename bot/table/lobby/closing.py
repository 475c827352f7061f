"""Closing a lobby in which people still have seats."""

from bot.table.transaction.change import Change
from bot.table.transaction.notices import Happened
from bot.table.transaction.outbox_items import LobbyChanged, News, Notice
from storage.rows import Status


async def close(change: Change, why: Happened) -> None:
    """Its own message says so. An edit pings nobody, so a notice tells the others."""
    change.row.status = Status.ENDED
    await change.post(LobbyChanged())
    if set(change.row.players) - {change.by.id}:
        change.tell(Notice(why, News.LOBBY_CLOSED))
