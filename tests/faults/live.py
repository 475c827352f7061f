"""The bot inside the test's own process, on the stand-in, with a clock that can be moved on."""

import asyncio
import itertools
import random
import time

from PIL import Image

from bot import Settings
from bot.ui.ids import Verb
from render.catalogue import PAINTERS
from storage import games
from tests.bot.stand_in import TOKEN
from tests.bot.stand_in.client import Hasty
from tests.faults import audit
from tests.faults.players import Party, controls
from tests.faults.process import until


class Sketcher(PAINTERS["kingdom"]):
    """What the pictures show is no concern of these tests."""

    def board(self, subject):
        return Image.new("RGB", (8, 8))

    panel = overview = board


class Live:
    def __init__(self, stand_in, database):
        self.stand_in = stand_in
        self.database = database
        self.skipped = 0
        self.parties = []
        self.bot = None

    def now(self):
        return time.time() + self.skipped

    def party(self, shard=0):
        """Two people, for a game of Kingdom."""
        party = Party(self.stand_in, "kingdom", random.Random(1), shard=shard, company=(2, 0))
        self.parties.append(party)
        return party

    async def start(self, painter=Sketcher):
        seeds = itertools.count()
        self.bot = Hasty(
            Settings(database=self.database),
            painters={**PAINTERS, "kingdom": painter},
            clock=self.now,
            seed=lambda: next(seeds),
            draw_apart=False,
        )
        await self.bot.login(TOKEN)
        self._connection = asyncio.create_task(self.bot.connect())
        await until(lambda: self.bot.services.timers.job.running)

    async def stop(self):
        bot, self.bot = self.bot, None
        if bot:
            await bot.close()
            self._connection.cancel()
            await asyncio.gather(self._connection, return_exceptions=True)

    async def begin(self, painter=Sketcher):
        """Start the bot, and a game for every party. Returns the first."""
        self.parties = self.parties or [self.party()]
        await self.start(painter)
        await asyncio.gather(*(party.set_up() for party in self.parties))
        await self.delivered()
        return self.parties[0]

    def skip(self, seconds):
        self.skipped += seconds
        self.bot.services.sender.job.run_by(0)
        self.bot.services.timers.job.run_by(0)

    def query(self, sql, *values):
        return audit.query(self.database, sql, *values)

    def game(self, party, column):
        sql = f"SELECT {column} FROM games WHERE channel_id = ?"
        ((value,),) = self.query(sql, party.channel.id)
        return value

    async def deadline(self, party):
        async with self.bot.services.tables.database.reading() as db:
            (wait,) = (await games.in_channel(db, party.channel.id)).waits.values()
        return wait.deadline

    async def pragma(self, setting):
        """On the bot's own connection."""
        async with self.bot.services.tables.database.reading() as db:
            await db.rows(f"PRAGMA {setting}")

    async def delivered(self):
        await until(lambda: not self.query("SELECT 1 FROM outbox"))

    async def postponed(self, attempts=1):
        await until(lambda: self.query("SELECT 1 FROM outbox WHERE attempts = ?", attempts))

    async def next_move(self, party):
        """Who is awaited, their panel, and a control on it with its value."""
        for user in party.users:
            panel = await party.open_panel(user)
            if choices := controls(panel, Verb.PICK):
                return user, panel, *choices[0]
        raise AssertionError("nobody is awaited")

    async def take_turn(self, party):
        announced = self.game(party, "announced")
        while self.game(party, "announced") == announced:
            await party.answer(*await self.next_move(party))

    async def findings(self):
        """Of the harness's checks, once all has been posted. It stops the bot."""
        await self.delivered()
        await self.stop()
        attempts = [attempt for party in self.parties for attempt in party.attempts]
        shown = audit.boards_shown(party.channel for party in self.parties)
        return [
            *audit.damage(self.database),
            *audit.wrong_moves(self.database, attempts),
            *audit.wrong_posts(await audit.boards_due(self.database), shown),
        ]
