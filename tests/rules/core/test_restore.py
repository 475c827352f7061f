import pytest

from rules.core.engine.chance import Chance
from rules.core.engine.events import Learned, barrier_in
from rules.core.engine.prompts import Answer
from rules.core.engine.refusals import Stale
from rules.core.engine.zones import Zone, redeal
from tests.rules.core.stage import (
    GAME,
    Choose,
    Draw,
    Moment,
    Offer,
    Roll,
    Say,
    Sealed,
    Withdraw,
    answer,
    either,
    prompt_of,
    start,
)


def ids(state):
    return {prompt.seat: prompt.id for prompt in GAME.prompts(state)}


def two_questions():
    earlier = start(Choose(either(0)), Choose(either(0)), Choose(either(0))).state
    return earlier, answer(earlier, 0, "yes").state


def test_presses_from_before_an_undo_are_stale_and_later_ids_are_new():
    earlier, present = two_questions()
    state = GAME.restore(earlier, present)
    assert state.world == earlier.world
    for old in (earlier, present):
        with pytest.raises(Stale):
            GAME.apply(state, 0, Answer(prompt_of(old, 0).id, "yes"))
    later = answer(state, 0, "no").state
    assert [ids(s)[0] for s in (earlier, present, state, later)] == [1, 2, 3, 4]


def test_undoing_again_and_again_never_repeats_an_id():
    earlier, present = two_questions()
    once = GAME.restore(earlier, present)
    twice = GAME.restore(earlier, answer(once, 0, "no").state)
    assert (ids(once), ids(twice)) == ({0: 3}, {0: 5})


def test_neither_state_given_is_changed():
    earlier, present = two_questions()
    GAME.restore(earlier, present, seed=1).world.said.append("more")
    assert (earlier, present) == two_questions()


def test_an_untouched_offer_keeps_its_id_and_a_withdrawn_one_does_not():
    steps = Offer(either(1)), Choose(either(0)), Choose(either(0)), Withdraw()
    earlier = start(*steps, Choose(either(0))).state
    kept = answer(earlier, 0, "yes").state
    withdrawn = answer(kept, 0, "yes").state
    assert ids(GAME.restore(earlier, kept))[1] == ids(earlier)[1]
    assert ids(GAME.restore(earlier, withdrawn))[1] > withdrawn.serial


def test_undoing_an_offer_leaves_the_blocking_question_its_id():
    earlier = start(Offer(either(1)), Choose(either(0))).state
    state = GAME.restore(earlier, answer(earlier, 1, "yes").state)
    assert (ids(earlier), ids(state)) == ({0: 1, 1: 2}, {0: 1, 1: 3})


def test_undoing_a_sealed_answer_renumbers_the_question_and_keeps_the_others_answers():
    earlier = answer(start(Sealed(either(0, 1, 2))).state, 1, "no").state
    state = GAME.restore(earlier, answer(earlier, 0, "yes").state)
    assert ids(state) == {0: 2, 2: 2}
    settled = answer(answer(state, 0, "no").state, 2, "no").state
    assert settled.world.said == ["0:no", "1:no", "2:no"]


def test_an_interrupted_question_answered_since_comes_back_with_a_new_id_and_no_new_frame():
    opening = start(Offer(either(1), interrupts=True), Moment(either(0)), Choose(either(2)))
    earlier = answer(opening.state, 1, "yes").state
    present = answer(answer(earlier, 1, "a").state, 0, "yes").state
    resumed = answer(GAME.restore(earlier, present), 1, "a")
    assert ids(resumed.state)[0] > present.serial
    assert not resumed.frames


def test_an_undo_keeps_the_deck_and_the_dice():
    earlier, present = two_questions()
    present.chance.secret()
    state = GAME.restore(earlier, present)
    assert (state.chance, state.world.deck) == (earlier.chance, earlier.world.deck)


def test_a_rewind_has_fresh_chance_and_a_fresh_deck_but_the_same_hands():
    earlier, present = two_questions()
    states = [GAME.restore(earlier, present, seed) for seed in range(20)]
    assert len({state.chance.key for state in (earlier, *states)}) == 21
    assert {state.world.deck.cards[-1] for state in states} == set("def")
    for state in states:
        assert state.world.hands == earlier.world.hands
        assert sorted(state.world.deck.cards) == list("ddef")


def test_a_fresh_deal_mixes_the_zones_of_a_pool_but_not_the_pools():
    tops = set()
    for seed in range(20):
        zones = [Zone("x", ["a"]), Zone("x", ["b", "b"]), Zone("y", ["c"])]
        redeal(zones, Chance.seeded(seed))
        assert ([len(zone) for zone in zones], zones[2].cards) == ([1, 2, 1], ["c"])
        tops.add(zones[0].cards[0])
    assert tops == {"a", "b"}


@pytest.mark.parametrize(
    ("steps", "first"),
    [
        ([Say("hello")], None),
        ([Say("hello"), Roll(), Draw()], Learned.ROLL),
        ([Draw(seat=1), Roll()], Learned.DRAW),
    ],
)
def test_the_first_barrier_is_found_whoever_it_was_shown_to(steps, first):
    assert barrier_in(start(*steps).records) is first
