"""Taking up a game in a database that has been restored from a backup."""

from bot.table.management import votes
from bot.table.seats import seat_rights, vacancies
from bot.table.transaction.change import Change
from bot.table.transaction.notices import Happened, What
from bot.table.transaction.outbox_items import LobbyChanged, News, Notice, TeamsChanged
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from bot.table.turns import undo
from storage import games
from storage.database import Session
from storage.facts import Who
from storage.restoring import GameSummary
from storage.rows import Motion, Status, TableState


async def _remember_lost_seats(change: Change, then: GameSummary, later: GameSummary) -> None:
    """Those who took a seat after the backup still know what it held."""
    row, lost = change.row, set(later.held) - set(then.held)
    for person, seats in later.table_state.seen.items():
        seat_rights.remember(row, person, set(seats))
    for user_id, seat in lost:
        seat_rights.remember(row, seat_rights.person_hash(row, user_id), {seat})


async def _retire_threads(change: Change, later: GameSummary | None) -> None:
    """Nobody knows who has been in them since the backup."""
    retired = set(change.row.table_state.team_threads.values())
    if later:
        retired.update(later.table_state.team_threads.values())
    change.row.table_state.team_threads = {}
    if retired:
        await change.post(TeamsChanged(retired=sorted(retired)))


async def _uphold(change: Change, later: TableState) -> None:
    """A pause or a moderator's removal from after the backup still holds."""
    row = change.row
    row.table_state.barred = sorted({*row.table_state.barred, *later.barred})
    for user_id, name in row.named(row.players).items():
        if seat_rights.person_hash(row, user_id) in later.barred and len(row.players) > 1:
            why = Happened(What.REMOVAL_HOLDS, to=[Who(user_id, name)])
            await vacancies.vacate(change, user_id, why)
    if later.paused:
        row.table_state.paused_by_moderator = later.paused_by_moderator
        why = Happened(What.PAUSE_HOLDS, moderator=later.paused_by_moderator)
        await votes.carry_out(change, Motion.PAUSE, why)


async def report_lost(tables: Tables, lost: GameSummary) -> None:
    """A game that the backup lacks leaves a closed lobby, through which its players are told."""

    async def create(db: Session) -> Table:
        here = await games.in_channel(db, lost.place.channel_id)
        if here is None or not here.holds_channel:
            here = await games.create(db, lost.place, lost.kind, tables.clock())
            here.status = Status.ENDED
        return await tables.load(db, here)

    async with tables.changing(create) as change:
        change.tell_people(
            Notice(Happened(What.RESTORED_WITHOUT_GAME), News.RESTORED), lost.players
        )


async def resume(change: Change, then: GameSummary, later: GameSummary | None) -> bool:
    """Whether it counts as rewound: it does unless it is known to have stood still since.

    Earlier controls no longer act, so lobbies and votes get new ones.
    """
    row = change.row
    concerned = {**(later.players if later else {}), **row.named(row.players)}
    if row.status is Status.LOBBY:
        await change.post(LobbyChanged())
        if later and later.position != then.position:
            change.tell_people(Notice(Happened(What.RESTORED_LOBBY), News.RESTORED), concerned)
            await _retire_threads(change, later)
        return False
    if later:
        await _remember_lost_seats(change, then, later)
    if later and later.position == then.position:
        row.table_state.votes = later.table_state.votes
        row.table_state.votes_held = later.table_state.votes_held
        row.table_state.paused_by_moderator = later.table_state.paused_by_moderator
        row.table_state.team_threads = later.table_state.team_threads
        votes.ask_again(change)
        return False
    row.table_state.rated, row.table_state.votes = False, []
    await _retire_threads(change, later)
    if change.table.intact:
        await undo.go_on_afresh(change, row.version, change.table.state)
    change.tell_people(Notice(Happened(What.RESTORED_GAME), News.RESTORED), concerned)
    if later:
        await _uphold(change, later.table_state)
    return True
