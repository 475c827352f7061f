"""Single reads for commands, screens and delivery, which wait for no transaction."""

from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Concatenate, ParamSpec, TypeVar

from bot.table import awaiting
from bot.table.deadlines.availability import availability as _availability
from bot.table.history import game_results, recap
from bot.table.lobby import game_limits
from bot.table.seats import seat_rights
from bot.table.transaction.table import Table
from bot.table.transaction.tables import Tables
from bot.table.turns import undo
from storage import (
    archive,
    drafts,
    games,
    outbox,
    packs,
    posts,
    results,
    settings,
    summaries,
    timers,
    watchers,
    wishes,
)
from storage.database import Session

P = ParamSpec("P")
T = TypeVar("T")


def _reading(
    query: Callable[Concatenate[Session, P], Awaitable[T]],
) -> Callable[Concatenate[Tables, P], Awaitable[T]]:
    """The same function, taking `Tables` in place of a session."""

    async def read(tables: Tables, /, *arguments: P.args, **options: P.kwargs) -> T:
        return await query(tables.database.latest, *arguments, **options)

    return read


async def table_by_id(tables: Tables, game_id: int) -> Table | None:
    """Whoever asks. The caller checks who may see it."""
    row = await games.by_id(tables.database.latest, game_id)
    return await tables.load(tables.database.latest, row) if row else None


def locations(tables: Tables, guild_id: int, under: int | None) -> AsyncIterator[games.Location]:
    return games.locations(tables.database.latest, guild_id, under)


game_by_id = _reading(games.by_id)
game_in = _reading(games.in_channel)
place_of_game = _reading(games.place_of)
last_played_in = _reading(games.last_played_in)
games_of = _reading(games.open_of_user)
games_awaiting = _reading(awaiting.games_awaiting)
private_games_of = _reading(games.running_private)
open_games_in = _reading(games.open_in_guild)
ended_at = _reading(archive.ended_at)
threads_in_doubt = _reading(archive.threads_in_doubt)
place_is_free = _reading(games.is_free)
require_room = _reading(game_limits.require_room)

wishes_in = _reading(wishes.in_guild)
guilds_with_wishes = _reading(wishes.guilds)
preferences_of = _reading(settings.of_user)
availability = _reading(_availability)
server_settings = _reading(settings.of_guild)
packs_of = _reading(packs.of_server)
results_of = _reading(results.of_user)
ratings = _reading(results.ratings)
has_finished = _reading(results.has_finished)

draft = _reading(drafts.get)
undoable = _reading(undo.undoable)
stops = _reading(undo.stops)
events_since = _reading(recap.events_since)
events_between = _reading(recap.events_between)
ending_is_giving_up = _reading(game_results.ending_is_giving_up)
vote_is_on_giving_up = _reading(game_results.vote_is_on_giving_up)
entrants = _reading(game_results.entrants)
departed = _reading(seat_rights.departed)
watchers_of = _reading(watchers.of_game)
newest_post = _reading(posts.newest)
open_posts = _reading(posts.open_posts)

games_with_posts_due = _reading(outbox.due_games)
next_post_time = _reading(outbox.next_due)
summaries_due = _reading(summaries.due)
next_summary_time = _reading(summaries.earliest)
computers_due = _reading(timers.thinking)
next_computer_time = _reading(timers.next_thought)
