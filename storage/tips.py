"""Which first-time tips each person has been shown."""

from storage.database import Session


async def shown(db: Session, user_id: int, kind: str) -> list[str]:
    return await db.column(
        "SELECT tip FROM shown_tips WHERE user_id = ? AND kind = ?", user_id, kind
    )


async def note(db: Session, user_id: int, kind: str, tip: str) -> bool:
    """Whether it is new. Someone with no seat has just been forgotten, and stays so."""
    added = await db.rows(
        """INSERT OR IGNORE INTO shown_tips SELECT ?1, ?2, ?3
           WHERE EXISTS (SELECT 1 FROM seats WHERE user_id = ?1) RETURNING tip""",
        *(user_id, kind, tip),
    )
    return bool(added)
