"""Push, Pull and Compel."""

import pytest

from rules.dungeon.model.events import Activated, Explored, TrapFired
from rules.dungeon.model.world import Trap
from tests.rules.dungeon.given import given
from tests.rules.dungeon.tricks import adept, afflict, caster, crowd, down, offered, reachable


def ends(game):
    return {key.upper() for key in offered(game)}


def along_the_row(game):
    return {name[1] for name in ends(game) if name[2:] == "6"}


@pytest.mark.parametrize(
    ("how", "most", "columns"),
    [
        pytest.param("compel", 2, "DEFGH", marks=pytest.mark.rule("SD-262")),
        pytest.param("pull", 2, "DEF", marks=pytest.mark.rule("SD-263")),
        pytest.param("pull", 6, "CDEF", marks=pytest.mark.rule("SD-263")),
        pytest.param("push", 2, "FGH", marks=pytest.mark.rule("SD-264")),
        pytest.param("push", 8, "FGHIJKL", marks=pytest.mark.rule("SD-264")),
    ],
)
def test_a_hero_chooses_how_far_to_move_its_target(how, most, columns):
    game = given()
    adept(game, "1B6", range=6, control=how, distance=most)
    (foe,) = crowd(game, "1F6")
    game.activate().use("trick", foe)
    assert along_the_row(game) == set(columns)

    game.play(end := f"1{columns[1]}6")

    assert game.where(foe) == end


@pytest.mark.parametrize(
    ("how", "columns"),
    [
        pytest.param("compel", "EFG", marks=pytest.mark.rule("SD-262")),
        pytest.param("pull", "E", marks=pytest.mark.rule("SD-263")),
        pytest.param("push", "G", marks=pytest.mark.rule("SD-264")),
    ],
)
def test_only_compel_may_move_its_target_sideways(how, columns):
    game = given()
    adept(game, "1B6", range=6, control=how, distance=1)
    (foe,) = crowd(game, "1F6")

    game.activate().use("trick", foe)

    assert ends(game) == {"1F6"} | {f"1{column}{row}" for column in columns for row in (5, 6, 7)}


@pytest.mark.rule("SD-261", "SD-R12")
@pytest.mark.parametrize(
    ("features", "abilities", "columns"),
    [
        ({"difficult": down("H")}, [], "FGH"),
        ({"difficult": down("H")}, ["surefoot"], "FGHI"),
        ({"chasm": down("H")}, [], "FG"),
        ({"chasm": down("H")}, ["fly"], "FGHI"),
        ({"walls": down("G", "H")}, [], "FG"),
    ],
)
def test_a_forced_move_is_one_that_the_model_could_make_itself(features, abilities, columns):
    game = given()
    game.tile(**features)
    adept(game, "1B6", range=6, control="push", distance=3)
    foe = game.monster("1F6", perks={"abilities": abilities})

    game.activate().use("trick", foe)

    assert along_the_row(game) == set(columns)


@pytest.mark.rule("SD-261")
def test_terrain_affects_a_model_that_is_forced_into_it():
    game = given()
    game.tile(brambles="G6")
    adept(game, "1B6", range=6, control="push", distance=2)
    (foe,) = crowd(game, "1F6")

    game.activate().use("trick", foe).play("1G6")

    assert game.model(foe).statuses == ("poison",)


@pytest.mark.rule("SD-R12")
def test_a_forced_move_ignores_slow_and_knockdown_and_never_ends_on_a_model():
    game = given()
    adept(game, "1B6", range=6, control="push", distance=3)
    foe, _ = crowd(game, "1F6 1H6")
    afflict(game, foe, "slow", "knockdown")

    game.activate().use("trick", foe)

    assert along_the_row(game) == set("FGI")


@pytest.mark.rule("SD-R12")
def test_a_spawning_point_cannot_be_moved():
    game = given()
    adept(game, "1B6", range=6, control="push", distance=3)
    point = game.monster("1F6", rank="point", spawns={"mook": 1})

    game.activate().use("trick", point)

    assert "end" in offered(game)
    assert game.where(point) == "1F6"


@pytest.mark.rule("SD-260")
def test_being_moved_is_no_activation_and_costs_nobody_any_movement():
    game = given()
    adept(game, "1A6", model={"move": 1}, affects="augment", range=4, control="compel", distance=2)
    game.hero(1, "1D6", move=2)

    game.activate(0, 1).use("trick", "H2").play("1F6")
    assert [each.model for each in game.events(Activated)] == ["H1"]
    assert "1B6" in reachable(game)

    assert "1H6" in reachable(game.play("end"))


@pytest.mark.rule("SD-R12")
@pytest.mark.parametrize(("how", "end"), [("push", "1I6"), ("pull", "1C6"), ("compel", "1C6")])
def test_a_monster_moves_a_hero_the_full_length_and_straight(how, end):
    game = given()
    game.hero(at="1F6")
    caster(game, "1A6", range=5, control=how, distance=3)

    game.consul()

    assert game.where("H1") == end


def pushed_past_a_trap():
    game = given()
    game.hero(at="1D6")
    game.define("actions", "snare", inflicts=["slow"])
    rules = {"template": "line", "defense": 1, "strength": 0, "action": "snare"}
    laid = tuple(game.at(f"1G{row}") for row in range(5, 9))
    game.real.traps["X1"] = Trap(game.define("explore", "tripwire", trap=rules), laid)
    caster(game, "1C6", control="push", distance=5)
    return game.consul()


@pytest.mark.rule("SD-R12")
def test_a_hero_who_is_pushed_up_to_a_trap_fires_it_once():
    game = pushed_past_a_trap()

    assert [fired.targets for fired in game.events(TrapFired)] == [("H1",)]


@pytest.mark.rule("SD-R12")
def test_a_trap_on_the_way_does_not_shorten_a_push():
    game = pushed_past_a_trap()

    assert game.where("H1") == "1I6"


def pushed_through_a_doorway():
    game = given(tiles=2)
    game.real.explored = [0]
    game.stack("explore", game.define("explore", "bare-room"))
    game.hero(at="1L6")
    caster(game, "1K6", control="push", distance=3)
    return game.consul()


@pytest.mark.rule("SD-R12")
def test_a_hero_who_is_pushed_on_to_a_new_tile_reveals_it():
    game = pushed_through_a_doorway()

    assert [(each.tile, each.card) for each in game.events(Explored)] == [(1, "bare-room")]


@pytest.mark.rule("SD-R12")
def test_a_new_tile_on_the_way_does_not_shorten_a_push():
    game = pushed_through_a_doorway()

    assert game.where("H1") == "2C6"
