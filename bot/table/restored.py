"""Taking up a game in a database that has been restored from a backup."""

from bot.table import undo
from bot.table.change import Change
from bot.table.letters import LobbyChanged, Notice
from storage.restoring import Standing
from storage.rows import Status

REWOUND = (
    "The bot was restored from a backup, so this game is back at the position below, and any "
    "later moves are lost. The decks are reshuffled, and it is now unrated."
)


async def resume(change: Change, then: Standing, later: Standing | None) -> bool:
    """Whether it counts as rewound: it does unless it is known to have stood still since."""
    row = change.row
    if row.status is Status.LOBBY:
        await change.post(LobbyChanged())
        return False
    if later and later.position == then.position:
        return False
    row.house.rated = False
    if change.table.intact:
        await undo.go_on_afresh(change, row.version, change.table.state)
    change.tell(Notice("Rewound", [REWOUND]))
    return True
