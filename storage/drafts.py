"""Unfinished answers to forms."""

from collections.abc import Collection

from storage.database import Session
from storage.values import Draft


async def get(db: Session, game_id: int, seat: int, prompt: int) -> Draft:
    row = await db.row(
        "SELECT revision, body FROM drafts WHERE game_id = ? AND seat = ? AND prompt = ?",
        *(game_id, seat, prompt),
    )
    return Draft(*row) if row else Draft()


async def put(db: Session, game_id: int, seat: int, prompt: int, draft: Draft) -> None:
    await db.rows(
        "INSERT OR REPLACE INTO drafts VALUES (?, ?, ?, ?, ?)",
        *(game_id, seat, prompt, draft.revision, draft.body),
    )


async def discard(db: Session, game_id: int, seat: int) -> None:
    await db.rows("DELETE FROM drafts WHERE game_id = ? AND seat = ?", game_id, seat)


async def keep_only(db: Session, game_id: int, prompts: Collection[int]) -> None:
    await db.rows(
        "DELETE FROM drafts WHERE game_id = ? AND prompt NOT IN (SELECT value FROM json_each(?))",
        *(game_id, str(list(prompts))),
    )
