"""Pets."""

import pytest

from rules.core.engine.chance import Chance
from rules.core.engine.options import complete
from rules.dungeon.model.events import Activated, Rolled
from rules.dungeon.model.refusals import BadDraft
from rules.dungeon.model.world import Model
from tests.rules.dungeon.given import PLAIN_HERO, given
from tests.rules.dungeon.tricks import (
    adept,
    afflict,
    apart,
    caster,
    crowd,
    finish,
    offered,
    reachable,
    rolls,
)


def breed(game, key="cat", perks=None, **fields):
    """A pet of 2 movement and 1 AP, with a red die for STR and a green for ARM."""
    own = {"dice": {"str": "1R", "arm": "1G"}, "actions": 1, **(perks or {})}
    card = {"rank": "pet", "move": 2, "attacks": {"melee": 1}, "wonder": True, **fields}
    return game.define("models", key, perks=own, **card)


def pet(game, at, **fields):
    """Seat 0's, whose tag is P1."""
    game.real.heroes[0].pet = kind = breed(game, **fields)
    game.real.models["P1"] = Model("P1", kind, game.at(at))


def activations(game):
    return [each.model for each in game.events(Activated)]


@pytest.mark.rule("SD-269")
def test_no_more_than_six_wonders_go_in_the_treasure_deck():
    game = given()
    for n in range(7):
        breed(game, f"cat-{n}")
    rules, kinds = game.game, game.game.pack.models

    world, _ = rules.begin([None] * 3, complete(rules.options(), {}), Chance.seeded(0))

    cards = world.piles["treasure"].deck.cards
    assert sum(card in kinds and kinds[card].rank == "pet" for card in cards) == 6


@pytest.mark.rule("SD-229", "SD-270")
def test_a_hero_with_a_pet_of_its_own_starts_with_it_nearby():
    game = given()
    game.define("models", "shepherd", **PLAIN_HERO, pet=breed(game, wonder=False))
    rules = game.game
    roles = ["plain-hero", "shepherd", "plain-hero"]
    world, first = rules.begin(roles, complete(rules.options(), {}), Chance.seeded(0))
    game.state = rules.codec.new(world, Chance.seeded(0))

    game.begin(first)

    assert [model.id for model in game.real.party if model.kind == "cat"] == ["P2"]
    assert apart(game, game.model("H2").at, game.model("P2").at) <= 2


@pytest.mark.rule("SD-229")
@pytest.mark.parametrize("wonder", [False, True])
def test_a_hero_with_a_pet_of_its_own_never_has_another(wonder):
    game = given()
    pet(game, "1B11", wonder=wonder)
    game.hero(pet="cat")
    game.real.backpack = [breed(game, "dog")]
    finish(game.activate().play("end"))

    game.refuses("dog=1", rule="SD-137", reason=BadDraft.UNREADABLE)


@pytest.mark.rule("SD-270", "SD-271")
@pytest.mark.parametrize(("fate", "backpack"), [("2", []), ("keep", ["cat"])])
def test_a_drawn_pet_waits_in_the_backpack_until_it_has_a_master(fate, backpack):
    game = given()
    game.hero(at="1F6", move=0)
    game.real.chests["C1"] = game.at("1G6")
    game.stack("treasure", breed(game))
    game.activate().use("smash", "C1")
    assert (game.real.backpack, len(game.real.party)) == (["cat"], 3)

    finish(game).play(f"cat={fate}")

    assert game.real.backpack == backpack
    pets = [model for model in game.real.party if model.kind == "cat"]
    assert [apart(game, game.model("H2").at, m.at) <= 2 for m in pets] == [True] * (not backpack)


@pytest.mark.rule("SD-272")
def test_a_new_pet_sends_the_old_to_the_backpack_to_be_reassigned():
    game = given()
    pet(game, "1B11")
    game.real.backpack = [breed(game, "dog")]

    finish(game.activate().play("end")).play("dog=1")
    assert (game.model("P1").kind, game.real.backpack) == ("dog", ["cat"])

    finish(game.activate(1)).play("cat=2")
    assert (game.model("P2").kind, game.real.backpack) == ("cat", [])


@pytest.mark.rule("SD-273")
@pytest.mark.parametrize("keys", [("end", "end"), ("pet", "end", "end")])
def test_a_pet_activates_once_before_or_after_its_master(keys):
    game = given()
    pet(game, "1F6")

    game.activate(0, 1).play(*keys)

    assert activations(game) == ["H1", "P1", "H2"]


@pytest.mark.rule("SD-273")
def test_a_pet_cannot_activate_in_the_middle_of_its_masters_activation():
    game = given()
    pet(game, "1F6")

    game.activate().play("1A11")

    assert "pet" not in offered(game)


@pytest.mark.rule("SD-273")
def test_a_pet_rests_when_its_master_does():
    game = given()
    pet(game, "1F6")

    finish(game.activate(1, 2).play("end"))

    assert activations(game) == ["H2", "H3"]


@pytest.mark.rule("SD-274")
def test_a_pet_spends_its_own_movement_and_action_points():
    game = given()
    pet(game, "1F6")
    (foe,) = crowd(game, "1H5")

    game.activate().play("pet", "1G6").dice("r1").use("melee", foe)

    assert reachable(game) & {"1H6", "1I6"} == {"1H6"}
    assert not game.action_choices()


@pytest.mark.rule("SD-275", "SD-R53")
def test_a_pet_has_only_melee_run_and_its_own_uniques():
    game = given()
    game.define("actions", "hiss", cost=1, range=2, inflicts=["hex"])
    pet(game, "1F6", perks={"uniques": ["hiss"]})
    afflict(game, "P1", "slow")
    crowd(game, "1G6")
    game.real.chests["C1"] = game.at("1E6")
    game.hero(1, "1F7").wounds = 1

    game.activate().play("pet")

    assert {choice.action for choice in game.action_choices()} == {"melee", "run", "hiss"}


@pytest.mark.rule("SD-276")
def test_a_pet_rolls_strength_for_all_offense_and_armour_for_all_defense():
    game = given()
    game.define("actions", "glare", cost=1, offensive=True, rolls="will", range=2)
    pet(game, "1F6", perks={"uniques": ["glare"]})
    foe = caster(game, "1G6", {"hearts": 3}, rolls="dex", area="wave", size=1, inflicts=["slow"])

    game.activate().play("end").dice("r1 g1").use("glare", foe).play("end")

    assert [rolled.dice for rolled in game.events(Rolled)] == [("r1",), ("g1",)]


@pytest.mark.rule("SD-277")
@pytest.mark.parametrize(("present", "stars"), [(True, 2), (False, 0)])
def test_a_master_has_its_pets_benefit_at_any_distance_while_it_is_on_the_map(present, stars):
    game = given(tiles=3)
    game.hero(at="1F6", move=0)
    pet(game, "3F6", grants={"dice": {"str": "+2"}})
    (foe,) = crowd(game, "1G6")
    if not present:
        del game.real.models["P1"]

    game.activate().dice("b0").use("melee", foe)

    assert rolls(game) == [("H1", stars, 1)]


@pytest.mark.rule("SD-278")
def test_a_pets_wrath_goes_to_its_master():
    game = given()
    pet(game, "1F6")
    foe = game.monster("1G6")

    game.activate().play("pet").dice("r1").use("melee", foe)

    assert [hero.wrath for hero in game.real.heroes] == [1, 0, 0]


@pytest.mark.rule("SD-279", "SD-R53")
def test_one_wound_from_an_area_destroys_a_pet():
    game = given()
    game.hero(at="1F7")
    pet(game, "1F6")
    caster(game, "1G6", offensive=True, area="wave", size=1)

    game.dice("r1 g0").consul()

    assert not game.model("P1")


@pytest.mark.rule("SD-R53")
def test_monsters_never_pick_a_pet_as_their_target():
    game = given()
    pet(game, "1F6")
    caster(game, "1G6", offensive=True)
    game.command("unique", "fight")

    game.consul()

    assert not rolls(game)


@pytest.mark.rule("SD-R53")
def test_a_pet_blocks_a_monsters_path():
    game = given()
    game.tile(walls=" ".join(f"{column}1-{column}2" for column in "HIJKL"))
    pet(game, "1J1")
    foe = game.monster("1L1")
    game.command("move")

    game.consul()

    assert game.where(foe) == "1K1"


@pytest.mark.rule("SD-R53")
def test_a_pet_does_not_make_its_tile_active():
    game = given(tiles=3)
    pet(game, "3A1")
    foe = game.monster("3F6")
    game.command("move")

    game.consul()

    assert game.where(foe) == "3F6"


def bereaved():
    game = given()
    pet(game, "1F6")
    game.hero().wounds = 4
    afflict(game, "H1", "fire")
    return game.activate(0, 1)


@pytest.mark.rule("SD-280")
def test_a_fallen_masters_pet_goes_to_the_backpack_at_once():
    game = bereaved()

    assert not game.model("P1")
    assert game.real.backpack == ["cat"]


@pytest.mark.rule("SD-R53")
@pytest.mark.parametrize(
    ("fate", "pets"), [("keep", ["cat", None, None]), ("3", [None, None, "cat"])]
)
def test_a_fallen_master_keeps_the_bond_until_the_pet_is_reassigned(fate, pets):
    game = bereaved()

    finish(game).play(f"cat={fate}")

    assert [hero.pet for hero in game.real.heroes] == pets


@pytest.mark.rule("SD-281", "SD-R53")
def test_a_master_conjures_its_pet_only_while_it_is_off_the_map():
    game = given()
    game.real.heroes[0].pet = breed(game)

    game.activate().use("conjure").play("1C9")

    assert game.where("P1") == "1C9"
    assert not game.action_choices("conjure")


@pytest.mark.rule("SD-282")
def test_an_effect_on_the_whole_party_reaches_pets():
    game = given()
    adept(game, affects="party", boon={"move": 1})
    pet(game, "1A1")

    game.activate().use("trick").play("end")

    assert "1D1" in reachable(game)


@pytest.mark.rule("SD-218")
def test_a_blessing_does_not_reach_a_pet():
    game = given()
    game.tile(champion="E6")
    pet(game, "1F6")
    (foe,) = crowd(game, "1G6")

    game.activate().play("pet").dice("r0").use("melee", foe)

    assert rolls(game) == [("P1", 0, 1)]
