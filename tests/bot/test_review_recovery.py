"""A review gets each decision with the very states that it was made in and led to."""

from contextlib import closing, suppress

import pytest

from bot.table.management import seating
from bot.table.review.recovery import recover
from bot.table.transaction.errors import Denied
from bot.table.turns import moves, undo
from rules.core.engine.chance import Chance
from rules.core.engine.orders import ASK_ME
from rules.core.engine.prompts import Answer
from storage import history
from tests.bot.host import Host, by

PART = 7
"""Moves in a job: few, so that many a turn is cut in two."""


@pytest.fixture
def host(tmp_path):
    with closing(Host(tmp_path / "games.db")) as opened:
        yield opened


def play(host, truth, decisions):
    """At random. `truth` gets each move's seat, answer, and worlds before and after."""
    for _ in range(decisions):
        if not (table := host.table()).running:
            return
        prompt, chance = table.blocking()[0], Chance.seeded(table.row.version)
        key = prompt.question.sample(table.game.position(table.state), prompt.seat, chance)
        request = by(table.row.seats[prompt.seat].user_id)
        after = host.do(moves.play, request, prompt.seat, Answer(prompt.id, key))
        truth[after.row.version] = prompt.seat, key, table.state.world, after.state.world


def recovered(host):
    table, state, left, found = host.table(), None, [], []
    for after in range(0, table.row.version, PART):
        rows = host.read(history.moves_in_full, table.id, after, after + PART)
        frames = host.read(history.frames, table.id, after, after + PART, table.row.version)
        part = recover(table, state, left, rows, frames)
        state, left, found = part.state, part.left, found + part.moves
    return found


def decisions_in(host, found):
    load = host.table().game.codec.load
    return {
        move.number: (move.seat, move.key, load(move.before).world, load(move.after).world)
        for move in found
        if move.key is not None
    }


def standing(host, truth):
    stand = {number for (number,) in host.query("SELECT number FROM moves WHERE undone ISNULL")}
    return {number: truth[number] for number in truth if number in stand}


@pytest.mark.parametrize("kind", ["kingdom", "gargoyles", "amulet", "dungeon"])
def test_every_decision_that_stands_is_recovered(host, kind):
    host.begin(kind, 1, people=3)
    truth = {}
    for _ in range(6):
        play(host, truth, 4)
        seat = truth[max(truth)][0]
        with suppress(Denied):
            host.do(undo.undo, by(host.table().row.seats[seat].user_id))
    found = recovered(host)
    assert (found[0].number, found[0].key) == (1, None)
    assert decisions_in(host, found) == standing(host, truth)
    if kind != "kingdom":
        assert len(standing(host, truth)) < len(truth), "nothing was undone"


def test_moves_from_before_a_change_of_standing_orders_are_recovered(host):
    table, truth = host.begin("gargoyles", 1, people=2), {}
    play(host, truth, 25)
    for number, seat in enumerate(table.row.seats):
        for order in table.game.standing_orders:
            host.do(seating.set_order, by(seat.user_id), number, order.key, ASK_ME.key)
    play(host, truth, 15)
    assert decisions_in(host, recovered(host)) == truth


def test_the_moves_after_a_rewind_go_on_from_its_new_deal(host):
    host.begin("gargoyles", 1, people=2)
    truth = {}
    play(host, truth, 12)

    async def rewind(tables):
        async with tables.system_change(1) as change:
            await undo.rewind(change, (await undo.stops(change.db, change.table))[1].move)

    host.do(rewind)
    play(host, truth, 12)
    assert decisions_in(host, recovered(host)) == standing(host, truth) != truth


def test_a_turn_that_no_longer_plays_as_it_did_is_charted_but_not_judged(host):
    host.begin("gargoyles", 1, people=2)
    truth = {}
    play(host, truth, 20)
    host.query("UPDATE moves SET before = NULL")
    first, second = sorted({move for (move,) in host.query("SELECT move FROM frames")})[1:3]
    assert second - first > 1
    host.query(
        """UPDATE frames SET snapshot = CAST(json_set(CAST(snapshot AS TEXT), '$.world.round', 9)
           AS BLOB) WHERE move = ?""",
        second,
    )
    host.query(
        "UPDATE moves SET records = (SELECT records FROM moves WHERE number = 1) WHERE number = ?",
        second,
    )
    found = {move.number: move for move in recovered(host)}
    assert [number for number in found if first < number <= second] == [second]
    assert found[second].key is None
    assert found[first].key is not None
