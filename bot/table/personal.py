"""A person's own data: their settings, and forgetting them."""

from collections.abc import Callable

from bot.table import clocks, vacancies
from bot.table.letters import LobbyChanged
from bot.table.signatures import mark_of, renamed
from bot.table.tables import Tables
from storage import erasure, games, outbox, preferences
from storage.preferences import Preferences
from storage.rows import NOBODY, GameRow, Seat, Status

FORGOTTEN = "Former player"


async def change_preferences(
    tables: Tables, user_id: int, edit: Callable[[Preferences], Preferences]
) -> Preferences:
    async with tables.database.writing() as db:
        edited = edit(await preferences.get(db, user_id))
        await preferences.put(db, user_id, edited)
        rows = await games.of_user(db, user_id, only_open=True)
    for row in rows:
        if any(row.seats[seat].user_id == user_id for seat in row.waits):
            async with tables.tend(row.id) as change:
                await clocks.follow_preferences(change, user_id)
    return edited


async def _forget_in(tables: Tables, game_id: int, user_id: int) -> None:
    async with tables.tend(game_id) as change:
        row = change.row
        if row.status is Status.LOBBY:
            row.seats = [seat for seat in row.seats if seat.user_id != user_id]
            row.status = row.status if row.players else Status.ENDED
            await change.post(LobbyChanged())
            return
        if change.table.running and user_id in row.players:
            await vacancies.vacate(change, user_id, "A player has left.")
        for number, seat in enumerate(row.seats):
            if seat.user_id == user_id:
                row.seats[number] = Seat(
                    NOBODY, FORGOTTEN, seat.role, vacant=True, substitute=seat.substitute
                )


async def _erase_unless_seated(tables: Tables, user_id: int) -> list[GameRow]:
    """One transaction, so that no seat can be taken between the look and the erasure."""
    async with tables.database.writing() as db:
        rows = await games.of_user(db, user_id, only_open=False)
        if not rows:
            await erasure.erase_user(db, user_id)
            for letter in await outbox.containing(db, mark_of(user_id)):
                await outbox.rewrite(db, letter.id, renamed(letter.payload, user_id, FORGOTTEN))
    return rows


async def forget(tables: Tables, user_id: int) -> None:
    """Remove the person's id, names, notes and settings. Their games go on without them."""
    while rows := await _erase_unless_seated(tables, user_id):
        for row in rows:
            await _forget_in(tables, row.id, user_id)
    await tables.database.scrub()
