"""Stealth, Vampire Blood and Consciousness against the monsters' effects."""

import pytest

from rules.amulet.model.events import Attacked
from rules.amulet.model.terms import Phase, Place
from rules.amulet.play.attacks import DrinkBlood, Hide
from tests.rules.amulet.scenes import (
    asked,
    curse,
    effect,
    everyone,
    gems,
    go,
    holding,
    idle,
    next_night,
)

ASK = {0: {"stealth": "ask", "vampire": "ask"}}


@pytest.mark.rule("AM-125")
def test_consciousness_cancels_one_knockout_at_night():
    game = holding("consciousness")
    game.monster("imp", effect=effect("health", 9))

    game.start(phase=Phase.NIGHT)

    assert (everyone(game, "health"), everyone(game, "knockouts")) == ([1, 6], [0, 1])
    assert (everyone(game, "coins"), game.real.potions) == ([3, 1], ["consciousness"])


@pytest.mark.rule("AM-126", "AM-R50")
def test_stealth_is_offered_on_the_reveal_and_spares_its_holder_alone():
    game = holding("stealth", orders=ASK)
    game.monster("imp", effect=effect("health", 2), gem="black")

    game.start(phase=Phase.NIGHT)
    assert (game.events(Attacked), everyone(game, "health")) == ([Attacked("imp")], [6, 6])
    game.play("drink", kind=Hide)

    assert (everyone(game, "health"), gems(game), gems(game, 1)) == ([6, 4], ["black"], [])
    assert game.real.potions == ["stealth"]


@pytest.mark.rule("AM-126")
def test_stealth_wins_the_gem_of_a_harmless_monster():
    game = holding("stealth", orders=ASK)
    game.monster("imp", gem="green")

    game.start(phase=Phase.NIGHT).play("drink")

    assert gems(game) == ["green"]


@pytest.mark.rule("AM-126")
def test_stealth_cancels_one_monsters_effect_only():
    game = holding("stealth")
    game.monster("imp", effect=effect("health", 2))
    game.monster("elf", effect=effect("health", 1))

    game.start(phase=Phase.NIGHT)

    assert everyone(game, "health") == [5, 3]


@pytest.mark.rule("AM-R50")
@pytest.mark.parametrize(
    ("timing", "health"),
    [({"timing": "recurring"}, [6, 4]), ({"timing": "returning", "place": "lair"}, [5, 4])],
)
def test_stealth_lasts_against_a_monster_in_the_village_but_not_one_that_returns(timing, health):
    game = holding("stealth")
    game.monster("imp", effect=effect("health", **timing))

    next_night(game.start(phase=Phase.NIGHT))

    assert (everyone(game, "health"), gems(game)) == (health, ["red"])


@pytest.mark.rule("AM-126", "AM-R50")
def test_stealth_on_ones_turn_opens_a_closed_location_to_its_holder():
    game = holding("stealth")
    curse(game, "close", "fair", gem="yellow")
    assert "fair" not in game.start().keys(0)

    game.play("hide:hag", "fair")

    assert (game.player().place, gems(game)) == (Place.FAIR, ["yellow"])
    assert "fair" not in game.start(1).keys(1)


@pytest.mark.rule("AM-R50")
def test_stealth_is_not_offered_against_an_effect_that_is_over():
    game = holding("stealth")
    game.monster("imp", at=Place.VILLAGE, effect=effect("health"))

    assert "hide:imp" not in game.start().keys(0)


@pytest.mark.rule("AM-129", "AM-X22")
def test_vampire_blood_heals_four_and_takes_one_from_every_other_player():
    game = holding("vampire", players=3, orders=ASK)
    for seat, health in enumerate((1, 1, 4)):
        game.player(seat).health = health

    game.start(phase=Phase.NIGHT).play("drink")

    assert (everyone(game, "health"), everyone(game, "knockouts")) == ([5, 6, 3], [0, 1, 0])
    assert game.real.potions == ["vampire"]


@pytest.mark.rule("AM-129")
def test_vampire_blood_cannot_be_drunk_by_day():
    game = holding("vampire", orders=ASK)
    game.player().health = 1

    assert not [key for key in game.start().keys(0) if "drink" in key]
    idle(game, 0, 1, 0)
    assert (asked(game), game.real.phase) == ([], Phase.EVENING)
    go(game, "dungeon", 1)
    assert (asked(game), game.real.phase) == ([DrinkBlood], Phase.NIGHT)


@pytest.mark.rule("AM-129", "AM-R53")
@pytest.mark.parametrize(("answer", "health", "knockouts"), [("drink", 2, 0), ("pass", 6, 1)])
def test_vampire_blood_saves_between_a_reveal_and_its_effect_and_no_later(
    answer, health, knockouts
):
    game = holding("vampire", orders=ASK)
    game.player().health = 1
    game.monster("imp", effect=effect("health", 3))

    game.start(phase=Phase.NIGHT).play("pass")
    assert game.events(Attacked) == [Attacked("imp")]
    game.play(answer, kind=DrinkBlood)

    assert (game.player().health, game.player().knockouts) == (health, knockouts)


@pytest.mark.rule("AM-R53")
def test_neither_stealth_nor_the_rogues_shadow_stops_vampire_blood():
    game = holding("vampire", players=3, orders=ASK | {1: {"stealth": "always"}})
    game.player(1).potions = ["stealth"]
    game.teach("shadow", seat=2)

    game.start(phase=Phase.NIGHT).play("drink")

    assert (everyone(game, "health"), game.player(1).potions) == ([6, 5, 5], ["stealth"])
