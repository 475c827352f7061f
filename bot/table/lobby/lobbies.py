"""A lobby's seats, from an empty channel to the first turn."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from bot.table.house_rules import ALLOWED, HINTS, HOUSE_RULES, MINUTE
from bot.table.lobby import admission, game_limits, kept_seats
from bot.table.seats import seat_rights, terms, vacancies
from bot.table.seats.terms import Terms
from bot.table.transaction.change import Change
from bot.table.transaction.errors import Denied, SeatLimit, TooFewPlayers, Why
from bot.table.transaction.notices import Happened, What
from bot.table.transaction.outbox_items import LobbyChanged, News, Notice
from bot.table.transaction.people import Person
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Request, Tables, operation
from rules.core.effort import Strength
from rules.core.engine.chance import Chance
from rules.core.engine.options import SEATING, SHUFFLED
from rules.core.engine.refusals import Refusal
from rules.core.engine.runner import Runaway
from storage import games, results, settings
from storage.database import Session
from storage.facts import Who
from storage.rows import LOBBY_LIFE, NOBODY, GameRow, LobbyCall, Seat, Status
from storage.values import Author

LEFT_ALONE = 5 * MINUTE
"""Without a change. Until then someone is probably still choosing options."""


class Opening(Struct, frozen=True):
    """How a new lobby differs from an open table with its opener seated."""

    name: str = ""
    invited: tuple[Who, ...] = ()
    by_invitation: bool = False
    seated: bool = True


PLAIN = Opening()


def _require_lobby(table: Table) -> None:
    if table.running:
        raise Denied(Why.ALREADY_STARTED)
    if table.row.status is not Status.LOBBY:
        raise Denied(Why.GAME_OVER)


async def _changed(change: Change) -> None:
    table_state = change.row.table_state
    table_state.expires_at, table_state.call_at = change.now + LOBBY_LIFE, change.now + LEFT_ALONE
    table_state.called = [call for call in table_state.called if call is not LobbyCall.EXPIRY]
    for seat in change.row.seats:
        if seat.user_id == change.by.id:
            seat.present_at = change.now
    await change.post(LobbyChanged())


async def begin_edit(change: Change) -> Table:
    """Begin a change that any seated player, or the organiser, may make."""
    _require_lobby(change.table)
    if not admission.organises(change.row, change.by.id):
        change.table.require_seats(change.by)
    await _changed(change)
    return change.table


async def create(tables: Tables, db: Session, request: Request, kind: str) -> Table:
    await game_limits.require_room(db, request.person.id)
    game = tables.library.builtin(kind)
    last = await games.in_channel(db, request.place.channel_id)
    if last and last.status.open:
        raise Denied(Why.CHANNEL_IN_USE)
    return Table(await games.create(db, request.place, kind, tables.clock()), game)


async def open_lobby(
    tables: Tables, request: Request, kind: str, opening: Opening = PLAIN
) -> Table:
    async with tables.changing(lambda db: create(tables, db, request, kind)) as change:
        row, table_state, person = change.row, change.row.table_state, request.person
        server = await settings.of_guild(change.db, request.place.guild_id)
        game_limits.require_may_open(request, server)
        change.by = person
        table_state.rules = {o.key: o.chosen(server.defaults).key for o in HOUSE_RULES}
        table_state.name, table_state.by_invitation = opening.name, opening.by_invitation
        if opening.by_invitation or opening.invited:
            admission.invite(row, [person.id, *(who.user_id for who in opening.invited)])
        if opening.seated:
            await sit_down(change, person, None)
        else:
            await game_limits.require_room_for_empty_lobby(change.db, row.place.guild_id)
            table_state.organiser = seat_rights.person_hash(row, person.id)
            await _changed(change)
        if guests := {who.user_id: who.name for who in opening.invited if who.user_id != person.id}:
            change.tell_people(Notice(Happened(What.INVITED, person.who), News.INVITED), guests)
    return change.table


def _seat(change: Change, person: Person, *, extra: bool = False) -> None:
    table = change.table
    held = len(table.seats_of(person))
    if held and not extra:
        raise Denied(Why.ALREADY_JOINED)
    if held >= table.game.seats_per_person:
        raise Denied(SeatLimit(held))
    seats = table.row.seats
    if len(seats) >= table.game.seats_for(table.options)[-1] and any(s.computer for s in seats):
        _unseat_computer(table)
    if len(seats) >= table.game.seat_counts[-1]:
        raise Denied(Why.TABLE_FULL)
    table.row.seats.append(Seat(person.id, person.name))


def computer(strength: Strength) -> Seat:
    return Seat(NOBODY, f"{strength.capitalize()} bot", computer=strength)


def _unseat_computer(table: Table) -> None:
    seats = table.row.seats
    if not (computers := [number for number, seat in enumerate(seats) if seat.computer]):
        raise Denied(Why.NO_COMPUTER_SEATED)
    del seats[computers[-1]]


@operation
async def add_computer(change: Change, strength: Strength) -> None:
    table = await begin_edit(change)
    if len(table.row.seats) >= table.game.seats_for(table.options)[-1]:
        raise Denied(Why.FULL_FOR_THESE_OPTIONS)
    table.row.seats.append(computer(strength))


@operation
async def remove_computer(change: Change) -> None:
    await begin_edit(change)
    _unseat_computer(change.table)


@operation
async def only_watch(change: Change) -> None:
    """The lobby's one person hands over to the computers, who fill the table and start."""
    table, row = await begin_edit(change), change.row
    if set(row.players) - {change.by.id}:
        raise Denied(Why.OTHERS_SEATED)
    await game_limits.require_room_for_computers(change.db, row.place.guild_id)
    row.options = table.options  # As shown, though a newcomer is about to give up their seat.
    counts = table.game.seats_for(table.options)
    row.seats = [
        seat if seat.computer else replace(computer(Strength.STRONG), role=seat.role)
        for seat in row.seats[: counts[-1]]
    ]
    row.seats += [computer(Strength.STRONG) for _ in range(counts[0] - len(row.seats))]
    await _start(change)


@operation
async def start_with_computers(change: Change) -> None:
    """They take as few seats as the game needs, but one at least."""
    table = await begin_edit(change)
    missing = max(table.game.seats_for(table.options)[0] - len(table.row.seats), 1)
    table.row.seats += [computer(Strength.QUICK) for _ in range(missing)]
    await _start(change)


async def require_room(change: Change, person: Person) -> None:
    if not change.table.seats_of(person):
        await game_limits.require_room(change.db, person.id)


async def sit_down(
    change: Change, person: Person, shown: Terms | None, *, extra: bool = False
) -> GameRow | None:
    """Under the terms shown, or else the present ones. In a rematch, returns the last game."""
    row = change.row
    admission.require_welcome(row, person.id)
    held = change.table.seats_of(person)
    rematch_of = row.table_state.rematch_of
    last = await games.by_id(change.db, rematch_of) if rematch_of else None
    if last and (extra or not held):
        kept_seats.require_unkept(change.table, last, person, change.now)
    _seat(change, person, extra=extra)
    first = row.seats[held[0]] if held else row.seats[-1]
    if change.table.open_to_easing:
        row.seats[-1].newcomer = not await results.has_finished(change.db, person.id, row.kind)
    # Whoever sits down is shown at once whether the table is on its beginner setting.
    joined_under = (shown or terms.present(change.table)) | terms.easing(change.table)
    row.seats[-1].accepted = first.accepted or joined_under
    row.seats[-1].excused = first.excused
    await _changed(change)
    if last:
        row.seats[-1].role = kept_seats.last_pick(change.table, last, person)
    return last


async def start_once_back(change: Change, last: GameRow) -> None:
    """A rematch starts as the last of its players returns. Computers make up for those who left."""
    table, row = change.table, change.row
    if change.by.id not in last.players or kept_seats.missing(table, last):
        return
    allowed = table.game.seats_for(table.options)
    as_before = min(max(len(last.seats), len(row.seats)), allowed[-1])
    for size in range(max(allowed[0], len(row.seats)), as_before + 1):
        row.seats += [computer(Strength.QUICK) for _ in range(size - len(row.seats))]
        # A side may be missing. Failing all, Start gives the reason.
        with suppress(Denied, Refusal):
            await start_or_ask(change)
            return


@operation
async def join(change: Change, shown: Terms | None = None, *, extra: bool = False) -> None:
    """Take a seat in a lobby, one more with `extra`, or a vacant one in a running game."""
    await require_room(change, change.by)
    if change.table.running:
        admission.require_invitation(change.row, change.by.id)
        change.actors.add(await vacancies.fill(change, change.by))
    else:
        _require_lobby(change.table)
        last = await sit_down(change, change.by, shown, extra=extra)
        if last and not extra:
            await start_once_back(change, last)


async def show_again(tables: Tables, game_id: int) -> None:
    """Through the outbox, so that its message is never edited back to an earlier state."""
    async with tables.system_change(game_id) as change:
        await change.post(LobbyChanged())


async def unseat(change: Change, user_id: int) -> None:
    """A lobby with no organiser closes when its last player goes."""
    row = change.row
    row.seats = [seat for seat in row.seats if seat.user_id != user_id]
    row.status = row.status if row.players or row.table_state.organiser else Status.ENDED
    await _changed(change)


@operation
async def leave(change: Change) -> None:
    if not change.table.seats_of(change.by):
        raise Denied(Why.NO_SEAT_TO_LEAVE)
    _require_lobby(change.table)
    await unseat(change, change.by.id)


def _require_enough(table: Table) -> None:
    if not table.row.players:
        raise Denied(Why.NOBODY_SEATED)
    if (short := table.game.seat_counts[0] - len(table.row.seats)) > 0:
        raise Denied(TooFewPlayers(table.game.title, short))


async def _start(change: Change) -> None:
    """A refusal leaves the lobby as it was."""
    game, row = change.table.game, change.row
    options, seats = change.table.options, [*row.seats]
    if options.get(SEATING.key) == SHUFFLED.key:
        Chance.seeded(change.seed()).shuffle(seats)
    try:
        picks = [seat.role for seat in seats]
        owners = [~n if seat.computer else seat.user_id for n, seat in enumerate(seats)]
        opening = game.setup(game.cast(picks, owners, options), options, change.seed())
    except Runaway as error:
        raise Denied(Why.ENDLESS_SETUP) from error
    row.options, row.seats, row.status = options, seats, Status.RUNNING
    advised = HINTS.chosen(row.table_state.rules) is ALLOWED and len(row.players) > 1
    row.table_state.rated = not (advised or any(seat.computer for seat in row.seats))
    for seat in row.seats:
        seat.accepted, seat.asked, seat.present_at, seat.newcomer = {}, None, 0, False
    # Stored again, an older pack would gain today's fields, and so a hash unlike its upload's.
    row.pack_hash = row.pack_hash or await change.library.store(change.db, game)
    await change.record(opening, Author.SETUP)


async def start_or_ask(change: Change) -> None:
    """Whoever joined under other terms is asked first, and once only."""
    row = change.row
    _require_enough(change.table)
    if not (waiting := terms.to_be_asked(change.table, change.now)):
        await _start(change)
        return
    key = terms.to_key(terms.present(change.table))
    others = [n for n in waiting if row.seats[n].user_id != change.by.id]
    if unasked := [n for n in others if row.seats[n].asked != key]:
        for number in unasked:
            row.seats[number].asked = key
        change.tell(Notice(Happened(terms.why_asked(change.table)), News.TERMS, terms=key), unasked)


@operation
async def start(change: Change, shown: Terms | None = None) -> None:
    """Pressing Start accepts the terms that its message shows. Others may have to be asked."""
    await begin_edit(change)
    terms.accept(change.row, change.by.id, shown or {})
    for seat in change.table.seats_of(change.by):
        own = change.row.seats[seat]
        own.excused, own.asked, own.present_at = False, None, change.now
    await start_or_ask(change)


async def close(change: Change, why: Happened) -> None:
    """Its own message says so. An edit pings nobody, so a notice tells the others."""
    change.row.status = Status.ENDED
    await change.post(LobbyChanged(why))
    if set(change.row.players) - {change.by.id}:
        change.tell(Notice(why, News.LOBBY_CLOSED))
