"""Positions from the whole length of games: python -m tests.load.positions DATABASE

Each is one answer from the end of a turn. The release runs this module too (`release.py`), so it
uses nothing that the release lacks.
"""

import json
import sys
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from bot.table.turns import moves
from rules.catalogue import GAMES
from rules.core.computer.search import choose
from rules.core.effort import Strength
from rules.core.engine.prompts import Answer
from tests.bot.host import Host, by

POSITIONS = 25
"""Of each game, evenly spaced over the turns of those played, after their first post."""
PLAYED, PEOPLE = 3, 3


class Turn(NamedTuple):
    game_id: int
    user_id: int
    seat: int
    prompt: int
    key: str


def copy_rows(db, table, original, game_id, key="game_id", **changes):
    """`changes` are SQL, by column."""
    columns = [column for _, column, *_ in db.execute(f"PRAGMA table_info({table})")]
    picked = ", ".join(str(({key: game_id} | changes).get(column, column)) for column in columns)
    db.execute(f"INSERT INTO {table} SELECT {picked} FROM {table} WHERE {key} = ?", (original,))


def _keep(db, game_id):
    """The id of a copy of the game as it stands, which counts as ended."""
    ((kept,),) = db.execute("SELECT max(id) + 1 FROM games")
    copy_rows(db, "games", game_id, kept, "id", status="'ended'")
    for table in ("seats", "moves", "frames"):
        copy_rows(db, table, game_id, kept)
    return kept


def _turns(host, kind, channel):
    """Of one game between people who choose as the quick computer would, but for its last."""
    table = host.begin(kind, channel, PEOPLE)
    while table.running:
        game, prompt = table.game, table.blocking()[0]
        user = table.row.seats[prompt.seat].user_id
        key = choose(game, table.view(prompt.seat), prompt, table.row.version, Strength.QUICK)
        result = game.apply(table.state, prompt.seat, Answer(prompt.id, key))
        if prompt.choices and result.frames and not result.state.over:
            yield Turn(_keep(host.sql, table.id), user, prompt.seat, prompt.id, key)
        table = host.do(moves.play, by(user, channel), prompt.seat, Answer(prompt.id, key))


def make(path):
    """A new database. The turns that it returns go round the games."""
    picked = []
    with closing(Host(path)) as host:
        host.now = time.time()
        for kind in GAMES:
            games = ([*_turns(host, kind, channel + 1)] for channel in range(PLAYED))
            turns = [turn for _first, *rest in games for turn in rest]
            picked.append([turns[n * len(turns) // POSITIONS] for n in range(POSITIONS)])
        host.query("DELETE FROM outbox")
    return [turn for one_of_each in zip(*picked, strict=True) for turn in one_of_each]


if __name__ == "__main__":
    print(json.dumps(make(Path(sys.argv[1]))))
