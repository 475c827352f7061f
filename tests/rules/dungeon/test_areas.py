"""Area effects."""

import pytest

from rules.dungeon.model.events import Rolled, Wounded
from rules.dungeon.model.map.squares import EAST, NORTH
from tests.rules.dungeon.consul_side import line
from tests.rules.dungeon.given import given
from tests.rules.dungeon.party import targets
from tests.rules.dungeon.tricks import STRIKE, adept, caster, crowd, finish, hurt, rolls


@pytest.mark.parametrize(
    ("area", "facing", "inside", "outside"),
    [
        pytest.param(
            "cross", 0, "1F4 1H6 1F8 1D6 1G6", "1G7 1I6 1F3", marks=pytest.mark.rule("SD-246")
        ),
        pytest.param("lance", EAST, "1G6 1H6", "1I6 1G7 1G5 1E6", marks=pytest.mark.rule("SD-247")),
        pytest.param("lance", NORTH, "1F5 1F4", "1F3 1G6 1G5", marks=pytest.mark.rule("SD-247")),
        pytest.param(
            "sweep",
            EAST,
            "1G5 1G7 1H5 1H6 1H7",
            "1I6 1F5 1H8 1H4 1E6",
            marks=pytest.mark.rule("SD-248", "SD-R6"),
        ),
        pytest.param("wave", 0, "1D4 1H8 1G6 1E8", "1C6 1I9 1F3", marks=pytest.mark.rule("SD-249")),
    ],
)
def test_an_area_of_size_two_has_its_shape(area, facing, inside, outside):
    game = given()
    adept(game, **STRIKE, area=area, size=2)
    crowd(game, f"{inside} {outside}")

    game.activate().dice("b1").use("trick", facing=facing)

    assert hurt(game) == set(inside.split())


@pytest.mark.rule("SD-247", "SD-248")
@pytest.mark.parametrize("area", ["lance", "sweep"])
def test_lances_and_sweeps_cannot_be_aimed_diagonally(area):
    game = given()
    adept(game, **STRIKE, area=area, size=3)
    crowd(game, "1H8 1D4 1H4 1D8")

    game.activate()

    assert not game.action_choices("trick")


@pytest.mark.rule("SD-240", "SD-R6")
@pytest.mark.parametrize("area", ["wave", "cross", "lance", "sweep"])
@pytest.mark.parametrize("screen", [{"walls": "G6|H6"}, {"structure": "H6"}])
def test_an_area_spares_what_its_user_cannot_see(area, screen):
    game = given()
    game.tile(**screen)
    adept(game, **STRIKE, area=area, size=4)
    crowd(game, "1G6 1I6")

    game.activate().dice("b1").use("trick")

    assert hurt(game) == {"1G6"}


@pytest.mark.rule("SD-241")
def test_one_roll_is_compared_with_each_monsters_armour():
    game = given()
    adept(game, **STRIKE, area="wave", size=1)
    for armour, at in enumerate(["1E6", "1G6", "1F5"]):
        game.monster(at, hearts=3, armour=armour)

    game.activate().dice("b2").use("trick")

    assert len(rolls(game)) == 1
    assert hurt(game) == {"1E6", "1G6"}


@pytest.mark.rule("SD-241")
def test_each_hero_in_an_area_rolls_its_own_defense():
    game = given()
    game.hero(0, "1E6")
    game.hero(1, "1G6")
    caster(game, "1F6", offensive=True, area="wave", size=1)

    game.dice("r1 r0").consul()

    assert rolls(game) == [("H1", 1, 1), ("H2", 0, 1)]
    assert hurt(game) == {"1G6"}


@pytest.mark.rule("SD-239")
@pytest.mark.parametrize("order", [1, -1])
def test_a_minion_that_falls_to_an_area_still_lends_its_abilities_against_it(order):
    game = given()
    adept(game, **STRIKE, area="wave", size=1)
    gang = [
        ("1G6", {"rank": "minion", "perks": {"abilities": ["backlash"]}}),
        ("1G7", {"armour": 3}),
    ]
    for at, fields in gang[::order]:
        game.monster(at, gang="mob", **fields)

    game.activate().dice("b1").use("trick")

    assert game.model("H1").wounds == 1


@pytest.mark.rule("SD-239")
def test_a_monster_that_falls_to_an_area_still_shields_others_against_it():
    game = given()
    adept(game, **STRIKE, area="wave", size=1)
    caster(game, "1G6", affects="augment", area="aura", size=2, boon={"dice": {"arm": "+1"}})
    game.monster("1G7", hearts=3, armour=1)
    game.consul()

    game.activate().dice("b2").use("trick")

    assert [each.model for each in game.events(Wounded)] == ["M1"]


@pytest.mark.rule("SD-239")
def test_a_hero_who_falls_to_an_area_still_shields_others_against_it():
    game = given()
    adept(game, affects="augment", area="aura", size=2, boon={"dice": {"arm": "+1"}})
    game.model("H1").wounds = 4
    game.hero(1, "1F7")
    game.define("actions", "quake", offensive=True, area="wave", size=1)
    game.monster("1G6", solo=line(strength=2), perks={"uniques": ["quake"]})

    finish(game.activate().use("trick").dice("r0 r1"))

    assert rolls(game) == [("H1", 1, 2), ("H2", 2, 2)]


@pytest.mark.rule("SD-242", "SD-249")
@pytest.mark.parametrize(
    ("affects", "slowed"),
    [("enemies", {"M1"}), ("augment", {"H1", "H2"}), ("dangerous", {"H1", "H2", "M1"})],
)
def test_an_area_spares_friends_and_its_user_unless_it_says_otherwise(affects, slowed):
    game = given()
    adept(game, area="wave", size=1, affects=affects, inflicts=["slow"])
    game.hero(1, "1E6")
    crowd(game, "1G6")

    game.activate().use("trick")

    assert {tag for tag, model in game.real.models.items() if model.statuses} == slowed


RALLY = {"affects": "augment", "area": "aura", "size": 2, "boon": {"dice": {"str": "+1"}}}


@pytest.mark.rule("SD-243")
@pytest.mark.parametrize("area", ["aura", "wave"])
@pytest.mark.parametrize(("second", "stars"), [("trick", 1), ("anthem", 2)])
def test_overlapping_areas_stack_only_under_different_names(area, second, stars):
    game = given()
    adept(game, **RALLY | {"area": area})
    game.define("actions", "anthem", **RALLY | {"area": area})
    game.hero(1, "1F7", move=0, perks={"uniques": [second]})
    (foe,) = crowd(game, "1G7")

    game.activate(0, 1).use("trick").play("end").use(second).dice("b0").use("melee", foe)

    assert rolls(game) == [("H2", stars, 1)]


@pytest.mark.rule("SD-244")
@pytest.mark.parametrize(
    ("heroes", "hit"),
    [
        ("1D6 1G6 1H6", {"1D6"}),
        ("1G5 1G7 1E5", {"1G5", "1E5"}),
        ("1G5 1G7 1D6", {"1G5", "1G7"}),
        ("1A1 1G6 1D6", {"1G6"}),
    ],
)
def test_a_monster_aims_at_the_angriest_hero_it_can_hit_and_then_at_the_most(heroes, hit):
    game = given()
    for seat, at in enumerate(heroes.split()):
        game.hero(seat, at)
    game.real.heroes[0].wrath, game.real.heroes[1].wrath = 3, int(heroes.startswith("1A1"))
    caster(game, "1F6", offensive=True, area="sweep", size=2)

    game.dice("r0 " * len(hit)).consul()

    assert (hurt(game), len(game.events(Rolled))) == (hit, len(hit))


@pytest.mark.rule("SD-245", "SD-R7")
def test_a_burst_needs_a_model_in_range_and_spreads_beyond_that_range():
    game = given()
    adept(game, "1B6", **STRIKE, range=4, area="burst", size=1)
    centre, *_ = crowd(game, "1F6 1G7 1G5 1H6")
    game.activate()
    assert targets(game, "trick") == {centre}

    game.dice("b1").use("trick", centre)

    assert hurt(game) == {"1F6", "1G7", "1G5"}


@pytest.mark.parametrize(
    ("walls", "hit"),
    [
        ("", {"1F6", "1F8"}),
        pytest.param("F7-F8", {"1F6"}, marks=pytest.mark.rule("SD-245")),
        pytest.param("E7|F7 E8|F8 E9|F9", {"1F6"}, marks=pytest.mark.rule("SD-R7")),
    ],
)
def test_a_burst_spares_what_either_its_centre_or_its_user_cannot_see(walls, hit):
    game = given()
    game.tile(walls=walls)
    adept(game, "1B7", **STRIKE, range=6, area="burst", size=3)
    centre, _ = crowd(game, "1F6 1F8")

    game.activate().dice("b1").use("trick", centre)

    assert hurt(game) == hit


@pytest.mark.rule("SD-250", "SD-R54")
@pytest.mark.parametrize(
    ("start", "end", "walls", "stars"),
    [("1C6", "1D6", "", 1), ("1D6", "1C6", "", 0), ("1C6", "1D6", "E6|F6", 0)],
)
def test_an_aura_travels_with_its_user_and_helps_those_inside_and_in_sight(
    start, end, walls, stars
):
    game = given()
    game.tile(walls=walls)
    adept(game, start, model={"move": 1}, **RALLY)
    game.hero(1, "1F6", move=0)
    (foe,) = crowd(game, "1G6")

    game.activate(0, 1).use("trick").play(end, "end").dice("b0").use("melee", foe)

    assert rolls(game) == [("H2", stars, 1)]


@pytest.mark.rule("SD-250")
def test_an_aura_lasts_until_its_users_next_upkeep():
    game = given()
    adept(game, **RALLY)
    game.hero(1, "1F7", move=0)
    (foe,) = crowd(game, "1G7")
    finish(game.activate().use("trick"))

    game.activate(1, 0).dice("b0 b0").use("melee", foe).play("end").use("melee", foe)

    assert rolls(game) == [("H2", 1, 1), ("H1", 0, 1)]


@pytest.mark.rule("SD-R54")
def test_an_aura_ends_with_its_user():
    game = given()
    game.hero(at="1F6")
    bard = caster(game, "1G6", **RALLY | {"boon": {"dice": {"arm": "+1"}}})
    (foe,) = crowd(game, "1G7")
    game.consul().activate()

    game.dice("b0 b3 b0").use("melee", foe).use("melee", bard).use("melee", foe)

    assert [needed for *_, needed in rolls(game)] == [2, 2, 1]


@pytest.mark.rule("SD-R54")
def test_an_offensive_aura_rolls_only_when_it_is_used():
    game = given()
    adept(game, model={"move": 2}, **STRIKE, area="aura", size=1)
    crowd(game, "1E6 1I6")

    finish(game.activate().dice("b1").use("trick").play("1H6"))

    assert len(rolls(game)) == 1
    assert hurt(game) == {"1E6"}


@pytest.mark.rule("SD-245", "SD-070")
@pytest.mark.parametrize(("target", "caught"), [("1G6", True), ("1I6", False)])
def test_a_dangerous_burst_hits_its_user_only_if_it_stands_in_the_blast(target, caught):
    game = given()
    rules = {"area": "burst", "size": 1, "affects": "dangerous", "hookshot": True}
    game.define("actions", "bomb", cost=1, offensive=True, rolls="str", range=5, **rules)
    game.hero(at="1F6", perks={"uniques": ["bomb"]})
    foe = game.monster(target, hearts=3)

    game.activate().dice("b3 r0" if caught else "b3").use("bomb", foe)

    assert game.model("H1").wounds == caught
    assert len(game.events(Rolled)) == (2 if caught else 1)
