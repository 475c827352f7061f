"""Action cards that move and hinder rivals."""

import pytest

from rules.core.computer.search import choose
from rules.core.effort import Strength
from rules.kingdom.model.events import Landed, Shoved
from tests.rules.kingdom.given import A, B, Has, given
from tests.rules.kingdom.reading import panel, question, story


@pytest.mark.rule("AK-R26")
def test_a_shoved_rival_claims_the_next_card_and_nothing_fires():
    game = given("A . B C pit aura ...", b=Has("thief"), c=Has(coins=1)).play("shove:cw:seat2")
    assert game.ring == "A . fresh C B aura . . . ."
    assert (game.b.pile, game.b.wounds, game.c.coins) == (["pit"], 0, 1)
    assert (game.a.pile, game.a.coins, game.events(Landed)) == ([], 3, [])


@pytest.mark.rule("AK-R26")
def test_a_shove_to_a_kind_flies_over_stops():
    game = given("A curse ogre B pit ...").play("lure:ccw:seat2")
    assert (game.b.tile, game.b.pile, game.b.wounds) == (1, ["curse"], 0)


@pytest.mark.rule("AK-R15")
def test_a_shove_with_no_such_card_only_pays():
    assert "find no Trap" in given().says("lure:cw:seat2")
    game = given().play("lure:cw:seat2")
    assert (game.b.tile, game.a.coins) == (8, 2)
    assert "found no Trap to shove a rival onto" in story(game)[1]


def test_a_shove_is_previewed_and_told_with_the_rivals_points():
    game = given("A . B curse ...", Has(hand="shove"))
    preview = "Score +3, Blue −3: gain 3 coins, Blue claims Curse."
    assert panel(game)["Shove ↻ on Blue (Plain1)"] == preview
    assert story(game.play("shove:cw:seat2"))[2:4] == [
        "Red shoved Blue onto Curse.",
        "Blue had to claim Curse (−3).",
    ]


@pytest.mark.rule("AK-R56")
def test_nobody_steers_a_shove():
    game = given("A gem B curse ...", Has(pile="opal"))
    assert game.ways_to_play("shove") == {"shove:cw:seat2", "shove:ccw:seat2"}


def test_a_steered_move_names_the_rival_whose_place_it_starts_from():
    game = given("A gem B curse ...", Has(pile="opal"), orders={B: {"steer": "ask"}})
    assert "Cut 1 with Blue" in question(game.play("cut:seat2"))


def test_the_computer_shoves_the_way_that_hurts_and_the_panel_leads_with_it_once():
    game = given("A gem B curse ...", Has(hand="shove"))
    view, prompt = game.view(A), game.prompt()
    assert choose(game.game, view, prompt, 0, Strength.QUICK) == "shove:cw:seat2"
    assert [choice.key for choice in game.game.featured(view, prompt)] == ["shove:cw:seat2"]


@pytest.mark.rule("AK-R26")
def test_only_the_first_hero_passed_is_knocked_back():
    game = given("A aura B C gem ...")
    assert "knock Blue back" in game.says("bump:cw")
    game.play("bump:cw")
    assert game.ring == "B aura fresh C A . . . . ."
    assert (game.a.pile, game.b.pile, game.b.wounds) == (["gem"], [], 0)
    assert "Red knocked Blue back to where the move began." in story(game)


@pytest.mark.rule("AK-R26")
def test_a_hero_is_knocked_back_before_the_landing():
    assert given("A . B ...", Has("stabber")).play("bump:cw").b.wounds == 0


def test_nobody_is_knocked_back_unless_passed_or_onto_the_mover():
    assert not given("A wall B ...").play("bump:cw").events(Shoved)
    lap = given("A B" + " wall" * 7, Has(pile="axe")).play("bump:cw", *["skip"] * 7)
    assert (lap.a.tile, lap.b.tile) == (0, 1)


def test_cutting_in_moves_on_from_the_rivals_tile():
    game = given("A thorns . B gem ...")
    assert game.says("cut:cw:seat2") == "Score +3: claim Gem (+3), change places with Blue first."
    game.play("cut:cw:seat2")
    assert game.ring == "B thorns . fresh A . . . ."
    assert (game.a.pile, game.a.wounds) == (["gem"], 0)


@pytest.mark.rule("AK-29", "AK-28")
@pytest.mark.parametrize(("wounds", "after"), [(5, (3, 2)), (1, (0, 1)), (0, (0, 0))])
def test_a_hero_gives_away_only_the_wounds_they_have(wounds, after):
    game = given("A B ...", Has(wounds=wounds)).play("share:cw")
    assert (game.a.wounds, game.b.wounds) == after
