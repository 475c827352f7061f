"""A game's outbox as its sender sees it: what goes next, and when a failure is tried again."""

from collections.abc import Iterable
from contextlib import nullcontext
from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from bot.table.deadlines import pings
from bot.table.deadlines.availability import availability
from bot.table.house_rules import DAY, HOUR
from bot.table.management import maintenance
from bot.table.transaction import outbox_items
from bot.table.transaction.outbox_items import Notice, PersonalNews, TeamsChanged, VoteOpened
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from storage import games, outbox, posts
from storage.database import Session
from storage.outbox import NEWS, OWN, TEAMS, OutboxItem
from storage.rows import GameRow
from storage.values import LOBBY, Sent

RETRY_SECONDS = (5, 15, 60, 300, 900, *[HOUR] * 24, *[DAY] * 30)
"""After the last of these, only the game's next interaction tries again."""
WAIT_THAT_STOPS_CLOCKS = 600
"""Whatever the cause: sooner than the shortest clock can run out on someone who was not told."""
UNCOLLECTED = 7 * DAY
"""News for a daily summary is not due for this long. The summary takes it well before."""
PROBE = outbox_items.encode(outbox_items.Probe())


class Audience(Enum):
    CHANNEL = auto()
    TEAMS = auto()
    WATCHERS = auto()
    """And those who are owed personal news."""


class Pending(Struct):
    item: OutboxItem
    table: Table
    nonce: str


async def audiences(tables: Tables, game_id: int) -> set[Audience]:
    """Those who are owed anything, due or not."""
    lanes = await outbox.lanes(tables.database.latest, game_id)
    named = {OWN: Audience.CHANNEL, TEAMS: Audience.TEAMS}
    return {named.get(lane, Audience.WATCHERS) for lane in lanes}


def _too_soon(item: OutboxItem, now: float) -> bool:
    return item.attempts > 0 and item.due_at is not None and now < item.due_at


async def _first(db: Session, game_id: int, audience: Audience, now: float) -> OutboxItem | None:
    if audience is Audience.TEAMS:
        item = await outbox.first(db, game_id, TEAMS)
        return None if item and _too_soon(item, now) else item
    own = await outbox.first(db, game_id, OWN)
    if audience is Audience.CHANNEL:
        return own
    return None if own else await outbox.first_for_a_watcher(db, game_id, now)


async def next_for(tables: Tables, game_id: int, audience: Audience) -> Pending | None:
    """The channel's is tried whether it is due or not. Watchers are never ahead of the channel."""
    database = tables.database
    reading = nullcontext(database.latest) if audience is Audience.CHANNEL else database.reading()
    async with reading as db:
        item = await _first(db, game_id, audience, tables.clock())
        row = item and await games.by_id(db, game_id)
        if not item or not row:
            return None
        if item.lane != OWN and row.table_state.channel_lost and row.holds_channel:
            return None  # Until its threads can be reached, and it is known who may see it.
        reader = item.lane.removeprefix(NEWS)
        if reader != item.lane and pings.about_to_ping(row, int(reader), tables.clock()):
            return None
        return Pending(item, await tables.load(db, row), f"{tables.install}-{item.id}")


async def probe(tables: Tables, game_id: int) -> None:
    """Owe a lost channel a post, since only one that arrives restarts the game's clocks."""
    async with tables.database.writing() as db:
        await outbox.add_if_lost(db, game_id, PROBE, tables.clock())


async def _note_post(db: Session, pending: Pending, post: Sent) -> None:
    game_id = pending.table.id
    if pending.table.row.holds_channel:
        await posts.note_newest(db, game_id, pending.item.id, post)
    match outbox_items.decode(pending.item.payload):
        case outbox_items.TurnEnded():
            await games.set_column(db, game_id, "post_id", post.message_id)
        case VoteOpened(number):
            await posts.note_open(db, game_id, post, number)
        case Notice(terms=str()):
            await posts.note_open(db, game_id, post, LOBBY)


async def remove(tables: Tables, pending: Pending, post: Sent | None) -> None:
    """`post` is the message that it put in the game's channel."""
    item = pending.item
    async with tables.database.writing() as db:
        if post:
            await _note_post(db, pending, post)
        await outbox.remove(db, item.id)
        if item.lane == OWN and item.payload != PROBE:
            await outbox.add_if_lost(db, pending.table.id, PROBE, tables.clock())
    sent = outbox_items.decode(item.payload) if item.lane == TEAMS else None
    if isinstance(sent, TeamsChanged) and sent.leaving:
        await tables.database.scrub()  # It was the last record of someone who is forgotten.


async def postpone(
    tables: Tables, pending: Pending, at_least: float, *, shut: bool, gone: bool
) -> OutboxItem | None:
    """The item with the time of its next try; or None if the game has just moved elsewhere.

    The game's channel may have proved `shut` to the bot, or `gone` for good.
    """
    item, table, now = pending.item, pending.table, tables.clock()
    # If it was tried too soon it keeps its time, or a few clicks would use up the quick retries.
    if gone or not _too_soon(item, now):
        waits = () if gone else RETRY_SECONDS[item.attempts :]
        due_at = now + max(waits[0], at_least) if waits else None
        item = replace(item, attempts=item.attempts + 1, due_at=due_at)
    long_wait = item.due_at is None or item.due_at - now >= WAIT_THAT_STOPS_CLOCKS
    if item.lane == OWN and (shut or long_wait):
        await maintenance.lose_channel(tables, table.id, table.row.place)
    async with tables.database.writing() as db:
        row = await games.by_id(db, table.id)
        if row and row.place != table.row.place:
            return None
        await outbox.postpone(db, table.id, item)
    return item


async def owe_news(tables: Tables, row: GameRow, owed: Iterable[PersonalNews]) -> None:
    """With whatever already waits for each person, so that they come back to one message."""
    async with tables.writing() as (db, now):
        for later in owed:
            earlier = await pings.take_news(db, row.id, later.user_id)
            kept = [news for news in earlier if news not in later.news]
            merged = PersonalNews(later.user_id, later.name, [*kept, *later.news])
            free = await availability(db, later.user_id)
            when = free.reachable(now) + (UNCOLLECTED if free.summarised(row) else 0)
            await outbox.add(
                db, row.id, outbox_items.encode(merged), when, outbox_items.lane(merged)
            )
