"""What a simulation counts as used, and how it tells the endings apart."""

import pytest

from rules.gargoyles.game import Gargoyles
from tests.rules.gargoyles.given import DAWN, given, new_game


def test_a_game_could_use_its_own_heroes_and_scenario():
    game = new_game(["hudson", "xanatos"], game=Gargoyles.builtin(), scenario="battle")
    usable = set(game.game.usable(game.state.world).values())
    assert usable >= {"Air Lunge", "Steel Clan Strike", "Eye of Odin"}
    assert {label for label in usable if label.startswith(("Hudson", "Goliath", "Air Lunge:"))} == {
        *("Hudson: special skill", "Hudson: token skill", "Hudson: Day effect")
    }
    assert "Incantation" not in usable


@pytest.mark.parametrize(
    ("card", "dice", "labels"),
    [
        ("keen", "HHH", {"keen"}),
        ("keen", "**H", {"keen", "keen: special skill", "ann: special skill"}),
        ("daze", "H", {"daze"}),
    ],
)
def test_a_special_skill_counts_only_when_a_face_fires_it(card, dice, labels):
    match = given("ann:E5 bob:A1 demona:E6", hands={"ann": card}, dice=dice)
    assert match.play(f"{card}:demona:").used == labels


def test_a_token_skill_is_its_owners_whoever_calls_for_it():
    assert given("ann:E5 bob:A1", tokens={"bob": 1}).play("skill:bob").used == {"bob: token skill"}


@pytest.mark.parametrize(
    ("cat", "night", "labels"),
    [
        ("cat:A1:5", "", {"calm"}),
        ("cat:A1", DAWN, {"dan: Day effect"}),
        ("cat:A1:5", DAWN, {"cat: Day effect", "dan: Day effect"}),
    ],
)
def test_a_day_effect_counts_only_when_it_does_something(cat, night, labels):
    assert given(f"{cat} dan:A2", night=night).play("end").used == labels


def test_an_item_counts_when_a_hero_takes_it():
    match = given("ann:E5 eye:E6", scenario="battle")
    assert match.play("take:eye:").used == {"eye"}


def test_the_ending_says_how_the_game_was_lost():
    match = given("ann:K2:1 bob:A1", villains="jet", dice="HHH").play("end")
    assert match.outcome.reason == "a hero fell"
