import pytest

from tests.bot.stand_in import standing_in
from tests.bot.stand_in.client import addresses
from tests.faults.live import Live


@pytest.fixture
def shards():
    return 1


@pytest.fixture
async def live(tmp_path, monkeypatch, shards):
    async with standing_in(shards) as stand_in:
        for setting in addresses(stand_in.port):
            monkeypatch.setattr(*setting)
        running = Live(stand_in, tmp_path / "games.db")
        try:
            yield running
        finally:
            await running.stop()
