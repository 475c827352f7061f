"""A Hero's attacks and unique actions: whom they reach, and what they do."""

import pytest

from rules.dungeon.model.events import Afflicted, Healed, Rolled, Wounded
from rules.dungeon.model.terms import Status
from tests.rules.dungeon.given import given
from tests.rules.dungeon.party import (
    actions,
    chest,
    duel,
    last_roll,
    point,
    potions,
    story,
    suffer,
    targets,
    unique,
    wounds,
    wrath,
)

DICE = {"dice": {"str": "1B", "dex": "1R", "will": "1G"}}
SHOT = {"offensive": True, "rolls": "dex", "range": 4}


@pytest.mark.rule("SD-045", "SD-066", "SD-081")
@pytest.mark.parametrize(("face", "dealt"), [("b1", 0), ("b2", 0), ("b3", 1)])
def test_an_attack_wounds_only_with_more_stars_than_the_armour(face, dealt):
    game = given()
    game.hero(at="1F6")
    troll = game.monster("1G6", hearts=3, armour=2)

    game.activate().dice(face).use("melee", troll)

    assert game.model(troll).wounds == dealt


@pytest.mark.rule("SD-081")
@pytest.mark.parametrize(("might", "statuses", "needed"), [(1, [], 4), (0, ["bane"], 2)])
def test_the_armour_to_beat_is_the_modified_one(might, statuses, needed):
    game = duel(armour=2)
    game.real.might = might
    suffer(game.model("M1"), *statuses)

    game.activate().dice("b3").use("melee")

    assert (last_roll(game).needed, game.model("M1").wounds) == (needed, int(needed <= 3))


@pytest.mark.rule("SD-214", "SD-047")
def test_a_monster_closes_in_and_wounds_a_hero_whose_defense_falls_short():
    game = given()
    game.tile(walls="F5|G5", structure="H8")
    game.hero(at="1F6", perks={"dice": {"arm": "1R"}})
    game.monster("1I6")
    game.command("move", "fight")

    game.dice("r0").consul()

    assert [(rolled.stars, rolled.needed) for rolled in game.events(Rolled)] == [(0, 1)]
    assert game.model("H1").wounds == 1


@pytest.mark.rule("SD-079")
@pytest.mark.parametrize(
    ("icon", "die"),
    [
        pytest.param("melee", "b1", marks=pytest.mark.rule("SD-086")),
        pytest.param("missile", "r1", marks=pytest.mark.rule("SD-087")),
        pytest.param("magic", "g1", marks=pytest.mark.rule("SD-088")),
    ],
)
def test_a_basic_attack_needs_its_icon_and_has_the_icons_attribute_and_range(icon, die):
    game = given()
    game.hero(at="1F6", move=0, attacks={icon: 3}, perks=DICE)
    near, _ = game.monster("1I6", hearts=2), game.monster("1B6")

    game.activate().dice(die).use(icon, near)

    assert actions(game) & {"melee", "missile", "magic"} == {icon}
    assert targets(game, icon) == {near}
    assert (last_roll(game).dice, game.model(near).wounds) == ((die,), 1)


@pytest.mark.rule("SD-076", "SD-071")
def test_range_counts_the_targets_own_square_and_a_diagonal_as_one():
    game = given()
    unique(game, move=0, **SHOT)
    straight, diagonal = game.monster("1J6"), game.monster("1B2")
    game.monster("1K6")
    game.monster("1A1")

    assert targets(game.activate(), "trick") == {straight, diagonal}


@pytest.mark.rule("SD-072", "SD-073")
@pytest.mark.parametrize(
    ("features", "at", "seen"),
    [
        ({"structure": "G6"}, "1H6", False),
        ({"walls": "G6|H6"}, "1H6", False),
        ({"structure": "G6 F7"}, "1G7", False),
        ({"walls": "F6|G6 F7|G7"}, "1G7", False),
        ({"structure": "G6"}, "1G7", True),
        pytest.param({"structure": "G6"}, "1I7", True, id="though-not-centre-to-centre"),
    ],
)
def test_a_target_needs_a_line_that_touches_no_wall_or_structure(features, at, seen):
    game = given()
    game.tile(**features)
    unique(game, move=0, **SHOT)
    game.monster(at)

    assert bool(game.activate().action_choices("trick")) == seen


@pytest.mark.rule("SD-074", "SD-R9")
def test_models_chests_and_points_hide_nothing_and_a_chest_is_no_target():
    game = given()
    game.hero(at="1A6", move=0, attacks={"missile": 8})
    game.hero(1, at="1B6")
    chest(game, "1C6")
    foes = {point(game, "1D6"), game.monster("1E6"), game.monster("1F6")}

    assert targets(game.activate(), "missile") == foes


@pytest.mark.rule("SD-007")
def test_a_card_may_waive_line_of_sight_and_deal_more_than_one_wound():
    game = given()
    game.tile(structure="G6")
    unique(game, move=0, hookshot=True, wounds=2, **SHOT)
    troll = game.monster("1H6", hearts=3)

    game.activate().dice("b1 b0").use("trick", troll)

    assert game.model(troll).wounds == 2


@pytest.mark.parametrize(
    ("affects", "offered"),
    [
        pytest.param({}, {"M1"}, marks=pytest.mark.rule("SD-004", "SD-068")),
        pytest.param(
            {"affects": "augment"}, {"H1", "H2"}, marks=pytest.mark.rule("SD-069", "SD-075")
        ),
        pytest.param(
            {"affects": "dangerous"}, {"H1", "H2", "M1"}, marks=pytest.mark.rule("SD-070")
        ),
    ],
)
@pytest.mark.parametrize("reach", [{"range": 2}, {"area": "wave", "size": 2}])
def test_an_action_is_for_enemies_unless_it_is_augment_or_dangerous(affects, offered, reach):
    game = duel()
    unique(game, move=0, inflicts=["slow"], **affects, **reach)
    game.hero(1, at="1E6")

    game.activate()

    if "range" in reach:
        assert targets(game, "trick") == offered
    else:
        assert {event.model for event in game.use("trick").events(Afflicted)} == offered


@pytest.mark.rule("SD-044", "SD-045", "SD-070")
@pytest.mark.parametrize(("defense", "dealt"), [("r1", 1), ("r2", 0)])
def test_a_friend_answers_a_dangerous_attack_with_a_defense_roll(defense, dealt):
    game = given()
    unique(game, affects="dangerous", **SHOT)
    game.hero(1, at="1G6")

    game.activate().dice(f"b2 b0 {defense}").use("trick", "H2")

    assert [(r.model, r.purpose) for r in game.events(Rolled)] == [
        ("H1", "offense"),
        ("H2", "defense"),
    ]
    assert wounds(game) == [0, dealt, 0]


@pytest.mark.rule("SD-077")
def test_an_area_reaches_as_far_as_its_size_whatever_the_heros_range():
    game = given()
    unique(game, move=0, offensive=True, rolls="str", area="wave", size=3)
    inside, _ = game.monster("1I6"), game.monster("1B6")

    game.activate().dice("b1").use("trick")

    assert [event.model for event in game.events(Wounded)] == [inside]


@pytest.mark.rule("SD-077")
def test_a_burst_keeps_its_range():
    game = given()
    unique(game, move=0, area="burst", size=1, **SHOT)
    inside, _ = game.monster("1J6"), game.monster("1A6")

    assert targets(game.activate(), "trick") == {inside}


@pytest.mark.rule("SD-078", "SD-080")
def test_a_support_action_with_no_range_or_attribute_just_helps_its_user():
    game = duel()
    unique(game, affects="augment", boon={"move": 2})
    game.hero(1, at="1E6")

    game.activate().use("trick")

    assert targets(game, "trick") == {"H1"}
    assert (game.stats("H1").move, game.stats("H2").move) == (8, 6)
    assert not game.events(Rolled)


@pytest.mark.rule("SD-067", "SD-080", "SD-082")
@pytest.mark.parametrize(("face", "statuses"), [("g1", []), ("g2", ["slow"])])
def test_a_support_action_that_names_an_attribute_rolls_and_never_wounds(face, statuses):
    game = duel(armour=1)
    unique(game, rolls="will", range=2, inflicts=["slow"])

    game.activate().dice(face).use("trick")

    assert (game.model("M1").wounds, list(game.model("M1").statuses)) == (0, statuses)


@pytest.mark.rule("SD-071", "SD-082", "SD-083")
@pytest.mark.parametrize(("face", "told"), [("b1 b0", []), ("b2 b0", [Wounded, Afflicted])])
def test_a_won_roll_wounds_and_then_has_its_effects_and_a_lost_one_does_neither(face, told):
    game = duel(armour=1)
    unique(game, inflicts=["slow"], **SHOT)

    game.activate().dice(face).use("trick")

    assert story(game, Rolled, Wounded, Afflicted) == [Rolled, *told]


@pytest.mark.rule("SD-084")
@pytest.mark.parametrize(("face", "suffered"), [("b0", 1), ("b1", 0)])
def test_only_a_target_that_survives_strikes_back(face, suffered):
    game = duel(hearts=1, perks={"abilities": ["backlash"]})

    game.activate().dice(face).use("melee")

    assert game.model("H1").wounds == suffered


@pytest.mark.rule("SD-R34")
def test_a_rolled_heart_comes_before_backlash():
    game = given()
    suffer(unique(game, offensive=True, rolls="str", bonus="1B", area="wave", size=1), wounds=4)
    game.monster("1G6", armour=3, perks={"abilities": ["backlash"]})
    game.monster("1E6")

    game.activate().dice("b1 bh").use("trick")

    told = [type(e) for e in game.events((Healed, Wounded)) if e.model == "H1"]
    assert (told, game.model("H1").wounds) == ([Healed, Wounded], 4)


def emerald_and_king_sprout():
    game = given()
    game.hero(at="1A6", kind="princess-emerald")
    game.monster("1I6", hearts=6, armour=2, size=2)
    return game.activate()


@pytest.mark.rule("SD-X6", "SD-047", "SD-111")
def test_scope_is_answered_by_armour_and_gives_bane_without_a_wound():
    game = emerald_and_king_sprout()

    game.dice("b1 b1 r2").use("scope")

    assert [(r.model, r.stars, r.needed) for r in game.events(Rolled)] == [("H1", 4, 3)]
    assert (game.model("M1").wounds, game.model("M1").statuses) == (0, (Status.BANE,))
    assert (game.where("H1"), game.world.activation.acted, wrath(game)) == ("1A6", 1, [1, 0, 0])


@pytest.mark.rule("SD-X7", "SD-R16")
def test_stinging_shot_adds_a_red_die_and_wounds_and_freezes():
    game = emerald_and_king_sprout().dice("b1 b1 r2").use("scope")
    game.orders = {0: {"gifts": "ask"}}

    game.dice("b1 b0 r2 rp").use("stinging-shot").play("H3")

    assert (last_roll(game).dice, last_roll(game).needed) == (("b1", "b0", "r2", "rp"), 2)
    assert (game.model("M1").wounds, game.model("M1").statuses) == (1, (Status.BANE, Status.ICE))
    assert (game.world.activation.acted, potions(game)) == (3, [0, 0, 1])
