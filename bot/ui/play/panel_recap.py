"""What a panel tells of the past: a newcomer's welcome, and what happened since their last move."""

from collections.abc import Sequence
from functools import partial

from bot.table import queries
from bot.table.history.recap import Recap
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from bot.ui.ids import Control, Verb
from bot.ui.markup import bold, escape, isolated, latest, length
from bot.ui.screen import MOST_DESCRIPTION, Button, Embed, Screen
from bot.ui.story import account
from rules.core.engine.events import Ordered, Record, events_of, known_to

ORDERS = "So that nobody waits, More → Standing orders answers small questions outside your turn."
LEFT_OUT = "…more under Details"


async def missed_by(tables: Tables, table: Table, seat: int, since: int) -> Recap:
    # The set-up, which is move 1, is better shown by the picture than told.
    return await queries.events_since(tables, table, seat, max(since, 1))


def welcome(table: Table, seat: int) -> list[str]:
    """Nothing once the seat's player has moved, or in a game that is taken up in its middle."""
    if table.row.seats[seat].acted or not table.running or table.row.table_state.origin:
        return []
    lines = table.game.words.welcome(table.view(seat), isolated(table.names))
    return [escape(line) for line in lines]


def for_newcomer(greeting: Sequence[str], recap: Sequence[str], room: int) -> list[str]:
    """The recap gives way first, and then the greeting from its end. Its first line never does."""
    if length("\n".join([*greeting, *recap])) <= room:
        return [*greeting, *recap]
    kept = list(greeting)
    while len(kept) > 1 and length("\n".join([*kept, LEFT_OUT])) > room:
        kept.pop()
    return [*kept, LEFT_OUT] if recap or len(kept) < len(greeting) else kept


def _orders_used(table: Table, missed: Recap) -> list[str]:
    events = events_of(missed.records)
    used = dict.fromkeys(event.order for event in events if isinstance(event, Ordered))
    orders = "; ".join(table.game.order(key).label.lower() for key in used)
    return [f"Your standing orders decided for you: {orders}."] if used else []


def short_recap(table: Table, seat: int, missed: Recap, title: str, room: int) -> list[str]:
    """The highlights, of which the earliest give way.

    The last public run keeps its first and last lines, and a remark on who really played stays.
    """
    words, view = table.game.words, table.view(seat)
    told, public = list[list[str]](), list[list[str]]()

    def tell(records: list[Record], names: list[str]) -> Sequence[str]:
        runs = words.recap(view, known_to(records, None), names)
        public.extend(runs)
        rest = [record for record in records if not (runs and known_to([record], None))]
        runs += [[line] for line in words.events(view, rest, names)] if rest else []
        told.extend(runs)
        return [line for run in runs for line in run]

    lines = [*account(table, missed, tell, up_to_now=True), *_orders_used(table, missed)]
    whole = missed.whole
    kept = (public or told)[-1:]
    for run in [*(run for run in told if run not in kept), *(run[1:-1] for run in kept)]:
        if length("\n".join(lines)) <= room:
            break
        for line in run:
            lines.remove(line)
            whole = False
    return [bold(title), *([] if whole else [LEFT_OUT]), *map(escape, lines)] if lines else []


def details_button(table: Table, seat: int, since: int) -> Button:
    return Button("Details", Control(Verb.RECAP, table.id, seat=seat, since=since))


def recap_screen(table: Table, seat: int, missed: Recap) -> Screen:
    tell = partial(table.game.words.events, table.view(seat))
    lines = [*account(table, missed, tell, up_to_now=True), *_orders_used(table, missed)]
    text = "\n".join(latest(lines, MOST_DESCRIPTION, whole=missed.whole))
    greeting = welcome(table, seat)
    if greeting and table.game.orders_for(table.view(seat)):
        greeting.append(ORDERS)
    if greeting and not text:
        return Screen(greeting)
    embed = Embed(text=text or "Nothing has happened since.")
    return Screen([*greeting, "", "**Step by step**"], embed=embed)
