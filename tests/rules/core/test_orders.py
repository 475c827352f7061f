import pytest

from rules.core.engine.events import Barrier, Learned, Ordered
from rules.core.engine.orders import ASK_ME
from tests.rules.core import stage as s
from tests.rules.core.stage import GAME, either, seen, start


@pytest.mark.parametrize(
    ("orders", "said"),
    [
        ({}, "1:no"),
        ({1: {"reply": "yes"}}, "1:yes"),
        ({0: {"reply": "yes"}}, "1:no"),
        ({1: {"reply": "a retired setting"}}, "1:no"),
    ],
)
def test_the_owners_setting_answers_or_else_the_default(orders, said):
    assert start(s.Reply(either(1)), orders=orders).state.world.said == [said]


def test_ask_me_waits_for_that_seat_alone():
    state = start(s.SealedReply(either(0, 1, 2)), orders={1: {"reply": ASK_ME.key}}).state
    assert GAME.awaited(state) == (1,)


def test_an_answer_bars_undo_and_only_its_owner_is_told_which_order_gave_it():
    result = start(s.Reply(either(1)))
    assert seen(result, 1) == [Barrier(Learned.ORDER), Ordered(1, "reply"), s.Said("1:no")]
    assert seen(result, 0) == [Barrier(Learned.ORDER), s.Said("1:no")]


def test_an_incidental_answer_shows_others_nothing():
    assert seen(start(s.Incidental(either(1))), 0) == []


def test_an_order_knows_only_what_its_owner_knows(monkeypatch):
    guesses = []

    def by_order(self, guess, seat, setting):
        guesses.append(GAME.codec.copy(guess.state))
        guess.world.deck.cards.clear()
        return setting

    monkeypatch.setattr(s.Reply, "by_order", by_order)
    states = [start(s.Reply(either(1)), seed=seed).state for seed in range(30)]
    assert {guess.world.hands[1].cards[0] for guess in guesses} == {"b"}
    assert {guess.world.hands[0].cards[0] for guess in guesses} == set("acdef")
    for guess, state in zip(guesses, states, strict=True):
        assert guess.chance.key != state.chance.key
        assert state.world.deck.cards == list("ddef")


def test_an_order_that_picks_an_illegal_key_is_not_blamed_on_the_mover():
    state = start(s.Choose(either(0)), s.Reply({1: ["left", "right"]})).state
    with pytest.raises(RuntimeError, match="refused an answer of its own"):
        s.answer(state, 0, "yes")
