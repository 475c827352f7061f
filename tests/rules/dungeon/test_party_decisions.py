"""What the bot decides for the party, unless a player asks."""

import pytest

from rules.dungeon.model.events import HeroesBegan, LeftUndrawn, Spawned
from rules.dungeon.model.terms import Deck
from tests.rules.dungeon import spoils
from tests.rules.dungeon.consul_side import knows, movers, obey, party_at, wounds

TIES = {2: {"ties": "ask"}}


def looting(kills):
    game = spoils.arena(orders={1: {"spoils": "ask"}})
    return spoils.slay(game, *(game.monster(at) for at in spoils.BESIDE[:kills]))


@pytest.mark.rule("SD-134", "SD-R48")
@pytest.mark.parametrize(
    ("answers", "drawn"), [(["all"], 3), (["none"], 0), (["one", "none"], 1), (["one", "all"], 3)]
)
def test_the_party_may_leave_loot_undrawn(answers, drawn):
    game = looting(3)
    assert game.awaited == (1,)

    game.play(*answers)

    assert len(spoils.drawn(game, "loot")) == drawn
    assert game.events(LeftUndrawn) == ([LeftUndrawn(Deck.LOOT, 3 - drawn)] if drawn < 3 else [])


@pytest.mark.rule("SD-136")
def test_treasure_may_be_left_too():
    game = spoils.arena(orders={0: {"spoils": "ask"}})

    spoils.slay(game, game.monster("1G6", rank="mini-boss")).play("none")

    assert (game.events(LeftUndrawn), game.world.backpack) == ([LeftUndrawn(Deck.TREASURE, 1)], [])


@pytest.mark.rule("SD-150", "SD-R73")
@pytest.mark.parametrize("wanted", ["M1", "M2"])
def test_the_party_picks_any_mini_boss_in_the_pool(wanted):
    game = spoils.arena(orders={2: {"mini-boss": "ask"}})
    game.real.mini_bosses = [game.monster(None, rank="mini-boss")]
    game.monster(None, rank="mini-boss")
    spoils.point(game, "1K2")
    spoils.slay(game, spoils.point(game, "1G6"))
    assert (game.awaited, game.keys()) == ((2,), ["lot", "M1", "M2"])

    assert game.play(wanted).events(Spawned) == [Spawned((wanted,))]


@pytest.mark.rule("SD-173", "SD-R55")
def test_the_party_says_which_of_two_equally_near_monsters_goes_first():
    game = party_at("1F6", orders=TIES)
    game.monster("1F2", move=1), game.monster("1F10", move=1), game.monster("1A6", move=1)
    obey(game, "move")
    assert (game.awaited, game.keys()) == ((2,), ["M1", "M2", "bot"])

    game.play("M2", "bot")

    assert (movers(game), bool(game.events(HeroesBegan))) == (["M2", "M1", "M3"], True)


@pytest.mark.rule("SD-192", "SD-R55")
@pytest.mark.parametrize(("move", "row"), [(1, 3), (6, 5)])
def test_the_party_ends_a_monsters_move_on_any_square_of_a_shortest_way(move, row):
    game = party_at("1F6", orders=TIES)
    game.monster("1F2", move=move)
    obey(game, "move")
    assert set(game.keys()) == {f"1e{row}", f"1f{row}", f"1g{row}", "bot"}

    assert game.play(f"1G{row}").where("M1") == f"1G{row}"


@pytest.mark.rule("SD-182")
def test_the_party_says_which_of_two_equally_near_points_spawns():
    game = party_at("1F6", orders=TIES)
    kind = game.real.roster[game.monster(None)]
    for at in ("1B6", "1J6"):
        game.monster(at, rank="point", hearts=3, spawns={kind: 1})

    assert game.consul().play("S2").events(Spawned) == [Spawned(("M1",), "S2")]


@pytest.mark.rule("SD-244", "SD-R66")
def test_the_party_aims_an_area_where_two_ways_hit_as_many():
    game = party_at("1G5", "1E5", "1G7", orders=TIES)
    game.monster("1F6", perks=knows(game, swipe={"offensive": True, "area": "sweep", "size": 1}))
    obey(game, "unique")
    assert game.keys() == ["H1+H2", "H1+H3", "bot"]

    assert wounds(game.play("H1+H3")) == [1, 0, 1]


@pytest.mark.rule("SD-264", "SD-R12")
def test_the_party_ends_a_monsters_push_on_any_of_the_farthest_squares():
    game = party_at("1F6", orders=TIES)
    game.monster("1F5", perks=knows(game, shove={"control": "push", "distance": 1}))
    obey(game, "unique")
    assert set(game.keys()) == {"1e7", "1f7", "1g7", "bot"}

    assert game.play("1E7").where("H1") == "1E7"


def test_nobody_is_asked_where_there_is_no_tie():
    game = party_at("1F6", orders={0: {"ties": "ask"}, 1: {"ties": "ask"}})
    game.monster("1F5")

    assert obey(game, "move", "fight").events(HeroesBegan)
