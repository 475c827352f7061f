"""The time bank in each game, whatever its turns are made of."""

from contextlib import closing

import pytest

from bot.table.house_rules import DAY, HOUR, MINUTE
from bot.table.lobby import lobbies
from bot.table.management import seating
from bot.table.turns import moves
from rules.core.engine.events import events_of
from rules.core.engine.milestones import TookTurn
from rules.core.engine.prompts import Answer
from tests.bot.host import Host, by

KINDS = ["kingdom", "gargoyles", "amulet", "dungeon"]
AWAY, KEEN = 1, 2
DRAWN = "UPDATE seats SET body = json_set(body, '$.bank_drawn', ?)"


@pytest.fixture
def host(tmp_path):
    with closing(Host(tmp_path / "games.db")) as opened:
        yield opened


def answer(host, users):
    """One decision of theirs, if there is any. Returns how many turns it began, or else None."""
    table = host.table()
    prompt = next((p for p in table.blocking() if table.row.seats[p.seat].user_id in users), None)
    if prompt is None:
        return None
    given = Answer(prompt.id, prompt.default)
    events = events_of(table.game.apply(table.state, prompt.seat, given, table.orders).records)
    host.do(moves.play, by(table.row.seats[prompt.seat].user_id), prompt.seat, given)
    reached = table.game.milestones(table.state.world, prompt.question, prompt.seat, events)
    return sum(isinstance(milestone, TookTurn) for milestone in reached)


def begin(host, kind, seats):
    host.do(lobbies.open_lobby, by(AWAY), kind)
    for user in [*[AWAY] * (seats - 1), KEEN]:
        host.do(lobbies.join, by(user), extra=True)
    host.do(lobbies.start, by(AWAY))
    while not any(seat.acted for seat in host.table().row.held_by(AWAY)):
        answer(host, [AWAY, KEEN])


@pytest.mark.parametrize("kind", KINDS)
def test_a_turn_puts_half_a_turn_back_however_many_waits_it_has(host, kind):
    host.begin(kind, 1, 3)
    host.query(DRAWN, 100)
    turns = 0
    while turns < 6:
        turns += answer(host, [1, 2, 3])
    refilled = sum(100 - seat.bank_drawn for seat in host.table().row.seats)
    assert refilled in (turns / 2, (turns - 1) / 2), "the last turn may be unfinished"


@pytest.mark.parametrize(
    ("kind", "seats"), [("kingdom", 1), ("gargoyles", 2), ("amulet", 1), ("dungeon", 2)]
)
@pytest.mark.parametrize("calls_stand_in", [False, True])
def test_four_silent_days_cost_no_seat(host, kind, seats, calls_stand_in):
    """They begin just before a deadline, and the other player is as quick as can be."""
    begin(host, kind, seats)
    while answer(host, [KEEN]) is not None:
        pass
    host.wait(DAY - HOUR)
    for _ in range(4):
        host.wait(HOUR + MINUTE)
        for seat in seating.late_rivals(host.table(), by(KEEN).person)[:calls_stand_in]:
            host.do(seating.call_stand_in, by(KEEN), seat)
        while answer(host, [KEEN]) is not None:
            pass
        host.wait(DAY - HOUR - MINUTE)
    table = host.table()
    assert table.running
    assert len(table.row.held_by(AWAY)) == seats
    assert table.row.held_by(AWAY)[0].bank_drawn == (3 if calls_stand_in else 1)


def test_giving_up_a_seat_and_taking_it_back_does_not_refill_the_bank(host):
    host.begin("kingdom", 1, 2)
    host.query(DRAWN, 2)
    host.do(seating.resign, by(AWAY))
    host.do(lobbies.join, by(AWAY))
    assert host.table().row.held_by(AWAY)[0].bank_drawn == 2
