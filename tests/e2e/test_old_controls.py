"""A button does what its id says, however old the post that it is on."""

import discord
import pytest

from tests.e2e.server import moves_of


async def press_id(server, user, custom_id):
    view = discord.ui.View(timeout=None)
    view.add_item(discord.ui.Button(label="Old", custom_id=custom_id))
    view.stop()
    await server.bot.get_channel(server.channel.id).send("An old post", view=view)
    return await user.press(server.posts()[-1], "Old")


async def test_a_released_id_opens_the_present_turn(server):
    await server.begin()
    (user,) = server.awaited()
    assert moves_of(await press_id(server, user, "sd:turn:1::"))


@pytest.mark.parametrize("custom_id", ["sd:dance:1::", "sd:pick:1:0:rest", "sd:ballot:1:x:"])
async def test_a_malformed_id_is_refused_politely(server, custom_id):
    await server.begin()
    reply = await press_id(server, server.users[0], custom_id)
    assert reply.flags.ephemeral
    assert "I no longer know that control" in reply.content
