"""Single facts about this installation."""

from storage.database import Session

ALIVE = "alive"
"""When the bot was last known to be up, moved on by any gap that has been given back since."""
ERA = "era"
"""Absent until the first restore, and different after each."""


async def get(db: Session, key: str) -> str | None:
    row = await db.row("SELECT value FROM meta WHERE key = ?", key)
    return row[0] if row else None


async def put(db: Session, key: str, value: str) -> None:
    await db.rows("INSERT OR REPLACE INTO meta VALUES (?, ?)", key, value)


async def take(db: Session, key: str) -> str | None:
    """Get it and remove it."""
    row = await db.row("DELETE FROM meta WHERE key = ? RETURNING value", key)
    return row[0] if row else None
