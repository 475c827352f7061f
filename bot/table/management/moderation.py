"""What a moderator can do to a game. Each is announced, and none shows a hand.

The caller has checked that the person moderates the game's channel.
"""

from bot.table.lobby import closing
from bot.table.management import votes
from bot.table.seats import seat_rights, terms, vacancies
from bot.table.transaction.change import Change
from bot.table.transaction.errors import About, Denied, Why
from bot.table.transaction.outbox_items import LobbyChanged, News, Notice, Reminder
from bot.table.transaction.people import Person
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Request, Tables
from bot.table.turns import stand_ins, undo
from storage import games, outbox, watchers
from storage.rows import Motion, Status

VERBS = {Motion.PAUSE: "paused", Motion.RESUME: "resumed", Motion.END: "ended"}


def _who(request: Request) -> str:
    return f"{request.person.signature}, a moderator,"


class WouldEnd(Denied):
    """Freeing that seat would leave no person at the table."""


def _tell(
    change: Change,
    request: Request,
    title: str,
    deed: str,
    news: News,
    seats: list[int] | None = None,
) -> None:
    change.tell(Notice(title, [f"{_who(request)} {deed}"]), news, seats)


async def decide(tables: Tables, request: Request, motion: Motion) -> Table:
    """A moderator's pause holds until a moderator resumes, and can take over the players' own."""
    async with tables.change(request) as change:
        table_state = change.row.table_state
        if motion is Motion.END and change.row.status is Status.LOBBY:
            await closing.close(change, f"{_who(request)} closed it.")
            return change.table
        taking_over = (
            motion is Motion.PAUSE and table_state.paused and not table_state.paused_by_moderator
        )
        if not (taking_over and change.table.running):
            votes.check(change.table, motion)
        table_state.paused_by_moderator = motion is Motion.PAUSE
        await votes.carry_out(change, motion, f"{_who(request)} {VERBS[motion]} the game.")
    return change.table


async def _remove(change: Change, request: Request, seat: int) -> None:
    row = change.row
    user_id, name = row.seats[seat].user_id, change.table.signatures[seat]
    await vacancies.vacate(change, user_id, f"{_who(request)} freed {name}'s seat.")
    row.table_state.barred.append(seat_rights.person_hash(row, user_id))


async def replace(tables: Tables, request: Request, user_id: int, by: Person | None) -> Table:
    """The player stays out until a moderator names them as a substitute, even for themselves."""
    async with tables.change(request) as change:
        table, row = change.table, change.row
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
            await _remove(change, request, held[0])
            return table
        if by.id == request.person.id:
            raise Denied(Why.SEATING_ONESELF)
        if by.id == user_id and held:
            raise Denied(About(Why.HAS_THAT_SEAT, by.name))
        if held:
            await _remove(change, request, held[0])
            freed = change.notices[-1]
            freed.title, freed.lines, freed.vacancy = "Replaced", freed.lines[:1], False
        row.table_state.barred = [
            m for m in row.table_state.barred if m != seat_rights.person_hash(row, by.id)
        ]
        told = len(change.notices)
        for seat in seats:
            await vacancies.fill(change, by, seat)
        del change.notices[told:]
        deed = f"gave the seat to {by.signature}. {terms.in_words(row.table_state.rules)}"
        _tell(change, request, "A seat is taken", deed, News.SEAT_GIVEN, seats)
    return table


async def call_stand_in(tables: Tables, request: Request) -> Table:
    async with tables.change(request) as change:
        table = change.table
        table.require_playing()
        awaited = [prompt.seat for prompt in table.blocking() if table.users([prompt.seat])]
        if not awaited:
            raise Denied(Why.COMPUTER_AWAITED)
        stand_ins.call(change, awaited, f"{_who(request)} called the stand-in")
    return table


async def rewind(tables: Tables, request: Request, move: int) -> Table:
    async with tables.change(request) as change:
        headline = await undo.rewind(change, move)
        deed = f"rewound the game to: {headline}. The decks are reshuffled, and it is now unrated."
        _tell(change, request, "Rewound", deed, News.REWOUND)
    return change.table


async def move_here(tables: Tables, request: Request) -> Table:
    """Also open to a player, if the bot cannot post in the game's channel."""
    async with tables.change(request) as change:
        row = change.row
        if not row.status.open:
            raise Denied(Why.OVER_SO_NOT_MOVED)
        occupant = await games.in_channel(change.db, request.place.channel_id)
        if occupant and occupant.status.open:
            raise Denied(Why.DESTINATION_IN_USE)
        row.place, row.lobby_message_id, row.post_id = request.place, None, None
        if row.table_state.channel_lost:  # Nobody could play, so the clocks start afresh.
            for seat in row.seats:
                seat.wait = None
        row.table_state.channel_lost, change.ping_again = False, True
        votes.ask_again(change)
        await outbox.remove_tagged(change.db, row.id, str(Reminder.__struct_config__.tag))
        await watchers.remove(change.db, row.id, request.person.id, request.place.channel_id)
        moved = f"{request.person.signature} moved a game here. Its earlier turns are in /history."
        change.tell(Notice("Moved", [moved]), News.MOVED)
        if row.status is Status.LOBBY:
            await change.post(LobbyChanged())
    return change.table
