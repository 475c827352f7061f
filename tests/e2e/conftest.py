import logging

import pytest

from rules.catalogue import GAMES
from rules.core.effort import ReviewEffort
from tests.e2e.reviewer import RELEASE, in_this_process, serving_saved
from tests.e2e.server import serving


@pytest.fixture
async def server(tmp_path):
    async with serving(tmp_path / "games.db") as running:
        yield running


@pytest.fixture
async def toy_server(tmp_path):
    async with serving(tmp_path / "games.db", toy=True) as running:
        yield running


@pytest.fixture
async def kingdom(tmp_path):
    """With a finished game in which Name2, who played at random, threw away a lead."""
    async with serving_saved(tmp_path, RELEASE, "kingdom") as server:
        in_this_process(server)
        yield server


@pytest.fixture
def small_review_budgets(monkeypatch):
    for kind in GAMES.values():
        effort = ReviewEffort(screened=4, samples=1, suspects=1, guesses=2, repeats=1)
        monkeypatch.setattr(kind, "review_effort", effort)


@pytest.fixture(autouse=True)
def no_logged_errors(request, caplog):
    """The bot survives its own errors, so a test would not otherwise notice one."""
    yield
    errors = [r for r in caplog.get_records("call") if r.levelno >= logging.ERROR]
    if not request.node.get_closest_marker("logs_errors"):
        assert not errors, caplog.handler.format(errors[0])
