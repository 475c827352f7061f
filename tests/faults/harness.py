"""Killing the bot again and again while all four games are played."""

import asyncio
import random
import signal
from collections import Counter
from dataclasses import dataclass, field

from rules.catalogue import GAMES
from tests.bot.stand_in import TOKEN, standing_in, trouble
from tests.faults import audit
from tests.faults.players import Party
from tests.faults.process import PATIENCE, BotProcess, until

SHARDS = 2
WEATHER = {
    "429": trouble.limited(0.1),
    "global 429": trouble.limited(0.1, everywhere=True),
    "Cloudflare 429": trouble.cloudflare,
    "500": trouble.status(500),
    "503": trouble.status(503),
    "502 after taking effect": trouble.afterwards(trouble.status(502)),
    "reset": trouble.reset,
    "reset after taking effect": trouble.afterwards(trouble.reset),
}
BAD_WEATHER = 0.02
"""The share of requests that fail, once the bot is connected."""
MOST_REQUESTS = 60
"""A kill comes a moment after a random one of this many."""
OWED = """SELECT 1 FROM outbox UNION SELECT 1 FROM games
          WHERE think_at IS NOT NULL OR json_extract(house, '$.tell_at') IS NOT NULL"""
MOVES = """SELECT kind, author, count(*) FROM moves JOIN games ON id = game_id
           WHERE author != 'setup' GROUP BY kind, author"""


@dataclass
class Report:
    findings: list[str] = field(default_factory=list)
    counts: Counter = field(default_factory=Counter)


class Harness:
    def __init__(self, stand_in, folder, seed, plants, patience):
        self.stand_in = stand_in
        self.whim = random.Random(seed)
        self.sky = random.Random(seed + 1)
        self.patience = patience
        """Seconds that workers have in which to follow the bot."""
        self.bot = BotProcess(stand_in, folder, plants)
        self.parties = [
            Party(stand_in, kind, random.Random(f"{seed} {kind}"), shard=number % SHARDS)
            for number, kind in enumerate(GAMES)
        ]
        self.report = Report()
        self.playing = []
        self.owed = Counter()
        """By letter: the kills that it has been in the outbox for."""
        stand_in.interactions.deadline = 3

    @property
    def attempts(self):
        return [attempt for party in self.parties for attempt in party.attempts]

    def query(self, sql):
        return audit.query(self.bot.database, sql)

    def _weather(self):
        if self.stand_in.gateway.sessions and self.sky.random() < BAD_WEATHER:
            name = self.sky.choice([*WEATHER])
            self.report.counts[f"requests failed: {name}"] += 1
            return WEATHER[name]
        return None

    async def _until(self, condition):
        def ready():
            assert self.bot.alive, f"The bot stopped by itself:\n{self.bot.log[-3000:]}"
            for task in self.playing:
                assert not task.done(), task.result()
            return condition()

        await until(ready)

    async def _requests(self, count):
        goal = len(self.stand_in.requests) + count
        await self._until(lambda: len(self.stand_in.requests) >= goal)

    def _under_way(self):
        played = all(any(a.confirmations for a in party.attempts) for party in self.parties)
        return played and self.query("SELECT 1 FROM moves WHERE author = 'computer' LIMIT 1")

    def _computer_moves(self):
        return self.query("SELECT count(*) FROM moves WHERE author = 'computer'")

    def _held_up(self):
        """A game's last post, with its replay, takes longer to draw than most lives last."""
        untried = self.query("SELECT min(id) FROM outbox GROUP BY game_id HAVING max(attempts) = 0")
        return any(self.owed[letter] >= 2 for letter in untried)

    async def _await_moment(self, *, first):
        """Most kills come in the thick of play; one in ten, as the bot starts."""
        luck, gateway = self.whim.random(), self.stand_in.gateway
        if luck < 0.1 and not first:
            self.report.counts["kills during start-up"] += 1
            await self._requests(self.whim.randint(1, 4))
            return
        await self._until(lambda: len(gateway.sessions) == SHARDS)
        await self._until(lambda: not self._held_up())
        if first:
            await self._until(self._under_way)
        elif luck < 0.2:
            await self._requests(self.whim.randint(1, MOST_REQUESTS))
            self.report.counts["shards dropped"] += 1
            await gateway.drop(self.whim.randrange(SHARDS), resumable=luck < 0.15)
        elif luck < 0.5:  # Workers are slow to start, so most short lives see no computer move.
            before, idle = self._computer_moves(), "SELECT 1 FROM games WHERE think_at IS NOT NULL"
            await self._until(lambda: self._computer_moves() != before or not self.query(idle))
        await self._requests(self.whim.randint(1, MOST_REQUESTS))

    async def _end(self, how):
        if not await self.bot.end(how, self.patience):
            self.report.findings.append("A worker process outlived the bot.")
        database = self.bot.database
        self.report.findings += [*audit.damage(database)] or audit.wrong_moves(
            database, self.attempts
        )

    async def _kill(self, *, first):
        await self.bot.start()
        await self._await_moment(first=first)
        await asyncio.sleep(self.whim.random() * 0.03)
        self.report.counts.update({"kills": 1, "kills with workers": bool(self.bot.workers())})
        await self._end(signal.SIGKILL)
        if not self.report.findings:
            self.owed.update(self.query("SELECT id FROM outbox"))

    async def _catch_up(self):
        """Started once more, with nobody playing, the bot posts all that it owes."""
        await self.bot.start()
        await self._until(lambda: len(self.stand_in.gateway.sessions) == SHARDS)
        await self._until(lambda: not self.query(OWED))
        await self._end(signal.SIGTERM)

    async def _take_stock(self):
        findings, counts = self.report.findings, self.report.counts
        shown = audit.boards_shown(party.channel for party in self.parties)
        findings += audit.wrong_posts(await audit.boards_due(self.bot.database), shown)
        findings += ["The token was logged."] * (TOKEN in self.bot.log)
        counts["moves confirmed"] = sum(attempt.confirmations for attempt in self.attempts)
        counts["moves with an unanswered press"] = sum(a.unanswered for a in self.attempts)
        counts["boards posted"] = sum(map(len, shown.values()))
        counts["repeats stopped by a nonce"] = self.stand_in.repeats
        counts["requests over the global limit"] = self.stand_in.limits.exceeded["global"]
        for kind, author, count in self.query(MOVES):
            counts[f"{kind}: {author} moves"] = count
        for (kind,) in self.query("SELECT kind FROM games WHERE status = 'finished'"):
            counts[f"{kind}: games finished"] += 1

    async def run(self, kills, *, weather, progress):
        if weather:
            self.stand_in.weather = self._weather
        self.playing = [asyncio.create_task(party.play()) for party in self.parties]
        try:
            for number in range(kills):
                await self._kill(first=number == 0)
                progress(self)
                if self.report.findings:
                    return
        finally:
            playing, self.playing = self.playing, []
            for task in playing:
                task.cancel()
            await asyncio.gather(*playing, return_exceptions=True)
        self.stand_in.weather = lambda: None
        await self._catch_up()
        await self._take_stock()


async def run(
    folder, kills, seed, *, weather=False, plants=(), patience=PATIENCE, progress=lambda _: None
):
    """It stops at the first kill after which a check fails."""
    async with standing_in(SHARDS) as stand_in:
        harness = Harness(stand_in, folder, seed, plants, patience)
        try:
            await harness.run(kills, weather=weather, progress=progress)
        except TimeoutError:
            harness.report.findings.append(f"Play stood still for {PATIENCE} seconds.")
        finally:
            await harness.bot.close()
            (folder / "bot.log").write_text(harness.bot.log)
    return harness
