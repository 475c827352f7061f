"""The bot as a real process, which can be killed."""

import asyncio
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from bot.workers import NICENESS
from tests.bot.stand_in import TOKEN
from tests.processes import environment

PATIENCE = 120
"""Seconds to wait for something that is sure to happen, on the busiest of machines."""
LOWEST_PRIORITY = 19


async def until(condition, seconds=PATIENCE):
    async with asyncio.timeout(seconds):
        while not (result := condition()):  # noqa: ASYNC110 - it watches other processes too
            await asyncio.sleep(0.02)
    return result


class BotProcess:
    def __init__(self, stand_in, folder, plants=()):
        self.stand_in = stand_in
        self.folder = folder
        self.database = folder / "slowdelve.db"
        self.plants = plants
        self.log = ""
        self._process = None

    async def start(self):
        module = "tests.faults.planted" if self.plants else "tests.bot.stand_in"
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", module, str(self.stand_in.port), "run"),
            cwd=self.folder,
            env=environment(DISCORD_TOKEN=TOKEN, PLANTED=" ".join(self.plants)),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )
        self._output = asyncio.create_task(self._read())

    async def _read(self):
        while text := await self._process.stdout.read(1 << 16):
            self.log += text.decode(errors="replace")

    @property
    def pid(self):
        return self._process.pid

    @property
    def alive(self):
        return self._process.returncode is None

    def workers(self):
        """Those that think, known from the one that draws by their low priority. Linux only."""
        found, low = [], min(os.nice(0) + NICENESS, LOWEST_PRIORITY)
        for listing in Path(f"/proc/{self.pid}/task").glob("*/children"):
            with suppress(OSError):
                found += [
                    int(child)
                    for child in listing.read_text().split()
                    if b"spawn_main" in Path(f"/proc/{child}/cmdline").read_bytes()
                    and os.getpriority(os.PRIO_PROCESS, int(child)) >= low
                ]
        return found

    async def end(self, how=signal.SIGKILL, patience=PATIENCE):
        """Signal the bot alone. Returns whether all the processes that it started went too.

        They share its output, which closes only when the last of them has exited.
        """
        if self.alive:
            os.kill(self.pid, how)
        await until(lambda: not self.alive)
        self.stand_in.gateway.sessions.clear()
        self.stand_in.interactions.abandon()
        gone, _ = await asyncio.wait([self._output], timeout=patience)
        if not gone:
            os.killpg(self.pid, signal.SIGKILL)
            await self._output
        return bool(gone)

    async def close(self):
        if self._process and not self._output.done():
            with suppress(ProcessLookupError):
                os.killpg(self.pid, signal.SIGKILL)
            await self._output
