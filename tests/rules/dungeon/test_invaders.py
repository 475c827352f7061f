"""Creeps that climb onto a Hero."""

import pytest

from rules.dungeon.computer.shortlists import shortlist
from rules.dungeon.play.combat.placing import in_pool
from rules.dungeon.text.highlights import highlights
from tests.rules.dungeon.consul_side import obey
from tests.rules.dungeon.given import given
from tests.rules.dungeon.tricks import rolls, wear


def invaded(**card):
    game = given()
    game.hero(at="1F6", attacks={"melee": 1, "missile": 3})
    game.real.heroes[0].wrath = 1
    return game, [game.monster(at, "tick", rank="creep", **card) for at in ("1F5", "1G5")]


@pytest.mark.rule("SD-R90")
def test_invaders_leave_the_map_and_two_harm_no_more_than_one():
    game, ticks = invaded(invades={"defense": -1})
    game.monster("1E6")

    obey(game.dice("r2"), "fight")

    assert (game.model("H1").invaders, rolls(game)) == (tuple(ticks), [("H1", 1, 1)])
    assert [*filter(game.model, ticks), *in_pool(game.position, "tick")] == []
    post = highlights(game.position, game.records, ["Ann", "Bo", "Cy"])
    assert "Ticks 1 and 2 climbed onto Ann" in post[0]


@pytest.mark.rule("SD-R90")
@pytest.mark.parametrize(("slot", "move"), [("ruby", 6), ("emerald", 8)])
def test_an_invader_can_smother_one_slot(slot, move):
    game, _ = invaded(invades={}, smothers="ruby")
    wear(game, slot=slot, perks={"move": 2})

    assert obey(game, "fight").stats("H1").move == move


@pytest.mark.rule("SD-R90")
@pytest.mark.parametrize(("dice", "left"), [("b0 b1", 1), ("b0 b0", 2)])
def test_only_its_host_swats_an_invader_with_its_best_attack(dice, left):
    game, _ = invaded(invades={"defense": -1})
    obey(game, "fight")
    assert game.activate(1).action_choices("swat-invader") == []
    game.activate()
    best = shortlist(game.position, game.prompt().question, 0)[0]

    game.dice(dice).play(best.key)

    assert (best.action, game.real.heroes[0].wrath, game.real.turn.acted) == ("swat-invader", 1, 1)
    assert (len(game.model("H1").invaders), len(in_pool(game.position, "tick"))) == (left, 2 - left)
    told = highlights(game.position, game.records, ["Ann", "Bo", "Cy"])[-1]
    assert ("destroyed Tick 2, which was clinging" if left == 1 else "which still clings") in told


@pytest.mark.rule("SD-R90", "SD-050")
def test_a_heart_on_a_winning_swat_heals():
    game, _ = invaded(invades={})
    obey(game, "fight").hero(1).wounds = 2

    game.activate().dice("bh b1").use("swat-invader")

    assert game.model("H2").wounds == 1
