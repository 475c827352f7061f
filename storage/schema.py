"""The numbered migrations, and which databases they can open."""

from importlib.resources import files
from pathlib import Path


class StorageError(Exception):
    """The database cannot be used; the message says why."""


def migrations() -> list[str]:
    """Migration N takes the schema from version N - 1 to N."""
    scripts = (files("storage") / "migrations").iterdir()
    ordered = sorted((s for s in scripts if s.name.endswith(".sql")), key=lambda s: s.name)
    return [script.read_text(encoding="utf-8") for script in ordered]


def address_of(path: Path) -> str:
    """A URI that opens an existing database, and never creates one."""
    if not path.is_file():
        raise StorageError(f"There is no database at {path}.")
    return f"{path.resolve().as_uri()}?mode=rw"


def require_known(version: int, latest: int, path: Path) -> int:
    if version > latest:
        raise StorageError(f"The database {path} was written by a newer Slowdelve; upgrade first.")
    return version
