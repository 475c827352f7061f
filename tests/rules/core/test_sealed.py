"""Questions that every seat answers in secret."""

import pytest

from rules.core.engine.events import Barrier, Learned
from rules.core.engine.prompts import Answer
from rules.core.engine.refusals import Illegal, Stale
from rules.core.engine.zones import HIDDEN
from tests.rules.core import stage as s
from tests.rules.core.stage import GAME, answer, either, foresee, prompt_of, seen, start


def after_seat_one_says(key, *seats):
    steps = s.Offer(either(2), interrupts=True), s.Sealed(either(*seats))
    return answer(start(*steps).state, 1, key)


def test_nothing_happens_until_the_last_answer_and_then_all_in_seat_order():
    first = after_seat_one_says("no", 0, 1)
    assert (first.records, GAME.awaited(first.state)) == ([], (0,))
    opened = seen(answer(first.state, 0, "yes"), None)
    assert opened == [Barrier(Learned.REVEAL), s.Said("0:yes"), s.Said("1:no")]


def test_an_answer_cannot_be_changed_and_the_others_keep_their_id():
    state = start(s.Sealed(either(0, 1))).state
    asked, after = prompt_of(state, 0).id, answer(state, 1, "no").state
    assert prompt_of(after, 0).id == asked
    with pytest.raises(Stale):
        GAME.apply(after, 1, Answer(asked, "yes"))


@pytest.mark.parametrize(("viewer", "shown"), [(0, HIDDEN), (1, "no"), (None, HIDDEN)])
def test_only_its_owner_sees_an_answer(viewer, shown):
    view = GAME.view(after_seat_one_says("no", 0, 1).state, viewer)
    assert view.masked.agenda[-1].sealed == {1: shown}


def test_an_answer_stays_sealed_under_an_interruption():
    yes, no = (answer(after_seat_one_says(key, 0, 1).state, 2, "yes") for key in ("yes", "no"))
    assert GAME.view(yes.state, 0) == GAME.view(no.state, 0)
    assert GAME.view(yes.frames[0].state, 0) == GAME.view(no.frames[0].state, 0)
    assert GAME.guess(GAME.view(no.state, 0), 0).agenda[0].sealed[1] in ("yes", "no")


def test_a_guess_tries_every_answer_for_others_and_keeps_ones_own():
    state = after_seat_one_says("no", 0, 1).state

    def guessed(seat):
        return {GAME.guess(GAME.view(state, seat), n).agenda[-1].sealed[1] for n in range(20)}

    assert (guessed(0), guessed(1)) == ({"yes", "no"}, {"no"})


@pytest.mark.parametrize("seats", [(0, 1), (0, 1, 2)])
def test_a_preview_neither_opens_nor_depends_on_anothers_answer(seats):
    yes, no = (foresee(after_seat_one_says(key, *seats).state, 0, "yes") for key in ("yes", "no"))
    assert yes == no
    assert (yes.events, yes.after.world.said, yes.branches) == ([], [], [])


def test_a_preview_of_a_wrong_key_is_refused_all_the_same():
    with pytest.raises(Illegal):
        foresee(after_seat_one_says("no", 0, 1).state, 0, "maybe")


def test_a_seat_with_a_single_answer_is_not_waited_for():
    assert GAME.awaited(start(s.Sealed({0: ["only"], 1: ["yes", "no"]})).state) == (1,)
