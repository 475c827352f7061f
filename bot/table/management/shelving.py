"""Taking up a shelved game again. The caller has checked who can see the place where it goes on."""

from bot.table.lobby import game_limits
from bot.table.seats import vacancies
from bot.table.seats.seat_rights import is_theirs
from bot.table.transaction.change import Change
from bot.table.transaction.errors import About, Denied, Why
from bot.table.transaction.notices import Happened, What
from bot.table.transaction.outbox_items import News, Notice
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Request, Tables
from storage import games, settings, watchers
from storage.rows import GameRow, Place


def require_may_take_up(row: GameRow, user_id: int, *, moderator: bool) -> None:
    if not row.shelved:
        raise Denied(Why.NOT_SHELVED if row.status.open else Why.GAME_OVER)
    if moderator:
        return
    if not is_theirs(row, user_id):
        raise Denied(Why.NOT_YOURS_TO_TAKE_UP)
    if row.table_state.paused_by_moderator:
        raise Denied(Why.PAUSED_BY_MODERATOR)


async def _require_place(change: Change, place: Place, *, moderator: bool) -> None:
    """Any place but its own takes the right to open a game there."""
    server = await settings.of_guild(change.db, change.row.place.guild_id)
    game_limits.require_allowed_place(Request(change.by, place), server)
    if not (moderator or place == change.row.place or game_limits.is_opener(change.by, server)):
        raise Denied(Why.NOT_AN_OPENER_ELSEWHERE)
    if not await games.is_free(change.db, place):
        raise Denied(Why.DESTINATION_IN_USE)


async def _require_room(change: Change, *, joining: bool) -> None:
    """A shelved game counts against nobody's limit, so each player needs room for it again."""
    row = change.row
    if joining or change.by.id in row.players:
        await game_limits.require_room(change.db, change.by.id)
    for user_id, name in row.named(row.players).items():
        if not await game_limits.has_room(change.db, user_id):
            raise Denied(About(Why.PLAYER_HAS_NO_ROOM, name))


async def _move(change: Change, place: Place) -> None:
    row = change.row
    row.place, row.lobby_message_id, row.post_id = place, None, None
    for watcher in await watchers.of_game(change.db, row.id):
        if watcher.channel_id == place.channel_id and not place.awaits_thread:
            await watchers.remove(change.db, row.id, watcher.user_id, watcher.channel_id)


async def take_up(tables: Tables, request: Request, place: Place, *, moderator: bool) -> Table:
    """It goes on unpaused, with fresh clocks and full time banks."""
    async with tables.change(request, even_if_shelved=True) as change:
        row, table_state, person = change.row, change.row.table_state, request.person
        require_may_take_up(row, person.id, moderator=moderator)
        joining = person.id not in row.players and is_theirs(row, person.id)
        await _require_place(change, place, moderator=moderator)
        await _require_room(change, joining=joining)
        if place != row.place:
            await _move(change, place)
        table_state.shelved_at, table_state.channel_lost = None, place.awaits_thread
        table_state.paused = table_state.paused_by_moderator = False
        if joining:
            await vacancies.fill(change, person)
            change.notices.clear()
        for seat in row.seats:
            seat.missed, seat.bank_drawn, seat.stopped = 0, 0, None
        change.ping_again = True
        change.tell(Notice(Happened(What.TAKEN_UP, person.who, moderator=moderator), News.TAKEN_UP))
    return change.table
