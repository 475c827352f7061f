"""A player's own answers: given at once, or drafted."""

from msgspec import Struct

from bot.table.private import lessons
from bot.table.transaction.change import Change
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.people import Person
from bot.table.transaction.table import Table
from bot.table.transaction.tables import operation
from rules.core.engine.forms import Form
from rules.core.engine.prompts import Answer, Prompt
from storage import drafts
from storage.values import Author, Draft


class NotYourTurn(Struct, frozen=True):
    table: Table
    seats: list[int]


def require_prompts(table: Table, person: Person) -> list[Prompt]:
    table.require_playing()
    seats = table.require_seats(person)
    if prompts := table.prompts_of(person):
        return prompts
    raise Denied(NotYourTurn(table, seats))


def open_prompt(table: Table, person: Person, seat: int, prompt_id: int) -> Prompt:
    table.require_seat(person, seat)
    table.require_playing()
    for prompt in table.prompts_of(person):
        if (prompt.seat, prompt.id) == (seat, prompt_id):
            return prompt
    raise Denied(Why.ALREADY_ANSWERED)


async def _answer(change: Change, prompt: Prompt, key: str) -> None:
    if change.row.table_state.lesson:
        await lessons.answer(change, prompt, key)
    else:
        await change.answer(prompt, key, Author.PLAYER)


@operation
async def play(change: Change, seat: int, answer: Answer) -> None:
    prompt = open_prompt(change.table, change.by, seat, answer.prompt)
    await _answer(change, prompt, answer.key)


async def _draft(change: Change, prompt: Prompt, revision: int) -> Draft:
    draft = await drafts.get(change.db, change.table.id, prompt.seat, prompt.id)
    if draft.revision != revision:
        raise Denied(Why.DRAFT_CHANGED)
    return draft


@operation
async def edit_draft(change: Change, seat: int, prompt_id: int, revision: int, key: str) -> None:
    table = change.table
    prompt = open_prompt(table, change.by, seat, prompt_id)
    draft = await _draft(change, prompt, revision)
    position, question = table.game.position(table.view(seat)), prompt.question
    rows = question.rows(position, seat, draft.body) if isinstance(question, Form) else ()
    edit = next((edit for row in rows for edit in row.edits if edit.key == key), None)
    if edit is None or (body := edit.draft) is None:
        raise Denied(Why.EDIT_UNAVAILABLE)
    if table.row.table_state.lesson and not edit.only_shows:
        lessons.edit(change, prompt, key)
    await drafts.put(change.db, table.id, seat, prompt_id, Draft(revision + 1, body))


@operation
async def finish_draft(change: Change, seat: int, prompt_id: int, revision: int) -> None:
    prompt = open_prompt(change.table, change.by, seat, prompt_id)
    draft = await _draft(change, prompt, revision)
    await _answer(change, prompt, draft.body)
