"""The abilities and actions that only monsters' cards explain."""

import pytest

from rules.dungeon.model.events import Fed
from rules.dungeon.text.events import account
from rules.dungeon.text.highlights import highlights
from tests.rules.dungeon.consul_side import (
    apart,
    define_gang,
    define_twins,
    knows,
    line,
    movers,
    obey,
    party_at,
    strengths,
    trodden,
    uses,
)
from tests.rules.dungeon.tricks import afflict, wear


@pytest.mark.rule("SD-R85")
@pytest.mark.parametrize(("statuses", "strength"), [((), 1), (("knockdown",), 2)])
def test_pile_on_adds_strength_against_the_knocked_down(statuses, strength):
    game = party_at("1F6")
    game.monster("1F5", perks={"abilities": ["pile-on"]})
    afflict(game, "H1", *statuses)

    assert strengths(obey(game, "fight")) == [strength]


@pytest.mark.rule("SD-R85")
def test_hubris_counts_equipment_in_basic_attacks_only():
    game = party_at("1F6")
    wear(game)
    wear(game, key="ring", slot="emerald")
    smite = knows(game, smite={"offensive": True, "strength": 1})
    game.monster("1F5", perks={"abilities": ["hubris"], **smite})

    assert strengths(obey(game, "unique", "fight")) == [2, 3]


@pytest.mark.rule("SD-R85")
def test_two_bruisers_add_one_strength_to_their_elite():
    game = party_at("1F6")
    define_gang(game, grunt={"perks": {"abilities": ["bruiser"]}})
    for at, kind in {"1F5": "chief", "1F4": "grunt", "1G4": "grunt"}.items():
        game.monster(at, kind)

    assert strengths(obey(game, "fight")) == [4, 4]


@pytest.mark.parametrize(("mate", "statuses"), [("1G5", ("knockdown",)), ("1L2", ())])
def test_an_elite_can_have_an_ability_only_in_its_gang(mate, statuses):
    game = party_at("1F6")
    define_twins(game, in_gang={"inflicts": ["knockdown"]})
    game.monster("1F5", "twin")
    game.monster(mate, "twin")

    assert obey(game, "fight").model("H1").statuses == statuses


@pytest.mark.rule("SD-R86")
@pytest.mark.parametrize(("hurt", "at", "eats"), [(2, "1F3", 1), (2, "1F4", 0), (0, "1F3", 0)])
def test_a_wounded_monster_eats_a_minion_that_is_near(hurt, at, eats):
    game = party_at()
    define_gang(game)
    eater = game.monster("1F1", hearts=3, perks={"abilities": ["feed-me"]})
    meal = game.monster(at, "grunt")
    game.model(eater).wounds = hurt

    obey(game, "unique")

    assert game.events(Fed) == [Fed(eater, meal)] * eats
    assert (game.model(eater).wounds, game.model(meal) is None) == (hurt - eats, eats)
    assert game.real.backpack == []
    post = highlights(game.position, game.records, ["A", "B", "C"])
    assert "".join(post).count("ate Grunt to heal 1 wound") == eats
    assert "".join(account(game.position, game.records)).count("eats Grunt") == eats


@pytest.mark.rule("SD-R86")
def test_a_hit_can_grind_equipment_and_pull():
    game = party_at("1F6")
    wear(game)
    foe = game.monster("1F1", solo=line(reach=6), perks={"abilities": ["grind"], "pulls": 3})

    obey(game, "fight")

    assert (game.real.heroes[0].gear, apart(game, foe, "H1")) == ({}, 2)


@pytest.mark.rule("SD-R87")
@pytest.mark.parametrize(("other", "steps"), [("1L12", 5), ("1B1", 0)])
def test_a_surge_is_only_for_a_monster_with_no_hero_in_range(other, steps):
    game = party_at("1A10", other)
    foe = game.monster("1A1", perks=knows(game, hop={"surge": 5}))
    afflict(game, foe, "slow")

    obey(game, "unique")

    assert len(trodden(game, foe)) == steps
    assert uses(game) == ([(foe, "hop")] if steps else [])


@pytest.mark.rule("SD-R87")
def test_what_a_point_hatches_moves_at_once():
    game = party_at()
    game.monster("1B2")
    chick = game.monster(None, "chick", move=3)
    game.monster("1L1", rank="point", hearts=4, spawns={"chick": 1}, hatches=True)

    assert movers(obey(game, "spawn")) == [chick]


def test_a_draining_attack_heals_its_user_and_a_remedy_clears_the_worst_status():
    game = party_at("1F6")
    kiss, herbs = {"offensive": True, "drains": True}, {"affects": "augment", "remedy": 1}
    foe = game.monster("1F5", hearts=3, perks=knows(game, kiss=kiss, herbs=herbs))
    game.model(foe).wounds = 2
    afflict(game, foe, "slow", "bane")

    obey(game, "unique")

    assert (game.model(foe).wounds, game.model(foe).statuses) == (1, ("slow",))
