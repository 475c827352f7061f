"""The packs that games began with, each stored once."""

from storage.database import Session


async def put(db: Session, digest: str, kind: str, version: int, body: bytes) -> None:
    await db.rows("INSERT OR IGNORE INTO packs VALUES (?, ?, ?, ?)", digest, kind, version, body)


async def get(db: Session, digest: str) -> tuple[int, bytes]:
    """The pack's format version and its body."""
    ((version, body),) = await db.rows("SELECT format, body FROM packs WHERE hash = ?", digest)
    return version, body
