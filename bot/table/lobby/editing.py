"""What every change to a lobby has to check, and to do."""

from bot.table.house_rules import MINUTE
from bot.table.lobby import admission
from bot.table.transaction.change import Change
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.outbox_items import LobbyChanged
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from storage.rows import LOBBY_LIFE, GameRow, LobbyCall, Status

LEFT_ALONE = 5 * MINUTE
"""Without a change. Until then someone is probably still choosing options."""


def require_lobby(table: Table) -> None:
    if table.running:
        raise Denied(Why.ALREADY_STARTED)
    if table.row.status is not Status.LOBBY:
        raise Denied(Why.GAME_OVER)


def changed_at(row: GameRow) -> float:
    return (row.table_state.expires_at or 0) - LOBBY_LIFE


async def note_change(change: Change) -> None:
    table_state = change.row.table_state
    table_state.expires_at, table_state.call_at = change.now + LOBBY_LIFE, change.now + LEFT_ALONE
    table_state.called = [call for call in table_state.called if call is not LobbyCall.EXPIRY]
    for seat in change.row.seats:
        if seat.user_id == change.by.id:
            seat.present_at = change.now
    await change.post(LobbyChanged())


async def begin_edit(change: Change) -> Table:
    """Begin a change that any seated player, or the organiser, may make."""
    require_lobby(change.table)
    admission.require_a_say(change.table, change.by)
    await note_change(change)
    return change.table


async def show_again(tables: Tables, game_id: int) -> None:
    """Through the outbox, so that its message is never edited back to an earlier state."""
    async with tables.system_change(game_id) as change:
        await change.post(LobbyChanged())
