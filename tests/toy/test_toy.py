"""The toy has the features that other tests rely on it for."""

import pytest

from render.kit.painter import Subject
from rules.core.computer.playout import random_play
from rules.core.engine.prompts import Answer
from rules.core.engine.refusals import Illegal
from tests.toy.game import Toy
from tests.toy.painter import ToyPainter

GAME = Toy.builtin()


def play(state, seat, key, orders=None):
    prompt = next(prompt for prompt in GAME.prompts(state) if prompt.seat == seat)
    return GAME.apply(state, seat, Answer(prompt.id, key), orders)


def first_turn():
    return play(GAME.setup([None, None], {}, 0).state, 0, "lead").state


def packing():
    return list(random_play(GAME, 2, {}, 0))[-1].before


def test_every_turn_has_a_long_list_in_several_purposes():
    prompts = [GAME.prompts(decision.before)[0] for decision in random_play(GAME, 3, {}, 0)]
    turns = [prompt for prompt in prompts if prompt.default.startswith("dig:")]
    assert min(len(prompt.choices) for prompt in turns) >= 120
    purposes = {
        GAME.words.label(None, turns[0], choice, "ABC").group for choice in turns[0].choices
    }
    assert purposes == {"Dig", "Blast", "Search"}


def test_the_guards_turn_follows_in_the_same_move():
    assert [frame.label for frame in play(first_turn(), 0, "dig:b1").frames] == ["raider", "turn"]


@pytest.mark.parametrize(("card", "keys"), [("shield", ["pass", "shield"]), ("ruby", ["pass"])])
def test_ask_me_pauses_whether_or_not_the_card_is_held(card, keys):
    state = first_turn()
    state.world.hands[1].cards = [card]
    prompt = GAME.prompts(play(state, 0, "dig:b1", {1: {"parry": "ask"}}).state)[0]
    assert (prompt.seat, [choice.key for choice in prompt.choices]) == (1, keys)


def test_only_a_finished_draft_can_be_handed_in():
    state = packing()
    for draft in ("", "top", "top top", "top lid", "top side bottom"):
        with pytest.raises(Illegal):
            play(state, state.world.leader, draft)
    assert play(state, state.world.leader, "top side").state.over


def test_the_picture_follows_the_view_and_the_draft():
    painter, view = ToyPainter(GAME), GAME.view(packing(), 0)
    subjects = [Subject(view, "AB", draft=draft) for draft in ("", "top", "top side")]
    subjects.append(Subject(GAME.view(first_turn(), 0), "AB"))
    assert len({painter.panel(subject).tobytes() for subject in subjects}) == len(subjects)


def test_the_raiders_are_one_team_with_no_roles_and_no_early_choices():
    last = list(random_play(GAME, 3, {}, 0))[-1].result.state
    assert GAME.outcome(last).teams == ((0, 1, 2),)
    waiting = GAME.view(first_turn(), 1)
    assert (GAME.role_name(waiting, 1), GAME.suppose(waiting)) == ("", None)
