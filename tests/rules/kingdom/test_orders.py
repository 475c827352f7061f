import pytest

from rules.core.engine.events import Ordered
from rules.kingdom.game import Kingdom
from rules.kingdom.model.events import Steered, Threw
from tests.rules.kingdom.given import A, B, Has, day_over, game_over, given
from tests.rules.kingdom.small_pack import small_game

DEFAULT = None


def orders(order, setting, *seats):
    return {} if setting is DEFAULT else {seat: {order: setting} for seat in seats}


def trading(setting, mine="move1 twice sprint", hers="move2 left2"):
    a, b = Has(hand=mine), Has("peeker", hand=hers)
    return given("A B ...", a, b, orders=orders("trade", setting, B)).play("move1:cw")


def steering(setting, ring="A gem B ... curse", seed=0):
    game = given(ring, Has(pile="opal"), orders=orders("steer", setting, B), seed=seed)
    return game.play("move1")


def drinking(setting, has):
    return game_over(has, Has(coins=9), orders=orders("juice", setting, A))


def ordering(setting, pile):
    return day_over(Has(), Has(pile=pile), orders=orders("sequence", setting, B))


def throwing(setting, seed=0):
    return game_over(orders=orders("throw", setting, A, B), seed=seed)


def test_these_are_all_the_settings():
    settings = {o.key: " ".join(s.key for s in o.settings) for o in Kingdom.standing_orders}
    assert settings == {
        "trade": "upgrade never ask",
        "steer": "worst cw ccw random ask",
        "juice": "best never ask",
        "sequence": "best ask",
        "throw": "random rock paper scissors ask",
    }


@pytest.mark.parametrize("setting", [DEFAULT, "upgrade"])
def test_trading_up_gives_the_worst_card_for_the_best(setting):
    game = trading(setting)
    assert (game.hand(A), game.hand(B)) == (["left2", "twice"], ["move2", "sprint"])


@pytest.mark.parametrize("mine", ["move1 right2", "move1 move3"])
def test_trading_up_declines_a_card_that_is_no_better(mine):
    assert trading("upgrade", mine, hers="move2").hand(B) == ["move2"]


def test_never_trading():
    game = trading("never")
    assert (game.hand(B), game.asked) == (["left2", "move2"], ("PlayCard", B))


def test_only_its_owner_hears_that_an_order_answered():
    game = trading("never")
    assert (game.events(Ordered, B), game.events(Ordered, A)) == ([Ordered(B, "trade")], [])


@pytest.mark.parametrize("setting", [DEFAULT, "worst"])
@pytest.mark.parametrize("ring", ["A gem B ... curse", "A curse B ... gem"])
def test_steering_to_the_worse_card(setting, ring):
    assert steering(setting, ring).a.pile == ["opal", "curse"]


def test_steering_weighs_the_harm_to_the_steerer():
    assert steering("worst", "A quake B ...").a.pile == ["opal", "blank"]


@pytest.mark.parametrize(("setting", "card"), [("cw", "gem"), ("ccw", "curse")])
def test_steering_one_way(setting, card):
    assert steering(setting).a.pile == ["opal", card]


def test_steering_at_random():
    ways = {steering("random", seed=seed).events(Steered)[0].way for seed in range(12)}
    assert ways == {"cw", "ccw"}


@pytest.mark.rule("AK-R39")
@pytest.mark.parametrize("setting", [DEFAULT, "best"])
@pytest.mark.parametrize(
    ("has", "left"),
    [
        (Has(pile="juice juice juice", wounds=8), ["juice"]),
        (Has(pile="juice", wounds=2), ["juice"]),
        (Has("brute", "juice", wounds=3), ["juice"]),
        (Has(pile="juice", wounds=3), []),
    ],
)
def test_drinking_while_it_raises_the_score(setting, has, left):
    assert drinking(setting, has).a.pile == left


def test_never_drinking():
    assert drinking("never", Has(pile="juice", wounds=8)).totals[A] == -7


@pytest.mark.rule("AK-R28")
@pytest.mark.parametrize("setting", [DEFAULT, "best"])
@pytest.mark.parametrize("pile", ["nurse debt", "debt nurse"])
def test_ordering_effects_for_the_best_score(setting, pile):
    assert ordering(setting, pile).b.wounds == 0


@pytest.mark.parametrize("setting", [DEFAULT, "random"])
def test_throwing_at_random(setting):
    games = [throwing(setting, seed) for seed in range(12)]
    assert {game.outcome.winners for game in games} == {(A,), (B,)}
    assert len({game.events(Threw)[0].throws[0] for game in games}) == 3


@pytest.mark.rule("AK-R59")
@pytest.mark.parametrize("sign", ["rock", "paper", "scissors"])
def test_a_named_sign_is_only_the_first_throw(sign):
    game = throwing(sign)
    assert game.events(Threw)[0].throws == ((A, sign), (B, sign))
    assert game.outcome


def test_asked_to_trade():
    assert trading("ask").play("move2:twice").hand(B) == ["left2", "twice"]


def test_asked_to_steer():
    assert steering("ask").play("cw", seat=B).a.pile == ["opal", "gem"]


@pytest.mark.rule("AK-R39")
@pytest.mark.parametrize(("keys", "total"), [(["keep:"], -6), (["juice", "keep:"], -3)])
def test_asked_to_drink(keys, total):
    game = drinking("ask", Has(pile="juice juice", wounds=8))
    assert game.asked == ("LastDrink", A)
    assert game.play(*keys).totals[A] == total


def test_nobody_is_asked_to_drink_without_juice():
    assert drinking("ask", Has(wounds=8)).outcome


@pytest.mark.rule("AK-30")
def test_asked_for_the_order_of_effects():
    assert ordering("ask", "debt nurse").play("nurse:0", seat=B).b.wounds == 2


def test_only_whoever_wants_to_be_asked_for_a_throw_is_awaited():
    game = game_over(orders={A: {"throw": "rock"}, B: {"throw": "ask"}})
    assert game.view().awaited == (B,)
    assert game.play("paper").outcome.winners == (B,)


@pytest.mark.parametrize(
    ("mine", "theirs", "card", "action", "shown"),
    [
        (None, None, "gem", "barge", ""),
        ("peeker", None, "gem", "move1", "trade"),
        (None, "peeker", "gem", "move1", ""),
        (None, None, "opal", "move1", "steer"),
        (None, None, "juice", "move1", "juice"),
        (None, None, "debt", "move1", "sequence"),
        (None, "medic", "gem", "barge", "sequence"),
        (None, "medic", "gem", "move1", ""),
        ("medic", None, "gem", "barge", ""),
    ],
)
def test_a_seat_is_shown_the_orders_that_can_matter_to_it(mine, theirs, card, action, shown):
    game = small_game(cards=[card], actions=[action])
    view = given(a=Has(mine), b=Has(theirs), game=game).view(A)
    assert [order.key for order in game.orders_for(view)] == [*shown.split(), "throw"]
