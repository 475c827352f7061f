"""The rulebook's worked examples, on the real map with the real cards."""

import pytest

from rules.gargoyles.game import Gargoyles
from rules.gargoyles.model import events as ev
from tests.rules.gargoyles.given import asking, given

REAL = {"game": Gargoyles.builtin(), "scenario": "information"}


def lunge(start="F4", end="g2"):
    game = given(
        f"hudson:{start} goliath:A12 steel-clan-1:G1",
        **REAL,
        hands={"hudson": "air-lunge"},
        decks={"hudson": "old-steel", "goliath": "roar roar"},
        villains="steel-clan-strike",
        dice="HH-*",
    )
    return game.play("play:air-lunge", end)


def strike():
    return given(
        "hudson:A6 goliath:I6 steel-clan-1:E6 steel-clan-2:A9",
        **REAL,
        villains="steel-clan-strike",
        night="tractor-beam",
        orders=asking("ties", "hudson"),
        dice="H- --",
    ).play("end")


@pytest.mark.rule("GA-X1", "GA-136", "GA-137")
def test_air_lunge_from_a_roof_has_strength_four():
    game = lunge()
    assert (game.at("hudson"), game.rolls, game.actions) == ("G2", [4], 2)


@pytest.mark.rule("GA-137")
def test_air_lunge_from_the_street_has_strength_two():
    assert lunge("D1", "f1").rolls == [2]


@pytest.mark.rule("GA-X2", "GA-X3", "GA-136")
def test_two_hits_fell_the_steel_clan_and_the_special_lets_goliath_draw():
    game = lunge().play("goliath")
    assert (game.at("steel-clan-1"), game.hand("goliath"), game.actions) == (None, "roar", 2)


@pytest.mark.rule("GA-X4")
def test_hudson_walks_onto_the_eyrie_and_the_villain_phase_begins():
    game = lunge().play("goliath", "h1")
    assert (game.actions, game.events(ev.VillainCardPlayed)) == (1, [])
    assert (game.play("i1").at("hudson"), len(game.events(ev.VillainCardPlayed))) == ("I1", 1)


@pytest.mark.rule("GA-X5", "GA-138")
def test_steel_clan_strike_activates_both():
    assert strike().choices() == {"steel-clan-1", "steel-clan-2"}


@pytest.mark.rule("GA-X6", "GA-139", "GA-R6")
def test_hudson_sends_the_first_to_goliath():
    game = strike().play("steel-clan-1")
    assert game.choices() == {"hudson", "goliath"}
    game.play("goliath", "h6")
    assert (len(game.events(ev.Moved)[0].path) - 1, game.rolls) == (3, [2])
    assert [(event.figure, event.amount) for event in game.events(ev.Damaged)] == [("goliath", 1)]


@pytest.mark.rule("GA-X7", "GA-X8", "GA-138")
def test_the_second_stops_beside_hudson_and_the_card_is_discarded():
    game = strike().play("steel-clan-1", "goliath", "h6", "a7")
    assert (len(game.events(ev.Moved)[1].path) - 1, game.attacks[1]) == (2, "steel-clan-2>hudson")
    assert [event.figure for event in game.events(ev.Damaged)] == ["goliath"]
    assert (game.world.villain_side.discards, len(game.world.night)) == (["steel-clan-strike"], 1)
