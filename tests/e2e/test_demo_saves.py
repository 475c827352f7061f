"""What the demo keeps between runs, and where. Its page is left out."""

from contextlib import asynccontextmanager
from functools import partialmethod

import pytest

from bot import Settings
from bot.client import Slowdelve
from bot.demo.saving import FILE, demo_file
from bot.demo.server import demo_server
from bot.serve import StartError
from rules.catalogue import GAMES
from rules.core.lessons.lesson import lesson_of
from tests.e2e.learner import do_steps
from tests.e2e.server import DAY, User, labels_of, moves_of, text_of

REAL = FILE.with_name("slowdelve.db")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(Slowdelve, "__init__", partialmethod(Slowdelve.__init__, draw_apart=False))


@asynccontextmanager
async def run(*, fresh=False):
    """Gives the server, and its first two players."""
    with demo_file(REAL, fresh=fresh) as file:
        async with demo_server(Settings(database=file.path)) as server:
            yield server, *(User(server, member, server.channel) for member in server.people[:2])


def posts(server):
    return [message for message in server.channel.history() if not message.flags.ephemeral]


async def choose(server, user, title):
    return await user.press(posts(server)[0], f"Play {title}")


async def begin_together(server, first, second):
    await choose(server, first, "Awesome Kingdom")
    await first.choose(posts(server)[-1], "Remove a computer")
    await second.press(posts(server)[-1], "Join")
    await first.press(posts(server)[-1], "Start")


async def test_each_game_opens_ready_to_start_and_is_there_again_in_the_next_run():
    async with run() as (server, first, _):
        for game in GAMES.values():
            await choose(server, first, game.title)
            assert "Any player can press **Start**" in posts(server)[-1].content
    async with run() as (server, first, _):
        for game_id, game in enumerate(GAMES.values(), 1):
            await choose(server, first, game.title)
            (lobby,) = (post for post in posts(server) if "Start" in labels_of(post))
            assert game.title in lobby.content
            assert first.named in lobby.content
            assert f":{game_id}:" in lobby.components[-1].children[0].custom_id
    async with run(fresh=True) as (server, first, _):
        assert "No games are open" in (await first.slash("games")).content


async def test_a_game_goes_on_with_its_clock_and_its_vote_after_skipped_days():
    async with run() as (server, first, second):
        await begin_together(server, first, second)
        await server.skip_a_day()
        board, stopped = posts(server)[-1], server.now()
        assert "A stand-in played" in board.content
        await first.slash("game end")

    async with run() as (server, first, second):
        assert stopped < server.now() < stopped + DAY
        _, _, again, vote = posts(server)
        assert again.content == board.content
        assert again.attachments[0].filename == board.attachments[0].filename
        awaited = first if f"{first.named}, your turn" in again.content else second
        assert moves_of(await awaited.press(again, "Take turn"))
        await second.press(vote, "Yes")

    async with run() as (server, first, _):
        assert len(posts(server)) == 1
        assert "Ended early" in text_of(await first.slash("games"))


async def test_a_lesson_goes_on_in_the_next_run_and_ends_in_a_game_that_the_page_shows():
    steps = lesson_of(GAMES["kingdom"]).steps
    async with run() as (server, first, _):
        for game in reversed(GAMES.values()):
            opening = await first.press(posts(server)[0], f"Learn {game.title}")
            assert f"Learn {game.title}" in opening.content
        await do_steps(first, await first.press(opening, "Begin"), steps[:1])

    async with run() as (server, first, _):
        await choose(server, first, "Amulet")
        panel = await first.press(posts(server)[0], "Learn Awesome Kingdom")
        assert "Step 2 of" in panel.content
        await first.press(await do_steps(first, panel, steps[1:]), "Play with a computer")

        assert "## Awesome Kingdom" in posts(server)[-1].content
        assert "Quick bot" in posts(server)[-1].content
        assert not server.channel.threads


async def test_a_second_game_of_a_kind_does_not_push_out_the_one_set_aside():
    async with run() as (server, first, _):
        await choose(server, first, "Awesome Kingdom")
        await choose(server, first, "Amulet")
        await first.slash("game leave")
        await first.press(await first.slash("game new"), "Awesome Kingdom")
        assert "set aside already" in (await choose(server, first, "Amulet")).content


def test_the_real_database_is_never_the_demos():
    FILE.write_text("real games")
    REAL.symlink_to(FILE)
    for real in (FILE.resolve(), REAL):
        with demo_file(real, fresh=True) as file:
            assert not file.path.exists()
            assert "not kept. SLOWDELVE_DB names" in file.about
    assert FILE.read_text() == "real games"


def test_a_second_demo_keeps_nothing_and_erases_nothing():
    with demo_file(REAL, fresh=False) as first:
        FILE.write_text("demo games")
        with demo_file(REAL, fresh=True) as second:
            assert str(FILE.resolve()) in first.about
            assert "not kept. Another Slowdelve" in second.about
    assert FILE.read_text() == "demo games"
    assert not second.path.parent.exists()


async def test_a_damaged_file_says_how_to_start_afresh():
    FILE.write_text("not a database")
    with pytest.raises(StartError, match="slowdelve demo --fresh"):
        async with run():
            pass
