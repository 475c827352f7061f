"""What a moderator can do to a game. Each is announced, and none shows a hand.

The caller has checked that the person moderates the game's channel.
"""

from collections.abc import Callable

from bot.table.deadlines import rotation
from bot.table.lobby import admission, hosting, lobbies
from bot.table.management import votes
from bot.table.seats import seat_rights, vacancies
from bot.table.transaction.change import Change
from bot.table.transaction.errors import About, Denied, Why
from bot.table.transaction.notices import Happened, Rewound, What
from bot.table.transaction.outbox_items import LobbyChanged, MovedAway, News, Notice, Reminder
from bot.table.transaction.people import Person
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Request, Tables, operation
from bot.table.turns import stand_ins, undo
from storage import games, outbox, settings, watchers
from storage.facts import Who
from storage.rows import Motion, Status
from storage.values import GuildSettings

DONE = {Motion.PAUSE: What.PAUSED, Motion.RESUME: What.RESUMED, Motion.END: What.ENDED}


class WouldEnd(Denied):
    """Freeing that seat would leave no person at the table."""


def _did(change: Change, what: What, *to: Who) -> Happened:
    return Happened(what, change.by.who, [*to], moderator=True)


@operation
async def decide(change: Change, motion: Motion) -> None:
    """A moderator's pause holds until a moderator resumes, and can take over the players' own."""
    table_state = change.row.table_state
    if motion is Motion.END and change.row.status is Status.LOBBY:
        await lobbies.close(change, _did(change, What.CLOSED_LOBBY))
        return
    by_players = table_state.paused and not table_state.paused_by_moderator
    if not (motion is Motion.PAUSE and by_players and change.table.running):
        votes.check(change.table, motion)
    table_state.paused_by_moderator = motion is Motion.PAUSE
    await votes.carry_out(change, motion, _did(change, DONE[motion]))


async def end_shelved(tables: Tables, request: Request) -> None:
    async with tables.change(request, even_if_shelved=True) as change:
        votes.check(change.table, Motion.END)
        await votes.carry_out(change, Motion.END, _did(change, What.ENDED))


async def _remove(change: Change, seat: int, what: What) -> None:
    who = change.table.people[seat]
    why = _did(change, what, who)
    await vacancies.vacate(change, who.user_id, why, offered=what is What.REMOVED)
    change.row.table_state.barred.append(seat_rights.person_hash(change.row, who.user_id))


@operation
async def replace(change: Change, user_id: int, by: Person | None) -> None:
    """The player stays out until a moderator names them as a substitute, even for themselves."""
    table, row = change.table, change.row
    if row.status is Status.LOBBY:
        if by:
            raise Denied(Why.NO_SUBSTITUTES_YET)
        await hosting.turn_out(change, user_id, moderator=True)
        return
    table.require_running()
    held = table.seats_of(Person(user_id, ""))
    seats = held or [n for n, seat in enumerate(row.seats) if seat.user_id == user_id]
    if not seats:
        raise Denied(Why.NOT_A_PLAYER)
    if by is None:
        if not held:
            raise Denied(Why.ALREADY_VACANT)
        if row.players == [user_id]:
            raise WouldEnd(About(Why.LAST_PERSON, table.names[held[0]]))
        await _remove(change, held[0], What.REMOVED)
        return
    if by.id == change.by.id:
        raise Denied(Why.SEATING_ONESELF)
    if by.id == user_id and held:
        raise Denied(About(Why.HAS_THAT_SEAT, by.name))
    if held:
        await _remove(change, held[0], What.REPLACED)
    pardoned = seat_rights.person_hash(row, by.id)
    row.table_state.barred = [each for each in row.table_state.barred if each != pardoned]
    if row.table_state.by_invitation:
        admission.invite(row, [by.id])
    for seat in seats:
        await vacancies.fill(change, by, seat)
    change.tell(Notice(_did(change, What.GAVE_SEAT, by.who), News.SEAT_GIVEN), seats)


@operation
async def call_stand_in(change: Change) -> None:
    table = change.table
    table.require_playing()
    awaited = [p.seat for p in await rotation.called(change) if table.users([p.seat])]
    if not awaited:
        raise Denied(Why.COMPUTER_AWAITED)
    stand_ins.call(change, awaited, _did(change, What.CALLED_STAND_IN))


@operation
async def rewind(change: Change, move: int) -> None:
    await undo.rewind(change, move)
    change.tell(Notice(Rewound(change.by.who, change.table.snapshot()), News.REWOUND))


async def move_here(tables: Tables, request: Request) -> Table:
    """Also open to a player, if the bot cannot post in the game's channel."""
    async with tables.change(request) as change:
        row = change.row
        if not row.status.open:
            raise Denied(Why.OVER_SO_NOT_MOVED)
        if not await games.is_free(change.db, request.place):
            raise Denied(Why.DESTINATION_IN_USE)
        if not row.table_state.channel_lost:
            lobby = row.lobby_message_id if row.status is Status.LOBBY else None
            await change.post(MovedAway(row.place.channel_id, lobby))
        row.place, row.lobby_message_id, row.post_id = request.place, None, None
        if row.table_state.channel_lost:  # Nobody could play, so the clocks start afresh.
            for seat in row.seats:
                seat.wait = None
        row.table_state.channel_lost, change.ping_again = False, True
        votes.ask_again(change)
        await outbox.remove_tagged(change.db, row.id, str(Reminder.__struct_config__.tag))
        await watchers.remove(change.db, row.id, request.person.id, request.place.channel_id)
        change.tell(Notice(Happened(What.MOVED, request.person.who), News.MOVED))
        if row.status is Status.LOBBY:
            await change.post(LobbyChanged())
    return change.table


async def change_server_settings(
    tables: Tables, guild_id: int, edit: Callable[[GuildSettings], GuildSettings]
) -> GuildSettings:
    async with tables.writing() as (db, _):
        server = edit(await settings.of_guild(db, guild_id))
        await settings.put_guild(db, guild_id, server)
    return server
