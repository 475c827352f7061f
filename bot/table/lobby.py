"""From an empty channel to the first turn."""

from bot.table.errors import Denied
from bot.table.letters import LobbyChanged
from bot.table.moves import commit
from bot.table.table import Table
from bot.table.tables import Change, Request, Tables
from rules.core.chance import Chance
from rules.core.options import SEATING, SHUFFLED, find_option
from rules.core.refusal import Refusal
from rules.core.words import count
from storage import games
from storage.games import Seat, Status


def _require_lobby(table: Table) -> None:
    if table.running:
        raise Denied("This game has already started. Use /turn to play or /board to watch.")
    if table.row.status is not Status.LOBBY:
        raise Denied("This game is over. Start another with /game new.")


async def open_lobby(tables: Tables, request: Request, kind: str) -> Table:
    """Whoever opens a lobby takes its first seat."""
    game = tables.library.builtin(kind)
    async with tables.database.writing() as db:
        last = await games.in_channel(db, request.place.channel_id)
        if last and last.status.open:
            raise Denied(
                "There is already a game here. Finish it, close it with /game end, "
                "or start yours in another channel or a thread."
            )
        now = tables.clock()
        row = await games.create(db, request.place, kind, now)
        row.seats.append(Seat(request.person.id, request.person.name))
        await games.save(db, row, row.version, now)
        change = Change(db, Table(row, game), now)
        await change.post(LobbyChanged())
    return change.table


async def join(tables: Tables, request: Request, *, extra: bool = False) -> Table:
    """Take a seat; or, with `extra`, one more where the game allows it."""
    async with tables.change(request) as change:
        table = change.table
        _require_lobby(table)
        held = len(table.seats_of(request.person))
        if held and not extra:
            raise Denied("You already have a seat. Press Start once everyone is in.")
        if held >= table.game.seats_per_person:
            raise Denied(f"One person can hold {count(held, 'seat')} at most in this game.")
        if len(table.row.seats) >= table.game.seat_counts[-1]:
            raise Denied("Every seat is taken. You can still watch, or start a game in a thread.")
        table.row.seats.append(Seat(request.person.id, request.person.name))
        await change.post(LobbyChanged())
    return table


async def leave(tables: Tables, request: Request) -> Table:
    """Give up one's seats. The lobby closes when its last player leaves."""
    async with tables.change(request) as change:
        table = change.table
        if not table.seats_of(request.person):
            raise Denied("You have no seat here.")
        if table.running:
            raise Denied("A game cannot go on without you. To call it off, use /game end.")
        _require_lobby(table)
        table.row.seats = [seat for seat in table.row.seats if seat.user_id != request.person.id]
        if not table.row.seats:
            table.row.status = Status.ENDED
        await change.post(LobbyChanged())
    return table


async def set_option(tables: Tables, request: Request, key: str, setting: str) -> Table:
    """Anyone seated may. Picks that the new options rule out are dropped."""
    async with tables.change(request) as change:
        table = change.table
        _require_lobby(table)
        table.require_seats(request.person)
        try:
            table.row.options[key] = find_option(table.game.options(), key).find(setting).key
        except Refusal as refusal:
            raise Denied(refusal.reason) from refusal
        allowed = {role.key for role in table.game.roles(table.options)}
        for seat in table.row.seats:
            seat.role = seat.role if seat.role in allowed else None
        await change.post(LobbyChanged())
    return table


async def pick_role(tables: Tables, request: Request, role: str) -> Table:
    """For the person's first seat without a role, or else their last seat."""
    async with tables.change(request) as change:
        table = change.table
        _require_lobby(table)
        mine = [table.row.seats[seat] for seat in table.require_seats(request.person)]
        if role not in {offered.key for offered in table.game.roles(table.options)}:
            raise Denied("That hero cannot be picked with the table's present options.")
        for holder in table.row.seats:
            if holder.role == role:
                raise Denied(f"{holder.name} has already picked that hero.")
        next((seat for seat in mine if seat.role is None), mine[-1]).role = role
        await change.post(LobbyChanged())
    return table


async def start(tables: Tables, request: Request) -> Table:
    async with tables.change(request) as change:
        table, row = change.table, change.table.row
        _require_lobby(table)
        table.require_seats(request.person)
        game = table.game
        if (short := game.seat_counts[0] - len(row.seats)) > 0:
            raise Denied(f"{game.title} needs {count(short, 'more player')} to press Join first.")
        row.options = table.options
        if row.options.get(SEATING.key) == SHUFFLED.key:
            Chance.seeded(tables.seed()).shuffle(row.seats)
        try:
            opening = game.setup([seat.role for seat in row.seats], row.options, tables.seed())
        except Refusal as refusal:
            raise Denied(refusal.reason) from refusal
        row.status = Status.RUNNING
        row.pack_hash = await tables.library.store(change.db, game)
        await change.post(LobbyChanged())
        await commit(change, opening)
    return table
