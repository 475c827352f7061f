"""Giving back the time in which nobody could play: at every table, or at one shard's."""

from msgspec import json

from bot.table.transaction.gaps import SHORTEST_GAP
from storage import meta, outages
from storage.database import Session
from storage.values import Outages

OUTAGES = "outages"


async def ongoing(db: Session) -> Outages:
    return json.decode(await meta.get(db, OUTAGES) or "{}", type=Outages)


async def note(db: Session, cut_off: Outages) -> None:
    await meta.put(db, OUTAGES, json.encode(cut_off).decode())


async def last_alive(db: Session, now: float) -> float:
    return float(await meta.get(db, meta.ALIVE) or now)


async def give_back(db: Session, ended: Outages, now: float) -> None:
    for shard, since in ended.since.items():
        if now - since >= SHORTEST_GAP:
            await outages.add(db, ended.shard_count, shard, since, now)


async def give_back_gap(db: Session, seconds: float, now: float) -> None:
    """For a gap that has just ended, or a clock that has just been set back."""
    if seconds > 0:
        await outages.add(db, 1, 0, now - seconds, now)
    elif seconds < 0:
        await outages.add_step_back(db, now - seconds, now)
    if seconds:  # Or the next start would give it back again.
        await meta.put(db, meta.ALIVE, str(await last_alive(db, now - seconds) + seconds))


async def give_back_everywhere(db: Session, since: float, now: float) -> None:
    """A shard that was already cut off at `since` is owed more."""
    if since - now >= SHORTEST_GAP:
        await outages.add_step_back(db, since, now)
    known = await ongoing(db)
    starts = {n: min(known.since.get(n, since), since) for n in range(known.shard_count)}
    await give_back(db, Outages(known.shard_count, starts), now)
    if known.since:
        await note(db, Outages())
