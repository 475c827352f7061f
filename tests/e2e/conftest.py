import logging

import pytest

from tests.e2e.server import serving


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path / "games.db") as running:
        yield running


@pytest.fixture
async def toy_server(tmp_path):
    async with serving(tmp_path / "games.db", toy=True) as running:
        yield running


@pytest.fixture(autouse=True)
def no_logged_errors(request, caplog):
    """The bot survives its own errors, so a test would not otherwise notice one."""
    yield
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    if not request.node.get_closest_marker("logs_errors"):
        assert not errors, caplog.handler.format(errors[0])
