"""Turns at a steady rate against the real bot process, timed from Discord's side."""

import asyncio
import signal
import tempfile
import time
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

import psutil

from bot.ui.ids import Control, Verb
from render.kit import gif
from tests.bot.stand_in import payloads, standing_in
from tests.faults.process import BotProcess, until
from tests.load import stock
from tests.processes import ROOT

PATIENCE = 30
"""Seconds after which a reply or a board counts as that late."""
WARM_UP = 100
"""Turns before the timing starts, in which the sprites get drawn."""
WATCHED_TABLES = 40
"""Each pauses between turns, so it takes this many to keep one computer thinking."""


@dataclass
class Figures:
    """Lists are of seconds since a press."""

    start_up: float = 0
    acknowledged: list = field(default_factory=list)
    answered: list = field(default_factory=list)
    opened: list = field(default_factory=list)
    """Those answers that are a turn's first panel, with its picture."""
    moved: list = field(default_factory=list)
    boards: list = field(default_factory=list)
    animated: int = 0
    megabytes: float = 0
    main_cpu: float = 0
    drawing_cpu: float = 0
    """These two are seconds for one turn."""


class Driver:
    def __init__(self, stand_in, bot, turns):
        self.stand_in = stand_in
        self.bot = bot
        self.warming, self.timed = turns[:WARM_UP], turns[WARM_UP:]
        self.figures = Figures()
        self._cpu_before = 0, 0

    async def click(self, turn, place, control, message=None):
        """Returns the reply, and how long it took."""
        message = message or payloads.message(place.id, {})
        asked = await self.stand_in.interactions.press(turn.user_id, place, message, str(control))
        await asyncio.wait([asked.reply], timeout=PATIENCE)
        waited = asked.acknowledged_at - asked.sent_at if asked.acknowledged else PATIENCE
        self.figures.acknowledged.append(waited)
        self.figures.answered.append(seconds := time.monotonic() - asked.sent_at)
        return asked.reply.result() if asked.reply.done() else None, seconds

    async def take(self, turn, place):
        """Take turn, More, and the move that ends the turn."""
        panel, seconds = await self.click(turn, place, Control(Verb.TURN, turn.game_id))
        assert panel is None or panel["attachments"], panel
        self.figures.opened.append(seconds)
        await self.click(turn, place, Control(Verb.MORE, turn.game_id))
        move = Control(Verb.PICK, turn.game_id, turn.key, seat=turn.seat, prompt=turn.prompt)
        pressed = time.monotonic()

        def pictures():
            return [each["filename"] for post in place.messages for each in post["attachments"]]

        async def board():
            with suppress(TimeoutError):
                first, *_ = await until(pictures, PATIENCE)
                self.figures.animated += first.endswith(gif.SUFFIX)
            self.figures.boards.append(time.monotonic() - pressed)

        (_, seconds), _ = await asyncio.gather(self.click(turn, place, move, panel), board())
        self.figures.moved.append(seconds)

    def weigh(self):
        """Notes the memory in use, and returns the CPU time so far: the bot's own, and drawing."""
        process = psutil.Process(self.bot.pid)
        children = process.children()
        used = sum(each.memory_info().rss for each in (process, *children))
        self.figures.megabytes = max(self.figures.megabytes, used / 1e6)
        drawing = [child for child in children if child.nice() == process.nice()]
        return sum(process.cpu_times()[:2]), sum(sum(each.cpu_times()[:2]) for each in drawing)

    async def warm_up(self):
        started = time.monotonic()
        await self.bot.start()
        await until(lambda: "ready as" in self.bot.log)
        turn, place = self.warming[0]
        await self.click(turn, place, Control(Verb.MORE, turn.game_id))
        start_up = time.monotonic() - started
        for turn in self.warming:
            await self.take(*turn)
        self.figures = Figures(start_up)
        self._cpu_before = self.weigh()

    async def play(self, rate):
        started, tasks = time.monotonic(), []
        for number, turn in enumerate(self.timed):
            if rate is None:
                await self.take(*turn)
            else:
                await asyncio.sleep(started + number / rate - time.monotonic())
                tasks.append(asyncio.create_task(self.take(*turn)))
            if number % 20 == 0:
                self.weigh()
        await asyncio.gather(*tasks)

    async def finish(self):
        spent = zip(self.weigh(), self._cpu_before, strict=True)
        cpu = [(now - before) / len(self.timed) for now, before in spent]
        self.figures.main_cpu, self.figures.drawing_cpu = cpu
        await self.bot.end(signal.SIGTERM)
        assert "ERROR" not in self.bot.log, self.bot.log[-3000:]
        return self.figures


@asynccontextmanager
async def driving(originals, games, turns, *, watched=0, history=0, code=ROOT):
    with tempfile.TemporaryDirectory() as folder:
        await asyncio.to_thread(Path(folder, ".env").write_text, "SLOWDELVE_BACKUPS=0")
        async with standing_in() as stand_in:
            bot = BotProcess(stand_in, Path(folder), code=code)
            places = [stand_in.add_channel() for _ in range(WARM_UP + turns)]
            computers = [stand_in.add_channel() for _ in range(watched)]
            ready = await asyncio.to_thread(
                stock.fill, bot.database, originals, games, places, computers, history
            )
            try:
                yield Driver(stand_in, bot, [*zip(ready, places, strict=True)])
            finally:
                await bot.close()


async def measure(originals, games, turns, *, rate=None, history=0):
    """Without a rate, the turns come one after another and no computer thinks."""
    watched = WATCHED_TABLES if rate else 0
    async with driving(originals, games, turns, watched=watched, history=history) as driver:
        await driver.warm_up()
        await driver.play(rate)
        return await driver.finish()


async def side_by_side(games, turns, *versions):
    """Each version is its originals and its code. All take each turn at the same moment."""
    async with AsyncExitStack() as stack:
        drivers = [
            await stack.enter_async_context(driving(originals, games, turns, code=code))
            for originals, code in versions
        ]
        await asyncio.gather(*(driver.warm_up() for driver in drivers))
        for number in range(turns):
            await asyncio.gather(*(driver.take(*driver.timed[number]) for driver in drivers))
        return [await driver.finish() for driver in drivers]
