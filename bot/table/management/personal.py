"""A person's own data: their settings, and forgetting them."""

from collections.abc import Callable
from functools import partial

from bot.table.deadlines import clocks
from bot.table.deadlines.availability import availability
from bot.table.lobby import admission, lobby_seats
from bot.table.management import votes
from bot.table.seats import seat_rights, vacancies
from bot.table.transaction import outbox_items
from bot.table.transaction.notices import Happened, What
from bot.table.transaction.outbox_items import TeamsChanged
from bot.table.transaction.people import Person
from bot.table.transaction.tables import Tables
from storage import erasure, games, leagues, outbox, posts, settings, summaries
from storage.facts import Who
from storage.rows import NOBODY, Seat, Status
from storage.values import Preferences

FORGOTTEN = "Former player"


async def change_preferences(
    tables: Tables, user_id: int, edit: Callable[[Preferences], Preferences]
) -> Preferences:
    async with tables.writing() as (db, now):
        edited = edit(await settings.of_user(db, user_id))
        await settings.put_user(db, user_id, edited)
        free = await availability(db, user_id)
        await summaries.schedule(db, user_id, free.next_summary(now))
        rows = await games.open_of_user(db, user_id)
        held = await outbox.release(db, outbox_items.news_lane(user_id), tables.clock())
    for row in rows:
        awaited = any(row.seats[seat].user_id == user_id for seat in row.waits)
        could_take_over = any(wait.unpinged for wait in row.waits.values())
        if row.table_state.votes or awaited or could_take_over:
            async with tables.system_change(row.id) as change:
                await clocks.follow_preferences(change, user_id)
                votes.ask_again(change, user_id)
    for game_id in held:
        async with tables.system_change(game_id):
            pass  # Its outbox is looked at after every change.
    return edited


async def _forget_in(tables: Tables, game_id: int, user_id: int) -> None:
    async with tables.system_change(game_id) as change:
        row, change.by = change.row, Person(user_id, "")
        if row.status is Status.LOBBY:
            await lobby_seats.unseat(change, user_id)
            return
        if change.table.running:
            seen = await seat_rights.seats_seen(change.db, row, user_id)
            seat_rights.remember(row, seat_rights.person_hash(row, user_id), seen)
            if user_id in row.players:
                await vacancies.vacate(change, user_id, Happened(What.FORGOTTEN))
        if row.table_state.team_threads:
            await change.post(TeamsChanged([user_id]))
        for gone in await games.departures(change.db, row.id):
            if gone.user_id == user_id:
                await games.remove_departure(change.db, row.id, gone)
        for taken in row.table_state.seat_changes:
            if taken.before.user_id == user_id:
                taken.before = Who(NOBODY, FORGOTTEN)
        for number, seat in enumerate(row.seats):
            if seat.user_id == user_id:
                row.seats[number] = Seat(
                    NOBODY, FORGOTTEN, seat.role, vacant=True, substitute=seat.substitute
                )


async def _erase_unless_seated(tables: Tables, user_id: int) -> list[int]:
    """One transaction, so that no seat can be taken between the look and the erasure."""
    async with tables.database.writing() as db:
        await erasure.erase_private_tables(db, user_id)
        if left := await erasure.games_naming(db, user_id):
            return left
        await erasure.erase_user(db, user_id)
        await leagues.forget(db, user_id, FORGOTTEN, tables.clock())
        without = partial(outbox_items.without, user_id=user_id, name=FORGOTTEN)
        for item in await outbox.containing(db, str(user_id)):
            await outbox.rewrite(db, item.id, without(item.payload))
        await posts.rewrite_containing(db, str(user_id), without)
    return []


async def _step_down_everywhere(tables: Tables, user_id: int) -> None:
    """A lobby knows its organiser only by a hash, so each has to be looked at."""
    for row in await games.organised_lobbies(tables.database.latest):
        if admission.organises(row, user_id):
            async with tables.system_change(row.id) as change:
                if admission.organises(change.row, user_id):
                    await lobby_seats.step_down(change, user_id)


async def forget(tables: Tables, user_id: int) -> None:
    """Remove the person's id, names, notes and settings. Their games go on without them."""
    await _step_down_everywhere(tables, user_id)
    while game_ids := await _erase_unless_seated(tables, user_id):
        for game_id in game_ids:
            await _forget_in(tables, game_id, user_id)
    await tables.database.scrub()
