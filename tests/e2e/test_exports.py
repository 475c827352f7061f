"""Taking a finished game home, and what becomes of one that no longer loads."""

import json

import pytest

from tests.faults.process import until


async def downloaded(reply):
    (file,) = reply.attachments
    assert reply.flags.ephemeral
    return json.loads(await file.read())


async def test_only_its_players_export_a_game_and_only_once_it_is_over(server):
    red, *_, onlooker = server.users
    await server.begin()
    assert "once it is over" in (await red.slash("export")).content
    while not server.over():
        await server.move_directly(server.channel)
        # SimCord does not wait for a post that no interaction led to.
        await until(lambda: not server.query("SELECT 1 FROM outbox"))
    assert "Only this game's players" in (await onlooker.slash("export")).content

    game = await downloaded(await red.action("Export"))

    assert sorted(seat["name"] for seat in game["seats"]) == ["Blue", "Red"]
    assert sum(line.startswith("Red played") for line in game["story"]) == 9
    assert len(game["moves"]) == 1 + server.moves()
    assert str(red.id) not in json.dumps(game)


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    "ruin", ["UPDATE games SET snapshot = x'00ff'", "UPDATE games SET format = 9"]
)
async def test_a_game_that_no_longer_loads_is_ended_and_exported_while_others_run(server, ruin):
    red, blue, *_ = server.users
    other = server.guild.create_text_channel("other")
    await server.begin()
    await server.begin(channel=other)
    server.query(f"{ruin} WHERE id = 1")
    await server.restart()

    await server.play(2, other)
    assert "turn 3 of 18" in server.last(other).content
    await red.slash("game end")
    await blue.press(server.last(), "Yes")
    assert server.over()
    game = await downloaded(await red.slash("export"))
    assert (game["game"]["status"], len(game["moves"])) == ("ended", 1)
    assert game["game"]["snapshot"]
