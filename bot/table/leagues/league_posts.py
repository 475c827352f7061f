"""The posts that a league owes its channel, as their sender sees them."""

from bot.table.leagues import league_change
from bot.table.outbox_queue import RETRY_SECONDS
from bot.table.transaction.tables import Tables
from storage import leagues
from storage.league_rows import League, Stage


def nonce(tables: Tables, league: League) -> str:
    return f"{tables.install}-L{league.id}-{league.posts.owed}"


def _shown(league: League) -> object:
    """All that can change on the sign-up post."""
    return league.stage, league.players, league.organiser


async def note_sent(tables: Tables, seen: League, message_id: int | None) -> None:
    """`message_id` is of the new post; or None if the sign-up post was edited."""
    async with league_change.changing(tables, seen.id) as (_, league, now):
        posts = league.posts
        if message_id:
            posts.sent = seen.posts.owed
        if message_id and seen.stage is Stage.SIGN_UP:
            posts.sign_up_id = message_id
        if message_id in (None, posts.sign_up_id):
            posts.edit = _shown(league) != _shown(seen)
        posts.failures = 0
        if posts.sent == posts.owed:
            posts.due_at = now if posts.edit else None


async def note_failure(tables: Tables, league_id: int, at_least: float) -> None:
    """The league's rounds go on meanwhile."""
    async with league_change.changing(tables, league_id) as (_, league, now):
        waits = RETRY_SECONDS[league.posts.failures :]
        league.posts.due_at = now + max(waits[0], at_least) if waits else None
        league.posts.failures += 1


async def post_all_again(tables: Tables) -> None:
    """After a restore, which disarms the buttons of earlier posts."""
    for league_id in await leagues.open_ids(tables.database.latest):
        async with league_change.changing(tables, league_id) as (_, league, now):
            league.owe_post(now)
