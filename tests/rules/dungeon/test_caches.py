"""What is remembered for speed never changes a result."""

from itertools import islice

from rules.core.playout import random_play
from rules.dungeon.game import Dungeon
from rules.dungeon.heroes import activation
from rules.dungeon.map.routes import reach_from
from rules.dungeon.world import board_for


def test_a_game_goes_the_same_when_all_is_forgotten_after_every_move():
    def states():
        return (d.result.state for d in islice(random_play(Dungeon.builtin(), 3, {}, 3), 80))

    remembered = list(states())
    for state, expected in zip(states(), remembered, strict=True):
        assert state == expected
        for cache in (activation._remembered, reach_from, board_for):
            cache.cache_clear()
