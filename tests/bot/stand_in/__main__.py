import os
import sys

import bot.serve
from bot.cli import main
from bot.discord_api import logins
from tests.bot.stand_in.client import Hasty, addresses

for owner, name, address in addresses(int(sys.argv.pop(1))):
    setattr(owner, name, address)
bot.serve.Slowdelve = Hasty
if "PACED" not in os.environ:  # The harness restarts the bot hundreds of times.
    logins.SECONDS_EACH = 0.001
main()
