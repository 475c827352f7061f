"""Which table's computer moves next, when there are more of them than workers."""

import pytest

from bot.commands import services
from bot.table.turns.stand_ins import WATCHING_PAUSE
from tests.e2e.server import IN_ORDER, serving
from tests.faults.process import until


@pytest.fixture
async def server(tmp_path, monkeypatch):
    """With one worker, who does not begin until the test says so."""
    monkeypatch.setattr(services, "spare_cores", lambda: 1)
    async with serving(tmp_path / "games.db", toy=True) as running:
        await running.bot.services.computers.job.stop()
        yield running


async def open_watched_tables(server, count):
    for number in range(count):
        channel = server.guild.create_text_channel(f"watched-{number}")
        await server.lobby(1, ["Only watch"], "toy", channel)


async def order_of_moves(server, column):
    server.skipped += WATCHING_PAUSE
    server.bot.services.computers.job.start()
    await until(lambda: not server.query("SELECT 1 FROM games WHERE think_at <= ?", server.now()))
    moves = "moves JOIN games ON id = game_id WHERE author = 'computer' ORDER BY moves.rowid"
    return [value for (value,) in server.query(f"SELECT {column} FROM {moves}")]


async def test_a_table_with_a_person_goes_before_those_that_have_waited_longer(server):
    await open_watched_tables(server, 3)
    server.skipped += 2 * WATCHING_PAUSE
    await server.begin(1, [IN_ORDER, "Add a quick computer"])
    await server.move_directly(server.channel, server.users[0])

    channels = await order_of_moves(server, "channel_id")

    ours = channels.count(server.channel.id)
    assert ours > 0
    assert channels[:ours] == [server.channel.id] * ours
    assert len(set(channels)) == 4


async def test_a_server_with_many_tables_takes_turns_with_a_server_with_few(server):
    crowded = server.guild
    await open_watched_tables(server, 5)
    server.furnish(server.env, ["Ann"])
    await server.env.settle()
    await open_watched_tables(server, 2)

    guilds = await order_of_moves(server, "guild_id")

    assert guilds[:4] == [crowded.id, server.guild.id] * 2
