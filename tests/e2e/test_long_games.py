"""However long a game is, looking back over it decodes only a little at a time.

The bot's allowances are scaled down here, so that one game of Kingdom is a long one.
"""

import asyncio
import json

import pytest

from bot.table.history import recap
from bot.table.transaction.table import Table
from bot.ui import turn_posts
from tests.e2e.server import IN_ORDER, text_of

MOST_AT_ONCE = 12
"""Fewer than these games have turns. Each load of the table counts too."""


class Decoding:
    """The most moves and boards that were decoded without a pass of the event loop."""

    def __init__(self):
        self.most = self._in_this_pass = 0

    def _pass(self):
        self._in_this_pass = 0

    def counting(self, decode):
        def counted(*arguments):
            asyncio.get_running_loop().call_soon(self._pass)
            self._in_this_pass += 1
            self.most = max(self.most, self._in_this_pass)
            return decode(*arguments)

        return counted


@pytest.fixture
def decoding(monkeypatch):
    monkeypatch.setattr(recap, "MOVES_AT_ONCE", 3)
    monkeypatch.setattr(recap, "MOST_RECALLED", 3)
    monkeypatch.setattr(turn_posts, "MOST_TURNS_TOLD", 2)
    meter = Decoding()
    for name in ("read_records", "read_state"):
        monkeypatch.setattr(Table, name, meter.counting(getattr(Table, name)))
    return meter


async def test_a_substitute_is_told_the_latest_moves_and_where_the_rest_are(server, decoding):
    _, blue, green, *_ = server.users
    await server.begin(options=[IN_ORDER])
    await server.play(16)
    await blue.press(await blue.slash("game leave"), "Resign")
    await green.slash("game join")

    panel = await green.slash("turn")

    assert "…see More → History" in text_of(await green.press(panel, "Details"))
    assert "Green took over from Blue" in panel.content
    assert 0 < decoding.most <= MOST_AT_ONCE


async def test_the_ending_and_every_look_back_let_other_games_go_on(server, decoding):
    red, *_, onlooker = server.users
    await server.begin()
    await onlooker.slash("watch", how="daily")
    await server.play(18)

    assert server.over()
    assert "…see More → History" in server.inbox(onlooker)[-1].content
    assert "History: 19 of 19" in (await red.slash("history")).content
    assert (await red.press(await red.slash("replay"), "Score chart")).attachments
    (file,) = (await red.slash("export")).attachments
    exported = json.loads(await file.read())
    assert [move["number"] for move in exported["moves"]] == [*range(1, server.moves() + 2)]
    assert sum(line.startswith("Red played") for line in exported["story"]) == 9
    assert 0 < decoding.most <= MOST_AT_ONCE
