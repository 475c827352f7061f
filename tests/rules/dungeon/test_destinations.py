"""The places that a Hero is offered by purpose."""

import pytest

from rules.dungeon.model.choices import MoveChoice, MoveGoal
from rules.dungeon.model.events import Explored, TrapFired
from rules.dungeon.model.terms import Find
from tests.rules.dungeon.given import given
from tests.rules.dungeon.party import (
    actions,
    chest,
    corridor,
    point,
    reachable,
    token,
    trap,
    unexplored,
)


def places(game, subject=None, why=None):
    found = (
        go
        for go in game.prompt().choices
        if isinstance(go, MoveChoice) and go.why is not MoveGoal.SQUARE
    )
    return [go for go in found if subject in (None, go.subject) and why in (None, go.why)]


def told(gos):
    return [(go.why, go.name, go.runs) for go in gos]


@pytest.mark.parametrize(
    "put",
    [
        chest,
        point,
        lambda game, at: token(game, Find.COIN, at),
        lambda game, at: game.monster(at),
        lambda game, at: game.monster(at, rank="boss"),
        lambda game, at: game.hero(1, at=at).id,
    ],
    ids=["chest", "point", "coin", "elite", "boss", "friend"],
)
def test_a_landmark_in_reach_is_offered_at_the_nearest_square_beside_it(put):
    game = corridor(6)
    tag = put(game, "1E6")

    assert told(places(game.activate(), tag)) == [("beside", "1D6", False)]


@pytest.mark.parametrize(
    ("at", "offered"),
    [
        ("1B6", []),
        ("1H6", [("toward", "1D6", False), ("beside", "1G6", True)]),
        ("1L6", [("toward", "1D6", False), ("toward", "1G6", True)]),
    ],
)
def test_a_landmark_out_of_reach_is_offered_as_a_walk_and_as_a_run(at, offered):
    game = corridor(3)
    tag = chest(game, at)

    assert told(places(game.activate(), tag)) == offered


def test_a_destination_with_a_run_spends_the_actions_and_gets_there():
    game = corridor(3)
    tag = chest(game, "1H6")

    game.activate().play(places(game, tag)[-1].key)

    assert (game.where("H1"), actions(game), reachable(game)) == ("1G6", set(), set())


def test_no_run_is_offered_after_an_action():
    game = corridor(3)
    tag = chest(game, "1H6")
    game.stack("explore", game.define("explore", "room"))

    game.activate().use("explore")

    assert told(places(game, tag)) == [("toward", "1D6", False)]


def test_the_way_toward_a_landmark_stops_short_of_a_friends_square():
    game = corridor(3)
    game.hero(1, at="1D6")
    tag = chest(game, "1L6")

    assert places(game.activate(), tag)[0].name == "1C6"


def test_the_way_toward_a_landmark_goes_round_walls():
    game = given()
    game.tile(walls=" ".join(f"F{row}|G{row}" for row in range(1, 12)))
    game.hero(at="1F2", move=3)
    tag = chest(game, "1G2")

    assert [go.name[2:] for go in places(game.activate(), tag)] == ["5", "8"]


def test_only_the_nearest_lesser_monster_is_a_landmark_but_a_boss_always_is():
    game = given()
    game.hero(at="1A1")
    _, near, boss = game.monster("1H1"), game.monster("1D1"), game.monster("1L6", rank="boss")

    subjects = {go.subject for go in places(game.activate())}

    assert {tag for tag in subjects if tag.startswith("M")} == {near, boss}


def test_the_square_beside_a_landmark_is_out_of_a_traps_reach_if_any_is():
    game = given()
    game.hero(at="1C6")
    tag = chest(game, "1G6")
    trap(game, "1E6")

    game.activate().play(places(game, tag)[0].key)

    assert game.events(TrapFired) == []
    assert game.where("H1") in {"1G5", "1G7"}


@pytest.mark.parametrize(
    ("why", "replies", "column", "cards"),
    [(MoveGoal.DOORWAY, [], "1L", 0), (MoveGoal.ENTER, ["go"], "2A", 1)],
)
def test_a_doorway_to_a_new_tile_is_offered_from_both_sides(why, replies, column, cards):
    game = given(tiles=2)
    game.hero(at="1H6")
    unexplored(game)

    (go,) = places(game.activate(), "2", why)
    game.play(go.key, *replies)

    assert (game.where("H1")[:2], len(game.events(Explored))) == (column, cards)


def test_a_doorway_to_an_explored_tile_is_not_offered():
    game = given(tiles=2)
    game.hero(at="1H6")

    assert not places(game.activate(), "2")


def test_a_distant_new_tile_can_be_headed_for():
    game = corridor(3, tiles=2)
    unexplored(game)

    assert [go.name for go in places(game.activate(), "2")][:1] == ["1D6"]


@pytest.mark.parametrize(
    ("foe", "offered"), [({}, ["1C6"]), ({"rank": "minion", "gang": "Mob"}, [])]
)
def test_shelter_is_the_farthest_square_from_monsters_that_fight(foe, offered):
    game = corridor(3)
    game.hero(at="1F6")
    game.monster("1H6", **foe)

    assert [go.name for go in places(game.activate(), why=MoveGoal.SHELTER)] == offered


def test_shelter_is_never_next_to_a_trap():
    game = corridor(3)
    game.hero(at="1F6")
    game.monster("1H6")
    trap(game, "1B6")

    assert [go.name for go in places(game.activate(), why=MoveGoal.SHELTER)] == ["1D6"]


def test_a_hero_with_no_movement_is_offered_nowhere():
    game = corridor(0)
    chest(game, "1E6")

    assert (places(game.activate()), reachable(game)) == ([], set())


@pytest.mark.parametrize(("blocked", "left"), [(True, 9), (False, 8)])
def test_a_move_toward_a_landmark_says_how_far_it_still_is(blocked, left):
    game = corridor(3)
    if blocked:
        game.hero(1, at="1D6")
    tag = chest(game, "1L6")

    walk = places(game.activate(), tag)[0]

    assert f"{left} squares from it" in game.says(walk.key)
