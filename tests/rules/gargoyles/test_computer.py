"""The computer player's choices, where one is plainly best."""

import pytest

from rules.core.computer.playout import random_play
from rules.core.computer.search import choose
from rules.core.effort import Strength
from rules.core.engine.runner import Runner
from rules.core.geometry.grid import Square, distance
from rules.gargoyles.computer.habits import habits
from rules.gargoyles.computer.shortlists import shortlist
from rules.gargoyles.game import Gargoyles
from tests.rules.gargoyles.given import given


def picks(match, strength=Strength.QUICK):
    prompt = match.prompts[0]
    view = match.view(prompt.seat)
    return {choose(match.game, view, prompt, seed, strength) for seed in range(4)}


def test_a_hero_near_defeat_leaves_the_enemys_side():
    for key in picks(given("bob:E5:1 ann:A1 demona:E6")):
        assert distance(Square.named(key), Square.named("E6")) == 3


def test_it_buys_an_action_with_a_token():
    match = given("bob:E5 ann:A1 demona:E6", tokens={"bob": 1}).play(*["attack:demona:"] * 3)
    assert picks(match) == {"skill:bob"}


@pytest.mark.parametrize("ally", [False, True])
def test_it_spends_a_token_to_stun_coldstone_only_while_he_is_hostile(ally):
    coldstone = "coldstone:E6:blue" if ally else "coldstone:E6"
    match = given(f"eve:E5 ann:A1 {coldstone} demona:E9", tokens={"eve": 1})
    match.play("e4", "e5", "f5")

    assert any(key.startswith("skill") for key in picks(match)) is not ally


@pytest.mark.parametrize("ally", [False, True])
def test_stunning_an_ally_is_not_even_weighed_as_a_lucky_sample_could_favour_it(ally):
    match = given(f"ann:E5 eve:A1 coldstone:E6{':blue' if ally else ''}", tokens={"eve": 1})
    prompt = match.prompts[0]

    weighed = shortlist(match.game.position(match.view(0)), prompt.question, 0)

    assert (prompt.choice("skill:eve") in weighed) is not ally


def test_defeating_xanatos_is_a_gain_though_he_comes_straight_back():
    match = given("ann:K5 bob:A12 xanatos:K6:1", scenario="information", dice="H")
    before = match.game.evaluate(match.state.world, 0)
    assert match.play("attack:xanatos:").life("xanatos") == 5
    assert match.game.evaluate(match.state.world, 0) > before


@pytest.mark.parametrize("strength", Strength)
@pytest.mark.parametrize("robots", ["robot-1:L5 robot-2:L6 robot-3:E10", "robot-1:E10"])
def test_xanatos_brings_a_second_figure_onto_the_police_building(robots, strength):
    def commanding():
        pieces, hands = f"ann:A1 xanatos:A12 {robots}", {"xanatos": "robots"}
        return given(pieces, scenario="battle", hands=hands).play("end", "robots")

    for key in picks(commanding(), strength):
        assert commanding().play(key).ending[1] == ["xanatos"]


def with_one_action(pieces, **position):
    return given(pieces, hands={"ann": "rest rest"}, **position).play("play:rest", "play:rest")


def test_a_strong_hero_who_is_hurt_leaves_the_next_blows_to_a_sturdier_one():
    pieces = "ann:D4:4 bob:G4 xanatos:E4"
    assert picks(with_one_action(pieces, villains="jet " * 8)) == {"attack:xanatos:d4"}
    for key in picks(with_one_action(pieces, villains="jet " * 8), Strength.STRONG):
        assert with_one_action(pieces, villains="jet").play(key).attacks == ["xanatos>bob"]


def test_a_strong_hero_in_good_health_stays_to_fight():
    match = with_one_action("ann:D4 bob:G4:4 xanatos:E4", villains="jet " * 8)
    assert picks(match, Strength.STRONG) == {"attack:xanatos:d4"}


@pytest.mark.parametrize("scenario", Gargoyles.builtin().pack.scenarios)
def test_the_habits_give_only_legal_answers(scenario):
    """A rollout takes them on trust."""
    game, checked = Gargoyles.builtin(), 0
    for before, seat, answer, _ in random_play(game, 3, {"scenario": scenario}, 0):
        question, run = before.open_question(answer.prompt), Runner(game, before, {})
        for choice in habits(run, question, seat):
            assert question.read(run, seat, choice.key) == choice
            checked += 1
    assert checked > 10
