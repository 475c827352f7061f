"""Other processes, for work that would hold up the event loop."""

from bot.workers.fair_queue import FairQueue, Requester
from bot.workers.machine import cores, spare_cores
from bot.workers.packed_game import MOST_CACHED_GAMES, PackedGame
from bot.workers.pool import NICENESS, Workers
from bot.workers.process import WorkerLost, new_pool

__all__ = [
    "MOST_CACHED_GAMES",
    "NICENESS",
    "FairQueue",
    "PackedGame",
    "Requester",
    "WorkerLost",
    "Workers",
    "cores",
    "new_pool",
    "spare_cores",
]
