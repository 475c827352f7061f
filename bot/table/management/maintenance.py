"""What the bot does by itself: timers, downtime, lost channels and departed servers."""

import logging
import sqlite3
from collections.abc import Collection

from bot.table.deadlines import clocks, shelf_timer
from bot.table.house_rules import DAY, HOUR
from bot.table.lobby import lobby_timers
from bot.table.lobby.editing import LEFT_ALONE
from bot.table.management import votes
from bot.table.seats import vacancies
from bot.table.transaction.change import Change
from bot.table.transaction.notices import Happened, What
from bot.table.transaction.people import Person
from bot.table.transaction.tables import Tables
from storage import erasure, games, meta, outages, timers
from storage.facts import Who
from storage.rows import Place, Status
from storage.values import Outages

log = logging.getLogger(__name__)

HEARTBEAT = HOUR
"""After a crash, downtime is reckoned from the last of these, so it errs in the players' favour."""
BATCH = 20
BATCH_PAUSE = 1
"""Seconds between batches, so that a backlog of timers stays under Discord's request limit."""
PURGE_AFTER = 30 * DAY


async def mark_alive(tables: Tables) -> None:
    async with tables.writing() as (db, now):
        await meta.put(db, meta.ALIVE, str(now))


async def recover(tables: Tables) -> None:
    """Extend every deadline by the time since the bot was last known to be up."""
    async with tables.database.writing() as db:
        now, included = tables.gaps.read(tables.clock)
        await outages.add_everywhere(db, await outages.last_alive(db, now), now)
        await meta.put(db, meta.ALIVE, str(now))
    tables.gaps.repaid(included)


async def note_outages(tables: Tables, ended: Outages, ongoing: Outages) -> float:
    """Give back the time of those that have ended. Returns the moment up to which it did."""
    async with tables.writing() as (db, now):
        await outages.add_ended(db, ended, now)
        await outages.note_ongoing(db, ongoing)
    return now


async def fire_timers(change: Change) -> None:
    """Act on the game's timers. Digests are seen to as the change settles."""
    row = change.row
    if row.status is Status.LOBBY:
        await lobby_timers.fire_timers(change)
    await votes.tally(change, on_timer=True)
    await shelf_timer.fire_timer(change)
    if not row.table_state.channel_lost:
        await clocks.fire_timers(change)


async def _fire_timers_of(tables: Tables, game_id: int) -> None:
    try:
        async with tables.system_change(game_id) as change:
            await fire_timers(change)
    except sqlite3.OperationalError:
        raise  # No fault of this game's.
    except Exception:
        log.exception("game %d: its timers failed; trying again in an hour", game_id)
        await tables.set_column(game_id, "wake_at", tables.clock() + HOUR)


async def _purge(tables: Tables) -> float | None:
    """Erase a server that removed the bot long enough ago. Returns when to look again."""
    async with tables.database.reading() as db:
        removed = await erasure.first_removed(db)
    if removed is None:
        return None
    guild_id, due = removed[0], removed[1] + PURGE_AFTER
    if due <= tables.clock():
        async with tables.database.writing() as db:
            await erasure.erase_guild(db, guild_id)
        await tables.database.scrub()
        log.info("erased the data of a server that removed the bot")
    return due


async def run_due(tables: Tables) -> float | None:
    """Fire a batch of due timers. Returns when to come back, or None if nothing is pending."""
    async with tables.database.reading() as db:
        cut_off = await outages.ongoing(db)
        due = await timers.due(db, tables.clock(), BATCH, cut_off)
    for game_id in due:
        await _fire_timers_of(tables, game_id)
    purge = await _purge(tables)
    await mark_alive(tables)
    now = tables.clock()
    async with tables.database.reading() as db:
        heartbeat = now + HEARTBEAT if await timers.any_deadline(db) else None
        timer = await timers.earliest(db, cut_off)
        earliest = min(filter(None, (timer, purge, heartbeat)), default=None)
    return earliest and (earliest if earliest > now else now + BATCH_PAUSE)


async def lose_channel(tables: Tables, game_id: int, shut: Place) -> None:
    """Stop the game's clocks, unless it has left that place in the meantime."""
    async with tables.system_change(game_id) as change:
        change.row.table_state.channel_lost |= change.row.place == shut


async def regain_channel(tables: Tables, game_id: int) -> None:
    """Once posts get through again, whoever is awaited has their whole time afresh."""
    async with tables.system_change(game_id) as change:
        if change.row.table_state.channel_lost:
            for seat, wait in change.row.waits.items():
                await clocks.start_wait(change, seat, wait.prompt)
            votes.restart(change)
            if change.row.status is Status.LOBBY:
                change.row.table_state.call_at = change.now + LEFT_ALONE
        change.row.table_state.channel_lost = False


async def channel_deleted(tables: Tables, guild_id: int, channel_id: int) -> None:
    async with tables.database.reading() as db:
        located = [each async for each in games.locations(db, guild_id, channel_id)]
    for game_id, place, _ in located:
        await lose_channel(tables, game_id, place)


async def member_left(tables: Tables, game_id: int, user_id: int) -> None:
    async with tables.system_change(game_id) as change:
        if change.table.running and user_id in change.row.players:
            change.by = Person(user_id, "")  # No ping would reach them.
            who = Who(user_id, change.row.named([user_id])[user_id])
            await vacancies.vacate(change, user_id, Happened(What.LEFT_SERVER, who))


async def reconcile_guilds(tables: Tables, present: Collection[int]) -> None:
    async with tables.database.writing() as db:
        await erasure.note_removals(db, present, tables.clock())
