"""What a practice game adds to the panel, and the screens around it."""

from msgspec.structs import replace

from bot.table.history import recap
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from bot.ui import buttons
from bot.ui.ids import Control, Verb
from bot.ui.markup import bold, escape, isolated, small
from bot.ui.screen import Button, Screen, Style
from storage.rows import Origin

OPENING = (
    "This is private, unrated practice, with new dice and the unseen cards dealt again. "
    "Leave at any time: /games brings you back."
)


def opening(table: Table) -> str:
    (seat,) = (number for number, each in enumerate(table.row.seats) if each.attended)
    role = table.game.role_name(table.view(seat), seat)
    return f"You are {role}. {OPENING}" if role else OPENING


def replacing_screen(under_way: Table, pressed: Control) -> Screen:
    """The control names the game to give up, so that it can never replace a later one."""
    where = under_way.game.words.headline(under_way.view(None))
    lines = [
        escape(f"You are in the middle of a practice game of {under_way.game.title}: {where}."),
        "Starting another ends that one.",
    ]
    afresh = Button("Start the new one", replace(pressed, key=str(under_way.id)))
    return Screen(lines, rows=[[buttons.back_to_practice(under_way.id), afresh]])


def waiting_screen(table: Table) -> Screen:
    words, view = table.game.words, table.view(None)
    lines = ["⏳ **The computers are playing…**", escape(words.headline(view))]
    lines += map(small, words.standings(view, isolated(table.names)))
    return Screen(lines, rows=[[Button("Refresh", Control(Verb.TURN, table.id))]])


async def result_screen(tables: Tables, table: Table, origin: Origin) -> Screen:
    words, view, names = table.game.words, table.view(None), isolated(table.names)
    outcome = table.game.outcome(table.state)
    assert outcome
    verdict, *why = words.ending(view, outcome, await recap.all_records(tables, table), names)
    lines = [bold(f"Practice game over: {verdict}"), *map(escape, why)]
    lines += map(small, words.standings(view, names))
    again = Control(Verb.TRY_FROM, origin.game_id, move=origin.move)
    back = Control(Verb.REVIEW, origin.game_id, page=0)
    onward = [Button("Try it again", again, Style.primary), Button("Back to the review", back)]
    return Screen(lines, rows=[onward, [*buttons.looking_back(table), buttons.more(table.id)]])
