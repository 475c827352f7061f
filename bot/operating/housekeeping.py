"""Daily backups, and the erasure of games that ended, or were left, long ago."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from pathlib import Path

from bot.settings import Settings
from bot.table.house_rules import DAY, HOUR
from storage import backups, erasure, leagues, packs
from storage.backups import Occasion
from storage.database import Database, Session

log = logging.getLogger(__name__)

BATCH = 5
"""Games erased in one transaction, so that no move waits long behind it."""
IDLE_DAYS = 30
"""After its last change, a private table is kept for so long."""


def back_up(settings: Settings, now: float) -> None:
    """The new one is made before an old one goes."""
    database = Path(settings.database)
    if settings.backups and not backups.path_for(database, Occasion.DAILY, now).exists():
        log.info("backed up to %s", backups.make(database, Occasion.DAILY, now))
    backups.drop_daily(database, settings.backups, now)
    backups.drop_safety_copies(database, now)


async def _erase_all(
    database: Database, erase: Callable[[Session, float, int], Awaitable[int]], before: float
) -> int:
    erased = 0
    while True:
        async with database.writing() as db:
            batch = await erase(db, before, BATCH)
            if erased and not batch:
                await packs.prune(db)
        if not batch:
            break
        erased += batch
    if erased:
        await database.scrub()
    return erased


async def expire(database: Database, settings: Settings, now: float) -> None:
    await _erase_all(database, erasure.erase_idle, now - IDLE_DAYS * DAY)
    days = settings.keep_days
    if days and (erased := await _erase_all(database, erasure.erase_closed, now - days * DAY)):
        log.info("erased %d games that ended over %d days ago", erased, days)
    if days:
        await _erase_all(database, leagues.erase_closed, now - days * DAY)


async def run_housekeeping(database: Database, settings: Settings) -> None:
    """Until cancelled. Whatever fails is tried again in an hour."""
    while True:
        try:
            await expire(database, settings, time.time())
        except Exception:
            log.exception("old games could not be erased")
        try:
            await asyncio.to_thread(back_up, settings, time.time())
        except Exception as error:
            log.error("the daily backup failed: %s", error)
        await asyncio.sleep(HOUR)
