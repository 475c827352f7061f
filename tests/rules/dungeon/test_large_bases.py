"""Models of two squares by two. Each is placed by its top left square."""

import pytest

from rules.dungeon.model.map.squares import EAST
from tests.rules.dungeon.given import given
from tests.rules.dungeon.party import targets
from tests.rules.dungeon.tricks import STRIKE, adept, crowd, down, hurt, reachable

RING = {"1E5", "1F5", "1G5", "1E6", "1G6", "1E7", "1F7", "1G7"}


@pytest.mark.parametrize(
    ("features", "barred"),
    [
        pytest.param({}, "", marks=pytest.mark.rule("SD-251")),
        pytest.param({"difficult": "H7"}, "1G6 1G7", marks=pytest.mark.rule("SD-252")),
        pytest.param({"difficult": "F6 G6 F7 G7"}, "", marks=pytest.mark.rule("SD-252")),
        pytest.param({"chasm": "H7"}, "1G6 1G7", marks=pytest.mark.rule("SD-R5")),
        pytest.param({"walls": "G7|H7"}, "1G6 1G7", marks=pytest.mark.rule("SD-R5")),
        pytest.param(
            {"structure": "H6 F8"}, "1G5 1G6 1G7 1F7 1E7", marks=pytest.mark.rule("SD-R5")
        ),
    ],
)
def test_where_one_step_takes_a_large_base(features, barred):
    game = given()
    game.tile(**features)
    game.hero(at="1F6", size=2, move=1)

    game.activate()

    assert reachable(game) == RING - set(barred.split())


@pytest.mark.rule("SD-252")
def test_a_step_on_to_two_difficult_squares_costs_two_in_all():
    game = given()
    game.tile(difficult=down("H"))
    game.hero(at="1F6", size=2, move=3)

    game.activate()

    assert reachable(game) & {"1G6", "1H6", "1I6"} == {"1G6", "1H6"}


@pytest.mark.rule("SD-R5")
def test_range_is_counted_between_the_nearest_squares_of_two_bases():
    game = given()
    game.hero(at="1F6", size=2, move=0)
    near = {game.monster("1H8", "ogre", size=2), game.monster("1D4", "ogre")}
    game.monster("1I5", "ogre")

    game.activate()

    assert targets(game, "melee") == near


@pytest.mark.rule("SD-R5")
def test_a_large_hero_is_on_every_tile_that_it_touches():
    game = given(tiles=3)
    game.hero(at="1L6", size=2)
    foe = game.monster("3F6")
    game.command("move")

    game.consul()

    assert game.where(foe) != "3F6"


@pytest.mark.rule("SD-253")
@pytest.mark.parametrize(("centre", "splashed"), [("1F6", "1E5"), ("1G7", "1H8")])
def test_a_burst_centres_on_one_chosen_square_of_a_large_base(centre, splashed):
    game = given()
    adept(game, "1B7", **STRIKE, range=8, area="burst", size=1)
    ogre = game.monster("1F6", size=2, hearts=3)
    crowd(game, "1E5 1H8")

    game.activate().dice("b1").use("trick", ogre, facing=game.at(centre))

    assert hurt(game) == {"1F6", splashed}
    assert game.model(ogre).wounds == 1


@pytest.mark.rule("SD-254", "SD-R6")
@pytest.mark.parametrize(
    ("area", "facing", "inside", "outside"),
    [
        ("cross", 0, "1I6 1I7 1D7 1F4 1G4 1G9", "1J6 1H8 1E5"),
        ("lance", EAST, "1H6 1I6 1I7", "1J7 1H5 1H8 1E6"),
        ("sweep", EAST, "1H5 1I5 1I8 1H7", "1J6 1H4 1H9 1G5"),
        ("wave", 0, "1D4 1I9 1I4", "1C6 1J7 1G10"),
        ("aura", 0, "1D4 1I9 1I4", "1C6 1J7 1G10"),
    ],
)
def test_an_area_is_measured_from_the_whole_base(area, facing, inside, outside):
    game = given()
    adept(game, model={"size": 2}, **STRIKE, area=area, size=2)
    crowd(game, f"{inside} {outside}")

    game.activate().dice("b1").use("trick", facing=facing)

    assert hurt(game) == set(inside.split())
