"""Unfinished answers to forms."""

from collections.abc import Collection

from msgspec.structs import asdict

from storage.database import Session
from storage.values import Draft


async def get(db: Session, game_id: int, seat: int, prompt: int) -> Draft:
    source = "drafts WHERE game_id = ? AND seat = ? AND prompt = ?"
    return next(iter(await db.select(Draft, source, game_id, seat, prompt)), Draft())


async def put(db: Session, game_id: int, seat: int, prompt: int, draft: Draft) -> None:
    await db.insert("drafts", "REPLACE", game_id=game_id, seat=seat, prompt=prompt, **asdict(draft))


async def discard(db: Session, game_id: int, seat: int) -> None:
    await db.rows("DELETE FROM drafts WHERE game_id = ? AND seat = ?", game_id, seat)


async def keep_only(db: Session, game_id: int, prompts: Collection[int]) -> None:
    await db.rows(
        "DELETE FROM drafts WHERE game_id = ? AND prompt NOT IN (SELECT value FROM json_each(?))",
        *(game_id, str(list(prompts))),
    )
