"""The commands that look after a database."""

# Each command imports what it needs, so that the others do not wait for it.
# ruff: noqa: PLC0415

import asyncio
import time
from pathlib import Path
from typing import Annotated

import typer

from bot.cli.terminal import fail, failing_on, read_settings
from rules.core.text.grammar import count
from storage import backups
from storage.database import Database
from storage.schema import StorageError


def backup(
    file: Annotated[
        Path | None, typer.Argument(help="By default, a new file beside the daily backups.")
    ] = None,
) -> None:
    """Copy the database. The bot can go on running."""
    database, manual = Path(read_settings().database), backups.Occasion.MANUAL
    if file and file.is_dir():
        file /= backups.path_for(database, manual, time.time()).name
    with failing_on(StorageError):
        made = backups.copy(database, file) if file else backups.make(database, manual, time.time())
    typer.echo(made)


def restore(file: Annotated[Path, typer.Argument(help="A backup.")]) -> None:
    """Put a backup in the database's place, and keep the one it replaces. Stop the bot first."""
    from bot.operating import restore as restoring
    from bot.operating.lock import sole_use

    database = Path(read_settings().database)
    with failing_on(StorageError), sole_use(database):
        rewound, replaced = asyncio.run(restoring.restore(database, file, time.time))
    typer.echo(f"Restored {file}.")
    if rewound:
        typer.echo(f"That rewinds {count(rewound, 'game')}; the bot will tell the players.")
    if replaced:
        typer.echo(f"The database it replaced is {replaced}.")


def export(
    game: Annotated[int, typer.Argument(min=1, max=2**62, help="Its number, as in the log.")],
) -> None:
    """Print one game as JSON for a bug report: with every hidden card, and without names."""
    from bot.table.history.exports import for_a_bug_report
    from bot.table.transaction.errors import Denied
    from bot.ui.refusals import explain

    async def read(path: Path) -> bytes:
        async with Database.inspecting(path) as database, database.reading() as db:
            return await for_a_bug_report(db, game)

    try:
        typer.echo(asyncio.run(read(Path(read_settings().database))))
    except Denied as denied:
        fail(explain(denied))
    except StorageError as error:
        fail(error)


def doctor() -> None:
    """Check the settings, fonts, disk, database and outbox, and fail if one has a fault."""
    from bot.operating.doctor import Verdict, examine

    findings = asyncio.run(examine(read_settings()))
    for verdict, subject, text in findings:
        typer.echo(f"{verdict:<6}{subject:<10}{text}")
    if any(finding.verdict is Verdict.FAULT for finding in findings):
        raise typer.Exit(1)


COMMANDS = (doctor, backup, restore, export)
