"""The Hunter's abilities from the rulebook."""

import pytest

from rules.amulet.model.events import Attacked, Faced, Moved
from rules.amulet.model.refusals import BadDraft
from rules.amulet.model.terms import Phase, Place, Result, Wear
from rules.amulet.play.locations.engaging import Hunt
from rules.amulet.play.locations.fights import FightForm
from tests.rules.amulet.scenes import (
    asked,
    curse,
    effect,
    everyone,
    gems,
    go,
    idle,
    knowing,
    result,
    shrink_allies,
)

SEAL = "coin-seal@1,1,0"


def hunter(*tiles):
    game = knowing("night-stalker", *tiles)
    game.arm("club", "###", "gem")
    return game


@pytest.mark.rule("AM-139", "AM-R21")
def test_in_the_evening_two_coins_close_a_weak_spot_once_the_fight_is_confirmed():
    game = knowing("bait")
    game.monster("imp", "X../...")

    game.start(phase=Phase.EVENING).play("lair")
    assert game.player().coins == 3
    game.play(SEAL)

    assert (result(game), game.player().coins) == (Result.VICTORY, 1)


@pytest.mark.parametrize(
    ("phase", "coins", "layout", "rule", "reason"),
    [
        pytest.param(
            Phase.MORNING, 9, SEAL, "AM-62", BadDraft.NOT_ON_OFFER, marks=pytest.mark.rule("AM-139")
        ),
        pytest.param(
            Phase.EVENING, 1, SEAL, "AM-62", BadDraft.NOT_ON_OFFER, marks=pytest.mark.rule("AM-139")
        ),
        pytest.param(
            Phase.EVENING,
            9,
            f"{SEAL} coin-seal@3,1,0",
            "AM-65",
            BadDraft.UNREADABLE_LAYOUT,
            marks=pytest.mark.rule("AM-R55"),
        ),
    ],
)
def test_the_coin_seal_needs_the_evening_and_the_coins_and_comes_once(
    phase, coins, layout, rule, reason
):
    game = knowing("bait")
    game.monster("imp", "X.X/$$$")
    game.player().coins = coins

    game.start(phase=phase).play("lair").refuses(layout, rule=rule, reason=reason)


@pytest.mark.rule("AM-140", "AM-R56")
@pytest.mark.parametrize("place", [Place.LAIR, Place.ESTATE])
def test_the_hunter_fights_at_night_without_moving_and_for_the_usual_rewards(place):
    game = hunter()
    game.player().place = Place.FAIR
    game.monster("imp", "X.X/$G1", at=place, effect=effect("health", 3))

    game.start(phase=Phase.NIGHT).attack("club").play("club@1,1,0")

    player = game.player()
    assert (player.trophies, player.xp, player.coins, gems(game)) == (["imp"], 1, 4, ["red"])
    assert (player.place, game.events(Moved)) == (Place.FAIR, [])
    assert (everyone(game, "health"), player.weapons) == ([5, 6], {"club": Wear.DAMAGED})


@pytest.mark.rule("AM-140", "AM-R56")
def test_the_hunter_fights_a_legend_at_night_blind_even_in_the_upgraded_dungeon():
    game = hunter()
    game.real.upgraded = [Place.DUNGEON]
    game.legend("wyrm", "X.X/222")

    game.start(phase=Phase.NIGHT)
    assert not game.events(Faced)
    game.attack("club").play("club@1,1,0")

    assert (result(game), game.player().knockouts) == (Result.ERADICATION, 1)


@pytest.mark.rule("AM-140")
def test_there_is_one_hunt_and_the_other_monsters_wait_for_it():
    game = hunter()
    game.arm("pick")
    game.monster("imp")
    game.monster("elf")

    game.start(phase=Phase.NIGHT).attack("club")
    assert (asked(game), game.awaited, game.events(Attacked)) == ([FightForm], (0,), [])
    game.play("club@1,1,0")

    assert (game.events(Attacked), game.real.round) == ([Attacked("elf")], 2)


@pytest.mark.rule("AM-140", "AM-R56")
@pytest.mark.parametrize("token", ["warrior", "knight", "coin-seal"])
def test_the_hunt_has_no_ally_and_no_evening_ability(token):
    game = hunter("bait")
    shrink_allies(game)
    game.real.upgraded = [Place.LAIR] * (token == "knight")
    game.monster("imp")

    game.start(phase=Phase.NIGHT).attack("club").refuses(
        f"{token}@1,1,0", rule="AM-62", reason=BadDraft.NOT_ON_OFFER
    )


@pytest.mark.rule("AM-140")
def test_the_hunt_may_be_declined():
    game = hunter()
    game.monster("imp")

    game.start(phase=Phase.NIGHT).play("pass", kind=Hunt)

    assert game.events(Attacked) == [Attacked("imp")]


@pytest.mark.rule("AM-140")
@pytest.mark.parametrize("shut_in", [False, True])
def test_there_is_no_hunt_without_a_monster_in_reach(shut_in):
    game = hunter()
    game.legend("wyrm", in_deck=True)
    if shut_in:
        game.monster("imp")
        curse(game, "close", "lair")

    assert game.start(phase=Phase.NIGHT).real.round == 2


@pytest.mark.rule("AM-141")
def test_only_the_hunters_weapons_come_back_ready_from_a_quest():
    game = knowing("fieldcraft")
    game.quest("errand", "X.X/...")
    game.arm("club", "#")
    game.arm("saw", "#", seat=1)

    game.start().play("castle", "club@1,1,0").play("castle", "saw@3,1,0", seat=1)

    assert everyone(game, "weapons") == [{"club": Wear.READY}, {"saw": Wear.DAMAGED}]


@pytest.mark.rule("AM-142", "AM-R57")
def test_each_visit_to_the_fair_pays_the_hunter_a_coin_a_trophy():
    game = knowing("pelts")
    game.player().trophies = ["imp", "elf"]
    game.player(1).trophies = ["orc"]
    for key in ("imp", "elf", "orc"):
        game.monster(key, at=None)

    game.start().play("fair").play("fair", seat=1)
    assert everyone(game, "coins") == [5, 3]
    go(game, "fair")
    assert (everyone(game, "coins"), game.player().trophies) == ([7, 3], ["imp", "elf"])

    assert idle(game.start(), 0).player().coins == 7
