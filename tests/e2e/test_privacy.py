"""Forgetting a person, and erasing a server."""

from tests.e2e.server import DAY, IN_ORDER, serving, text_of

NAME, NOTE, ZONE = "Forgettable", "a private plan", "Pacific/Chatham"


def on_disk(server):
    return b"".join(file.read_bytes() for file in server.database.parent.iterdir())


async def write_note(user):
    form = await user.member.click(await user.slash("game status"), label="My notes")
    await user.member.submit_modal(form, {"notes": NOTE})


async def test_forget_me_leaves_no_trace_and_keeps_the_others_games_whole(tmp_path):
    async with serving(tmp_path / "games.db", names=(NAME, "Blue", "Green")) as server:
        me, blue, green = server.users
        done, lobby = (server.guild.create_text_channel(name) for name in ("done", "lobby"))
        await server.begin(channel=done)
        await server.play(30, done)
        await server.lobby(channel=lobby)
        await server.begin(3, [IN_ORDER])
        await me.slash("settings", timezone=ZONE)
        await me.slash("watch")
        await me.slash("game pause")
        await write_note(me)
        traces = [
            NAME.encode(),
            NOTE.encode(),
            ZONE.encode(),
            str(me.id).encode(),
            me.id.to_bytes(8),
        ]
        assert all(trace in on_disk(server) for trace in traces)

        await me.press(await me.slash("forget-me"), "Erase my data")

        assert [trace for trace in traces if trace in on_disk(server)] == []
        assert f"<@{me.id}>" not in server.last(lobby).content
        assert "Former player played" in server.last().content
        assert "History: 19 of 19" in (await blue.at(done).slash("history")).content
        assert "1 game" in (await blue.slash("stats")).content
        assert "Former player" in text_of(await green.at(done).slash("game status"))
        await server.play(30)
        assert server.over()


def kept(server):
    tables = ("games", "seats", "moves", "frames", "packs", "guilds", "preferences", "watchers")
    return [table for table in tables if server.query(f"SELECT 1 FROM {table}")]


async def test_a_servers_data_is_erased_thirty_days_after_the_bot_is_removed(server):
    await server.users[0].slash("settings", timezone=ZONE)
    await server.begin(options=["Pace: No clock"])
    await server.users[4].slash("watch")
    server.env.backend.remove_guild(server.guild.id)
    await server.env.settle()
    await server.restart()

    await server.wait(30 * DAY - 1)
    assert len(kept(server)) == 8
    await server.wait(1)

    assert kept(server) == []
    assert b"Blue" not in on_disk(server)


async def test_a_server_that_has_the_bot_back_keeps_its_data(server):
    await server.begin(options=["Pace: No clock"])
    server.query("UPDATE guilds SET removed_at = ?", server.now())
    await server.restart()
    await server.wait(31 * DAY)
    assert "games" in kept(server)
