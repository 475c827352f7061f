"""The party, the order of turns, and which Heroes activate."""

import pytest

from rules.core.engine.refusals import BadAnswer, BadSetup, NotAsked
from rules.dungeon.game import Dungeon
from rules.dungeon.model.events import (
    Activated,
    CommandDrawn,
    ConsulBegan,
    Drew,
    HeroesBegan,
    Moved,
    Wounded,
)
from tests.rules.dungeon.given import given
from tests.rules.dungeon.party import duel, remove, story, suffer


def pairs(game):
    """Those on offer to anyone, whichever goes first."""
    keys = (choice.key for prompt in game.prompts for choice in prompt.choices)
    return {"".join(sorted(key.split("-"))) for key in keys}


def take_turn(game, pair):
    return game.play(pair, seat=int(pair[0]) - 1).play("end", "end")


@pytest.mark.rule("SD-001", "SD-002")
@pytest.mark.parametrize("heroes", [3, 5])
def test_one_person_may_run_a_whole_party_of_the_same_hero(heroes):
    game = Dungeon.builtin()

    view = game.view(game.setup(["questing-knight"] * heroes, {}, 0).state, None)

    assert [hero.kind for hero in view.world.heroes] == ["questing-knight"] * heroes
    assert game.teams(view) == (tuple(range(heroes)),)
    assert game.seats_per_person >= heroes


@pytest.mark.rule("SD-002")
@pytest.mark.parametrize("heroes", [2, 6])
def test_a_party_has_three_to_five_heroes(heroes):
    with pytest.raises(BadSetup) as refused:
        Dungeon.builtin().setup([None] * heroes, {}, 0)

    assert refused.value.reason.allowed == range(3, 6)


@pytest.mark.rule("SD-003")
def test_nobody_else_moves_a_hero():
    game = given().activate(1)

    assert [prompt.seat for prompt in game.prompts] == [1]
    with pytest.raises(NotAsked) as refused:
        game.answer(0, game.prompt(), "1c11")
    assert (refused.value.rule, refused.value.reason) == ("SD-055", BadAnswer.SOMEONE_ELSES)


@pytest.mark.rule("SD-001", "SD-054", "SD-055")
def test_two_heroes_activate_in_turn_then_power_up_then_the_consul_unasked():
    game = duel(hearts=1).hero_turn()

    game.play("1-3", seat=0).dice("b1").use("melee").play("end")
    assert (game.prompt().seat, game.world.backpack) == (2, [])
    game.play("end", "")

    told = story(game, HeroesBegan, Activated, Drew, ConsulBegan)
    assert told == [HeroesBegan, Activated, Activated, Drew, ConsulBegan, HeroesBegan]


@pytest.mark.rule("SD-054", "SD-057")
def test_the_consul_turn_is_upkeep_a_card_its_commands_and_power_up():
    game = given()
    suffer(game.model(game.monster("1H2", rank="mini-boss")), "fire")
    game.monster("1F2")
    game.command("move")

    game.consul()

    told = [ConsulBegan, Wounded, CommandDrawn, Moved, Drew, HeroesBegan]
    assert story(game, *told) == told


@pytest.mark.rule("SD-056", "SD-R24")
@pytest.mark.parametrize(
    ("heroes", "offered"), [(3, {"13", "23"}), (4, {"34"}), (5, {"34", "35", "45"})]
)
def test_those_who_sat_out_are_picked_first(heroes, offered):
    game = given(heroes).hero_turn()
    assert len(pairs(game)) == heroes * (heroes - 1) // 2

    take_turn(game, "1-2")

    assert pairs(game) == offered


@pytest.mark.rule("SD-R24")
def test_the_hero_who_must_be_picked_need_not_go_first():
    game = take_turn(given().hero_turn(), "1-2")

    take_turn(game, "2-3")

    assert [event.model for event in game.events(Activated)] == ["H1", "H2", "H2", "H3"]


@pytest.mark.rule("SD-R24")
def test_of_five_the_longest_idle_is_the_partner_by_default():
    game = take_turn(take_turn(given(5).hero_turn(), "2-1"), "3-4")

    assert pairs(game) == {"12", "15", "25"}
    assert [game.prompt(seat).default for seat in (0, 1, 4)] == ["1-5", "2-5", "5-2"]


@pytest.mark.rule("SD-R25")
def test_two_survivors_both_activate_every_turn():
    game = given()
    remove(game, 1)

    take_turn(game.hero_turn(), "1-3")

    assert pairs(game) == {"13"}


@pytest.mark.rule("SD-R25")
def test_the_last_hero_activates_once_a_turn():
    game = given()
    remove(game, 0, 1)

    game.hero_turn().play("end")

    assert story(game, Activated, ConsulBegan) == [Activated, ConsulBegan, Activated]
