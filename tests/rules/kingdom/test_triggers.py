import pytest

from rules.kingdom.model.events import Claimed, Coins, Wounds
from tests.rules.kingdom.given import A, B, C, Has, day_over, given
from tests.rules.kingdom.small_pack import WITH_REAL_CARDS


@pytest.mark.rule("AK-23", "AK-24", "AK-25")
@pytest.mark.parametrize(
    ("card", "passed", "landed_on", "ahead"),
    [("thorns", 1, 0, 0), ("pit", 0, 2, 0), ("aura", 0, 0, 2)],
)
def test_each_trigger_fires_only_at_its_own_moment(card, passed, landed_on, ahead):
    moves = ("move4:cw", "move2:cw", "move1:cw")
    wounds = [given(f"A . {card} ... B").play(move).a.wounds for move in moves]
    assert wounds == [passed, landed_on, ahead]


@pytest.mark.rule("AK-27", "AK-R22")
def test_pass_then_land_on_then_adjacent_then_the_claim():
    game = given("A thorns pit aura ... B").play("move2:cw")
    *wounds, claim = game.events(Wounds | Claimed)
    assert [event.source for event in wounds] == ["thorns", "pit", "aura"]
    assert claim == Claimed(A, "pit", 2)


@pytest.mark.rule("AK-R20", "AK-23")
def test_passes_fire_in_the_order_of_the_path():
    thief, rich = Has("thief"), Has(coins=5)
    assert given("A toll B ...", thief, rich).play("move2:cw").a.coins == 1
    assert given("A B toll ...", thief, rich).play("move2:cw").a.coins == 0


@pytest.mark.rule("AK-25")
def test_both_neighbours_are_adjacent():
    assert given("A aura . aura ... B").play("move2:cw").a.wounds == 4


@pytest.mark.rule("AK-26")
@pytest.mark.parametrize("ring", ["A . . aura ... B", "A . B aura ..."])
def test_a_card_or_a_hero_in_between_blocks_adjacency(ring):
    assert given(ring).play("move1:cw").a.wounds == 0


@pytest.mark.rule("AK-R17")
def test_adjacency_looks_across_the_tile_just_left():
    assert given("A . . B ... aura").play("move1:cw").a.wounds == 2


@pytest.mark.rule("AK-R18", "AK-25")
def test_heroes_are_adjacent_like_cards():
    game = given("A . B . C ... D", Has("stabber")).play("move1:cw")
    assert [hero.wounds for hero in game.world.heroes] == [0, 2, 0, 2]


@pytest.mark.rule("AK-R19")
def test_adjacency_is_only_for_the_mover():
    game = given("A . B aura ...", b=Has("stabber"), deck="aura").play("move1:cw")
    assert (game.a.wounds, game.b.wounds) == (0, 0)


@pytest.mark.rule("AK-R19")
def test_one_hero_on_both_sides_is_adjacent_once():
    assert given("A gem _ _ B _ _ _ _", Has("stabber")).play("move1:cw").b.wounds == 2


@pytest.mark.rule("AK-28", "AK-X10")
def test_an_or_ability_fires_once_for_a_pass_and_a_landing_beside():
    assert given("A nettle ... B").play("move2:cw").a.wounds == 1


@pytest.mark.rule("AK-28")
def test_an_or_ability_fires_again_on_a_later_turn():
    game = given("A . nettle ... B").play("move1:cw", "nap", "move3:cw")
    assert game.a.wounds == 2


@pytest.mark.rule("AK-R24")
def test_the_or_limit_holds_for_pass_or_land():
    game = given("A . snare ... B").play("move9:cw")
    assert (game.a.pile, game.a.wounds) == (["snare"], 1)


@pytest.mark.rule("AK-R24")
def test_the_or_limit_is_kept_for_each_card_and_each_hero():
    assert given("A nettle nettle ... B").play("move3:cw").a.wounds == 2
    assert given("A B C ...", Has("medic")).play("move1:cw").a.coins == 2
    assert given("A B ...", Has(pile="charm charm")).play("move1:cw").a.coins == 2


@pytest.mark.rule("AK-29", "AK-R14")
@pytest.mark.parametrize(("coins", "left"), [(5, 2), (1, 0), (0, 0)])
def test_you_pay_as_much_as_you_can(coins, left):
    assert given("A toll ... B", Has(coins=coins)).play("move2:cw").a.coins == left


@pytest.mark.rule("AK-39", "AK-R14")
@pytest.mark.parametrize(("wounds", "left"), [(5, 3), (1, 0)])
def test_healing_stops_at_no_wounds(wounds, left):
    assert given("A balm ... B", Has(wounds=wounds)).play("move1:cw").a.wounds == left


@pytest.mark.rule("AK-39")
def test_an_ability_can_hit_every_rival():
    game = given("A quake ... B C").play("move1:cw")
    assert [hero.wounds for hero in game.world.heroes] == [0, 1, 1]


@pytest.mark.rule("AK-30")
@pytest.mark.parametrize(("first", "wounds"), [("aura:0", 0), ("spring:0", 2)])
def test_the_mover_orders_effects_that_fire_together(first, wounds):
    game = given("A aura . spring ... B").play("move2:cw")
    assert game.asked == ("WhichFirst", A)
    assert game.play(first).a.wounds == wounds


def test_nobody_is_asked_for_an_order_that_changes_nothing():
    game = given("A aura . spring ... B", Has(wounds=5)).play("move2:cw")
    assert (game.asked, game.a.wounds) == (("PlayCard", B), 5)


@pytest.mark.rule("AK-30", "AK-R28")
@pytest.mark.parametrize(("first", "wounds"), [("barge:0:1", 1), ("medic:0:1", 2)])
def test_a_rival_orders_effects_that_both_hit_the_rival(first, wounds):
    game = given("A B ...", Has("medic"), orders={B: {"sequence": "ask"}}).play("barge:cw")
    assert game.asked == ("WhichFirstOutOfTurn", B)
    assert game.play(first).b.wounds == wounds


@pytest.mark.rule("AK-30", "AK-R28")
def test_a_theft_is_among_the_effects_that_its_victim_orders():
    asking = {B: {"sequence": "ask"}}
    game = given("A B ...", Has("thief"), Has(coins=2), game=WITH_REAL_CARDS, orders=asking)
    assert game.play("bowl-over:cw").asked == ("WhichFirstOutOfTurn", B)
    game.play("bowl-over:0:1")
    assert (game.a.coins, game.b.coins) == (0, 0)


@pytest.mark.rule("AK-R28")
def test_effects_on_several_players_go_round_from_the_mover():
    game = day_over(*[Has(pile="debt")] * 3, turn=B)
    assert [event.seat for event in game.events(Wounds)] == [B, C, A]


@pytest.mark.rule("AK-R22")
def test_a_lasting_ability_starts_once_the_card_is_claimed():
    game = given("A charm B ...").play("move1:cw")
    assert game.events(Coins) == []
    assert game.play("nap", "move2:cw").a.coins == 1
