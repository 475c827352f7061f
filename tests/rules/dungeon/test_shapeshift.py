"""Shapeshifters."""

import pytest

from rules.dungeon.model.events import Shifted
from tests.rules.dungeon.consul_side import line
from tests.rules.dungeon.given import PLAIN_HERO, given
from tests.rules.dungeon.tricks import afflict, crowd, finish, offered, rolls, wear


def shifter(game, at, grown=None, **fields):
    """A seed of 2 hearts and STR 1, whose other form is a large tree of 5 hearts and STR 3."""
    tree = {"rank": "elite", "size": 2, "hearts": 5, "solo": line(strength=3), "alternate": True}
    tree |= grown or {}
    game.define("models", "tree", **tree)
    tag = game.monster(at, "seed", **{"hearts": 2, "shifts": "tree", **fields})
    game.define("models", "tree", **tree, shifts="seed")
    return tag


def grove(game):
    return game.monster("1J3", rank="point", hearts=4, spawns={"seed": 1})


def spawn(game, *more):
    game.command("spawn", *more or ["unique"])
    return game.consul()


def druid(game, at="1F6"):
    """A Hero whose other form is a large bear with a red die for STR."""
    bear = PLAIN_HERO | {"size": 2, "alternate": True, "move": 0}
    bear["perks"] = {"dice": {"str": "1R"}, "actions": 3}
    game.define("models", "bear", **bear)
    model = game.hero(at=at, shifts="bear")
    game.define("models", "bear", **bear, shifts=model.kind)
    return model


@pytest.mark.rule("SD-230", "SD-286", "SD-287")
def test_a_hero_changes_form_in_its_upkeep_and_keeps_its_tokens_and_equipment():
    game = given()
    druid(game).wounds = 2
    afflict(game, "H1", "slow")
    wear(game, perks={"dice": {"str": "+1"}})

    game.activate().play("shift")

    bear = game.model("H1")
    assert (bear.kind, bear.wounds, bear.statuses) == ("bear", 2, ("slow",))
    assert str(game.stats("H1").pools["str"]) == "1R+1★"


@pytest.mark.rule("SD-287")
def test_a_hero_who_keeps_its_form_cannot_change_later_in_the_activation():
    game = given()
    kind = druid(game).kind

    game.activate().play("stay")

    assert game.model("H1").kind == kind
    assert "shift" not in offered(game)


@pytest.mark.rule("SD-X15", "SD-286", "SD-288")
def test_a_sprout_with_a_wound_and_fire_becomes_king_sprout_with_both():
    game = given()
    sprout = game.monster("1F6", "sprout")
    afflict(game, sprout, "fire")  # It takes its wound in the upkeep.

    spawn(game)

    king = game.model(sprout)
    assert (king.kind, king.wounds, king.statuses) == ("king-sprout", 1, ("fire",))


@pytest.mark.rule("SD-230", "SD-288")
def test_a_monster_changes_form_at_each_spawn_and_fights_by_its_present_card():
    game = given()
    game.hero(at="1F6")
    shifter(game, "1G6", {"solo": line(strength=3, reach=2)}, solo=line(reach=2))

    for strength in (3, 1):
        spawn(game.dice("r3"), "fight")

        assert rolls(game) == [("H1", 3, strength)]


@pytest.mark.rule("SD-288")
def test_no_other_command_changes_a_monsters_form():
    game = given()
    shifter(game, "1F2")
    game.command("move", "unique", "fight")

    game.consul()

    assert not game.events(Shifted)


@pytest.mark.rule("SD-283")
def test_a_shapeshifter_destroyed_in_its_other_form_spawns_in_its_first():
    game = given()
    game.hero(at="1F6", move=0, attacks={"melee": 2})
    seed = shifter(game, "1G6", {"hearts": 1})
    grove(game)
    spawn(game).activate().dice("b1").use("melee", seed)
    assert not game.model(seed)

    game.consul()

    assert game.model(seed).kind == "seed"


@pytest.mark.rule("SD-289")
def test_a_shapeshifter_on_the_map_in_its_other_form_is_not_spawned():
    game = given()
    shifter(game, "1F6")
    grove(game)

    spawn(game)

    assert [model.kind for model in game.real.monsters] == ["tree"]


@pytest.mark.rule("SD-284")
@pytest.mark.parametrize(
    ("structure", "form", "anchor"), [("E6 F5", "tree", "1F6"), ("E6 G6", "seed", "1F6")]
)
def test_the_new_form_covers_a_square_of_the_old_or_there_is_no_change(structure, form, anchor):
    game = given()
    game.tile(structure=structure)
    seed = shifter(game, "1F6")

    spawn(game)

    assert (game.model(seed).kind, game.where(seed)) == (form, anchor)


@pytest.mark.rule("SD-285")
def test_models_of_either_side_are_pushed_aside_to_make_room():
    game = given()
    seed = shifter(game, "1A1")
    game.hero(at="1B1")
    (other,) = crowd(game, "1A2")

    spawn(game)

    assert (game.model(seed).kind, game.where(seed)) == ("tree", "1A1")
    assert game.where("H1") in ("1C1", "1C2")
    assert game.where(other) in ("1A3", "1B3")


@pytest.mark.rule("SD-R76")
def test_a_forced_shift_clears_wounds_keeps_statuses_and_pays_only_when_the_new_form_falls():
    game = given()
    game.hero(at="1F6", move=0, attacks={"melee": 2})
    seed = shifter(game, "1G6", {"hearts": 1}, hearts=1, perks={"abilities": ["forced-shift"]})
    afflict(game, seed, "slow")

    finish(game.activate().dice("b1").use("melee", seed))
    tree = game.model(seed)
    assert (tree.kind, tree.wounds, tree.statuses) == ("tree", 0, ("slow",))
    assert (game.real.heroes[0].wrath, len(game.real.backpack)) == (0, 0)

    finish(game.activate().dice("b1").use("melee", seed))
    assert (game.real.heroes[0].wrath, len(game.real.backpack)) == (1, 1)
