import sys

import bot.serve
from bot.cli import main
from tests.bot.stand_in.client import Hasty, addresses

for owner, name, address in addresses(int(sys.argv.pop(1))):
    setattr(owner, name, address)
bot.serve.Slowdelve = Hasty
main()
