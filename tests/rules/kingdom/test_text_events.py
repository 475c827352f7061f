import re
from functools import cache

import pytest

from rules.core.computer.playout import random_play
from rules.core.engine.events import Record, known_to
from rules.kingdom.game import Kingdom
from rules.kingdom.model.events import Coins, DayBegan, Drew, Played, SawHand, Wounds
from rules.kingdom.play.scoring import shown_scores
from tests.rules.kingdom.given import A, B, Has, given
from tests.rules.kingdom.reading import story
from tests.rules.kingdom.small_pack import WITH_REAL_CARDS

NAMES = "Di", "Bo", "Cy"


def told(*events, viewer=None):
    match = given()
    return match.game.words.events(match.view(viewer), [*map(Record, events)], NAMES)


@pytest.mark.parametrize(("viewer", "who"), [(A, "You"), (B, "Di"), (None, "Di")])
def test_a_private_event_says_you_only_to_its_own_seat(viewer, who):
    lines = told(Drew(A, ("nap",)), SawHand(A, B, ("whirl",)), viewer=viewer)
    assert lines == [f"{who} drew Nap.", f"{who} saw Whirl."]


def test_like_changes_from_one_card_are_summed():
    assert (
        told(Coins(A, 1, "charm"), Coins(A, 1, "charm"))[0]
        == "Charm: Di gained 2 coins (+2 points)."
    )
    theft = Coins(B, -1, "thief"), Coins(A, 1, "thief")
    assert told(*theft, *theft)[0] == "Thief: Bo lost 2 coins (−2 points); Di gained 2 coins (+2)."


def test_unlike_changes_are_kept_apart():
    events = Coins(A, -2, "pot"), Coins(A, 2, "pot"), Wounds(A, 1, "pot"), Wounds(B, 1, "pot")
    assert told(*events, Wounds(B, 1, "imp"))[:2] == [
        "Pot: Di lost 2 coins, gained 2 coins and took 1 wound (−1 point); Bo took 1 wound (−1).",
        "Imp: Bo took 1 wound (−1).",
    ]


def highlights(match, records=None):
    public = known_to(records or match.records, None)
    return match.game.words.highlights(match.view(None), public, NAMES)


def test_a_turn_is_told_as_cause_then_effect_and_its_sum():
    game = given("A thorns imp B ...", Has("stabber", "gem")).play("move2:cw")
    assert highlights(game) == [
        "Di played Move2 to move 2 steps clockwise.",
        "Di passed Thorns and took 1 wound (−1 point).",
        "Di landed on Imp and took 1 wound (−1).",
        "As the Stabber, Di wounds any player they land next to: Bo took 2 wounds (−2).",
        "Di claimed Imp (+2).",
        "Points: Di 3 → 3; Bo 0 → −2.",
    ]
    assert highlights(game, [Record(record.event) for record in game.records]) == highlights(game)
    assert "New from the deck: Fresh." in story(game)


@pytest.mark.parametrize(
    ("ring", "has", "line"),
    [
        ("A . aura ... B", Has(), "Di landed next to Aura and took 2 wounds (−2 points)."),
        ("A quake ... B C", Has(), "Di landed on Quake: Bo and Cy each took 1 wound (−1 point)."),
        (
            "A B ...",
            Has(pile="charm"),
            "With Charm, Di passed a hero: Di gained 1 coin (+1 point).",
        ),
        ("A imp ... B", Has("knight"), "Knight, Di gained 2 coins for claiming a Monster (+2)."),
        ("A tip ... B", Has(), "gained 1 coin (+1 point), then claimed the card (0 points)."),
        (
            "A pit ... B",
            Has("brute"),
            "(0 points: Di's Brute hero loses no points for its first 3 wounds)",
        ),
        ("A curse ... B", Has(pile="crown"), "(−5 points: −3 itself, −2 from Di's Crown)."),
        ("A curse ... B", Has(), "Di had to claim Curse (−3 points)."),
        ("A curse ... B", Has("flipper", "crown"), "turns −3 into +3, −2 from Di's Crown)."),
        ("A mask4 ... B", Has(pile="mask8"), "−8 on Di's other cards, as only the lowest Veil"),
        ("A curse ... B", Has("flipper"), "(+3 points: Di's Flipper hero turns −3 into +3)."),
        ("A twig ... B", Has(pile="twig"), "(+3 points: Di's set of 2 scores 4, up from 1)."),
        ("A twig ... B", Has(pile="twig twig"), "(+5 points: Di's set of 3 scores 9, up from 4)."),
        ("A crown ... B", Has(pile="curse"), "(−2 points: +0 itself, −2 on Di's other cards)."),
        ("A mask8 ... B", Has(pile="mask4"), "Mask8 (0 points: only the lowest Veil scores)."),
        ("A pouch ... B", Has(), "(0 points), which halves rivals' coins: −2 points for Bo."),
    ],
)
def test_a_line_has_its_cause_and_the_points_that_it_really_scored(ring, has, line):
    lines = highlights(given(ring, has, Has(coins=4)).play("move1:cw"))
    assert any(line in each for each in lines), lines


@pytest.mark.parametrize(
    ("ring", "has", "play", "line"),
    [
        ("A toll ... B", Has(), "move2:cw", "Di passed Toll but had no coins to lose."),
        ("A toll ... B", Has(coins=2), "move2:cw", "Toll and lost their last 2 coins (−2 points)."),
        ("A toll ... B", Has(coins=3), "move2:cw", "Toll and lost 3 coins (−3 points)."),
        ("A balm ... B", Has(), "move1:cw", "Di landed on Balm but had no wounds to heal,"),
        ("A pot ... B", Has(), "move1:cw", "Di landed on Pot but found no coins on it,"),
        ("A moth ... B", Has(), "move1:cw", "Di landed on Moth but had no Treasure to lose,"),
        ("A bait ... B", Has(), "move1:cw", "Di landed on Bait but found no Monster to claim,"),
        (
            "A imp ... B",
            Has(),
            "whirl",
            "Imp (+2 points), with no landing effect.",
        ),
        (
            "A aura ... B",
            Has(),
            "whirl",
            "Aura (0 points), with no landing effect.",
        ),
        (
            "A bait . imp ... B",
            Has(),
            "move1:cw",
            "Bait made Di also claim Imp (+2 points), with no landing effect",
        ),
        ("A ... B", Has("strider"), "move1:cw:raised", "(1 extra step as the Strider) to move 2"),
        ("A B ...", Has(), "barge:cw", "With Barge, Di wounds any player they pass: Bo took 2"),
        ("A ... B", Has(pile="opal"), "move1", "their Opal lets the next player pick the"),
        ("A imp ... B", Has(), "sneak:cw", ", claiming any Monster passed."),
    ],
)
def test_a_printed_effect_that_did_not_happen_says_why(ring, has, play, line):
    lines = highlights(given(ring, has).play(play))
    assert any(line in each for each in lines), lines


def test_a_card_that_is_claimed_as_if_landed_on_is_not_said_to_have_no_effect():
    text = " ".join(highlights(given("A tip . imp ... B").play("sprint:cw")))
    assert "gained 1 coin" in text
    assert "no landing effect" not in text


def test_two_copies_of_a_card_are_told_apart_from_one_that_strikes_twice():
    assert "passed another Thorns" in highlights(given("A thorns thorns ... B").play("move3:cw"))[2]
    assert "another" not in " ".join(highlights(given("A thorns ... B").play("move9:cw")))
    between = highlights(given("A aura . aura ... B").play("move2:cw"))
    assert "Di landed next to two copies of Aura and took 4 wounds (−4 points)." in between


def test_a_move_says_what_counts_as_a_step_only_if_it_jumped_something():
    jumping = highlights(given("A . B . ...").play("move2:cw"))
    assert jumping[0] == "Di played Move2 to move 2 steps clockwise (counting only cards)."


def test_a_rule_against_rivals_accounts_for_their_lost_coins():
    game = given("A B ...", Has(hand="reckless-charge"), Has(coins=2), game=WITH_REAL_CARDS)
    told = " ".join(highlights(game.play("reckless-charge:cw")))
    assert "wounds and shakes coins off any player they pass" in told


def test_a_new_day_says_why_a_player_goes_twice_running():
    game = given("A ... B", Has(hand="nap"), Has(hand="nap")).play("nap").play("nap")
    assert "turn to start, so they play twice running." in " ".join(highlights(game))


def test_a_move_that_passed_no_monster_does_not_speak_of_claiming_one():
    lines = highlights(given("A . . imp ... B").play("sneak:cw"))
    assert lines[0] == "Di played Sneak to move 3 steps clockwise."


@pytest.mark.parametrize(
    ("play", "purpose"),
    [("whirl", "the nearest card each way"), ("twice:cw", "two separate 1-step moves clockwise")],
)
def test_a_card_beyond_a_hero_is_not_said_to_be_alongside(play, purpose):
    lines = highlights(given("A B gem ...").play(play))
    assert purpose in lines[0]
    assert "Di claimed Gem (+3 points)." in lines


@pytest.mark.parametrize(
    ("card", "line"),
    [
        ("imp", "Di's Armor stops them at every Monster, so the move ended early."),
        ("ogre", "Ogre, a STOP card, ended Di's move early."),
    ],
)
def test_a_stop_is_put_down_to_what_caused_it(card, line):
    assert highlights(given(f"A {card} ... B", Has(pile="armor")).play("move3:cw"))[1] == line


def test_a_power_is_explained_once_a_turn():
    game = given("A B . C ...", Has("thief"), Has(coins=2), Has(coins=2)).play("move2:cw")
    assert [line.split(":")[0] for line in highlights(game)[1:3]] == [
        "As the Thief, Di robs any player they pass",
        "Di the Thief passed Cy",
    ]


def test_a_theft_of_nothing_is_only_in_the_whole_account():
    game = given("A B ...", Has("thief")).play("move1:cw")
    assert "no coins" not in " ".join(highlights(game))
    assert "robs any player they pass: Blue had no coins to lose." in " ".join(story(game))


@pytest.mark.parametrize(
    ("ring", "hero", "cause"),
    [
        ("A . aura ... B", None, "Di landed next to Aura and"),
        ("A . _ aura ... B", None, "Di landed next to Aura (ignoring empty tiles) and"),
        ("A . B ...", "stabber", "any player they land next to: Bo"),
        (
            "A . _ B ...",
            "stabber",
            "any player they land next to (ignoring empty tiles): Bo",
        ),
    ],
)
def test_a_neighbour_beyond_an_empty_tile_is_explained(ring, hero, cause):
    assert cause in " ".join(highlights(given(ring, Has(hero)).play("move1:cw")))


def test_a_look_at_a_hand_has_its_cause():
    lines = highlights(given("A B ...", b=Has("peeker")).play("move1:cw"))
    assert "Di passed Bo, who as the Peeker saw Di's hand." in lines


def test_a_post_names_a_new_card_that_looks_like_the_one_just_claimed():
    game = given("A gem ... B", deck="gem gem gem").play("move1:cw")
    assert "New from the deck: another Gem." in highlights(game)


@pytest.mark.parametrize("dungeon", ["labyrinth", "mixed"])
def test_a_recap_has_true_totals_or_none_wherever_it_is_cut_and_however_late_it_is_read(dungeon):
    game, totals = Kingdom.builtin(), 0
    decisions = list(random_play(game, 2, {"dungeon": dungeon}, 4))
    views = [game.view(each.result.state, None) for each in decisions]
    scores = [shown_scores(game.position(view), over=False) for view in views]
    for first, last in ((n, n + more) for n in range(1, len(views) - 2) for more in range(3)):
        records = [r for each in decisions[first : last + 1] for r in each.result.records]
        for now in range(last, min(last + 5, len(views))):
            told = " ".join(game.words.events(views[now], records, NAMES)).replace("−", "-")
            running = list(scores[first - 1])
            found = re.findall(r"(\w+) (-?\d+) → (-?\d+)", told)
            for name, old, new in found:
                assert running[NAMES.index(name)] == int(old)
                running[NAMES.index(name)] = int(new)
            totals += len(found)
            if found or (now == last and any(isinstance(r.event, Played) for r in records)):
                assert running == scores[last]
    assert totals > 50


def test_the_points_of_a_turns_lines_add_up_to_its_totals():
    game, checked = Kingdom.builtin(), 0
    for decision in random_play(game, 3, {"dungeon": "mixed"}, 4):
        view = game.view(decision.result.state, None)
        told = " ".join(game.words.highlights(view, decision.result.records, NAMES))
        told = told.replace("−", "-")
        if (totals := re.findall(r"(-?\d+) → (-?\d+)", told)) and " each " not in told:
            terms = re.findall(r"\(([-+]?\d+)|([-+]\d+) points? for", told)
            assert sum(int(own or other) for own, other in terms) == sum(
                int(new) - int(old) for old, new in totals
            )
            checked += 1
    assert checked > 10


@cache
def whole_games():
    """The highlights of every decision, with a plain minus sign."""
    game = Kingdom.builtin()
    return [
        "\n".join(
            game.words.highlights(game.view(result.state, None), result.records, (*NAMES, "Al"))
        ).replace("−", "-")
        for dungeon in ("hateskull", "labyrinth")
        for seed in range(8)
        for result in (each.result for each in random_play(game, 4, {"dungeon": dungeon}, seed))
    ]


def test_a_claim_that_is_explained_by_a_bonus_shows_every_term_of_its_sum():
    sums = re.findall(
        r"\(([-+]?\d+)(?: points?)?: ([^)]*\d from \w+'s[^)]*)\)", "".join(whole_games())
    )
    whole = [(total, why) for total, why in sums if not re.search("set of|are worth|lowest", why)]
    for total, why in whole:
        assert sum(map(int, re.findall(r"(?<!turns )[-+]\d+", why))) == int(total), why
    assert len(whole) > 5


def test_a_drink_shows_both_terms_of_its_sum():
    sums = re.findall(
        r"drank .*?\(([-+]?\d+).*?(\S+) healed, (\S+) for the card", "\n".join(whole_games())
    )
    assert sums
    assert all(int(total) == int(healed) + int(card) and int(card) for total, healed, card in sums)


def test_what_a_mover_gets_for_meeting_a_rival_is_in_the_rule_that_is_quoted():
    rules = re.findall(
        r"As the \w+, (\w+) (wounds|heals) (any .*?): (.*)",
        "\n".join(whole_games()),
    )
    for mover, verb, rule, effects in rules:
        reward = "and heals for it" if verb == "wounds" else "and is paid for it"
        assert (mover in effects) == rule.endswith(reward)
        assert verb != "wounds" or "heal" in rule
        assert f"{mover} had no" not in effects
    assert {rule.endswith("for it") for _, _, rule, _ in rules} == {True, False}


def test_landing_on_a_copy_of_a_card_just_passed_says_that_it_is_another():
    assert any("landed on another" in told for told in whole_games())
    assert not any(re.search(r"passed (.+) and .*\n\w+ landed on \1", t) for t in whole_games())


def test_a_new_day_says_what_changes():
    assert told(DayBegan(2, B)) == ["Day 2: new hands, and Bo's turn to start."]


@pytest.mark.parametrize("word", ["wound", "if yours", "mask", "STOP", "beside", "Monster", "↻"])
def test_the_glossary_has_the_words_of_the_board(word):
    assert len(Kingdom.builtin().words.reference().terms[word]) > 30
