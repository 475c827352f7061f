"""Queued moves that were stored with their impacts, before migration 0015, open as plans."""

import json
import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.ui import plan_text
from bot.ui.notice_text import seat_news
from tests.bot.host import Host

QUEUED = """SELECT game_id, seat, json_extract(body, '$.queued') FROM seats
            WHERE json_extract(body, '$.queued') NOT NULL"""


@pytest.fixture
def path(tmp_path):
    saved = Path(__file__).with_name("2027-01.db.xz").read_bytes()
    (tmp_path / "games.db").write_bytes(lzma.decompress(saved))
    return tmp_path / "games.db"


def test_each_becomes_a_plan_of_that_one_choice(path):
    with closing(sqlite3.connect(path)) as old:
        queued = old.execute(QUEUED).fetchall()
    assert len(queued) > 5
    with closing(Host(path)) as host:
        for game_id, seat, move in queued:
            table = host.table(game_id)
            plan, key = table.row.seats[seat].plan, json.loads(move)["key"]
            assert plan.keys == [key]
            assert plan_text.labels(table, seat, plan)[key] != key


def test_the_news_of_one_is_still_told(path):
    told = {
        "played": "Played by your plan: ",
        "changed": "no longer as good",
        "not-offered": "could no longer be played",
        "endless": "never stop",
    }
    with closing(sqlite3.connect(path, isolation_level=None)) as old:
        cases = list(zip(old.execute(QUEUED).fetchall(), told, strict=False))
        for (game_id, seat, move), result in cases:
            news = json.dumps({"type": "dequeued", "move": json.loads(move), "result": result})
            change = "json_remove(json_set(body, '$.news', json(?)), '$.queued')"
            where = "game_id = ? AND seat = ?"
            old.execute(f"UPDATE seats SET body = {change} WHERE {where}", (news, game_id, seat))
    with closing(Host(path)) as host:
        for (game_id, seat, _), result in cases:
            assert told[result] in seat_news(host.table(game_id), seat)
