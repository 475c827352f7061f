"""One run: faults one after another while all four games are played, then the last checks."""

import asyncio
import random
import signal
from collections import Counter
from dataclasses import dataclass, field
from functools import partial

from tests.bot.stand_in import TOKEN, standing_in
from tests.faults import audit, deadlines
from tests.faults.harness import SHARDS, Failed, Harness, require_none
from tests.faults.kinds import KINDS
from tests.faults.process import PATIENCE
from tests.faults.weather import next_failure

MOST_REQUESTS = 20
"""A fault comes a moment after a random one of this many."""
OWED = """SELECT 1 FROM outbox UNION SELECT 1 FROM games
          WHERE think_at IS NOT NULL OR json_extract(house, '$.tell_at') IS NOT NULL"""
MOVES = """SELECT kind, author, count(*) FROM moves JOIN games ON id = game_id
           WHERE author != 'setup' GROUP BY kind, author"""


@dataclass
class Report:
    counts: Counter
    findings: list[str] = field(default_factory=list)


async def _begin(harness):
    await harness.start()
    harness.play()
    idle = harness.idle
    running = "SELECT 1 FROM games WHERE channel_id = ? AND deadline AND status = 'running'"
    while not harness.query(
        "SELECT 1 FROM games WHERE channel_id = ? AND version", idle.channel.id
    ):
        await harness.finish("a lobby", idle.set_up())
    await harness.until("the idle player's turn", lambda: harness.query(running, idle.channel.id))
    await harness.play_goes_on()


async def _inflict(harness, name):
    rng, before = harness.rng, await deadlines.read(harness.bot.database)
    await harness.requests(rng.randint(1, MOST_REQUESTS))
    await asyncio.sleep(rng.random() * 0.03)
    _, fault = KINDS[name]
    await harness.check_recovery(before, gap=await fault(harness))
    harness.counts.update(["faults", f"faults: {name}"])


async def _drop_shard(harness):
    harness.counts["shards dropped"] += 1
    resumable = harness.rng.random() < 0.5
    await harness.stand_in.gateway.drop(harness.rng.randrange(SHARDS), resumable=resumable)


async def _finish(harness):
    """With nobody playing, the bot posts all that it owes."""
    await harness.stop_playing()
    harness.stand_in.weather = lambda: None
    await harness.until("the last posts", lambda: not harness.query(OWED))
    await harness.end(signal.SIGTERM)
    require_none(await harness.boards.wrong(harness.bot.database))
    if TOKEN in harness.bot.log:
        raise Failed("The token was logged.")


def _take_stock(harness):
    counts, stand_in = harness.counts, harness.stand_in
    counts["boards posted"] = sum(map(len, audit.boards_shown(harness.boards.channels).values()))
    counts["repeats stopped by a nonce"] = stand_in.repeats
    counts["requests over the global limit"] = stand_in.limits.exceeded["global"]
    for kind, author, count in harness.query(MOVES):
        counts[f"{kind}: {author} moves"] = count
    for (kind,) in harness.query("SELECT kind FROM games WHERE status = 'finished'"):
        counts[f"{kind}: games finished"] += 1


async def run(
    folder, faults, seed, *, weather=False, plants=(), patience=PATIENCE, timed=False, progress=None
):
    """Inflict the named faults, up to the first after which a check fails."""
    async with standing_in(SHARDS) as stand_in:
        harness = Harness(stand_in, folder, seed, plants, patience, timed)
        report = Report(harness.counts)
        if weather:
            stand_in.weather = partial(next_failure, stand_in, random.Random(seed), report.counts)
        try:
            await _begin(harness)
            for number, name in enumerate(faults, 1):
                if progress:
                    progress(number, name)
                if weather and harness.rng.random() < 0.05:
                    await _drop_shard(harness)
                await _inflict(harness, name)
            await _finish(harness)
            _take_stock(harness)
        except Failed as failed:
            report.findings += failed.args
        finally:
            await harness.stop_playing()
            await harness.bot.close()
            (folder / "bot.log").write_text(harness.bot.log)
    return report
