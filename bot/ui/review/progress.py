"""A review that is not ready."""

from bot.table.transaction.errors import Why
from bot.table.transaction.table import Table
from bot.ui.ids import Control, Verb
from bot.ui.markup import bold, escape, small
from bot.ui.refusals import SENTENCES
from bot.ui.screen import Button, Screen, Style

BAR = 10
ABOUT = "It usually takes under a minute, and then appears here. If you leave, it is kept for you."
FAILED = "Something went wrong while I was working it out. The game itself is unharmed."


def title(table: Table) -> str:
    return bold(f"Review of {table.game.title} {table.id}")


def progress_screen(table: Table, progress: float | None) -> Screen:
    if progress is None:
        state = "⏳ Waiting for other reviews to finish…"
    else:
        done = int(progress * BAR)
        state = f"⏳ Going through the moves: {'▰' * done}{'▱' * (BAR - done)} {progress:.0%}"
    refresh = Button("Refresh", Control(Verb.REVIEW, table.id, page=0))
    return Screen([title(table), state, small(ABOUT)], rows=[[refresh]])


def failure_screen(table: Table, *, unreadable: bool) -> Screen:
    if unreadable:
        return Screen([title(table), escape(SENTENCES[Why.UNREADABLE_SO_NO_REVIEW])])
    again = Button("Try again", Control(Verb.REVIEW, table.id, page=0), Style.primary)
    return Screen([title(table), FAILED], rows=[[again]])
