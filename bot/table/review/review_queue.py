"""Working out reviews, one at a time, in jobs for which no table's computer is waiting."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, TypeVar

from bot.table.history.recap import MOVES_AT_ONCE
from bot.table.review import stored
from bot.table.review.recovery import Recovered, recover
from bot.table.review.stored import METHOD, GameReview, Moment
from bot.table.transaction.errors import About, Denied, Why
from bot.table.transaction.table import CORRUPT, Table
from bot.table.transaction.tables import Tables
from bot.workers.background import BackgroundTasks, is_set_within
from bot.workers.fair_queue import FairQueue, Requester
from bot.workers.pool import Workers
from rules.core.review.facts import Move
from rules.core.review.reviewer import Reviewer
from storage import history

log = logging.getLogger(__name__)

T = TypeVar("T")

MOST_FOR_A_PERSON = 2
MOST_FOR_A_SERVER = 5
TIMEOUT = 60
"""Seconds for a job, which takes about one."""
RECOVERY_SHARE = 0.1
"""Of the progress that is shown."""


@dataclass
class Pending:
    """A review that has been asked for. Everyone who asks for it meanwhile gets the same one."""

    asker: int
    guild_id: int
    progress: float | None
    """From 0 to 1; None while it waits for its turn."""
    unreadable: bool = False
    ended: asyncio.Event = field(default_factory=asyncio.Event)
    """Set once it is stored, or has failed."""

    async def ends_within(self, seconds: float) -> bool:
        return await is_set_within(self.ended, seconds)


class ReviewQueue:
    def __init__(
        self, tables: Tables, workers: Workers, spare: asyncio.Event, tasks: BackgroundTasks
    ) -> None:
        """No job begins unless `spare` is set."""
        self.tables = tables
        self.workers = workers
        self._worker_to_spare = spare
        self._tasks = tasks
        self._one_at_a_time = FairQueue(1)
        """A review holds every state of its game in memory."""
        self._pending: dict[int, Pending] = {}

    def ask(self, table: Table, user_id: int) -> Pending:
        if table.id in self._pending:
            return self._pending[table.id]
        guild_id, others = table.row.place.guild_id, self._pending.values()
        if sum(other.asker == user_id for other in others) >= MOST_FOR_A_PERSON:
            raise Denied(About(Why.TOO_MANY_OWN_REVIEWS, MOST_FOR_A_PERSON))
        if sum(other.guild_id == guild_id for other in others) >= MOST_FOR_A_SERVER:
            raise Denied(About(Why.TOO_MANY_REVIEWS, MOST_FOR_A_SERVER))
        pending = self._pending[table.id] = Pending(user_id, guild_id, None if others else 0)
        self._tasks.start(self._review_and_keep(table, pending))
        return pending

    async def _review_and_keep(self, table: Table, pending: Pending) -> None:
        try:
            async with self._one_at_a_time.slot(Requester(pending.guild_id)):
                if not await stored.review_of(self.tables, table):
                    await stored.keep(self.tables, table, await self._work_out(table, pending))
        except (Denied, *CORRUPT) as error:
            log.error("game %d: its moves cannot be read for a review: %s", table.id, error)
            pending.unreadable = True
        except Exception:
            log.exception("game %d: its review failed", table.id)
        finally:
            del self._pending[table.id]
            pending.ended.set()

    async def _run(self, pending: Pending, work: Callable[..., T], *arguments: Any) -> T:
        await self._worker_to_spare.wait()
        requester = Requester(pending.guild_id, background=True)
        return await self.workers.run(work, *arguments, seconds=TIMEOUT, requester=requester)

    async def _recover(self, table: Table, pending: Pending) -> tuple[list[Move], int]:
        """Also returns how many decisions the game has had."""
        db, last = self.tables.database.latest, table.row.version
        unloaded = Table(table.row, table.game)  # Its views need not go to the worker.
        moves, decisions, part = list[Move](), 0, Recovered([], None, [])
        for after in range(0, last, MOVES_AT_ONCE):
            pending.progress, through = RECOVERY_SHARE * after / last, after + MOVES_AT_ONCE
            rows = await history.moves_in_full(db, table.id, after, through)
            frames = await history.frames(db, table.id, after, through, as_of=last)
            part = await self._run(pending, recover, unloaded, part.state, part.left, rows, frames)
            moves += part.moves
            decisions += sum(row.answer is not None for row in rows)
        return moves, decisions

    async def _work_out(self, table: Table, pending: Pending) -> GameReview:
        moves, decisions = await self._recover(table, pending)
        reviewer = Reviewer(table.game, moves, table.orders)
        while (job := reviewer.next_job()) is not None:
            pending.progress = RECOVERY_SHARE + (1 - RECOVERY_SHARE) * reviewer.progress
            reviewer.accept(await self._run(pending, job))
        review, by_number = reviewer.result(), {move.number: move for move in moves}
        moments = []
        for point in review.turning_points:
            move = by_number[point.number]
            moments.append(Moment(point, move.before or by_number[point.since].after, move.after))
        recovered = sum(move.key is not None for move in moves)
        return GameReview(review, moments, decisions, recovered, table.game.format, METHOD)
