"""The Rogue's abilities from the rulebook."""

import pytest
from msgspec.structs import replace

from rules.amulet.model.events import Faced, Idled
from rules.amulet.model.refusals import BadToken, Fault
from rules.amulet.model.terms import Gem, Phase, Place, Wear
from rules.amulet.play.gems import ChooseGem
from rules.amulet.play.locations.engaging import SeekLegend
from tests.rules.amulet.given import position
from tests.rules.amulet.scenes import asked, curse, effect, everyone, gems, go, idle, knowing

ASK = {0: {"repair": "ask"}}


@pytest.mark.rule("AM-149")
@pytest.mark.parametrize("others", [[], ["old-friends"]])
def test_at_night_two_coins_repair_one_weapon_whatever_the_shack_would_charge(others):
    game = knowing("whetstone", *others, orders=ASK)
    game.player().coins, game.player().place = 9, Place.SHACK
    game.arm("club", wear=Wear.DAMAGED)
    game.arm("pick", wear=Wear.DAMAGED)

    game.start(phase=Phase.NIGHT).play("pick")

    assert (game.player().coins, game.player().having(Wear.READY)) == (7, ["pick"])
    assert game.real.round == 2


@pytest.mark.rule("AM-149")
def test_the_rogue_repairs_neither_by_day_nor_with_one_coin():
    game = knowing("whetstone", orders=ASK)
    game.arm("club", wear=Wear.DAMAGED)

    assert not [key for key in game.start().keys(0) if "club" in key]
    game.player().coins = 1
    game.start(phase=Phase.NIGHT)

    assert (game.real.round, game.player().weapons) == (2, {"club": Wear.DAMAGED})


@pytest.mark.rule("AM-150", "AM-R54")
def test_unlocking_the_heist_gives_one_gem_of_any_colour_once():
    game = position(5)
    tiles = game.game.pack.tiles
    game.define("tiles", "old-friends", replace(tiles["old-friends"], leads=("heist",)))
    game.define("tiles", "heist", replace(tiles["heist"], cost=1))
    game.teach("old-friends", seat=4)
    game.quest("errand")
    game.arm("club", "#", seat=4)

    game.start(4).play("castle", "club@1,1,0", seat=4)
    assert game.keys(4, ChooseGem) == list(Gem)
    idle(game.play("black", seat=4), 0, 1, 2, 3, 4)

    assert (game.real.round, gems(game, 4), asked(game, 4)) == (2, ["black"], [])


@pytest.mark.rule("AM-X25")
@pytest.mark.parametrize(
    ("tiles", "upgraded", "cost"),
    [
        ([], [], 3),
        ([], [Place.SHACK], 2),
        pytest.param(["old-friends"], [], 1, marks=pytest.mark.rule("AM-151")),
        pytest.param(["old-friends"], [Place.SHACK], 0, marks=pytest.mark.rule("AM-151")),
    ],
)
@pytest.mark.parametrize("backwards", [False, True])
def test_what_all_three_actions_of_the_shack_cost(tiles, upgraded, cost, backwards):
    game = knowing(*tiles)
    game.real.upgraded, game.player().health = upgraded, 1
    game.quest("errand")
    game.arm("club", "#")
    game.arm("pick", wear=Wear.DAMAGED)
    actions = [["repair:pick"], ["heal"], ["quest", "club@1,1,0"]]

    game.start().play("shack")
    for action in reversed(actions) if backwards else actions:
        game.play(*action)

    assert (game.player().coins, game.player().health) == (3 - cost, 3)


@pytest.mark.rule("AM-151", "AM-X25")
@pytest.mark.parametrize("coins", [0, 3])
def test_a_single_action_is_free_to_the_rogue_and_gives_no_change(coins):
    game = knowing("old-friends")
    game.player().health, game.player().coins = 1, coins

    game.start().play("shack", "heal")

    assert (game.player().coins, game.player().health, game.awaited) == (coins, 3, (1,))


@pytest.mark.rule("AM-152", "AM-R58")
def test_in_an_empty_dungeon_the_rogue_may_fight_the_top_legend():
    game = knowing("lockpick")
    game.legend("lich", in_deck=True)
    game.legend("wyrm", "X.X/...", in_deck=True)
    game.arm("club")

    game.start().play("dungeon").play("seek", kind=SeekLegend)
    assert not game.events(Faced)
    game.attack("club").play("club@1,1,0")

    assert (game.player().trophies, game.real.legends.cards) == (["wyrm"], ["lich"])


@pytest.mark.rule("AM-R58")
def test_the_rogue_may_leave_the_legends_in_their_deck():
    game = knowing("lockpick")
    game.legend("wyrm", in_deck=True)

    game.start().play("dungeon", "pass")

    assert (game.real.legends.cards, game.awaited) == (["wyrm"], (1,))


@pytest.mark.rule("AM-152", "AM-R58")
@pytest.mark.parametrize(
    ("tiles", "place", "legends"),
    [(["lockpick"], Place.DUNGEON, 0), (["lockpick"], Place.LAIR, 1), ([], Place.DUNGEON, 1)],
)
def test_seeking_a_legend_needs_the_ability_the_dungeon_and_a_deck(tiles, place, legends):
    game = knowing(*tiles)
    if legends:
        game.legend("wyrm", in_deck=True)

    game.start().play(place)

    assert (game.events(Idled), game.awaited) == ([Idled(0, place)], (1,))


@pytest.mark.rule("AM-154")
@pytest.mark.parametrize(("timing", "at"), [("once", Place.LAIR), ("recurring", Place.VILLAGE)])
def test_no_attack_touches_the_rogue(timing, at):
    game = knowing("shadow")
    game.arm("club")
    game.arm("saw", seat=1)
    for harm in ("coins", "health", "weapon"):
        game.monster(f"{harm}-imp", at=at, effect=effect(harm, timing=timing))

    game.start(phase=Phase.NIGHT)

    assert (everyone(game, "coins"), everyone(game, "health")) == ([3, 2], [6, 5])
    assert everyone(game, "weapons") == [{"club": Wear.READY}, {"saw": Wear.DAMAGED}]


@pytest.mark.rule("AM-154", "AM-R58")
def test_the_rogue_ignores_closures_penalties_and_the_block_on_healing():
    game = knowing("shadow")
    game.real.potions, game.player().health = [], 1
    for harm in ("close", "coins", "health", "no-healing"):
        curse(game, harm, "monastery", key=f"{harm}-hag")

    go(game.start(), "monastery")

    assert (game.player().coins, game.player().health) == (3, 6)
    assert "monastery" not in game.keys(1)


@pytest.mark.rule("AM-R58")
def test_wounds_and_shields_still_bind_the_rogue():
    game = knowing("shadow")
    game.monster("imp", "X#X/2..")
    game.arm("club")

    game.start().play("lair").attack("club").refuses(
        "club@1,1,0", rule="AM-68", reason=BadToken("club", Fault.ON_A_SHIELD)
    )
    assert game.play("").player().health == 4
