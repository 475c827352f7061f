"""What a choice says that it will do."""

import pytest
from msgspec.structs import replace

from rules.kingdom.game import Kingdom
from rules.kingdom.model.events import SawHand
from rules.kingdom.play.juice import MayDrink
from rules.kingdom.text.forecasts import LONGEST
from tests.rules.kingdom.given import B, Has, given
from tests.rules.kingdom.reading import panel, story
from tests.rules.kingdom.small_pack import SMALL
from tests.rules.kit import NAMES

STEERS = {B: {"steer": "ask"}}


def test_a_steering_forecast_goes_past_the_viewers_own_look():
    game = given("A B gem ...", Has(pile="opal"), Has("peeker"), orders=STEERS).play("move1")
    assert game.says("cw") == "Red's score +3: Red claims Gem (+3), you see Red's hand."
    assert not any(isinstance(event, SawHand) for event in game.forecast("cw").events)


def test_a_raised_move_names_what_raises_it():
    assert {*panel(given("A ... B", Has("strider", hand="left2")))} == {
        "Left2 ↻ 2",
        "Left2 ↻ 3 (Strider)",
    }


@pytest.mark.parametrize(
    ("ring", "key", "words"),
    [
        ("A imp . imp ... B", "sneak:cw", "take 1 wound (landing on one Imp)"),
        ("A imp . imp ... B", "sprint:cw", "take 2 wounds (Imp)"),
        ("A gem aura ... B", "move1:cw", "take 2 wounds (beside Aura)"),
    ],
)
def test_a_forecast_says_how_a_card_comes_to_strike(ring, key, words):
    assert words in given(ring).says(key)


def test_a_steering_forecast_says_who_is_affected():
    game = given("A quake ... B", Has(pile="opal"), orders=STEERS).play("scoot")
    assert game.says("cw") == "Red's score +0, you −1: Red claims Quake (+0), you take 1 wound."


@pytest.mark.parametrize(
    ("ring", "has", "key", "text"),
    [
        ("A gem ... B", Has(), "scoot:cw", "+3: claim Gem (+3), then draw a card and discard one."),
        ("A gem ... B", Has(hand="scoot"), "scoot:cw", "+3: claim Gem (+3)."),
        (
            "A B gem ...",
            Has(pile="marbles"),
            "move1:cw",
            "+3 to +5, Blue −2 to +0: claim Gem (+3), then you may swap Marbles.",
        ),
        (
            "A curse . gem ... B C",
            Has(),
            "dodge:cw",
            "+3, rivals −3 in all: claim Gem (+3), then give Curse to a rival.",
        ),
        (
            "A pit ... B",
            Has(pile="clock", coins=1),
            "move1:cw",
            (
                "−2 to −1: claim Pit (+0), take up to 2 wounds, "
                "then you may pay 1 coin to ignore the landing."
            ),
        ),
        (
            "A wall gem ... B",
            Has(pile="axe"),
            "move1:cw",
            (
                "+0 to +4: reach a STOP. Stop (+0): claim Wall (+0). "
                "Skip (+4): claim Gem (+3), gain 1 coin (Axe)."
            ),
        ),
        (
            "A gem B ... curse",
            Has(pile="opal"),
            "move1",
            "−3 to +3: Blue steers. If ↻ (+3): claim Gem (+3). If ↺ (−3): claim Curse (−3).",
        ),
        (
            "A B . gem ...",
            Has("medic"),
            "barge:cw",
            "+4, Blue −2 to −1: claim Gem (+3), gain 1 coin (Medic), Blue takes 1–2 wounds.",
        ),
        (
            "A quake ... B C",
            Has(),
            "move1:cw",
            "+0, each rival −1: claim Quake (+0), each rival takes 1 wound.",
        ),
        (
            "A thorns tip ... B",
            Has(),
            "move2:cw",
            "+0: claim Tip (+0), take 1 wound (Thorns), gain 1 coin (Tip).",
        ),
    ],
)
def test_a_forecast_gives_the_score_what_is_certain_and_the_open_decision(ring, has, key, text):
    assert given(ring, has, Has(pile="imp")).says(key) == f"Score {text}"


@pytest.mark.parametrize(
    ("card", "has", "reason"),
    [
        ("curse", Has(pile="crown"), "Score −5: claim Curse (−3, Crown −2)"),
        (
            "crown",
            Has(pile="curse wall"),
            "claim Crown (+0), −4 on your Traps. If yours: your Traps",
        ),
        ("curse", Has("flipper"), "Curse (−3 flipped to +3 by Flipper)"),
        ("twig", Has(pile="twig"), "Twig (+2 in a set of 2), +1 on the rest of your set"),
        ("mask8", Has(pile="mask4"), "Mask8 (+0, not your lowest)"),
        ("mask4", Has(pile="mask8"), "−8 on your Mask8 (only the lowest scores)"),
        ("puzzle", Has(pile="puzzle puzzle"), "Puzzle rule), +4 on your Traps (Puzzle rule)"),
        ("pit", Has("brute"), "take 2 wounds, +2 for shrugged wounds (Brute)"),
    ],
)
def test_a_forecast_says_why_a_score_is_not_as_printed(card, has, reason):
    assert reason in given(f"A {card} ... B", has, dungeon="maze").says("move1:cw")


@pytest.mark.parametrize(
    ("has", "said", "posted"),
    [
        (
            Has(pile="mask8 mask4"),
            "+0: claim Moth (+0), lose Mask8 (+0)",
            "Mask8 (0 points)",
        ),
        (Has(pile="mask8"), "−8: claim Moth (+0), lose Mask8 (−8)", "Mask8 (−8 points)"),
        (
            Has("flipper", "mask-1"),
            "−1: claim Moth (+0), lose Mask-1 (−1)",
            "Mask-1 (−1 point)",
        ),
    ],
)
def test_a_lost_card_costs_the_same_in_the_preview_and_the_post(has, said, posted):
    game = given("A moth ... B", has)
    assert game.says("move1:cw") == f"Score {said}."
    assert f"Red landed on Moth and lost {posted}," in story(game.play("move1:cw"))[1]


def test_a_card_that_is_swapped_away_costs_what_it_scored():
    cards = {**SMALL.pack.cards, "marbles": replace(SMALL.pack.cards["marbles"], value=-2)}
    sour = Kingdom(replace(SMALL.pack, cards=cards))
    game = given("A B ...", Has("flipper", "marbles"), Has(pile="gem"), game=sour)
    assert "give Marbles (−2) to Blue" in game.play("move1:cw").says("gem")


def test_a_drink_gives_only_the_points_that_it_costs():
    said = given(a=Has(pile="juice", wounds=5)).says("juice", kind=MayDrink)
    assert said == "Score +2: use up Juice (−1), heal 3 wounds (Juice)."


def test_of_two_copies_claimed_at_once_the_one_that_scores_is_not_called_worthless():
    said = given("A mask8 B ... mask8").says("whirl")
    assert said.startswith("Score +8: claim Mask8 ×2 (only the lowest scores).")


def test_a_value_that_hangs_on_a_later_choice_is_marked_as_printed():
    game = given("A B curse ...", Has(pile="marbles"), Has(pile="crown"))
    assert game.says("move1:cw").startswith("Score −5 to −3: claim Curse (printed −3)")


def test_a_follow_up_counts_what_is_still_to_come():
    game = given("A wall gem ... B", Has(pile="axe")).play("move1:cw")
    assert game.says("stop") == "Score +0 more: claim Wall (+0)."


def test_a_busy_move_is_told_briefly_and_alike_whatever_the_names():
    has = Has("medic", "marbles glass crown axe", 3, 3)
    game = given("A B pot C imp D lever nettle gate snare toll", has, *[Has(pile="gem tip")] * 3)
    assert max(map(len, panel(game).values())) <= LONGEST
    words, forecast = game.game.words, game.forecast("barge:cw")
    told = words.forecast(game.view(0), forecast, [name + "_" * 30 for name in NAMES])
    assert told.replace("_", "") == game.says("barge:cw")
