"""The reviews of games that are over. One counts only while its game is as it was then."""

from storage.database import Session

_OVER = "status IN ('finished', 'ended')"


async def get(db: Session, game_id: int) -> bytes | None:
    return await db.value(
        bytes,
        f"""SELECT body FROM reviews JOIN games ON (id, games.version) = (game_id, reviews.version)
            WHERE game_id = ? AND {_OVER}""",  # noqa: S608
        game_id,
    )


async def put(db: Session, game_id: int, version: int, body: bytes) -> None:
    """Nothing is kept of a game that has been erased meanwhile."""
    await db.rows(
        f"""INSERT OR REPLACE INTO reviews
            SELECT id, version, ? FROM games WHERE id = ? AND version = ? AND {_OVER}""",  # noqa: S608
        *(body, game_id, version),
    )
