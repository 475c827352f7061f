"""A Hero's upkeep, and how it spends its movement and action points."""

import pytest

from rules.dungeon.model.events import CoinSpent, Healed, Moved, Rolled, StoodUp, Wounded
from rules.dungeon.model.terms import Crystal, Find
from tests.rules.dungeon.given import given
from tests.rules.dungeon.party import (
    actions,
    brew,
    chest,
    corridor,
    duel,
    point,
    reachable,
    story,
    suffer,
    token,
    trap,
    unique,
)


@pytest.mark.rule("SD-058")
def test_a_hero_plays_by_the_numbers_on_its_card():
    game = corridor()
    game.hero(move=2, hearts=2, attacks={"magic": 4}, perks={"actions": 1, "dice": {"will": "3"}})
    game.monster("1E6", hearts=2, armour=2)

    game.activate().use("magic")

    assert (reachable(game), actions(game)) == ({"1B6", "1C6"}, set())
    assert (game.model("M1").wounds, game.game.tallies(game.view())) == (1, [2, 5, 5])


@pytest.mark.rule("SD-059")
def test_moves_actions_and_a_potion_interleave_within_the_totals():
    game = corridor()
    brew(game)
    game.monster("1E6", hearts=5)

    game.activate().dice("b1 b1 b1").play("1D6").use("melee").play("1C6").use("brew")
    game.play("1D6").use("melee").use("melee")

    assert (game.model("M1").wounds, actions(game), reachable(game)) == (3, set(), {"1C6"})


@pytest.mark.rule("SD-060")
def test_a_heros_own_effects_end_before_anything_else_in_its_next_upkeep():
    game = given()
    brew(game, boon={"abilities": ["tough"]})
    suffer(game.model("H1"), wounds=1)

    game.activate().use("brew").activate(1)
    assert game.stats("H1").abilities == {"tough"}
    game.activate()

    assert (game.stats("H1").abilities, game.model("H1").wounds) == (set(), 1)


@pytest.mark.rule("SD-060", "SD-R29")
def test_upkeep_is_coins_then_healing_then_fire_and_then_a_change_of_form():
    game = given()
    game.real.coins = 1
    hero = game.hero(at="1F6", shifts="plain-hero", perks={"abilities": ["tough"]})
    suffer(hero, "fire", wounds=4)
    suffer(game.model("H2"), wounds=1)

    game.activate().play("H2")

    assert story(game, CoinSpent, Healed, Wounded) == [CoinSpent, Healed, Healed, Wounded]
    assert (game.model("H1").wounds, game.keys()) == (4, ["stay", "shift"])


@pytest.mark.rule("SD-061")
def test_a_step_in_any_of_eight_directions_costs_one():
    game = given()
    game.hero(at="1F6", move=1)

    assert reachable(game.activate()) == {f"1{c}{r}" for c in "EFG" for r in "567"} - {"1F6"}


@pytest.mark.rule("SD-062", "SD-063")
def test_a_hero_passes_friends_and_tokens_but_stops_on_no_model():
    game = corridor()
    game.hero(1, at="1B6")
    token(game, Find.COIN, "1C6")

    assert reachable(game.activate()) == {"1C6", "1D6"}


@pytest.mark.parametrize(
    "block",
    [
        pytest.param(lambda game, at: game.monster(at), marks=pytest.mark.rule("SD-004", "SD-062")),
        pytest.param(chest, marks=pytest.mark.rule("SD-R9")),
        pytest.param(point, marks=pytest.mark.rule("SD-R9")),
    ],
)
def test_a_hero_passes_no_monster_chest_or_point(block):
    game = corridor()
    block(game, "1C6")

    assert reachable(game.activate()) == {"1B6"}


@pytest.mark.rule("SD-R9")
@pytest.mark.parametrize("block", [chest, point])
@pytest.mark.parametrize(("move", "end"), [(2, "1E6"), (3, "1C6")])
def test_a_monster_crosses_a_chest_or_a_point_but_does_not_stop_on_it(block, move, end):
    game = corridor()
    block(game, "1D6")
    troll = game.monster("1F6", move=move)
    game.command("move")

    assert game.consul().where(troll) == end


@pytest.mark.rule("SD-R8")
def test_a_hero_does_not_attack_from_a_friends_square():
    game = corridor()
    game.hero(1, at="1B6")
    game.monster("1C6")

    assert "melee" not in actions(game.activate())


@pytest.mark.rule("SD-R8", "SD-062")
@pytest.mark.parametrize(("status", "end"), [("ice", "1D6"), ("knockdown", "1B6")])
def test_a_hero_caught_by_a_trap_on_a_friends_square_moves_on_or_drops_back(status, end):
    game = corridor()
    game.hero(1, at="1C6")
    trap(game, "1D6", inflicts=[status])

    game.activate().play("1D6", "go")

    assert game.where("H1") == end


@pytest.mark.rule("SD-064")
def test_an_action_costs_its_points_and_may_be_repeated():
    game = duel(hearts=9)
    unique(game, cost=2, offensive=True, rolls="str", range=1)

    game.activate().dice("b1 b1").use("trick")
    assert actions(game) & {"trick", "melee"} == {"melee"}
    game.use("melee")
    assert not actions(game)


@pytest.mark.rule("SD-064")
def test_action_points_may_be_left_unspent():
    game = duel().activate(0, 1).dice("b1 b1").use("melee").use("melee")

    game.play("end")

    assert (game.model("M1").wounds, game.world.activation.model) == (2, "H2")


def well_equipped():
    game = duel()
    for key in ("printed", "worn", "granted"):
        game.define("actions", key, cost=1, offensive=True, rolls="str", range=1)
    brew(game, boon={"uniques": ["granted"]})
    game.hero(potions=["brew"], perks={"uniques": ["printed"], "abilities": ["tough"]})
    game.define("gear", "wand", slot="ruby", perks={"uniques": ["worn"]})
    game.real.heroes[0].gear[Crystal.RUBY] = "wand"
    return game


@pytest.mark.rule("SD-065")
def test_unique_actions_come_from_the_card_equipment_and_effects():
    game = well_equipped().activate()
    basic = {"melee", "run", "explore"}
    assert actions(game) == basic | {"printed", "worn", "brew"}

    game.use("brew")

    assert actions(game) == basic | {"printed", "worn", "granted"}


@pytest.mark.rule("SD-R41")
def test_ice_stops_unique_actions_but_not_potions_or_abilities():
    game = well_equipped()
    suffer(game.model("H1"), "ice", wounds=1)

    game.activate()

    assert actions(game) == {"melee", "run", "explore", "vigor", "brew"}
    assert game.model("H1").wounds == 0


@pytest.mark.rule("SD-R41")
@pytest.mark.parametrize(("statuses", "attacks"), [([], ["bite", "melee"]), (["ice"], ["melee"])])
def test_ice_stops_a_signature_action(statuses, attacks):
    game = given()
    game.hero(at="1F6")
    game.define("actions", "bite", offensive=True, signature=True)
    suffer(game.model(game.monster("1G6", perks={"uniques": ["bite"]})), *statuses)
    game.command("fight")

    assert [rolled.action for rolled in game.consul().events(Rolled)] == attacks


@pytest.mark.rule("SD-R39")
def test_curing_poison_gives_the_action_point_back():
    game = duel(hearts=9)
    suffer(game.model("H1"), "poison")

    game.activate().dice("b1 r2").use("melee").use("vigor")
    game.dice("b1").use("melee")

    assert (game.model("M1").wounds, actions(game)) == (2, set())


@pytest.mark.rule("SD-R39")
@pytest.mark.parametrize(("stop", "left"), [("1B6", {"1A6", "1C6", "1D6"}), ("1E6", set())])
def test_a_hero_slowed_on_the_way_has_the_new_total_less_what_it_spent(stop, left):
    game = corridor()
    brew(game, inflicts=["slow"])

    game.activate().play(stop).use("brew")

    assert reachable(game) == left


def knocked_down():
    game = duel(hearts=9)
    suffer(brew(game), "knockdown")
    return game


@pytest.mark.rule("SD-R40")
def test_a_hero_who_stands_for_an_action_point_may_move_but_not_run():
    game = knocked_down().activate()
    assert set(game.keys()) == {"stand-ap", "stand-mp", "end"}

    game.play("stand-ap")

    assert ("1L6" in reachable(game), "run" in actions(game)) == (True, False)
    assert actions(game.dice("b1 b1").use("melee").use("melee")) == {"brew"}


@pytest.mark.rule("SD-R40")
def test_a_hero_who_stands_for_its_movement_keeps_its_actions():
    game = knocked_down().activate().play("stand-mp")

    game.dice("b1 b1 b1").use("melee").use("melee").use("melee")

    assert (game.model("M1").wounds, reachable(game)) == (3, set())


@pytest.mark.rule("SD-R40")
def test_a_hero_who_has_moved_cannot_stand_for_its_movement():
    game = corridor(move=6)
    trap(game, "1C6", inflicts=["knockdown"])

    game.activate().play("1B6", "go")

    assert set(game.keys()) == {"stand-ap", "end"}


@pytest.mark.rule("SD-R40")
def test_a_hero_who_is_down_defends_as_usual_but_drinks_nothing():
    game = knocked_down()
    brew(game, emergency=True)
    game.orders = {0: {"emergency": "first"}}
    game.command("fight")

    game.dice("r1").consul()

    assert (game.model("H1").wounds, game.world.heroes[0].potions) == (0, 1)


@pytest.mark.rule("SD-R40")
def test_a_downed_monster_stands_and_then_moves_once_under_a_double_move():
    game = corridor()
    suffer(game.model(game.monster("1L6", move=2)), "knockdown")
    game.command(("move", 2))

    game.consul()

    assert (story(game, StoodUp, Moved), game.where("M1")) == ([StoodUp, Moved], "1J6")


def test_the_choices_follow_a_change_that_is_made_to_the_world_in_place():
    game = duel().activate()
    question, position = game.prompt().question, game.position
    before = question.choices(position, 0)

    position.world.turn.grounded = True

    assert {choice.key for choice in question.choices(position, 0)} < {c.key for c in before}
