"""The agenda: its order, its questions, barriers and frames."""

import pytest

from rules.core.engine.events import Barrier, Learned, Record
from rules.core.engine.prompts import Answer
from rules.core.engine.refusals import GameOver, Illegal, NotAsked, Stale
from rules.core.engine.runner import FINAL, Runaway
from tests.rules.core import stage as s
from tests.rules.core.stage import GAME, answer, either, prompt_of, start


def test_steps_run_in_order_until_a_question_waits():
    state = start(s.Say("a"), s.Say("b"), s.Choose(either(1)), s.Say("c")).state
    assert (state.world.said, GAME.awaited(state)) == (["a", "b"], (1,))
    assert answer(state, 1, "no").state.world.said == ["a", "b", "1:no", "c"]


def test_a_step_may_leave_its_work_to_the_game():
    assert start(s.Delegated(), s.Say("next")).state.world.said == ["Delegated", "next"]


def test_a_move_that_loops_is_an_error():
    state = start(s.Choose(either(0)), s.Loop()).state
    with pytest.raises(Runaway, match="Loop"):
        answer(state, 0, "yes")


@pytest.mark.parametrize(
    ("seat", "later", "key", "kind", "rule"),
    [
        (0, 0, "maybe", Illegal, "XX-1"),
        (1, 0, "yes", NotAsked, "XX-2"),
        (0, 1, "yes", Stale, None),
    ],
)
def test_a_refusal_has_its_kind_and_rule(seat, later, key, kind, rule):
    state = start(s.Choose(either(0))).state
    with pytest.raises(kind) as refused:
        GAME.apply(state, seat, Answer(prompt_of(state, 0).id + later, key))
    assert refused.value.rule == rule


def test_the_end_closes_every_offer():
    state = start(s.Offer(either(1)), s.Choose(either(0))).state
    offer, ended = prompt_of(state, 1), answer(state, 0, "yes").state
    assert GAME.prompts(ended) == []
    with pytest.raises(GameOver):
        GAME.apply(ended, 1, Answer(offer.id, "yes"))


@pytest.mark.parametrize("keys", [{0: ["only"]}, {0: ["only"], 1: []}])
def test_a_single_answer_takes_itself(keys):
    assert start(s.Choose(keys)).state.world.said == ["0:only"]


def test_a_single_answer_to_a_secret_question_is_still_asked():
    assert GAME.awaited(start(s.Secret({0: ["only"]})).state) == (0,)


@pytest.mark.parametrize("keys", [{}, {0: []}, {0: [], 1: []}])
def test_a_question_without_a_seat_or_a_choice_is_dropped(keys):
    assert start(s.Choose(keys), s.Say("next")).state.world.said == ["next"]


def test_the_first_of_several_seats_to_answer_settles_it():
    state = start(s.Choose({0: ["me"], 2: ["me"]}), s.Choose(either(0))).state
    assert GAME.awaited(state) == (0, 2)
    after = answer(state, 2, "me").state
    assert after.world.said == ["2:me"]
    with pytest.raises(Stale):
        GAME.apply(after, 0, Answer(prompt_of(state, 0).id, "me"))


def test_an_offer_is_not_awaited_and_leaves_the_blocking_question_as_it_was():
    state = start(s.Offer({1: ["only"]}), s.Moment(either(0))).state
    assert [(p.seat, p.blocks) for p in GAME.prompts(state)] == [(0, True), (1, False)]
    result = answer(state, 1, "only")
    assert GAME.prompts(result.state) == [prompt_of(state, 0)]
    assert (result.state.world.said, result.frames) == (["1:only"], [])


def test_a_withdrawn_offer_is_stale():
    steps = s.Offer(either(1)), s.Choose(either(0)), s.Withdraw(), s.Choose(either(0))
    state = start(*steps).state
    with pytest.raises(Stale):
        GAME.apply(answer(state, 0, "yes").state, 1, Answer(prompt_of(state, 1).id, "yes"))


def test_a_question_keeps_its_id_through_an_interruption():
    state = start(s.Offer(either(1), interrupts=True), s.Choose(either(0))).state
    interrupted = answer(state, 1, "yes").state
    assert GAME.awaited(interrupted) == (1,)
    assert prompt_of(answer(interrupted, 1, "a").state, 0) == prompt_of(state, 0)


@pytest.mark.parametrize(
    ("step", "learned", "audience"),
    [
        (s.Draw(), Learned.DRAW, None),
        (s.Draw(1), Learned.DRAW, (1,)),
        (s.Roll(), Learned.ROLL, None),
        (s.Reveal(1), Learned.REVEAL, None),
        (s.Look(0, at=2), Learned.LOOK, (0, 2)),
    ],
)
def test_learning_something_hidden_is_a_barrier(step, learned, audience):
    assert start(step).records[0] == Record(Barrier(learned), audience)


def test_a_draw_moves_the_top_card():
    world = start(s.Draw(1)).state.world
    assert (world.hands[1].cards, world.deck.cards) == (["b", "f"], list("dde"))


def test_one_move_crosses_frames_that_each_keep_their_moment():
    result = start(s.Say("a"), s.Snap("one"), s.Say("b"), s.Say("c"), s.Moment(either(0)))
    assert [(f.label, f.records, f.state.world.said) for f in result.frames] == [
        ("one", 1, ["a"]),
        ("moment", 3, ["a", "b", "c"]),
    ]
    assert result.frames[-1].state == result.state


def test_a_frame_inside_the_last_step_is_not_yet_the_end():
    frames = start(s.Snap("last")).frames
    assert [(f.label, f.state.over) for f in frames] == [("last", False), (FINAL, True)]


def test_a_frame_awaits_nobody_for_a_question_that_is_yet_to_come():
    frame = start(s.Snap("before"), s.Reply(either(1))).frames[0]
    assert GAME.view(GAME.codec.load(GAME.codec.dump(frame.state)), None).awaited == ()


def test_a_question_that_takes_itself_has_no_frame():
    assert [frame.label for frame in start(s.Moment({0: ["only"]})).frames] == [FINAL]


def test_a_long_list_is_gone_through_only_as_far_as_need_be(monkeypatch):
    found = []

    def each_choice(question, position, seat):
        for choice in question.choices(position, seat):
            found.append(choice.key)
            yield choice

    monkeypatch.setattr(s.Choose, "each_choice", each_choice)
    state = start(s.Choose({0: ["a", "b", "c", "d"]})).state
    assert found == ["a", "b"]
    assert answer(state, 0, "c").state.world.said == ["0:c"]
    assert found == ["a", "b", "a", "b", "c"]
