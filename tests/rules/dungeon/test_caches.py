"""What is remembered for speed never changes a result."""

from itertools import islice

from rules.core.computer.playout import random_play
from rules.core.engine.steps import Position
from rules.dungeon.game import Dungeon
from rules.dungeon.model.lookups import board_for
from rules.dungeon.model.map.routes import reach_from, search_from
from rules.dungeon.model.stats import body, stats
from rules.dungeon.play.heroes import activation
from tests.rules.dungeon.given import position


def test_a_game_goes_the_same_when_all_is_forgotten_after_every_move():
    def states():
        return (d.result.state for d in islice(random_play(Dungeon.builtin(), 3, {}, 3), 80))

    remembered = list(states())
    for state, expected in zip(states(), remembered, strict=True):
        assert state == expected
        for cache in (activation._remembered, reach_from, search_from, board_for):
            cache.cache_clear()


def test_the_short_way_to_a_body_agrees_with_the_full_stats():
    game = Dungeon.builtin()
    for decision in islice(random_play(game, 4, {}, 5), 150):
        table = Position(decision.before.world, game.pack)
        for model in table.world.models.values():
            assert body(table, model) == stats(table, model).body


def test_a_point_that_lends_an_immunity_is_not_overlooked():
    game = position()
    near, far = (game.monster(at, hearts=3, affinity=["emerald"]) for at in ("1G6", "1E6"))
    glow = {"range": 2, "affinity": "emerald", "perks": {"immune": ["poison"]}}
    game.monster("1I6", rank="point", hearts=4, spawns={"mook": 1}, emanates=glow)

    bodies = [body(game.table, game.model(tag)) for tag in (near, far)]

    assert [own.immune for own in bodies] == [{"poison"}, set()]
