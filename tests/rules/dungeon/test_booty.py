"""Boo booty."""

import pytest

from rules.core.engine.chance import Chance
from rules.core.engine.options import complete
from rules.dungeon.game import Dungeon
from tests.rules.dungeon.given import given
from tests.rules.dungeon.tricks import afflict, finish, rolls


def before_a_chest(*cards, lurking=True):
    """The treasure deck is these cards alone: "mimic", whose model is M1, and "gem"."""
    game = given()
    game.hero(at="1F6", move=0)
    game.monster(None if lurking else "1A1", "mimic", booty=True)
    game.define("gear", "gem", slot="ruby", treasure=True, perks={"move": 1})
    game.real.chests["C1"], game.real.keys = game.at("1G6"), 1
    game.real.piles["treasure"].deck.cards.clear()
    game.stack("treasure", *cards)
    return game


@pytest.mark.rule("SD-255")
def test_every_boo_booty_has_a_model_in_the_pool_and_a_card_in_the_treasure_deck():
    game = Dungeon.builtin()
    booty = {key for key, model in game.pack.models.items() if model.booty}

    world, _ = game.begin([None] * 3, complete(game.options(), {}), Chance.seeded(0))

    cards = sorted(card for card in world.piles["treasure"].deck.cards if card in booty)
    assert set(cards) == booty
    assert cards == sorted(kind for kind in world.roster.values() if kind in booty)


@pytest.mark.rule("SD-256", "SD-R51")
@pytest.mark.parametrize("cards", [("mimic", "gem"), ("gem", "mimic")])
def test_a_boo_booty_replaces_its_chest_and_the_whole_draw_is_discarded(cards):
    game = before_a_chest(*cards)

    game.activate().use("unlock", "C1")

    assert game.where("M1") == "1G6"
    assert not game.real.chests
    assert not game.real.backpack
    assert sorted(game.real.piles["treasure"].discards) == ["gem", "mimic"]


@pytest.mark.rule("SD-R51")
def test_of_two_boo_booties_in_one_draw_only_the_first_appears():
    game = before_a_chest("mimic")
    game.monster(None, "biter", booty=True)
    game.stack("treasure", "biter")

    game.activate().use("unlock", "C1")

    assert [model.kind for model in game.real.monsters] == ["biter"]


@pytest.mark.rule("SD-R51")
@pytest.mark.parametrize("lurking", [True, False])
def test_a_failed_pick_lock_gives_no_wrath_and_leaves_the_chest_if_no_model_is_free(lurking):
    game = before_a_chest("gem", lurking=lurking)

    game.activate().dice("b2 b0").use("pick-lock", "C1")

    assert game.real.heroes[0].wrath == 0
    assert bool(game.real.chests) != lurking


@pytest.mark.rule("SD-257", "SD-R51")
def test_a_boo_booty_obeys_commands_however_far_away_it_is():
    game = given(tiles=3)
    mimic, other = game.monster("3F6", booty=True), game.monster("3F9")
    game.command("move")

    game.consul()

    assert game.where(mimic).startswith("3B")
    assert game.where(other) == "3F9"


@pytest.mark.rule("SD-258", "SD-R51")
def test_a_boo_booty_ranks_as_an_elite_but_gives_treasure_and_not_loot():
    game = before_a_chest("mimic", "gem", "gem")
    game.real.might = 1
    game.activate().use("smash", "C1")
    wrath = game.real.heroes[0].wrath

    game.dice("b2").use("melee", "M1")
    assert not game.real.backpack
    finish(game)

    assert rolls(game) == [("H1", 2, 2)]
    assert game.real.heroes[0].wrath == wrath + 1
    assert game.real.backpack == ["gem"]


@pytest.mark.rule("SD-258", "SD-R51")
def test_a_boo_booty_destroyed_in_the_consul_turn_still_gives_treasure():
    game = before_a_chest("gem", lurking=False)
    afflict(game, "M1", "fire")

    game.consul()

    assert game.real.backpack == ["gem"]


@pytest.mark.rule("SD-259")
def test_a_boo_booty_with_no_model_in_the_pool_is_shuffled_back():
    game = before_a_chest("mimic", "gem", lurking=False)

    game.activate().use("smash", "C1")

    assert game.real.backpack == ["gem"]
    assert game.real.piles["treasure"].deck.cards == ["mimic"]


@pytest.mark.rule("SD-259")
def test_a_boo_booty_drawn_at_power_up_is_shuffled_back():
    game = before_a_chest("mimic", "gem")
    giant = game.monster("1E6", rank="mini-boss")

    finish(game.activate().dice("b1").use("melee", giant))

    assert game.real.backpack == ["gem"]
    assert game.real.piles["treasure"].deck.cards == ["mimic"]
    assert not game.real.monsters
