"""The order in which people are called for the party's decisions, and changing it."""

from bot.table.deadlines import rotation
from bot.table.transaction.table import Table
from bot.ui.ids import Control, Verb
from bot.ui.markup import bold, chunks, clip, escape, isolated, small
from bot.ui.refusals import waiting_line
from bot.ui.screen import Button, MenuItem, Screen
from rules.core.text.grammar import listed

RULE = (
    "When any of you may decide, I call the first who can, and skip anyone who is away, in "
    "quiet hours or waiting for a daily summary. Whoever has had a turn goes to the back."
)


def menu_entry(table: Table) -> list[MenuItem]:
    """For More, where people take turns to decide for each other."""
    asked = table.users(prompt.seat for prompt in rotation.open_to_several(table))
    party = table.playing and table.row.table_state.rotation and table.game.teams(table.view(None))
    if len(table.row.players if party else asked) < 2:
        return []
    about = "Who is called when any of you may decide."
    return [MenuItem(str(Control(Verb.ROTATION, table.id)), "Rotation", about)]


def rotation_screen(table: Table) -> Screen:
    names = isolated(table.names)
    seats = [seat for seat in rotation.order(table.row) if table.row.seats[seat].attended]
    lines = [bold(f"Rotation: {', '.join(names[seat] for seat in seats)}"), small(RULE)]
    lines.append(escape(waiting_line(table)))
    if others := [names[seat] for seat in rotation.may_step_in(table)]:
        lines[-1] += escape(f" {listed(others, 'or')} can take that over.")
    calls = [
        Button(clip(f"Call {names[seat]} first", 40), Control(Verb.CALL_FIRST, table.id, seat=seat))
        for seat in seats
    ]
    back = Button("Back", Control(Verb.TURN, table.id))
    return Screen(lines, rows=[*chunks(calls, 2), [back]])
