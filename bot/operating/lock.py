"""One bot to a database: two would each send every post."""

from contextlib import AbstractContextManager
from pathlib import Path

from filelock import FileLock, Timeout

from storage.schema import StorageError


def sole_use(database: Path) -> AbstractContextManager[object]:
    """For a `with` block. The system drops the lock when the process ends, however it ends."""
    try:
        return FileLock(f"{database.resolve()}.lock", blocking=False).acquire()
    except Timeout as error:
        reason = f"Another Slowdelve is running on {database}; stop it first."
        raise StorageError(reason) from error
    except OSError as error:
        raise StorageError(f"Cannot write to the database {database}: {error.strerror}.") from error
