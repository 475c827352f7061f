"""Going back: a player's undo, and a moderator's rewind. Either is itself a move."""

from contextlib import suppress
from typing import Any

from bot.table.transaction.change import Change
from bot.table.transaction.errors import About, Denied, Why
from bot.table.transaction.people import Person
from bot.table.transaction.table import Table
from bot.table.transaction.tables import operation
from rules.core.engine.events import barrier_in
from rules.core.engine.forms import Form
from rules.core.engine.refusals import Illegal
from rules.core.engine.state import Frame, State, Transition
from storage import drafts, history
from storage.database import Session
from storage.values import Author, Draft, FrameRow, MoveRow


async def undoable(db: Session, table: Table, person: Person) -> MoveRow:
    """The move that the person can take back, or the reason why there is none."""
    seats = table.require_seats(person)
    table.require_playing()
    move = await history.last_standing(db, table.id)
    if move is None or move.seat is None or table.row.table_state.lesson:
        raise Denied(Why.NOTHING_TO_UNDO)
    if move.seat not in seats:
        raise Denied(About(Why.OTHERS_MOVE, table.names[move.seat]))
    if move.number <= table.row.seats[move.seat].joined:
        raise Denied(Why.PREDECESSORS_MOVE)
    if learned := barrier_in(table.read_records(move.format, move.records)):
        raise Denied(learned)
    if move.before is None:
        raise Denied(Why.STAND_INS_MOVE)
    return move


async def _go_back(change: Change, first: int, state: State[Any], seat: int | None) -> None:
    """The board is posted again if the channel had been shown a later one."""
    posted = await history.take_back(change.db, change.row.id, first, change.row.version + 1)
    author = Author.REWIND if seat is None else Author.UNDO
    frames = [Frame(author.value, state, 0)] if posted or seat is None else []
    await change.record(Transition(state, [], frames), author, seat)


async def _reopen_draft(change: Change, move: MoveRow) -> None:
    """A form that is taken back opens as it was handed in."""
    prompt = None if move.seat is None else change.table.awaited_from(move.seat)
    if prompt and isinstance(prompt.question, Form) and move.answer:
        position = change.table.game.position(change.table.view(prompt.seat))
        with suppress(Illegal):
            prompt.question.read(position, prompt.seat, move.answer)
            draft = Draft(1, move.answer)
            await drafts.put(change.db, change.row.id, prompt.seat, prompt.id, draft)


@operation
async def undo(change: Change, number: int | None = None) -> None:
    """A button names the move, so that pressing it twice takes back only one."""
    table = change.table
    move = await undoable(change.db, table, change.by)
    if number not in (None, move.number):
        raise Denied(Why.UNDO_OUTDATED)
    assert move.before is not None
    earlier = table.read_state(move.format, move.before)
    await _go_back(change, move.number, table.game.restore(earlier, table.state), move.seat)
    await _reopen_draft(change, move)


async def stops(db: Session, table: Table) -> list[FrameRow]:
    """The frames at which play stopped, the latest first."""
    frames = await history.frames(db, table.id, 0, table.row.version)
    last_of_move = {f.move: f for f in frames if f.label not in (Author.UNDO, Author.REWIND)}
    return list(reversed(last_of_move.values()))


def starts_a_turn(state: State[Any]) -> bool:
    """With nothing left open from the turn before, such as a fight."""
    asks = state.awaited_questions()
    return len(asks) == 1 and asks[0] is state.agenda[-1] and bool(asks[0].moment)


async def rewind(change: Change, move: int) -> None:
    """Back to the frame that ended this move, with fresh chance."""
    table = change.table
    table.require_running()
    frame = next((f for f in await stops(change.db, table) if f.move == move), None)
    earlier = frame and table.read_state(frame.format, frame.snapshot)
    if not earlier or not starts_a_turn(earlier):
        raise Denied(Why.NO_SUCH_TURN)
    await go_on_afresh(change, move, earlier)


async def go_on_afresh(change: Change, move: int, earlier: State[Any]) -> None:
    """From the state after that move, with fresh chance, since players have seen what came next."""
    table = change.table
    await _go_back(change, move + 1, table.game.restore(earlier, table.state, change.seed()), None)
    change.row.table_state.rated = False
    for seat in change.row.seats:
        seat.plan = seat.wait = seat.stopped = seat.stand_in = None
