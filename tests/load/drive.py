"""Turns at a steady rate against the real bot process, timed from Discord's side."""

import asyncio
import signal
import tempfile
import time
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from bot.ui.ids import Control, Verb
from tests.bot.stand_in import payloads, standing_in
from tests.faults.process import BotProcess, until
from tests.load import stock

PATIENCE = 30
"""Seconds after which a reply or a board counts as that late."""
WARM_UP = 200
"""Turns before the timing starts, in which the sprites get drawn."""
WATCHED_TABLES = 40
"""Each pauses between turns, so it takes this many to keep one computer thinking."""


@dataclass
class Figures:
    start_up: float = 0
    acknowledged: list = field(default_factory=list)
    moved: list = field(default_factory=list)
    boards: list = field(default_factory=list)
    megabytes: float = 0
    cpu_a_turn: float = 0


class Driver:
    def __init__(self, stand_in, bot):
        self.stand_in = stand_in
        self.bot = bot
        self.figures = Figures()

    async def click(self, turn, place, control, message=None):
        message = message or payloads.message(place.id, {})
        asked = await self.stand_in.interactions.press(turn.user_id, place, message, str(control))
        await asyncio.wait([asked.reply], timeout=PATIENCE)
        waited = asked.acknowledged_at - asked.sent_at if asked.acknowledged else PATIENCE
        self.figures.acknowledged.append(waited)
        return asked.reply.result() if asked.reply.done() else None

    async def take(self, turn, place):
        """Take turn, More, and the move that ends the turn."""
        panel = await self.click(turn, place, Control(Verb.TURN, turn.game_id))
        await self.click(turn, place, Control(Verb.MORE, turn.game_id))
        move = Control(Verb.PICK, turn.game_id, turn.key, seat=turn.seat, prompt=turn.prompt)
        pressed = time.monotonic()

        async def board():
            try:
                await until(lambda: any(post["attachments"] for post in place.messages), PATIENCE)
            finally:
                self.figures.boards.append(time.monotonic() - pressed)

        async def reply():
            await self.click(turn, place, move, panel)
            self.figures.moved.append(time.monotonic() - pressed)

        await asyncio.gather(reply(), board(), return_exceptions=True)

    def weigh(self):
        process = psutil.Process(self.bot.pid)
        used = sum(each.memory_info().rss for each in (process, *process.children(recursive=True)))
        self.figures.megabytes = max(self.figures.megabytes, used / 1e6)
        drawing = [child for child in process.children() if child.nice() == process.nice()]
        return sum(sum(each.cpu_times()[:2]) for each in (process, *drawing))

    async def run(self, turns, rate):
        started = time.monotonic()
        await self.bot.start()
        await until(lambda: "ready as" in self.bot.log)
        await self.click(*turns[0], Control(Verb.MORE, turns[0][0].game_id))
        start_up = time.monotonic() - started
        for turn in turns[:WARM_UP]:
            await self.take(*turn)
        self.figures, tasks = Figures(start_up), []
        started, cpu = time.monotonic(), self.weigh()
        for number, turn in enumerate(turns[WARM_UP:]):
            if rate is None:
                await self.take(*turn)
            else:
                await asyncio.sleep(started + number / rate - time.monotonic())
                tasks.append(asyncio.create_task(self.take(*turn)))
            if number % 20 == 0:
                self.weigh()
        await asyncio.gather(*tasks)
        self.figures.cpu_a_turn = (self.weigh() - cpu) / len(turns[WARM_UP:])
        await self.bot.end(signal.SIGTERM)
        assert "ERROR" not in self.bot.log, self.bot.log[-3000:]
        return self.figures


async def measure(games, turns, *, rate=None, history=0):
    """Without a rate, the turns come one after another and no computer thinks."""
    with tempfile.TemporaryDirectory() as folder:
        await asyncio.to_thread(Path(folder, ".env").write_text, "SLOWDELVE_BACKUPS=0")
        async with standing_in() as stand_in:
            bot = BotProcess(stand_in, Path(folder))
            places = [stand_in.add_channel() for _ in range(WARM_UP + turns)]
            watched = [stand_in.add_channel() for _ in range(WATCHED_TABLES * bool(rate))]
            ready = await asyncio.to_thread(
                stock.fill, bot.database, games, places, watched, history
            )
            try:
                return await Driver(stand_in, bot).run([*zip(ready, places, strict=True)], rate)
            finally:
                await bot.close()
