"""The long run: `python -m tests.faults --help`."""

import asyncio
import random
import tempfile
import time
from pathlib import Path
from shutil import rmtree
from typing import Annotated

import typer

from tests.faults import kinds, runs
from tests.faults.kinds import KINDS
from tests.faults.planted import PLANTS
from tests.faults.process import PATIENCE


def main(
    faults: int = 500,
    seed: int = 1,
    kind: Annotated[str, typer.Option(help=f"Only one of: {', '.join(KINDS)}.")] = "",
    plant: Annotated[str, typer.Option(help=f"A bug to find: {', '.join(PLANTS)}.")] = "",
    patience: Annotated[int, typer.Option(help="Seconds until a wait is a hang.")] = PATIENCE,
):
    """Inflict faults on the bot during play, and check that nothing is lost, doubled or hung."""
    for option, name, known in (("--kind", kind, KINDS), ("--plant", plant, PLANTS)):
        if name and name not in known:
            raise typer.BadParameter(f"choose from {', '.join(known)}", param_hint=option)
    folder, began = Path(tempfile.mkdtemp(prefix="slowdelve-faults-")), time.monotonic()
    typer.echo(f"The database and the bot's log are in {folder}, and stay there if a check fails.")

    def progress(number, name):
        typer.echo(f"{time.monotonic() - began:5.0f} s  fault {number}: {name}", err=True)

    names = [kind] * faults if kind else kinds.mixed(random.Random(seed), faults)
    options = {"plants": plant.split(), "patience": patience, "timed": True}
    report = asyncio.run(runs.run(folder, names, seed, weather=True, progress=progress, **options))
    for name, count in sorted(report.counts.items()):
        typer.echo(f"{count:7}  {name}")
    typer.echo(f"{time.monotonic() - began:7.0f}  seconds")
    typer.echo("\n".join(report.findings) or "Every check passed.")
    if report.findings:
        raise typer.Exit(1)
    rmtree(folder)


typer.run(main)
