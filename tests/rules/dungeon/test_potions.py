"""Carrying, drinking and sharing potions."""

import pytest

from rules.dungeon.model.events import PotionRefused, Rolled, Used, Wounded
from rules.dungeon.model.terms import Crystal
from tests.rules.dungeon.given import given
from tests.rules.dungeon.party import (
    actions,
    brew,
    duel,
    last_roll,
    potions,
    story,
    suffer,
    targets,
    wrath,
)

BOMB = {"affects": "enemies", "offensive": True, "rolls": "will", "range": 2, "boon": None}


def under_attack(orders, attacks=3):
    """The next command is Fight, at STR 2."""
    game = duel(orders=orders, solo={"actions": attacks, "strength": 2, "range": 1})
    game.command("fight")
    return game


@pytest.mark.rule("SD-101", "SD-R42")
def test_tokens_beyond_every_capacity_are_lost():
    game = duel({"perks": {"dice": {"str": "5B+1"}, "capacity": 2}})

    game.activate().dice("bp bp bp bp bp").use("melee")

    assert potions(game) == [2, 1, 1]


@pytest.mark.rule("SD-R42")
def test_a_token_is_lost_when_the_capacity_for_it_is():
    game = given()
    game.hero(at="1F6")
    game.define("gear", "belt", slot="ruby", perks={"capacity": 1})
    game.real.heroes[0].gear[Crystal.RUBY], game.real.heroes[0].potions = "belt", 2
    game.define("actions", "rot", offensive=True, strips=True)
    game.monster("1G6", perks={"uniques": ["rot"]})
    game.command("unique")

    game.dice("r0").consul()

    assert potions(game) == [1, 0, 0]


@pytest.mark.rule("SD-102", "SD-108")
def test_a_potion_costs_its_tokens_and_no_action_point():
    game = given()
    brew(game, tokens=3, cost=2)

    game.activate().use("brew")

    assert (potions(game), wrath(game)) == ([1, 0, 0], [1, 0, 0])
    assert (game.world.activation.acted, game.stats("H1").armour) == (0, 1)


@pytest.mark.rule("SD-102", "SD-R43")
def test_tokens_are_not_pooled_for_a_dear_potion():
    game = given()
    brew(game, cost=2)
    brew(game, 1, cost=2)

    assert "brew" not in actions(game.activate())


@pytest.mark.rule("SD-103", "SD-108", "SD-R32")
@pytest.mark.parametrize(("face", "earned"), [("g0", 1), ("g1", 2)])
def test_an_offensive_potion_is_an_attack_and_its_kill_adds_to_the_wrath(face, earned):
    game = duel(hearts=1)
    brew(game, **BOMB)

    game.activate().dice(face).use("brew", "M1")

    assert (len(game.world.monsters), wrath(game)) == (2 - earned, [earned, 0, 0])


@pytest.mark.rule("SD-103")
@pytest.mark.parametrize("emergency", [True, False])
def test_only_an_emergency_potion_also_works_in_the_consul_turn(emergency):
    game = under_attack({0: {"emergency": "first"}})
    brew(game, emergency=emergency)
    assert "brew" in actions(game.activate())

    game.consul()

    assert potions(game) == [int(not emergency), 0, 0]


@pytest.mark.rule("SD-104", "SD-R43")
def test_a_hero_drinks_once_an_activation_whoever_owns_the_potion():
    game = given()
    brew(game, tokens=2)
    brew(game, 1, tokens=2, key="tonic", emergency=True)

    game.activate(0, 1).use("tonic")

    assert not actions(game) & {"brew", "tonic"}
    assert actions(game.play("end")) >= {"brew", "tonic"}


@pytest.mark.rule("SD-105")
def test_a_hero_drinks_once_in_each_consul_turn():
    game = under_attack({0: {"emergency": "ask"}}, attacks=2)
    brew(game, tokens=3, emergency=True)
    game.command("fight")

    game.consul().use("brew")
    assert (len(game.events(Rolled)), potions(game)) == (2, [2, 0, 0])

    assert game.consul().action_choices("brew")


@pytest.mark.rule("SD-106", "SD-R44")
def test_a_potion_comes_between_attacks_and_never_between_a_roll_and_its_wound():
    game = under_attack({0: {"emergency": "ask"}}, attacks=2)
    brew(game, emergency=True)

    game.dice("r1 r1").consul().play("no")
    assert story(game, Used, Rolled, Wounded) == [Used, Rolled, Wounded, Used]
    game.use("brew")

    assert [rolled.stars for rolled in game.events(Rolled)] == [1, 2]
    assert game.model("H1").wounds == 1


@pytest.mark.rule("SD-R44")
def test_a_declared_attack_keeps_its_target_and_the_potion_lasts_until_the_drinkers_upkeep():
    game = under_attack({0: {"emergency": "first"}}, attacks=1)
    brew(game, emergency=True, boon={"dice": {"arm": "+1"}, "abilities": ["stealth"]})
    game.hero(at="1C6", potions=["brew"])
    game.monster("1G5", solo={"actions": 1, "strength": 2, "range": 4})

    game.dice("r1").consul()

    assert (last_roll(game).model, last_roll(game).stars) == ("H1", 2)
    assert game.activate(1).stats("H1").armour == 1
    assert game.activate(0).stats("H1").armour == 0


@pytest.mark.rule("SD-107", "SD-R43")
def test_a_shared_potion_is_the_owners_recipe_with_the_drinkers_dice_and_square():
    game = duel({"move": 0, "perks": {"dice": {"will": "1G"}}})
    brew(game, 2, at="1L12", **BOMB)
    game.monster("1K12")

    assert targets(game.activate(), "brew") == {"M1"}
    game.dice("g4").use("brew")

    assert (last_roll(game).stars, game.model("M1").wounds) == (4, 1)
    assert (potions(game), wrath(game)) == ([0, 0, 0], [1, 0, 0])


@pytest.mark.rule("SD-003", "SD-R43")
@pytest.mark.parametrize(("reply", "drunk"), [("yes", 1), ("no", 0)])
def test_the_owner_decides_who_drinks(reply, drunk):
    game = given(orders={1: {"lend": "ask"}})
    brew(game, 1)

    game.activate().use("brew")
    assert [prompt.seat for prompt in game.prompts] == [1]
    game.play(reply)

    assert (potions(game), game.stats("H1").armour) == ([0, 1 - drunk, 0], drunk)


def test_a_refusal_is_told_and_leaves_the_hero_free_to_drink_another():
    game = given(orders={1: {"lend": "ask"}})
    brew(game, 1)
    brew(game, 2)

    game.activate().use("brew", owner=1).play("no")

    assert game.events(PotionRefused) == [PotionRefused(1, 0)]
    assert [choice.owner for choice in game.action_choices("brew")] == [2]


@pytest.mark.rule("SD-R43")
def test_a_potion_that_is_not_lent_is_offered_to_its_owner_alone():
    never = {"lend": "never", "emergency": "ask"}
    game = under_attack({0: never, 1: never}, attacks=1)
    for seat in range(3):
        brew(game, seat, emergency=True)

    assert [choice.owner for choice in game.activate().action_choices("brew")] == [0, 2]
    _, planned = game.game.suppose(game.view(2), game.orders)
    assert {getattr(choice, "owner", None) for choice in planned.choices} == {None, 2}
    assert [choice.owner for choice in game.consul().action_choices("brew")] == [0, 2]


def test_an_order_not_to_lend_holds_at_once():
    game = given(orders={1: {}})
    brew(game, 1)
    game.activate().orders[1]["lend"] = "never"

    assert potions(game.use("brew")) == [0, 1, 0]


@pytest.mark.parametrize(
    ("order", "in_hero_turn", "in_consul_turn"),
    [
        ({}, True, True),
        ({"lend": "always"}, True, True),
        ({"lend": "urgent"}, False, True),
        ({"lend": "never"}, False, False),
    ],
)
def test_a_standing_order_answers_for_the_owner(order, in_hero_turn, in_consul_turn):
    def lender():
        game = under_attack({0: {"emergency": "first"}, 1: order}, attacks=1)
        brew(game, 1, emergency=True)
        return game

    game = lender().activate()
    assert ("brew" in actions(game)) == in_hero_turn
    if in_hero_turn:
        assert potions(game.use("brew")) == [0, 0, 0]
    game = lender().consul()
    assert (potions(game), game.events(PotionRefused)) == ([0, 1 - in_consul_turn, 0], [])


@pytest.mark.rule("SD-107", "SD-R44")
def test_a_hero_refused_an_emergency_potion_may_have_anothers_before_the_same_attack():
    game = under_attack({0: {"emergency": "first"}, 1: {"lend": "ask"}}, attacks=1)
    brew(game, 1, emergency=True)
    brew(game, 2, emergency=True)

    assert potions(game.consul().play("no")) == [0, 1, 0]


@pytest.mark.rule("SD-R44")
def test_an_emergency_potion_may_come_before_a_support_action_that_is_resisted():
    game = given(orders={0: {"emergency": "ask"}})
    brew(game, at="1F6", emergency=True)
    game.define("actions", "quake", rolls="arm", inflicts=["knockdown"])
    game.monster("1G6", perks={"uniques": ["quake"]})
    game.command("unique")

    game.consul()

    assert (bool(game.action_choices("brew")), game.events(Rolled)) == (True, [])


@pytest.mark.rule("SD-X8", "SD-R16")
def test_emerald_drinks_the_knights_magic_armor_with_no_action_points_left():
    game = duel({"kind": "princess-emerald"}, {1: {"lend": "ask"}}, armour=12)
    game.hero(1, kind="questing-knight")
    game.real.heroes[1].potions = 1
    game.activate().use("melee").use("melee").use("melee")

    game.use("magic-armor").play("yes", seat=1)

    assert (potions(game), wrath(game)) == ([0, 0, 0], [1, 0, 0])
    assert [str(game.stats(tag).pools["arm"]) for tag in ("H1", "H2")] == ["3B1R", "2B1R"]
    assert str(game.activate(1).stats("H1").pools["arm"]) == "3B1R"
    assert str(game.activate(0).stats("H1").pools["arm"]) == "3B"


@pytest.mark.rule("SD-R37", "SD-R32")
@pytest.mark.parametrize(
    ("cure", "left"), [("H1:wound", (1, ["ice", "slow"])), ("H1:ice+slow", (3, []))]
)
def test_a_heal_potion_clears_wounds_or_statuses_and_earns_two_wrath(cure, left):
    game = given(orders={0: {"gifts": "ask"}})
    suffer(brew(game, heal=2), "ice", "slow", wounds=3)

    game.activate().use("brew")
    assert set(game.keys()) == {"H1:wound", "H1:ice+slow"}
    game.play(cure)

    assert (game.model("H1").wounds, list(game.model("H1").statuses)) == left
    assert wrath(game) == [2, 0, 0]
