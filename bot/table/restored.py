"""Taking up a game in a database that has been restored from a backup."""

from bot.table import seat_rights, undo, votes
from bot.table.change import Change
from bot.table.letters import LobbyChanged, News, Notice, TeamsChanged
from storage.restoring import Standing
from storage.rows import NOBODY, Status

REWOUND = (
    "The bot was restored from a backup, so this game is back at the position below, and any "
    "later moves are lost. The decks are reshuffled, and it is now unrated."
)


async def _remember_lost_seats(change: Change, then: Standing, later: Standing) -> None:
    """Those who took a seat after the backup still know what it held, and its team's talk."""
    row, lost = change.row, set(later.held) - set(then.held)
    for person, seats in later.house.seen.items():
        seat_rights.remember(row, person, set(seats))
    for user_id, seat in lost:
        seat_rights.remember(row, seat_rights.mark(row, user_id), {seat})
    if row.house.team_threads:
        await change.post(TeamsChanged(sorted({user_id for user_id, _ in lost} - {NOBODY})))


async def resume(change: Change, then: Standing, later: Standing | None) -> bool:
    """Whether it counts as rewound: it does unless it is known to have stood still since.

    Earlier controls no longer act, so lobbies and votes get new ones.
    """
    row = change.row
    if row.status is Status.LOBBY:
        await change.post(LobbyChanged())
        return False
    votes.ask_again(change)
    if later:
        await _remember_lost_seats(change, then, later)
        if later.position == then.position:
            return False
    row.house.rated = False
    if change.table.intact:
        await undo.go_on_afresh(change, row.version, change.table.state)
    change.tell(Notice("Rewound", [REWOUND]), News.RESTORED)
    return True
