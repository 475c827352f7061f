"""What a lesson adds to the panel, and the screens before and after its steps."""

from collections.abc import Collection

from bot.table import queries
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from bot.ui import buttons
from bot.ui.ids import Control, Verb
from bot.ui.markup import bold, escape, isolated, small
from bot.ui.pictures.renderer import Renderer
from bot.ui.play import panel_recap
from bot.ui.screen import Button, Embed, Screen, Style
from render.kit.painter import Subject
from rules.core.game import AnyGame
from rules.core.lessons.lesson import LEARNER, Lesson, lesson_of
from rules.core.text.words import Passage

RECAP_ROOM = 500
"""More than a game's panel gives, since a step often builds on what has just happened."""
FRAMES = "Pink frames in the pictures show where to look."
IN_A_GAME = "In a game the best few choices come first, and a 💡 explains each new rule."
NEEDS_SERVER = "To play, use `/game new` in a server. You can then take your turns here."
PRIVATE = "Only you see this, and nobody waits for you. Leave at any time: /learn brings you back."


def menu_screen(kinds: Collection[type[AnyGame]]) -> Screen:
    taught = [kind for kind in kinds if lesson_of(kind)]
    row = [Button(kind.title, Control(Verb.LEARN, key=kind.id), Style.primary) for kind in taught]
    pitches = Embed(passages=[Passage(kind.title, kind.pitch) for kind in taught])
    return Screen(["Which game? Each lesson takes a few minutes."], embed=pitches, rows=[row])


async def opening_screen(renderer: Renderer, table: Table, lesson: Lesson, note: str) -> Screen:
    begin = Button("Begin", Control(Verb.TURN, table.id), Style.primary)
    lines = [f"📌 {escape(note)}"] if note else []
    lines += [f"🎓 {bold(f'Learn {table.game.title}')}", escape(lesson.theme)]
    lines += [f"{bold('Goal:')} {escape(lesson.goal)}", FRAMES, small(PRIVATE)]
    picture = await renderer.draw(table.game, "board", Subject(table.view(None), table.names))
    return Screen(lines, picture, rows=[[begin, buttons.how_to_play(table.row.kind)]])


def step_lines(table: Table, lesson: Lesson) -> list[str]:
    progress = table.row.table_state.lesson
    assert progress
    title = bold(f"Step {progress.step + 1} of {len(lesson.steps)}.")
    return [f"🎓 {title} {escape(lesson.steps[progress.step].say)}", ""]


def start_over(table: Table) -> Button:
    return Button("Restart lesson", Control(Verb.LEARN_AFRESH, key=table.row.kind))


async def last_moves(tables: Tables, table: Table) -> tuple[list[str], list[Button]]:
    """The learner's last move and what followed it, with a button for all of that."""
    since = max(table.row.seats[LEARNER].acted - 1, 1)
    missed = await queries.events_since(tables, table, LEARNER, since)
    lines = panel_recap.short_recap(table, LEARNER, missed, "Just now", RECAP_ROOM)
    return lines, [panel_recap.details_button(table, LEARNER, since)] if lines else []


async def closing_screen(
    tables: Tables, table: Table, lesson: Lesson, *, in_dm: bool = False
) -> Screen:
    kind, (recap, _) = table.row.kind, await last_moves(tables, table)
    standings = table.game.words.standings(table.view(LEARNER), isolated(table.names))
    lines = [*recap, escape(lesson.ending), *map(small, standings), "", "🎓 **Lesson complete**"]
    lines += [f"- {escape(line)}" for line in lesson.summary]
    lines.append(small(IN_A_GAME))
    offers = [
        Button("Play with a computer", Control(Verb.PLAY_COMPUTER, key=kind), Style.primary),
        Button("Play with people", Control(Verb.PLAY_PEOPLE, key=kind), Style.primary),
    ]
    others = Button("Other lessons", Control(Verb.LEARN))
    if in_dm:
        return Screen([*lines, NEEDS_SERVER], rows=[[start_over(table), others]])
    return Screen(lines, rows=[offers, [start_over(table), others]])
