"""The six easier and six harder options."""

import pytest

from rules.dungeon.model.events import Rolled
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.terms import Rank, Status, Twist
from tests.rules.dungeon.consul_side import wounds
from tests.rules.dungeon.set_up import faults, roster, set_up
from tests.rules.dungeon.spoils import arena, card, discards, drawn, point, slay, worn

OFF = "preset"


@pytest.mark.rule("SD-312")
@pytest.mark.parametrize(("setting", "coins"), [(OFF, 0), ("on", 1)])
def test_the_party_may_start_with_a_coin(setting, coins):
    assert set_up(free_coin=setting).world.coins == coins


@pytest.mark.rule("SD-313", "SD-R78")
@pytest.mark.parametrize(("heroes", "cut", "points"), [(3, "on", 2), (5, "3", 2), (4, "4", 1)])
def test_with_fewer_points_the_empty_tiles_keep_their_chests(heroes, cut, points):
    game = set_up(heroes, fewer_points=cut)

    board = board_of(game.position)
    assert len(game.world.points) == roster(game, Rank.POINT).total() == points
    assert sorted(map(board.tile_of, game.world.chests.values())) == [*range(heroes)]
    assert not [*faults(game)]


@pytest.mark.rule("SD-R78")
@pytest.mark.parametrize(
    ("heroes", "layout", "cut", "tiles"),
    [
        (3, "fork", "on", [0, 2]),
        (3, "fork", "2", [2]),
        (5, "fork", "on", [0, 2, 3, 4]),
        (4, "cluster", "2", [0, 2]),
    ],
)
def test_the_tiles_beside_the_start_are_the_first_to_stay_empty(heroes, layout, cut, tiles):
    game = set_up(heroes, layout=layout, fewer_points=cut)

    board = board_of(game.position)
    assert [board.tile_of(each.at) for each in game.world.points] == tiles


@pytest.mark.rule("SD-314")
def test_without_the_chart_neither_a_mini_boss_nor_the_want_of_one_makes_monsters_mighty():
    game = arena(no_might="on")
    elite = game.monster("1A1")
    point(game, "1K2")

    slay(game, game.monster("1G6", rank="mini-boss"), point(game, "1E6")).play("")

    assert (game.world.might, game.stats(elite).armour, game.stats(elite).strength) == (0, 0, 1)


@pytest.mark.rule("SD-315", "SD-R78")
@pytest.mark.parametrize(("setting", "left"), [(OFF, 3), ("on", 1)])
def test_each_discarded_loot_may_give_a_heart(setting, left):
    game = arena(loot_heals=setting)
    game.model("H2").wounds = 3
    for key in ("mail", "vest", "cap"):
        card(game, key)

    slay(game).play("mail=1 vest=discard cap=discard")

    assert game.model("H2").wounds == left


@pytest.mark.rule("SD-316", "SD-R78")
def test_a_hero_may_wear_many_treasures_but_one_to_a_slot():
    game = arena(many_treasures="on")
    card(game, "crown", "citrine", worn_by=0, treasure=True)
    card(game, "plate", "ruby", worn_by=0, treasure=True)
    card(game, "orb", "ruby", treasure=True)
    card(game, "ring", "emerald", treasure=True)

    slay(game).play("orb=1 ring=1")

    assert worn(game)[0] == ["crown", "orb", "ring"]


@pytest.mark.rule("SD-317")
def test_a_deep_backpack_keeps_equipment_for_a_later_power_up():
    game = arena(deep_pack="on")
    card(game, "mail", perks={})
    card(game, "orb", treasure=True, perks={})
    slay(game).play("")
    assert game.world.backpack == ["mail", "orb"]

    slay(game).play("mail=2")

    assert (worn(game)[1], game.world.backpack) == (["mail"], ["orb"])


@pytest.mark.rule("SD-317", "SD-R78")
def test_a_deep_backpack_takes_no_replaced_card_and_treasure_may_still_go_for_a_heart():
    game = arena(deep_pack="on")
    game.model("H2").wounds = 2
    card(game, "vest", worn_by=0)
    card(game, "mail")
    card(game, "orb", treasure=True)

    slay(game).play("mail=1 orb=discard")

    assert (game.world.backpack, discards(game, "loot")) == ([], ["vest"])
    assert game.model("H2").wounds == 1


@pytest.mark.rule("SD-318", "SD-R78")
@pytest.mark.parametrize("free_coin", [OFF, "on"])
def test_the_last_coin_is_the_only_one_even_with_the_free_coin(free_coin):
    assert set_up(last_coin="on", free_coin=free_coin).world.coins == 1


@pytest.mark.rule("SD-318", "SD-R78")
@pytest.mark.parametrize(("setting", "gained"), [(OFF, 1), ("on", 0)])
def test_after_the_last_coin_neither_a_point_nor_an_explore_card_gives_one(setting, gained):
    game = arena(last_coin=setting)
    fallen, before = point(game, "1G6"), game.real.coins
    game.stack("explore", game.define("explore", "purse", coins=1))

    game.activate().dice("b1").use("melee", fallen).use("explore")

    assert (len(game.world.tokens), game.world.coins - before) == (gained, gained)


@pytest.mark.rule("SD-319", "SD-R78")
@pytest.mark.parametrize("rank", ["creep", "elite", "mini-boss", "boss"])
@pytest.mark.parametrize(
    ("options", "status"),
    [({"affliction": "bane"}, Status.BANE), ({"difficulty": "brutal"}, Status.FIRE)],
)
def test_every_monster_inflicts_the_status_chosen_at_setup(rank, options, status):
    game = arena(**options)
    game.monster("1G6", rank=rank)
    game.command("fight")

    game.dice("r0").consul()

    assert game.model("H1").statuses == (status,)
    assert not game.stats("H1").inflicts


@pytest.mark.rule("SD-320")
@pytest.mark.parametrize(("setting", "cards"), [(OFF, 3), ("on", 1)])
def test_minions_may_give_no_loot(setting, cards):
    game = arena(elite_loot=setting)
    minions = [game.monster(at, rank="minion", gang="Band") for at in ("1E6", "1F5")]

    slay(game, game.monster("1G6"), *minions)

    assert len(drawn(game, "loot")) == cards


@pytest.mark.rule("SD-321", "SD-R78")
@pytest.mark.parametrize(
    ("setting", "commands", "attacks"),
    [
        (OFF, ["move"], 0),
        ("on", ["move"], 1),
        ("on", ["move", "fight"], 1),
        ("on", ["move", ("fight", 2)], 2),
    ],
)
def test_relentless_monsters_end_with_one_fight_if_the_card_has_none(setting, commands, attacks):
    game = arena(relentless=setting)
    game.monster("1I6")
    game.command(*commands)

    game.consul()

    assert len(game.events(Rolled)) == attacks


@pytest.mark.rule("SD-321")
def test_relentless_monsters_fight_as_soon_as_they_have_spawned():
    game = arena(relentless="on")
    archer = game.monster(None, solo={"actions": 1, "strength": 1, "range": 8})
    point(game, "1F3", hearts=4, spawns={game.real.roster[archer]: 1})

    game.consul()

    assert [rolled.foe for rolled in game.events(Rolled)] == [archer]


@pytest.mark.rule("SD-322")
@pytest.mark.parametrize(("setting", "owners"), [(OFF, {0, 1}), ("on", {0})])
def test_offensive_potions_may_be_for_their_owner_alone(setting, owners):
    game = arena(stingy=setting)
    bomb = game.define("actions", "bomb", cost=1, offensive=True, rolls="str", range=3)
    tonic = game.define("actions", "tonic", cost=1, affects="augment", boon={"move": 1})
    for seat in (0, 1):
        game.hero(seat, potions=[bomb, tonic])
        game.real.heroes[seat].potions = 1
    game.monster("1G6")

    game.activate()

    assert {choice.owner for choice in game.action_choices(bomb)} == owners
    assert {choice.owner for choice in game.action_choices(tonic)} == {0, 1}


@pytest.mark.rule("SD-323", "SD-R78")
@pytest.mark.parametrize(("setting", "hurt"), [(OFF, [2, 0, 0]), ("on", [2, 2, 0])])
@pytest.mark.parametrize("third", ["1G8", "1G10"], ids=["hidden", "far"])
def test_each_frenzied_attack_hits_every_hero_in_range_and_sight(setting, hurt, third):
    game = arena(frenzy=setting)
    game.tile(structure="G7" * (third == "1G8"))
    game.hero(1, at="1I6")
    game.hero(2, at=third)
    game.monster("1G6", solo={"actions": 2, "strength": 9, "range": 3})
    game.command("fight")

    game.consul()

    assert wounds(game) == hurt


@pytest.mark.parametrize(
    ("options", "twists"),
    [
        ({}, []),
        ({"difficulty": "gentle"}, [*Twist][:5]),
        ({"difficulty": "easy"}, ["free-coin", "no-might"]),
        ({"difficulty": "brutal"}, [*Twist][6:]),
        ({"difficulty": "hard", "deep_pack": "on"}, ["deep-pack", "relentless", "stingy"]),
    ],
)
def test_a_difficulty_is_a_set_of_options_to_which_others_can_be_added(options, twists):
    assert set_up(**options).world.twists == twists
