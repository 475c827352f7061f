"""The bot as a real process, which can be signalled."""

import asyncio
import os
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

from bot.workers.pool import NICENESS
from tests.bot.stand_in import TOKEN
from tests.processes import ROOT, environment

PATIENCE = 120
"""Seconds to wait for something that is sure to happen, on the busiest of machines."""
LOWEST_PRIORITY = 19


async def until(condition, seconds=PATIENCE):
    async with asyncio.timeout(seconds):
        while not (result := condition()):  # noqa: ASYNC110 - it watches other processes too
            await asyncio.sleep(0.02)
    return result


def _read_proc(pid, name):
    """Nothing, if the process has gone. Linux only."""
    with suppress(OSError):
        return Path(f"/proc/{pid}/{name}").read_text()
    return ""


def is_running(pid):
    """Whether it is at work, or waiting for a core."""
    return _read_proc(pid, "stat").rpartition(") ")[2].startswith("R")


def has_exited(pid):
    return not _read_proc(pid, "cmdline")


class BotProcess:
    def __init__(self, stand_in, folder, plants=(), *, own_clock=False, code=ROOT):
        self.stand_in = stand_in
        self.folder = folder
        self.database = folder / "slowdelve.db"
        self.module = "tests.faults.launcher" if plants or own_clock else "tests.bot.stand_in"
        self.plants = plants
        self.code = code
        self.log = ""
        self._process = None

    async def _launch(self, *arguments):
        return await asyncio.create_subprocess_exec(
            *(sys.executable, "-m", self.module, str(self.stand_in.port), *arguments),
            cwd=self.folder,
            env=environment(
                DISCORD_TOKEN=TOKEN, PLANTED=" ".join(self.plants), PYTHONPATH=str(self.code)
            ),
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        )

    async def start(self):
        self._process = await self._launch("run")
        self._output = asyncio.create_task(self._read())

    async def command(self, *arguments):
        """Run another `slowdelve` command on its database. Returns whether that succeeded."""
        process = await self._launch(*arguments)
        try:
            output, _ = await asyncio.wait_for(process.communicate(), PATIENCE)
        finally:
            if process.returncode is None:
                process.kill()
        self.log += output.decode(errors="replace")
        return process.returncode == 0

    async def _read(self):
        while text := await self._process.stdout.read(1 << 16):
            self.log += text.decode(errors="replace")

    @property
    def pid(self):
        return self._process.pid

    @property
    def alive(self):
        return self._process.returncode is None

    @property
    def status(self):
        return self._process.returncode

    def workers(self, *, thinking=True):
        """Those that think are known from those that draw by their low priority. Linux only."""
        found, low = [], min(os.nice(0) + NICENESS, LOWEST_PRIORITY)
        for listing in Path(f"/proc/{self.pid}/task").glob("*/children"):
            with suppress(OSError):
                found += [
                    child
                    for child in map(int, listing.read_text().split())
                    if "spawn_main" in _read_proc(child, "cmdline")
                    and (os.getpriority(os.PRIO_PROCESS, child) >= low) == thinking
                ]
        return found

    async def end(self, how=signal.SIGKILL, patience=PATIENCE):
        """Signal the bot alone. Returns whether it and all its processes went in time.

        They share its output, which closes only when the last of them has exited.
        """
        if self.alive:
            os.kill(self.pid, how)
        gone, _ = await asyncio.wait([self._output], timeout=patience)
        await self.close()
        await until(lambda: not self.alive)
        self.stand_in.gateway.sessions.clear()
        self.stand_in.interactions.abandon()
        return bool(gone)

    async def close(self):
        if self._process and not self._output.done():
            with suppress(ProcessLookupError):
                os.killpg(self.pid, signal.SIGKILL)
            await self._output
