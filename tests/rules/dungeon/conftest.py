import pytest

from tests.rules.dungeon.given import SCRIPTS


@pytest.fixture(autouse=True)
def _every_scripted_die_is_rolled():
    SCRIPTS.clear()
    yield
    assert not any(SCRIPTS), "fewer dice were rolled than were scripted"
