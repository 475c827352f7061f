"""Checking that time in which the bot did not run costs no player anything."""

from bot.table.management.maintenance import HEARTBEAT
from storage import games
from storage.database import Database
from tests.faults.audit import query

MOST_EXTRA = 2 * HEARTBEAT
"""A crash is reckoned from the last heartbeat, in the players' favour. A step is days long."""
ROUNDING = 0.1


async def read(database):
    """By game, version and seat: each deadline that is running, as the bot reads it."""
    found = {}
    async with Database.inspecting(database) as opened, opened.reading() as db:
        for (game_id,) in await db.rows("SELECT id FROM games WHERE status = 'running'"):
            row = await games.by_id(db, game_id)
            for seat, wait in row.waits.items():
                found[game_id, row.version, seat] = wait.deadline
    return found


def wrong_shifts(before, after, gap):
    """A deadline that nobody has met has to move with the gap, which a step back makes negative."""
    for key in sorted(before.keys() & after.keys()):
        whose, extra = f"Game {key[0]}, seat {key[2]}", after[key] - before[key] - gap
        if extra < -ROUNDING:
            yield f"{whose}: a gap of {gap:.1f} s cost its player {-extra:.1f} s."
        elif gap < 0 and extra > MOST_EXTRA:
            yield f"{whose}: a step back stalled its clock for {extra:.0f} s."


def late_timers(database, deadlines):
    """A game is woken by its deadline at the latest, or that deadline would not be kept."""
    timers = query(database, "SELECT id, version, wake_at FROM games WHERE wake_at NOT NULL")
    wake_at = {(game_id, version): when for game_id, version, when in timers}
    for (game_id, version, _), deadline in deadlines.items():
        if (late := wake_at.get((game_id, version), deadline) - deadline) > MOST_EXTRA:
            yield f"Game {game_id}: its timer is set {late:.0f} s after its deadline."


def penalties(database):
    """No run lasts as long as a turn may, so nobody is ever late."""
    missed = """SELECT game_id, seat FROM seats WHERE json_extract(body, '$.missed')
                OR json_extract(body, '$.wait.overdue') OR json_extract(body, '$.vacant')"""
    for game_id, seat in query(database, missed):
        yield f"Game {game_id}, seat {seat}: a miss was counted."
    covered = """SELECT game_id, seat FROM moves WHERE author = 'stand-in' UNION
                 SELECT game_id, seat FROM seats WHERE json_extract(body, '$.cover') NOT NULL"""
    for game_id, seat in query(database, covered):
        yield f"Game {game_id}, seat {seat}: a stand-in was called."
