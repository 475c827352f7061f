"""A lesson at a private table: starting it, judging each answer, and keeping the place."""

from collections.abc import Iterator
from contextlib import contextmanager

from bot.table.private import private_tables
from bot.table.transaction.change import Change
from bot.table.transaction.errors import About, Denied, Why
from bot.table.transaction.people import Person
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from rules.core.effort import Strength
from rules.core.engine.prompts import Prompt
from rules.core.lessons import playing
from rules.core.lessons.lesson import LEARNER, Lesson, LessonStep, game_for, lesson_of
from storage import games
from storage.rows import NOBODY, LessonProgress, Purpose, Seat, Status
from storage.values import Author


async def begin(tables: Tables, person: Person, name: str) -> Table:
    """From its first step, in place of any earlier try."""
    kind = tables.library.kind(name)
    if (lesson := lesson_of(kind)) is None:
        raise Denied(About(Why.NO_LESSON, kind.title))
    game, progress = game_for(kind, lesson), LessonProgress(lesson.digest)
    seats = [Seat(person.id, person.name)]
    seats += [Seat(NOBODY, other, computer=Strength.QUICK) for other in lesson.companions]
    start = playing.opening(game, lesson)
    return await private_tables.open_table(
        tables, person, Purpose.LESSON, game, seats, start, progress
    )


async def completed(tables: Tables, person: Person, name: str) -> bool:
    """Whether their latest try was."""
    row = await games.private_of(tables.database.latest, person.id, name, Purpose.LESSON)
    return row is not None and not row.status.open


def lesson_at(table: Table) -> Lesson | None:
    """None if the table has none, or its lesson has changed since it began."""
    progress = table.row.table_state.lesson
    lesson = lesson_of(type(table.game)) if progress and table.intact else None
    return lesson if lesson and progress and lesson.digest == progress.digest else None


def step_at(table: Table) -> LessonStep | None:
    progress, lesson = table.row.table_state.lesson, lesson_at(table)
    return lesson.steps[progress.step] if progress and lesson and table.running else None


@contextmanager
def _judging(change: Change, prompt: Prompt) -> Iterator[LessonStep]:
    if (step := step_at(change.table)) is None:
        raise Denied(Why.LESSON_CHANGED)
    try:
        if prompt != playing.asked(change.table.game, change.table.state):
            raise playing.WrongChoice(step.otherwise)
        yield step
    except playing.WrongChoice as wrong:
        raise Denied(About(Why.WRONG_CHOICE, wrong.why)) from wrong


def _step_on(change: Change) -> None:
    progress, lesson = change.row.table_state.lesson, lesson_at(change.table)
    assert progress
    assert lesson
    progress.step += 1
    if progress.step == len(lesson.steps) and change.table.running:
        change.row.status = Status.ENDED


async def answer(change: Change, prompt: Prompt, key: str) -> None:
    """The other seats reply in the same transaction."""
    with _judging(change, prompt) as step:
        moves = playing.take(change.table.game, change.table.state, step, key)
    for seat, given, result in moves:
        author = Author.PLAYER if seat == LEARNER else Author.COMPUTER
        await change.record(result, author, seat, given)
    _step_on(change)


def edit(change: Change, prompt: Prompt, key: str) -> None:
    with _judging(change, prompt) as step:
        if playing.edit_ends(step, key):
            _step_on(change)
