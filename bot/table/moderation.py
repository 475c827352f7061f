"""What a moderator can do to a game. Each is announced, and none shows a hand.

The caller has checked that the person moderates the game's channel.
"""

from bot.table import automatic, undo, vacancies, votes
from bot.table.change import Change
from bot.table.errors import Denied
from bot.table.letters import LobbyChanged, Notice
from bot.table.people import Person
from bot.table.table import Table
from bot.table.tables import Request, Tables
from rules.core.words import listed
from storage import games
from storage.rows import Motion, Status

VERBS = {Motion.PAUSE: "paused", Motion.RESUME: "resumed", Motion.END: "ended"}


def _who(request: Request) -> str:
    return f"{request.person.name}, a moderator,"


def _tell(change: Change, request: Request, title: str, deed: str) -> None:
    change.tell(Notice(title, [f"{_who(request)} {deed}"], user_id=request.person.id))


async def decide(tables: Tables, request: Request, motion: Motion) -> Table:
    async with tables.change(request) as change:
        if motion is Motion.END and change.row.status is Status.LOBBY:
            await change.post(LobbyChanged())
        else:
            votes.check(change.table, motion)
        why = f"{_who(request)} {VERBS[motion]} the game."
        await votes.carry_out(change, motion, why, named=request.person.id)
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
        why = f"{_who(request)} freed {table.names[seats[0]]}'s seat."
        await votes.carry_out(change, Motion.VACATE, why, seats[0], request.person.id)
        if by:
            change.notices[-1].lines, change.notices[-1].vacancy = [why], False
            for seat in seats:
                vacancies.fill(change, by, seat)
    return table


async def call_stand_in(tables: Tables, request: Request) -> Table:
    async with tables.change(request) as change:
        table = change.table
        table.require_playing()
        awaited = [(prompt.seat, prompt.id) for prompt in table.blocking()]
        names = listed([table.names[seat] for seat, _ in awaited])
        _tell(change, request, "Stand-in", f"called the stand-in for {names}.")
        for seat, asked in awaited:
            if any(prompt.id == asked for prompt in table.blocking()):
                await automatic.stand_in_for_turn(change, seat)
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
        moved = f"{request.person.name} moved a game here. Its earlier turns are in /history."
        change.tell(Notice("Moved", [moved], user_id=request.person.id))
        if row.status is Status.LOBBY:
            await change.post(LobbyChanged())
    return change.table
