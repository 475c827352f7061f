"""The computer player's choices, where one is plainly best."""

import pytest

from rules.core.computer.search import choose
from rules.core.geometry.grid import Square, distance
from tests.rules.gargoyles.given import given


def picks(match):
    prompt = match.prompts[0]
    return {choose(match.game, match.view(prompt.seat), prompt, seed) for seed in range(4)}


def test_a_hero_near_defeat_leaves_the_enemys_side():
    for key in picks(given("bob:E5:1 ann:A1 demona:E6")):
        assert distance(Square.named(key), Square.named("E6")) == 3


def test_it_buys_an_action_with_a_token():
    match = given("bob:E5 ann:A1 demona:E6", tokens={"bob": 1}).play(*["attack:demona:"] * 3)
    assert picks(match) == {"skill:bob"}


def test_defeating_xanatos_is_a_gain_though_he_comes_straight_back():
    match = given("ann:K5 bob:A12 xanatos:K6:1", scenario="information", dice="H")
    before = match.game.evaluate(match.state.world, 0)
    assert match.play("attack:xanatos:").life("xanatos") == 5
    assert match.game.evaluate(match.state.world, 0) > before


@pytest.mark.parametrize("robots", ["robot-1:L5 robot-2:L6 robot-3:E10", "robot-1:E10"])
def test_xanatos_brings_a_second_figure_onto_the_police_building(robots):
    def commanding():
        pieces, hands = f"ann:A1 xanatos:A12 {robots}", {"xanatos": "robots"}
        return given(pieces, scenario="battle", hands=hands).play("end", "robots")

    for key in picks(commanding()):
        assert commanding().play(key).ending[1] == ["xanatos"]
