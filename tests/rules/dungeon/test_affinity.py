"""Crystal affinity: equipment, and what a spawning point does to the squares round it."""

import pytest

from tests.rules.dungeon.given import given
from tests.rules.dungeon.tricks import crowd, reachable, rolls, wear


@pytest.mark.rule("SD-236", "SD-237", "SD-238")
@pytest.mark.parametrize(
    ("affinity", "stars"),
    [(["ruby"], 3), (["ruby", "emerald"], 3), (["emerald", "ruby"], 3), (["emerald"], 1)],
)
def test_a_matching_wearer_has_the_affinity_bonus_in_place_of_the_standard(affinity, stars):
    game = given()
    game.hero(at="1F6", move=0, affinity=affinity)
    plain, attuned = {"dice": {"str": "+1"}}, {"dice": {"str": "+3"}}
    wear(game, slot="emerald", perks=plain, affinity="ruby", attuned=attuned)
    (foe,) = crowd(game, "1G6")

    game.activate().dice("b0").use("melee", foe)

    assert rolls(game) == [("H1", stars, 1)]


def point(game, at, **emanates):
    glow = {"range": 2, "affinity": "emerald", **emanates}
    return game.monster(at, rank="point", hearts=4, spawns={"mook": 1}, emanates=glow)


@pytest.mark.parametrize(
    ("at", "affinity", "statuses"),
    [
        ("1I6", ["emerald"], ["poison"]),
        ("1I6", ["ruby", "emerald"], ["poison"]),
        ("1I6", ["ruby"], []),
        ("1J6", ["emerald"], []),
    ],
)
def test_a_point_lends_its_perks_to_nearby_monsters_of_its_affinity(at, affinity, statuses):
    game = given()
    game.hero(at="1F6")
    game.monster("1G6", affinity=affinity)
    point(game, at, perks={"inflicts": ["poison"]})
    game.command("fight")

    game.dice("r0").consul()

    assert list(game.model("H1").statuses) == statuses


def test_a_point_lends_nothing_to_a_hero_of_its_affinity():
    game = given()
    game.hero(at="1F6", move=0, affinity=["emerald"])
    (foe,) = crowd(game, "1G6")
    point(game, "1F7", perks={"inflicts": ["poison"]})

    game.activate().dice("b1").use("melee", foe)

    assert not game.model(foe).statuses


@pytest.mark.parametrize(
    ("hero", "farthest"),
    [
        ({"affinity": ["ruby"]}, "1F6"),
        ({"affinity": ["ruby", "emerald"]}, "1G6"),
        ({"affinity": ["ruby"], "perks": {"abilities": ["surefoot"]}}, "1G6"),
    ],
)
def test_thorns_are_difficult_for_heroes_of_another_affinity(hero, farthest):
    game = given()
    game.hero(at="1D6", move=3, **hero)
    point(game, "1H6", thorns=True)

    game.activate()

    assert max(name for name in reachable(game) if name[2:] == "6") == farthest


def test_thorns_do_not_slow_monsters():
    game = given()
    game.hero(at="1A6")
    foe = game.monster("1J6", affinity=["ruby"])
    point(game, "1H6", thorns=True)
    game.command("move")

    game.consul()

    assert game.where(foe).startswith("1F")
