"""The basic support actions."""

import pytest

from rules.dungeon.model.events import Explored, Used
from rules.dungeon.model.terms import Find
from tests.rules.dungeon.given import given
from tests.rules.dungeon.party import (
    CORRIDOR,
    actions,
    brew,
    chest,
    duel,
    pet,
    potions,
    reachable,
    suffer,
    targets,
    token,
    trap,
    wrath,
)

SUPPORTS = ["bandage", "vigor", "scavenge", "smash", "pick-lock", "unlock", "disarm", "conjure"]
TREASURES = ["crown", "orb", "sceptre"]


def with_a_chest(keys=0):
    game = given()
    game.hero(at="1F6", move=0)
    chest(game, "1G6")
    game.real.keys = keys
    for card in TREASURES:
        game.define("gear", card, slot="ruby", perks={}, treasure=True)
    game.stack("treasure", *TREASURES)
    return game


def with_everything_to_do():
    game = with_a_chest(keys=1)
    suffer(game.hero(move=0, perks={"dice": dict.fromkeys(("arm", "will", "dex"), "5")}), "slow")
    suffer(game.hero(1, at="1E6"), wounds=1)
    token(game, Find.COIN, "1F5")
    trap(game, "1F8")
    pet(game)
    game.stack("explore", game.define("explore", "room"))
    return game


@pytest.mark.rule("SD-089", "SD-065")
def test_a_hero_has_every_basic_support_action():
    assert actions(with_everything_to_do().activate()) == {*SUPPORTS, "run", "explore"}


@pytest.mark.rule("SD-089")
def test_a_monster_takes_no_token_opens_no_chest_and_binds_no_wound():
    game = with_everything_to_do()
    suffer(game.model(game.monster("1G5", hearts=3)), wounds=1)
    game.command("vigor", "unique", "run")

    game.consul()

    assert (len(game.world.chests), len(game.world.tokens), game.model("M1").wounds) == (1, 1, 1)
    assert not game.events(Used)


@pytest.mark.rule("SD-R14", "SD-R32", "SD-111", "SD-112")
@pytest.mark.parametrize("action", [*SUPPORTS, "explore"])
def test_a_basic_support_costs_one_point_and_earns_one_wrath_or_two_for_a_chest(action):
    game = with_everything_to_do().activate().use(action)
    if action == "conjure":
        game.play("1F7")

    assert game.world.activation.acted == 1
    assert wrath(game) == [2 if action in ("smash", "pick-lock", "unlock") else 1, 0, 0]


@pytest.mark.rule("SD-R14")
@pytest.mark.parametrize(
    ("at", "offered"),
    [
        ("1G6", {"bandage", "scavenge", "smash", "pick-lock", "unlock", "disarm"}),
        ("1H6", {"disarm"}),
        ("1I6", set()),
    ],
)
def test_a_trap_is_disarmed_from_two_squares_and_the_rest_is_done_from_one(at, offered):
    game = with_a_chest(keys=1)
    chest(game, f"{at[:2]}5")
    suffer(game.hero(1, at=at), wounds=1)
    token(game, Find.KEY, at)
    trap(game, at)

    assert actions(game.activate()) - {"run", "explore"} == offered


@pytest.mark.rule("SD-090", "SD-R38")
@pytest.mark.parametrize(("statuses", "farthest"), [([], "1K6"), (["slow"], "1G6")])
def test_run_may_follow_a_move_and_doubles_what_slow_leaves(statuses, farthest):
    game = given()
    game.tile(walls=CORRIDOR)
    suffer(game.hero(at="1A6", move=5), *statuses)

    game.activate().play("1C6").use("run")

    assert max(reachable(game)) == farthest


@pytest.mark.rule("SD-090", "SD-R38", "SD-R32")
def test_run_takes_every_action_point_but_leaves_the_potion():
    game = duel()
    brew(game)

    game.activate().use("run")

    assert (actions(game), wrath(game)) == ({"brew"}, [1, 0, 0])


@pytest.mark.rule("SD-090", "SD-R38")
def test_an_action_rules_out_run_and_a_potion_does_not():
    game = duel()
    brew(game)

    assert "run" in actions(game.activate().use("brew"))
    assert not [key for key in game.dice("b0").use("melee").keys() if key.startswith("run")]  # noqa: SIM118


@pytest.mark.rule("SD-090")
def test_run_lasts_for_one_activation():
    game = given()
    game.hero(at="1A6", move=1)

    game.activate().use("run").activate()

    assert len(reachable(game)) == 5


@pytest.mark.rule("SD-091", "SD-128", "SD-111")
@pytest.mark.parametrize(("face", "healed"), [("g2", 0), ("g4", 1)])
def test_bandage_heals_one_with_more_will_than_the_wounds(face, healed):
    game = given()
    game.hero(at="1F6", perks={"dice": {"will": "1G"}})
    suffer(game.hero(1, at="1G6"), "slow", wounds=2)

    game.activate().dice(face).use("bandage", "H2")

    assert (game.model("H2").wounds, game.model("H2").statuses) == (2 - healed, ("slow",))
    assert wrath(game) == [healed, 0, 0]


@pytest.mark.rule("SD-R36")
def test_bandage_is_for_wounded_heroes_the_user_included():
    game = duel()
    suffer(game.hero(1, at="1E6"), "slow")
    for model in (game.model("H1"), game.hero(2, at="1E5"), game.model("M1")):
        suffer(model, wounds=1)

    assert targets(game.activate(), "bandage") == {"H1", "H3"}


@pytest.mark.rule("SD-092")
@pytest.mark.parametrize(("face", "left"), [("g2", ["slow", "ice"]), ("g4", ["slow"])])
def test_vigor_clears_one_status_with_more_armour_than_the_tokens(face, left):
    game = given()
    suffer(game.hero(perks={"dice": {"arm": "1G"}}), "slow", "ice")

    game.activate().dice(face).use("vigor", "ice")

    assert list(game.model("H1").statuses) == left


@pytest.mark.rule("SD-093", "SD-123", "SD-120", "SD-R14")
@pytest.mark.parametrize(("find", "held"), [(Find.COIN, (1, 0)), (Find.KEY, (0, 1))])
def test_a_token_is_not_picked_up_by_standing_on_it_but_by_scavenging(find, held):
    game = given()
    token(game, find, "1A10")

    game.activate().play("1A10")
    assert (game.world.coins, game.world.keys) == (0, 0)
    game.use("scavenge")

    assert ((game.world.coins, game.world.keys), game.world.tokens) == (held, {})


@pytest.mark.rule("SD-120")
def test_a_key_that_one_hero_finds_opens_a_chest_for_another_far_away():
    game = with_a_chest()
    token(game, Find.KEY, "1C11")

    game.activate(1, 0).use("scavenge").play("end").use("unlock")

    assert game.world.backpack == TREASURES[:2]


@pytest.mark.parametrize(
    ("action", "cards", "keys"),
    [
        pytest.param("smash", 1, 2, marks=pytest.mark.rule("SD-094")),
        pytest.param("pick-lock", 2, 2, marks=pytest.mark.rule("SD-095")),
        pytest.param("unlock", 2, 1, marks=pytest.mark.rule("SD-097")),
    ],
)
def test_an_opened_chest_goes_and_leaves_treasure_in_the_backpack(action, cards, keys):
    game = with_a_chest(keys=2)
    game.hero(perks={"dice": {"dex": "3"}})

    game.activate().use(action)

    assert (game.world.backpack, game.world.keys) == (TREASURES[:cards], keys)
    assert not game.world.chests


@pytest.mark.rule("SD-097")
def test_unlocking_needs_a_key():
    assert "unlock" not in actions(with_a_chest().activate())


@pytest.mark.rule("SD-095", "SD-096")
def test_a_pick_lock_of_two_turns_the_chest_into_a_boo_booty():
    game = with_a_chest()
    booty = game.monster(None, booty=True)

    game.activate().dice("b2 b0").use("pick-lock")

    assert (game.where(booty), game.world.chests, game.world.backpack) == ("1G6", {}, [])
    assert (wrath(game), potions(game)) == ([0, 0, 0], [0, 0, 0])


@pytest.mark.rule("SD-098")
@pytest.mark.parametrize(("face", "traps"), [("g2", 1), ("g4", 0)])
def test_disarming_needs_more_dexterity_than_the_traps_defense(face, traps):
    game = given()
    game.hero(at="1F6", perks={"dice": {"dex": "1G"}})
    trap(game, "1H6", defense=2)

    game.activate().dice(face).use("disarm")

    assert len(game.world.traps) == traps


@pytest.mark.rule("SD-099", "SD-R14")
def test_a_pet_is_conjured_on_an_empty_square_in_sight_within_six():
    game = given()
    game.tile(walls=CORRIDOR)
    game.hero(at="1A6")
    game.monster("1C6")
    pet(game)

    game.activate().use("conjure")
    assert {key.upper() for key in game.keys()} == {f"1{column}6" for column in "BDEFG"}  # noqa: SIM118
    game.play("1G6")

    assert (game.where("P1"), "conjure" in actions(game)) == ("1G6", False)


@pytest.mark.rule("SD-100", "SD-R50")
def test_the_party_may_explore_each_tile_once_the_first_included():
    game = given(tiles=2)
    game.hero(2, at="2F6")
    game.stack("explore", *[game.define("explore", "purse", coins=1)] * 2)

    game.activate(0, 1, 2).use("explore")
    assert "explore" not in actions(game) | actions(game.play("end"))
    game.play("end").use("explore")

    assert game.events(Explored) == [Explored(0, "purse"), Explored(1, "purse")]
    assert game.world.coins == 2
    assert "explore" not in actions(game.activate())
