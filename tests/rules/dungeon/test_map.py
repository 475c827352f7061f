"""Squares, walls and terrain: where a Hero can go, and what it can reach and see."""

import pytest

from tests.rules.dungeon.given import given
from tests.rules.dungeon.tricks import down


def walker(at, move, tiles=1, **features):
    game = given(tiles=tiles)
    game.tile(**features)
    game.hero(at=at, move=move)
    return game.activate()


def can_go(game, name):
    return any(choice.key == name.lower() for choice in game.prompt().choices)


def can_shoot(target, at="1C6", reach=8, **features):
    """From where the Hero stands."""
    game = given()
    game.tile(**features)
    game.hero(at=at, move=0, attacks={"missile": reach})
    foe = game.monster(target)
    return bool(game.activate().action_choices("missile", foe))


@pytest.mark.rule("SD-035")
def test_a_square_with_no_effect_costs_one_and_hides_nothing():
    game = walker("1C6", 3)

    game.play("1F6")

    assert (game.where("H1"), game.world.activation.moved) == ("1F6", 3)
    assert can_shoot("1K6")


@pytest.mark.rule("SD-034")
def test_nothing_enters_or_crosses_a_place_with_no_square():
    game = walker("1C6", 3, void=down("D"))

    assert not can_go(game, "1D6")
    assert not can_go(game, "1E6")
    assert not can_shoot("1E6", void="D6")


@pytest.mark.rule("SD-034")
def test_not_even_a_flier_crosses_a_place_with_no_square():
    game = given()
    game.tile(void=down("D"))
    game.hero(at="1C6", move=3, perks={"abilities": ["fly", "burrow"]})

    assert not can_go(game.activate(), "1E6")


@pytest.mark.rule("SD-036")
@pytest.mark.parametrize(("move", "arrives"), [(1, False), (2, True)])
def test_a_wall_has_to_be_walked_round(move, arrives):
    assert can_go(walker("1C6", move, walls="C6|D6"), "1D6") == arrives


@pytest.mark.rule("SD-036")
def test_a_wall_blocks_sight_both_ways():
    assert not can_shoot("1F6", walls="D6|E6")
    assert not can_shoot("1C6", at="1F6", walls="D6|E6")


@pytest.mark.rule("SD-037")
def test_tiles_join_only_at_their_doorways():
    assert can_go(walker("1L6", 1, tiles=2), "2A6")
    assert not can_go(walker("1L3", 2, tiles=2), "2A3")


@pytest.mark.rule("SD-037")
def test_an_unmatched_doorway_leads_nowhere():
    game = walker("1L6", 1)

    squares = {choice.key for choice in game.prompt().choices if choice.key[0].isdigit()}
    assert squares == {"1k5", "1k6", "1k7", "1l5", "1l7"}


@pytest.mark.rule("SD-038")
@pytest.mark.parametrize(("terrain", "statuses"), [("difficult", []), ("brambles", ["poison"])])
def test_a_tile_effect_does_what_its_own_card_says(terrain, statuses):
    game = walker("1C6", 2, **{terrain: "D6"})

    game.play("1D6")

    assert list(game.model("H1").statuses) == statuses


@pytest.mark.rule("SD-039")
def test_a_chasm_stops_movement_but_not_sight():
    game = walker("1C6", 3, chasm=down("D"))

    assert not can_go(game, "1D6")
    assert not can_go(game, "1E6")
    assert can_shoot("1E6", chasm=down("D"))


@pytest.mark.rule("SD-040")
def test_difficult_terrain_costs_two_to_enter_and_nothing_more_to_leave():
    game = walker("1C6", 6, difficult=down("D"))

    assert game.play("1D6").world.activation.moved == 2
    assert game.play("1E6").world.activation.moved == 3


@pytest.mark.rule("SD-040")
def test_difficult_terrain_cannot_be_entered_with_one_movement_point():
    game = walker("1B6", 2, difficult="D6")

    game.play("1C6")

    assert can_go(game, "1D5")
    assert not can_go(game, "1D6")


@pytest.mark.rule("SD-041")
def test_a_structure_stops_movement_and_sight():
    game = walker("1C6", 3, structure=down("D"))

    assert not can_go(game, "1D6")
    assert not can_go(game, "1E6")
    assert not can_shoot("1E6", structure="D6")


@pytest.mark.rule("SD-R1")
@pytest.mark.parametrize(
    ("target", "features", "seen"),
    [
        ("1E8", {"structure": "D6"}, True),
        ("1G7", {"structure": "D6"}, True),
        ("1E8", {"structure": "D7"}, False),
        ("1E8", {"structure": "D6 C7"}, False),
        ("1E8", {"structure": "D6", "walls": "C6-C7"}, False),
        ("1E8", {"void": "D6", "structure": "C7"}, False),
        ("1G8", {"structure": "E7"}, False),
    ],
)
def test_sight_is_any_line_that_touches_no_blocker(target, features, seen):
    assert can_shoot(target, **features) == seen
    assert can_shoot("1C6", at=target, **features) == seen


@pytest.mark.rule("SD-R2")
@pytest.mark.parametrize(
    ("features", "legal"),
    [
        ({"structure": "D6"}, True),
        ({"walls": "C6|D6"}, True),
        ({"chasm": "D6 C7"}, True),
        ({"difficult": "D6 C7"}, True),
        ({"structure": "D6 C7"}, False),
        ({"void": "D6 C7"}, False),
        ({"structure": "D6", "walls": "C7|D7"}, False),
        ({"walls": "C6|D6 C7|D7"}, False),
        ({"walls": "D6-D7 C7|D7"}, False),
    ],
)
def test_a_diagonal_step_rounds_one_corner_but_not_a_sealed_one(features, legal):
    assert can_go(walker("1C6", 1, **features), "1D7") == legal


@pytest.mark.rule("SD-R2")
def test_a_diagonal_step_slips_between_two_enemies():
    game = given()
    game.hero(at="1C6", move=1)
    game.monster("1D6")
    game.monster("1C7")

    assert can_go(game.activate(), "1D7")


@pytest.mark.rule("SD-R3")
@pytest.mark.parametrize("features", [{}, {"chasm": down("D")}, {"difficult": down("D")}])
def test_range_counts_diagonals_as_one_and_ignores_the_ground(features):
    assert can_shoot("1F9", reach=3, **features)
    assert not can_shoot("1F9", reach=2, **features)


@pytest.mark.rule("SD-R3")
@pytest.mark.parametrize(
    ("features", "ganged"),
    [
        ({"structure": "D6"}, True),
        ({"structure": "D5 D6 D7"}, False),
        ({"walls": "C5|D5 C6|D6 C7|D7"}, False),
    ],
)
def test_within_two_is_counted_round_obstacles_and_needs_no_sight(features, ganged):
    game = given()
    game.tile(**features)
    elite = game.monster("1C6", gang="Band")
    game.monster("1E6", rank="minion", gang="Band")

    assert game.stats(elite).ganged == ganged


@pytest.mark.rule("SD-R4")
@pytest.mark.parametrize(("walls", "adjacent"), [("", True), ("C6|D6", False)])
def test_squares_with_a_wall_between_are_not_adjacent(walls, adjacent):
    game = given()
    game.tile(walls=walls)
    hook = game.define("actions", "hook", offensive=True, rolls="str", range=1, hookshot=True)
    game.hero(at="1C6", move=0, perks={"uniques": [hook]})
    beside, diagonal = game.monster("1D6"), game.monster("1D7")

    game.activate()

    assert bool(game.action_choices(hook, beside)) == adjacent
    assert game.action_choices(hook, diagonal)
