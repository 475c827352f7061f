"""Posts that may have to be edited, and notices that wait for a digest."""

from collections.abc import Callable

from msgspec import json

from storage.database import Session
from storage.values import OpenPost, Sent


async def note_newest(db: Session, game_id: int, item_id: int, sent: Sent) -> None:
    """With its item as that is stored now, since someone in it may just have been forgotten."""
    await db.rows(
        """INSERT OR REPLACE INTO newest_posts
           SELECT game_id, ?3, ?4, json_remove(payload, '$.call'), ?5, ?6 FROM outbox
           WHERE id = ?2 AND NOT EXISTS (
               SELECT 1 FROM newest_posts WHERE game_id = ?1 AND channel_id = ?3 AND message_id > ?4
           )""",
        *(game_id, item_id, sent.channel_id, sent.message_id),
        *(sent.fingerprint, json.encode(sent.pinged).decode()),
    )


async def newest(db: Session, game_id: int) -> tuple[Sent, str] | None:
    """With the outbox item that it was worded from."""
    columns = "channel_id, message_id, digest, pinged, payload"
    row = await db.row(f"SELECT {columns} FROM newest_posts WHERE game_id = ?", game_id)  # noqa: S608
    if row is None:
        return None
    channel_id, message_id, fingerprint, pinged, payload = row
    return Sent(channel_id, message_id, fingerprint, json.decode(pinged, type=list[int])), payload


async def id_range_after(db: Session, game_id: int, most: int) -> range:
    """The next run of ids, in which at most so many games have a newest post."""
    following = "SELECT game_id FROM newest_posts WHERE game_id > ? ORDER BY game_id LIMIT ?"
    ids = await db.column(following, game_id, most)
    return range(ids[0], ids[-1] + 1) if ids else range(0)


async def note_edit(db: Session, game_id: int, message_id: int, fingerprint: str) -> None:
    await db.rows(
        "UPDATE newest_posts SET digest = ? WHERE game_id = ? AND message_id = ?",
        *(fingerprint, game_id, message_id),
    )


async def drop_newest(db: Session, game_id: int) -> None:
    await db.rows("DELETE FROM newest_posts WHERE game_id = ?", game_id)


async def note_open(db: Session, game_id: int, sent: Sent, vote: int) -> None:
    await db.rows(
        "INSERT OR IGNORE INTO open_posts SELECT id, ?2, ?3, ?4 FROM games WHERE id = ?1",
        *(game_id, sent.channel_id, sent.message_id, vote),
    )


async def open_posts(db: Session, game_id: int) -> list[OpenPost]:
    return await db.select(OpenPost, "open_posts WHERE game_id = ?", game_id)


async def drop_open(db: Session, game_id: int, message_id: int) -> None:
    await db.rows(
        "DELETE FROM open_posts WHERE game_id = ? AND message_id = ?", game_id, message_id
    )


async def hold_for_digest(db: Session, game_id: int, payload: str) -> None:
    await db.insert("digest_notices", game_id=game_id, payload=payload)


async def take_for_digest(db: Session, game_id: int) -> list[str]:
    taken = await db.rows(
        "DELETE FROM digest_notices WHERE game_id = ? RETURNING id, payload", game_id
    )
    return [payload for _, payload in sorted(taken)]


async def rewrite_containing(db: Session, text: str, rewrite: Callable[[str], str]) -> None:
    """Every outbox item that is kept here, and has that text in it."""
    for table in ("newest_posts", "digest_notices"):
        found = f"SELECT rowid, payload FROM {table} WHERE instr(payload, ?)"  # noqa: S608
        update = f"UPDATE {table} SET payload = ? WHERE rowid = ?"  # noqa: S608
        await db.many(update, [(rewrite(old), key) for key, old in await db.rows(found, text)])
