"""Whole copies of the database: made while it is in use, and put back while it is not."""

import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path

from storage.schema import StorageError, address_of, migrations, require_known

DAY = 86_400
LOGS = ("-wal", "-shm")
SAFETY_DAYS = 30
"""How long the copies from before an upgrade or a restore are kept."""


class Occasion(StrEnum):
    DAILY = "daily"
    MANUAL = "manual"
    UPGRADE = "before-upgrade"
    RESTORE = "before-restore"


def folder(database: Path) -> Path:
    return database.with_name(f"{database.name}-backups")


def kept(database: Path, occasion: Occasion) -> list[Path]:
    """The oldest first."""
    return sorted(folder(database).glob(f"{occasion}-*.db"))


def path_for(database: Path, occasion: Occasion, now: float) -> Path:
    form = "%Y-%m-%d" if occasion is Occasion.DAILY else "%Y-%m-%d-%H%M%S"
    return folder(database) / f"{occasion}-{datetime.fromtimestamp(now, UTC):{form}}.db"


def _free_path(database: Path, occasion: Occasion, now: float) -> Path:
    while (path := path_for(database, occasion, now)).exists() and occasion is not Occasion.DAILY:
        now += 1
    return path


def _existing(path: Path) -> sqlite3.Connection:
    return sqlite3.connect(address_of(path), uri=True, isolation_level=None)


def _require_sound(db: sqlite3.Connection) -> None:
    if (verdict := db.execute("PRAGMA quick_check(1)").fetchone()[0]) != "ok":
        raise sqlite3.DatabaseError(f"it is damaged ({verdict.splitlines()[-1]})")


def copy(database: Path, target: Path) -> Path:
    """One consistent moment, checked, in a single file that appears only once it is whole."""
    partial = target.with_name(f"{target.name}.partial")
    if target.exists():
        raise StorageError(f"{target} already exists; choose another name.")
    try:
        with closing(_existing(database)) as source:
            target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            partial.unlink(missing_ok=True)
            partial.touch(mode=0o600)
            with closing(sqlite3.connect(partial)) as made:
                source.backup(made)
                made.execute("PRAGMA journal_mode = DELETE")
                _require_sound(made)
        return partial.rename(target)
    except (OSError, sqlite3.Error) as error:
        reason = getattr(error, "strerror", None) or error
        raise StorageError(f"Cannot back up {database} to {target}: {reason}.") from error
    finally:
        with suppress(OSError):
            partial.unlink()


def make(database: Path, occasion: Occasion, now: float) -> Path:
    return copy(database, _free_path(database, occasion, now))


def drop_daily(database: Path, keep: int) -> None:
    for path in kept(database, Occasion.DAILY)[:-keep]:
        path.unlink()


def drop_safety_copies(database: Path, now: float) -> None:
    """Manual backups are their maker's to delete."""
    for occasion in (Occasion.UPGRADE, Occasion.RESTORE):
        oldest = path_for(database, occasion, now - SAFETY_DAYS * DAY)
        for path in folder(database).glob(f"{occasion}-*"):
            if path < oldest:
                path.unlink()


def _last_game(database: Path) -> int:
    with suppress(StorageError, sqlite3.Error), closing(_existing(database)) as db:
        for (last,) in db.execute("SELECT seq FROM sqlite_sequence WHERE name = 'games'"):
            return int(last)
    return 0


def _set_aside(database: Path, now: float) -> Path:
    """The files as they are, since they may be too damaged to copy as a database."""
    aside = _free_path(database, Occasion.RESTORE, now)
    aside.parent.mkdir(mode=0o700, exist_ok=True)
    with suppress(sqlite3.Error), closing(_existing(database)) as db:
        db.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    for suffix in LOGS:
        with suppress(FileNotFoundError):
            Path(f"{database}{suffix}").rename(f"{aside}{suffix}")
    database.rename(aside)
    return aside


def restore(database: Path, backup: Path, now: float) -> Path | None:
    """Nothing else may have the database open. Returns where the replaced one is kept."""
    ready = database.with_name(f"{database.name}.restoring")
    try:
        with closing(_existing(backup)) as db:
            (version,) = db.execute("PRAGMA user_version").fetchone()
            if not require_known(version, len(migrations()), backup):
                raise StorageError(f"{backup} is not a Slowdelve database.")
        ready.unlink(missing_ok=True)
        with closing(_existing(copy(backup, ready))) as db:
            # Discord still has the buttons and the nonces of all that came after the backup.
            db.execute("UPDATE meta SET value = lower(hex(randomblob(4))) WHERE key = 'install'")
            last = max(_last_game(database), _last_game(ready))
            db.execute("DELETE FROM sqlite_sequence WHERE name = 'games'")
            db.execute("INSERT INTO sqlite_sequence VALUES ('games', ?)", (last,))
        aside = _set_aside(database, now) if database.exists() else None
        for suffix in LOGS:  # Left behind, they would be applied to the backup.
            Path(f"{database}{suffix}").unlink(missing_ok=True)
        ready.rename(database)
    except (OSError, sqlite3.Error) as error:
        ready.unlink(missing_ok=True)
        reason = getattr(error, "strerror", None) or error
        raise StorageError(f"Cannot restore {backup}: {reason}.") from error
    return aside
