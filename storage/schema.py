"""The numbered migrations, and which databases they can open."""

import sqlite3
from contextlib import closing
from importlib.resources import files
from pathlib import Path
from typing import Literal

OLDEST_SQLITE = (3, 35, 2)
"""RETURNING came with 3.35, and this is the first of those that the bot has been tested on."""


class StorageError(Exception):
    """The database cannot be used; the message says why."""


def require_sqlite() -> None:
    """Python uses the system's SQLite, so installing the bot cannot see to this."""
    oldest = ".".join(map(str, OLDEST_SQLITE))
    needs = f"Slowdelve needs SQLite {oldest} or newer with JSON, but this Python has"
    advice = "Upgrade the system's SQLite, or use a newer Python build or the Dockerfile."
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise StorageError(f"{needs} {sqlite3.sqlite_version}. {advice}")
    with closing(sqlite3.connect(":memory:")) as db:
        try:
            db.execute("SELECT json('1')")
        except sqlite3.OperationalError as error:
            raise StorageError(f"{needs} one built without JSON. {advice}") from error


def migrations() -> list[str]:
    """Migration N takes the schema from version N - 1 to N."""
    scripts = (files("storage") / "migrations").iterdir()
    ordered = sorted((s for s in scripts if s.name.endswith(".sql")), key=lambda s: s.name)
    return [script.read_text(encoding="utf-8") for script in ordered]


def address_of(path: Path, mode: Literal["rw", "ro"] = "rw") -> str:
    """A URI that opens an existing database, and never creates one."""
    if not path.is_file():
        raise StorageError(f"There is no database at {path}.")
    return f"{path.resolve().as_uri()}?mode={mode}"


def require_known(version: int, latest: int, path: Path) -> int:
    if version > latest:
        raise StorageError(f"The database {path} was written by a newer Slowdelve; upgrade first.")
    return version
