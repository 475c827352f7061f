"""A Hero who cannot drink, which only a pack's own cards bring about."""

import pytest

from render.dungeon.painter import DungeonPainter
from render.kit.painter import Subject
from rules.core.engine.events import known_to
from rules.dungeon.model.world import Boon
from rules.dungeon.play.worth import worth
from tests.render.pictures import changed
from tests.rules.dungeon.consul_side import knows
from tests.rules.dungeon.given import given
from tests.rules.dungeon.party import actions, brew
from tests.rules.dungeon.test_emergency import beset, drinks
from tests.rules.dungeon.test_traps import about_to_spring
from tests.rules.kit import NAMES

CHOKING = {"abilities": ["choking"]}


def post(game):
    return " ".join(game.game.words.highlights(game.view(), known_to(game.records, None), NAMES))


@pytest.mark.parametrize("offensive", [True, False])
def test_a_monster_can_keep_a_hero_from_drinking_in_its_next_turn(offensive):
    game = given()
    brew(game, at="1F6")
    assert "brew" in actions(game.activate())
    game.monster("1G6", perks=knows(game, fumes={"offensive": offensive, "boon": CHOKING}))
    game.command("unique")

    (game.dice("r0") if offensive else game).consul()

    assert "left Red unable to drink potions" in post(game)
    assert "brew" not in actions(game.activate())


def test_it_stops_an_emergency_potion_too():
    game = beset()
    game.define("gear", "mask", slot="ruby", perks=CHOKING)
    for hero in game.real.heroes:
        hero.gear = {"ruby": "mask"}
    game.command("fight")
    assert drinks(game.consul()) == []


def test_what_a_trap_leaves_on_a_hero_ends_as_the_monsters_turn_begins():
    game = about_to_spring("area", {"boon": CHOKING}, orders=None)
    game.activate().use("explore")
    assert "trap left Red unable to drink potions" in post(game)

    game.consul()

    assert game.real.hero(0).boons == ()


def test_it_counts_against_a_piece_of_equipment():
    game = given()
    game.define("gear", "mask", slot="ruby", perks=CHOKING)
    assert worth(game.game.pack, game.real.heroes[0].kind, "mask") < 0


@pytest.mark.parametrize("perk", ["offense", "defense", "pulls"])
def test_other_perks_that_no_built_in_equipment_has_count_for_it(perk):
    game = given()
    game.define("gear", "charm", slot="ruby", perks={perk: 1})
    assert worth(game.game.pack, game.real.heroes[0].kind, "charm") > 0


def test_the_heros_picture_shows_it():
    game = given()
    game.hero(at="1F6")
    game.define("actions", "fumes", boon=CHOKING)
    painter = DungeonPainter(game.game)
    before = painter.hand(Subject(game.view(0), NAMES[:3]))

    game.real.hero(0).boons = (Boon("fumes", "M1"),)

    assert changed(before, painter.hand(Subject(game.view(0), NAMES[:3])))
