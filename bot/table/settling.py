"""What follows from every change, in one place, so that no operation can leave a game stuck."""

from bot.table import newest_post, plans
from bot.table.announcing import announce
from bot.table.deadlines import absence, clocks, pings, shelf_timer
from bot.table.history.game_results import record_early_end, record_results
from bot.table.house_rules import DAY
from bot.table.leagues import league_tables, table_results
from bot.table.management import votes
from bot.table.transaction.change import Change
from bot.table.transaction.notices import Happened, What
from bot.table.transaction.outbox_items import TeamsChanged
from bot.table.turns import stand_ins
from storage import drafts
from storage.rows import Motion, Status


async def _settle_private(change: Change) -> None:
    """Nobody has to be told, timed or rated. A lesson moves its other seats by itself."""
    if not change.row.table_state.lesson:
        await plans.play_on(change)
        stand_ins.schedule(change)
    change.row.announced = change.row.version


async def settle(change: Change) -> None:
    table, row = change.table, change.row
    if row.is_private:
        await _settle_private(change)
        return
    await league_tables.end_if_shelved(change)
    await votes.tally(change)
    if table.running and not (row.players or row.only_computers):
        await votes.carry_out(change, Motion.END, Happened(What.ALL_LEFT))
    await plans.play_on(change)
    stand_ins.schedule(change)
    reseated = change.status_before is Status.LOBBY or change.had_players != row.players
    if table.running and reseated and table.opposed_teams:
        await change.post(TeamsChanged())
    newly = await clocks.sync_deadlines(change)
    await absence.note_news(change)
    posted = await announce(change, await absence.to_ping(change, newly))
    await pings.post_pings(change, change.reminders, await votes.ask_latecomers(change))
    # An unreadable game has no clocks, so nothing else would start them once it is repaired.
    unreadable = table.running and not (row.shelved or table.intact)
    row.table_state.retry_at = change.now + DAY if unreadable else None
    shelf_timer.sync_timer(change)
    if row.status is not Status.LOBBY:
        row.table_state.expires_at = row.table_state.call_at = row.table_state.organiser = None
        row.table_state.called, row.table_state.left = [], []
    if change.status_before.open and not row.status.open:
        row.table_state.votes.clear()
        await drafts.keep_only(change.db, row.id, ())
        if row.status is Status.FINISHED:
            await record_results(change)
        elif row.snapshot and table.intact:
            await record_early_end(change)
        await table_results.record(change)
        row.table_state.seen, row.table_state.barred, row.table_state.aided = {}, [], []
        row.table_state.invited = []
    await votes.close_posts(change)
    await newest_post.queue_update(change, posted=posted)
