"""The bot with people playing at its tables, and the checks that every fault ends with."""

import asyncio
import random
import signal
from collections import Counter
from functools import partial

from rules.catalogue import GAMES
from tests.faults import audit, deadlines
from tests.faults.boards import Boards
from tests.faults.machine_clock import MachineClock
from tests.faults.players import Party
from tests.faults.process import BotProcess, until

SHARDS = 2
STOP_SECONDS = 10
FORCED_EXIT = "after the signal to stop, so exiting now"
LAST_COMPUTER_MOVE = "SELECT max(rowid) FROM moves WHERE author = 'computer'"
THINKING = "SELECT 1 FROM games WHERE think_at IS NOT NULL"
POSITION = "SELECT id, version FROM games WHERE channel_id = ? ORDER BY id DESC LIMIT 1"


class Failed(Exception):
    """Its arguments are the findings."""


def require_none(findings):
    if findings := [*findings]:
        raise Failed(*findings)


class Harness:
    def __init__(self, stand_in, folder, seed, plants, patience, timed):
        self.stand_in = stand_in
        self.rng = random.Random(seed)
        self.patience = patience
        """Seconds to wait for anything that is sure to happen."""
        self.timed = timed
        """Whether the bot has to stop promptly, which a busy machine may not allow."""
        self.clock = MachineClock(folder)
        self.bot = BotProcess(stand_in, folder, plants, own_clock=True)
        self.parties = [
            Party(stand_in, kind, random.Random(f"{seed} {kind}"), shard=number % SHARDS)
            for number, kind in enumerate(GAMES)
        ]
        self.idle = Party(stand_in, "kingdom", self.rng, company=(1, 1), options=["late=auto"])
        """Its player never moves, so one clock runs through every fault, with a stand-in ready."""
        self.everyone = [*self.parties, self.idle]
        self.boards = Boards([party.channel for party in self.everyone])
        self.counts = Counter()
        self._playing = []
        stand_in.interactions.deadline = 3

    @property
    def attempts(self):
        return [attempt for party in self.parties for attempt in party.attempts]

    def query(self, sql, *values):
        return audit.query(self.bot.database, sql, *values)

    async def until(self, what, condition):
        def ready():
            if not self.bot.alive:
                raise Failed(f"The bot stopped by itself:\n{self.bot.log[-3000:]}")
            for task in self._playing:
                assert not task.done(), task.result()
            return condition()

        try:
            return await until(ready, self.patience)
        except TimeoutError:
            raise Failed(f"Something hangs: {self.patience} s passed without {what}.") from None

    async def finish(self, what, *work):
        """The results of these coroutines, under the same watch as `until`."""
        tasks = [asyncio.ensure_future(each) for each in work]
        try:
            await self.until(what, lambda: all(task.done() for task in tasks))
            return [task.result() for task in tasks]
        finally:
            for task in tasks:
                task.cancel()

    def let_play(self, parties):
        """The others wait before their next press."""
        for party in self.parties:
            party.waiting = party not in parties

    async def requests(self, count):
        self.let_play(self.parties)
        goal = len(self.stand_in.requests) + count
        await self.until("a request", lambda: len(self.stand_in.requests) >= goal)

    def play(self):
        self._playing = [asyncio.create_task(party.play()) for party in self.parties]

    async def stop_playing(self):
        playing, self._playing = self._playing, []
        for task in playing:
            task.cancel()
        await asyncio.gather(*playing, return_exceptions=True)

    async def start(self):
        await self.bot.start()
        await self.until("a connection", lambda: len(self.stand_in.gateway.sessions) == SHARDS)

    async def end(self, how):
        """The database is checked as the bot has left it."""
        seconds = STOP_SECONDS if self.timed else self.patience
        if not await self.bot.end(how, seconds):
            raise Failed(f"The bot or a process of its own was left {seconds} s after {how.name}.")
        if self.timed and FORCED_EXIT in self.bot.log:
            raise Failed("The bot hung as it stopped, and had to force its own exit.")
        if how is signal.SIGTERM and self.bot.status:
            raise Failed(f"SIGTERM ended the bot with status {self.bot.status}.")
        require_none(audit.damage(self.bot.database))
        require_none(audit.wrong_moves(self.bot.database, self.attempts))

    def _confirmed(self):
        return sum(attempt.confirmations for attempt in self.attempts)

    async def posts_arrive(self):
        ((last,),) = self.query("SELECT max(id) FROM outbox")
        owed = "SELECT 1 FROM outbox WHERE id <= ?"
        await self.until("a post that is owed", lambda: not self.query(owed, last))

    async def play_goes_on(self):
        """People and computers both play, every table moves on, and the posts arrive.

        Tables that have done their part wait, or they would starve the computers of CPU.
        """
        confirmed, thought = self._confirmed(), self.query(LAST_COMPUTER_MOVE)
        stood = {party: self.query(POSITION, party.channel.id) for party in self.parties}

        def computer_moved():
            return self.query(LAST_COMPUTER_MOVE) != thought

        def has_moved(party):
            behind = [p for p in stood if self.query(POSITION, p.channel.id) == stood[p]]
            self.let_play(behind)
            return party not in behind

        self.let_play(self.parties)
        await self.until("a person's move", lambda: self._confirmed() > confirmed)
        await self.until("a computer's turn", lambda: computer_moved() or self.query(THINKING))
        for party in self.parties:
            await self.until(f"a move in {party.kind}", partial(has_moved, party))
        await self.until("a computer's move", computer_moved)
        await self.posts_arrive()

    async def check_recovery(self, deadlines_before, gap):
        """`gap` is the seconds that the bot has to give back."""
        database = self.bot.database
        await self.play_goes_on()
        after = await deadlines.read(database)
        self.counts["deadlines compared"] += len(after.keys() & deadlines_before.keys())
        require_none(
            [
                *audit.wrong_moves(database, self.attempts),
                *deadlines.wrong_shifts(deadlines_before, after, gap),
                *deadlines.late_timers(database, after),
                *deadlines.penalties(database),
            ]
        )
