"""Gems, and the Amulet that they charge."""

import pytest

from rules.amulet.model.terms import Gem, Phase, Place
from rules.amulet.play.gems import PlaceGem
from tests.rules.amulet.given import plain

AMULET = "r.b.r/.4.7./o.o.g"
"""Slots 1 and 2 charge the 4; slots 2, 3 and 4 charge the 7."""


def gaining(gem, slotted=(), players=2, **when):
    """Seat 0 has just taken this gem from the Village."""
    game = plain(players, orders={0: {"gems": "ask"}})
    game.amulet(AMULET)
    game.player().slotted = list(slotted)
    game.monster("ghost", at=Place.VILLAGE, gem=gem)
    return game.start(**when).play("village")


def points(game):
    return game.game.tallies(game.view())[0]


@pytest.mark.rule("AM-49", "AM-50")
@pytest.mark.parametrize(
    ("slotted", "keys"), [([], {"red-1", "red-3", "red-loose"}), ([1], {"red-3", "red-loose"})]
)
def test_a_gem_goes_into_an_empty_slot_of_its_colour_or_stays_loose(slotted, keys):
    assert set(gaining("red", slotted).keys(0, PlaceGem)) == keys


@pytest.mark.rule("AM-49")
def test_nobody_waits_for_a_gem_until_its_owners_next_turn():
    game = gaining("red", players=3)
    assert game.awaited == (1,)

    game.idle(2)

    assert (game.awaited, game.mover) == ((0,), None)
    assert (game.play("red-3").mover, game.player().slotted) == (0, [3])


@pytest.mark.rule("AM-49")
def test_a_gem_may_be_placed_during_another_players_turn():
    game = gaining("red").play("red-1")

    assert (game.player().slotted, game.player().spare_gems, game.mover) == ([1], [], 1)


@pytest.mark.rule("AM-53", "AM-50")
@pytest.mark.parametrize(("gem", "slotted"), [("black", []), ("blue", [2])])
def test_a_gem_without_a_slot_stays_loose(gem, slotted):
    game = gaining(gem, slotted)

    assert (game.player().loose, game.player().slotted) == ([gem], slotted)


@pytest.mark.rule("AM-53", "AM-R35")
def test_a_gem_kept_loose_is_not_offered_again_with_a_later_one():
    game = gaining("red").play("red-loose")
    game.real.potions = [game.potion("sapphire", gem="blue")]
    game.idle()

    game.play("monastery", "sapphire")

    assert set(game.keys(0, PlaceGem)) == {"blue-2", "blue-loose"}
    assert game.player().loose == [Gem.RED]


@pytest.mark.rule("AM-R35")
def test_a_gem_from_the_last_turn_can_be_slotted_before_scoring():
    game = gaining("blue", [1], phase=Phase.EVENING, round=8)

    game.idle()
    assert (game.outcome, game.awaited) == (None, (0,))

    game.play("blue-2")
    assert game.outcome.scores[0].total == 4


@pytest.mark.rule("AM-51", "AM-52")
@pytest.mark.parametrize(
    ("slotted", "charged"),
    [
        pytest.param([], 0, id="neither is complete"),
        pytest.param([1], 4, id="gray slots are filled"),
        pytest.param([1, 3], 4, id="the second lacks one"),
        pytest.param([1, 3, 4], 11, id="one gem serves both"),
    ],
)
def test_a_section_is_charged_when_every_slot_around_it_is_filled(slotted, charged):
    game = gaining("blue", slotted).play("blue-2")

    assert points(game) == charged
