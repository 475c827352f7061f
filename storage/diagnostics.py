"""The state of the whole database, for whoever hosts it."""

from msgspec import Struct

from storage.database import Session
from storage.rows import Status


class Backlog(Struct, frozen=True):
    posts: int
    failing: int
    """Games whose next post has failed, and will be tried again."""
    given_up: int
    """Games whose posts now wait for someone to use them."""


async def backlog(db: Session) -> Backlog:
    ((posts, failing, given_up),) = await db.rows(
        """SELECT count(*), count(DISTINCT game_id) FILTER (WHERE attempts AND due_at NOT NULL),
                  count(DISTINCT game_id) FILTER (WHERE due_at ISNULL) FROM outbox"""
    )
    return Backlog(posts, failing, given_up)


async def damage(db: Session) -> str | None:
    ((verdict,),) = await db.rows("PRAGMA integrity_check(1)")
    return None if verdict == "ok" else str(verdict).splitlines()[-1]


async def games_by_status(db: Session) -> dict[str, int]:
    return dict(await db.rows("SELECT status, count(*) FROM games GROUP BY status"))


async def game_ids(db: Session, status: Status) -> list[int]:
    return await db.column("SELECT id FROM games WHERE status = ?", status)
