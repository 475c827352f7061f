import pytest

from rules.core.engine.events import Learned
from rules.core.forecast.forecasts import Amount
from rules.kingdom.model.events import Claimed, Peeked, Refilled, Traded
from rules.kingdom.model.terms import Token
from rules.kingdom.play.impacts import Claims, ScoreChange, TokenChange
from tests.rules.kingdom.given import A, B, Has, given


def test_a_forecast_shows_the_whole_move_but_not_the_refill():
    game = given("A thorns tip aura ... B")
    forecast = game.forecast("move2:cw")
    assert forecast.after.world.heroes[A].wounds == game.play("move2:cw").a.wounds == 3
    assert Claimed(A, "tip", 2) in forecast.events
    assert not any(isinstance(event, Refilled) for event in forecast.events)


def test_a_forecast_stops_at_a_draw_and_gives_its_odds():
    game = given(a=Has(hand="scoot nap"), b=Has(hand="whirl"), actions="move1 move1 move1")
    unknown = game.forecast("scoot:cw").unknown
    assert (unknown.learned, unknown.odds) == (Learned.DRAW, {"move1": 0.75, "whirl": 0.25})


def test_a_forecast_looks_past_a_trade_without_guessing_it():
    game = given("A B gem ...", Has(hand="move1 sprint"), Has("peeker", hand="left2"))
    events = game.forecast("move1:cw").events
    assert {Peeked(B, A), Claimed(A, "gem", 2)} <= set(events)
    assert not any(isinstance(event, Traded) for event in events)


def test_a_steered_move_shows_both_ways_and_not_the_rivals_order():
    game = given("A gem B ... curse", Has(pile="opal"), orders={B: {"steer": "cw"}})
    forecast = game.forecast("move1")
    claims = {way.key: branch.after.world.heroes[A].pile[-1] for way, branch in forecast.branches}
    assert (forecast.next_prompt.seat, claims) == (B, {"cw": "gem", "ccw": "curse"})


def test_the_impacts_are_the_score_the_claims_and_the_tokens():
    forecast = given("A thorns gem ... B").forecast("move2:cw")
    assert forecast.amount(ScoreChange()) == Amount.exactly(2)
    assert forecast.amounts(Claims) == {Claims(A, "gem"): Amount.exactly(1)}
    assert forecast.amount(TokenChange(A, Token.WOUND, "thorns")) == Amount.exactly(1)


def test_a_rival_who_steers_is_given_the_movers_score():
    game = given("A gem B ... curse", Has(pile="opal"), orders={B: {"steer": "ask"}}).play("move1")
    assert [game.forecast(way).amount(ScoreChange()).low for way in ("cw", "ccw")] == [3, -3]


@pytest.mark.parametrize(
    ("ring", "same"),
    [
        pytest.param("B A wall roller ...", True, id="on other tiles"),
        pytest.param("A gate roller ... B", False, id="another card stops it"),
        pytest.param("A wall ... B", False, id="no change of places"),
    ],
)
def test_impacts_differ_just_when_the_line_does(ring, same):
    planned, now = given("A wall roller ... B"), given(ring)
    assert (planned.says("move2:cw") == now.says("move2:cw")) is same
    assert (planned.forecast("move2:cw").impacts == now.forecast("move2:cw").impacts) is same
