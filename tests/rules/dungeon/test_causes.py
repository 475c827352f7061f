"""Each event knows what brought it about."""

from rules.core.engine.events import ROUTINE, Cause
from rules.dungeon.model.events import (
    Afflicted,
    CommandDrawn,
    HeroesBegan,
    Moved,
    PairChosen,
    Wounded,
)
from tests.rules.dungeon.given import given
from tests.rules.dungeon.party import corridor, duel, suffer, trap
from tests.rules.dungeon.set_up import set_up


def test_a_heros_wound_is_laid_on_its_seat_its_action_and_its_model():
    game = duel().activate().dice("b1").use("melee")

    assert game.causes(Wounded) == [Cause(0, "melee", "H1")]


def test_backlash_is_the_defenders():
    game = duel(perks={"abilities": ["backlash"]}).activate().dice("b0").use("melee")

    assert game.causes(Wounded) == [Cause(0, "backlash", "M1")]


def test_a_trap_is_named_apart_from_the_move():
    game = corridor(6)
    trap(game, "1E6", inflicts=["slow"])

    game.activate().play("1D6", "go")

    assert game.causes(Moved) == [Cause(0, actor="H1")]
    assert game.causes(Afflicted) == [Cause(0, "snare", "X1")]


def test_the_consuls_turn_is_not_laid_on_the_seat_that_ended_its_activation():
    game = duel()
    game.model("M1").at = game.at("1I6")
    game.real.heroes[0].wrath = 1
    card = game.command("move", "fight")

    game.activate().dice("r0").play("end")

    assert game.causes(CommandDrawn) == [ROUTINE]
    assert game.causes(Moved) == [Cause(None, card, "M1")]
    assert game.causes(Wounded) == [Cause(None, "melee", "M1")]


def test_an_upkeep_is_not_laid_on_the_seat_that_chose_the_pair():
    game = given()
    suffer(game.model("H2"), "fire")

    game.hero_turn().play("2-1", seat=0)

    assert game.causes(PairChosen) == [Cause(0)]
    assert game.causes(Wounded) == [Cause(source="fire")]


def test_the_game_is_not_laid_on_the_seat_that_entered_the_dungeon():
    assert set_up().play("enter").causes(HeroesBegan) == [ROUTINE]
