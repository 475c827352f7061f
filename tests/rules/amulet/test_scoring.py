"""Power points at the end of a competitive game, and ties."""

import pytest

from rules.amulet.model.terms import Gem, Phase, Wear
from tests.rules.amulet.given import WIN, plain

RED = Gem.RED


def ending(players=2, **holdings):
    """Seat 0 holds these; trophies are named for their points, and the sections are 5 and 9."""
    game = plain(players)
    for points in (1, 30):
        game.monster(f"worth-{points}", at=None, points=points)
    game.spell("zap")
    game.potion("gold")
    game.amulet("r.b.g/.5.9./o.o.o")
    game.tree(
        game.tile("start", leads=["low"]),
        game.tile("low", cost=9, leads=["peak", "crown"]),
        game.tile("peak", cost=4),
        game.tile("crown", cost=4),
    )
    for name, holding in holdings.items():
        setattr(game.player(), name, holding)
    return game


def total(game):
    return next(score.total for score in game.outcome.scores if score.seat == 0)


def ranking(game):
    outcome = game.finish().outcome
    seats = [score.seat for score in outcome.scores]
    assert outcome.winners == (seats[0],)
    return seats


@pytest.mark.parametrize(
    ("holdings", "points"),
    [
        ({}, 0),
        pytest.param({"trophies": ["worth-1", "worth-30"]}, 31, marks=pytest.mark.rule("AM-155")),
        pytest.param({"slotted": [1, 2]}, 5, marks=pytest.mark.rule("AM-155")),
        pytest.param({"slotted": [1, 3]}, 0, marks=pytest.mark.rule("AM-R38")),
        pytest.param({"coins": 9}, 1, marks=pytest.mark.rule("AM-156", "AM-R38")),
        pytest.param({"coins": 10}, 2, marks=pytest.mark.rule("AM-156")),
        pytest.param({"spells": ["zap", "zap"]}, 2, marks=pytest.mark.rule("AM-158")),
        pytest.param({"potions": ["gold"]}, 1, marks=pytest.mark.rule("AM-158")),
        pytest.param({"loose": [RED, RED]}, 2, marks=pytest.mark.rule("AM-159")),
        pytest.param({"marks": {"peak": 3}}, 1, marks=pytest.mark.rule("AM-160")),
        pytest.param({"marks": {"low": 8}}, 0, marks=pytest.mark.rule("AM-160")),
        pytest.param({"marks": {"peak": 3, "crown": 1}}, 2, marks=pytest.mark.rule("AM-R37")),
        pytest.param({"knockouts": 2}, -10, marks=pytest.mark.rule("AM-161")),
    ],
    ids=str,
)
def test_each_holding_scores_its_points(holdings, points):
    assert total(ending(**holdings).finish()) == points


@pytest.mark.rule("AM-157", "AM-R38")
def test_only_ready_weapons_score_and_no_token_on_the_quest():
    game = ending(spells=["zap"], tiles=[])
    game.quest("errand")
    for weapon in ("club", "pick", "pike"):
        game.arm(weapon)
    game.damaged("broken")

    game.start(phase=Phase.EVENING, round=8).play("castle", f"{WIN} zap@1,2,0").idle()

    assert total(game) == 2


@pytest.mark.rule("AM-R37")
def test_xp_spent_on_unlocking_a_top_tile_scores_nothing():
    game = ending(tiles=["start", "low"], marks={"peak": 3})
    game.quest("errand")
    game.arm("club")

    game.start(phase=Phase.EVENING, round=8).play("castle", WIN, "peak+1").idle()

    assert total(game) == 0


@pytest.mark.rule("AM-X19")
def test_a_whole_score_adds_up():
    game = ending(trophies=["worth-1", "worth-30"], slotted=[1, 2, 3], coins=9, knockouts=1)
    player = game.player()
    player.potions, player.spells, player.loose = ["gold"], ["zap"], [RED] * 3
    player.marks = {"peak": 3}
    for weapon, wear in (("club", Wear.READY), ("pick", Wear.READY), ("pike", Wear.DAMAGED)):
        game.arm(weapon, wear=wear)

    assert total(game.finish()) == 49


@pytest.mark.rule("AM-162")
def test_points_come_before_gems_and_coins():
    game = ending(slotted=[1, 3], coins=4)
    game.player(1).trophies = ["worth-1"]

    assert ranking(game) == [1, 0]


@pytest.mark.rule("AM-162", "AM-R39")
@pytest.mark.parametrize(("slotted", "loose"), [([1], []), ([], [RED])])
def test_a_tie_goes_to_the_most_gems_slotted_or_loose_before_coins(slotted, loose):
    game = ending(trophies=["worth-1"] * len(loose), coins=4)
    game.amulet("r.b/.5.", seat=1)
    game.player(1).slotted, game.player(1).loose = slotted, loose

    assert ranking(game) == [1, 0]


@pytest.mark.rule("AM-162", "AM-R39")
def test_then_to_the_most_coins_as_gray_slots_are_no_gems():
    game = ending()
    game.amulet("r.b/.5.", seat=1)
    game.player(1).coins = 4

    assert ranking(game) == [1, 0]


@pytest.mark.rule("AM-162", "AM-R39")
def test_then_by_character_with_the_rogue_last():
    game = plain(5)
    game.real.players.reverse()

    order = [game.player(seat).character for seat in ranking(game)]

    assert order == ["cleric", "paladin", "hunter", "mage", "rogue"]
