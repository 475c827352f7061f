"""The release that a turn's cost is compared with, taken from git."""

import json
import subprocess
import sys
from pathlib import Path

from tests.load import positions
from tests.processes import ROOT, environment

COMMIT = "7fa1239"
MODULES = {
    "bot.table.turns": "bot.table",
    "rules.core.computer.search": "rules.core.search",
    "rules.core.engine.prompts": "rules.core.prompts",
}
"""Where it has what `positions` imports."""


def check_out(folder):
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
    folder.mkdir()
    subprocess.run(["tar", "-x"], input=archive, cwd=folder, check=True)
    # It does not install orjson, which discord.py would otherwise find in this environment.
    (folder / "orjson.py").write_text("raise ModuleNotFoundError")


def make_positions(folder, database):
    """The release plays and stores them, as only then can both versions load them."""
    source = Path(positions.__file__).read_text()
    for ours, theirs in MODULES.items():
        source = source.replace(f"from {ours} import", f"from {theirs} import")
    (folder / "tests/load/positions.py").write_text(source)
    listed = subprocess.check_output(
        [sys.executable, "-m", "tests.load.positions", database],
        cwd=folder,
        env=environment(PYTHONPATH=str(folder)),
    )
    return [positions.Turn(*turn) for turn in json.loads(listed)]
