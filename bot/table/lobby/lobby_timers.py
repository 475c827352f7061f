"""What a lobby that is left alone does: it calls its players, starts when full, or closes."""

from bot.table.house_rules import HOUR, time_allowed
from bot.table.lobby import editing, lobbies, starting
from bot.table.seats import terms
from bot.table.transaction.change import Change
from bot.table.transaction.errors import Denied
from bot.table.transaction.notices import Happened, What
from bot.table.transaction.outbox_items import LobbyChanged, News, Notice
from bot.table.transaction.table import Table
from rules.core.engine.refusals import Refusal
from storage.rows import GameRow, LobbyCall

LONGEST_PICKING = 12 * HOUR


def is_full(table: Table) -> bool:
    """Of people, since a computer gives up its seat to whoever joins."""
    seats, most = table.row.seats, table.most_seats
    return len(table.row.players) > 1 and len(seats) == most and all(s.attended for s in seats)


def awaits_picks(table: Table) -> bool:
    offered = table.game.roles(table.options)
    return bool(offered) and any(seat.role is None for seat in table.row.seats)


def _call(change: Change, what: What, call: LobbyCall, news: News = News.CAN_START) -> None:
    """Each call is made once, however often people come and go."""
    table_state = change.row.table_state
    if call not in table_state.called:
        table_state.called.append(call)
        table = change.table
        shown = terms.to_key(terms.present(table)) if table.readable else None
        change.tell(Notice(Happened(what), news, terms=shown))


def picking_time(row: GameRow) -> int:
    return min(time_allowed(row) or LONGEST_PICKING, LONGEST_PICKING)


def _end_of_picking(change: Change) -> float:
    """Counted from the lobby's last change, so that a latecomer has the whole time too."""
    return editing.changed_at(change.row) + editing.LEFT_ALONE + picking_time(change.row)


async def _start_full(change: Change) -> None:
    if awaits_picks(change.table) and (call_at := _end_of_picking(change)) > change.now:
        _call(change, What.PICK_HEROES, LobbyCall.PICK)
        change.row.table_state.call_at = call_at
        return
    try:
        await starting.start_or_ask(change)
    except (Denied, Refusal):
        _call(change, What.CANNOT_START, LobbyCall.STUCK)
    else:
        await change.post(LobbyChanged())


async def fire_timers(change: Change) -> None:
    table, table_state, now = change.table, change.row.table_state, change.now
    if table_state.expires_at and table_state.expires_at <= now:
        await lobbies.close(change, Happened(What.LOBBY_EXPIRED))
        return
    if (warn_at := table_state.warn_at) and warn_at <= now:
        _call(change, What.LOBBY_EXPIRING, LobbyCall.EXPIRY, News.LOBBY_EXPIRING)
    if table_state.call_at is None or table_state.call_at > now:
        return
    table_state.call_at = None
    if table_state.channel_lost or not (table.readable and change.row.players[1:]):
        return
    seats = change.row.seats
    if is_full(table):
        await _start_full(change)
    elif len(seats) in table.game.seats_for(table.options) and all(s.asked is None for s in seats):
        _call(change, What.ENOUGH_PLAYERS, LobbyCall.ENOUGH)
