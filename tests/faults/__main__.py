"""The long run: `python -m tests.faults --help`."""

import asyncio
import tempfile
import time
from pathlib import Path
from shutil import rmtree
from typing import Annotated

import typer

from tests.faults import harness
from tests.faults.planted import PLANTS


def show_progress(running):
    if (kills := running.report.counts["kills"]) % 10 == 0:
        confirmed = sum(attempt.confirmations for attempt in running.attempts)
        typer.echo(f"{kills} kills, {confirmed} moves confirmed", err=True)


def main(
    kills: int = 200,
    seed: int = 1,
    plant: Annotated[str, typer.Option(help=f"A fault to find: {', '.join(PLANTS)}.")] = "",
):
    """Kill the bot at random moments of play, and check that nothing is lost."""
    if plant and plant not in PLANTS:
        raise typer.BadParameter(f"choose from {', '.join(PLANTS)}", param_hint="--plant")
    folder, began = Path(tempfile.mkdtemp(prefix="slowdelve-faults-")), time.monotonic()
    typer.echo(f"The database and the bot's log are in {folder}, and stay there if a check fails.")
    options = {"weather": True, "plants": plant.split(), "patience": 30, "progress": show_progress}
    report = asyncio.run(harness.run(folder, kills, seed, **options)).report
    for name, count in sorted(report.counts.items()):
        typer.echo(f"{count:7}  {name}")
    typer.echo(f"{time.monotonic() - began:7.0f}  seconds")
    typer.echo("\n".join(report.findings) or "Every check passed.")
    if report.findings:
        raise typer.Exit(1)
    rmtree(folder)


typer.run(main)
