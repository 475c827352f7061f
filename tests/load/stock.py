"""A database of many open games, each one answer from the end of a turn."""

import random
import sqlite3
import time
from contextlib import closing
from typing import NamedTuple

from bot.table.lobby import lobbies
from bot.table.turns import moves
from rules.catalogue import GAMES
from rules.core.engine.prompts import Answer
from tests.bot.host import Host, by

POSITIONS = 25
"""Of each game. All other tables are copies of these, with other people."""
PEOPLE = 3
USERS_A_GAME = 10
FIRST_CHANNEL = 1_000_000


class Turn(NamedTuple):
    game_id: int
    user_id: int
    seat: int
    prompt: int
    key: str


def _ends_the_turn(table, prompt, key):
    result = table.game.apply(table.state, prompt.seat, Answer(prompt.id, key))
    return len(result.frames) == 1 and not result.state.over


def _position(host, kind, channel, rng):
    """Once everyone has moved. None if random play ends the game first."""
    table = host.begin(kind, channel, PEOPLE)
    while table.running:
        prompt = table.blocking()[0]
        user = table.row.seats[prompt.seat].user_id
        key = rng.choice(prompt.choices).key if prompt.choices else prompt.default
        settled = all(seat.acted for seat in table.row.seats) and rng.random() < 0.3
        if settled and prompt.choices and _ends_the_turn(table, prompt, key):
            return Turn(table.id, user, prompt.seat, prompt.id, key)
        table = host.do(moves.play, by(user, channel), prompt.seat, Answer(prompt.id, key))
    return None


def _originals(path, watched):
    rng, turns, channel = random.Random(0), [], 0
    with closing(Host(path)) as host:
        host.now, host.prompt_computers = time.time(), False
        for kind in [*GAMES] * POSITIONS:
            while not (turn := _position(host, kind, channel := channel + 1, rng)):
                pass
            turns.append(turn)
            host.query("UPDATE games SET status = 'ended' WHERE id = ?", turn.game_id)
        for place in watched:
            host.do(lobbies.open_lobby, by(1, place.id), "kingdom")
            game_id = host.do(lobbies.only_watch, by(1, place.id)).id
            host.query("UPDATE games SET guild_id = ? WHERE id = ?", place.guild_id, game_id)
        host.query("DELETE FROM outbox")
        # The bot starts as after ten minutes' downtime.
        host.query("INSERT OR REPLACE INTO meta VALUES ('alive', ?)", str(host.now - 600))
    return turns


def _copy(db, table, original, game_id, key="game_id", **changes):
    columns = [column for _, column, *_ in db.execute(f"PRAGMA table_info({table})")]
    picked = ", ".join(str(({key: game_id} | changes).get(column, column)) for column in columns)
    db.execute(f"INSERT INTO {table} SELECT {picked} FROM {table} WHERE {key} = ?", (original,))


def _lengthen(db, game_id, length):
    """Repeats the game's history before itself, until it has this many moves."""
    ((own,),) = db.execute("SELECT version FROM games WHERE id = ?", (game_id,))
    extra = (length // own) * own
    for table, number in (("moves", "number"), ("frames", "move")):
        rows = db.execute(f"SELECT * FROM {table} WHERE game_id = ?", (game_id,)).fetchall()
        marks = ", ".join("?" * len(rows[0]))
        db.executemany(
            f"INSERT INTO {table} VALUES ({marks})",
            [(row[0], row[1] + n, *row[2:]) for n in range(own, extra + 1, own) for row in rows],
        )
        assert db.execute(f"SELECT max({number}) FROM {table}").fetchone()[0] > extra
    db.execute(
        "UPDATE games SET version = version + ?1, announced = announced + ?1 WHERE id = ?2",
        (extra, game_id),
    )
    db.execute(
        """UPDATE seats SET body = json_set(body, '$.acted', json_extract(body, '$.acted') + ?)
           WHERE game_id = ?""",
        (extra, game_id),
    )


def fill(path, games, places, watched=(), history=0):
    """Only the games at `places` are played, and have a history. Returns their turns."""
    originals, turns = _originals(path, watched), []
    in_play = {number * (games // len(places)): place for number, place in enumerate(places)}
    with closing(sqlite3.connect(path)) as db, db:
        # As the bot writes. Left unflushed, the whole file would be charged to its start-up.
        db.execute("PRAGMA synchronous = FULL")
        ((last,),) = db.execute("SELECT max(id) FROM games")
        for number in range(games):
            game_id, place = last + 1 + number, in_play.get(number)
            turn = originals[(len(turns) if place else number) % len(originals)]
            # An idle game is in an archived thread. In an unknown channel the bot would stop it.
            thread = {"channel_id": FIRST_CHANNEL + number, "parent_id": places[0].id}
            where = {"guild_id": places[0].guild_id} | (
                {"channel_id": place.id} if place else thread
            )
            _copy(db, "games", turn.game_id, game_id, "id", status="'running'", **where)
            user = f"user_id + {USERS_A_GAME * game_id}"
            body = f"json_set(body, '$.user_id', {user}, '$.name', 'Player ' || ({user}))"
            _copy(db, "seats", turn.game_id, game_id, user_id=user, body=body)
            if place:
                _copy(db, "moves", turn.game_id, game_id)
                _copy(db, "frames", turn.game_id, game_id)
                if history:
                    _lengthen(db, game_id, history)
                user_id = turn.user_id + USERS_A_GAME * game_id
                turns.append(turn._replace(game_id=game_id, user_id=user_id))
    return turns
