"""What /play makes of typed moves."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.table.errors import Denied
from bot.table.table import Table
from bot.table.typed import resolve
from rules.catalogue import GAMES
from storage.rows import GameRow, House, Place, Seat, Status


def key_for(text):
    game = GAMES["kingdom"].builtin()
    options = {"heroes": "chosen", "seating": "joined"}
    state = game.setup(["paladude", "clergeon"], options, 1).state
    state.world.heroes[0].hand.cards = ["deja-vu", "deja-vu-again", "swagger"]
    seats, saved = [Seat(1, "Red"), Seat(2, "Blue")], game.codec.dump(state)
    row = GameRow(
        1,
        Place(1, 1),
        game.id,
        Status.RUNNING,
        {},
        House(),
        seats,
        1,
        1,
        None,
        1,
        None,
        None,
        saved,
    )
    table = Table(row, game)
    return resolve(table, table.prompts(), text).key


@pytest.mark.parametrize(
    ("text", "key"),
    [
        ("c", "swagger:cw"),
        ("SWAGGER CW", "swagger:cw"),
        ("swag clockwise", "swagger:cw"),
        ("counterclockwise swagger", "swagger:ccw"),
        ("Swagger ↺ 2", "swagger:ccw"),
        ("Swagger ↺ 2 → claim Gold Co…", "swagger:ccw"),
        ("swagger:ccw", "swagger:ccw"),
        ("deja vu", "deja-vu:cw"),
        ("DÉJÀ-VU", "deja-vu:cw"),
        ("again", "deja-vu-again:ccw"),
    ],
)
def test_a_move_can_be_typed_in_many_ways(text, key):
    assert key_for(text) == key


@pytest.mark.parametrize("text", ["swagger", "swagger 2", "deja", "clockwise"])
def test_an_ambiguous_move_gets_a_question(text):
    with pytest.raises(Denied, match=r"could mean .* or "):
        key_for(text)


@pytest.mark.parametrize("text", [" ", "→", "e", "s", "swagger 3"])
def test_a_move_that_matches_nothing_is_refused(text):
    with pytest.raises(Denied, match="None of your choices"):
        key_for(text)


@settings(derandomize=True, max_examples=60, deadline=None, database=None)
@given(st.text(max_size=30))
def test_any_text_is_a_legal_move_or_a_plain_refusal(text):
    try:
        key = key_for(text)
    except Denied:
        return
    assert key in {"deja-vu:cw", "deja-vu-again:ccw", "swagger:cw", "swagger:ccw"}
