"""The look through the enemy's reply and the next seats' turns."""

from collections import Counter

import pytest

from rules.core.computer.lookahead import Lookahead
from rules.core.computer.rollouts import Luck, compare
from rules.core.effort import Look, Rollouts
from rules.core.engine.chance import Chance
from rules.core.engine.choices import Pick
from tests.rules.core.test_search import first_turn, vault
from tests.toy.play import PASS, Job, Parry, Seam, Work

GAME = vault(seams=("b2",), die=(0, 0, 3))


def habits(guess, question, seat):
    """Dig the seam greedily while it is there, and never parry."""
    match question:
        case Work():
            free = [at for at in ("b2", "a1", "a2") if at not in guess.world.worked]
            return [Job("dig", square) for square in free]
        case Seam():
            return [Pick("greedy")]
    return [PASS] if isinstance(question, Parry) else []


def worth(keys, seed=0, **plan):
    state = first_turn(GAME)
    view, question = GAME.view(state, 0), GAME.prompts(state)[0].question
    return compare(GAME, view, question, keys, Rollouts(habits, **plan), Chance.seeded(seed))


def test_it_counts_the_enemys_reply():
    """The guard wounds one time in three."""
    assert worth(["dig:a1", "dig:b2"], turns=1) == pytest.approx(
        {"dig:a1": 1 - 1 / 3, "dig:b2": 3 - 1 / 3}
    )


def test_it_sees_that_a_teammate_will_take_what_it_leaves():
    values = worth(["dig:a1", "dig:b2"], turns=2, answers=5)
    assert values["dig:a1"] > 3
    values = worth(["dig:a1", "dig:b2"], turns=2)
    assert values["dig:a1"] == pytest.approx(values["dig:b2"])


@pytest.mark.parametrize("seed", range(3))
def test_a_few_guesses_give_a_gamble_its_true_worth(seed):
    values = worth(["dig:a1", "blast:a1"], seed, turns=1)
    assert values["blast:a1"] == pytest.approx(values["dig:a1"])


def test_the_likeliest_answer_keeps_a_narrow_contest():
    values = worth(["blast:a1", "dig:a1"], turns=1, margin=0.5)
    assert values["blast:a1"] == pytest.approx(values["dig:a1"] + 0.5)


def test_a_rollout_keeps_to_its_answers_and_a_game_may_judge_it():
    values = worth(["dig:a1", "dig:b2"], answers=0, judge=lambda at, seat: -at.world.gold)
    assert values == {"dig:a1": -1, "dig:b2": 0}


def test_luck_is_fair_to_each_guess_and_alike_for_rival_answers():
    lucks = [Luck(2, Chance.seeded(seed)) for seed in range(600)]
    firsts = [luck.below(3, "roll", 0) for luck in lucks]
    assert all(160 < times < 240 for times in Counter(firsts).values())
    assert [luck.below(3, "roll", 0) for luck in lucks] == firsts


@pytest.mark.parametrize(
    ("plan", "keys"),
    [
        (Rollouts(habits, usual=2, favourites=0), {"dig:b2", "dig:a1"}),
        (Rollouts(usual=1, favourites=0), {"dig:b2"}),
        (
            Rollouts(lambda *asked: habits(*asked)[::-1], usual=1, favourites=1),
            {"dig:a2", "dig:b2"},
        ),
    ],
)
def test_it_compares_the_usual_answers_and_the_first_looks_favourites(plan, keys):
    state = first_turn(GAME)
    look = Lookahead(GAME, 0, Look(rollouts=plan), Chance.seeded(0))
    assert set(look.values(GAME.view(state, 0), GAME.prompts(state)[0].question)) == keys
