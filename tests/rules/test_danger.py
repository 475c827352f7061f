"""The sampled chance that a hero falls, and the squares that the enemy threatens."""

from functools import cache
from itertools import islice

import pytest

from rules.catalogue import GAMES
from rules.core.computer.playout import play
from rules.core.engine.chance import Chance
from rules.core.engine.prompts import Answer
from rules.core.engine.zones import redeal
from rules.core.forecast.danger import MOST_TRIALS, estimates
from rules.core.geometry.grid import Square
from rules.dungeon.play import danger as dungeon
from rules.gargoyles.play import danger as gargoyles
from tests.rules.dungeon import given as in_dungeon
from tests.rules.gargoyles import given as in_city

KINDS = ("gargoyles", "dungeon")
REAL_TURNS = 8


def estimate(game, state, prompt, key="end"):
    view = game.view(state, prompt.seat)
    figures = estimates(game, game.threat, view, prompt, [key], {})
    return [found[key] for found in figures if found]


@cache
def turn_ends(kind):
    """Positions of a game of random heroes, in which ending the turn lets the enemy act."""
    game, found = GAMES[kind].builtin(), {}
    options, seed = ({"difficulty": "brutal"}, 4) if kind == "dungeon" else ({}, 3)
    for decision in islice(play(game, [None] * 3, options, seed), 120):
        prompt = next(p for p in game.prompts(decision.before) if p.id == decision.answer.prompt)
        if not (prompt.blocks and game.threat.ends_turn in prompt.choices):
            continue
        turn = game.words.headline(game.view(decision.before, None))
        if turn not in found and (figures := estimate(game, decision.before, prompt)):
            found[turn] = decision.before, prompt, figures[-1]
    return game, [*found.values()]


def reshuffled(game, state, seed):
    """With other dice to come, and the cards that nobody sees in another order."""
    other = game.codec.copy(state)
    other.chance = Chance.seeded(seed)
    redeal(other.world, other.chance)
    return other


def someone_falls(game, state, prompt):
    """By `apply`, as at a real table."""
    standing = [hero for hero, left in game.threat.health(game.position(state)).items() if left]
    state = game.apply(state, prompt.seat, Answer(prompt.id, "end")).state
    while not state.over:
        asked = next(each for each in game.prompts(state) if each.blocks)
        if isinstance(asked.question, game.threat.heroes_act):
            break
        state = game.apply(state, asked.seat, Answer(asked.id, asked.default)).state
    health = game.threat.health(game.position(state))
    return any(not health.get(hero) for hero in standing)


@pytest.mark.parametrize("kind", KINDS)
def test_estimates_agree_with_what_then_happens(kind):
    game, positions = turn_ends(kind)
    said, seen = [], []
    for state, prompt, danger in positions[:2] + positions[2:][-4:]:
        assert 2 <= danger.trials <= MOST_TRIALS
        turns = [reshuffled(game, state, 100 + seed) for seed in range(REAL_TURNS)]
        said.append(danger.falls / danger.trials)
        seen.append(sum(someone_falls(game, each, prompt) for each in turns) / REAL_TURNS)

    assert min(said) == 0
    assert max(said) > 0.2, "both safe and dangerous turns are tried"
    assert sum(abs(a - b) for a, b in zip(said, seen, strict=True)) / len(said) < 0.2


@pytest.mark.parametrize("kind", KINDS)
def test_an_estimate_is_the_same_whatever_the_hidden_cards_and_dice_will_be(kind):
    game, positions = turn_ends(kind)
    state, prompt, danger = max(positions, key=lambda each: each[2].falls * each[2].trials)
    for seed in range(2):
        assert estimate(game, reshuffled(game, state, seed), prompt)[-1] == danger


def test_neither_the_next_villain_card_nor_a_teammates_hand_shows_in_an_estimate():
    def figures(villains, hand, deck):
        match = in_city.given(
            "ann:D4:1 bob:A1 xanatos:E4",
            villains=villains,
            hands={"bob": hand},
            decks={"bob": deck},
        )
        return estimate(match.game, match.state, match.prompts[0])

    one = figures("jet calm", "cover", "rest")
    assert one == figures("calm jet", "rest", "cover")
    assert 0 < one[-1].falls < one[-1].trials


def test_a_choice_that_keeps_the_turn_has_no_estimate():
    match = in_city.given("ann:D4 bob:A1")
    step = next(choice.key for choice in match.prompts[0].choices if "d5" in choice.key)
    assert estimate(match.game, match.state, match.prompts[0], step) == []


@pytest.mark.parametrize("kind", KINDS)
def test_an_estimate_is_the_same_when_a_later_prompt_finds_the_same_position(kind):
    game, positions = turn_ends(kind)
    state, prompt, danger = max(positions, key=lambda each: each[2].falls * each[2].trials)
    for prompts_since in (1, 2, 3):
        later = game.codec.copy(state)
        later.serial += prompts_since
        assert estimate(game, later, prompt)[-1] == danger


def test_a_few_trials_meet_each_card_that_the_enemy_may_draw():
    figures = []
    for cards in range(4, 10):
        match = in_city.given("ann:D4:1 bob:A1 xanatos:E4", villains="calm " * cards + "jet")
        figures.append(estimate(match.game, match.state, match.prompts[0])[-1])

    assert all(each.trials == MOST_TRIALS and each.falls <= 3 for each in figures)
    assert sum(each.falls for each in figures) >= len(figures) / 2


def test_trials_stop_soon_where_no_hero_comes_near_to_falling():
    match = in_city.given("ann:D4 bob:A1 xanatos:L9", villains="calm calm")
    last = estimate(match.game, match.state, match.prompts[0])[-1]
    assert last.trials <= 3
    assert (last.falls, last.close) == (0, False)


def city_threats(pieces, villains):
    match = in_city.given(pieces, villains=villains)
    return match, gargoyles.threatened(match.game.position(match.view(None)))


@pytest.mark.parametrize("square", [f"{column}4" for column in "BCDEFGHIJK"])
def test_a_square_of_the_city_is_threatened_just_if_a_hero_there_is_attacked(square):
    match, threatened = city_threats(f"ann:{square} bob:L9 xanatos:A4", "jet jet")
    attacked = "xanatos>ann" in match.play("end").attacks
    assert (Square.named(square) in threatened) == attacked


def test_the_city_is_threatened_by_any_card_to_come_but_not_by_a_stunned_enemy():
    _, threatened = city_threats("ann:D4 bob:A1 xanatos:E4", "calm jet")
    assert Square.named("D4") in threatened
    assert city_threats("ann:D4 bob:A1 xanatos:E4", "jet calm")[1] == threatened
    assert Square.named("D4") not in city_threats("ann:D4 bob:A1 xanatos:E4:stunned", "jet")[1]


@pytest.mark.parametrize("column", "BCDEFGHIJK")
def test_a_dungeon_square_is_threatened_just_if_a_move_and_a_fight_reach_it(column):
    game = in_dungeon.given()
    game.hero(at=f"1{column}2")
    game.real.heroes[0].wrath = 1
    game.monster("1A2")
    game.command("move", "fight")
    threatened = dungeon.threatened(game.position) >> game.at(f"1{column}2") & 1

    game.consul()

    assert bool(threatened) == bool(game.world.rolls)
