"""Single reads and writes for commands, screens and delivery, which never hold the database."""

from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec, TypeVar

from bot.table.history import game_results, recap
from bot.table.lobby import game_limits
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from bot.table.turns import undo
from storage import drafts, games, guilds, preferences, results
from storage.database import Session

P = ParamSpec("P")
T = TypeVar("T")


def _reading(
    query: Callable[Concatenate[Session, P], Awaitable[T]],
) -> Callable[Concatenate[Tables, P], Awaitable[T]]:
    """The same function, taking `Tables` in place of a session."""

    async def read(tables: Tables, /, *arguments: P.args, **options: P.kwargs) -> T:
        async with tables.database.reading() as db:
            return await query(db, *arguments, **options)

    return read


game_by_id = _reading(games.by_id)
games_of = _reading(games.of_user)
open_games_in = _reading(games.open_in_guild)
require_room = _reading(game_limits.require_room)

preferences_of = _reading(preferences.get)
server_settings = _reading(guilds.get)
results_of = _reading(results.of_user)
ratings = _reading(results.ratings)

draft = _reading(drafts.get)
undoable = _reading(undo.undoable)
stops = _reading(undo.stops)
events_since = _reading(recap.events_since)
ending_is_giving_up = _reading(game_results.ending_is_giving_up)


async def whole_story(tables: Tables, table: Table) -> list[recap.Chapter]:
    return await recap.whole_story(tables.database, table)
