"""What is remembered for speed never changes a result."""

from itertools import islice

from rules.core.computer.playout import random_play
from rules.dungeon.game import Dungeon
from rules.dungeon.model.lookups import board_for
from rules.dungeon.model.map.routes import reach_from
from rules.dungeon.model.stats import CachedPosition, stats
from rules.dungeon.play.heroes.activation import _choices
from tests.rules.dungeon.given import given


def test_a_game_goes_the_same_when_all_is_forgotten_after_every_move():
    def states():
        return (d.result.state for d in islice(random_play(Dungeon.builtin(), 3, {}, 3), 80))

    remembered = list(states())
    for state, expected in zip(states(), remembered, strict=True):
        assert state == expected
        for cache in (reach_from, board_for, _choices):
            cache.cache_clear()


def test_a_cached_position_gives_the_same_stats():
    game = Dungeon.builtin()
    for decision in islice(random_play(game, 4, {}, 5), 150):
        position = game.position(decision.before)
        cached = CachedPosition(position)
        for model in position.world.models.values():
            assert stats(cached, model) == stats(position, model)


def test_a_point_that_lends_an_immunity_is_not_overlooked():
    game = given()
    near, far = (game.monster(at, hearts=3, affinity=["emerald"]) for at in ("1G6", "1E6"))
    glow = {"range": 2, "affinity": "emerald", "perks": {"immune": ["poison"]}}
    game.monster("1I6", rank="point", hearts=4, spawns={"mook": 1}, emanates=glow)

    assert [game.stats(tag).immune for tag in (near, far)] == [{"poison"}, set()]
