"""The file in which the demo keeps its games, which is never the real bot's."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bot.operating.lock import sole_use
from bot.serve import StartError
from bot.settings import DATABASE
from storage import outages
from storage.database import Database
from storage.schema import StorageError

FILE = Path("slowdelve-demo.db")


class DemoFile(NamedTuple):
    path: Path
    about: str
    """For the visitor: whether their games are kept, and where."""


def _is_same(one: Path, other: Path) -> bool:
    if one.exists() and other.exists():
        return one.samefile(other)
    return one.resolve() == other.resolve()


def _claim(stack: ExitStack, real: Path, *, fresh: bool) -> DemoFile:
    if _is_same(FILE, real):
        raise StorageError(f"{DATABASE} names {FILE}, so the demo leaves that file alone.")
    stack.enter_context(sole_use(FILE))
    try:
        if fresh:
            for suffix in ("", "-wal", "-shm"):
                Path(f"{FILE}{suffix}").unlink(missing_ok=True)
    except OSError as error:
        raise StorageError(f"Cannot erase {error.filename}: {error.strerror}.") from error
    about = f"Games are kept in {FILE.resolve()}. To start afresh: slowdelve demo --fresh"
    return DemoFile(FILE, about)


@contextmanager
def demo_file(real: Path, *, fresh: bool) -> Iterator[DemoFile]:
    """A temporary one, if the usual file cannot be had: a second demo may be using it."""
    with ExitStack() as stack:
        try:
            file = _claim(stack, real, fresh=fresh)
        except StorageError as error:
            folder = stack.enter_context(TemporaryDirectory(prefix="slowdelve-demo-"))
            file = DemoFile(Path(folder, FILE), f"This run's games are not kept. {error}")
        yield file


async def time_to_start(path: Path, now: float) -> float:
    """Skipped days put the demo ahead of the real clock, and its time never goes back."""
    try:
        database = await Database.open(path, disposable=True)
    except StorageError as error:
        raise StartError(f"{error} To erase the demo's games: slowdelve demo --fresh") from error
    try:
        return max(now, await outages.last_alive(database.latest, now) + 1)
    finally:
        await database.close()
