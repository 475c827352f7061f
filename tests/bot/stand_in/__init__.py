"""Just enough of Discord, on loopback, for discord.py's own HTTP and gateway clients.

`python -m tests.bot.stand_in PORT ARGUMENTS...` is the `slowdelve` command pointed at one.
"""

from tests.bot.stand_in.api import StandIn, standing_in
from tests.bot.stand_in.payloads import APPLICATION, TOKEN

__all__ = ["APPLICATION", "TOKEN", "StandIn", "standing_in"]
