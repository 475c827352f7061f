"""A server's own packs."""

from collections.abc import Sequence

from bot.table.lobby import editing
from bot.table.transaction.errors import About, Denied, UnknownPack, Why
from bot.table.transaction.people import clean_name
from bot.table.transaction.tables import Tables
from rules.core.game import AnyGame
from storage import games, packs
from storage.rows import Status
from storage.values import ServerPack

MOST_SERVER_PACKS = 10
"""For one server, over all games."""
BUILT_IN = "Built-in"


def pack_name(typed: str) -> str:
    name = clean_name(typed)
    if not any(map(str.isalnum, typed)) or name.casefold() == BUILT_IN.casefold():
        raise Denied(Why.PACK_NEEDS_NAME)
    return name


def _named(kept: Sequence[ServerPack], kind: str, name: str) -> ServerPack | None:
    folded = clean_name(name).casefold()
    return next((p for p in kept if (p.kind, p.name.casefold()) == (kind, folded)), None)


def _require(kept: Sequence[ServerPack], kind: str, name: str) -> ServerPack:
    if pack := _named(kept, kind, name):
        return pack
    names = [pack.name for pack in kept if pack.kind == kind]
    raise Denied(UnknownPack(name, names))


def require_room(kept: Sequence[ServerPack], kind: str, name: str) -> None:
    if len(kept) >= MOST_SERVER_PACKS and not _named(kept, kind, name):
        raise Denied(About(Why.TOO_MANY_PACKS, MOST_SERVER_PACKS))


async def text_of(tables: Tables, guild_id: int, kind: str, name: str) -> tuple[ServerPack, str]:
    async with tables.database.reading() as db:
        pack = _require(await packs.of_server(db, guild_id), kind, name)
        return pack, await packs.text_of(db, pack)


async def _refresh_lobbies(tables: Tables, guild_id: int, kind: str) -> None:
    """Their menus list the packs."""
    async with tables.database.reading() as db:
        rows = await games.open_in_guild(db, guild_id)
    for row in rows:
        if (row.kind, row.status) == (kind, Status.LOBBY):
            await editing.show_again(tables, row.id)


async def put(tables: Tables, guild_id: int, game: AnyGame, name: str, text: str) -> bool:
    """Whether it replaced a pack of that name."""
    async with tables.writing() as (db, _):
        kept = await packs.of_server(db, guild_id)
        require_room(kept, game.id, name)
        old, digest = _named(kept, game.id, name), await tables.library.store(db, game)
        await packs.add_to_server(db, guild_id, game.id, name, digest, text)
        if old:
            await packs.remove_from_server(db, old)
    await _refresh_lobbies(tables, guild_id, game.id)
    return old is not None


async def remove(tables: Tables, guild_id: int, kind: str, name: str) -> ServerPack:
    async with tables.writing() as (db, _):
        pack = _require(await packs.of_server(db, guild_id), kind, name)
        await packs.remove_from_server(db, pack)
    await _refresh_lobbies(tables, guild_id, kind)
    return pack
