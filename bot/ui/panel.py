"""The private panel on which a turn is taken."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Any

from bot.table import recap
from bot.table.moves import waiting_line
from bot.table.people import Person
from bot.table.table import Table
from bot.table.tables import Tables
from bot.ui import buttons
from bot.ui.artist import Artist
from bot.ui.decisions import Asker
from bot.ui.ids import Control, Verb
from bot.ui.markup import bold, clip, escape, isolated, latest, length, small
from bot.ui.posts import alt_text
from bot.ui.screen import MOST_CONTENT, MOST_ROWS, Box, Button, Screen
from render.kit.painter import Subject
from rules.core.events import Event, Ordered
from rules.core.forms import Form
from rules.core.orders import in_force
from rules.core.prompts import Prompt
from rules.core.state import View
from storage import drafts


@dataclass(frozen=True)
class Focus:
    """Which panel to show. By default: the first open question, and all that is new."""

    seat: int | None = None
    prompt: int | None = None
    page: int = 0
    moved: bool = False
    """The seat has just answered, so the panel tells what came of that."""
    notice: str = ""


def _welcome(table: Table, view: View[Any], names: Sequence[str]) -> list[str]:
    assert view.seat is not None
    lines = [escape(line) for line in table.game.words.welcome(view, names)]
    given = table.row.seats[view.seat].orders
    if orders := [
        f"{o.label}: {in_force(o, given).label.lower()}" for o in table.game.orders_for(view)
    ]:
        lines.append(small(f"Decided for you out of turn (see /orders). {'. '.join(orders)}."))
    return [*lines, ""]


def _story(table: Table, view: View[Any], events: Sequence[Event]) -> list[str]:
    lines = table.game.words.events(view, events, isolated(table.names))
    used = dict.fromkeys(event.order for event in events if isinstance(event, Ordered))
    return lines + [
        f"Your standing order decided for you: {table.game.order(key).label.lower()} (see /orders)."
        for key in used
    ]


def _heading(table: Table, view: View[Any], events: Sequence[Event], focus: Focus) -> list[str]:
    assert view.seat is not None
    names = isolated(table.names)
    acted = table.row.seats[view.seat].acted
    lines = [f"⚠️ {escape(clip(focus.notice, 600))}", ""] if focus.notice else []
    lines += [] if acted or not table.running else _welcome(table, view, names)
    ending = [bold(table.game.words.headline(view))]
    if story := _story(table, view, events):
        lines.append(
            "**Done.**" if focus.moved else f"**{'Since you last played' if acted else 'So far'}**"
        )
        lines += [*latest(story, MOST_CONTENT - length("\n".join(lines + ending)) - 200), ""]
    return lines + ending


def _switch(table: Table, prompts: Sequence[Prompt], shown: Prompt) -> list[Button]:
    """A button to the person's next open question, if they have several."""
    other = prompts[(prompts.index(shown) + 1) % len(prompts)]
    if other is shown:
        return []
    words, view, names = table.game.words, table.view(other.seat), table.names
    if len(other.choices) == 1 and not other.blocks:
        label = f"{words.choice(view, other, other.choices[0], names)}…"
    else:
        label = words.question(view, other, names)
    if other.seat != shown.seat:
        label = f"{names[other.seat]}: {label}"
    return [Button(clip(label, 40), Control(Verb.FOCUS, table.id, (other.seat, other.id, 0)))]


async def panel_screen(
    tables: Tables,
    artist: Artist,
    table: Table,
    person: Person,
    focus: Focus,
    showing: Collection[str],
) -> Screen:
    prompts = table.prompts_of(person)
    wanted = [p for p in prompts if (p.seat, p.id) == (focus.seat, focus.prompt)]
    prompt = next(iter(wanted or prompts), None)
    seat = prompt.seat if prompt else table.require_seats(person)[0]
    told = focus.seat if focus.moved and focus.seat is not None else seat
    view = table.view(seat)
    after = table.row.seats[told].acted - focus.moved
    async with tables.database.reading() as db:
        events = await recap.events_since(db, table, told, after)
        draft = None
        if prompt and isinstance(prompt.ask, Form):
            draft = await drafts.get(db, table.id, seat, prompt.id)
    screen = Screen(_heading(table, view, events, focus))
    if not table.running:
        screen.lines.append("The game is over. Start another with `/game new`.")
        screen.rows = [[buttons.more(table.id)]]
        return screen
    if prompt is None or not prompt.blocks:
        opening = "" if focus.moved or prompt or focus.notice else "It is not your turn. "
        if seat not in view.awaited:
            screen.lines.append(escape(f"{opening}{waiting_line(table)}"))
    if prompt is None:
        screen.lines.append(small("You will be pinged when it is your turn."))
        screen.rows = [[buttons.my_hand(table.id), buttons.more(table.id)]]
        return screen

    asker = Asker(table, view, prompt)
    if isinstance(prompt.ask, Form) and draft:
        decision = asker.form(prompt.ask, draft)
    else:
        decision = asker.choices(focus.page)
    question = table.game.words.question(view, prompt, asker.names)
    if len(table.seats_of(person)) > 1:
        question = f"{asker.names[seat]}: {question}"
    screen.box = Box(question, decision.text)
    subject = Subject(view, table.names, (), decision.marks, draft.body if draft else None)
    screen.pictures = await artist.draw(
        table.game, "panel", subject, alt_text(table, view), showing
    )
    footer = [*decision.footer, *_switch(table, prompts, prompt)]
    screen.rows = [
        *decision.rows,
        *buttons.card_menus(table, view, min(1, MOST_ROWS - 1 - len(decision.rows))),
        [*footer, buttons.my_hand(table.id, seat), buttons.more(table.id)],
    ]
    return screen
