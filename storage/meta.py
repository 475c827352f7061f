"""Single facts about this installation."""

from storage.database import Session

ALIVE = "alive"
"""When the bot was last known to be up, moved on by any gap that has been given back since."""
INSTALL = "install"
"""Random, and drawn again by a restore."""
ERA = "era"
"""Absent until the first restore, and different after each."""


async def get(db: Session, key: str) -> str | None:
    return await db.value(str, "SELECT value FROM meta WHERE key = ?", key)


async def put(db: Session, key: str, value: str) -> None:
    await db.rows("INSERT OR REPLACE INTO meta VALUES (?, ?)", key, value)


async def take(db: Session, key: str) -> str | None:
    """Get it and remove it."""
    return await db.value(str, "DELETE FROM meta WHERE key = ? RETURNING value", key)
