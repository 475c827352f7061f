"""Games saved in an earlier format."""

import pytest

from bot.table.history import recap
from bot.table.lobby import lobbies
from bot.table.transaction.errors import Unreadable
from bot.table.transaction.game_library import GameLibrary
from rules.core.engine.formats import Part
from tests.bot.test_races import by
from tests.toy.game import Toy


def add_gold(part, data):
    if part is Part.STATE:
        data["world"]["gold"] += 100
    elif part is Part.PACK:
        data["vault"]["target"] = 17
    return data if part is not Part.RECORDS else []


class Upgraded(Toy):
    format = 2
    upgrades = {1: add_gold}  # noqa: RUF012


class Stranded(Toy):
    format = 2


async def saved_then_loaded_as(tables, kind):
    await lobbies.open_lobby(tables, by(1), "toy")
    await lobbies.join(tables, by(2))
    await lobbies.start(tables, by(1))
    tables.library = GameLibrary({"toy": kind})
    return await tables.get(by(1))


async def test_states_packs_and_records_are_upgraded_as_they_are_read(tables):
    table = await saved_then_loaded_as(tables, Upgraded)
    assert (table.state.world.gold, table.game.pack.vault.target) == (100, 17)
    async with tables.database.reading() as db:
        assert (await recap.events_since(db, table, 0, 0)).records == []


async def test_a_format_without_an_upgrade_is_not_misread(tables):
    table = await saved_then_loaded_as(tables, Stranded)
    with pytest.raises(Unreadable):
        table.view(None)
