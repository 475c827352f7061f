"""Questions that play goes on without, and the holds that wait for them."""

from rules.core.engine.events import Learned, barrier_in
from rules.core.engine.orders import ASK_ME
from rules.core.engine.runner import HELD
from tests.rules.core.stage import (
    GAME,
    Choose,
    Errand,
    Gather,
    Probe,
    Said,
    Say,
    answer,
    either,
    foresee,
    prompt_of,
    start,
)

ASKED = {0: {"reply": ASK_ME.key}}


def overlapping():
    steps = Errand(either(0)), Choose(either(1)), Gather(0), Say("after"), Choose(either(2))
    return start(*steps, orders=ASKED).state


def test_both_seats_are_awaited_and_either_may_answer_first():
    state = overlapping()
    assert GAME.awaited(state) == (1, 0)
    assert [prompt.blocks for prompt in GAME.prompts(state)] == [True, True]

    early = answer(state, 0, "yes").state

    assert GAME.awaited(early) == (1,)
    assert prompt_of(early, 1).id == prompt_of(state, 1).id
    assert answer(early, 1, "no").state.world.said == ["0:yes", "1:no", "after"]


def test_a_hold_stops_play_with_one_frame_until_its_question_is_answered():
    held = answer(overlapping(), 1, "no")

    assert GAME.awaited(held.state) == (0,)
    assert [frame.label for frame in held.frames] == [HELD]
    assert held.state.world.said == ["1:no"]
    assert answer(held.state, 0, "yes").state.world.said == ["1:no", "0:yes", "after"]


def test_a_hold_lets_play_pass_while_other_questions_are_open():
    state = start(Errand(either(0)), Gather(1), Choose(either(2)), orders=ASKED).state
    assert GAME.awaited(state) == (2, 0)


def test_a_standing_order_answers_at_once_and_an_undoable_one_bars_no_undo():
    opening = start(Errand(either(0)), Choose(either(1)))

    assert GAME.awaited(opening.state) == (1,)
    assert opening.state.world.said == ["0:no"]
    assert barrier_in(opening.records) is None


def test_a_preview_ends_at_a_question_that_would_be_set_aside():
    state = start(Choose(either(1)), Errand(either(0)), Say("after"), orders=ASKED).state
    assert foresee(state, 1, "yes").events == [Said("1:yes")]


def test_telling_whether_a_hand_holds_a_card_is_foreseen_only_by_its_owner():
    def asking(seat):
        return start(Choose(either(seat)), Probe(0, ["a"]), Choose(either(2))).state

    played = answer(asking(1), 1, "yes")

    assert played.state.world.said[-1] == "True"
    assert barrier_in(played.records) is Learned.REVEAL
    assert Said("True") in foresee(asking(0), 0, "yes").events
    assert foresee(asking(1), 1, "yes").events == [Said("1:yes")]
