"""The solo mode."""

from collections import Counter

import pytest

from rules.amulet.game import Amulet
from rules.amulet.model.terms import Ending, Phase, Place
from tests.rules.amulet.scenes import give_spell, team
from tests.rules.kit import refused

GAME = Amulet.builtin()
DESCRIBED = [
    *("resourcefulness", "alchemy", "durability", "consciousness"),
    *("stealth", "riches", "agility", "vampire"),
]


def opening():
    return GAME.setup([None], {"mode": "solo"}, 0).state.world


def solo(**table):
    return team(1, "solo", **table)


def test_solo_is_for_one_player():
    with refused(GAME, "Solo is for one player, not 2 players"):
        GAME.setup([None] * 2, {"mode": "solo"}, 0)


@pytest.mark.rule("AM-194")
def test_only_unmarked_monsters_are_used():
    used = [monster for zone in opening().faces.values() for monster in zone.cards]

    assert [GAME.pack.monsters[monster].players for monster in used] == [1] * 16


@pytest.mark.rule("AM-194")
def test_each_of_eight_dawns_deals_one_monster_to_the_lair_and_one_to_the_estate():
    assert [lurker.place for lurker in opening().lurkers] == [Place.LAIR, Place.ESTATE]
    game = solo()

    for night in range(1, 8):
        game.start(phase=Phase.NIGHT, round=night)
        assert [lurker.place for lurker in game.real.lurkers] == [Place.LAIR, Place.ESTATE]
        game.real.lurkers = []

    assert game.start(phase=Phase.NIGHT, round=8).real.ending is Ending.OUT_OF_TIME


@pytest.mark.rule("AM-195", "AM-R45", "AM-R70")
def test_all_ten_potions_are_on_sale_with_health_twice():
    assert Counter(opening().potions) == Counter([*DESCRIBED, "health", "health"])


@pytest.mark.rule("AM-R69")
def test_the_shop_is_stocked_as_for_two_players():
    assert sorted(GAME.pack.spells[spell].price for spell in opening().spells) == [3, 3, 4, 4, 5]


@pytest.mark.rule("AM-196", "AM-R70")
def test_a_used_potion_leaves_the_game_but_a_spell_goes_back_on_sale():
    game = solo()
    game.real.potions, game.real.spells, game.player().potions = [], [], ["riches"]
    give_spell(game)
    game.monster("imp", "X.$/...")

    game.start().fight("lair", layout="dart@1,1,0 riches=yes")

    assert (game.player().coins, game.player().potions) == (5, [])
    assert (game.real.potions, game.real.spells) == ([], ["dart"])


@pytest.mark.rule("AM-R70")
@pytest.mark.parametrize(("players", "mode"), [(1, "solo"), (2, "cooperative")])
def test_the_potions_that_need_other_players_are_labelled_useless_when_alone(players, mode):
    game = team(players, mode)
    stock = game.real.potions = ["alchemy", "resourcefulness", "riches"]

    view = game.start().play("monastery").view(0)
    forecasts = game.game.forecasts(view, game.prompt(), stock)

    labels = [game.game.words.forecast(view, each, ["Ann", "Bob"][:players]) for each in forecasts]
    assert ["useless" in label.lower() for label in labels] == [players == 1, players == 1, False]


@pytest.mark.rule("AM-R70")
def test_vampire_blood_just_heals():
    game = solo(orders={0: {"vampire": "ask"}})
    game.player().health, game.player().potions = 1, ["vampire"]

    assert game.start(phase=Phase.NIGHT).play("drink").player().health == 5


@pytest.mark.rule("AM-197")
def test_a_monster_left_at_the_estate_loses_nothing():
    game = solo()
    game.monster("imp", at=Place.ESTATE)

    game.start(phase=Phase.NIGHT)

    assert (game.outcome, game.real.village) == (None, ["imp"])


def test_the_other_ways_of_losing_stay():
    game = solo()
    game.legend("wyrm")

    assert game.start().fight("dungeon", layout="").real.ending is Ending.LEGEND_MISSED


@pytest.mark.rule("AM-198")
@pytest.mark.parametrize(
    ("lifted", "kept"), [pytest.param("abc", (), marks=pytest.mark.rule("AM-X9")), ("a", (0,))]
)
def test_an_oath_or_an_omen_left_after_round_eight_loses(lifted, kept):
    game = solo(lifted=lifted, kept=kept)

    game.start(phase=Phase.EVENING, round=8).play("fair")

    assert (game.real.ending, game.outcome.winners) == (Ending.OUT_OF_TIME, ())


@pytest.mark.rule("AM-198")
def test_every_omen_and_the_oath_win():
    game = solo(lifted="b")
    game.omen("a", 1)
    game.oath("alms", place="village", price={"coins": 1})
    game.monster("imp", at=Place.VILLAGE)

    assert game.start().play("village").outcome is None
    assert game.play("alms").outcome.winners == (0,)
