"""Solo monsters, gangs and Expendable."""

import pytest

from rules.dungeon.model.events import Drew, Wounded
from rules.dungeon.model.terms import Status
from tests.rules.dungeon.consul_side import (
    define_gang,
    define_twins,
    ganged,
    knows,
    line,
    obey,
    party_at,
    strengths,
    uses,
    wounds,
)
from tests.rules.dungeon.given import given


def band(*grunts, chief=None, grunt=None):
    """A Hero on F6, the chief M1 on G6, and grunts from M2 on."""
    game = party_at("1F6")
    define_gang(game, chief, grunt)
    game.monster("1G6", "chief")
    for at in grunts:
        game.monster(at, "grunt")
    return game


def strike(game, target="M1", face="b3", **action):
    """The Hero uses an action with these fields; by default a plain attack."""
    fields = {"cost": 1, "offensive": True, "rolls": "str"} | action
    game.hero(perks=knows(game, blow=fields))
    return game.activate().dice(face).use("blow", target)


@pytest.mark.rule("SD-154")
def test_a_solo_monster_plays_by_the_numbers_on_its_card():
    game = party_at("1A6")
    perks = knows(game, glare={"inflicts": ["hex"]}) | {"inflicts": ["slow"]}
    ogre = game.monster("1F6", rank="mini-boss", move=2, solo=line(2, 5, 3), perks=perks)

    obey(game, "move", "unique", "fight")

    assert game.where(ogre)[:2] == "1D"
    assert strengths(game) == [5, 5]
    assert game.model("H1").statuses == (Status.HEX, Status.SLOW)


@pytest.mark.rule("SD-155")
def test_each_member_of_a_gang_has_its_own_armour_and_hearts():
    game = band("1D6", chief={"armour": 3}, grunt={"armour": 1, "hearts": 1})

    game.activate().dice("b2 b2").use("melee", "M1").use("melee", "M2")

    assert (wounds(game, "M1"), game.model("M2")) == ([0], None)


@pytest.mark.rule("SD-155", "SD-159", "SD-160")
@pytest.mark.parametrize(("at", "attacks"), [("1I8", [3, 3]), ("1J6", [1])])
def test_an_elite_uses_its_gang_line_only_with_a_bonded_monster_within_two(at, attacks):
    game = obey(band(at), "fight")

    assert strengths(game) == attacks


@pytest.mark.rule("SD-159", "SD-160")
@pytest.mark.parametrize(("at", "statuses"), [("1I6", [Status.HEX, Status.SLOW]), ("1J6", [])])
def test_a_minion_within_two_lends_its_abilities_and_unique_actions(at, statuses):
    game = party_at("1F6")
    lent = knows(game, glare={"inflicts": ["hex"]}) | {"inflicts": ["slow"]}
    define_gang(game, grunt={"perks": lent})
    game.monster("1G6", "chief")
    game.monster(at, "grunt")

    obey(game, "unique", "fight")

    assert list(game.model("H1").statuses) == statuses


@pytest.mark.rule("SD-159")
@pytest.mark.parametrize(("walls", "near"), [("H6|I6", True), ("H5|I5 H6|I6 H7|I7", False)])
def test_the_two_squares_are_counted_round_walls(walls, near):
    game = band("1I6")
    game.tile(walls=walls)

    assert strengths(obey(game, "fight")) == ([3, 3] if near else [1])


@pytest.mark.rule("SD-156")
def test_a_minion_from_another_card_is_not_bonded():
    game = band()
    game.monster("1H6", rank="minion", gang="Strangers")

    assert strengths(obey(game, "fight")) == [1]


@pytest.mark.rule("SD-157", "SD-209")
def test_minions_neither_fight_nor_use_their_unique_actions():
    game = party_at("1F6")
    define_gang(game, grunt={"perks": knows(game, glare={"inflicts": ["hex"], "range": 4})})
    chief = game.monster("1H6", "chief")
    game.monster("1G6", "grunt")

    obey(game, "unique", "fight")

    assert uses(game) == [(chief, "glare", "H1"), (chief, "melee", "H1"), (chief, "melee", "H1")]


@pytest.mark.rule("SD-158")
def test_the_gang_is_checked_afresh_for_each_command():
    game = band("1K6", grunt={"move": 4})

    obey(game, "fight", "move", "fight")

    assert strengths(game) == [1, 3, 3]


@pytest.mark.rule("SD-158", "SD-165")
def test_an_elite_is_wounded_once_its_last_minion_is_gone():
    game = band("1H6", grunt={"hearts": 1})

    game.activate().dice("b1 b1").use("melee", "M1").use("melee", "M1")

    assert [wounded.model for wounded in game.events(Wounded)] == ["M2", "M1"]


@pytest.mark.rule("SD-161")
def test_a_minion_gangs_with_an_elite_that_no_point_of_its_own_made():
    game = party_at("1F6")
    define_gang(game, grunt={"move": 6})
    game.monster("1G6", "chief")
    game.monster("1K3", rank="point", hearts=3, spawns={"grunt": 1})
    game.monster(None, "grunt")

    obey(game, "spawn", "move", "fight")

    assert strengths(game) == [3, 3]


@pytest.mark.rule("SD-162")
def test_one_minion_serves_two_elites():
    game = band("1G8")
    game.monster("1G10", "chief")

    assert strengths(obey(game, "fight")) == [3, 3, 3, 3]


@pytest.mark.rule("SD-163")
@pytest.mark.parametrize(("at", "attacks"), [("1F8", [3, 3]), ("1D6", [1, 1])])
def test_every_member_of_an_elite_gang_acts_and_serves_the_others(at, attacks):
    game = party_at("1F6")
    define_twins(game)
    game.monster("1G6", "twin")
    game.monster(at, "twin")

    assert strengths(obey(game, "fight")) == attacks


@pytest.mark.rule("SD-164")
def test_the_closest_minion_takes_the_wound_and_its_effects():
    game = strike(band("1I6", "1H6"), inflicts=["slow"])

    assert wounds(game, "M1", "M2", "M3") == [0, 0, 1]
    assert [list(game.model(tag).statuses) for tag in ("M1", "M3")] == [[], [Status.SLOW]]


@pytest.mark.rule("SD-165")
def test_a_minion_three_away_is_not_expended():
    assert wounds(strike(band("1J6")), "M1", "M2") == [1, 0]


@pytest.mark.rule("SD-166")
def test_an_area_wounds_the_elite_itself():
    game = strike(band("1I6"), target=None, area="wave", size=1)

    assert wounds(game, "M1", "M2") == [1, 0]


@pytest.mark.rule("SD-166")
def test_an_effect_without_a_wound_stays_on_the_elite():
    game = strike(band("1H6"), offensive=False, range=1, inflicts=["slow"])

    assert [list(game.model(tag).statuses) for tag in ("M1", "M2")] == [[Status.SLOW], []]


@pytest.mark.rule("SD-166")
def test_a_wound_never_passes_to_another_elite():
    game = party_at("1F6")
    define_twins(game)
    twins = game.monster("1G6", "twin"), game.monster("1H6", "twin")

    assert wounds(strike(game), *twins) == [1, 0]


@pytest.mark.rule("SD-R61")
@pytest.mark.parametrize(("elite", "minion", "taken"), [(3, 0, 0), (0, 3, 1)])
def test_the_roll_is_against_the_elites_armour(elite, minion, taken):
    game = band("1H6", chief={"armour": elite}, grunt={"armour": minion})

    assert wounds(strike(game, face="b2"), "M1", "M2") == [0, taken]


@pytest.mark.rule("SD-R61")
def test_an_unseen_minion_takes_the_whole_hit_and_counts_as_the_kill():
    game = band("1I6", "1I7", grunt={"hearts": 1})
    game.tile(walls="H6|I6")

    strike(game, wounds=2).play("end")

    assert (game.model("M2"), wounds(game, "M1", "M3")) == (None, [0, 0])
    assert game.world.heroes[0].wrath == 3
    assert [len(drew.cards) for drew in game.events(Drew)] == [1]


@pytest.mark.rule("SD-R61")
@pytest.mark.parametrize(("before", "after"), [(0, [1, 0]), (1, [0, 2])])
def test_of_equally_close_minions_the_most_wounded_goes_and_then_the_first(before, after):
    game = band("1H7", "1H5")
    game.model("M3").wounds = before

    assert wounds(strike(game), "M2", "M3") == after


@pytest.mark.rule("SD-R61")
def test_a_minion_takes_the_elites_fire_wound_but_not_the_fire():
    game = band("1H6")
    game.model("M1").statuses += (Status.FIRE,)

    obey(game, "unique")

    assert wounds(game, "M1", "M2") == [0, 1]
    assert [list(game.model(tag).statuses) for tag in ("M1", "M2")] == [[Status.FIRE], []]


@pytest.mark.rule("SD-R61")
def test_a_minion_takes_the_elites_backlash_wounds():
    game = band("1H6")
    game.hero(perks={"dice": {"arm": "9"}, "abilities": ["backlash"]})

    assert wounds(obey(game, "fight"), "M1", "M2") == [0, 2]


@pytest.mark.rule("SD-X9")
def test_the_books_grobbits_share_a_billman_and_its_frog_knights_are_solo():
    game = given()
    grobbits = [game.monster(at, "grobbit-executioner") for at in ("1C2", "1H2")]
    billmen = [game.monster(at, "billman") for at in ("1F2", "1A2", "1C6", "1L2")]
    frogs = [game.monster(at, "frog-knight") for at in ("1F8", "1I8")]
    assert ganged(game, *grobbits, *frogs) == [True, True, False, False]

    del game.real.models[billmen[0]]
    assert ganged(game, *grobbits) == [True, False]

    del game.real.models[billmen[1]]
    assert ganged(game, *grobbits) == [False, False]
