"""A monster's effect that counts trophies, which only a pack's own cards have."""

import msgspec
import pytest

from rules.amulet.model.content import Effect
from rules.amulet.model.terms import Wear
from rules.amulet.play.attacks import would_harm
from tests.rules.amulet.given import plain
from tests.rules.amulet.scenes import effect
from tests.rules.amulet.test_words import told


def hunted(harm):
    """Three players, with no, one and two trophies."""
    game = plain(3)
    game.monster("rat", effect=effect(harm, per_trophy=True))
    for seat in range(3):
        game.player(seat).trophies, game.player(seat).coins = ["rat"] * seat, 6
    return game


@pytest.mark.parametrize("harm", ["coins", "health"])
def test_each_player_loses_that_much_for_each_trophy(harm):
    game = hunted(harm).night()
    assert [getattr(player, harm) for player in game.world.players] == [6, 5, 4]
    assert "attacked everyone, once per trophy: Blue" in " ".join(told(game))


def test_a_weapon_is_damaged_for_each_trophy():
    game = hunted("weapon")
    for seat in range(3):
        for weapon in "abc":
            game.arm(f"{weapon}{seat}", seat=seat)
    game.night()
    assert [len(player.having(Wear.DAMAGED)) for player in game.world.players] == [0, 1, 2]


def test_a_player_with_no_trophy_needs_no_stealth_against_it():
    game = hunted("health")
    position = game.game.position(game.view())
    assert [would_harm(position, seat, "rat") for seat in range(3)] == [False, True, True]


def test_a_lasting_effect_cannot_count_them():
    lasting = effect("coins", timing="lasting", place="fair", per_trophy=True)
    with pytest.raises(msgspec.ValidationError, match="counts no trophies"):
        msgspec.convert(lasting, Effect)
