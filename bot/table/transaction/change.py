"""A table inside its transaction."""

import logging
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from bot.table.transaction import outbox_items
from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.game_library import GameLibrary
from bot.table.transaction.notices import VoteEnded
from bot.table.transaction.outbox_items import Notice
from bot.table.transaction.people import Person
from bot.table.transaction.table import Table
from rules.core.engine.events import Record, barrier_in, events_of
from rules.core.engine.forms import Form
from rules.core.engine.milestones import TookTurn
from rules.core.engine.prompts import Answer, Prompt
from rules.core.engine.runner import Runaway
from rules.core.engine.state import Transition
from storage import drafts, history, outbox
from storage.database import Session
from storage.rows import NOBODY, Status
from storage.values import Author, FrameRow, MoveRow

log = logging.getLogger(__name__)


class Change:
    """Raising leaves everything as it was."""

    def __init__(
        self, db: Session, table: Table, now: float, seed: Callable[[], int], library: GameLibrary
    ) -> None:
        self.db = db
        self.table = table
        self.row = table.row
        self.now = now
        self.seed = seed
        self.library = library
        self.status_before = table.row.status
        self.was_shelved = table.row.shelved
        self.began_at = table.row.version
        self.had_players = table.row.players
        self.had_votes = [*table.row.table_state.votes]
        self.had_deadlines = table.row.deadlines
        self.vote_outcomes: dict[int, VoteEnded] = {}
        """By number: the votes that this change has decided."""
        self.frames = 0
        """How many the moves of this change have made."""
        self.stops = 0
        """Those of them at which play stopped, as against those in the middle of a move."""
        self.actors: set[int] = set()
        """The seats whose players have answered in person."""
        self.answered: list[Prompt] = []
        """The blocking prompts that the rotation has yet to hear of."""
        self.records: list[Record] = []
        self.undid = False
        self.notices: list[Notice] = []
        self.reminders: list[outbox_items.Reminder] = []
        self.by = Person(NOBODY, "")
        """Whoever asked for this change. They have their reply, so no post has to tell them."""
        self.ping_again = False
        """Ping whoever is awaited, even if their clock runs on."""
        self.gave_up: list[int] = []
        """Those who voted to end the game."""

    @property
    def moved(self) -> bool:
        return self.row.version != self.began_at

    async def post(self, item: outbox_items.AnyOutboxItem) -> None:
        if self.row.is_private:
            return
        payload = outbox_items.encode(item)
        await outbox.add(self.db, self.row.id, payload, self.now, outbox_items.lane(item))

    def tell(self, notice: Notice, seats: Iterable[int] | None = None) -> None:
        """Posted once the change has settled, ahead of any board.

        Its news is told to the people of these seats, by default to all the players.
        """
        held = self.row.seats
        concerned = [s for s in held if s.attended] if seats is None else [held[n] for n in seats]
        self.tell_people(notice, {seat.user_id: seat.name for seat in concerned})

    def tell_people(self, notice: Notice, names: Mapping[int, str]) -> None:
        """The same by user id, for people who may have no seat."""
        if notice.news:
            untold = self.by.id, NOBODY
            notice.concerns = {user: name for user, name in names.items() if user not in untold}
        self.notices.append(notice)

    async def answer(self, prompt: Prompt, key: str, author: Author) -> None:
        table, orders = self.table, self.table.orders
        try:
            result = table.game.apply(table.state, prompt.seat, Answer(prompt.id, key), orders)
        except Runaway as error:
            log.warning("game %d: %s", table.id, error)
            raise Denied(Why.ENDLESS_MOVE) from error
        world, events = table.state.world, events_of(result.records)
        for reached in table.game.milestones(world, prompt.question, prompt.seat, events):
            if isinstance(reached, TookTurn):
                seat = self.row.seats[reached.seat]
                seat.turn_begun = seat.attended and not seat.stand_in
        await self.record(result, author, prompt.seat, key)
        if prompt.blocks:
            self.answered.append(prompt)

    async def record(
        self,
        result: Transition[Any],
        author: Author,
        seat: int | None = None,
        key: str | None = None,
    ) -> None:
        """Make `result` the table's next move."""
        table, row = self.table, self.row
        dump, version = table.game.codec.dump, table.game.format
        undoable = author in (Author.PLAYER, Author.PLAN) and not barrier_in(result.records)
        before = dump(table.state) if undoable else None
        drafting = row.snapshot and any(isinstance(q, Form) for q in table.state.open_questions())
        self.undid |= author is Author.UNDO
        row.version += 1
        row.format, row.snapshot, table.state = version, dump(result.state), result.state
        if result.state.over:
            row.status = Status.FINISHED
        if seat is not None and author in (Author.PLAYER, Author.UNDO):
            row.seats[seat].acted, row.seats[seat].news = row.version, None
            row.seats[seat].hint = None
            self.actors.add(seat)
            for own in row.seats:
                if own.user_id == row.seats[seat].user_id:
                    own.excused = False
        move = MoveRow(
            row.version, author, seat, key, version, dump(result.records), self.now, before
        )
        frames = [
            FrameRow(row.version, position, frame.label, frame.records, version, dump(frame.state))
            for position, frame in enumerate(result.frames)
        ]
        await history.append(self.db, row.id, move, frames)
        if drafting:
            still_open = [question.serial for question in result.state.open_questions()]
            await drafts.keep_only(self.db, row.id, still_open)
        self.records += result.records
        self.frames += len(frames)
        self.stops += sum(not frame.state.midway for frame in result.frames)
