"""What a worker process does before it takes any work."""

import ctypes
import multiprocessing
import os
import signal
import sys
import threading

from bot.memory import collect_seldom

_PR_SET_PDEATHSIG = 1


def _exit_after_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)


def prepare(niceness: int) -> None:
    if sys.platform == "linux":
        # A stopped process runs no thread, but the kernel can still kill it. It does so as soon
        # as the thread that started this process ends, so that thread has to outlive it.
        ctypes.CDLL(None).prctl(_PR_SET_PDEATHSIG, ctypes.c_ulong(signal.SIGKILL))
    threading.Thread(target=_exit_after_parent, daemon=True).start()
    if hasattr(os, "nice"):
        os.nice(niceness)
    collect_seldom()
