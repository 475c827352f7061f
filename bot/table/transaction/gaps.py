"""Noticing time in which this process did not run: stopped, asleep, or under a stepped clock."""

import threading
import time
from collections.abc import Callable

from storage.outages import SHORTEST_GAP

LOOK_EVERY = 1


def wall_time() -> float:
    return time.time()


class GapWatch:
    """It looks at the machine's clock every second, so a longer step is a gap.

    The looks come from a thread, which leaves an idle event loop asleep.
    """

    def __init__(self, wall: Callable[[], float] = wall_time) -> None:
        self._wall = wall
        self._last: float | None = None
        self._owed = 0.0
        self._total = 0.0
        self._unreported = False
        self._lock = threading.Lock()
        self._stopping = threading.Event()
        self._thread: threading.Thread | None = None

    def start(self, on_gap: Callable[[], object], down_for: float = 0) -> None:
        """`on_gap` is called in the thread after each gap, and for as long as time is owed.

        The time that the bot was `down_for` is the first gap, as moves can come before it is ready.
        """

        def watch() -> None:
            while not self._stopping.wait(LOOK_EVERY):
                if self.owed() or self._unreported:
                    self._unreported = False
                    on_gap()

        self._last = self._wall()
        self._owed = down_for if abs(down_for) >= SHORTEST_GAP else 0
        self._thread = threading.Thread(target=watch, name="gap-watch", daemon=True)
        self._thread.start()

    def stop(self) -> None:
        self._stopping.set()
        if self._thread:
            self._thread.join()
        with self._lock:
            self._last = None

    def owed(self) -> float:
        """The seconds yet to be given back; negative if the clock was set back."""
        with self._lock:
            if self._last is not None:
                now = self._wall()
                if abs(now - self._last) >= SHORTEST_GAP:
                    self._owed += now - self._last
                    self._total += now - self._last
                    self._unreported = True
                self._last = now
            return self._owed

    def total(self) -> float:
        """All the gaps seen so far. The time less this stands still during a gap."""
        self.owed()
        return self._total

    def read(self, clock: Callable[[], float]) -> tuple[float, float]:
        """The time, and what is owed as of that time, even if a gap falls within this call."""
        while True:
            owed, now = self.owed(), clock()
            if owed == self.owed():
                return now, owed

    def repaid(self, seconds: float) -> None:
        with self._lock:
            self._owed -= seconds
