"""A lobby like the last game's, which starts by itself once that game's players are back."""

from bot.table.house_rules import DAY
from bot.table.lobby import admission, computer_seats, kept_seats, lobbies, lobby_seats
from bot.table.lobby.game_limits import require_allowed_place, require_may_open
from bot.table.seats import terms
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Request, Tables
from rules.core.effort import Strength
from storage import games, settings
from storage.database import Session
from storage.rows import GameRow, Status

SEATS_KEPT_FOR = DAY


async def _lobby_after(tables: Tables, db: Session, request: Request, last: GameRow) -> Table:
    row = await games.in_channel(db, request.place.channel_id)
    if row and row.status is Status.LOBBY and row.table_state.rematch_of == last.id:
        return await tables.load(db, row)
    server = await settings.of_guild(db, request.place.guild_id)
    played = any(seat.user_id == request.person.id for seat in last.seats)
    (require_allowed_place if played else require_may_open)(request, server)
    table = await lobbies.create(tables, db, request, last.kind)
    table.row.options, table.row.table_state.rules = last.options, last.table_state.rules
    table.row.table_state.rematch_of, table.row.table_state.name = last.id, last.table_state.name
    if last.table_state.by_invitation:
        table.row.table_state.by_invitation = True
        admission.invite(table.row, [seat.user_id for seat in last.seats if not seat.computer])
    table.row.table_state.kept_until = tables.clock() + SEATS_KEPT_FOR
    if last.table_state.pack:
        table.row.pack_hash, table.row.table_state.pack = last.pack_hash, last.table_state.pack
        table.game = (await tables.load(db, last)).game
    table.row.seats = [
        computer_seats.computer(Strength(s.computer)) for s in last.seats if s.computer
    ]
    return table


async def join(tables: Tables, request: Request) -> Table:
    """The first tap opens the lobby, and each later one joins it, with as many seats as before."""
    person, last = request.person, (await tables.get(request)).row
    if last.status.open:
        raise Denied(Why.REMATCH_TOO_SOON)
    async with tables.changing(lambda db: _lobby_after(tables, db, request, last)) as change:
        table, shown, change.by = change.table, terms.of(last.table_state.rules), person
        await lobby_seats.require_room(change, person)
        await lobby_seats.sit_down(change, person, shown)
        held = sum(seat.attended and seat.user_id == person.id for seat in last.seats)
        for _ in range(min(held - 1, kept_seats.spare_seats(table, last))):
            await lobby_seats.sit_down(change, person, shown, extra=True)
        await lobbies.start_once_back(change, last)
    return table
