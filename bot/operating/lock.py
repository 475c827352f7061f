"""One bot to a database: two would each send every post."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from filelock import FileLock, Timeout

from storage.schema import StorageError


@contextmanager
def sole_use(database: Path) -> Iterator[None]:
    """The system drops the lock when the process ends, however it ends."""
    lock = FileLock(f"{database.resolve()}.lock", blocking=False)
    try:
        lock.acquire()
    except Timeout as error:
        reason = f"Another Slowdelve is running on {database}; stop it first."
        raise StorageError(reason) from error
    except OSError as error:
        raise StorageError(f"Cannot write to the database {database}: {error.strerror}.") from error
    try:
        yield
    finally:
        lock.release()
