"""Putting a backup in the database's place. Nothing else may have the database open."""

import secrets
import sqlite3
import string
from collections import defaultdict
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from hashlib import sha256
from pathlib import Path
from typing import Any

from msgspec import DecodeError, Struct, json

from storage import backups, meta
from storage.rows import Place, Status, TableState
from storage.schema import StorageError, migrations, require_known

LOGS = ("-wal", "-shm")
ERA_LENGTH = 3
"""What a control's id has room for."""


class GameSummary(Struct):
    """Where a game stood in one copy of the database."""

    kind: str
    place: Place
    status: Status
    position: tuple[Any, ...]
    """Equal in two copies only if nothing that players go by has changed between them."""
    table_state: TableState
    held: list[tuple[int, int]]
    """Each user id and seat that have ever gone together."""
    players: dict[int, str]
    """The names of those seated, by user id."""


def _read(database: Path, sql: str) -> list[Any]:
    """Nothing, if it is lost or damaged, which is the usual reason for a restore."""
    with suppress(StorageError, sqlite3.Error), closing(backups.existing(database)) as db:
        db.create_function("digest", 1, lambda data: sha256(data or b"").hexdigest())
        return db.execute(sql).fetchall()
    return []


def summaries(database: Path) -> dict[int, GameSummary]:
    """By game, as far as they can be read. A private table has no server, and needs none."""
    held, found = defaultdict(list), {}
    holders = "SELECT game_id, user_id, seat FROM"
    for game_id, *holder in _read(database, f"{holders} seats UNION {holders} departures"):
        held[game_id].append(tuple(holder))
    players: dict[int, dict[int, str]] = defaultdict(dict)
    seated = """SELECT game_id, user_id, json_extract(body, '$.name') FROM seats
                WHERE user_id AND json_extract(body, '$.vacant') IS NOT 1"""
    for game_id, user_id, name in _read(database, seated):
        players[game_id][user_id] = name
    games = """SELECT id, house, kind, guild_id, channel_id, parent_id, private, status,
                      version, digest(snapshot),
                      json_extract(house, '$.paused'),
                      (SELECT group_concat(user_id || ifnull(json_extract(body, '$.vacant'), ''))
                       FROM seats WHERE game_id = id) FROM games WHERE guild_id"""
    for game_id, table_state, kind, *row in _read(database, games):
        with suppress(DecodeError):
            found[game_id] = GameSummary(
                kind,
                Place(*row[:4]),
                Status(row[4]),
                tuple(row),
                json.decode(table_state, type=TableState),
                held[game_id],
                players[game_id],
            )
    return found


def _value(database: Path, key: str) -> str | None:
    return dict(_read(database, "SELECT key, value FROM meta")).get(key)


def _new_era(*databases: Path) -> str:
    """At random, since the eras between the backup and now may be lost with the database."""
    known = {_value(database, meta.ERA) for database in databases}
    while True:
        letters = (secrets.choice(string.ascii_letters + string.digits) for _ in range(ERA_LENGTH))
        if (era := "".join(letters)) not in known:
            return era


def _sent_since(ready: Path, database: Path, last_item: int) -> set[tuple[int]]:
    """The posts that the backup still owes, but that are known to have gone out."""
    if _value(database, "install") != _value(ready, "install"):
        return set()
    # The extra row tells an empty outbox from one that cannot be read.
    unsent = set(_read(database, "SELECT id FROM outbox UNION SELECT 0"))
    owed = {row for row in _read(ready, "SELECT id FROM outbox") if row[0] <= last_item}
    return owed - unsent if unsent else set()


def _follow_on(ready: Path, database: Path) -> None:
    """Discord still has the controls, nonces and posts of all that came after the backup."""
    sequences = "SELECT name, seq FROM sqlite_sequence"
    theirs, ours = dict(_read(database, sequences)), dict(_read(ready, sequences))
    era = _new_era(database, ready)
    sent = _sent_since(ready, database, theirs.get("outbox", 0))
    with closing(backups.existing(ready)) as db:
        db.execute("BEGIN")
        db.executemany("DELETE FROM outbox WHERE id = ?", sent)
        db.execute("UPDATE meta SET value = lower(hex(randomblob(4))) WHERE key = 'install'")
        db.execute("INSERT OR REPLACE INTO meta VALUES (?, ?)", (meta.ERA, era))
        for name in ("games", "leagues"):
            last = max(theirs.get(name, 0), ours.get(name, 0))
            db.execute("DELETE FROM sqlite_sequence WHERE name = ?", (name,))
            db.execute("INSERT INTO sqlite_sequence VALUES (?, ?)", (name, last))
        db.execute("COMMIT")


def _remove(database: Path) -> None:
    for suffix in ("", *LOGS):
        Path(f"{database}{suffix}").unlink(missing_ok=True)


@contextmanager
def staged(database: Path, backup: Path) -> Iterator[Path]:
    """A copy of the backup to make ready, and then to `put_in_place`. Failing changes nothing."""
    ready = database.with_name(f"{database.name}.restoring")
    try:
        with closing(backups.existing(backup)) as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if not require_known(version, len(migrations()), backup):
                raise StorageError(f"{backup} is not a Slowdelve database.")
        _remove(ready)
        _follow_on(backups.copy(backup, ready), database)
        yield ready
    except (OSError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", None) or error
        raise StorageError(f"Cannot restore {backup}: {reason}.") from error
    finally:
        with suppress(OSError):
            _remove(ready)


def _set_aside(database: Path, now: float) -> Path:
    """The files as they are, since they may be too damaged to copy as a database."""
    aside = backups.free_path(database, backups.Occasion.RESTORE, now)
    aside.parent.mkdir(mode=0o700, exist_ok=True)
    _read(database, "PRAGMA wal_checkpoint(TRUNCATE)")
    for suffix in LOGS:
        with suppress(FileNotFoundError):
            Path(f"{database}{suffix}").rename(f"{aside}{suffix}")
    database.rename(aside)
    return aside


def put_in_place(ready: Path, database: Path, now: float) -> Path | None:
    """Returns where the replaced database is kept."""
    aside = _set_aside(database, now) if database.exists() else None
    _remove(database)  # Logs that were left behind would be applied to the backup.
    ready.rename(database)
    return aside
