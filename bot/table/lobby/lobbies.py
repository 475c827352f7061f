"""Opening, joining, leaving, starting and closing a lobby."""

from contextlib import suppress

from msgspec import Struct
from msgspec.structs import replace

from bot.table.house_rules import default_rules
from bot.table.lobby import admission, game_limits, kept_seats
from bot.table.lobby.computer_seats import computer
from bot.table.lobby.editing import begin_edit, note_change, require_lobby
from bot.table.lobby.lobby_seats import require_room, sit_down, step_down, unseat
from bot.table.lobby.starting import start_or_ask
from bot.table.seats import seat_rights, terms, vacancies
from bot.table.seats.terms import Terms
from bot.table.transaction.change import Change
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.notices import Happened, What
from bot.table.transaction.outbox_items import LobbyChanged, News, Notice
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Request, Tables, operation
from rules.core.effort import Strength
from rules.core.engine.refusals import Refusal
from storage import games, settings
from storage.database import Session
from storage.facts import Who
from storage.rows import GameRow, Status


class LobbySetup(Struct, frozen=True):
    """How a new lobby differs from an open table with its opener seated."""

    name: str = ""
    invited: tuple[Who, ...] = ()
    by_invitation: bool = False
    seated: bool = True


DEFAULT_SETUP = LobbySetup()


async def create(tables: Tables, db: Session, request: Request, kind: str) -> Table:
    await game_limits.require_room(db, request.person.id)
    game = tables.library.builtin(kind)
    last = await games.in_channel(db, request.place.channel_id)
    if last and last.holds_channel:
        raise Denied(Why.CHANNEL_IN_USE)
    return Table(await games.create(db, request.place, kind, tables.clock()), game)


async def open_lobby(
    tables: Tables, request: Request, kind: str, setup: LobbySetup = DEFAULT_SETUP
) -> Table:
    async with tables.changing(lambda db: create(tables, db, request, kind)) as change:
        row, table_state, person = change.row, change.row.table_state, request.person
        server = await settings.of_guild(change.db, request.place.guild_id)
        game_limits.require_may_open(request, server)
        change.by = person
        table_state.rules = default_rules(server)
        table_state.name, table_state.by_invitation = setup.name, setup.by_invitation
        if setup.by_invitation or setup.invited:
            admission.invite(row, [person.id, *(who.user_id for who in setup.invited)])
        if setup.seated:
            await sit_down(change, person, None)
        else:
            await game_limits.require_room_for_empty_lobby(change.db, row.place.guild_id)
            table_state.organiser = seat_rights.person_hash(row, person.id)
            await note_change(change)
        if guests := {who.user_id: who.name for who in setup.invited if who.user_id != person.id}:
            change.tell_people(Notice(Happened(What.INVITED, person.who), News.INVITED), guests)
    return change.table


@operation
async def join(change: Change, shown: Terms | None = None, *, extra: bool = False) -> None:
    """Take a seat in a lobby, one more with `extra`, or a vacant one in a running game."""
    await require_room(change, change.by)
    if change.table.running:
        admission.require_invitation(change.row, change.by.id)
        change.actors.add(await vacancies.fill(change, change.by))
    else:
        require_lobby(change.table)
        last = await sit_down(change, change.by, shown, extra=extra)
        if last and not extra:
            await start_once_back(change, last)


@operation
async def leave(change: Change) -> None:
    """An organiser who has a seat gives up only that."""
    if not admission.has_a_say(change.table, change.by):
        raise Denied(Why.NO_SEAT_TO_LEAVE)
    require_lobby(change.table)
    row, user_id = change.row, change.by.id
    if (person := seat_rights.person_hash(row, user_id)) not in row.table_state.left:
        row.table_state.left.append(person)
    await (unseat if user_id in row.players else step_down)(change, user_id)


async def join_instead(
    tables: Tables, request: Request, shown: Terms, own_lobby: int | None
) -> Table:
    """Join this lobby, and then leave that one, if the person is still in it."""
    async with tables.change(request) as change:
        if change.row.status is Status.ENDED:
            raise Denied(Why.LOBBY_CLOSED)
        require_lobby(change.table)
        await require_room(change, change.by)
        await sit_down(change, change.by, shown)
    if own_lobby:
        with suppress(Denied):
            await leave(tables, replace(request, game_id=own_lobby))
    return change.table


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
async def start(change: Change, shown: Terms | None = None) -> None:
    """Pressing Start accepts the terms that its message shows. Others may have to be asked."""
    await begin_edit(change)
    terms.accept(change.row, change.by.id, shown or {})
    for seat in change.table.seats_of(change.by):
        own = change.row.seats[seat]
        own.excused, own.asked, own.present_at = False, None, change.now
        own.wished_players = None
    await start_or_ask(change)


async def close(change: Change, why: Happened) -> None:
    """Its own message says so. An edit pings nobody, so a notice tells the others."""
    change.row.status = Status.ENDED
    await change.post(LobbyChanged(why))
    if set(change.row.players) - {change.by.id}:
        change.tell(Notice(why, News.LOBBY_CLOSED))
