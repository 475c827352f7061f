"""Whole copies of the database, made while it is in use."""

import sqlite3
from contextlib import closing, suppress
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path

from storage.schema import StorageError, address_of

DAY = 86_400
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


def free_path(database: Path, occasion: Occasion, now: float) -> Path:
    while (path := path_for(database, occasion, now)).exists() and occasion is not Occasion.DAILY:
        now += 1
    return path


def existing(path: Path) -> sqlite3.Connection:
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
        with closing(existing(database)) as source:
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
    return copy(database, free_path(database, occasion, now))


def _drop_older(database: Path, occasion: Occasion, than: float) -> None:
    """With whatever a kill has left of an unfinished one."""
    oldest = path_for(database, occasion, than)
    for path in folder(database).glob(f"{occasion}-*"):
        if path < oldest:
            path.unlink()


def drop_daily(database: Path, keep: int, now: float) -> None:
    """By age too, since few are made while the bot is down or backups are off."""
    for path in kept(database, Occasion.DAILY)[:-keep]:
        path.unlink()
    _drop_older(database, Occasion.DAILY, now - (max(keep, SAFETY_DAYS) - 1) * DAY)


def drop_safety_copies(database: Path, now: float) -> None:
    """Manual backups are their maker's to delete."""
    for occasion in (Occasion.UPGRADE, Occasion.RESTORE):
        _drop_older(database, occasion, now - SAFETY_DAYS * DAY)
