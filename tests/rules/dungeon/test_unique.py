"""The Unique command."""

import pytest

from rules.dungeon.model.events import Afflicted, Healed, Rolled
from rules.dungeon.model.terms import Crystal, Status
from tests.rules.dungeon.consul_side import (
    define_gang,
    define_twins,
    knows,
    line,
    obey,
    party_at,
    strengths,
    uses,
    wounds,
)

BITE = {"offensive": True}
GLARE = {"inflicts": ["hex"]}
MEND = {"affects": "augment", "mend": 1}
RAGE = {"affects": "gang", "boon": {"dice": {"str": "+1"}}}


def caster(game, at="1F6", reach=3, **actions):
    return game.monster(at, hearts=3, solo=line(1, 2, reach), perks=knows(game, **actions))


def targets(game):
    return [set(use[2:]) for use in uses(game)]


def hurt(game, at, taken=2):
    tag = game.monster(at, hearts=4)
    game.model(tag).wounds = taken
    return tag


@pytest.mark.rule("SD-200")
@pytest.mark.parametrize("rank", ["boss", "mini-boss", "elite"])
def test_all_unique_actions_are_used_in_card_order_and_cost_nothing(rank):
    game = party_at("1G6")
    game.monster("1F6", rank=rank, perks=knows(game, glare=GLARE | {"cost": 3}, bite=BITE))

    obey(game, "unique", "fight")

    assert [action for _, action, _ in uses(game)] == ["glare", "bite", "melee"]


@pytest.mark.rule("SD-201")
@pytest.mark.parametrize(("top", "target"), [("1I6", "H1"), ("1J6", "H2"), ("1F4", "H2")])
def test_the_target_is_the_hero_with_most_wrath_in_range_and_sight(top, target):
    game = party_at(top, "1D6", "1E6", structure="F5")
    caster(game, bite=BITE)

    assert targets(obey(game, "unique")) == [{target}]


@pytest.mark.rule("SD-202")
@pytest.mark.parametrize(
    ("own", "hit"),
    [({}, "H2"), ({"range": 5}, "H1"), ({"range": 1}, "H3"), ({"area": "wave", "size": 1}, "H3")],
)
def test_an_actions_own_range_or_area_replaces_the_monsters(own, hit):
    game = party_at("1K6", "1I6", "1G6")
    caster(game, bite=BITE | own)

    assert targets(obey(game, "unique")) == [{hit}]


@pytest.mark.rule("SD-203")
def test_each_hero_defends_against_an_offensive_unique_at_modified_strength():
    game = party_at()
    game.hero(0, "1G6", hearts=5)
    game.hero(1, "1E6", hearts=5)
    caster(game, rage=RAGE, spores=BITE | GLARE | {"area": "wave", "size": 1})

    obey(game.dice("r3 r2"), "unique")

    assert (strengths(game), wounds(game)) == ([3, 3], [0, 1, 0])
    assert game.events(Afflicted) == [Afflicted("H2", Status.HEX)]


@pytest.mark.rule("SD-204")
def test_a_support_unique_allows_no_defense_and_deals_no_wound():
    game = party_at("1G6")
    caster(game, glare=GLARE)

    obey(game, "unique")

    assert game.events((Rolled, Afflicted)) == [Afflicted("H1", Status.HEX)]
    assert wounds(game) == [0, 0, 0]


@pytest.mark.rule("SD-205", "SD-R63")
@pytest.mark.parametrize(("hexed", "hit"), [(1, [{"H2"}]), (2, [{"H3"}]), (3, [])])
def test_a_support_unique_passes_down_the_wrath_order_to_a_hero_without_its_effect(hexed, hit):
    game = party_at("1H6", "1I6", "1G6")
    caster(game, glare=GLARE)
    for seat in range(hexed):
        game.hero(seat).statuses += (Status.HEX,)

    assert targets(obey(game, "unique")) == hit


@pytest.mark.rule("SD-R63")
def test_a_support_unique_passes_over_the_immune():
    game = party_at("1H6", "1I6")
    game.hero(perks={"immune": ["hex"]})
    caster(game, glare=GLARE)

    assert targets(obey(game, "unique")) == [{"H2"}]


@pytest.mark.rule("SD-206", "SD-R17")
def test_mend_goes_to_the_closest_wounded_friend_in_sight():
    game = party_at("1E6", structure="F5")
    game.hero().wounds = 1
    caster(game, reach=4, mend=MEND)
    for at, taken in (("1G6", 0), ("1F4", 2), ("1J6", 3)):
        hurt(game, at, taken)
    patient = hurt(game, "1I6")
    game.model(patient).statuses += (Status.SLOW,)

    assert obey(game, "unique").events(Healed) == [Healed(patient, 1)]


@pytest.mark.rule("SD-206")
def test_an_augment_does_not_reach_beyond_its_range():
    game = party_at()
    caster(game, mend=MEND)
    hurt(game, "1J6")

    assert not obey(game, "unique").events(Healed)


@pytest.mark.rule("SD-R17")
@pytest.mark.parametrize(
    ("area", "left"), [({}, [0, 3, 1]), ({"area": "wave", "size": 2}, [0, 1, 1])]
)
def test_mend_takes_up_to_its_number_from_its_user_first_or_from_every_monster_in_an_area(
    area, left
):
    game = party_at()
    healer, friend = caster(game, mend=MEND | {"mend": 2} | area), hurt(game, "1G6", 3)
    point = game.monster("1E6", rank="point", hearts=3, spawns={"mook": 1})
    game.model(healer).wounds = game.model(point).wounds = 1

    assert wounds(obey(game, "unique"), healer, friend, point) == left


@pytest.mark.rule("SD-207", "SD-R64")
@pytest.mark.parametrize(("mate", "action"), [("1H6", "storm"), ("1I6", "bite")])
def test_ganged_elites_each_use_the_overcharge_in_place_of_the_solo_action(mate, action):
    game = party_at("1G7")
    game.define("actions", "storm", **BITE)
    define_twins(game, perks=knows(game, bite=BITE | {"overcharge": "storm"}))
    twins = game.monster("1F6", "twin"), game.monster(mate, "twin")

    assert uses(obey(game, "unique")) == [(twin, action, "H1") for twin in twins]


@pytest.mark.rule("SD-R64")
def test_an_elite_uses_its_own_actions_before_lent_ones_and_each_name_once():
    game = party_at("1G6")
    lent, own = knows(game, glare=GLARE, bite=BITE), knows(game, bite=BITE)
    define_gang(game, {"perks": own}, {"perks": lent})
    for at, kind in (("1F6", "chief"), ("1E6", "grunt"), ("1E7", "grunt")):
        game.monster(at, kind)

    assert [action for _, action, _ in uses(obey(game, "unique"))] == ["bite", "glare"]


@pytest.mark.rule("SD-R64")
def test_buffs_of_the_same_name_do_not_stack():
    game = party_at("1G7")
    define_twins(game, perks=knows(game, rage=RAGE))
    game.monster("1F6", "twin")
    game.monster("1G6", "twin")

    assert strengths(obey(game, ("unique", 2), "fight")) == [4, 4]


@pytest.mark.rule("SD-R66")
@pytest.mark.parametrize(
    ("places", "wrath", "hit"),
    [
        pytest.param(("1C6", "1G6", "1H6"), (2, 1, 1), {"H1"}, id="the top Hero before numbers"),
        pytest.param(("1A1", "1C6", "1H6"), (2, 1, 0), {"H2"}, id="the highest that can be hit"),
    ],
)
def test_a_lance_takes_in_the_highest_hero_that_it_can(places, wrath, hit):
    game = party_at(*places)
    for hero, tokens in zip(game.real.heroes, wrath, strict=True):
        hero.wrath = tokens
    caster(game, ray=BITE | {"area": "lance", "size": 4})

    assert targets(obey(game, "unique")) == [hit]


@pytest.mark.rule("SD-R66")
@pytest.mark.parametrize(
    ("others", "hit"),
    [
        pytest.param(("1A1", "1H7"), {"H1", "H3"}, id="most Heroes"),
        pytest.param(("1H7", "1E4"), {"H1", "H2"}, id="most wrath"),
    ],
)
def test_a_sweep_that_can_hit_the_top_hero_two_ways_takes_the_richer(others, hit):
    game = party_at("1G5", *others)
    caster(game, swipe=BITE | {"area": "sweep", "size": 2})

    assert targets(obey(game, "unique")) == [hit]


@pytest.mark.rule("SD-R66")
@pytest.mark.parametrize(
    ("places", "hit"),
    [(("1G5", "1H7", "1E4"), "H3"), (("1G7", "1E8", "1H5"), "H3"), (("1E7", "1D5", "1G8"), "H3")],
    ids=["north before east", "east before south", "south before west"],
)
def test_equal_aims_go_by_the_compass(places, hit):
    game = party_at(*places)
    game.real.heroes[1].wrath = 0
    caster(game, swipe=BITE | {"area": "sweep", "size": 2})

    assert targets(obey(game, "unique")) == [{"H1", hit}]


@pytest.mark.rule("SD-R66")
def test_a_hostile_area_that_would_hit_no_enemy_is_skipped():
    game = party_at()
    caster(game, blast=BITE | {"area": "wave", "size": 2, "affects": "dangerous"})
    game.monster("1G6")

    assert not uses(obey(game, "unique"))


@pytest.mark.rule("SD-R75")
@pytest.mark.parametrize(("face", "statuses"), [("r1", [Status.HEX]), ("r2", [])])
def test_a_support_unique_that_names_a_roll_is_resisted_with_that_attribute(face, statuses):
    game = party_at()
    game.hero(at="1G6", perks={"dice": {"arm": "9", "dex": "1R"}})
    caster(game, quake=GLARE | {"rolls": "dex"})

    obey(game.dice(face), "unique")

    assert [rolled.dice for rolled in game.events(Rolled)] == [(face,)]
    assert (list(game.model("H1").statuses), wounds(game)) == (statuses, [0, 0, 0])


def before_trent():
    """The top Hero is far off; the Huntress and then Emerald are within 3."""
    game = party_at()
    game.hero(1, "1H3", "thundervale-huntress")
    game.hero(2, "1D4", "princess-emerald")
    game.monster("1E3", "trent")
    game.real.heroes[1].gear = {Crystal.RUBY: "dwarven-axe"}
    return game


@pytest.mark.rule("SD-X12")
def test_decay_wounds_the_huntress_and_costs_her_a_piece_of_equipment():
    game = obey(before_trent().dice("b1 b1 b1  b2 b2 b2  b2 b2 b2"), "unique")

    assert (uses(game)[0], strengths(game)[0]) == (("M1", "decay", "H2"), 4)
    assert (wounds(game), game.world.heroes[1].gear) == ([0, 1, 0], {})


@pytest.mark.rule("SD-X13")
def test_overgrowth_spares_the_huntress_on_a_tie_and_poisons_emerald():
    game = obey(before_trent().dice("b2 b2 b2  b2 b1 b1  b1 b0 b0"), "unique")

    assert wounds(game) == [0, 0, 1]
    assert game.events(Afflicted) == [Afflicted("H3", Status.POISON)]


@pytest.mark.rule("SD-X14")
@pytest.mark.parametrize(("at", "slowed"), [("1I6", ["H1", "H2"]), ("1H6", ["H1", "H2", "H3"])])
def test_wisps_apart_slow_a_hero_each_and_together_slow_every_hero_within_five(at, slowed):
    """The book speaks of every model in the Wave; by SD-242 it is only enemies."""
    game = party_at("1G3", "1G2", "1F1")
    game.monster("1F6", "wisp")
    game.monster(at, "wisp")

    assert obey(game, "unique").events(Afflicted) == [Afflicted(h, Status.SLOW) for h in slowed]
