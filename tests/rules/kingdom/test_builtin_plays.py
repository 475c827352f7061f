"""The built-in heroes and Action cards do what the rulebooks state. Designed numbers are free."""

from functools import partial

import pytest

from rules.kingdom.model.events import Claimed, Drew, Landed, SawHand
from tests.rules.kingdom import given as position
from tests.rules.kingdom.given import A, B, Has
from tests.rules.kingdom.small_pack import WITH_REAL_CARDS

given = partial(position.given, game=WITH_REAL_CARDS)
game_over = partial(position.game_over, game=WITH_REAL_CARDS)

SCOUT = Has("scout")
"""Goes clockwise whatever arrow a card was designed with."""


@pytest.mark.parametrize(
    ("key", "entered"),
    [
        pytest.param(
            "racing-zozzle-right:ccw", [10, 8, 7, 6], marks=pytest.mark.rule("AK-61", "AK-X1")
        ),
        pytest.param(
            "racing-zozzle-left:cw", [1, 3, 5, 6], marks=pytest.mark.rule("AK-61", "AK-X2")
        ),
    ],
)
def test_racing_zozzle(key, entered):
    heroes = map(Has, ("paladude", "killsassin", "longtrudger", "junkventor"))
    game = given("A . B . C . gem . . D .", *heroes).play(key)
    assert (game.entered, game.a.pile) == (entered, ["gem"])
    assert game.ring == "fresh . B . C . A . . D ."


@pytest.mark.rule("AK-62", "AK-60", "AK-X17")
@pytest.mark.parametrize("card", ["trudge-left", "trudge-right"])
@pytest.mark.parametrize(("way", "tile"), [("cw", 1), ("ccw", 8)])
def test_the_scoutsplorer_trudges_either_way(card, way, tile):
    assert given("A . B ...", Has("scoutsplorer")).play(f"{card}:{way}").a.tile == tile


@pytest.mark.rule("AK-63", "AK-64", "AK-X4")
@pytest.mark.parametrize("card", ["deja-vu", "deja-vu-again"])
def test_deja_vu(card):
    game = given("A gronk-trap gem ... B", SCOUT).play(f"{card}:cw")
    assert game.a.pile == ["gronk-trap", "gem"]


@pytest.mark.rule("AK-65", "AK-74", "AK-X13")
def test_whirlwind_of_activity_grabs_an_empty_chest():
    game = given("A gold-coins ... B").play("whirlwind-of-activity")
    assert ("gold-coins" in game.a.pile, len(game.a.pile) > 1, game.a.coins) == (True, True, 0)


@pytest.mark.rule("AK-66", "AK-59")
@pytest.mark.parametrize(("card", "prey"), [("dungeon-speed-run", "gem"), ("sneak-attack", "imp")])
def test_the_longtrudger_claims_one_more_card_in_passing(card, prey):
    claims = []
    for raised in ("", ":raised"):
        game = given("A B" + f" {prey}" * 7, Has("longtrudger"))
        game.play(min(game.ways_to_play(card)) + raised)
        assert isinstance(game.events(Claimed | Landed)[0], Claimed)
        claims.append(len(game.a.pile))
    assert claims[1] == claims[0] + 1


@pytest.mark.rule("AK-58", "AK-X12")
def test_the_longtrudger_turns_a_four_into_a_five():
    assert given(a=Has("longtrudger")).play("racing-zozzle-left:cw:raised").a.tile == 5


@pytest.mark.rule("AK-70")
def test_seven_league_scoots():
    game = given(a=Has("scout", hand="seven-league-scoots nap"), actions="whirl")
    game.play("seven-league-scoots:cw", "whirl")
    assert (game.events(Drew, A), game.hand(A)) == ([Drew(A, ("whirl",))], ["nap"])


@pytest.mark.rule("AK-71")
def test_artful_dodge():
    game = given("A thorns ... B", SCOUT).play("artful-dodge:cw")
    assert (game.a.wounds, game.b.pile) == (1, ["thorns"])


@pytest.mark.parametrize(
    "hero",
    [
        pytest.param("clergeon", marks=pytest.mark.rule("AK-52")),
        pytest.param("paladude", marks=pytest.mark.rule("AK-53")),
    ],
)
def test_coins_from_the_bank(hero):
    game = given("A B imp ...", Has(hero), Has(coins=5, wounds=5)).play("move1:cw")
    assert game.a.coins > 0
    assert game.b.coins == 5


@pytest.mark.rule("AK-54")
def test_the_rockaneer():
    game = given("A B ...", Has("rockaneer"), Has(coins=5)).play("move1:cw")
    assert (game.a.coins, game.b.coins) == (1, 4)


@pytest.mark.rule("AK-55", "AK-X11")
def test_the_junkventor():
    assert game_over(Has("junkventor", "curse crown")).totals[A] == 1


@pytest.mark.rule("AK-56")
def test_the_prestidigimancer():
    game = given("A B ...", Has(hand="move1 sprint"), Has("prestidigimancer", hand="left2"))
    game.play("move1:cw")
    assert (game.events(SawHand, B), game.hand(B)) == ([SawHand(B, A, ("sprint",))], ["sprint"])
