"""Running the command in a process that none of this machine's settings reach."""

import os
from pathlib import Path

ROOT = Path(__file__).parent.parent


def environment(**settings):
    ours = ("DISCORD_", "SLOWDELVE_")
    inherited = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return {**inherited, "PYTHONPATH": str(ROOT), **settings}
