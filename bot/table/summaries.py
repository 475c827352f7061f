"""The daily summary: what it has to tell a person, and what follows once it is sent or fails."""

from collections.abc import Collection, Iterable

from msgspec import Struct
from msgspec.structs import replace

from bot.table.awaiting import urgency, wait_for
from bot.table.deadlines import clocks, pings
from bot.table.deadlines.availability import Availability, availability
from bot.table.house_rules import HOUR
from bot.table.management import personal
from bot.table.transaction import outbox_items
from bot.table.transaction.outbox_items import News, PersonalNews
from bot.table.transaction.tables import Tables
from storage import games, outbox, summaries
from storage.rows import GameRow, Vote, Wait

CLOSE_TOGETHER = 2 * HOUR
"""A summary that downtime has delayed waits for the next, if that is so near."""


class Entry(Struct):
    """What one game has for the person."""

    row: GameRow
    wait: Wait | None
    votes: list[Vote]
    """Those that they have yet to answer."""
    told: PersonalNews | None = None
    item_id: int | None = None
    """Of that news, in the outbox."""

    @property
    def news(self) -> list[News]:
        return self.told.news if self.told else []


def _entry(row: GameRow, user_id: int) -> Entry:
    asked = user_id in row.players and not row.table_state.channel_lost
    votes = [vote for vote in row.table_state.votes if asked and user_id not in vote.ballots]
    return Entry(row, wait_for(row, user_id), votes)


def _worth_a_message(entry: Entry, free: Availability, now: float) -> bool:
    """A turn by itself is not, once its reminders would have stopped."""
    recent = entry.wait is not None and now < clocks.reminders_end(entry.row, entry.wait, free)
    return recent or bool(entry.votes or entry.news)


async def gather(tables: Tables, user_id: int) -> list[Entry]:
    """Turns by deadline, then votes, then news. Empty if no summary is called for."""
    db = tables.database.latest
    held = await summaries.held_in(db, outbox_items.news_lane(user_id))
    rows = await games.open_of_user(db, user_id)
    rows += await games.among(db, [item.game_id for item in held])
    entries = {row.id: _entry(row, user_id) for row in rows}
    for item in held:
        news = outbox_items.decode(item.payload)
        if (entry := entries.get(item.game_id)) and isinstance(news, PersonalNews):
            entry.told, entry.item_id = news, item.id
    free = await availability(db, user_id)
    if not any(_worth_a_message(entry, free, tables.clock()) for entry in entries.values()):
        return []
    turns = [(urgency(entry.wait), entry) for entry in entries.values() if entry.wait]
    rest = [entry for entry in entries.values() if not entry.wait and (entry.votes or entry.news)]
    rest.sort(key=lambda entry: not entry.votes)
    return [entry for _, entry in sorted(turns, key=lambda turn: turn[0])] + rest


async def postponed(tables: Tables, user_id: int) -> bool:
    """After downtime it can fall due in quiet hours, or just before the next one."""
    free, now = await availability(tables.database.latest, user_id), tables.clock()
    when, following = free.reachable(now), free.next_summary(now)
    if following is not None and following - when < CLOSE_TOGETHER:
        when = following
    if when > now:
        await try_again(tables, user_id, when)
    return when > now


async def try_again(tables: Tables, user_id: int, when: float) -> None:
    async with tables.writing() as (db, _):
        wanted = (await availability(db, user_id)).summary_hour is not None
        await summaries.schedule(db, user_id, when if wanted else None)


async def finish(tables: Tables, user_id: int, told: Iterable[Entry]) -> None:
    """Today's is done. The news of these entries is not told again."""
    async with tables.writing() as (db, now):
        for entry in told:
            if entry.item_id:
                await outbox.remove(db, entry.item_id)
        free = await availability(db, user_id)
        await summaries.schedule(db, user_id, free.next_summary(now))


async def ping_instead(tables: Tables, user_id: int, entries: Iterable[Entry], why: News) -> None:
    """At each table, with all that the summary would have said of it."""
    for entry in entries:
        async with tables.system_change(entry.row.id) as change:
            names = {seat.user_id: seat.name for seat in change.row.seats}
            name = names.get(user_id) or (entry.told and entry.told.name)
            earlier = await pings.take_news(change.db, change.row.id, user_id)
            if name:
                news = [*(each for each in earlier if each is not why), why]
                await change.post(PersonalNews(user_id, name, news, calls=True))


async def give_up(tables: Tables, user_id: int, entries: Collection[Entry]) -> None:
    """Their direct messages are closed, so they are pinged at the tables from now on."""
    await ping_instead(tables, user_id, entries, News.SUMMARY_OFF)
    await personal.change_preferences(
        tables, user_id, lambda own: replace(own, summary_hour=None, by_dm=False)
    )
