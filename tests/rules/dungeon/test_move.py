"""The Move command."""

import pytest

from rules.dungeon.model.terms import Status
from tests.rules.dungeon.consul_side import (
    apart,
    define_gang,
    define_twins,
    ganged,
    line,
    movers,
    obey,
    party_at,
    trodden,
)


def column(letter, rows=range(1, 13)):
    return " ".join(f"{letter}{row}" for row in rows)


def corridor(*heroes):
    """Row 1, walled off from the rest of the tile."""
    return party_at(*heroes, walls=" ".join(f"{c}1-{c}2" for c in "ABCDEFGHIJKL"))


@pytest.mark.rule("SD-189")
@pytest.mark.parametrize("move", [1, 3, 6])
def test_a_monster_moves_as_far_as_its_movement_allows(move):
    game = party_at("1A6")
    foe = game.monster("1L6", move=move)

    assert apart(obey(game, "move"), foe, "H1") == 11 - move


@pytest.mark.rule("SD-190", "SD-196")
@pytest.mark.parametrize("rank", ["boss", "mini-boss", "elite"])
def test_a_monster_leaves_a_lesser_hero_for_the_top_one(rank):
    game = party_at("1H6", "1A6")
    game.real.heroes[0].wrath = 0
    foe = game.monster("1I6", rank=rank, move=7)

    assert apart(obey(game, "move"), foe, "H2") == 1


@pytest.mark.rule("SD-191", "SD-199")
def test_a_minion_heads_for_the_nearest_elite_of_its_gang_and_stops_beside_it():
    game = party_at("1A6")
    define_gang(game, chief={"move": 0}, grunt={"move": 6})
    game.monster("1A1", "chief")
    near, minion = game.monster("1K6", "chief"), game.monster("1G6", "grunt")
    game.monster("1E6", move=0, gang="Strangers")

    obey(game, "move")

    assert (apart(game, minion, near), len(trodden(game, minion))) == (1, 3)


@pytest.mark.rule("SD-191", "SD-R60")
def test_an_orphan_goes_to_the_side_of_the_nearest_point_that_can_spawn_its_elite():
    game = party_at()
    define_gang(game, grunt={"move": 8})
    minion = game.monster("1F6", "grunt")
    game.monster("1D6", rank="point", spawns={"grunt": 1})
    game.monster("1A1", rank="point", spawns={"chief": 1})
    home = game.monster("1J6", rank="point", spawns={"chief": 1})

    obey(game, "move")

    assert (apart(game, minion, home), len(trodden(game, minion))) == (1, 3)


@pytest.mark.rule("SD-R60")
@pytest.mark.parametrize(("elite", "columns"), [(None, "1F"), ("3F6", "1J")])
def test_a_minion_follows_even_an_undisturbed_elite_and_otherwise_stays(elite, columns):
    game = party_at(tiles=3)
    define_gang(game, grunt={"move": 4})
    minion = game.monster("1F6", "grunt")
    game.monster(elite, "chief")

    assert obey(game, "move").where(minion).startswith(columns)


@pytest.mark.rule("SD-192")
def test_a_monster_takes_a_shortest_path_round_heroes():
    game = party_at("1A1", "1C1", "1C2")
    foe = game.monster("1D1", move=9)

    assert trodden(obey(game, "move"), foe) == ["1D2", "1C3", "1B2"]


@pytest.mark.rule("SD-192", "SD-194", "SD-R58")
@pytest.mark.parametrize("terrain", ["difficult", "brambles"])
def test_a_monster_goes_any_distance_round_bad_terrain(terrain):
    game = party_at("1B1", **{terrain: column("D", range(1, 12))})
    foe = game.monster("1E1")

    assert obey(game, "move").where(foe)[2:] == "5"
    assert not any(square[1] == "D" for square in trodden(game, foe))


@pytest.mark.rule("SD-194", "SD-R58")
def test_where_bad_terrain_cannot_be_avoided_the_fewest_squares_of_it_are_crossed():
    game = party_at("1A1", difficult=f"{column('D')} {column('C', range(1, 6))}")
    foe = game.monster("1E1", move=12)

    path = trodden(obey(game, "move"), foe)

    assert "1C6" in path
    assert sum(square[1] in "CD" for square in path) == 2


@pytest.mark.rule("SD-193")
def test_a_monster_passes_through_monsters_and_points():
    game = corridor("1A1")
    foe = game.monster("1F1")
    game.monster("1E1", move=0)
    game.monster("1D1", rank="point", spawns={"mook": 1})

    assert obey(game, "move").where(foe) == "1B1"


@pytest.mark.rule("SD-195")
@pytest.mark.parametrize(
    ("ability", "terrain"),
    [("surefoot", "brambles"), ("fly", "brambles"), ("fly", "chasm"), ("burrow", "structure")],
)
def test_a_monster_crosses_what_its_ability_makes_open(ability, terrain):
    game = party_at("1A1", **{terrain: column("D", range(1, 12))})
    foe = game.monster("1F1", perks={"abilities": [ability]})

    obey(game, "move")

    assert (game.where(foe), game.model(foe).statuses) == ("1B1", ())


@pytest.mark.rule("SD-198")
@pytest.mark.parametrize(("reach", "away"), [(0, 1), (1, 1), (3, 3)])
def test_a_monster_stops_at_its_range(reach, away):
    game = party_at("1A6")
    foe = game.monster("1H6", move=9, solo=line(reach=reach))

    assert apart(obey(game, "move"), foe, "H1") == away


@pytest.mark.rule("SD-198")
def test_a_ganged_elite_still_closes_to_its_solo_range():
    game = party_at("1A6")
    define_gang(game)
    chief = game.monster("1D6", "chief")
    game.monster("1D7", "grunt")

    assert apart(obey(game, "move"), chief, "H1") == 1


@pytest.mark.rule("SD-198", "SD-R58")
@pytest.mark.parametrize(("structure", "steps"), [("", 0), ("G6", 1)])
def test_a_monster_in_range_moves_only_to_gain_line_of_sight(structure, steps):
    game = party_at("1F6", structure=structure)
    foe = game.monster("1H6", solo=line(reach=4))

    assert len(trodden(obey(game, "move"), foe)) == steps


@pytest.mark.rule("SD-R58")
def test_a_monster_barred_by_a_hero_goes_as_far_as_it_legally_can():
    game = corridor("1A1", "1D1")
    foe = game.monster("1H1", move=8)

    assert obey(game, "move").where(foe) == "1E1"


@pytest.mark.rule("SD-R58")
def test_a_monster_queues_behind_a_full_ring():
    game = corridor("1A1")
    game.monster("1B1")
    foe = game.monster("1H1", move=8)

    assert obey(game, "move").where(foe) == "1C1"


@pytest.mark.rule("SD-R58")
def test_a_monster_with_no_route_at_all_stays():
    game = party_at("1A6", chasm=column("D"))
    game.monster("1K6")

    assert not movers(obey(game, "move"))


@pytest.mark.rule("SD-197", "SD-R59")
@pytest.mark.parametrize(("move", "together"), [(8, True), (2, False)])
def test_an_elite_gang_member_gets_in_range_and_if_it_can_near_its_mate(move, together):
    game = party_at("1F6")
    define_twins(game, move=move)
    game.monster("1C6", "twin")
    second = game.monster("1J6", "twin")

    obey(game, "move")

    assert apart(game, second, "H1") <= 2
    assert ganged(game, second) == [together]


@pytest.mark.rule("SD-R59")
def test_being_in_range_comes_before_being_ganged():
    game = party_at("1F6")
    define_twins(game, move=3)
    game.monster("1D4", "twin")
    second = game.monster("1A9", "twin")
    game.tile(chasm="D6")

    obey(game, "move")

    assert (apart(game, second, "H1"), ganged(game, second)) == (2, [False])


@pytest.mark.rule("SD-R59")
@pytest.mark.parametrize(("start", "together"), [("1K8", True), ("1L12", False)])
def test_out_of_range_a_member_joins_its_mate_if_it_can_and_else_just_closes_in(start, together):
    game = party_at("1A6")
    define_twins(game, move=3)
    game.monster("1J6", "twin")
    second = game.monster(start, "twin")
    before = apart(game, second, "H1")

    obey(game, "move")

    assert ganged(game, second) == [together]
    assert apart(game, second, "H1") == before - 3


@pytest.mark.rule("SD-R59")
def test_a_member_gives_up_ground_to_stay_ganged_while_still_getting_nearer():
    game = party_at("1A6")
    define_twins(game, move=6)
    first, second = game.monster("1K6", "twin"), game.monster("1K7", "twin")
    game.model(first).statuses += (Status.SLOW,)

    obey(game, "move")

    assert [apart(game, twin, "H1") for twin in (first, second)] == [7, 5]


@pytest.mark.rule("SD-R77")
def test_a_monster_makes_no_detour_for_a_blessing():
    game = party_at("1G6", tiles=2)
    game.tile(2, champion="B4")
    foe = game.monster("1L6", move=8, solo=line(reach=6))
    other = game.monster("1L8", move=8)

    obey(game, "move")

    assert (trodden(game, foe), len(trodden(game, other))) == ([], 4)


@pytest.mark.rule("SD-X11")
def test_the_books_frog_knights_sprout_and_mooks():
    game = party_at("1F10")
    frog, sprout = game.monster("1I5", "frog-knight"), game.monster("1B5", "sprout")
    second_frog = game.monster("1L3", "frog-knight")
    mooks = [game.monster(at, "mook") for at in ("1A5", "1B4", "1L1")]

    obey(game, "move")

    assert movers(game) == [frog, sprout, second_frog, *mooks]
    assert [apart(game, elite, "H1") for elite in (frog, sprout, second_frog)] == [2, 2, 2]
    assert apart(game, frog, second_frog) <= 2
    assert [apart(game, mook, sprout) == 1 for mook in mooks] == [True, True, False]
