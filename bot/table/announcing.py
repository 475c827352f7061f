"""What a change owes the channel and the watchers."""

from bot.table.house_rules import DAY
from bot.table.transaction import outbox_items
from bot.table.transaction.change import Change
from bot.table.transaction.notices import MidTurn
from bot.table.transaction.outbox_items import News, Notice, TurnEnded, WaitingFor, WatcherPost
from bot.table.transaction.table import Table
from storage import history, posts, watchers
from storage.values import Mode

FRAMES_PER_POST = 4
LONGEST_HOLD = 10
"""Seconds for which a finished turn waits, to share its post with the computers' turns."""
FOR_WATCHERS = {
    *(News.SEAT_FREED, News.SEAT_TAKEN, News.SEAT_GIVEN, News.PAUSED, News.RESUMED),
    *(News.REWOUND, News.RESTORED, News.MOVED, News.STUCK, News.OVER),
    *(News.SHELVED, News.TAKEN_UP),
}


def waiting_for(table: Table, newly: list[int]) -> WaitingFor | None:
    return WaitingFor([*table.row.waits], newly, table.snapshot()) if table.row.waits else None


def _mid_turn(change: Change) -> Notice:
    records = change.table.game.codec.dump([] if change.actors else change.records)
    return Notice(MidTurn(change.table.snapshot(), records.decode()))


async def _frames_to_tell(change: Change, newly: list[int]) -> int:
    row, table_state, frames = change.row, change.row.table_state, change.frames
    if table_state.tell_at:
        frames = len(await history.frames(change.db, row.id, row.announced, row.version))
    until = table_state.tell_at or change.now + LONGEST_HOLD
    more_soon = table_state.think_at is not None and table_state.think_at <= change.now < until
    held = more_soon and not newly and 0 < frames < FRAMES_PER_POST
    table_state.tell_at = until if held else None
    return 0 if held else frames


async def announce(change: Change, newly: list[int]) -> bool:
    """A post for finished turns; inside a turn, only a ping for someone newly awaited.

    Returns whether the channel gets any.
    """
    table, row, notices = change.table, change.row, change.notices
    # Whoever has just begun something that overlaps the next turn has it on their panel.
    begun = {ask.serial for ask in table.state.asides} if table.playing else ()
    newly = [s for s in newly if s not in change.actors or row.waits[s].prompt not in begun]
    frames = await _frames_to_tell(change, newly)
    if not frames:
        acting = table.users(change.actors)
        newly = [seat for seat in newly if row.seats[seat].user_id not in acting]
        if newly or change.ping_again:
            notices = notices or [_mid_turn(change)]
            notices[-1].call = waiting_for(table, newly)
    endings = [notice for notice in notices if notice.news is News.OVER]
    for notice in notices:
        if notice.news is not News.OVER:
            notice.followed = bool(frames or endings) or notice is not notices[-1]
            await change.post(notice)
    for first in range(0, frames, FRAMES_PER_POST):
        last = min(first + FRAMES_PER_POST, frames) - 1
        call = waiting_for(table, newly) if last == frames - 1 else None
        await change.post(TurnEnded(row.announced, row.version, first, last, call))
    for notice in endings:
        await change.post(notice)
    await _tell_watchers(change, posted=bool(frames))
    if frames:
        row.announced = row.version
    return bool(frames or notices)


async def _digest_notices(change: Change) -> list[Notice]:
    held = map(outbox_items.decode, await posts.take_for_digest(change.db, change.row.id))
    return [notice for notice in held if isinstance(notice, Notice)]


async def _tell_watchers(change: Change, *, posted: bool) -> None:
    row, table_state = change.row, change.row.table_state
    ended = change.status_before.open and not row.status.open
    digest = ended or (table_state.digest_at is not None and table_state.digest_at <= change.now)
    notices = [Notice(n.fact, n.news) for n in change.notices if n.news in FOR_WATCHERS]
    if not (row.snapshot and (posted or notices or digest)):
        return
    following = await watchers.of_game(change.db, row.id)
    if any(watcher.mode is Mode.DAILY for watcher in following):
        if table_state.digest_at is None:
            table_state.digest_at, table_state.digest_since = change.now + DAY, row.announced
        for notice in notices:
            await posts.hold_for_digest(change.db, row.id, outbox_items.encode(notice))
    due: dict[Mode, tuple[int, list[Notice]]] = {}
    if posted or notices or ended:
        due[Mode.TURNS] = row.announced, notices
    if ended:
        due[Mode.END] = row.announced, notices
    if digest:
        due[Mode.DAILY] = table_state.digest_since, await _digest_notices(change)
        table_state.digest_at = None
    # A turn under way is left to the next post, which would otherwise tell it again.
    through = row.version if posted or ended else row.announced
    for watcher in following:
        if watcher.mode in due:
            since, told = due[watcher.mode]
            await change.post(
                WatcherPost(watcher.user_id, watcher.channel_id, since, through, told)
            )
