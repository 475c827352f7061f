"""The kinds of Dungeon card that the Cretin's Labyrinth brings."""

import pytest

from rules.kingdom.model.events import Escaped, Refilled, Wounds
from tests.rules.kingdom.given import A, B, Has, game_over, given
from tests.rules.pieces import pieces_in


@pytest.mark.rule("AK-84", "AK-X18")
def test_only_the_lowest_mask_of_each_pile_scores():
    game = game_over(Has(pile="mask8 mask-1 mask4 gem"), Has(pile="mask8"))
    assert game.totals == [-1 + 3, 8]


@pytest.mark.rule("AK-R44", "AK-R43")
def test_the_lowest_mask_is_found_after_the_flip():
    game = game_over(Has("flipper", "mask8 mask4 mask-1"))
    assert (game.totals[A], len(game.a.pile)) == (1, 3)


@pytest.mark.rule("AK-87", "AK-R46")
def test_the_lever_claims_the_rings_traps_as_if_landed_on_and_then_itself():
    game = given("A lever aura imp pit ... B", b=Has(pile="curse")).play("move1:cw")
    assert (game.a.pile, game.b.pile) == (["aura", "pit", "lever"], ["curse"])
    assert game.sources(Wounds) == ["pit"]


@pytest.mark.rule("AK-R27")
def test_as_if_landed_on_moves_nobody_and_fires_nothing_else():
    game = given("A lever . thorns ogre wall spring pit B", Has(wounds=1)).play("move1:cw")
    assert (game.a.tile, game.sources(Wounds)) == (1, ["pit"])


@pytest.mark.rule("AK-R46")
def test_with_no_trap_the_lever_is_just_claimed():
    assert given("A lever imp ... B").play("move1:cw").a.pile == ["lever"]


@pytest.mark.rule("AK-R46")
def test_a_lever_that_is_itself_a_trap_is_claimed_once_and_last():
    assert given("A tripwire curse ... B").play("move1:cw").a.pile == ["curse", "tripwire"]


@pytest.mark.rule("AK-88")
@pytest.mark.parametrize(("first", "wounds"), [("pit:4", 0), ("balm:5", 2)])
def test_the_claimer_orders_the_traps(first, wounds):
    game = given("A lever . pit balm ... B").play("move1:cw")
    assert (game.asked, set(game.keys())) == (("WhichNext", A), {"pit:4", "balm:5"})
    assert (game.play(first).a.wounds, len(game.a.pile)) == (wounds, 3)


@pytest.mark.rule("AK-89", "AK-R47")
def test_the_ghost_wounds_and_returns_to_the_deck_while_adjacency_still_fires():
    game = given("A ghost aura ... B").play("move1:cw")
    assert (game.a.tile, game.a.pile, game.a.wounds) == (1, [], 4 + 2)
    assert pieces_in(game.game, game.state.world)["ghost"] == 1


@pytest.mark.rule("AK-89", "AK-R47")
def test_the_ghost_is_shuffled_in_before_the_refill():
    games = [given("A ghost ... B", deck="gem", seed=seed).play("move1:cw") for seed in range(8)]
    assert {game.events(Refilled)[0].card for game in games} == {"ghost", "gem"}


@pytest.mark.rule("AK-R47")
def test_as_if_landed_on_the_ghost_also_wounds_and_escapes():
    game = given("A ghost ... B").play("sprint:cw")
    assert (game.a.wounds, game.a.pile) == (4, ["blank", "blank"])


@pytest.mark.rule("AK-R47")
def test_the_clock_cancels_both_of_the_ghosts_effects():
    game = given("A ghost ... B", Has(pile="clock", coins=1)).play("move1:cw", "pay")
    assert (game.a.pile, game.events(Wounds | Escaped)) == (["clock", "ghost"], [])


@pytest.mark.rule("AK-90")
@pytest.mark.parametrize(
    ("ring", "keys"),
    [
        ("A ghost ... B", ["whirl"]),
        ("A ghost ... B", ["sneak:cw"]),
        ("A bait imp ghost ... B", ["move1:cw", "ghost:4"]),
    ],
)
def test_the_ghost_is_claimed_by_not_landing_on_it(ring, keys):
    game = given(ring).play(*keys)
    assert ("ghost" in game.a.pile, game.a.wounds) == (True, 0)


@pytest.mark.rule("AK-91", "AK-R48")
def test_the_marbles_buy_any_card_of_a_passed_hero_without_a_landing():
    game = given("A B ...", Has(pile="marbles"), Has(pile="gem imp", coins=2)).play("move1:cw")
    assert (game.asked, set(game.keys())) == (("MaySwapCard", A), {"no-swap:", "gem", "imp"})
    game.play("imp")
    assert (game.a.pile, game.b.pile) == (["imp", "blank"], ["gem", "marbles"])
    assert (game.a.wounds, game.b.coins) == (0, 2)


@pytest.mark.rule("AK-91")
def test_the_marbles_may_be_kept():
    game = given("A B ...", Has(pile="marbles"), Has(pile="gem")).play("move1:cw", "no-swap:")
    assert (game.a.pile, game.b.pile) == (["marbles", "blank"], ["gem"])


@pytest.mark.rule("AK-92")
def test_the_receiver_can_use_the_marbles_in_turn():
    game = given("A B ...", Has(pile="marbles"), Has(pile="gem")).play("move1:cw", "gem")
    assert game.play("move1:cw", "gem").b.pile == ["gem", "blank"]


@pytest.mark.rule("AK-R48")
def test_the_marbles_need_a_card_to_take():
    assert given("A B ...", Has(pile="marbles")).play("move1:cw").b.pile == []


@pytest.mark.rule("AK-R48")
def test_a_card_bought_with_the_marbles_is_a_claim_and_works_at_once():
    game = given("A B imp ... C", Has(pile="marbles"), Has(pile="armor"), Has(pile="glass"))
    game.play("move3:cw", "armor")
    assert (game.a.tile, game.c.coins) == (2, 1)


@pytest.mark.rule("AK-93", "AK-X19", "AK-R49")
@pytest.mark.parametrize("holder", ["a", "b"])
def test_the_glass_pays_for_each_claim_after_the_first(holder):
    game = given("A lever wall wall wall ... B", **{holder: Has(pile="glass")}).play("move1:cw")
    assert (getattr(game, holder).coins, game.a.coins + game.b.coins) == (3, 3)


@pytest.mark.rule("AK-93")
def test_the_glass_counts_each_turn_afresh():
    assert given(a=Has(pile="glass")).play("move1:cw", "move1:ccw", "move2:cw").a.coins == 0


@pytest.mark.rule("AK-R49")
def test_the_glass_pays_only_for_later_claims():
    assert given("A . glass ... B").play("snatch:cw").a.coins == 1


@pytest.mark.rule("AK-R49")
def test_a_ghost_that_escapes_is_no_claim():
    assert given("A ghost ... B", Has(pile="glass")).play("twice:cw").a.coins == 0


@pytest.mark.rule("AK-95")
def test_the_pouch_halves_only_rivals_coins_rounding_down():
    assert game_over(Has(pile="pouch", coins=5), Has(coins=5), Has(coins=4)).totals == [5, 2, 2]


@pytest.mark.rule("AK-R50")
def test_the_location_and_the_tie_break_count_real_coins():
    pouch, rich = Has(pile="pouch", coins=3), Has(coins=4)
    assert game_over(pouch, rich, dungeon="hoard").totals == [3, 2 + 3]
    game = game_over(pouch, Has(coins=6))
    assert (game.totals, game.outcome.winners) == ([3, 3], (B,))


@pytest.mark.rule("AK-96", "AK-R52", "AK-R26")
def test_landing_beside_a_roller_swaps_after_the_claim_and_fires_nothing():
    game = given("A gem roller aura ... B").play("move1:cw")
    assert game.ring == "fresh roller A aura . . . . B"
    assert (game.a.pile, game.a.wounds) == (["gem"], 0)


@pytest.mark.rule("AK-97")
def test_between_two_rollers_nothing_swaps():
    assert given("A roller gem roller ... B").play("move2:cw").a.tile == 2
