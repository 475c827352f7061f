"""Each event knows whose answer set it going, which card did it, and which hero acted."""

from rules.core.engine.events import ROUTINE, Cause
from rules.kingdom.model import events as ev
from tests.rules.kingdom.given import A, B, Has, day_over, given


def test_a_move_is_the_cards_doing_and_a_wound_the_traps():
    game = given("A thorns gem ... B").play("move2:cw")
    assert game.causes(ev.Wounds) == [Cause(A, "thorns", "plain0")]
    assert game.causes(ev.Played) == game.causes(ev.Claimed) == [Cause(A, "move2", "plain0")]


def test_a_rivals_ability_is_set_going_by_the_mover():
    game = given("A B ...", b=Has("peeker")).play("move1:cw")
    assert game.causes(ev.Peeked) == [Cause(A, "peeker", "peeker")]


def test_an_ability_stays_the_cause_across_its_question():
    game = given("A bait imp ogre ... B").play("move1:cw", "imp:3")
    assert [cause.source for cause in game.causes(ev.Claimed)] == ["bait", "move1"]


def test_a_power_is_the_cause_of_what_it_pays():
    game = given("A wall gem ... B", Has(pile="axe")).play("move1:cw", "skip")
    assert game.causes(ev.Skipped) == game.causes(ev.Coins) == [Cause(A, "axe", "plain0")]
    assert game.causes(ev.Claimed) == [Cause(A, "move1", "plain0")]


def test_a_steered_move_is_set_going_by_the_rival_who_steers():
    game = given(a=Has(pile="opal"), orders={B: {"steer": "ask"}}).play("move1", "cw")
    assert game.causes(ev.Claimed) == [Cause(B, "move1", "plain0")]


def test_the_refill_and_the_days_end_are_nobodys_doing():
    game = given(a=Has(hand="move1"), b=Has(pile="debt", hand="")).play("move1:cw")
    assert set(game.causes(ev.Refilled | ev.DayEnded | ev.DayBegan | ev.Drew)) == {ROUTINE}
    assert game.causes(ev.Wounds) == [Cause(None, "debt", "plain1")]


def test_the_next_day_is_not_laid_on_whoever_ordered_the_last_effects():
    game = day_over(Has(pile="debt nurse"), orders={A: {"sequence": "ask"}}).play("debt:0")
    assert game.causes(ev.DayBegan) == [ROUTINE]
