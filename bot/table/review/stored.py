"""A finished review as it is kept: facts by seat and move, with nobody's name."""

from contextlib import suppress

import msgspec
from msgspec import Struct

from bot.table.transaction.errors import Denied, Why
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from rules.core.review.facts import Review, TurningPoint
from storage import reviews

METHOD = 2
"""Raise it to have every stored review worked out again when it is next asked for."""


class Moment(Struct, frozen=True):
    """A turning point, with the saved states on either side of it."""

    point: TurningPoint
    before: bytes
    after: bytes


class GameReview(Struct, frozen=True):
    review: Review
    moments: list[Moment]
    """One for each turning point."""
    decisions: int
    recovered: int
    """Those of the decisions whose positions could be had."""
    format: int
    """The game's, in which the moments' states and answers are."""
    method: int

    def moment_at(self, move: int | None) -> Moment:
        for moment in self.moments:
            if moment.point.number == move:
                return moment
        raise Denied(Why.NO_SUCH_TURNING_POINT)


def require_reviewable(table: Table) -> None:
    if table.row.is_private:
        raise Denied(Why.PRIVATE_SO_NO_REVIEW)
    if table.row.status.open:
        raise Denied(Why.TOO_SOON_TO_REVIEW)
    if table.row.version < 2:
        raise Denied(Why.NOTHING_TO_REVIEW)
    if not table.intact:
        raise Denied(Why.UNREADABLE_SO_NO_REVIEW)


async def review_of(tables: Tables, table: Table) -> GameReview | None:
    """None unless the game is over, and this version of the bot would have made the same."""
    if body := await reviews.get(tables.database.latest, table.id):
        with suppress(msgspec.DecodeError):
            found = msgspec.msgpack.decode(body, type=GameReview)
            if (found.format, found.method) == (table.game.format, METHOD):
                return found
    return None


async def keep(tables: Tables, table: Table, review: GameReview) -> None:
    body = msgspec.msgpack.encode(review)
    async with tables.database.reading() as db:  # A lone statement is its own transaction.
        await reviews.put(db, table.id, table.row.version, body)
