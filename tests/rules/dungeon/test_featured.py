"""The choices that lead a panel, those that are marked, and whole games played by the first."""

import re
from collections import Counter
from functools import cache
from statistics import median

import pytest

from rules.core.engine.prompts import Answer
from rules.core.text.words import Caution
from rules.dungeon.model.choices import MoveChoice, MoveGoal
from rules.dungeon.model.terms import Find
from rules.dungeon.play.heroes.activation import UPKEEP, FirstAct, FirstShapeshift, FirstSpendCoin
from rules.dungeon.play.sharing import Share
from rules.dungeon.play.turns import ChoosePair
from tests.rules.dungeon.consul_side import define_gang
from tests.rules.dungeon.given import given
from tests.rules.dungeon.party import brew, chest, duel, point, suffer, token, unexplored, unique
from tests.rules.dungeon.set_up import shapeshifting
from tests.rules.kit import NAMES

GAME = shapeshifting()
SEEDS = (1, 2, 3)
PING = 90
NOTATION = re.compile(
    r"\b([HPMSCTX]\d+|\d[BRG]|STR|ARM|DEX|WILL|AP|upkeep)\b|[★♥⚗]"
    r"|\b(Push|Pull|Compel|Wave|Burst|Lance|Cross|Sweep|Aura) \d"
)
SQUARE = re.compile(r"\b\d?[A-L]\d+\b")


def featured(game):
    view, prompt = game.view(0), game.prompt()
    choices = game.game.featured(view, prompt)
    return [game.game.words.label(view, prompt, choice, NAMES).text for choice in choices]


def caution(game, action):
    return game.game.words.caution(game.view(0), game.forecast(game.action_choices(action)[0].key))


def test_a_chest_in_reach_is_offered_after_the_attacks():
    game = given()
    game.hero(at="1F6")
    for at in ("1G5", "1G6", "1G7"):
        game.monster(at, hearts=1)
    point(game, "1F7", hearts=1)
    chest(game, "1A6")

    *attacks, last = featured(game.activate())

    assert last == "Smash Chest at 1A6"
    assert all("Attack" in label for label in attacks)


def test_foes_that_are_alike_are_one_choice_and_the_goal_is_always_among_them():
    game = given()
    game.hero(at="1F6")
    game.real.searched = [0]
    game.monster("1G6", "imp", hearts=1)
    game.monster("1E6", "imp")
    for at in ("1F5", "1F7", "1E5"):
        game.monster(at, hearts=2)
    point(game, "1G5", kind="pit", hearts=4, armour=2)

    labels = featured(game.activate())

    assert [label for label in labels if "Imp" in label] == ["Melee Attack: Imp 1"]
    assert labels[-1] == "Melee Attack: Pit (spawning point)"


def test_an_elite_and_the_minion_that_shields_it_are_one_choice():
    game = given()
    define_gang(game)
    game.hero(at="1F6")
    game.monster("1G6", "chief")
    game.monster("1G7", "grunt")

    assert sum("Attack" in label for label in featured(game.activate())) == 1


def test_with_no_action_left_ending_comes_first():
    game = duel({"perks": {"actions": 1}}).activate().dice("b0").use("melee")

    assert featured(game) == ["End turn", "Fall back"]


def test_after_breaking_into_a_run_a_move_comes_first():
    game = given()
    game.hero(at="1A6")
    game.monster("1F6", "imp", hearts=1)

    assert featured(game.activate().use("run"))[0] == "Go beside Imp"


def test_a_friends_potion_is_offered_last():
    game = duel()
    brew(game, seat=1, boon=None, heal=2)
    suffer(game.model("H1"), wounds=4)

    assert featured(game.activate())[-1] == "Drink Brew from Hero-1"


def test_attacks_that_would_stop_on_entering_a_tile_are_offered_as_entering_it():
    game = given(tiles=2)
    game.hero(at="1K6")
    unexplored(game)
    game.monster("2D6", hearts=1)
    point(game, "2D7", hearts=4)

    assert featured(game.activate()) == ["Enter tile 2"]


def test_a_potion_is_offered_once_and_leaves_room_for_a_plain_attack():
    game = duel(hearts=1)
    brew(game, boon=None, affects="enemies", offensive=True, rolls="will", range=6)
    for at, hearts in (("1F4", 2), ("1D6", 3)):
        game.monster(at, hearts=hearts)

    labels = featured(game.activate())

    assert [label.partition(":")[0] for label in labels[:2]] == ["Use Brew", "Melee Attack"]
    assert sum("Brew" in label for label in labels) == 1


def test_what_cannot_work_is_useless_and_is_not_featured():
    game = duel(armour=5)
    brew(game, boon=None, heal=2)
    game.activate()

    assert caution(game, "melee") is caution(game, "brew") is Caution.USELESS
    assert not [label for label in featured(game) if "Attack" in label or "Brew" in label]


def test_what_hits_a_friend_is_harmful_and_is_not_featured():
    game = duel()
    game.hero(1, at="1F7")
    unique(game, move=0, offensive=True, rolls="str", area="wave", size=1, affects="dangerous")
    game.activate()

    assert (caution(game, "trick"), caution(game, "melee")) == (Caution.HARMFUL, None)
    assert "Trick" not in featured(game)


def test_a_group_of_squares_holds_only_those_of_its_tile():
    game = given(tiles=2)
    game.hero(at="1L6")
    view, prompt = game.activate().view(0), game.prompt()
    moves = [c for c in prompt.choices if isinstance(c, MoveChoice) and c.why is MoveGoal.SQUARE]

    labels = [game.game.words.label(view, prompt, move, NAMES) for move in moves]

    assert {(label.text[0], label.group) for label in labels} == {
        ("1", "Go to a square of tile 1"),
        ("2", "Go to a square of tile 2"),
    }


@cache
def decisions(seed):
    """Of a whole game in which everyone takes the first featured choice, or else the first."""
    state, found = GAME.setup([None] * (3 + seed % 3), {}, seed).state, []
    while not state.over:
        prompt = next(prompt for prompt in GAME.prompts(state) if prompt.blocks)
        view = GAME.view(state, prompt.seat)
        choices = GAME.featured(view, prompt) or prompt.choices[:6]
        result = GAME.apply(
            state, prompt.seat, Answer(prompt.id, choices[0].key if choices else "")
        )
        found.append((view, prompt, choices, result))
        state = result.state
        assert len(found) < 600
    return found


def test_a_typical_activation_takes_at_most_six_taps():
    """Take turn is one. Picking the pair, and a pet's turn, count toward the Hero's."""
    taps = Counter()
    for seed in SEEDS:
        for view, prompt, *_ in decisions(seed)[1:]:
            if not isinstance(prompt.question, Share):
                begins = isinstance(prompt.question, ChoosePair)
                taps[seed, view.world.activations + begins] += 1

    assert len(taps) > 50
    assert 1 + median(taps.values()) <= 6


def test_a_typical_post_is_under_500_characters():
    lengths, words = [], GAME.words
    for seed in SEEDS:
        records, lines = [], []
        for *_, result in decisions(seed):
            told = 0
            for frame in result.frames:
                view = GAME.view(frame.state, None)
                names = NAMES[: len(view.world.heroes)]
                lines += words.highlights(
                    view, records + result.records[told : frame.records], names
                )
                records, told = [], frame.records
            records += result.records[told:]
            if result.frames:
                lines += [words.headline(view), *words.standings(view, names)]
                lengths.append(PING + len("\n".join(lines)))
                lines = []

    assert median(lengths) < 500


def test_an_activation_is_posted_once_whatever_its_upkeep_asks():
    frames = [(s, f) for s in (*SEEDS, 4) for *_, result in decisions(s) for f in result.frames]
    calls = [(s, f) for s, f in frames if f.label in (UPKEEP, FirstAct.moment)]

    assert {type(f.state.agenda[-1]) for _, f in calls} == {
        FirstAct,
        FirstShapeshift,
        FirstSpendCoin,
    }
    assert len({(s, f.state.world.activations) for s, f in calls}) == len(calls)


def in_words(view, prompt, choices, result):
    words, names = GAME.words, NAMES[: len(view.world.heroes)]
    after = GAME.view(result.state, None)
    yield from words.events(after, result.records, names)
    yield from words.highlights(after, result.records, names)
    yield words.question(view, prompt, names)
    for forecast in GAME.forecasts(view, prompt, [choice.key for choice in choices]):
        yield words.label(view, prompt, forecast.choice, names).text
        yield words.forecast(view, forecast, names)


def notation_in(lines):
    return [line for line in lines if NOTATION.search(SQUARE.sub("", line))]


def test_no_post_or_panel_of_a_game_has_a_tag_or_any_notation():
    assert not notation_in(line for each in decisions(SEEDS[1]) for line in in_words(*each))


def test_no_card_term_or_hand_has_any_notation():
    view, reference = decisions(SEEDS[1])[-1][0], GAME.words.reference()
    names = NAMES[: len(view.world.heroes)]
    passages = [*reference.help, *GAME.words.hand(view, names), *GAME.words.details(view, names)]
    cards = (line for card in reference.cards.values() for line in card.text.split("\n")[:-1])

    assert not notation_in([*cards, *reference.terms.values(), *GAME.words.board(view, names)])
    assert not notation_in(f"{passage.title}: {passage.text}" for passage in passages)


@pytest.mark.parametrize(
    "term", ["spawning point", "wrath", "Bane", "Backlash", "Armor", "activation", "square", "🟦"]
)
def test_the_glossary_explains(term):
    assert GAME.words.reference().terms[term].endswith(".")


def test_an_attack_is_left_out_beside_one_that_is_better_in_every_way():
    def attacks(**action):
        game = duel(hearts=1)
        unique(game, offensive=True, rolls="dex", range=1, **action)
        return {label.partition(":")[0] for label in featured(game.activate()) if ":" in label}

    assert attacks(cost=1) == {"Trick"}
    assert attacks(cost=2) == {"Trick", "Melee Attack"}


def test_no_move_is_offered_to_what_an_offered_action_goes_to_anyway():
    game = given()
    game.hero(at="1F6")
    token(game, Find.COIN, "1F9")

    labels = featured(game.activate())

    assert [label for label in labels if "coin" in label] == ["Scavenge: the princess coin"]


def test_the_way_to_the_goal_is_offered_behind_nearer_business():
    game = given(tiles=3)
    game.hero(at="1F6", perks={"actions": 1})
    game.real.searched = [0]
    game.monster("1F7", hearts=3)
    game.monster("1A1", rank="mini-boss", hearts=6)
    point(game, "3J6", kind="pit", hearts=4)

    labels = featured(game.activate().dice("b0").use("melee", "M1"))

    assert (labels[0], labels[-1]) == ("End turn", "Go toward Pit (spawning point)")
