"""A private table opened from a position, with a computer in the other seat."""

import pytest

from bot.operating.housekeeping import IDLE_DAYS, expire
from bot.settings import Settings
from bot.table import queries
from bot.table.house_rules import DAY
from bot.table.lobby import computer_seats
from bot.table.private import private_tables
from bot.table.transaction.errors import Denied
from bot.table.transaction.people import Person
from bot.table.transaction.tables import Request
from bot.table.turns import moves
from rules.core.effort import Strength
from rules.core.engine.prompts import Answer
from storage import games, restoring
from storage.rows import Place, Purpose, Seat, Status
from tests.bot.host import Host
from tests.toy.game import Toy

OWNER = Person(1, "Ann")


@pytest.fixture
def host(tmp_path):
    opened = Host(tmp_path / "games.db")
    yield opened
    opened.close()


def open_one(host, person=OWNER, purpose=Purpose.PRACTICE):
    game, seats = (
        Toy.builtin(),
        [Seat(person.id, person.name), computer_seats.computer(Strength.QUICK)],
    )
    start = game.setup([None, None], {"length": "short"}, seed=0)
    return host.do(private_tables.open_table, person, purpose, game, seats, start).id


def test_it_is_played_to_its_end_from_any_server_and_leaves_no_trace(host):
    game_id = open_one(host)
    while (table := host.table(game_id)).running:
        assert table.row.timers() == (None, None)
        assert not host.do(queries.games_of, OWNER.id)
        assert not host.read(games.count_open, OWNER.id)
        prompt, anywhere = table.awaited_from(0), Place(table.row.version, table.row.version)
        host.do(moves.play, Request(OWNER, anywhere, game_id), 0, Answer(prompt.id, prompt.default))
    assert table.row.status is Status.FINISHED
    assert not host.do(queries.has_finished, OWNER.id, Toy.id)
    assert not any(host.dump()[name] for name in ("outbox", "results", "ratings", "guilds"))


def test_nobody_else_reaches_it(host):
    request = Request(Person(2, "Bob", manager=True), Place(0, 0), open_one(host), cleared=True)
    with pytest.raises(Denied):
        host.run(host.tables.get(request))
    assert host.run(host.tables.find(Request(OWNER, Place(0, 0)))) is None


def test_a_person_has_one_for_each_purpose(host):
    ids = [open_one(host), open_one(host, purpose=Purpose.LESSON), open_one(host, Person(2, "Bob"))]
    ids.append(open_one(host))
    assert [game_id for (game_id,) in host.query("SELECT id FROM games ORDER BY id")] == ids[1:]


def test_an_idle_one_is_erased_even_where_games_are_kept_for_good(host):
    open_one(host)
    for days, left in ((IDLE_DAYS - 1, 1), (IDLE_DAYS + 1, 0)):
        host.run(expire(host.tables.database, Settings(keep_days=0), host.now + days * DAY))
        assert len(host.dump()["games"]) == len(host.dump()["packs"]) == left


def test_a_restore_has_no_channel_to_tell_of_it(host):
    open_one(host)
    assert restoring.summaries(host.path) == {}
