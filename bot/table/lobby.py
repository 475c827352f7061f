"""A lobby's seats, from an empty channel to the first turn."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from msgspec.structs import replace

from bot.table import caps, vacancies
from bot.table.change import Change
from bot.table.errors import Denied
from bot.table.house import HOUSE_RULES
from bot.table.letters import LobbyChanged
from bot.table.people import Person
from bot.table.server_rules import require_allowed_place, require_may_open
from bot.table.table import Table
from bot.table.tables import Request, Tables
from rules.core.chance import Chance
from rules.core.effort import Strength
from rules.core.options import SEATING, SHUFFLED
from rules.core.refusal import Refusal
from rules.core.run import Runaway
from rules.core.words import count
from storage import games, guilds
from storage.database import Session
from storage.history import Author
from storage.rows import LOBBY_LIFE, NOBODY, GameRow, Seat, Status

OCCUPIED = (
    "There is already a game here. Finish it, close it with /game end, "
    "or use /game new with thread:True for a table of your own."
)


def _require_lobby(table: Table) -> None:
    if table.running:
        raise Denied("This game has already started. Use /turn to play or /board to watch.")
    if table.row.status is not Status.LOBBY:
        raise Denied("This game is over. Start another with /game new.")


async def _changed(change: Change) -> None:
    change.row.house.expires_at = change.now + LOBBY_LIFE
    await change.post(LobbyChanged())


@asynccontextmanager
async def editing(tables: Tables, request: Request) -> AsyncIterator[Change]:
    """A change that any seated player may make."""
    async with tables.change(request) as change:
        _require_lobby(change.table)
        change.table.require_seats(request.person)
        yield change
        await _changed(change)


async def _create(tables: Tables, db: Session, request: Request, kind: str) -> Table:
    await caps.require_room(db, request.person.id)
    game = tables.library.builtin(kind)
    last = await games.in_channel(db, request.place.channel_id)
    if last and last.status.open:
        raise Denied(OCCUPIED)
    return Table(await games.create(db, request.place, kind, tables.clock()), game)


async def open_lobby(tables: Tables, request: Request, kind: str) -> Table:
    """Whoever opens a lobby takes its first seat."""
    async with tables.changing(lambda db: _create(tables, db, request, kind)) as change:
        server = await guilds.get(change.db, request.place.guild_id)
        require_may_open(request, server)
        change.row.house.rules = {o.key: o.chosen(server.defaults).key for o in HOUSE_RULES}
        _seat(change, request.person)
        await _changed(change)
    return change.table


def _seat(change: Change, person: Person, *, extra: bool = False) -> None:
    table = change.table
    held = len(table.seats_of(person))
    if held and not extra:
        raise Denied("You already have a seat. Press Start once everyone is in.")
    if held >= table.game.seats_per_person:
        raise Denied(f"One person can hold {count(held, 'seat')} at most in this game.")
    seats = table.row.seats
    if len(seats) >= table.game.seats_for(table.options)[-1] and any(s.computer for s in seats):
        _unseat_computer(table)
    if len(seats) >= table.game.seat_counts[-1]:
        raise Denied("Every seat is taken. You can still watch, or start a game in a thread.")
    table.row.seats.append(Seat(person.id, person.name))


def _computer(strength: Strength) -> Seat:
    return Seat(NOBODY, f"{strength.capitalize()} bot", computer=strength)


def _unseat_computer(table: Table) -> None:
    seats = table.row.seats
    if not (computers := [number for number, seat in enumerate(seats) if seat.computer]):
        raise Denied("No computer has a seat here.")
    del seats[computers[-1]]


async def add_computer(tables: Tables, request: Request, strength: Strength) -> Table:
    async with editing(tables, request) as change:
        table = change.table
        if len(table.row.seats) >= table.game.seats_for(table.options)[-1]:
            raise Denied("Every seat that these options allow is taken.")
        table.row.seats.append(_computer(strength))
    return table


async def remove_computer(tables: Tables, request: Request) -> Table:
    async with editing(tables, request) as change:
        _unseat_computer(change.table)
    return change.table


async def only_watch(tables: Tables, request: Request) -> Table:
    """The lobby's one person hands over to the computers, who fill the table and start."""
    async with editing(tables, request) as change:
        table, row = change.table, change.row
        if len(row.players) > 1:
            raise Denied("Other people have seats here. Press Leave, and watch them play.")
        await caps.require_room_for_computers(change.db, row.place.guild_id)
        counts = table.game.seats_for(table.options)
        row.seats = [
            seat if seat.computer else replace(_computer(Strength.STRONG), role=seat.role)
            for seat in row.seats[: counts[-1]]
        ]
        row.seats += [_computer(Strength.STRONG) for _ in range(counts[0] - len(row.seats))]
        await _start(tables, change)
    return table


async def _require_room(change: Change, person: Person) -> None:
    if not change.table.seats_of(person):
        await caps.require_room(change.db, person.id)


def _last_pick(table: Table, last: GameRow, person: Person) -> str | None:
    """For the seat that the person has just taken, if that hero is still on offer."""
    picks = [seat.role for seat in last.seats if seat.user_id == person.id]
    pick = next(iter(picks[len(table.seats_of(person)) - 1 :]), None)
    taken = {seat.role for seat in table.row.seats if table.game.unique_roles}
    return pick if pick in {role.key for role in table.game.roles(table.options)} - taken else None


async def _join(tables: Tables, change: Change, person: Person, *, extra: bool = False) -> None:
    """A rematch starts by itself once everyone is back."""
    _seat(change, person, extra=extra)
    await _changed(change)
    row = change.row
    last = row.house.rematch_of and await games.by_id(change.db, row.house.rematch_of)
    if last:
        row.seats[-1].role = _last_pick(change.table, last, person)
    if last and len(row.seats) == len(last.seats) and set(row.players) == set(last.players):
        await _start(tables, change)


async def join(tables: Tables, request: Request, *, extra: bool = False) -> Table:
    """Take a seat in a lobby, one more with `extra`, or a vacant one in a running game."""
    async with tables.change(request) as change:
        await _require_room(change, request.person)
        if change.table.running:
            change.actors.add(await vacancies.fill(change, request.person))
        else:
            _require_lobby(change.table)
            await _join(tables, change, request.person, extra=extra)
    return change.table


async def rematch(tables: Tables, request: Request) -> Table:
    """The first tap opens a lobby like the last game's; each later tap joins it."""
    last: GameRow = (await tables.get(request)).row
    if last.status.open:
        raise Denied("This game is not over yet.")

    async def find(db: Session) -> Table:
        row = await games.in_channel(db, request.place.channel_id)
        if row and row.status is Status.LOBBY and row.house.rematch_of == last.id:
            return await tables.load(db, row)
        server = await guilds.get(db, request.place.guild_id)
        played = any(seat.user_id == request.person.id for seat in last.seats)
        (require_allowed_place if played else require_may_open)(request, server)
        table = await _create(tables, db, request, last.kind)
        table.row.options, table.row.house.rules = last.options, last.house.rules
        table.row.house.rematch_of = last.id
        if last.house.pack:
            table.row.pack_hash, table.row.house.pack = last.pack_hash, last.house.pack
            table.game = (await tables.load(db, last)).game
        table.row.seats = [_computer(Strength(s.computer)) for s in last.seats if s.computer]
        return table

    async with tables.changing(find) as change:
        await _require_room(change, request.person)
        await _join(tables, change, request.person)
    return change.table


async def leave(tables: Tables, request: Request) -> Table:
    """Give up one's seats. The lobby closes when its last player leaves."""
    async with tables.change(request) as change:
        row = change.row
        if not change.table.seats_of(request.person):
            raise Denied("You have no seat here.")
        _require_lobby(change.table)
        row.seats = [seat for seat in row.seats if seat.user_id != request.person.id]
        row.status = row.status if row.players else Status.ENDED
        await _changed(change)
    return change.table


async def _start(tables: Tables, change: Change) -> None:
    game, row = change.table.game, change.row
    if (short := game.seat_counts[0] - len(row.seats)) > 0:
        needed = f"{game.title} needs {count(short, 'more player')}"
        raise Denied(f"{needed} to press Join first. Or add a computer, from the lobby's menu.")
    row.options = change.table.options
    if row.options.get(SEATING.key) == SHUFFLED.key:
        Chance.seeded(change.seed()).shuffle(row.seats)
    try:
        picks = [seat.role for seat in row.seats]
        owners = [~n if seat.computer else seat.user_id for n, seat in enumerate(row.seats)]
        opening = game.setup(game.cast(picks, owners, row.options), row.options, change.seed())
    except Refusal as refusal:
        raise Denied(refusal.reason) from refusal
    except Runaway as error:
        raise Denied("With this pack the game cannot be set up. Pick another pack.") from error
    row.status = Status.RUNNING
    row.house.rated = not any(seat.computer for seat in row.seats)
    row.pack_hash = await tables.library.store(change.db, game)
    await change.record(opening, Author.SETUP)


async def start(tables: Tables, request: Request) -> Table:
    async with editing(tables, request) as change:
        await _start(tables, change)
    return change.table
