"""The lines that close every post: whom the game waits for, for what, and by when."""

from collections.abc import Mapping, Sequence

from bot.table.deadlines import rotation
from bot.table.transaction.outbox_items import WaitingFor
from bot.table.transaction.table import Table
from bot.ui import buttons
from bot.ui.markup import escape, isolated, people, small, when
from bot.ui.notice_text import awaited_tasks, by_task
from bot.ui.refusals import IS_SHELVED
from bot.ui.screen import ActionRow, Screen
from rules.core.text.grammar import listed

ANY_ORDER = "Now, in any order:"


def _calls(table: Table, tasks: Mapping[str, Sequence[int]], besides: int | None) -> list[str]:
    """While the channel is lost no clock runs, so there is no deadline to give."""
    row, lines = table.row, []
    deadlines = {} if row.table_state.channel_lost else row.deadlines
    for task, seats in tasks.items():
        for deadline in dict.fromkeys(deadlines.get(seat) for seat in seats):
            alike = [seat for seat in seats if deadlines.get(seat) == deadline]
            told = table.users(seat for seat in alike if seat == besides)
            if users := [user for user in table.users(alike) if user not in told]:
                due = f" Due {when(deadline)}." if deadline else ""
                lines.append(f"{people(row.named(users))}, your turn to {escape(task)}.{due}")
    return [ANY_ORDER, *lines] if len(tasks) > 1 and lines[1:] else lines


def call_lines(table: Table, call: WaitingFor | None) -> list[str]:
    """Whom it waited for at the time of a post that was held up."""
    return _calls(table, awaited_tasks(table, call), None) if call else []


def _tasks(table: Table) -> dict[str, list[int]]:
    """The people's; and only if none is awaited, the computers'."""
    if not table.intact:
        return {"play": [*table.row.waits]} if table.row.waits else {}
    tasks = table.game.tasks(table.view(None), isolated(table.names))
    return by_task(tasks, table.row.waits or tasks)


def onlookers_lines(table: Table) -> list[str]:
    """For those who are not addressed."""
    row = table.row
    if not table.running:
        return ["The game is over."] if row.snapshot else []
    if row.shelved:
        return [IS_SHELVED]
    if row.table_state.paused:
        until = "a moderator resumes it" if row.table_state.paused_by_moderator else "/game resume"
        return [f"The game is paused until {until}."]
    names = [
        f"{name}'s stand-in" if seat.vacant or seat.stand_in else name
        for name, seat in zip(isolated(table.names), row.seats, strict=True)
    ]
    return [
        escape(f"Waiting for {listed([names[seat] for seat in seats])} to {task}.")
        for task, seats in _tasks(table).items()
    ]


def wait_lines(table: Table, besides: int | None = None) -> list[str]:
    """`besides` is a seat that the post has addressed already."""
    if not table.row.waits:
        return onlookers_lines(table)
    lines = _calls(table, _tasks(table), besides)
    if others := table.row.named(table.users(rotation.may_step_in(table))):
        lines.append(small(f"{listed(isolated([*others.values()]), 'or')} may step in."))
    return lines


def wait_rows(table: Table) -> list[ActionRow]:
    return [buttons.turn_row(table.id)] if table.row.waits else []


def status_post(table: Table) -> Screen:
    """For when the newest post cannot be edited."""
    return Screen(wait_lines(table), rows=wait_rows(table) or [[buttons.more(table.id)]])
