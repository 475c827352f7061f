import pytest
from typer.main import get_command
from typer.testing import CliRunner

from bot.cli.app import app


def paths(command, *path):
    yield path
    for name, below in getattr(command, "commands", {}).items():
        yield from paths(below, *path, name)


COMMANDS = [*paths(get_command(app))]


@pytest.mark.parametrize("path", COMMANDS, ids=" ".join)
def test_every_command_has_help(path):
    assert ("pack", "check") in COMMANDS
    result = CliRunner().invoke(app, [*path, "--help"])
    assert (result.exit_code, "Usage" in result.output) == (0, True), result.exception
