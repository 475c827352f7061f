"""The kinds of fault. Each leaves the bot running, and returns the seconds that it owes."""

import asyncio
import os
import signal
import time
from contextlib import suppress
from functools import partial

from bot.table.house_rules import DAY
from tests.faults.process import has_exited, is_running
from tests.faults.restores import restore

SHORT_STOP, LONG_STOP = (0.1, 3), (5.5, 7)
"""Seconds. The bot gives back a stop of 5 s or more."""
FINAL_POST = """SELECT 1 FROM outbox JOIN games ON games.id = game_id
                WHERE status = 'finished' GROUP BY game_id HAVING count(*) = 1"""


async def _step(harness, direction):
    """Steps towards the true time are longer, as a long drift would have old games erased."""
    longest = 9 if harness.clock.offset * direction < 0 else 3
    seconds = direction * harness.rng.uniform(2, longest) * DAY
    harness.clock.step(seconds)
    return seconds


async def _restart(harness, how):
    await harness.end(how)
    gap, luck = 0, harness.rng.random()
    if luck < 0.2:
        harness.counts["steps while the bot was down"] += 1
        gap = await _step(harness, harness.rng.choice([1, -1]))
    elif luck < 0.4:
        harness.counts[f"{how.name} during start-up"] += 1
        await harness.bot.start()
        await harness.requests(harness.rng.randint(1, 4))
        await harness.end(how)
    await harness.start()
    return gap


async def _suspend(harness, seconds):
    os.kill(harness.bot.pid, signal.SIGSTOP)
    began = time.monotonic()
    await asyncio.sleep(harness.rng.uniform(*seconds))
    stopped_for = time.monotonic() - began
    os.kill(harness.bot.pid, signal.SIGCONT)
    return stopped_for if seconds is LONG_STOP else 0


async def _signal_worker(harness, how):
    """One that is at work, if there is one. Returns its process id."""
    thinking = harness.rng.random() < 0.4
    while True:
        workers = await harness.until("a worker", lambda: harness.bot.workers(thinking=thinking))
        busy = [*filter(is_running, workers)]
        worker = harness.rng.choice(busy or workers)
        with suppress(ProcessLookupError):
            os.kill(worker, how)
            state = f"{'thinking' if thinking else 'drawing'}, {'busy' if busy else 'idle'}"
            harness.counts[f"workers signalled: {state}"] += 1
            return worker


async def _lose_worker(harness, how):
    worker = await _signal_worker(harness, how)
    await harness.until("the end of a stopped worker", lambda: has_exited(worker))
    return 0


async def _ask_for_replay(harness):
    """For a game of about ten turns. Returns the interaction, once the bot has taken it up."""
    middling = """SELECT channel_id FROM games JOIN frames ON game_id = id WHERE status = 'running'
                 GROUP BY id ORDER BY abs(count(*) - 10)"""
    slash = harness.stand_in.interactions.slash
    while True:
        channel = harness.stand_in.channels[harness.query(middling)[0][0]]
        asked = await slash(harness.idle.users[0], channel, "replay")
        await harness.until("a response", lambda a=asked: a.acknowledged or a.reply.done())
        if asked.acknowledged:
            return asked


async def _lose_worker_in_replay(harness, how):
    (asked,) = await harness.finish("a response to /replay", _ask_for_replay(harness))
    await asyncio.sleep(harness.rng.random() * 0.3)
    harness.counts["workers signalled during /replay"] += not asked.reply.done()
    await _lose_worker(harness, how)
    await harness.play_goes_on()
    await harness.until("an answer to /replay", asked.reply.done)
    harness.counts["replays delivered all the same"] += bool(asked.reply.result()["attachments"])
    return 0


async def _lose_worker_in_final_post(harness, how):
    while not harness.query(FINAL_POST):  # A game may take long to end without anything hanging.
        await harness.requests(1)
    await asyncio.sleep(harness.rng.random() * 0.3)
    harness.counts["workers signalled during a final post"] += bool(harness.query(FINAL_POST))
    return await _lose_worker(harness, how)


async def _terminate_after_worker(harness, how):
    await _signal_worker(harness, how)
    await asyncio.sleep(harness.rng.random() * 0.3)
    return await _restart(harness, signal.SIGTERM)


KILL, STOP = signal.SIGKILL, signal.SIGSTOP
KINDS = {
    "kill": (14, partial(_restart, how=KILL)),
    "term": (3, partial(_restart, how=signal.SIGTERM)),
    "kill-worker-then-term": (2, partial(_terminate_after_worker, how=KILL)),
    "stop-worker-then-term": (2, partial(_terminate_after_worker, how=STOP)),
    "kill-worker": (15, partial(_lose_worker, how=KILL)),
    "stop-worker": (10, partial(_lose_worker, how=STOP)),
    "kill-worker-in-replay": (4, partial(_lose_worker_in_replay, how=KILL)),
    "stop-worker-in-replay": (2, partial(_lose_worker_in_replay, how=STOP)),
    "kill-worker-in-final-post": (2, partial(_lose_worker_in_final_post, how=KILL)),
    "stop-worker-in-final-post": (1, partial(_lose_worker_in_final_post, how=STOP)),
    "short-stop": (9, partial(_suspend, seconds=SHORT_STOP)),
    "long-stop": (4, partial(_suspend, seconds=LONG_STOP)),
    "step-forward": (14, partial(_step, direction=1)),
    "step-back": (14, partial(_step, direction=-1)),
    "restore": (2, partial(restore, deleted=False)),
    "restore-deleted": (2, partial(restore, deleted=True)),
}
"""By name: how many of every hundred faults, and the fault."""


def mixed(rng, count):
    """Names, shuffled. Every kind comes once before any comes again."""
    names = rng.sample([*KINDS], len(KINDS))
    rest = [name for name, (share, _) in KINDS.items() for _ in range(share)]
    while len(names) < count:
        names += rng.sample(rest, len(rest))
    return names[:count]
