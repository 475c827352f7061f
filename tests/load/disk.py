"""What a whole game adds to the database: python -m tests.load.disk

Three people play each game at its default options, choosing as the quick computer would.
"""

import tempfile
from contextlib import closing
from pathlib import Path
from statistics import mean

from bot.table.turns import moves
from rules.catalogue import GAMES
from rules.core.computer.search import choose
from rules.core.effort import Strength
from rules.core.engine.prompts import Answer
from tests.bot.host import Host, by

PLAYED, PEOPLE = 4, 3


def size(host):
    (((pages,),), ((free,),), ((each,),)) = (
        host.query(f"PRAGMA {name}") for name in ("page_count", "freelist_count", "page_size")
    )
    return (pages - free) * each


def play(host, kind, channel):
    """Its moves, and the bytes that it adds."""
    before = size(host)
    table = host.begin(kind, channel, PEOPLE)
    while table.running:
        prompt = table.blocking()[0]
        key = choose(table.game, table.view(prompt.seat), prompt, table.row.version, Strength.QUICK)
        mover = by(table.row.seats[prompt.seat].user_id, channel)
        table = host.do(moves.play, mover, prompt.seat, Answer(prompt.id, key))
    host.query("DELETE FROM outbox")
    return table.row.version, size(host) - before


if __name__ == "__main__":
    print(f"Disk use: the mean of {PLAYED} whole games of {PEOPLE} people")
    for kind in GAMES:
        with tempfile.TemporaryDirectory() as folder, closing(Host(Path(folder, "db"))) as host:
            # The first game also stores the pack, which all later ones share.
            _, *games = (play(host, kind, channel) for channel in range(1, PLAYED + 2))
        length, stored = map(mean, zip(*games, strict=True))
        print(f"  {kind:<10} {length:>4.0f} moves, {stored / 1e6:.2f} MB")
