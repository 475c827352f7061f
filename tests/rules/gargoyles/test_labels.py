"""What a square typed alone means."""

import pytest

from rules.core.engine.refusals import Illegal
from rules.core.geometry.grid import Square
from rules.gargoyles.model.refusals import NoSuchSquare, Occupied, OutOfReach
from tests.rules.gargoyles.given import given


def typed(name):
    game = given("ann:C4 bob:A1 xanatos:E4")
    return game.game.words.square(game.view(0), game.prompt(), name)


def test_a_square_in_reach_is_the_move_to_it():
    assert typed("D5").key == "d5"


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("M4", NoSuchSquare("M4")),
        ("C4", Occupied(Square.named("C4"), None)),
        ("E4", Occupied(Square.named("E4"), "xanatos")),
        ("J4", OutOfReach(Square.named("J4"), 4, 3)),
    ],
)
def test_any_other_square_is_refused_with_the_reason(name, reason):
    with pytest.raises(Illegal) as refusal:
        typed(name)
    assert refusal.value.reason == reason
