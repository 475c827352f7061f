"""A square typed alone means a move to it, or is refused with the reason."""

import pytest

from rules.core.engine.refusals import Illegal
from rules.dungeon.model.refusals import BadSquare, Barred, NoSuchSquare
from tests.rules.dungeon.party import duel, suffer


def typed(game, name):
    return game.game.words.square(game.view(0), game.prompt(), name)


def refusal(game, name):
    with pytest.raises(Illegal) as refused:
        typed(game, name)
    assert name in game.game.words.refusal(refused.value.reason)
    return refused.value.reason


def test_a_square_in_reach_needs_no_tile():
    assert typed(duel().activate(), "F7").key == "1f7"


@pytest.mark.parametrize(
    "reason",
    [
        BadSquare(Barred.ALREADY_THERE, "1F6"),
        BadSquare(Barred.OCCUPIED, "1G6", "Foe-0"),
        BadSquare(Barred.STRUCTURE, "1E5"),
        BadSquare(Barred.CHASM, "1E7"),
        BadSquare(Barred.TOO_FAR, "1A1", movement=2),
        NoSuchSquare("2A1", tiles=1),
    ],
)
def test_a_square_that_cannot_be_gone_to_says_why(reason):
    game = duel({"move": 2})
    game.tile(structure="E5", chasm="E7")

    assert refusal(game.activate(), reason.square) == reason


def test_a_hero_who_is_down_is_told_to_stand():
    game = duel()
    suffer(game.model("H1"), "knockdown")

    assert refusal(game.activate(), "1F7") == BadSquare(Barred.KNOCKED_DOWN, "1F7")
