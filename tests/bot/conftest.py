import itertools

import pytest

from bot.table.transaction.game_library import Library
from bot.table.transaction.tables import Tables
from rules.catalogue import GAMES
from storage.database import Database
from tests.toy.game import Toy


@pytest.fixture
async def tables(tmp_path):
    database = await Database.open(tmp_path / "games.db")
    seeds = itertools.count()
    yield Tables(database, Library({**GAMES, Toy.id: Toy}), lambda: 0.0, lambda: next(seeds))
    await database.close()
