"""Packs, each stored once, and the names under which servers keep their own."""

from storage.database import Session
from storage.values import ServerPack


async def put(db: Session, digest: str, kind: str, version: int, body: bytes) -> None:
    await db.rows("INSERT OR IGNORE INTO packs VALUES (?, ?, ?, ?)", digest, kind, version, body)


async def get(db: Session, digest: str) -> tuple[int, bytes]:
    """The pack's format version and its body."""
    ((version, body),) = await db.rows("SELECT format, body FROM packs WHERE hash = ?", digest)
    return version, body


async def prune(db: Session) -> None:
    """Delete those that no game, league or server has."""
    await db.rows(
        """DELETE FROM packs WHERE hash NOT IN (SELECT ifnull(pack_hash, '') FROM games)
                               AND hash NOT IN (SELECT hash FROM shelves)
                               AND hash NOT IN (SELECT ifnull(pack_hash, '') FROM leagues)"""
    )


async def of_server(db: Session, guild_id: int) -> list[ServerPack]:
    return await db.select(ServerPack, "shelves WHERE guild_id = ? ORDER BY kind, name", guild_id)


async def add_to_server(
    db: Session, guild_id: int, kind: str, name: str, digest: str, text: str
) -> None:
    await db.rows("INSERT OR IGNORE INTO guilds (guild_id) VALUES (?)", guild_id)
    await db.insert("shelves", guild_id=guild_id, kind=kind, name=name, hash=digest, text=text)


async def remove_from_server(db: Session, pack: ServerPack) -> None:
    await db.rows("DELETE FROM shelves WHERE id = ?", pack.id)
    await prune(db)


async def text_of(db: Session, pack: ServerPack) -> str:
    ((text,),) = await db.rows("SELECT text FROM shelves WHERE id = ?", pack.id)
    return str(text)
