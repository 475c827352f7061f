import itertools

import pytest

from bot.table.settling import settle
from bot.table.transaction.game_library import GameLibrary
from bot.table.transaction.tables import Tables
from rules.catalogue import GAMES
from storage.database import Database
from tests.toy.game import Toy


@pytest.fixture
async def tables(tmp_path):
    database = await Database.open(tmp_path / "games.db")
    seeds = itertools.count()
    yield Tables(
        database, GameLibrary({**GAMES, Toy.id: Toy}), settle, lambda: 0.0, lambda: next(seeds)
    )
    await database.close()
