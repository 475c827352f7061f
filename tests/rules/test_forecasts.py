"""In every game, what a choice is said to do comes from the rules that resolve it."""

from contextlib import suppress
from itertools import count, islice
from random import Random

import pytest
from msgspec.structs import replace

from rules.catalogue import GAMES
from rules.core.computer.playout import random_play
from rules.core.engine.refusals import BadSetup
from rules.core.engine.runner import Runaway
from tests.packs.mutants import mutant
from tests.rules.conformance.depth import DEPTH
from tests.rules.conformance.foresight import check_forecasts
from tests.rules.conformance.matches import Table, answered
from tests.rules.conformance.odds import check_amounts, nodes
from tests.toy.game import Toy

ALL = [kind.builtin() for kind in (*GAMES.values(), Toy)]
THROWS = 400


def forecasts(game, seeds):
    """Of the moves made in random games, each with its view and prompt."""
    for seed in seeds:
        for decision in random_play(game, game.seats_for({})[-1], {}, seed):
            prompt, view = answered(game, decision), game.view(decision.before, decision.seat)
            yield decision, view, prompt, *game.forecasts(view, prompt, [decision.answer.key])


@pytest.mark.parametrize("game", ALL, ids=lambda game: game.id)
def test_most_lines_cannot_be_written_without_the_forecast(game):
    names, changed = list("ABCDEF"), []
    for _, view, _, forecast in islice(forecasts(game, range(9)), 200):
        empty = replace(forecast, events=[], after=view, impacts={}, unknown=None, throws=[])
        empty.next_prompt, empty.branches = None, []
        if line := game.words.forecast(view, forecast, names):
            changed.append(line != game.words.forecast(view, empty, names))
    assert sum(changed) > len(changed) / 2


@pytest.mark.parametrize("game", [GAMES["gargoyles"], GAMES["dungeon"], Toy], ids=lambda g: g.id)
def test_real_dice_bear_out_the_odds(game):
    game, random, seen = game.builtin(), Random(0), set()
    for decision, _, prompt, forecast in forecasts(game, range(6 * DEPTH)):
        odds = frozenset(amount.chance for amount in forecast.impacts.values()) - {1}
        if forecast.throws and odds and odds not in seen and len(seen) < 5 * DEPTH:
            assert sum(1 for _ in nodes(forecast)) > 2
            seen.add(odds)
            key = decision.answer.key
            check_amounts(game, decision.before, prompt, key, forecast, random, THROWS)
    assert seen


@pytest.mark.parametrize("kind", GAMES.values(), ids=lambda kind: kind.id)
@pytest.mark.parametrize("seed", range(3 * DEPTH))
def test_forecasts_hold_with_an_altered_pack(kind, seed):
    games = (mutant(kind, number, changes=40) for number in count(10 * seed))
    game, random, moves = next(g for g in games if g.pack != kind.builtin().pack), Random(seed), []
    table = Table(game, game.seats_for({})[-1], {}, {})
    with suppress(Runaway, BadSetup):
        moves += islice(random_play(game, table.players, {}, seed), 150)
    assert moves
    for decision in random.sample(moves, min(len(moves), 15)):
        check_forecasts(table, decision, random)
