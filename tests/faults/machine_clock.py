"""The clock of the bot's machine, which the harness can step without touching the real one."""

import mmap
import time
from datetime import UTC, datetime
from pathlib import Path

import discord

FILE = "clock"
"""In the folder that the bot runs in."""


class MachineClock:
    """Its offset is in shared memory, so a step reaches every process at once."""

    def __init__(self, folder: Path):
        with (folder / FILE).open("a+b") as file:
            file.truncate(8)
            self._shared = memoryview(mmap.mmap(file.fileno(), 8)).cast("d")

    @property
    def offset(self):
        return self._shared[0]

    def step(self, seconds):
        self._shared[0] += seconds

    def install(self):
        """Make it this process's clock. As with a real step, the monotonic clock is untouched."""
        real = time.time
        time.time = lambda: real() + self.offset
        discord.utils.utcnow = lambda: datetime.fromtimestamp(time.time(), UTC)
