"""Migration 0007, on a database in which the release had stored sentences.

Beside it is what the release made of it: each post's words, each seat's news, and what became of
a queued move when play went on with the moves given.
"""

import json
import lzma
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.table.management import personal
from bot.table.transaction import outbox_items
from bot.table.transaction.outbox_items import Notice, TeamNotice, TurnEnded
from bot.table.turns import moves
from bot.ui.notice_text import notice_lines, seat_news
from bot.ui.waiting import ANY_ORDER, call_lines
from rules.core.engine.prompts import Answer
from tests.bot.host import Host, by
from tests.e2e.server import serving

HERE = Path(__file__).parent / "sentences"
RELEASED = json.loads(lzma.decompress((HERE / "as-released.json.xz").read_bytes()))
QUEUED = RELEASED["queued"]


@pytest.fixture
def path(tmp_path):
    (tmp_path / "old.db").write_bytes(lzma.decompress((HERE / "games.db.xz").read_bytes()))
    return tmp_path / "old.db"


@pytest.fixture
def host(path):
    with closing(Host(path)) as opened:
        yield opened


def unsent(host):
    """The words of each post that the outbox held them for."""
    said = []
    for game_id, payload in host.query("SELECT game_id, payload FROM outbox ORDER BY id"):
        table = host.table(game_id)
        match item := outbox_items.decode(payload):
            case Notice():
                said.append(notice_lines(table, item) + call_lines(table, item.call))
            case TeamNotice():
                said.append(notice_lines(table, Notice(item.fact)))
            case TurnEnded():
                said.append(call_lines(table, item.call))
    return said


def undated(said):
    """Downtime has moved the deadlines since, and the release gave several calls no heading."""
    return [
        [line.partition(" Due <t:")[0] for line in lines if line != ANY_ORDER] for lines in said
    ]


def test_unsent_posts_keep_their_words_through_this_start_and_the_next(host):
    assert undated(unsent(host)) == undated(RELEASED["posts"])
    host.crash(0)
    assert undated(unsent(host)) == undated(RELEASED["posts"])


def test_forgetting_reaches_the_names_in_old_posts(host):
    assert "Name9, a moderator, paused the game." in str(unsent(host))
    for user in (9, 1):
        host.do(personal.forget, user)
    assert "Former player, a moderator, paused the game." in str(unsent(host))
    stored = str(host.query("SELECT payload FROM outbox"))
    assert [name for name in ("Name1", "Name2", "Name9") if name in stored] == ["Name2"]


def test_seat_news_still_shows(host):
    shown = [[game, seat, seat_news(host.table(game), seat)] for game, seat, _ in RELEASED["news"]]
    assert shown == RELEASED["news"]


def test_a_queued_move_is_a_plan_that_plays_wherever_the_move_would_have(host):
    lapsed = 0
    for case in QUEUED:
        table = host.table(case["game"])
        for seat, prompt, key in case["moves"]:
            request = by(table.row.seats[seat].user_id, table.row.place.channel_id)
            table = host.do(moves.play, request, seat, Answer(prompt, key))
        told = seat_news(table, case["seat"])
        assert re.search(r"[:,] (.* \d)", case["news"])[1] in told
        assert "lapsed" in case["news"] or told.startswith("Played by your plan")
        lapsed += "lapsed" in told
    assert 0 < lapsed < len(QUEUED)


def test_a_damaged_game_loses_only_its_own_queued_move(path):
    damaged, sound = QUEUED[:2]
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("UPDATE games SET snapshot = x'00' WHERE id = ?", (damaged["game"],))
    with closing(Host(path)) as host:
        assert "lapsed" in seat_news(host.table(damaged["game"]), damaged["seat"])
        assert host.table(sound["game"]).row.seats[sound["seat"]].plan


@pytest.mark.parametrize(
    "damage",
    [
        """UPDATE games SET house = '{"paused": 7}' WHERE id = ?""",
        "INSERT INTO outbox (game_id, payload, lane) VALUES (?, '{cut sh', '')",
    ],
)
def test_a_damaged_row_does_not_stop_the_upgrade(path, damage):
    damaged, sound = QUEUED[:2]
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute(damage, (damaged["game"],))
    with closing(Host(path)) as host:
        assert host.table(sound["game"]).row.seats[sound["seat"]].plan
        assert "\ue000" not in "".join(text for (text,) in host.query("SELECT payload FROM outbox"))


async def test_the_bot_sends_what_the_release_left_unsent(path, tmp_path):
    async with serving(tmp_path / "games.db") as server:
        await server.wait(0)
        with closing(sqlite3.connect(path, isolation_level=None)) as old:
            ((game_id,),) = old.execute(
                "SELECT game_id FROM outbox WHERE payload LIKE '%Replaced%'"
            )
            old.execute("PRAGMA foreign_keys = ON")
            old.execute("DELETE FROM games WHERE id != ?", (game_id,))
            place = server.guild.id, server.channel.id
            old.execute("UPDATE games SET guild_id = ?, channel_id = ?", place)
            old.execute("UPDATE outbox SET due_at = 0")
            with closing(sqlite3.connect(tmp_path / "games.db")) as live:
                old.backup(live)

        await server.restart()
        await server.wait(0)

        posted = [message.content for message in server.channel.history()]
        assert any("Name9, a moderator, freed Name4's seat." in text for text in posted)
        assert "**Game over**\nEvery player has left." in posted[-1]
