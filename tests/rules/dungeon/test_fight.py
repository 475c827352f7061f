"""The Fight command, and signature actions."""

import pytest

from rules.dungeon.model.events import Rolled
from rules.dungeon.model.terms import Status
from tests.rules.dungeon.consul_side import (
    define_gang,
    knows,
    line,
    obey,
    party_at,
    strengths,
    uses,
    wounds,
)

VIRULENT = {"abilities": ["virulent"]}


def actions(game):
    return [action for _, action, *_ in uses(game)]


def targets(game):
    return [target for *_, target in uses(game)]


def with_signature():
    game = party_at("1G6")
    perks = knows(game, bite={"offensive": True}, lash={"offensive": True, "signature": True})
    game.monster("1F6", perks=perks)
    return game


@pytest.mark.rule("SD-208", "SD-210", "SD-R65")
@pytest.mark.parametrize(
    ("card", "done"),
    [
        (["fight"], ["lash", "melee"]),
        ([("fight", 2)], ["lash", "melee", "lash", "melee"]),
        (["unique", "fight"], ["bite", "lash", "melee"]),
        (["fight", "unique"], ["melee", "bite", "lash"]),
    ],
)
def test_a_signature_opens_each_fight_for_free_unless_the_card_has_unique(card, done):
    assert actions(obey(with_signature(), *card)) == done


@pytest.mark.rule("SD-209")
def test_bosses_mini_bosses_and_elites_fight_in_that_order():
    game = party_at("1F6")
    ranks = {"elite": "1G6", "mini-boss": "1E6", "boss": "1F5"}
    tags = [game.monster(at, rank=rank) for rank, at in ranks.items()]

    assert [user for user, *_ in uses(obey(game, "fight"))] == tags[::-1]


@pytest.mark.rule("SD-210", "SD-R62")
def test_the_gang_is_checked_first_so_its_range_picks_the_target():
    game = party_at("1J6", "1G6")
    define_gang(game)
    game.monster("1F6", "chief")
    game.monster("1E6", "grunt")

    assert targets(obey(game, "fight")) == ["H1", "H1"]


@pytest.mark.rule("SD-R62")
def test_action_points_are_counted_after_the_signature():
    game = party_at("1G6")
    haste = {"signature": True, "affects": "gang", "boon": {"actions": 1}}
    game.monster("1F6", perks=knows(game, haste=haste))

    assert actions(obey(game, "fight")) == ["haste", "melee", "melee"]


@pytest.mark.rule("SD-R62")
@pytest.mark.parametrize(("second", "hit"), [("1E6", ["H1", "H2", "H2"]), ("1D6", ["H1"])])
def test_once_its_target_falls_a_monster_turns_to_the_next_or_loses_its_attacks(second, hit):
    game = party_at("1G6", second)
    game.hero().wounds = 11
    game.monster("1F6", solo=line(3))

    assert targets(obey(game, "fight")) == hit


@pytest.mark.rule("SD-R62", "SD-158")
def test_an_elite_whose_minion_falls_keeps_its_attacks_but_not_its_gang_strength():
    game = party_at()
    game.hero(at="1G6", perks={"dice": {"arm": "9"}, "abilities": ["backlash"]})
    define_gang(game, grunt={"hearts": 1})
    game.monster("1F6", "chief")
    game.monster("1E6", "grunt")

    assert strengths(obey(game, "fight")) == [3, 1]


@pytest.mark.rule("SD-211")
@pytest.mark.parametrize(
    ("statuses", "might", "attacks"),
    [
        ([], 0, [2, 2, 2]),
        ([Status.POISON], 0, [2, 2]),
        ([Status.HEX], 0, [1] * 3),
        ([], 2, [3] * 3),
    ],
)
def test_a_monster_attacks_once_per_action_point_at_modified_strength(statuses, might, attacks):
    game = party_at("1G6")
    game.model(game.monster("1F6", solo=line(3, 2))).statuses = tuple(statuses)
    game.real.might = might

    assert strengths(obey(game, "fight")) == attacks


@pytest.mark.rule("SD-212")
@pytest.mark.parametrize(("top", "target"), [("1I6", "H1"), ("1J6", "H2"), ("1F4", "H2")])
def test_an_attack_goes_to_the_hero_with_most_wrath_in_range_and_sight(top, target):
    game = party_at(top, "1D6", "1E6", structure="F5")
    game.monster("1F6", solo=line(reach=3))

    assert targets(obey(game, "fight")) == [target]


@pytest.mark.rule("SD-213")
@pytest.mark.parametrize(("icons", "colours"), [(["arm"], "r"), (["arm", "dex"], "rr")])
def test_a_hero_defends_with_one_attribute_that_has_the_icon(icons, colours):
    game = party_at()
    game.hero(at="1G6", defends=icons, perks={"dice": {"dex": "2R", "will": "3G"}})
    game.monster("1F6")

    (rolled,) = obey(game, "fight").events(Rolled)

    assert "".join(die[0] for die in rolled.dice) == colours


@pytest.mark.rule("SD-214")
@pytest.mark.parametrize(("face", "taken"), [("r0", 1), ("r1", 1), ("r2", 0), ("r3", 0)])
def test_a_defense_below_strength_means_one_wound_and_the_monsters_effects(face, taken):
    game = party_at()
    game.hero(at="1G6", hearts=5)
    game.monster("1F6", solo=line(strength=2), perks={"inflicts": ["slow"]})

    obey(game.dice(face), "fight")

    assert (wounds(game, "H1"), list(game.model("H1").statuses)) == ([taken], [Status.SLOW] * taken)


@pytest.mark.rule("SD-R18")
def test_virulent_starts_with_the_attack_after_the_poisoning_and_does_not_stack():
    game = party_at("1G6")
    define_gang(game, {"perks": VIRULENT}, {"perks": VIRULENT | {"inflicts": ["poison"]}})
    game.monster("1F6", "chief")
    game.monster("1E6", "grunt")

    assert strengths(obey(game, "fight")) == [3, 4]


@pytest.mark.rule("SD-R18")
def test_virulent_is_checked_for_each_target_of_an_area():
    game = party_at("1G6", "1E6")
    game.hero(1).statuses += (Status.POISON,)
    spores = {"offensive": True, "area": "wave", "size": 1}
    game.monster("1F6", perks=VIRULENT | knows(game, spores=spores))

    assert strengths(obey(game, "unique")) == [1, 2]
