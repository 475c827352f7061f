"""Abilities."""

import pytest

from rules.dungeon.model.events import Drew, Rolled, Wounded
from rules.dungeon.model.refusals import BadDraft, CurseUnworn
from rules.dungeon.model.terms import Status
from tests.rules.dungeon.consul_side import line
from tests.rules.dungeon.given import given
from tests.rules.dungeon.party import targets
from tests.rules.dungeon.tricks import (
    STRIKE,
    adept,
    afflict,
    caster,
    crowd,
    down,
    finish,
    hurt,
    offered,
    reachable,
    rolls,
    wear,
)


def having(*abilities):
    return {"abilities": abilities}


@pytest.mark.rule("SD-215", "SD-235")
@pytest.mark.parametrize(("abilities", "wounds"), [(["tough"], 1), ([], 2)])
def test_a_tough_hero_heals_in_its_upkeep_unasked_and_for_nothing(abilities, wounds):
    game = given()
    game.hero(at="1F6", perks=having(*abilities)).wounds = 2
    (foe,) = crowd(game, "1G6")

    game.activate().dice("b0 b0 b0").use("melee", foe).use("melee", foe).use("melee", foe)

    assert game.model("H1").wounds == wounds


@pytest.mark.rule("SD-235")
def test_a_tough_monster_heals_in_its_upkeep():
    game = given()
    troll = game.monster("1F6", hearts=3, perks=having("tough"))
    game.model(troll).wounds = 2
    game.command("unique")

    game.consul()

    assert game.model(troll).wounds == 1


@pytest.mark.rule("SD-216", "SD-R45")
@pytest.mark.parametrize(
    ("face", "wounded"), [("b1 b0", "1B6"), ("b2 b0", "1B6"), ("b3 b0", "1H6")]
)
def test_backlash_wounds_an_attacker_at_any_range_who_fails_or_ties(face, wounded):
    game = given()
    game.hero(at="1B6", move=0, attacks={"missile": 6})
    foe = game.monster("1H6", hearts=3, armour=2, perks=having("backlash"))

    game.activate().dice(face).use("missile", foe)

    assert hurt(game) == {wounded}


@pytest.mark.rule("SD-216")
def test_backlash_ignores_a_support_action():
    game = given()
    adept(game, rolls="will", range=3, inflicts=["slow"])
    foe = game.monster("1G6", armour=2, perks=having("backlash"))

    game.activate().dice("g0").use("trick", foe)

    assert not hurt(game)


@pytest.mark.rule("SD-R45")
def test_backlash_answers_an_area_once_for_each_defender_and_does_not_chain():
    game = given()
    adept(game, perks=having("backlash"), **STRIKE, area="wave", size=1)
    for at in ("1G6", "1E6"):
        game.monster(at, armour=2, perks=having("backlash"))

    game.activate().dice("b1").use("trick")

    assert len(game.events(Rolled)) == 1
    assert [(each.model, each.wounds) for each in game.events(Wounded)] == [("H1", 1)] * 2


@pytest.mark.rule("SD-216", "SD-217")
def test_a_monster_destroyed_by_backlash_gives_no_loot():
    game = given()
    game.hero(at="1F6", perks=having("backlash"))
    foe = game.monster("1G6")
    game.command("fight")

    game.dice("r1").consul()

    assert not game.model(foe)
    assert not game.events(Drew)


@pytest.mark.rule("SD-218")
@pytest.mark.parametrize(
    ("kind", "needed"),
    [
        ({"rank": "elite"}, 2),
        ({"rank": "minion", "gang": "mob"}, 2),
        ({"rank": "creep"}, 1),
        ({"rank": "mini-boss"}, 1),
        ({"rank": "boss"}, 1),
        ({"rank": "point", "spawns": {"mook": 1}}, 1),
    ],
)
def test_of_the_consuls_models_a_blessing_reaches_only_elites_and_minions(kind, needed):
    game = given()
    game.tile(sentinel="H6")
    game.hero(at="1F6", move=0)
    foe = game.monster("1G6", **kind)

    game.activate().dice("b0").use("melee", foe)

    assert rolls(game) == [("H1", 0, needed)]


@pytest.mark.rule("SD-218")
@pytest.mark.parametrize(("tile", "stars"), [(1, 1), (2, 0)])
def test_a_blessing_reaches_a_hero_only_on_its_own_tile(tile, stars):
    game = given(tiles=2)
    game.tile(champion="L5")
    game.define("terrain", "champion", sign="C", ground="structure", blessing={"offense": 1})
    game.hero(at=f"{tile}A6", move=0)
    foe = game.monster(f"{tile}B6", armour=3)

    game.activate().dice("b0").use("melee", foe)

    assert rolls(game)[0][1] == stars


OBSTACLES = {
    "wall": {"walls": down("F", "G")},
    **{kind: {kind: down("G")} for kind in ("difficult", "brambles", "structure", "chasm")},
}


@pytest.mark.parametrize("obstacle", OBSTACLES)
@pytest.mark.parametrize(
    ("ability", "ignored"),
    [
        pytest.param(
            "burrow",
            "wall difficult brambles structure",
            marks=pytest.mark.rule("SD-219", "SD-R10"),
        ),
        pytest.param(
            "fly", "difficult brambles structure chasm", marks=pytest.mark.rule("SD-221", "SD-R10")
        ),
        pytest.param("surefoot", "difficult brambles", marks=pytest.mark.rule("SD-234")),
    ],
)
def test_each_way_of_moving_treats_only_its_own_obstacles_as_open(ability, ignored, obstacle):
    game = given()
    game.tile(**OBSTACLES[obstacle])
    game.hero(at="1F6", move=2, perks=having(ability))

    game.activate()

    beyond = {"1G6", "1H6"}
    assert reachable(game) & beyond == (beyond if obstacle in ignored else set())


@pytest.mark.rule("SD-219", "SD-221", "SD-234")
@pytest.mark.parametrize("ability", ["burrow", "fly", "surefoot", "tough"])
def test_terrain_that_counts_as_open_inflicts_nothing(ability):
    game = given()
    game.tile(brambles="G6")
    game.hero(at="1F6", move=2, perks=having(ability))

    game.activate().play("1G6")
    if "go" in offered(game):
        game.play("go")

    assert list(game.model("H1").statuses) == (["poison"] if ability == "tough" else [])


@pytest.mark.rule("SD-R10")
@pytest.mark.parametrize("ability", ["burrow", "fly"])
def test_neither_fliers_nor_burrowers_cross_enemies(ability):
    game = given()
    game.hero(at="1A1", move=3, perks=having(ability))
    crowd(game, "1A2 1B1 1B2")

    game.activate()

    assert not reachable(game)


@pytest.mark.rule("SD-R10")
@pytest.mark.parametrize("ability", ["burrow", "fly"])
def test_neither_fliers_nor_burrowers_see_through_walls(ability):
    game = given()
    game.tile(walls="F6|G6")
    game.hero(at="1F6", move=0, attacks={"missile": 6}, perks=having(ability))
    crowd(game, "1H6")

    game.activate()

    assert not targets(game, "missile")


@pytest.mark.rule("SD-222", "SD-R10")
@pytest.mark.parametrize(
    ("own", "other", "seen"), [("fly", "tough", 1), ("tough", "fly", 1), ("burrow", "tough", 0)]
)
def test_sight_and_range_go_through_structures_to_or_from_a_flier(own, other, seen):
    game = given()
    game.tile(structure=down("G"))
    game.hero(at="1F6", move=0, attacks={"missile": 2}, perks=having(own))
    game.monster("1H6", perks=having(other))

    game.activate()

    assert len(targets(game, "missile")) == seen


@pytest.mark.rule("SD-R10")
def test_a_hero_who_stops_flying_over_a_chasm_moves_to_the_nearest_legal_square():
    game = given()
    game.tile(chasm="G5 G6 G7 H5 H6 H7 F5 F7")
    adept(game, model={"move": 1}, affects="augment", boon=having("fly"))
    game.activate().use("trick").play("1G6")

    game.activate()

    assert game.where("H1") == "1F6"


@pytest.mark.rule("SD-R10")
def test_a_monster_that_stops_flying_over_a_chasm_moves_to_the_nearest_legal_square():
    game = given()
    game.tile(chasm="G5 G6 G7 H5 H6 H7 F5 F7")
    game.hero(at="1D6", move=0, attacks={"missile": 6})
    rider = game.monster("1G6", gang="flock")
    bat = game.monster("1E6", rank="minion", gang="flock", perks=having("fly"))

    game.activate().dice("b1 b0").use("missile", bat)

    assert game.where(rider) == "1F6"


@pytest.mark.rule("SD-220")
def test_a_cursed_card_must_be_worn_by_someone_with_the_slot_free():
    game = given()
    wear(game, 0, "ring")
    wear(game, 2, "band")
    game.define("gear", "millstone", slot="ruby", cursed=True, perks={"dice": {"arm": "-1"}})
    game.real.backpack = ["millstone"]
    finish(game.activate())

    game.refuses("millstone=discard", rule="SD-220", reason=CurseUnworn("millstone"))
    game.play("")

    assert game.real.heroes[1].gear == {"ruby": "millstone"}


@pytest.mark.rule("SD-220")
def test_a_cursed_card_may_be_discarded_if_nobody_has_the_slot_free():
    game = given()
    for seat in range(3):
        wear(game, seat, f"ring-{seat}")
    game.real.backpack = [game.define("gear", "millstone", slot="ruby", cursed=True, perks={})]

    finish(game.activate()).play("millstone=discard")

    assert game.real.piles["loot"].discards == ["millstone"]


@pytest.mark.rule("SD-220")
def test_a_cursed_card_cannot_be_replaced():
    game = given()
    wear(game, cursed=True)
    game.real.backpack = [game.define("gear", "ring", slot="ruby", perks={"move": 1})]
    finish(game.activate())

    game.refuses("ring=1", rule="SD-137", reason=BadDraft.UNREADABLE)


@pytest.mark.rule("SD-223")
@pytest.mark.parametrize(
    ("choice", "wounds", "statuses"),
    [("H2:wound", 1, {"bane", "hex", "slow"}), ("H2:bane+slow", 3, {"hex"})],
)
def test_the_recipient_of_heal_clears_that_many_wounds_or_statuses(choice, wounds, statuses):
    game = given(orders={1: {"gifts": "ask"}})
    adept(game, affects="augment", range=2, heal=2)
    game.hero(1, "1G6").wounds = 3
    afflict(game, "H2", "bane", "hex", "slow")

    game.activate().use("trick", "H2").play(choice, seat=1)

    assert (game.model("H2").wounds, set(game.model("H2").statuses)) == (wounds, statuses)


@pytest.mark.rule("SD-224")
@pytest.mark.parametrize(
    ("hookshot", "steps", "found"), [(True, 4, 1), (True, 3, 0), (False, 8, 0)]
)
def test_a_hookshot_needs_no_sight_but_counts_its_range_round_walls(hookshot, steps, found):
    game = given()
    game.tile(walls="F5|G5 F6|G6 F7|G7")
    adept(game, **STRIKE, range=steps, hookshot=hookshot)
    crowd(game, "1G6")

    game.activate()

    assert len(targets(game, "trick")) == found


IMMUNITIES = [
    pytest.param(["poison"], {"slow", "hex"}, marks=pytest.mark.rule("SD-225")),
    pytest.param(list(Status), set(), marks=pytest.mark.rule("SD-226")),
]


@pytest.mark.parametrize(("immune", "left"), IMMUNITIES)
def test_the_immune_take_the_wound_but_not_the_status(immune, left):
    game = given()
    adept(game, **STRIKE, inflicts=["poison", "slow", "hex"])
    foe = game.monster("1G6", hearts=3, perks={"immune": immune})

    game.activate().dice("b1").use("trick", foe)

    assert (game.model(foe).wounds, set(game.model(foe).statuses)) == (1, left)


@pytest.mark.parametrize(("immune", "left"), IMMUNITIES)
def test_a_hero_who_gains_an_immunity_loses_the_token(immune, left):
    game = given()
    adept(game, affects="augment", boon={"immune": immune})
    afflict(game, "H1", "poison", "slow", "hex")

    game.activate().use("trick")

    assert set(game.model("H1").statuses) == left


@pytest.mark.parametrize(("immune", "left"), IMMUNITIES)
def test_a_monster_that_gains_an_immunity_loses_the_token(immune, left):
    game = given()
    foe = caster(game, "1F6", affects="augment", boon={"immune": immune})
    afflict(game, foe, "poison", "slow", "hex")

    game.consul()

    assert set(game.model(foe).statuses) == left


@pytest.mark.rule("SD-227")
@pytest.mark.parametrize(("abilities", "loot"), [(["insignificant"], 0), ([], 1)])
def test_an_insignificant_monster_gives_no_loot(abilities, loot):
    game = given()
    game.hero(at="1F6", move=0)
    foe = game.monster("1G6", perks=having(*abilities))

    finish(game.activate().dice("b1").use("melee", foe))

    assert len(game.real.backpack) == loot


@pytest.mark.rule("SD-228")
@pytest.mark.parametrize("once", [True, False])
def test_a_heros_one_use_action_is_gone_for_the_game(once):
    game = given()
    adept(game, **STRIKE, once=once)
    (foe,) = crowd(game, "1G6")

    finish(game.activate().dice("b0").use("trick", foe)).activate()

    assert bool(game.action_choices("trick")) != once


@pytest.mark.rule("SD-228")
def test_a_monster_uses_a_one_use_action_once():
    game = given()
    game.hero(at="1F6")
    caster(game, "1G6", offensive=True, once=True)
    game.command("unique")

    game.dice("r0").consul().consul()

    assert (game.model("H1").wounds, game.events(Rolled)) == (1, [])


@pytest.mark.parametrize(
    ("abilities", "steps", "farthest"),
    [
        pytest.param(["small"], 8, 3, marks=pytest.mark.rule("SD-231")),
        pytest.param(["small"], 2, 2, marks=pytest.mark.rule("SD-231")),
        pytest.param(["stealth"], 7, 4, marks=pytest.mark.rule("SD-233")),
        pytest.param(["stealth"], 2, 1, marks=pytest.mark.rule("SD-233")),
        pytest.param(["small", "stealth"], 8, 3, marks=pytest.mark.rule("SD-R11")),
        pytest.param(["small", "stealth"], 5, 2, marks=pytest.mark.rule("SD-R11")),
    ],
)
def test_small_and_stealth_shorten_the_range_of_attacks_and_bursts(abilities, steps, farthest):
    game = given()
    adept(
        game,
        "1A6",
        model={"attacks": {"missile": steps}},
        **STRIKE,
        range=steps,
        area="burst",
        size=1,
    )
    near = game.monster(f"1{'ABCDEF'[farthest]}6", "imp", perks=having(*abilities))
    game.monster(f"1{'ABCDEF'[farthest + 1]}6", "imp")

    game.activate()

    assert targets(game, "missile") == targets(game, "trick") == {near}


@pytest.mark.rule("SD-231")
def test_friends_target_a_small_model_from_any_range():
    game = given()
    adept(game, "1A6", affects="augment", range=6, heal=1)
    game.hero(1, "1G6", perks=having("small")).wounds = 1

    game.activate()

    assert "H2" in targets(game, "trick")


@pytest.mark.rule("SD-233")
@pytest.mark.parametrize(("at", "wounds"), [("1H6", 1), ("1I6", 0)])
def test_a_monster_loses_range_against_a_stealthy_hero(at, wounds):
    game = given()
    game.hero(at="1F6", perks=having("stealth"))
    game.monster(at, solo=line(reach=5))
    game.command("fight")

    game.dice("r0" if wounds else "").consul()

    assert game.model("H1").wounds == len(game.events(Rolled)) == wounds


@pytest.mark.rule("SD-R11")
def test_an_area_covers_small_and_stealthy_models_as_any_other():
    game = given()
    adept(game, **STRIKE, area="wave", size=4)
    game.monster("1J6", hearts=3, perks=having("small", "stealth"))

    game.activate().dice("b1").use("trick")

    assert hurt(game) == {"1J6"}


@pytest.mark.rule("SD-232")
@pytest.mark.parametrize(
    ("action", "face", "statuses"),
    [("melee", "b1", ["ice"]), ("melee", "b0", []), ("trick", "g1", ["slow"])],
)
def test_a_status_ability_comes_with_each_successful_offensive_action(action, face, statuses):
    game = given()
    adept(game, perks={"inflicts": ["ice"]}, rolls="will", range=1, inflicts=["slow"])
    (foe,) = crowd(game, "1G6")

    game.activate().dice(face).use(action, foe)

    assert list(game.model(foe).statuses) == statuses
