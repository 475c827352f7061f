"""What is kept of shelved games and absent people, and for how long."""

import lzma
from contextlib import closing

import pytest

from bot.operating import housekeeping
from bot.settings import Settings
from bot.table.house_rules import DAY
from bot.table.management import maintenance, personal, shelving
from tests.bot.host import Host, by
from tests.e2e.reviewer import RELEASE, SAVES


@pytest.fixture
def host(tmp_path):
    with closing(Host(tmp_path / "games.db")) as opened:
        opened.begin("toy", 1, 2)
        opened.wait(31 * DAY)
        yield opened


def kept_after(host, days):
    now = host.now + days * DAY
    host.run(housekeeping.expire(host.tables.database, Settings(host.path), now))
    return bool(host.query("SELECT 1 FROM games"))


def test_a_shelved_game_is_kept_until_its_last_player_is_forgotten(host):
    host.do(personal.forget, 1)
    assert kept_after(host, 9999)
    host.do(personal.forget, 2)
    assert kept_after(host, 179)
    assert not kept_after(host, 181)


def test_forgetting_someone_erases_what_they_missed(host):
    assert host.query("SELECT user_id FROM unseen") == [(1,), (2,)]
    host.do(personal.forget, 1)
    assert host.query("SELECT user_id FROM unseen") == [(2,)]


def test_both_go_with_a_server_that_has_removed_the_bot(host):
    host.do(maintenance.reconcile_guilds, [])
    host.wait(maintenance.PURGE_AFTER)
    assert host.query("SELECT 1 FROM games UNION SELECT 1 FROM unseen") == []


def test_an_unreadable_game_is_shelved_too_and_then_left_in_peace(tmp_path):
    with closing(Host(tmp_path / "games.db")) as host:
        host.begin("toy", 1, 2)
        host.query("UPDATE games SET snapshot = x'00'")
        host.wait(31 * DAY)
        assert host.query("SELECT shelved_at, wake_at FROM games") == [(host.now, None)]


def test_the_releases_games_are_shelved_a_month_after_their_last_change(tmp_path):
    path = tmp_path / "games.db"
    path.write_bytes(lzma.decompress((SAVES / f"{RELEASE}.db.xz").read_bytes()))
    with closing(Host(path)) as host:
        host.prompt_computers = False
        running = "SELECT min(id), updated_at FROM games WHERE status = 'running'"
        ((game_id, changed),) = host.query(running)
        host.query("UPDATE games SET wake_at = NULL WHERE id != ?", game_id)
        host.now = max(host.now, changed)
        host.wait(30 * DAY)
        assert not host.table(game_id).row.shelved
        host.wait(2 * DAY)
        row = host.table(game_id).row
        assert row.shelved

        request = by(row.players[0], game_id=game_id)
        assert host.do(shelving.take_up, request, row.place, moderator=True).playing
