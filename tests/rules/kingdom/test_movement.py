import pytest

from rules.core.engine.refusals import BadAnswer
from rules.kingdom.model.events import Halted, Landed
from tests.rules.kingdom.given import Has, given


@pytest.mark.rule("AK-14", "AK-31")
@pytest.mark.parametrize("steps", [1, 2, 4, 7])
def test_a_move_goes_exactly_its_number(steps):
    game = given("A ... B").play(f"move{steps}:cw")
    assert (game.a.tile, game.a.pile) == (steps, ["blank"])


@pytest.mark.rule("AK-14", "AK-15")
@pytest.mark.parametrize(("card", "way", "tile"), [("left2", "cw", 2), ("right2", "ccw", 7)])
def test_one_arrow_gives_one_direction(card, way, tile):
    game = given("A . . . B ...")
    assert game.ways_to_play(card) == {f"{card}:{way}"}
    assert game.play(f"{card}:{way}").a.tile == tile


@pytest.mark.rule("AK-14")
def test_going_against_the_arrow_is_refused():
    given().refuses("left2:ccw", rule="AK-12", reason=BadAnswer.NOT_A_CHOICE)


@pytest.mark.rule("AK-16")
@pytest.mark.parametrize(("way", "card"), [("cw", "gem"), ("ccw", "curse")])
def test_with_two_arrows_the_mover_picks(way, card):
    assert given("A gem B ... curse").play(f"move1:{way}").a.pile == [card]


@pytest.mark.rule("AK-17", "AK-18", "AK-19")
def test_heroes_are_jumped_for_free():
    game = given("A B C gem ...").play("move1:cw")
    assert (game.a.tile, game.a.pile) == (3, ["gem"])


@pytest.mark.rule("AK-17", "AK-R16")
def test_empty_tiles_take_no_step():
    assert given("A _ . _ gem ... B").play("move2:cw").a.pile == ["gem"]


@pytest.mark.rule("AK-R16", "AK-R23")
def test_a_long_move_wraps_over_its_own_starting_tile():
    game = given("A ... B").play("move9:cw")
    assert game.entered == [1, 2, 3, 4, 5, 6, 7, 1, 2]


@pytest.mark.rule("AK-R23")
def test_a_plain_pass_fires_on_every_lap_and_an_or_ability_once():
    assert given("A thorns ... B").play("move9:cw").a.wounds == 2
    assert given("A snare ... B").play("move9:cw").a.wounds == 1


@pytest.mark.rule("AK-R23")
def test_you_never_pass_yourself():
    assert given("A . . ... B", Has(pile="charm")).play("move9:cw").a.coins == 1


@pytest.mark.rule("AK-21", "AK-22", "AK-R21", "AK-X3")
def test_stop_ends_the_move_and_the_turn_goes_on():
    game = given("A . ogre aura ... B").play("move4:cw")
    assert game.entered == [1, 2]
    assert (game.a.pile, game.a.wounds) == (["ogre"], 4)
    assert game.ring == "fresh . A aura . . . . B"


@pytest.mark.parametrize(("move", "short"), [("move1:cw", False), ("move2:cw", True)])
def test_a_landing_tells_whether_steps_were_lost(move, short):
    assert given("A wall ... B").play(move).events(Landed)[0].stopped is short


@pytest.mark.rule("AK-R20", "AK-27")
def test_a_card_that_stops_you_is_not_passed():
    game = given("A gate thorns ... B", Has(coins=1)).play("move3:cw")
    assert (game.a.coins, game.a.wounds) == (1, 0)


@pytest.mark.rule("AK-R25")
def test_a_move_that_runs_out_of_cards_ends_on_the_last_tile_entered():
    game = given("A _ gem _ imp _ _ _ B").play("snatch:cw")
    assert (game.a.tile, game.a.pile) == (4, ["gem", "imp"])
    assert (len(game.events(Halted)), game.events(Landed)) == (1, [])


@pytest.mark.rule("AK-R25")
def test_with_no_card_at_all_the_hero_stays():
    assert given("_ A _ _ _ _ _ _ B").play("move2:cw").a.tile == 1


@pytest.mark.rule("AK-78")
def test_armor_gives_monsters_stop_for_its_holder_alone():
    ring, armored = "A . imp ... B", Has(pile="armor")
    assert given(ring, a=armored).play("move4:cw").a.tile == 2
    assert given(ring, b=armored).play("move4:cw").a.tile == 4
