"""Status effects."""

import pytest

from rules.dungeon.model.events import Moved
from tests.rules.dungeon.consul_side import line
from tests.rules.dungeon.given import given
from tests.rules.dungeon.tricks import (
    STRIKE,
    adept,
    afflict,
    caster,
    crowd,
    finish,
    reachable,
    rolls,
)


@pytest.mark.rule("SD-290")
def test_statuses_last_from_turn_to_turn():
    game = given()
    (foe,) = crowd(game, "1F6")
    lasting = ["poison", "bane", "hex", "ice", "slow"]
    for tag in ("H1", foe):
        afflict(game, tag, *lasting)

    finish(finish(game.activate()).activate())

    assert list(game.model("H1").statuses) == list(game.model(foe).statuses) == lasting


@pytest.mark.rule("SD-291")
@pytest.mark.parametrize(("face", "statuses"), [("r1", []), ("r0", ["hex"])])
def test_an_action_inflicts_its_status_only_if_it_succeeds(face, statuses):
    game = given()
    game.hero(at="1F6")
    caster(game, "1G6", offensive=True, inflicts=["hex"])

    game.dice(face).consul()

    assert list(game.model("H1").statuses) == statuses


@pytest.mark.rule("SD-292")
def test_different_statuses_stack_and_the_same_one_does_not():
    game = given()
    adept(game, **STRIKE, inflicts=["slow", "hex"])
    (foe,) = crowd(game, "1G6")
    afflict(game, foe, "slow")

    game.activate().dice("b1 b1").use("trick", foe).use("trick", foe)

    assert game.model(foe).statuses == ("slow", "hex")


@pytest.mark.rule("SD-293", "SD-295")
@pytest.mark.parametrize(("status", "offense", "defense"), [("bane", 4, 1), ("hex", 1, 4)])
def test_a_hero_drops_its_best_die_on_defense_for_bane_and_offense_for_hex(
    status, offense, defense
):
    game = given()
    game.hero(at="1F6", move=0, perks={"dice": {"str": "2B", "arm": "2B"}})
    (foe,) = crowd(game, "1G6")
    afflict(game, "H1", status)
    game.command("fight")

    game.activate().dice("b1 b3 b3 b1").use("melee", foe).play("end")

    assert [stars for _, stars, _ in rolls(game)] == [offense, defense]


@pytest.mark.rule("SD-293", "SD-295")
@pytest.mark.parametrize(("status", "armour", "strength"), [("bane", 1, 3), ("hex", 2, 2)])
def test_a_monster_loses_armour_to_bane_and_strength_to_hex(status, armour, strength):
    game = given()
    game.hero(at="1F6", move=0)
    foe = game.monster("1G6", armour=2, solo=line(strength=3))
    afflict(game, foe, status)
    game.command("fight")

    game.activate().dice("b0 r0").use("melee", foe).play("end")

    assert [needed for *_, needed in rolls(game)] == [armour + 1, strength]


@pytest.mark.rule("SD-294")
def test_fire_wounds_a_model_in_each_of_its_own_upkeeps():
    game = given()
    (foe,) = crowd(game, "1F6")
    for tag in ("H1", "H2", foe):
        afflict(game, tag, "fire")

    finish(finish(game.activate()).activate())

    assert [game.model(tag).wounds for tag in ("H1", "H2", foe)] == [2, 0, 2]


@pytest.mark.rule("SD-296")
def test_ice_leaves_a_hero_only_its_basic_actions():
    game = given()
    adept(game, **STRIKE)
    crowd(game, "1G6")
    afflict(game, "H1", "ice")

    game.activate()

    assert game.action_choices("melee")
    assert not game.action_choices("trick")


@pytest.mark.rule("SD-296")
def test_ice_leaves_a_monster_only_its_basic_attacks():
    game = given()
    game.hero(at="1F6")
    afflict(game, caster(game, "1G6", inflicts=["slow"]), "ice")
    game.command("unique", "fight")

    game.dice("r0").consul()

    assert (game.model("H1").wounds, game.model("H1").statuses) == (1, ())


def attacks_made(game, foe):
    made = 0
    while game.real.activation and game.action_choices("melee", foe):
        game.dice("b0").use("melee", foe)
        made += 1
    return made


@pytest.mark.rule("SD-297")
@pytest.mark.parametrize(
    ("price", "moves", "attacks"), [("stand-ap", True, 2), ("stand-mp", False, 3)]
)
def test_a_knocked_down_hero_does_nothing_until_it_pays_to_stand(price, moves, attacks):
    game = given()
    game.hero(at="1F6", move=1)
    (foe,) = crowd(game, "1G6")
    afflict(game, "H1", "knockdown")
    assert game.activate().keys() == ["stand-ap", "stand-mp", "end"]

    game.play(price)

    assert not game.model("H1").statuses
    assert bool(reachable(game)) == moves
    assert attacks_made(game, foe) == attacks


@pytest.mark.rule("SD-298")
@pytest.mark.parametrize(
    ("verbs", "statuses", "attacks"),
    [(["unique", "fight"], ["knockdown"], 0), (["fight", "move", "fight"], [], 1)],
)
def test_a_knocked_down_monster_ignores_commands_until_a_move(verbs, statuses, attacks):
    game = given()
    game.hero(at="1F6")
    foe = caster(game, "1G6", offensive=True)
    afflict(game, foe, "knockdown")
    game.command(*verbs)

    game.consul()

    assert (list(game.model(foe).statuses), len(rolls(game))) == (statuses, attacks)


@pytest.mark.rule("SD-298")
def test_a_knocked_down_monster_spends_its_whole_move_on_standing():
    game = given()
    foe = game.monster("1F2")
    afflict(game, foe, "knockdown")
    game.command("move")

    game.consul()

    assert not game.model(foe).statuses
    assert not game.events(Moved)


@pytest.mark.rule("SD-299")
@pytest.mark.parametrize(("printed", "left"), [(3, 2), (1, 1)])
def test_poison_takes_an_action_point_but_never_the_last(printed, left):
    game = given()
    game.hero(at="1F6", move=0, perks={"actions": printed})
    foe = game.monster("1G6", solo=line(actions=printed))
    for tag in ("H1", foe):
        afflict(game, tag, "poison")
    game.command("fight")

    assert len(rolls(game.consul())) == left
    game.command("unique")
    assert attacks_made(game.activate(), foe) == left


@pytest.mark.rule("SD-300")
@pytest.mark.parametrize(("move", "left"), [(5, 3), (4, 2), (1, 1)])
def test_slow_halves_movement_rounding_up(move, left):
    game = given()
    game.hero(at="1A6", move=move)
    foe = game.monster("1L6", move=move)
    for tag in ("H1", foe):
        afflict(game, tag, "slow")
    game.command("move")

    assert len(game.consul().events(Moved)[0].path) - 1 == left
    assert max(reachable(game.activate()))[1] == "ABCD"[left]
