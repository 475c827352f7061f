import re

import pytest

from rules.core.computer.playout import random_play
from rules.core.engine.events import Record, known_to
from rules.core.text.grammar import points
from rules.kingdom.game import Kingdom
from rules.kingdom.model.events import Coins, Drew, SawHand, Wounds
from rules.kingdom.play.scoring import shown_scores
from tests.rules.kingdom.given import A, B, Has, given
from tests.rules.kingdom.reading import story

NAMES = "Di", "Bo", "Cy"


def told(*events, viewer=None):
    match = given()
    return match.game.words.events(match.view(viewer), [*map(Record, events)], NAMES)


@pytest.mark.parametrize(("viewer", "who"), [(A, "You"), (B, "Di"), (None, "Di")])
def test_a_private_event_says_you_only_to_its_own_seat(viewer, who):
    lines = told(Drew(A, ("nap",)), SawHand(A, B, ("whirl",)), viewer=viewer)
    assert lines == [f"{who} drew Nap.", f"{who} saw Whirl."]


def test_like_changes_from_one_card_are_summed():
    assert told(Coins(A, 1, "charm"), Coins(A, 1, "charm"))[0] == "Charm: Di gained 2 coins (+2)."
    theft = Coins(B, -1, "thief"), Coins(A, 1, "thief")
    assert told(*theft, *theft)[0] == "Thief: Bo lost 2 coins (−2); Di gained 2 coins (+2)."


def test_unlike_changes_are_kept_apart():
    events = Coins(A, -2, "pot"), Coins(A, 2, "pot"), Wounds(A, 1, "pot"), Wounds(B, 1, "pot")
    assert told(*events, Wounds(B, 1, "imp"))[:2] == [
        "Pot: Di lost 2 coins, gained 2 coins and took 1 wound (−1); Bo took 1 wound (−1).",
        "Imp: Bo took 1 wound (−1).",
    ]


def highlights(match, records=None):
    public = known_to(records or match.records, None)
    return match.game.words.highlights(match.view(None), public, NAMES)


def test_a_turn_is_told_as_cause_then_effect_and_its_sum():
    game = given("A thorns imp B ...", Has("stabber", "gem")).play("move2:cw")
    assert highlights(game) == [
        "Di played Move2 to move 2 steps clockwise.",
        "Di passed Thorns and took 1 wound (−1).",
        "Di landed on Imp and took 1 wound (−1).",
        "Di the Stabber landed next to Bo: Bo took 2 wounds (−2).",
        "Di claimed Imp (+2).",
        "Points: Di 3 − 1 − 1 + 2 = 3; Bo 0 − 2 = −2.",
    ]
    assert highlights(game, [Record(record.event) for record in game.records]) == highlights(game)
    assert "New in the ring: Fresh (+0)." in story(game)


@pytest.mark.parametrize(
    ("ring", "has", "line"),
    [
        ("A . aura ... B", Has(), "Di landed next to Aura and took 2 wounds (−2)."),
        ("A quake ... B C", Has(), "Di landed on Quake: Bo and Cy each took 1 wound (−1)."),
        ("A B ...", Has(pile="charm"), "Di, with Charm, passed a hero and gained 1 coin (+1)."),
        ("A imp ... B", Has("knight"), "As the Knight, Di gained 2 coins (+2)."),
        ("A pit ... B", Has("brute"), "took 2 wounds (+0: Brute shrugs off wounds)."),
        ("A curse ... B", Has(pile="crown"), "Di claimed Curse (−3, Crown −2)."),
        ("A crown ... B", Has(pile="curse"), "Di claimed Crown (+0, and −2 on other cards)."),
        ("A mask8 ... B", Has(pile="mask4"), "Di claimed Mask8 (+0: only the lowest scores)."),
        ("A pouch ... B", Has(), "Di claimed Pouch (+0), which is −2 for Bo."),
    ],
)
def test_a_line_has_its_cause_and_the_points_that_it_really_scored(ring, has, line):
    lines = highlights(given(ring, has, Has(coins=4)).play("move1:cw"))
    assert any(each.endswith(line) for each in lines), lines


def test_a_turn_that_is_told_from_a_later_position_gives_no_totals():
    game = given("A gem B ...", Has(), Has("stabber")).play("move1:cw")
    earlier = list(game.records)
    assert highlights(game.play("move7:cw"), earlier)[-1] == "Di claimed Gem (+3)."


@pytest.mark.parametrize("dungeon", ["labyrinth", "mixed"])
def test_every_sum_leads_from_the_last_standings_to_the_next(dungeon):
    game, sums = Kingdom.builtin(), 0
    for decision in random_play(game, 3, {"dungeon": dungeon}, 4):
        views = [game.view(state, None) for state in (decision.before, decision.result.state)]
        scores, after = (shown_scores(game.position(view), over=False) for view in views)
        told = " ".join(game.words.highlights(views[1], decision.result.records, NAMES))
        for name, terms, total in re.findall(r"(\w+) ([−\d][−+\d ]*) = (−?\d+)", told):
            numbers = terms.replace("− ", "-").replace("+ ", "").replace("−", "-").split()
            seat, sums = NAMES.index(name), sums + 1
            assert scores[seat] == int(numbers[0])
            scores[seat] = sum(map(int, numbers))
            assert points(scores[seat]) == total
        assert scores == after
    assert sums > 20


@pytest.mark.parametrize("word", ["wound", "keep", "mask", "STOP", "near", "Monster", "↻"])
def test_the_glossary_has_the_words_of_the_board(word):
    assert len(Kingdom.builtin().words.reference().terms[word]) > 30
