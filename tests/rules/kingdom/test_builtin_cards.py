"""The built-in Dungeon cards do what the rulebooks state. Designed numbers are free."""

from functools import partial

import pytest

from rules.kingdom.model.events import Coins, Wounds
from rules.kingdom.play.juice import MayDrink
from tests.rules.kingdom import given as position
from tests.rules.kingdom.given import A, B, Has
from tests.rules.kingdom.small_pack import WITH_REAL_CARDS

given = partial(position.given, game=WITH_REAL_CARDS)
game_over = partial(position.game_over, game=WITH_REAL_CARDS)
CARDS = WITH_REAL_CARDS.pack.cards


def family(name):
    return [key for key, card in CARDS.items() if card.family == name]


@pytest.mark.rule("AK-72", "AK-X3")
def test_gronk_trap():
    game = given("A . gronk-trap ... B").play("move4:cw")
    assert (game.a.tile, game.a.pile) == (2, ["gronk-trap"])


@pytest.mark.rule("AK-73", "AK-X7", "AK-36")
def test_tin_coins():
    game = given("A tin-coins ... B", b=Has(coins=2)).play("move1:cw")
    assert (game.a.coins, game.b.coins) == (1, 2)


@pytest.mark.rule("AK-74")
def test_gold_coins():
    paid = [given("A . gold-coins ... B").play(f"move{n}:cw").a.coins > 0 for n in (1, 2, 3)]
    assert paid == [False, True, False]


@pytest.mark.rule("AK-75", "AK-X14")
def test_gronk_juice():
    game = given(a=Has(pile="gronk-juice", wounds=5)).play("gronk-juice", kind=MayDrink)
    assert (game.a.wounds, game.a.pile) == (2, [])


@pytest.mark.rule("AK-76", "AK-X5")
@pytest.mark.parametrize(("coins", "left"), [(5, 2), (1, 1)])
def test_well_of_ill_wishes(coins, left):
    game = given("A well-of-ill-wishes ... B", Has(coins=coins)).play("move3:cw")
    assert (game.a.coins, game.world.ring[1].coins) == (coins - left, left)


@pytest.mark.parametrize(
    ("card", "wounds"),
    [
        pytest.param("guillotine-gauntlet", 2, marks=pytest.mark.rule("AK-77", "AK-X8")),
        pytest.param("mumble", 1, marks=pytest.mark.rule("AK-82", "AK-X9")),
    ],
)
def test_wounds_for_landing_adjacent(card, wounds):
    assert given(f"A . {card} ... B").play("move1:cw").a.wounds == wounds


@pytest.mark.rule("AK-78")
def test_brute_squad_armor():
    assert given("A . imp ... B", Has(pile="brute-squad-armor")).play("move4:cw").a.tile == 2


@pytest.mark.rule("AK-79", "AK-X15")
def test_stick_of_6_parts():
    totals = [game_over(Has(pile="stick-of-6-parts " * n)).totals[A] for n in range(1, 7)]
    assert totals == [1, 4, 9, 16, 25, 36]


@pytest.mark.rule("AK-80", "AK-X16")
def test_worlds_smallest_violin():
    game = game_over(Has(pile="worlds-smallest-violin"), Has(), Has(coins=1))
    assert game.totals[A] == CARDS["worlds-smallest-violin"].value + 3


@pytest.mark.rule("AK-84")
def test_masks():
    masks = sorted(family("mask"), key=lambda card: CARDS[card].value)
    for lowest in range(len(masks)):
        assert game_over(Has(pile=" ".join(masks[lowest:]))).totals[A] == CARDS[masks[lowest]].value


@pytest.mark.rule("AK-86", "AK-X6")
@pytest.mark.parametrize(("coins", "left"), [(5, 2), (1, 0)])
def test_riddle_of_poverty(coins, left):
    game = given("A riddle-of-poverty ... B", Has(coins=coins)).play("move3:cw")
    assert (game.a.coins, game.world.ring[1].coins) == (left, 0)


@pytest.mark.rule("AK-87")
def test_the_button():
    game = given("A the-button imp pit curse ... B").play("move1:cw")
    assert (game.a.pile, game.a.wounds) == (["pit", "curse", "the-button"], 2)


@pytest.mark.rule("AK-89", "AK-X20")
def test_the_guardian():
    game = given("A the-guardian ... B", deck="").play("move1:cw")
    assert (game.a.wounds, game.a.pile, game.world.ring[0].card) == (4, [], "the-guardian")


@pytest.mark.rule("AK-91")
def test_the_madmans_marbles():
    game = given("A B ...", Has(pile="the-madmans-marbles"), Has(pile="gem"))
    assert game.play("move1:cw", "gem").b.pile == ["the-madmans-marbles"]


@pytest.mark.rule("AK-93", "AK-94")
@pytest.mark.parametrize(
    ("ring", "key"),
    [
        ("A ... B", "deja-vu:cw"),
        ("A ... B", "whirlwind-of-activity"),
        ("A the-button curse curse curse ... B", "move1:cw"),
        ("A adventurer-bait imp ... B", "move1:cw"),
    ],
)
def test_obsidian_hourglass(ring, key):
    game = given(ring, Has("scout"), Has(pile="obsidian-hourglass")).play(key)
    assert game.b.coins == len(game.a.pile) - 1 > 0


@pytest.mark.rule("AK-95")
def test_pouch_of_hyperinflation():
    assert game_over(Has(pile="pouch-of-hyperinflation"), Has(coins=7)).totals[B] == 3


@pytest.mark.rule("AK-96", "AK-97", "AK-X21")
@pytest.mark.parametrize(("behind", "tile"), [(".", 3), ("tumble", 2)])
def test_tumble(behind, tile):
    assert given(f"A {behind} . tumble ... B").play("move2:cw").a.tile == tile


@pytest.mark.rule("AK-98", "AK-99")
def test_bloops_in_play():
    def effect(others="", pile=""):
        game = given(f"A bloop . {others} ... B", b=Has(pile=pile)).play("move1:cw")
        return game.events(Wounds | Coins)

    assert effect(pile="bloop bloooop") == effect() != effect("bloop")
    assert effect("bloop") == effect("bloooop") == effect(pile="murrays-law")


@pytest.mark.rule("AK-100", "AK-R54")
def test_bloop_money_claimed_on_day_one_is_a_loss():
    game = given("A bloop-money ... B", Has(hand="move1"), Has(hand=""), actions="left2 " * 12)
    coins = game.play("move1:cw").a.coins
    while not game.outcome:
        game.play("left2:cw")
    assert game.events(Wounds) == [Wounds(A, 2, "bloop-money")] * 3
    assert 0 < coins < game.a.wounds
    assert game.totals[A] < 0


@pytest.mark.rule("AK-101")
def test_miners_clocknary():
    game = given("A pit ... B", Has(pile="miners-clocknary", coins=3)).play("move1:cw", "pay")
    assert (game.a.coins, game.a.wounds) == (2, 0)


@pytest.mark.rule("AK-103")
def test_somnambulant_opal():
    game = given(a=Has(pile="somnambulant-opal"), orders={B: {"steer": "ask"}})
    assert game.play("move1").asked == ("Steer", B)


@pytest.mark.rule("AK-104", "AK-106", "AK-X23")
def test_spectral_rockaxe():
    game = given("A B" + " wall" * 7, Has(pile="spectral-rockaxe"))
    game.play("move3:cw", *["skip"] * 7)
    assert (game.a.tile, game.a.coins, game.asked) == (0, 7, ("PlayCard", B))


@pytest.mark.rule("AK-49")
@pytest.mark.parametrize(("riddles", "trap"), [(2, -3), (3, 2)])
def test_the_cretins_labyrinth(riddles, trap):
    solver = Has(pile=" ".join(family("riddle")[:riddles]))
    assert game_over(solver, Has(pile="curse"), dungeon="labyrinth").totals[B] == trap


@pytest.mark.rule("AK-51")
def test_the_mines_of_murray():
    assert game_over(Has(coins=2), Has(coins=1), dungeon="mines").totals == [5, 1]
