"""Noticing that someone is away: to spare them pings, and to tell them later what they missed."""

from collections.abc import Sequence

from bot.table.house_rules import DAY, HOUR
from bot.table.transaction.change import Change
from bot.table.transaction.notices import Happened, VoteEnded, What
from bot.table.transaction.outbox_items import News, Notice
from bot.table.transaction.tables import Tables
from storage import settings, unseen
from storage.rows import Status
from storage.values import Unseen

BETWEEN_PINGS = 20 * HOUR
"""Under a day, so that a ping that comes round daily is never just too early."""


def is_away(entries: Sequence[Unseen], now: float) -> bool:
    """One missed deadline is lateness. It is absence after a day, or with another game's."""
    misses = [entry.missed_at for entry in entries if entry.missed_at is not None]
    lasting = len(misses) > 1 or any(now - missed_at >= DAY for missed_at in misses)
    return lasting or any(entry.away for entry in entries)


async def is_absent(change: Change, user_id: int) -> bool:
    """A person who has just made this change is not, though their entries are yet to be cleared."""
    return user_id != change.by.id and is_away(await unseen.of_user(change.db, user_id), change.now)


async def _entries(change: Change, user_id: int) -> tuple[Unseen, list[Unseen]]:
    """This game's, which may be new; and all of the person's."""
    row, entries = change.row, await unseen.of_user(change.db, user_id)
    here = next((entry for entry in entries if entry.game_id == row.id), None)
    if here is None:
        acted = max((seat.acted for seat in row.seats if seat.user_id == user_id), default=0)
        entries.append(here := Unseen(user_id, row.id, acted))
    return here, entries


async def note_miss(change: Change, user_id: int) -> None:
    here, _ = await _entries(change, user_id)
    here.missed_at = here.missed_at or change.now
    await unseen.put(change.db, here)


async def claim_ping(change: Change, user_id: int) -> bool:
    """Whether to ping. The games in which an absent person is late share one ping a day."""
    here, entries = await _entries(change, user_id)
    if here.missed_at is None:
        return True
    pings = (entry.pinged_at for entry in entries if entry.pinged_at is not None)
    if is_away(entries, change.now) and any(0 <= change.now - at < BETWEEN_PINGS for at in pings):
        return False
    here.pinged_at = change.now
    await unseen.put(change.db, here)
    return True


async def absent_seats(change: Change, besides: int) -> list[int]:
    return [
        number
        for number, seat in enumerate(change.row.seats)
        if seat.attended and seat.user_id != besides and await is_absent(change, seat.user_id)
    ]


async def to_ping(change: Change, newly: list[int]) -> list[int]:
    """Of the seats newly awaited. A ping that quiet hours hold back is judged when they end."""
    seats, waits = change.row.seats, change.row.waits
    late_before = (n for n in newly if seats[n].missed or seats[n].bank_drawn)
    doubtful = change.table.users(n for n in late_before if not waits[n].unpinged)
    spared = [user for user in doubtful if not await claim_ping(change, user)]
    return [n for n in newly if seats[n].user_id not in spared]


def _lost_by_silence(notice: Notice) -> bool:
    fact = notice.fact
    by_clock = isinstance(fact, Happened) and fact.what is What.MISSED_DEADLINES
    return notice.news is News.SEAT_FREED and (by_clock or isinstance(fact, VoteEnded))


async def _note_notice(change: Change, notice: Notice, user_id: int) -> None:
    here, entries = await _entries(change, user_id)
    here.away = here.away or _lost_by_silence(notice)
    if notice.news is News.SHELVED:  # Whoever does not use the bot soon after it is away.
        here.missed_at = here.missed_at or change.now
    if notice.news is News.STAND_IN:
        here.stand_ins += 1
        if is_away(entries, change.now):  # The screen on their return will say so.
            del notice.concerns[user_id]
    await unseen.put(change.db, here)


async def _note_ending(change: Change, user_id: int) -> None:
    here, _ = await _entries(change, user_id)
    back_at = (await settings.of_user(change.db, user_id)).away_until
    here.away = here.away or (back_at is not None and back_at > change.now)
    await unseen.put(change.db, here)


async def note_news(change: Change) -> None:
    """Before the change's notices are posted."""
    for notice in change.notices:
        if notice.news in (News.STAND_IN, News.SEAT_FREED, News.SHELVED):
            for user_id in [*notice.concerns]:
                await _note_notice(change, notice, user_id)
    if change.status_before is Status.RUNNING and not change.table.running:
        for user_id in change.row.players:
            if user_id != change.by.id:
                await _note_ending(change, user_id)


async def come_back(tables: Tables, user_id: int) -> list[Unseen]:
    """The person has used the bot. Returns what they missed, once, and only if they were away."""
    if not await unseen.of_user(tables.database.latest, user_id):
        return []
    async with tables.writing() as (db, now):
        entries = await unseen.of_user(db, user_id)
        await unseen.clear(db, user_id)
    return entries if is_away(entries, now) else []
