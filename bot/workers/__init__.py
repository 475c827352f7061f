"""Other processes, for work that would hold up the event loop."""

from bot.workers.fair_queue import Claim, FairQueue
from bot.workers.machine import cores, spare_cores
from bot.workers.packed_game import MOST_PARCELS, PackedGame
from bot.workers.pool import NICENESS, Workers
from bot.workers.process import WorkerLost, new_pool

__all__ = [
    "MOST_PARCELS",
    "NICENESS",
    "Claim",
    "FairQueue",
    "PackedGame",
    "WorkerLost",
    "Workers",
    "cores",
    "new_pool",
    "spare_cores",
]
