import simcord

import bot
from tests.e2e.server import invite_bot


async def test_create_bot_needs_only_a_database(tmp_path):
    client = bot.create_bot(bot.Settings(database=tmp_path / "games.db"))
    assert not (tmp_path / "games.db").exists()
    try:
        async with simcord.run(client, settle_timeout=60) as env:
            guild, _ = invite_bot(env)
            channel, member = (
                guild.create_text_channel("games"),
                guild.add_member(env.create_user("A")),
            )
            await member.slash(channel, "game new", game="kingdom")
            assert "Awesome Kingdom" in channel.last_message.content
    finally:
        await client.close()
