"""The private panel on which a turn is taken, and a hint in its place."""

from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from msgspec import Struct

from bot.input.offers import ARROW, tags
from bot.table import queries
from bot.table.history import recap
from bot.table.transaction.errors import Denied
from bot.table.transaction.people import Person
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from bot.table.turns import hints
from bot.table.turns.moves import early_choice
from bot.ui import buttons
from bot.ui.ids import Control, Verb
from bot.ui.markup import bold, clip, escape, isolated, latest, length, small, when
from bot.ui.notice_text import queued_label, seat_news
from bot.ui.pictures.renderer import Renderer
from bot.ui.play.decisions import Intent, QuestionBuilder, forecast_in_words
from bot.ui.posts import unanswered_votes
from bot.ui.refusals import waiting_line
from bot.ui.screen import MOST_BUTTONS, MOST_CONTENT, MOST_ROWS, Button, Embed, Screen, Style
from bot.ui.story import account
from render.kit.painter import Mark, Subject
from rules.core.engine.events import Ordered, events_of
from rules.core.engine.forms import Form
from rules.core.engine.orders import in_force
from rules.core.engine.prompts import SUPPOSED, Prompt
from rules.core.engine.state import View

ORDERS_TOLD = 2
CLOSING_ROOM = 400
"""Kept free of the recap, for the lines that follow it."""
TO_TEAM = "Post one as a proposal, in your team's private thread."
UNLETTERED = "!"
CAVEAT = "The strong computer's pick. It knows only what you know, and nobody else sees this."
UNRATED = "A game with a hint raises no rating."
TITLES = {
    Intent.QUEUE: "Queue a move. It plays when your turn comes, if it still does just this.",
    Intent.PROPOSE: "Post one as a proposal. Everyone in the channel will see it.",
}


class Focus(Struct, frozen=True):
    """Which panel to show. By default: the first open question, and all that is new."""

    seat: int | None = None
    prompt: int | None = None
    page: int = 0
    intent: Intent = Intent.PLAY
    moved: bool = False
    """The seat has just answered, so the panel tells what came of that."""
    note: str = ""
    warning: str = ""


def _story(table: Table, view: View[Any], missed: recap.Recap) -> list[str]:
    events = events_of(missed.records)
    lines = account(table, missed, partial(table.game.words.events, view), up_to_now=True)
    used = dict.fromkeys(event.order for event in events if isinstance(event, Ordered))
    orders = "; ".join(table.game.order(key).label.lower() for key in used)
    return [*lines, f"Your /orders decided for you: {orders}."] if used else lines


def _welcome(table: Table, view: View[Any]) -> list[str]:
    lines = [escape(line) for line in table.game.words.welcome(view, isolated(table.names))]
    given, orders = table.row.seats[view.seat or 0].orders, table.game.orders_for(view)
    told = [f"{o.label}: {in_force(o, given).label.lower()}." for o in orders[:ORDERS_TOLD]]
    if told:
        rest = " And others." if len(orders) > ORDERS_TOLD else ""
        lines.append(small(f"Settled by your /orders. {' '.join(told)}{rest}"))
    return [*lines, ""]


def _heading(table: Table, view: View[Any], missed: recap.Recap, focus: Focus) -> list[str]:
    assert view.seat is not None
    seat = table.row.seats[view.seat]
    lines = [f"⚠️ {escape(clip(focus.warning, 600))}", ""] if focus.warning else []
    lines += [f"📌 {escape(note)}" for note in (focus.note, seat_news(table, view.seat)) if note]
    lines += unanswered_votes(table, seat.user_id)
    ending = [bold(table.game.words.headline(view))]
    if seat.notes:
        ending.append(clip(small(f"Your notes: {' / '.join(seat.notes.splitlines())}"), 600))
    if focus.intent is not Intent.PLAY:
        return lines + ending
    if not (seat.acted or focus.warning) and table.running:
        lines += _welcome(table, view)
    if story := _story(table, view, missed):
        title = "Done" if focus.moved else "Since you last played" if seat.acted else "So far"
        room = MOST_CONTENT - length("\n".join(lines + ending)) - CLOSING_ROOM
        lines += [bold(title), *latest(story, room, whole=missed.whole), ""]
    return lines + ending


def _switch(table: Table, prompts: Sequence[Prompt], shown: Prompt | None) -> list[Button]:
    """A button to the person's next open question, if they have several."""
    after = prompts.index(shown) + 1 if shown else 0
    other = next((p for p in [*prompts[after:], *prompts] if p is not shown), None)
    if other is None:
        return []
    words, view, names = table.game.words, table.view(other.seat), table.names
    if len(other.choices) == 1 and not other.blocks:
        label = f"{words.label(view, other, other.choices[0], names).text}…"
    else:
        label = words.question(view, other, names)
    if len({prompt.seat for prompt in prompts}) > 1 and other.seat != (shown and shown.seat):
        label = f"{names[other.seat]}: {label}"
    control = Control(Verb.FOCUS, table.id, seat=other.seat, prompt=other.id, page=0)
    return [Button(clip(label, 40), control)]


async def _undo(tables: Tables, table: Table, person: Person) -> list[Button]:
    with suppress(Denied):
        move = await queries.undoable(tables, table, person)
        return [Button("Undo", Control(Verb.UNDO, table.id, move=move.number))]
    return []


async def _next_game(tables: Tables, table: Table, person: Person) -> list[Button]:
    """The other game that has waited longest for this person."""
    games = await queries.games_of(tables, person.id)
    others = {g.id: g for g in games if g.id != table.id and not g.table_state.channel_lost}
    waits = [
        (wait.since, row.id)
        for row in others.values()
        for seat, wait in row.waits.items()
        if row.seats[seat].user_id == person.id
    ]
    return [buttons.go_to(others[min(waits)[1]], "Next game")] if waits else []


def _idle(screen: Screen, table: Table, seat: int, focus: Focus) -> list[Button]:
    """Says whom play waits for. Returns the buttons for planning ahead."""
    lead = "It is not your turn. " if focus == Focus() and table.playing else ""
    screen.lines.append(escape(lead + waiting_line(table)))
    if queued := table.row.seats[seat].queued:
        screen.lines.append(small(f"Queued: {queued_label(table, seat, queued)}."))
        return [Button("Cancel queued move", Control(Verb.UNQUEUE, table.id, seat=seat))]
    if early_choice(table, seat):
        control = Control(Verb.FOCUS, table.id, Intent.QUEUE, seat=seat, prompt=SUPPOSED, page=0)
        return [Button("Queue a move", control)]
    return []


async def panel_screen(
    tables: Tables,
    renderer: Renderer,
    table: Table,
    person: Person,
    focus: Focus,
    showing: Collection[str],
) -> Screen:
    prompts, mine = table.prompts_of(person), table.require_seats(person)
    wanted = [p for p in prompts if (p.seat, p.id) == (focus.seat, focus.prompt)]
    prompt = next(iter(wanted or [p for p in prompts if p.blocks]), None)
    seat = prompt.seat if prompt else focus.seat if focus.seat in mine else mine[0]
    view, intent = table.view(seat), focus.intent
    told = focus.seat if focus.moved and focus.seat in mine else seat
    acted = table.row.seats[told].acted
    # The set-up, which is move 1, is better shown by the picture than told.
    since = max(acted - 1 if focus.moved else acted, 1)
    missed = await queries.events_since(tables, table, told, since)
    footer = await _undo(tables, table, person)
    onward = [] if prompt and prompt.blocks else await _next_game(tables, table, person)
    screen = Screen(_heading(table, view, missed, focus))
    if not table.running:
        screen.lines.append("The game is over. Start another with `/game new`.")
        screen.rows = [[*onward, *buttons.ending_row(table.id)]]
        return screen
    footer += [buttons.my_hand(table.id, seat), buttons.more(table.id)]
    if intent is Intent.QUEUE and (early := early_choice(table, seat)):
        view, prompt = early
    elif prompt is None:
        ahead = _idle(screen, table, seat, focus)
        first = [*onward, *ahead, *_switch(table, prompts, None)]
        screen.rows = [row for row in (first, footer) if row]
        return screen
    elif intent is Intent.QUEUE:
        intent = Intent.PLAY
    if intent is not Intent.PLAY:
        footer = [Button("Back", Control(Verb.TURN, table.id))]
    else:
        pressing = [p for p in prompts if p.blocks or p.seat == seat]
        footer = [*_switch(table, pressing, prompt), *footer]
        wait = table.row.seats[seat].wait
        if wait is None:
            screen.lines.append(escape(waiting_line(table)))
        elif wait.deadline:
            screen.lines.append(f"-# Due {when(wait.deadline)}.")

    builder = QuestionBuilder(table, view, prompt, intent)
    if isinstance(prompt.question, Form):
        draft = await queries.draft(tables, table.id, seat, prompt.id)
        decision, drafted = builder.form(draft), draft.body
    else:
        decision, drafted = builder.choices(focus.page), None
    if intent is Intent.PROPOSE and table.team_thread(seat):
        title = TO_TEAM
    else:
        title = TITLES.get(intent) or table.game.words.question(view, prompt, builder.names)
    if len(mine) > 1:
        title = f"{builder.names[seat]}: {title}"
    screen.embed = Embed(title, decision.text)
    subject = Subject(view, table.names, (), decision.marks, drafted, prompt.choices)
    screen.picture = await renderer.draw(table.game, "panel", subject, showing)
    footer = [*decision.footer, *footer]
    if intent is Intent.PLAY and hints.allowed(table) and len(footer) < MOST_BUTTONS:
        hint = Control(Verb.HINT, table.id, seat=seat, prompt=prompt.id)
        footer.insert(-2, Button("Hint", hint))
    screen.rows = [
        *decision.rows,
        *buttons.card_menus(
            table,
            table.game.words.summary(view, table.names),
            min(1, MOST_ROWS - 1 - len(decision.rows)),
        ),
        footer,
    ]
    return screen


async def hint_screen(renderer: Renderer, table: Table, prompt: Prompt, key: str) -> Screen:
    words, view, names = table.game.words, table.view(prompt.seat), isolated(table.names)
    forecast, preview = forecast_in_words(table, view, prompt, key, names)
    chosen = [choice for choice in prompt.choices if choice.key == key]
    tagged = tags(table, prompt)
    if chosen:
        label = words.label(view, prompt, chosen[0], names).text
        tag = tagged[prompt.choices.index(chosen[0])] if tagged else UNLETTERED
        lines = [bold(f"{tag}: {label}" if tagged else label)]
    else:
        tag, lines = "", [escape(line) for line in words.form(view, prompt, key).draft]
    if preview:
        lines.append(f"{ARROW} {escape(preview)}")
    marks = [Mark(tag, forecast.path)]
    subject = Subject(view, table.names, (), marks, None if chosen else key, chosen)
    follow = Control(Verb.FOLLOW_HINT, table.id, seat=prompt.seat, prompt=prompt.id)
    back = Control(Verb.FOCUS, table.id, seat=prompt.seat, prompt=prompt.id, page=0)
    return Screen(
        [bold(words.headline(view)), small(f"{CAVEAT} {UNRATED}")],
        embed=Embed("Hint", "\n".join(lines)),
        picture=await renderer.draw(table.game, "panel", subject),
        rows=[[Button("Play it", follow, Style.success), Button("Back", back)]],
    )
