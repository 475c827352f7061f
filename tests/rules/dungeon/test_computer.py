"""What computer players choose, in positions with one sensible answer."""

import pytest

from rules.core.computer.search import choose
from rules.core.effort import Strength
from rules.dungeon.computer.evaluation import evaluate
from rules.dungeon.computer.prices import FIGHTS, exposure
from rules.dungeon.model import picks
from rules.dungeon.model.terms import Status
from tests.rules.dungeon.given import given

BRUTE = {"actions": 3, "strength": 6, "range": 1}


def chosen(game, strength=Strength.QUICK):
    prompt = game.prompt()
    return choose(game.game, game.view(prompt.seat), prompt, 0, strength)


def shortlist(game):
    prompt = game.prompt()
    keys = game.game.shortlist(game.position, prompt.question, prompt.seat, game.state.chance)
    return [prompt.choice(key) for key in keys]


def test_the_shortlist_has_the_best_attack_first_and_only_its_close_rivals():
    game = given()
    game.hero(at="1F6")
    far, near = game.monster("1F10"), game.monster("1F7")
    game.monster("1G6", armour=2, hearts=3)
    game.activate()

    assert [choice.aim.target for choice in shortlist(game)] == [near, far]


@pytest.mark.parametrize("strength", Strength)
def test_it_finishes_off_the_boss_before_a_nearer_elite(strength):
    game = given()
    game.hero(at="1F6")
    game.monster("1F7")
    game.real.boss = boss = game.monster("1F2", rank="boss")
    game.activate()

    assert chosen(game, strength) == game.action_choices("melee", boss)[0].key


def test_only_a_strong_player_backs_away_from_a_slow_brute_once_its_actions_are_spent():
    game = given()
    game.hero(at="1F3")
    game.monster("1F2", hearts=9, solo=BRUTE, move=2)
    game.activate().real.activation.acted = 3

    assert chosen(game) == picks.END.key
    game.play(chosen(game, Strength.STRONG))
    assert exposure(game.position)["H1"] == 0


@pytest.mark.parametrize(("foe", "drinks"), [("1F7", True), ("2L1", False)])
def test_a_potion_of_strength_is_drunk_only_with_a_foe_in_reach(foe, drinks):
    game = given(tiles=2)
    boon = {"dice": {"str": "1R"}}
    game.define("actions", "tonic", cost=1, affects="augment", boon=boon)
    game.hero(at="1F6", potions=["tonic"])
    game.real.heroes[0].potions = 1
    game.monster(foe, hearts=3)
    game.activate()

    assert chosen(game).startswith("tonic") == drinks


@pytest.mark.parametrize(("statuses", "action"), [([], "expose"), ([Status.BANE], "melee")])
def test_a_tough_foe_is_given_bane_once_and_then_attacked(statuses, action):
    game = given()
    game.define("actions", "expose", cost=1, rolls="str", range=4, inflicts=["bane"])
    game.hero(at="1F6", perks={"uniques": ["expose"], "dice": {"str": "3R"}})
    game.model(game.monster("1F7", rank="mini-boss", hearts=8, armour=2)).statuses = (*statuses,)
    game.activate()

    assert chosen(game).startswith(action)


@pytest.mark.parametrize(("foe", "answer"), [("1F8", "shift"), ("2F6", "stay")])
def test_a_caster_turns_into_a_brute_only_for_a_foe_that_it_could_reach(foe, answer):
    game = given(tiles=2)
    dice = {"dice": {"str": "3R"}, "actions": 3}
    game.define("models", "ogre", rank="hero", hearts=5, move=4, attacks={"melee": 1}, perks=dice)
    game.hero(at="1F6", attacks={"magic": 6}, shifts="ogre")
    game.monster(foe)
    game.activate()

    assert chosen(game) == answer


def test_a_monster_threatens_the_top_hero_if_it_can_reach_them():
    game = given(tiles=2)
    game.hero(0, "1F6"), game.hero(1, "1G6")
    game.real.heroes[1].wrath = 1
    game.monster("1F2", solo=BRUTE)
    game.monster("2L1", solo=BRUTE)

    assert exposure(game.position) == {"H1": 0, "H2": pytest.approx(3 * FIGHTS), "H3": 0}


def test_the_arrival_of_a_mini_boss_costs_nothing_while_it_threatens_nobody():
    game = given(tiles=2)
    game.monster("2A6", rank="minion", gang="Lookouts")
    tag = game.monster("2L1", rank="mini-boss", hearts=8)
    arrived = evaluate(game.position)
    del game.real.models[tag]
    destroyed = evaluate(game.position)
    game.real.mini_bosses = [tag]

    assert destroyed > evaluate(game.position) == pytest.approx(arrived)
