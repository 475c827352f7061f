"""A person's own settings, which hold in every server."""

from msgspec import json

from storage.database import Session
from storage.values import Preferences


async def get(db: Session, user_id: int) -> Preferences:
    row = await db.row("SELECT body FROM preferences WHERE user_id = ?", user_id)
    return json.decode(row[0], type=Preferences) if row else Preferences()


async def put(db: Session, user_id: int, preferences: Preferences) -> None:
    body = json.encode(preferences).decode()
    await db.rows("INSERT OR REPLACE INTO preferences VALUES (?, ?)", user_id, body)
