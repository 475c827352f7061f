import pytest
from msgspec.structs import replace

from rules.core.computer.playout import random_play
from rules.core.computer.search import choose
from rules.core.effort import Effort, Look, Playouts, Strength
from rules.core.engine.prompts import Answer
from rules.core.engine.runner import Runner
from tests.toy.game import Toy

TOY = Toy.builtin()


def vault(**changes):
    return Toy(replace(TOY.pack, vault=replace(TOY.pack.vault, columns=2, rows=2, **changes)))


def first_turn(game):
    state = game.setup([None, None], {}, 0).state
    return game.apply(state, 0, Answer(game.prompts(state)[0].id, "lead")).state


def picks(game, state, seeds=10):
    prompt = game.prompts(state)[0]
    return [choose(game, game.view(state, prompt.seat), prompt, seed) for seed in range(seeds)]


def test_it_sees_a_gain_that_comes_only_after_its_own_next_answer():
    game = vault(seams=("b2",), die=(0,))
    assert set(picks(game, first_turn(game))) == {"dig:b2"}


def test_it_takes_a_good_gamble():
    game = vault(seams=(), die=(0, 9, 9, 9))
    assert {key.split(":")[0] for key in picks(game, first_turn(game), 30)} == {"blast"}


def test_one_lucky_roll_does_not_tempt_it_into_a_bad_gamble():
    game = vault(seams=("a1",), die=(-20, 4))
    assert picks(game, first_turn(game), 30).count("dig:a1") >= 28


def test_the_seed_picks_among_equal_bests_only():
    game = vault(seams=("a1", "b2"), die=(0,))
    state = first_turn(game)
    assert set(picks(game, state)) == {"dig:a1", "dig:b2"}
    assert picks(game, state) == picks(game, state)


def test_it_hands_in_a_good_draft():
    state = list(random_play(TOY, 2, {}, 0))[-1].before
    prompt = TOY.prompts(state)[0]

    def gold(draft):
        return TOY.apply(state, prompt.seat, Answer(prompt.id, draft)).state.world.gold

    assert {gold(draft) for draft in picks(TOY, state)} == {gold("top side")}


def test_it_refuses_another_seats_view():
    state = first_turn(TOY)
    with pytest.raises(ValueError, match="view of seat 1"):
        choose(TOY, TOY.view(state, 1), TOY.prompts(state)[0], 0)


@pytest.mark.parametrize(
    "look",
    [
        Look(evaluate=lambda position, seat: -TOY.evaluate(position.world, seat)),
        Look(shortlist=lambda position, question, seat: [question.choices(position, seat)[0].key]),
    ],
)
def test_a_look_may_have_an_evaluation_or_a_shortlist_of_its_own(monkeypatch, look):
    game = vault(seams=("b2",), die=(0,))
    monkeypatch.setattr(Toy, "efforts", {Strength.QUICK: Effort(look)})
    assert "dig:b2" not in picks(game, first_turn(game))


def test_playouts_are_judged_by_their_own_look_and_overrule_the_first(monkeypatch):
    game = vault(seams=("b2",), die=(0,))
    contrary = Look(iterations=3, evaluate=lambda run, seat: -game.evaluate(run.world, seat))
    plan = Playouts(guesses=4, finalists=2, trust=0, look=contrary)
    monkeypatch.setattr(Toy, "efforts", {Strength.QUICK: Effort(Look(), plan)})
    assert "dig:b2" not in picks(game, first_turn(game), 3)


@pytest.mark.parametrize("budget", [1, 7, 60])
def test_a_search_keeps_to_its_iterations(monkeypatch, budget):
    look = Look(iterations=budget)
    efforts = {
        Strength.QUICK: Effort(look),
        Strength.STRONG: Effort(look, Playouts(iterations=5 * budget, look=Look(iterations=3))),
    }
    monkeypatch.setattr(Toy, "efforts", efforts)
    state, tried, play = first_turn(TOY), [], Runner.play
    prompt = TOY.prompts(state)[0]
    monkeypatch.setattr(Runner, "play", lambda *arguments: tried.append(play(*arguments)))

    for strength, most in ((Strength.QUICK, budget), (Strength.STRONG, 6 * budget)):
        tried.clear()
        key = choose(TOY, TOY.view(state, prompt.seat), prompt, 0, strength)
        assert key in {choice.key for choice in prompt.choices}
        assert len(tried) <= most
    assert budget == 1 or len(tried) > budget
