"""Statues, and the explore cards that last or wait."""

import pytest

from rules.dungeon.computer.shortlists import shortlist
from rules.dungeon.model.events import Drew, Rewarded
from rules.dungeon.model.stats import uniques
from rules.dungeon.model.terms import Find
from rules.dungeon.text.highlights import highlights
from tests.rules.dungeon.consul_side import knows, obey
from tests.rules.dungeon.given import given
from tests.rules.dungeon.tricks import afflict, finish, offered, rolls


def lasting(game, **fields):
    game.real.lasting.append((0, game.define("explore", "spell", **fields)))


def post(game):
    return " ".join(highlights(game.position, game.records, ["Ann", "Bo", "Cy"]))


def point(game, at="1F5"):
    game.real.boss = game.monster(None, rank="boss")
    game.monster("2L1", rank="point", spawns={"mook": 1})
    return game.monster(at, rank="point", spawns={"mook": 1})


def drawn(game):
    return [game.game.pack.deck_of(card) for drew in game.events(Drew) for card in drew.cards]


@pytest.mark.rule("SD-R88")
@pytest.mark.parametrize(("statue", "stars"), [("E7", 2), ("D7", 1)])
def test_a_champion_adds_to_the_offense_of_those_next_to_it(statue, stars):
    game = given()
    game.tile(champion=statue)
    game.hero(at="1F6")
    foe = game.monster("1F5", hearts=3)

    game.activate().dice("b1").use("melee", foe)

    assert rolls(game) == [("H1", stars, 1)]
    assert game.stats("H1").pools["will"].stars == 0


@pytest.mark.rule("SD-R88")
def test_a_sentinel_adds_to_any_defense_and_to_a_monsters_armour():
    game = given()
    game.tile(sentinel="E6")
    game.hero(at="1F6", defends=["will"])
    foe = game.monster("1F5")

    obey(game.dice("g1"), "fight")

    assert (rolls(game), game.stats(foe).armour) == ([("H1", 2, 1)], 1)


@pytest.mark.rule("SD-R88")
def test_a_goddess_heals_those_who_end_an_activation_next_to_her():
    game = given()
    game.tile(goddess="E6")
    foes = [game.monster(at, hearts=3) for at in ("1E5", "1K2")]
    for model in (game.hero(at="1F6"), game.hero(1, "1D6"), *map(game.model, foes)):
        model.wounds = 2

    finish(game.activate())

    assert [game.model(tag).wounds for tag in ("H1", "H2", *foes)] == [1, 2, 1, 2]
    assert "A statue healed Ann of 1 wound" in post(game)


def test_a_hurt_computer_goes_to_the_goddess_and_stays():
    game = given()
    game.tile(goddess="C6")
    game.hero(at="1F6").wounds = 3
    game.monster("1B2")
    game.activate().real.turn.acted = 3

    def best():
        return shortlist(game.position, game.prompt().question, 0)[0]

    assert best().subject == "goddess"
    game.play(best().key)
    assert best().key == "end"


@pytest.mark.rule("SD-R89")
@pytest.mark.parametrize(("die", "paid"), [("b1", 1), ("b0", 0)])
def test_a_card_waits_for_its_tiles_point(die, paid):
    game = given(tiles=2)
    reward = {"after": "point", "loot_each": True, "heal": 1, "cures": True}
    lasting(game, reward=reward)
    game.hero(at="1F6")
    game.hero(1, "2F6").wounds = 2
    afflict(game, "H2", "slow")
    target = point(game)

    finish(game.activate().dice(die).use("melee", target))

    assert (drawn(game), len(game.real.lasting)) == (["loot"] * 3 * paid, 1 - paid)
    assert (game.model("H2").wounds, len(game.model("H2").statuses)) == (2 - paid, 1 - paid)
    assert post(game).count("a loot card for each Hero") == paid


@pytest.mark.rule("SD-R89")
@pytest.mark.parametrize(("standing", "treasures"), [(False, 3), (True, 1)])
def test_a_vault_opens_for_a_mini_boss_once_its_point_is_gone(standing, treasures):
    game = given(tiles=2)
    lasting(game, reward={"after": "mini-boss", "treasure_each": True})
    game.hero(at="1F6")
    point(game, "1L1" if standing else "2A1")
    foe = game.monster("1F5", rank="mini-boss")

    finish(game.activate().dice("b1").use("melee", foe))

    assert drawn(game) == ["treasure"] * treasures
    assert len(game.events(Rewarded)) == (not standing)


@pytest.mark.rule("SD-R89")
def test_a_stash_lies_at_the_spawn_squares_corners_for_heroes_with_room():
    game = given()
    game.tile(spawn="F5")
    game.hero(at="1F6")
    game.stack("explore", game.define("explore", "cellar", stash=4))

    game.activate().use("explore")
    tokens = {(token.find, token.at) for token in game.real.tokens.values()}
    game.use("scavenge")

    assert tokens == {(Find.POTION, game.at(at)) for at in ("1E4", "1G4", "1E6", "1G6")}
    assert (game.real.heroes[0].potions, game.action_choices("scavenge")) == (1, [])


@pytest.mark.parametrize(("tile", "spendable"), [(0, False), (1, True)])
def test_a_jammed_slot_stops_coins_while_a_hero_is_there(tile, spendable):
    game = given(tiles=2)
    game.real.lasting.append((tile, game.define("explore", "jam", jams=True)))
    game.real.coins, game.hero().wounds = 1, 4

    assert ("end" not in offered(game.activate())) == spendable


@pytest.mark.parametrize(("stuck", "left"), [("red-stuck", "chant"), ("blue-stuck", "smite")])
def test_a_stuck_button_stops_one_kind_of_unique_action(stuck, left):
    game = given()
    lasting(game, monsters={"abilities": [stuck, "laden"]})
    foe = game.monster("1F5", perks=knows(game, smite={"offensive": True}, chant={}))
    afflict(game, foe, "slow")

    assert (uniques(game.position, game.model(foe)), game.stats(foe).move) == ([left], 2)


def test_a_card_can_favour_one_kin():
    game = given()
    lasting(game, heroes={"move": 1}, kin=["Elf"])
    game.hero(kin="Elf")

    assert [game.stats(tag).move for tag in ("H1", "H2")] == [7, 6]
