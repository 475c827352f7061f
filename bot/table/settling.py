"""What follows from every change, in one place, so that no operation can leave a game stuck."""

from bot.table.deadlines import clocks
from bot.table.history.records import record_early_end, record_results
from bot.table.lobby import closing
from bot.table.lobby.house_rules import DAY
from bot.table.seats import votes
from bot.table.transaction.announcing import announce
from bot.table.transaction.change import Change
from bot.table.transaction.outbox_items import TeamsChanged
from bot.table.turns import queued, stand_ins
from storage import drafts
from storage.rows import Motion, Status


async def strike(change: Change) -> None:
    """Act on the game's timers. Digests are seen to as the change settles."""
    row = change.row
    if row.status is Status.LOBBY and row.house.expires_at and row.house.expires_at <= change.now:
        await closing.close(change, "It stood idle for a week.")
    await votes.tally(change, on_timer=True)
    if not row.house.stranded:
        await clocks.strike(change)


async def settle(change: Change) -> None:
    table, row = change.table, change.row
    await votes.tally(change)
    if table.running and not (row.players or row.only_computers):
        await votes.carry_out(change, Motion.END, "Every player has left.")
    await queued.play_on(change)
    stand_ins.schedule(change)
    reseated = change.was is Status.LOBBY or change.had_players != row.players
    if table.running and reseated and table.opposed_teams:
        await change.post(TeamsChanged())
    await announce(change, await clocks.wind(change))
    await votes.ask_latecomers(change)
    # An unreadable game has no clocks, so nothing else would start them once it is repaired.
    row.house.retry_at = change.now + DAY if table.running and not table.intact else None
    if row.status is not Status.LOBBY:
        row.house.expires_at = None
    if change.was.open and not row.status.open:
        row.house.votes.clear()
        await drafts.keep_only(change.db, row.id, ())
        if row.status is Status.FINISHED:
            await record_results(change)
        elif row.snapshot and table.intact:
            await record_early_end(change)
        row.house.seen, row.house.barred, row.house.aided = {}, [], []
