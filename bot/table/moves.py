"""Taking a player's answer: apply it, then store it with all that must be posted."""

from typing import Any

from bot.table.errors import Denied, Outdated, explain
from bot.table.letters import Notice, TurnEnded
from bot.table.people import Person
from bot.table.table import Table
from bot.table.tables import Change, Request, Tables
from rules.core.forms import Form
from rules.core.prompts import Answer, Prompt
from rules.core.refusal import Refusal
from rules.core.state import Transition
from rules.core.words import listed
from storage import drafts, history
from storage.drafts import Draft
from storage.games import Status
from storage.history import FrameRow, MoveRow

FRAMES_PER_POST = 4
ALREADY_ANSWERED = "That choice is no longer open, so nothing changed."


def waiting_line(table: Table) -> str:
    view = table.view(None)
    who = listed([table.names[seat] for seat in view.awaited])
    return f"Waiting for {who} to {table.game.words.waiting(view, table.names)}."


def require_prompts(table: Table, person: Person) -> list[Prompt]:
    table.require_running()
    table.require_seats(person)
    if prompts := table.prompts_of(person):
        return prompts
    reason = f"It is not your turn. {waiting_line(table)}"
    raise Denied(explain(table.game, Refusal(reason, table.game.turn_rule)))


def _open_prompt(table: Table, person: Person, seat: int, prompt_id: int) -> Prompt:
    table.require_seat(person, seat)
    for prompt in table.prompts_of(person):
        if (prompt.seat, prompt.id) == (seat, prompt_id):
            return prompt
    raise Outdated(ALREADY_ANSWERED)


async def play(tables: Tables, request: Request, seat: int, answer: Answer) -> Table:
    async with tables.change(request) as change:
        await _apply(
            change, _open_prompt(change.table, request.person, seat, answer.prompt), answer
        )
    return change.table


async def _draft(change: Change, prompt: Prompt, revision: int) -> Draft:
    draft = await drafts.get(change.db, change.table.id, prompt.seat, prompt.id)
    if draft.revision != revision:
        raise Outdated("Your draft had already changed, so that press did nothing.")
    return draft


async def edit_draft(
    tables: Tables, request: Request, seat: int, prompt_id: int, revision: int, key: str
) -> Table:
    async with tables.change(request) as change:
        table = change.table
        prompt = _open_prompt(table, request.person, seat, prompt_id)
        draft = await _draft(change, prompt, revision)
        scene = table.game.scene(table.view(seat))
        rows = prompt.ask.rows(scene, seat, draft.body) if isinstance(prompt.ask, Form) else ()
        body = next((edit.draft for row in rows for edit in row.edits if edit.key == key), None)
        if body is None:
            raise Outdated("That control cannot be used just now.")
        await drafts.put(change.db, table.id, seat, prompt_id, Draft(revision + 1, body))
    return table


async def finish_draft(
    tables: Tables, request: Request, seat: int, prompt_id: int, revision: int
) -> Table:
    async with tables.change(request) as change:
        prompt = _open_prompt(change.table, request.person, seat, prompt_id)
        draft = await _draft(change, prompt, revision)
        await _apply(change, prompt, Answer(prompt_id, draft.body))
    return change.table


async def _apply(change: Change, prompt: Prompt, answer: Answer) -> None:
    table = change.table
    orders = {number: seat.orders for number, seat in enumerate(table.row.seats)}
    try:
        result = table.game.apply(table.state, prompt.seat, answer, orders)
    except Refusal as refusal:
        raise Denied(explain(table.game, refusal)) from refusal
    await commit(change, result, prompt.seat, answer.key)


def _blocking(table: Table) -> set[tuple[int, int]]:
    return {(prompt.id, prompt.seat) for prompt in table.prompts() if prompt.blocks}


async def commit(
    change: Change, result: Transition[Any], seat: int | None = None, key: str | None = None
) -> None:
    """Make `result` the table's next move. The set-up is a move without a seat."""
    table, row = change.table, change.table.row
    dump, version = table.game.codec.dump, table.game.format
    before = _blocking(table) if row.snapshot else set()
    row.version += 1
    row.format, row.snapshot = version, dump(result.state)
    table.state = result.state
    if seat is not None:
        row.seats[seat].acted = row.version
    if result.state.over:
        row.status = Status.FINISHED
    await history.append(
        change.db,
        table.id,
        MoveRow(row.version, seat, key, version, dump(result.records), change.now),
        [
            FrameRow(row.version, position, frame.label, frame.records, version, dump(frame.state))
            for position, frame in enumerate(result.frames)
        ],
    )
    await drafts.keep_only(change.db, table.id, [ask.serial for ask in result.state.open_asks()])
    newly = table.users(sorted(asked for _, asked in _blocking(table) - before))
    await _announce(change, len(result.frames), newly, seat)


async def _announce(change: Change, frames: int, newly: list[int], actor: int | None) -> None:
    """A post for finished turns; inside a turn, only a ping for someone newly awaited."""
    table, row = change.table, change.table.row
    view = table.view(None)
    task = "" if view.over else table.game.words.waiting(view, table.names)
    if not frames:
        others = [user for user in newly if actor is None or user != row.seats[actor].user_id]
        if others:
            await change.post(Notice(table.game.words.headline(view), [], others, task))
        return
    for first in range(0, frames, FRAMES_PER_POST):
        last = min(first + FRAMES_PER_POST, frames) - 1
        awaited = table.users(view.awaited) if last == frames - 1 else []
        notify = bool(awaited and newly) or (view.over and last == frames - 1)
        await change.post(TurnEnded(row.announced, row.version, first, last, awaited, task, notify))
    row.announced = row.version
