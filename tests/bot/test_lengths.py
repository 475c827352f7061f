"""Hand-offs, and the lengths that the lobby and the docs give."""

from itertools import pairwise
from pathlib import Path

import pytest

from benchmarks.lengths import as_markdown
from bot.simulation.games import Plan
from bot.simulation.hand_offs import HandOffs
from bot.simulation.report import in_words
from bot.simulation.running import play_games
from rules.catalogue import GAMES
from rules.core.computer.playout import random_play
from rules.core.lengths import lengths_of
from tests.toy.game import Toy


def counted(game, players, options, seed):
    hand_offs, seats = HandOffs(), []
    for before, seat, answer, result in random_play(game, players, options, seed):
        hand_offs.answered(before, seat, answer.prompt, result.state)
        seats.append(seat)
    changes = 1 + sum(seat != last for last, seat in pairwise(seats))
    return hand_offs, changes


def test_in_a_game_of_turns_each_change_of_seat_is_one_hand_off_and_one_wait():
    hand_offs, changes = counted(GAMES["kingdom"].builtin(), 3, {}, 0)
    assert hand_offs.count == hand_offs.waits == changes


def test_seats_that_are_asked_together_share_a_wait():
    hand_offs, _ = counted(Toy.builtin(), 3, {}, 0)
    assert hand_offs.waits < hand_offs.count


def test_a_fight_that_overlaps_later_turns_is_no_further_hand_off():
    hand_offs, changes = counted(GAMES["amulet"].builtin(), 3, {}, 0)
    assert hand_offs.count < changes


def test_days_follow_from_the_answering_time():
    game = GAMES["kingdom"].builtin()
    report = play_games(game, Plan(2, players=3, answer_hours=12), jobs=1)
    assert report.days_a_game.mean == report.waits_a_game.mean / 2 > 0
    assert "at 12 h an answer" in in_words(game, report)


@pytest.mark.parametrize("name", GAMES)
def test_every_mode_and_size_is_measured_and_on_the_games_page(name):
    game, lengths = GAMES[name].builtin(), lengths_of(GAMES[name])
    first = game.options()[0]
    sizes = {mode.key: [*game.seats_for({first.key: mode.key})] for mode in first.settings}
    assert {mode: [*by_seats] for mode, by_seats in lengths.items()} == sizes
    page = Path(__file__).parents[2] / "docs" / f"{name}.md"
    assert as_markdown(game, lengths) in page.read_text(encoding="utf-8")
