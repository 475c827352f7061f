"""What a moderator can do to a game. Each is announced, and none shows a hand.

The caller has checked that the person moderates the game's channel.
"""

from bot.table import stand_ins, undo, vacancies, votes
from bot.table.change import Change
from bot.table.errors import Denied
from bot.table.letters import LobbyChanged, Notice, Reminder
from bot.table.people import Person
from bot.table.table import Table
from bot.table.tables import Request, Tables
from rules.core.words import listed
from storage import games, outbox, watchers
from storage.rows import Motion, Status

VERBS = {Motion.PAUSE: "paused", Motion.RESUME: "resumed", Motion.END: "ended"}


def _who(request: Request) -> str:
    return f"{request.person.signature}, a moderator,"


def _tell(change: Change, request: Request, title: str, deed: str) -> None:
    change.tell(Notice(title, [f"{_who(request)} {deed}"]))


async def decide(tables: Tables, request: Request, motion: Motion) -> Table:
    async with tables.change(request) as change:
        if motion is Motion.END and change.row.status is Status.LOBBY:
            await change.post(LobbyChanged())
        else:
            votes.check(change.table, motion)
        why = f"{_who(request)} {VERBS[motion]} the game."
        await votes.carry_out(change, motion, why)
    return change.table


async def replace(tables: Tables, request: Request, user_id: int, by: Person | None) -> Table:
    async with tables.change(request) as change:
        table = change.table
        table.require_running()
        seats = table.seats_of(Person(user_id, ""))
        if not seats:
            raise Denied("That person has no seat in this game.")
        if by and by.id == request.person.id:
            raise Denied("You cannot seat yourself this way, since you would see the hand.")
        why = f"{_who(request)} freed {table.signatures[seats[0]]}'s seat."
        await votes.carry_out(change, Motion.VACATE, why, seats[0])
        if by:
            change.notices[-1].lines, change.notices[-1].vacancy = [why], False
            for seat in seats:
                await vacancies.fill(change, by, seat)
    return table


async def call_stand_in(tables: Tables, request: Request) -> Table:
    async with tables.change(request) as change:
        table = change.table
        table.require_playing()
        awaited = [prompt.seat for prompt in table.blocking() if table.users([prompt.seat])]
        if not awaited:
            raise Denied("The game is waiting for a computer, which needs no stand-in.")
        names = listed([table.signatures[seat] for seat in awaited])
        _tell(change, request, "Stand-in", f"called the stand-in for {names}.")
        stand_ins.call(change, awaited)
    return table


async def rewind(tables: Tables, request: Request, move: int) -> Table:
    async with tables.change(request) as change:
        headline = await undo.rewind(change, move)
        deed = f"rewound the game to: {headline}. The decks are reshuffled, and it is now unrated."
        _tell(change, request, "Rewound", deed)
    return change.table


async def move_here(tables: Tables, request: Request) -> Table:
    """Also open to a player, if the game is stranded."""
    async with tables.change(request) as change:
        row = change.row
        if not row.status.open:
            raise Denied("That game is over.")
        occupant = await games.in_channel(change.db, request.place.channel_id)
        if occupant and occupant.status.open:
            raise Denied("There is already a game here. Use another channel or a thread.")
        row.place, row.lobby_message_id, row.post_id = request.place, None, None
        row.house.stranded = False
        for seat in row.seats:
            seat.wait = None
        await outbox.remove_tagged(change.db, row.id, str(Reminder.__struct_config__.tag))
        await watchers.remove(change.db, row.id, request.person.id, request.place.channel_id)
        moved = f"{request.person.signature} moved a game here. Its earlier turns are in /history."
        change.tell(Notice("Moved", [moved]))
        if row.status is Status.LOBBY:
            await change.post(LobbyChanged())
    return change.table
