"""One worker process, in a Pebble pool of its own.

A pool's processes share one pipe and its lock, so one that dies or is stopped halfway through a
result would block the others for good. Here the whole pool is thrown away with it.
"""

import ctypes
import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from multiprocessing import parent_process
from multiprocessing.context import SpawnContext, SpawnProcess
from typing import Any, TypeVar

from pebble import ProcessExpired, ProcessPool

from bot.memory import collect_seldom

T = TypeVar("T")

TICK = 0.25
"""Seconds between two looks at the process."""
STOPPED_TICKS = 4
"""Then a process that a signal has stopped is given up."""
_PR_SET_PDEATHSIG = 1


class WorkerLost(Exception):
    """The process died, or was stopped, while it worked on this job."""


class NotBegun(Exception):
    """The process was lost before this job's turn came."""


class _Context(SpawnContext):
    """Keeps the processes that a pool starts. A fork would share the bot's lock on its database."""

    def __init__(self) -> None:
        self.processes: list[SpawnProcess] = []

    def Process(self, **options: Any) -> SpawnProcess:  # type: ignore[override]  # noqa: N802
        self.processes.append(process := SpawnProcess(**options))
        return process


def _exit_after_parent() -> None:
    if parent := parent_process():
        parent.join()
        os._exit(1)


def _prepare(niceness: int) -> None:
    """In the worker, before it takes any work."""
    if sys.platform == "linux":
        # A stopped process runs no thread, but the kernel can still kill it. It does so as soon
        # as the thread that started this process ends, so that thread has to outlive it.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
    threading.Thread(target=_exit_after_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(niceness)
    collect_seldom()


def new_pool(size: int, niceness: int = 0, context: SpawnContext | None = None) -> ProcessPool:
    """Its processes never outlive this one, even after a kill."""
    return ProcessPool(size, 0, _prepare, (niceness,), context or SpawnContext())


def _is_stopped(process: SpawnProcess) -> bool:
    if hasattr(os, "waitid") and process.pid:
        with suppress(ChildProcessError):
            return bool(os.waitid(os.P_PID, process.pid, os.WSTOPPED | os.WNOHANG | os.WNOWAIT))
    return False


@dataclass(eq=False)
class _Job:
    work: Callable[..., Any]
    arguments: tuple[Any, ...]
    seconds_left: float
    result: Future[Any] = field(default_factory=Future)


class WorkerProcess:
    """A thread starts, watches and ends it, so no method here ever waits for the process."""

    def __init__(self, niceness: int) -> None:
        self.gone: Future[None] = Future()
        self.gone.set_running_or_notify_cancel()
        self._context = _Context()
        self._pool = new_pool(1, niceness, self._context)
        self._jobs: deque[_Job] = deque()
        self._lock = threading.RLock()
        self._started = False
        self._ended = threading.Event()
        threading.Thread(target=self._supervise, name="worker-supervisor", daemon=True).start()

    @property
    def ended(self) -> bool:
        return self._ended.is_set()

    @property
    def job_count(self) -> int:
        return len(self._jobs)

    def submit(
        self, work: Callable[..., T], arguments: tuple[Any, ...], seconds: float
    ) -> Future[T]:
        """The `seconds` run from the moment that the jobs before it are done."""
        job = _Job(work, arguments, seconds)
        job.result.set_running_or_notify_cancel()
        with self._lock:
            if self.ended:
                job.result.set_exception(WorkerLost())
            else:
                self._jobs.append(job)
                if self._started:
                    self._hand_over(job)
        return job.result

    def end(self, reason: Exception | None = None) -> None:
        """Kill it. The job under way fails with `reason`, or else with WorkerLost."""
        with self._lock:
            self._ended.set()
            jobs, self._jobs = self._jobs, deque()
        if jobs:
            jobs.popleft().result.set_exception(reason or WorkerLost())
        for job in jobs:
            job.result.set_exception(NotBegun())

    def _hand_over(self, job: _Job) -> None:
        try:
            outcome = self._pool.schedule(job.work, job.arguments)
        except RuntimeError:  # The pool has found its process dead.
            self.end()
        else:
            outcome.add_done_callback(partial(self._finish, job))

    def _finish(self, job: _Job, outcome: Future[Any]) -> None:
        error = outcome.exception()
        if isinstance(error, ProcessExpired | BrokenExecutor | SystemExit):
            self.end()
            return
        with self._lock:
            if self.ended:
                return
            self._jobs.remove(job)
        if error:
            job.result.set_exception(error)
        else:
            job.result.set_result(outcome.result())

    def _supervise(self) -> None:
        try:
            if self._pool.active:  # Asking starts it.
                with self._lock:
                    self._started = True
                    for job in list(self._jobs):
                        self._hand_over(job)
                self._watch(self._context.processes[0])
        except BrokenExecutor as error:
            self.end(WorkerLost(f"it could not be started: {error.__cause__}"))
        finally:
            self.end()
            self._clear_up()

    def _watch(self, process: SpawnProcess) -> None:
        """Pebble's own time limit would not do.

        It cannot end a process that holds the pipe's lock, and it goes by the wall clock, so it
        would count a stepped clock, or a time in which the whole bot was suspended, against a job.
        """
        stopped_for = 0
        while not self._ended.wait(TICK) and self._pool.active and process.is_alive():
            stopped_for = stopped_for + 1 if _is_stopped(process) else 0
            if stopped_for >= STOPPED_TICKS:
                self.end(WorkerLost("it was stopped by a signal"))
            with self._lock:
                if self._jobs:
                    self._jobs[0].seconds_left -= TICK
                    if self._jobs[0].seconds_left < 0:
                        self.end(TimeoutError())

    def _clear_up(self) -> None:
        try:
            self._pool.stop()  # type: ignore[no-untyped-call]
            # Pebble would ask politely and wait, and a stopped process never answers.
            for process in self._context.processes:
                if process.pid:
                    process.kill()
            self._pool.join()
        finally:
            self.gone.set_result(None)
