"""A panel leads with what is worth doing, and warns of what is not."""

import pytest

from rules.core.computer.playout import random_play
from rules.core.text.words import Caution
from rules.gargoyles.game import Gargoyles
from tests.rules.gargoyles.given import given

BUILTIN = Gargoyles.builtin()


def featured(game):
    prompt = game.prompt()
    return [choice.key for choice in game.game.featured(game.view(prompt.seat), prompt)]


def caution(game, key):
    return game.game.words.caution(game.view(0), game.forecast(key))


@pytest.mark.parametrize(
    ("scenario", "pieces", "key", "expected"),
    [
        ("reawakening", "coldstone:E4", "attack:coldstone:d4", None),
        ("reawakening", "coldstone:E4:blue", "attack:coldstone:d4", Caution.USELESS),
        ("reawakening", "coldstone:E4:blue", "daze:coldstone:d4", Caution.HARMFUL),
        ("temptation", "enslaved:E4", "attack:enslaved:d4", Caution.USELESS),
        ("reawakening", "", "play:daze", Caution.USELESS),
        ("reawakening", "", "play:mend", Caution.USELESS),
        ("reawakening", "bob:D5:4", "play:mend", None),
    ],
)
def test_a_choice_is_either_featured_or_marked(scenario, pieces, key, expected):
    game = given(f"ann:D4 bob:A1 {pieces}", scenario=scenario, hands={"ann": "daze mend"})
    assert caution(game, key) is expected
    assert (key in featured(game)) == (expected is None)


def test_each_target_has_its_best_attack_before_any_has_two():
    game = given("ann:D4 bob:A1 xanatos:E4 demona:C4", hands={"ann": "keen"})
    assert featured(game)[:3] == ["keen:xanatos:d4", "keen:demona:d4", "attack:xanatos:d4"]


def test_the_move_that_brings_a_card_within_reach_leads_when_no_attack_does():
    game = given("ann:A4 bob:A1 xanatos:H4", hands={"ann": "lunge"})
    assert featured(game)[0] == "e4"
    assert "Then your Lunge card can reach Xanatos." in game.says("e4")
    assert featured(game.play("e4"))[0] == "lunge:xanatos:g4"


@pytest.mark.parametrize(("card", "offered"), [("keen", True), ("daze", False)])
def test_such_a_move_follows_a_plain_attack_only_if_its_card_is_better(card, offered):
    keys = featured(given("ann:D4 bob:A1 xanatos:G4", hands={"ann": card}))
    assert keys[0] == "attack:xanatos:f4"
    assert ("f4" in keys) == offered


def test_the_scenarios_goal_comes_before_a_fight():
    game = given("ann:D4 bob:A1 disk-1:D5 robot-1:E4", scenario="information")
    assert featured(game)[0].startswith("home:disk-1:")


def test_only_a_hurt_hero_is_offered_the_way_out_of_danger():
    hurt, fit = (given(f"ann:D4:{life} bob:A1 xanatos:H4") for life in (2, 9))
    assert (featured(hurt)[0], featured(fit)[0]) == ("c4", "attack:xanatos:g4")
    assert "attack you at C4" in hurt.game.words.situation(hurt.view(0), hurt.prompt())


@pytest.mark.parametrize("scenario", BUILTIN.pack.scenarios)
def test_featured_choices_are_few_legal_and_distinct(scenario):
    seen = 0
    for decision in random_play(BUILTIN, 3, {"scenario": scenario}, 1):
        for prompt in BUILTIN.prompts(decision.before):
            chosen = BUILTIN.featured(BUILTIN.view(decision.before, prompt.seat), prompt)
            assert len(chosen) == len(set(chosen) & set(prompt.choices)) <= 6
            seen += len(chosen)
    assert seen > 10
