"""How many processes this machine has room for."""

import math
import os
from pathlib import Path

MOST_WORKERS = 4
CPU_QUOTA = Path("/sys/fs/cgroup/cpu.max")
"""A container sees all its host's cores, however few of them it may use."""


def cores() -> int:
    seen = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    try:
        allowed, period = map(int, CPU_QUOTA.read_text().split())
    except (OSError, ValueError):  # No such file, or "max".
        return seen
    return min(seen, math.ceil(allowed / period))


def spare_cores() -> int:
    """One core is left to the bot itself."""
    return min(max(cores() - 1, 1), MOST_WORKERS)
