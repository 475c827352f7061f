"""Positions to draw, and where to look in them."""

from functools import cache

from render.kingdom.board.layout import layout_for
from render.kingdom.painter import KingdomPainter
from render.kingdom.theme import PLATE, ROOM
from render.kit.painter import Subject
from rules.core.computer.playout import random_play
from rules.kingdom.game import Kingdom
from rules.kingdom.text.summary import ranked_scores

GAME = Kingdom.builtin()
PACK = GAME.pack
PAINTER = KingdomPainter(GAME)
NAMES = ("Red", "Blue", "Green", "Gold")


@cache
def played(players=4, dungeon="hateskull", seed=1):
    """Every state of a random game. Copy one before changing it."""
    decisions = random_play(GAME, players, {"dungeon": dungeon}, seed)
    return [decision.result.state for decision in decisions]


def midgame():
    """Four players between turns, with no trail."""
    state = GAME.codec.copy(next(s for s in played() if s.world.turns_taken == 13))
    state.world.trail = None
    return state


def subject(state, seat=None, names=NAMES, **more):
    return Subject(GAME.view(state, seat), names[: len(state.world.heroes)], **more)


def board(state, **more):
    return PAINTER.board(subject(state, **more))


def layout_of(state):
    return layout_for(len(state.world.ring), len(state.world.heroes))


def card_tiles(state):
    return [tile for tile, placed in enumerate(state.world.ring) if placed]


def room_box(state, tile, part=(0, 0, *ROOM)):
    x, y = layout_of(state).rooms[tile]
    left, top = int(x - ROOM[0] / 2), int(y - ROOM[1] / 2)
    return left + part[0], top + part[1], left + part[2], top + part[3]


def plate_box(state, seat):
    view = GAME.view(state, None)
    x, y = layout_of(state).plate([*ranked_scores(GAME.position(view), over=view.over)].index(seat))
    return tuple(
        int(at + way * side / 2) for way in (-1, 1) for at, side in zip((x, y), PLATE, strict=True)
    )
