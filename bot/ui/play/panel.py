"""The private panel on which a turn is taken."""

from collections.abc import Collection, Sequence
from contextlib import suppress

from msgspec import Struct

from bot.table import queries
from bot.table.deadlines import rotation
from bot.table.private import lessons
from bot.table.transaction.errors import Denied
from bot.table.transaction.people import Person
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from bot.table.turns import hints, tips
from bot.table.turns.proposals import open_to_proposals
from bot.ui import buttons
from bot.ui.ids import Control, Verb
from bot.ui.lookup import glossary
from bot.ui.markup import bold, chunks, clip, escape, length, when
from bot.ui.notice_text import seat_news
from bot.ui.pictures.renderer import Renderer
from bot.ui.play import lesson_screens, panel_recap, plan_panel, practice_screens
from bot.ui.play.decisions import Intent, QuestionBuilder, QuestionPart
from bot.ui.posts import unanswered_votes
from bot.ui.refusals import fallen_lines, waiting_line
from bot.ui.screen import MOST_BUTTONS, MOST_CONTENT, MOST_ROWS, Button, Embed, Screen
from render.kit.painter import Subject
from rules.core.engine.forms import Form
from rules.core.engine.prompts import Prompt
from rules.core.lessons.lesson import lesson_of
from rules.core.lessons.playing import leading

TYPICAL_LENGTH = 650
"""The recap gets what the decision leaves of this many characters."""
SHORTEST_RECAP = 150
PRIVATE_RECAP = 700
LONGEST_WITH_WELCOME = 900
LONGEST = MOST_CONTENT - 250
"""It leaves room to say which game this is, outside its channel."""
TO_TEAM = "Post one as a proposal, in your team's private thread."
TO_CHANNEL = "Post one as a proposal. Everyone in the channel will see it."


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


def _notices(table: Table, seat: int, focus: Focus) -> list[str]:
    lines = [f"⚠️ {escape(clip(focus.warning, 600))}", ""] if focus.warning else []
    lines += [f"📌 {escape(note)}" for note in (focus.note, seat_news(table, seat)) if note]
    return lines + unanswered_votes(table, table.row.seats[seat].user_id)


async def _background(
    tables: Tables,
    table: Table,
    seat: int,
    recap_seat: int,
    focus: Focus,
    decision: str = "",
    prompt: Prompt | None = None,
) -> tuple[list[str], list[Button]]:
    """The welcome or a tip, a recap for `recap_seat`, and notes; with a button for it all."""
    if table.row.table_state.lesson:
        return await lesson_screens.last_moves(tables, table)
    own, used, lines, details = table.row.seats[seat], length(decision), [], []
    if focus.intent is Intent.PLAY and not focus.page:
        acted = table.row.seats[recap_seat].acted
        since = max(acted - 1, 0) if focus.moved else acted
        missed = await panel_recap.missed_by(tables, table, recap_seat, since)
        title = "Done" if focus.moved else "Since you last played" if own.acted else "So far"
        greeting = [] if focus.warning or recap_seat != seat else panel_recap.welcome(table, seat)
        tip = ""
        if table.running and not (greeting or focus.warning):
            terms = glossary.terms_in(table.game, decision)
            tip = await tips.next_unshown(tables, table, recap_seat, prompt, terms, missed.records)
        room = max(
            TYPICAL_LENGTH - length(tip) - used - length("\n".join(greeting)), SHORTEST_RECAP
        )
        if table.row.is_private:  # No post tells what the computers did.
            title, room = "Just now", PRIVATE_RECAP
        lines = recap = panel_recap.short_recap(table, recap_seat, missed, title, room)
        if greeting:
            lines = panel_recap.for_newcomer(greeting, recap, LONGEST_WITH_WELCOME - used)
        if lines != greeting:
            details.append(panel_recap.details_button(table, recap_seat, since))
        if tip:
            lines = [*lines, f"💡 {escape(tip)}"]
    if own.notes:
        lines.append(clip(escape(f"Your notes: {' / '.join(own.notes.splitlines())}"), 600))
    return lines, details


def _next_question(table: Table, prompts: Sequence[Prompt], shown: Prompt | None) -> list[Button]:
    """A button to the person's next open question, if they have several."""
    after = prompts.index(shown) + 1 if shown else 0
    other = next((p for p in [*prompts[after:], *prompts] if p != shown), None)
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


async def _learn(tables: Tables, table: Table, person: Person) -> list[Button]:
    """Until a newcomer's first move, unless they have just taken the lesson."""
    kind, acted = table.row.kind, any(table.row.seats[n].acted for n in table.seats_of(person))
    if acted or table.row.is_private or not lesson_of(type(table.game)):
        return []
    knows = await queries.has_finished(tables, person.id, kind)
    return [] if knows or await lessons.completed(tables, person, kind) else [buttons.learn(kind)]


async def _next_game(tables: Tables, table: Table, person: Person) -> list[Button]:
    waiting = await queries.games_awaiting(tables, person.id)
    return [buttons.next_game()] if any(row.id != table.id for row in waiting) else []


def _planning(table: Table, person: Person) -> list[Button]:
    """What a waiting player can do."""
    row = []
    if asked := next((p for p in open_to_proposals(table, person) if p.blocks), None):
        focus = Control(
            Verb.FOCUS, table.id, Intent.PROPOSE, seat=asked.seat, prompt=asked.id, page=0
        )
        row.append(Button("Propose a move", focus))
    mine = table.seats_of(person)
    return [*row, *plan_panel.buttons(table, mine), *plan_panel.finishing_button(table, mine)]


async def _idle_screen(
    tables: Tables, table: Table, person: Person, seat: int, focus: Focus
) -> Screen:
    """With nothing to decide."""
    recap_seat = focus.seat if focus.moved and focus.seat in table.seats_of(person) else seat
    background, details = await _background(tables, table, seat, recap_seat, focus)
    headline = bold(table.game.words.headline(table.view(seat)))
    screen = Screen([*_notices(table, seat, focus), *background, "", headline])
    if not table.running and (origin := table.row.table_state.origin):
        result = await practice_screens.result_screen(tables, table, origin)
        result.lines[:0] = [*background, ""]
        return result
    onward = await _next_game(tables, table, person)
    if not table.running:
        screen.lines.append("The game is over. Start another with `/game new`.")
        first, *rest = buttons.ending_rows(table)
        screen.rows = [[*onward, *first], *rest]
        return glossary.with_menu(screen, table, seat)
    fallen = fallen_lines(table, table.seats_of(person))
    screen.lines += map(escape, fallen)
    lead = "It is not your turn. " if focus == Focus() and table.playing and not fallen else ""
    screen.lines.append(escape(lead + waiting_line(table)))
    screen.lines += plan_panel.waiting_lines(table, table.seats_of(person))
    ahead = [*_planning(table, person), *_next_question(table, table.prompts_of(person), None)]
    ahead += await _learn(tables, table, person)
    if table.row.is_private:  # No post will say when the computers have moved.
        ahead.insert(0, buttons.take_turn(table.id))
    footer = [*await _undo(tables, table, person), *details, buttons.my_hand(table.id, seat)]
    screen.rows = [*chunks([*onward, *ahead], MOST_BUTTONS), [*footer, buttons.more(table.id)]]
    return glossary.with_menu(screen, table, seat)


def _question(table: Table, person: Person, builder: QuestionBuilder) -> str:
    prompt, mine = builder.prompt, table.seats_of(person)
    if builder.intent is Intent.PROPOSE:
        title = TO_TEAM if table.team_thread(prompt.seat) else TO_CHANNEL
    elif builder.intent is Intent.PLAN:
        title = plan_panel.title(table, prompt.seat)
    else:
        title = builder.words.question(builder.view, prompt, builder.names)
    if prompt.seat not in mine:
        return f"{builder.names[prompt.seat]}'s choices. {title}"
    return title if mine == [prompt.seat] else f"{builder.names[prompt.seat]}: {title}"


def _due(table: Table, seat: int) -> list[str]:
    if table.row.is_private:
        return []
    if (wait := table.row.seats[seat].wait) is None:
        stepping_in = " You may step in." if seat in rotation.may_step_in(table) else ""
        return [escape(waiting_line(table) + stepping_in)]
    return [f"-# Due {when(wait.deadline)}."] if wait.deadline else []


def _closing(builder: QuestionBuilder, seat: int) -> list[str]:
    table = builder.table
    if builder.intent is Intent.PLAN:
        return plan_panel.choosing_lines(table, builder.view)
    playing = builder.intent is Intent.PLAY
    return [*plan_panel.lines(table, [seat]), *_due(table, seat)] if playing else []


async def _footer(
    tables: Tables,
    table: Table,
    person: Person,
    prompt: Prompt,
    details: Sequence[Button],
    learn: Sequence[Button],
) -> list[Button]:
    """The most needed first, since the last may find no room."""
    if table.row.table_state.lesson:
        return [buttons.my_hand(table.id, prompt.seat), *details, lesson_screens.start_over(table)]
    pressing = [p for p in table.prompts_of(person) if p.blocks or p.seat == prompt.seat]
    hint = Control(Verb.HINT, table.id, seat=prompt.seat, prompt=prompt.id)
    advice = [Button("Hint", hint)] if hints.allowed(table) else []
    looking = [buttons.my_hand(table.id, prompt.seat), *details]
    passes_on = prompt.shared and rotation.can_pass_on(table, prompt.seat)
    return [
        *_next_question(table, pressing, prompt),
        *([Button("Call someone else", Control(Verb.ROTATION, table.id))] if passes_on else []),
        *await _undo(tables, table, person),
        *(plan_panel.buttons(table, [prompt.seat]) if prompt.blocks else []),
        *([*learn, *looking, *advice] if learn else [*advice, *looking]),
    ]


def _laid_out(lead: list[str], decision: QuestionPart, closing: list[str]) -> tuple[Screen, str]:
    """Also returns the end of a decision that is too long for a message's content."""
    lines, overflow = [*decision.lines], list[str]()
    while lines and length("\n".join([*lead, *lines, *closing])) > LONGEST:
        overflow.insert(0, lines.pop())
    return Screen([*lead, *lines, *closing], rows=[*decision.rows]), "\n".join(overflow)


async def panel_screen(
    tables: Tables,
    renderer: Renderer,
    table: Table,
    person: Person,
    focus: Focus,
    showing: Collection[str],
) -> Screen:
    """Discord shows the content, the picture, then the embed: so the decision is the content."""
    lesson, step = lessons.lesson_at(table), lessons.step_at(table)
    if lesson and not step:
        return await lesson_screens.closing_screen(tables, table, lesson)
    prompts, mine, intent = table.prompts_of(person), table.require_seats(person), focus.intent
    among = open_to_proposals(table, person) if intent is Intent.PROPOSE else prompts
    wanted = [p for p in among if (p.seat, p.id) == (focus.seat, focus.prompt)]
    prompt = next(iter(wanted or [p for p in among if p.blocks]), None)
    seat = focus.seat if focus.seat in mine else mine[0]
    early = plan_panel.to_choose_from(table, seat) if intent is Intent.PLAN else None
    seat = prompt.seat if prompt and prompt.seat in mine and not early else seat
    if early:
        view, prompt = early
    elif prompt is None:
        return await _idle_screen(tables, table, person, seat, focus)
    else:
        view = table.view(prompt.seat)
        intent = Intent.PLAY if intent is Intent.PLAN else intent

    builder = QuestionBuilder(table, view, prompt, intent)
    if isinstance(prompt.question, Form):
        draft = await queries.draft(tables, table.id, prompt.seat, prompt.id)
        decision, drafted = builder.form(draft), draft.body
    else:
        favourites = leading(step, prompt) if step else ()
        decision, drafted = await builder.choices(focus.page, favourites), None
    teaching = lesson_screens.step_lines(table, lesson) if lesson else []
    lead = [*_notices(table, seat, focus), *teaching, bold(_question(table, person, builder))]
    screen, overflow = _laid_out(lead, decision, _closing(builder, seat))

    headline = table.game.words.headline(view)
    recap_seat = focus.seat if focus.moved and focus.seat in mine else seat
    shown = f"{screen.content}\n{headline}"
    background, details = await _background(tables, table, seat, recap_seat, focus, shown, prompt)
    screen.embed = Embed(headline, "\n".join([overflow, *background]).strip())
    choices = [*decision.marked, *(c for c in prompt.choices if c not in decision.marked)]
    pointing = step.point if step else ()
    subject = Subject(
        view, table.names, marks=decision.marks, draft=drafted, choices=choices, pointing=pointing
    )
    screen.picture = await renderer.draw(table.game, "panel", subject, showing)

    footer, last = decision.footer, Button("Back", Control(Verb.TURN, table.id))
    if intent is Intent.PLAY:
        learn = await _learn(tables, table, person)
        if learn and len(screen.rows) < MOST_ROWS - 2:
            screen.rows.append([learn.pop()])
        footer = [*footer, *await _footer(tables, table, person, prompt, details, learn)]
        last = buttons.more(table.id)
    elif intent is Intent.PLAN:
        footer = [*plan_panel.best_button(table, view, prompt), *footer]
        last = plan_panel.leave_button(table, seat)
    if len(screen.rows) == MOST_ROWS - 1:
        footer.insert(len(decision.footer), glossary.button(table))
    screen.rows.append([*footer[: MOST_BUTTONS - 1], last])
    return glossary.with_menu(screen, table, seat)
