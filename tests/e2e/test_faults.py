"""Failing posts, missing permissions, slow or broken drawing, and our own errors."""

import asyncio
import re
import threading

import discord
import pytest

from bot import Settings, create_bot
from bot.table.lobby import game_limits
from render.catalogue import PAINTERS
from rules.catalogue import GAMES
from tests.e2e.server import moves_of, serving

MESSAGES = "/channels/*/messages"
Painter = PAINTERS["kingdom"]


def owed(server):
    return server.query("SELECT count(*) FROM outbox")[0][0]


async def move(server):
    """One whole turn, typed, so that it needs no new post."""
    version = server.query("SELECT announced FROM games")
    while server.query("SELECT announced FROM games") == version:
        for user in server.users[:2]:
            if await user.suggestions("play", "move", ""):
                await user.slash("play", move="a")
                break


async def test_a_post_that_fails_is_sent_later(server):
    await server.begin()
    posts = len(server.posts())
    server.env.inject_error("POST", MESSAGES, status=503, times=2)

    await move(server)
    assert (len(server.posts()), owed(server)) == (posts, 1)
    await server.env.advance_time(6)
    assert (len(server.posts()), owed(server)) == (posts, 1)
    await server.env.advance_time(16)

    assert (len(server.posts()), owed(server)) == (posts + 1, 0)
    assert "turn 2 of 18" in server.posts()[-1].content


async def test_a_backlog_survives_a_restart_and_shows_each_turn_as_it_was(server):
    await server.begin()
    server.env.inject_error("POST", MESSAGES, status=503, times=None)
    for _ in range(3):
        await move(server)
    turn_posts = "SELECT count(*) FROM outbox WHERE json_extract(payload, '$.type') = 'turn'"
    assert server.query(turn_posts) == [(3,)]
    server.env.backend.faults.clear()
    server.skipped += 3600

    await server.restart()

    turns = [re.search(r"turn (\d+) of", post.content)[1] for post in server.posts()[1:]]
    assert turns == ["1", "2", "3", "4"]
    assert len({await post.attachments[0].read() for post in server.posts()[1:]}) == 4


async def test_every_try_at_a_post_has_the_same_nonce(server):
    await server.begin()
    server.env.inject_error("POST", MESSAGES, status=503)
    await move(server)
    await server.env.advance_time(6)

    sends = [r for r in server.env.http_requests if r.method == "POST" and "/messages" in r.path]
    *earlier, failed, retried = [request.json["nonce"] for request in sends]
    assert failed == retried
    assert retried not in earlier
    assert len(retried) <= 25


async def test_a_deleted_channel_is_not_retried(server):
    await server.begin()
    server.env.inject_error("POST", MESSAGES, status=404, code=10003, times=None)
    await move(server)
    requests = len(server.env.http_requests)

    await server.env.advance_time(7200)

    assert len(server.env.http_requests) == requests
    assert server.query("SELECT due_at FROM outbox") == [(None,)]


async def test_a_refused_upload_goes_out_as_text(server):
    await server.begin()
    server.env.inject_error("POST", MESSAGES, status=413, code=40005)
    await move(server)

    assert "turn 2 of 18" in server.posts()[-1].content
    assert not server.posts()[-1].attachments
    assert server.awaited()


@pytest.mark.parametrize(
    ("flag", "name"),
    [
        ("send_messages", "Send Messages"),
        ("attach_files", "Attach Files"),
        ("embed_links", "Embed Links"),
        ("view_channel", "View Channel"),
    ],
)
async def test_a_permission_missing_at_the_start_is_named(server, flag, name):
    denied = {server.guild.default_role: discord.PermissionOverwrite(**{flag: False})}
    user = server.users[0]
    denied[user.member] = discord.PermissionOverwrite(**{flag: True})
    reply = await user.at(server.guild.create_text_channel("shut", overwrites=denied)).slash(
        "game new", game="kingdom"
    )

    assert reply.flags.ephemeral
    assert name in reply.content
    assert server.query("SELECT count(*) FROM games") == [(0,)]


async def test_a_permission_lost_mid_game_is_named_and_the_move_can_be_made_later(server):
    await server.begin()
    (user,) = server.awaited()
    await server.set_bot_permissions(attach_files=False)

    panel = await user.open_panel()
    assert "Attach Files" in panel.content
    panel = await user.press(panel, "A:")
    assert "Attach Files" in panel.content
    assert server.moves() == 0

    await server.set_bot_permissions(attach_files=True)
    await user.press(panel, "A:")
    assert server.moves() == 1


async def test_a_permission_lost_between_the_move_and_its_post_loses_nothing(server):
    await server.begin()
    server.env.inject_error("POST", MESSAGES, status=403, code=50013)
    await move(server)
    assert owed(server) == 1

    await server.users[0].slash("game status")

    assert "turn 2 of 18" in server.posts()[-1].content


@pytest.mark.logs_errors
async def test_a_move_is_posted_even_if_its_panel_cannot_be_updated(server):
    await server.begin()
    (user,) = server.awaited()
    panel = await user.open_panel()
    server.env.inject_error("PATCH", "/webhooks/*", status=404, code=10015)

    reply = await user.press(panel, "A:")

    assert "What you did was saved" in reply.content
    assert f"{user.name} played" in server.posts()[-1].content


@pytest.mark.logs_errors
@pytest.mark.parametrize(
    ("label", "saved"), [("Hint", True), ("Vote to pause", True), ("Standing orders", False)]
)
async def test_an_apology_says_whether_anything_was_committed(server, label, saved):
    await server.begin(options=["Hints: Allowed"])
    (user,) = server.awaited()
    more, before = await user.slash("game status"), server.query("SELECT * FROM games, seats")
    server.env.inject_error("PATCH", "/webhooks/*", status=404, code=10015)

    reply = await user.choose(more, label)

    assert (server.query("SELECT * FROM games, seats") != before) is saved
    assert ("What you did was saved" if saved else "The game is as it was") in reply.content


@pytest.mark.logs_errors
async def test_a_look_at_the_servers_settings_is_not_called_saved(server):
    manager = server.add_user("Manager", manage_guild=True)
    server.env.inject_error("PATCH", "/webhooks/*", status=404, code=10015)

    assert "The game is as it was" in (await manager.slash("server")).content


@pytest.mark.logs_errors
async def test_an_error_in_the_rules_gets_an_apology_and_changes_nothing(
    server, monkeypatch, caplog
):
    await server.begin()
    (user,) = server.awaited()
    panel, before = await user.open_panel(), server.query("SELECT * FROM games")
    kingdom, apply = GAMES["kingdom"], GAMES["kingdom"].apply

    def apply_and_break(*arguments):
        result = apply(*arguments)
        patch.setattr(kingdom, "prompts", lambda *_: 1 / 0)  # Once the move has been written.
        return result

    with monkeypatch.context() as patch:
        patch.setattr(kingdom, "apply", apply_and_break)
        reply = await user.press(panel, "A:")

    assert reply.flags.ephemeral
    assert "The game is as it was" in reply.content
    assert re.search(r"reference: (\w+)", reply.content)[1] in caplog.text
    assert (server.query("SELECT * FROM games"), server.moves()) == (before, 0)
    await user.press(panel, "A:")
    assert server.moves() == 1


@pytest.mark.logs_errors
async def test_a_game_can_be_played_when_nothing_can_be_drawn(tmp_path):
    class Broken(Painter):
        def board(self, subject):
            raise OSError("no fonts")

        panel = board

    async with serving(tmp_path / "games.db", painters={"kingdom": Broken}) as server:
        await server.begin()
        await server.play(2)
        assert "turn 3 of 18" in server.posts()[-1].content
        assert not server.posts()[-1].attachments


async def test_while_drawing_hangs_the_click_is_acknowledged_and_other_games_go_on(tmp_path):
    drawing, release = threading.Event(), threading.Event()

    class Slow(Painter):
        def panel(self, subject):
            drawing.set()
            assert release.wait(30)
            return super().panel(subject)

    async with serving(tmp_path / "games.db", painters={"kingdom": Slow}) as server:
        other = server.guild.create_text_channel("other")
        await server.begin(channel=other)
        await server.begin()
        posts, requests = len(server.posts(other)), len(server.env.http_requests)

        click = asyncio.create_task(server.awaited()[0].open_panel())
        try:
            assert await asyncio.to_thread(drawing.wait, 30)
            assert [r.path[-9:] for r in server.env.http_requests[requests:]] == ["/callback"]
            # SimCord takes one action at a time, so the other game is moved behind its back.
            await server.move_directly(other)
            async with asyncio.timeout(30):
                while len(server.posts(other)) == posts:  # noqa: ASYNC110
                    await asyncio.sleep(0.01)
            assert not click.done()
        finally:
            release.set()
        assert moves_of(await click)


async def test_past_the_cap_on_open_games_no_thread_is_made(server, monkeypatch):
    monkeypatch.setattr(game_limits, "MOST_OPEN_GAMES", 1)
    await server.set_bot_permissions(create_public_threads=True)
    await server.lobby()

    reply = await server.users[0].slash("game new", game="kingdom", thread=True)

    assert "the most for one person" in reply.content
    assert not any("/threads" in request.path for request in server.env.http_requests)


async def test_a_client_that_never_logged_in_can_be_closed(tmp_path):
    await create_bot(Settings(database=tmp_path / "games.db")).close()
    assert not (tmp_path / "games.db").exists()


@pytest.mark.logs_errors
async def test_a_turn_is_posted_when_its_picture_cannot_be_described(tmp_path):
    class Speechless(Painter):
        def describe(self, kind, subject):
            raise KeyError(kind)

    async with serving(tmp_path / "games.db", painters={"kingdom": Speechless}) as server:
        await server.begin()
        assert server.awaited()
        assert not server.last().attachments
