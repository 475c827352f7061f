"""A shelved game's own screen, and where else it can go on."""

from bot.table.seats.seat_rights import is_theirs
from bot.table.transaction.table import Table
from bot.ui import buttons
from bot.ui.ids import Control, Verb
from bot.ui.markup import bold, isolated, small, when
from bot.ui.screen import Button, Screen, Style
from storage.rows import GameRow

IN_THREAD = "thread"
NO_WAY = "Use `/games` in a free channel or thread of its server, and take it up there."


def shelved_screen(table: Table, name: str, user_id: int) -> Screen:
    row, names = table.row, isolated(table.names)
    since = when(row.table_state.shelved_at or 0)
    lines = [bold(f"{name} is shelved")]
    lines.append(f"Nobody had played for a month, so I set it aside {since}. It is not over.")
    if table.intact:
        words, view = table.game.words, table.view(None)
        lines += map(small, [words.headline(view), *words.standings(view, names)])
    controls = [Button("History", Control(Verb.HISTORY, row.id))]
    if row.table_state.paused_by_moderator:
        lines.append("A moderator had paused it, so only `/moderate resume` brings it back.")
    elif is_theirs(row, user_id):
        lines.append("Taking it up tells the other players, and starts the clocks afresh.")
        controls.insert(0, buttons.take_up(row.id))
    else:
        lines.append("Its players can take it up again. `/game new` opens another game.")
    return Screen(lines, rows=[controls])


def elsewhere_screen(row: GameRow, why: str, *, thread: bool, here: bool) -> Screen:
    """`why` its own channel will not do."""
    ways = []
    if thread:
        ways.append(
            Button("In a new thread", Control(Verb.TAKE_UP, row.id, IN_THREAD), Style.success)
        )
    if here:
        ways.append(Button("In this channel", Control(Verb.MOVE_HERE, row.id, str(row.id))))
    if not ways:
        return Screen([f"{why} {NO_WAY}"])
    hint = [] if here else ["-# Or use `/games` in a free channel, and take it up there."]
    return Screen([f"{why} Where should the game go on?", *hint], rows=[ways])
