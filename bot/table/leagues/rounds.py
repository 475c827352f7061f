"""A league's next step. Each is small and stored, so that a large round holds nothing else up."""

from contextlib import suppress

from bot.table.house_rules import DAY, MINUTE
from bot.table.leagues import (
    league_change,
    league_lookup,
    league_options,
    league_tables,
    round_draw,
)
from bot.table.leagues.league_tables import PAUSE, Overtaken
from bot.table.transaction.tables import Tables
from bot.workers.fair_queue import Requester
from bot.workers.pool import Workers
from storage import games, leagues, outages, timers
from storage.league_rows import Ending, League, Placing, Stage

WARNING = 3 * DAY
LONGEST_PAUSE = 30 * MINUTE
"""Between looks at whether the last table has its thread."""
DRAW_SECONDS = 120


async def next_due(tables: Tables) -> tuple[int, float] | None:
    """The league with the earliest timer, and its time."""
    return await timers.first_league(tables.database.latest)


async def put_off(tables: Tables, league_id: int, until: float) -> None:
    """Without reading the league, which may be damaged."""
    async with tables.writing() as (db, _):
        await timers.put_off_league(db, league_id, until)


async def _begin_round(tables: Tables, workers: Workers, seen: League) -> None:
    game = await league_lookup.game_of(tables, seen)
    size, fewest = league_options.table_size(seen, game), league_options.fewest_players(seen, game)
    played_out = len(seen.rounds) >= league_options.round_count(seen)
    drawn = None
    if not played_out and len(seen.active) >= fewest:
        job = round_draw.draw, seen, size, 1 if seen.cooperative else fewest, tables.seed()
        drawn = await workers.run(*job, seconds=DRAW_SECONDS, requester=Requester(seen.guild_id))
    async with league_change.changing(tables, seen.id) as (_, league, now):
        if (league.stage, league.active) != (seen.stage, seen.active):
            raise Overtaken
        if drawn is None:
            league_change.close(league, Ending.PLAYED_OUT if played_out else Ending.TOO_FEW, now)
            return
        drawn.round.layout = f"{tables.seed():x}" if league.cooperative else None
        league.rounds.append(drawn.round)
        league.schedule, league.untold = drawn.schedule, []
        league.ends_at = now + league_options.round_limit(league)
        league.step_at = max(now, league.opened_at + PAUSE)


async def _awaits_thread(tables: Tables, league: League) -> bool:
    """While Discord is refusing threads, more tables would only make more requests."""
    opened = [table.game_id for table in league.rounds[-1].unfinished if table.game_id]
    rows = await games.among(tables.database.latest, opened[-1:])
    return any(row.place.awaits_thread for row in rows)


async def _exists(tables: Tables, game_id: int) -> bool:
    """Retention can erase a game before its league has done with it."""
    return bool(await games.among(tables.database.latest, [game_id]))


async def _wait(tables: Tables, league_id: int) -> None:
    """Whatever needs no game to be changed, and then when to look again."""
    async with league_change.changing(tables, league_id) as (db, league, now):
        if league.untold and not await _exists(tables, league.untold[0]):
            del league.untold[0]
        elif league.ends_at is None:
            league.step_at = now if league.untold or league.stage is Stage.RUNNING else None
        elif league.stage is Stage.RUNNING:
            await _wait_for_round(tables, league, league.ends_at, now)
        elif now < league.ends_at:
            league.step_at = league.ends_at
        elif league.stage is Stage.SIGN_UP:
            league_change.close(league, Ending.NEVER_STARTED, now)
        else:
            await leagues.delete(db, league.id)


async def _wait_for_round(tables: Tables, league: League, ends_at: float, now: float) -> None:
    playing = league.rounds[-1]
    if not playing.unfinished:
        league.step_at = now
    elif now >= ends_at and playing.unopened:
        league_change.close(league, Ending.NO_TABLES, now)
    elif now >= ends_at:
        for table in playing.unfinished:
            if not await _exists(tables, table.game_id):
                table.placings = [Placing() for _ in table.players]
    elif playing.unopened:
        league.step_at = now + min(max(now - league.opened_at, PAUSE), LONGEST_PAUSE)
    elif now >= ends_at - WARNING and not playing.warned:
        playing.warned = True
        league.untold = [table.game_id for table in playing.unfinished if table.game_id]
    else:
        league.step_at = ends_at if playing.warned else ends_at - WARNING


async def _step(tables: Tables, workers: Workers, league: League, now: float) -> None:
    running = league.stage is Stage.RUNNING
    unfinished = league.rounds[-1].unfinished if running and league.rounds else []
    unopened = bool(unfinished) and not unfinished[-1].game_id
    time_up = league.ends_at is not None and league.ends_at <= now
    first = unfinished[0].game_id if unfinished else 0
    if running and not unfinished:
        await _begin_round(tables, workers, league)
    elif unopened and not time_up and not await _awaits_thread(tables, league):
        await league_tables.open_next(tables, league)
    elif time_up and not unopened and await _exists(tables, first):
        await league_tables.call_off(tables, league.id, first)
    elif league.untold and await _exists(tables, league.untold[0]):
        await league_tables.tell_next(tables, league)
    else:
        await _wait(tables, league.id)


async def step(tables: Tables, workers: Workers, league_id: int) -> None:
    """It reads the league in a transaction, as that first gives back any downtime."""
    async with tables.writing() as (db, now):
        league, cut_off = await league_lookup.require(db, league_id), await outages.ongoing(db)
        if (league.guild_id >> 22) % cut_off.shard_count in cut_off.since:
            await timers.put_off_league(db, league_id, now + MINUTE)
            return
    with suppress(Overtaken):
        await _step(tables, workers, league, now)
