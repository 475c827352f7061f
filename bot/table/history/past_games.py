"""The games that are over, as one person's archive lists them."""

from msgspec import Struct

from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from storage import archive, games
from storage.rows import GameRow
from storage.values import Ended, VisiblePlaces


class PastGame(Struct, frozen=True):
    table: Table
    ended_at: float


async def listed(tables: Tables, visible: VisiblePlaces, skip: int, most: int) -> list[PastGame]:
    """The person's own come first."""
    db = tables.database.latest
    own = await archive.own(db, visible, skip + most)
    shown = own[skip:]
    if len(shown) < most:
        shown += await archive.others(db, visible, most - len(shown), max(skip - len(own), 0))
    return await _loaded(tables, shown)


async def _loaded(tables: Tables, shown: list[Ended]) -> list[PastGame]:
    db = tables.database.latest
    return [
        PastGame(await tables.load(db, row), ended.at)
        for ended in shown
        if (row := await games.by_id(db, ended.game_id))  # It may just have been erased.
    ]


async def latest_anywhere(tables: Tables, user_id: int, most: int) -> list[PastGame]:
    db = tables.database.latest
    return await _loaded(tables, await archive.kept_anywhere(db, user_id, most))


async def latest(tables: Tables, visible: VisiblePlaces, most: int) -> list[tuple[GameRow, float]]:
    """So many of the person's own and as many others, without their states; and when each ended."""
    db = tables.database.latest
    found = [*await archive.own(db, visible, most), *await archive.others(db, visible, most)]
    rows = {row.id: row for row in await games.among(db, [ended.game_id for ended in found])}
    return [(rows[ended.game_id], ended.at) for ended in found if ended.game_id in rows]
