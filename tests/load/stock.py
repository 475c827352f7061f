"""A database of many open games, each one answer from the end of a turn."""

import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from bot.table.house_rules import PICTURES, STILL
from bot.table.lobby import computer_seats, lobbies
from tests.bot.host import Host, by
from tests.load.positions import Turn, copy_rows

USERS_A_GAME = 10
FIRST_CHANNEL = 1_000_000


class Originals(NamedTuple):
    """All other tables are copies of these, with other people."""

    database: Path
    turns: list[Turn]


def with_stills(originals, path):
    """The same positions, upgraded to this version, at tables that have chosen still pictures."""
    shutil.copy(originals.database, path)
    with closing(Host(path)) as host:
        choice = f"$.rules.{PICTURES.key}", STILL.key
        host.query("UPDATE games SET house = json_set(house, ?, ?)", *choice)
    return Originals(path, originals.turns)


def _seat_computers(path, places):
    with closing(Host(path)) as host:
        host.now, host.prompt_computers = time.time(), False
        for place in places:
            host.do(lobbies.open_lobby, by(1, place.id), "kingdom")
            game_id = host.do(computer_seats.only_watch, by(1, place.id)).id
            host.query("UPDATE games SET guild_id = ? WHERE id = ?", place.guild_id, game_id)
        host.query("DELETE FROM outbox")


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
        """UPDATE seats
           SET body = json_set(body, '$.acted', ifnull(json_extract(body, '$.acted'), 0) + ?)
           WHERE game_id = ?""",
        (extra, game_id),
    )


def fill(path, originals, games, places, watched=(), history=0):
    """Only the games at `places` are played, and have a history. Returns their turns."""
    shutil.copy(originals.database, path)
    if watched:
        _seat_computers(path, watched)
    turns = []
    in_play = {number * (games // len(places)): place for number, place in enumerate(places)}
    with closing(sqlite3.connect(path)) as db, db:
        # As the bot writes. Left unflushed, the whole file would be charged to its start-up.
        db.execute("PRAGMA synchronous = FULL")
        # The bot starts as after ten minutes' downtime.
        db.execute("INSERT OR REPLACE INTO meta VALUES ('alive', ?)", (str(time.time() - 600),))
        ((last,),) = db.execute("SELECT max(id) FROM games")
        for number in range(games):
            game_id, place = last + 1 + number, in_play.get(number)
            turn = originals.turns[(len(turns) if place else number) % len(originals.turns)]
            # An idle game is in an archived thread. In an unknown channel the bot would stop it.
            thread = {"channel_id": FIRST_CHANNEL + number, "parent_id": places[0].id}
            where = {"guild_id": places[0].guild_id} | (
                {"channel_id": place.id} if place else thread
            )
            copy_rows(db, "games", turn.game_id, game_id, "id", status="'running'", **where)
            user = f"user_id + {USERS_A_GAME * game_id}"
            body = f"json_set(body, '$.user_id', {user}, '$.name', 'Player ' || ({user}))"
            copy_rows(db, "seats", turn.game_id, game_id, user_id=user, body=body)
            if place:
                copy_rows(db, "moves", turn.game_id, game_id)
                copy_rows(db, "frames", turn.game_id, game_id)
                if history:
                    _lengthen(db, game_id, history)
                user_id = turn.user_id + USERS_A_GAME * game_id
                turns.append(turn._replace(game_id=game_id, user_id=user_id))
    return turns
