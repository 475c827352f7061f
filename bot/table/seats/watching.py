"""Following a game. The caller has checked that the person can see it."""

from bot.table.transaction.errors import About, Denied, Why
from bot.table.transaction.tables import Request, Tables
from storage import watchers
from storage.values import Mode, Watcher

MOST_WATCHERS = 50
"""Each costs a message a turn."""


async def follow(tables: Tables, request: Request, channel_id: int, mode: Mode) -> None:
    async with tables.change(request) as change:
        if not change.row.status.open:
            raise Denied(Why.OVER_SO_NOT_FOLLOWED)
        if channel_id == change.row.place.channel_id:
            raise Denied(Why.OWN_CHANNEL)
        await watchers.put(change.db, change.row.id, Watcher(request.person.id, channel_id, mode))
        if len(await watchers.of_game(change.db, change.row.id)) > MOST_WATCHERS:
            raise Denied(About(Why.TOO_MANY_WATCHERS, MOST_WATCHERS))


async def unfollow(tables: Tables, game_id: int, user_id: int, channel_id: int) -> None:
    async with tables.database.writing() as db:
        await watchers.remove(db, game_id, user_id, channel_id)
