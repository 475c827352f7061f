"""Positions to draw."""

from render.gargoyles.board.layout import cells_of
from render.gargoyles.painter import GargoylesPainter
from render.kit.painter import Subject
from rules.core.engine.options import AS_JOINED, SEATING
from rules.core.geometry.grid import Square
from rules.gargoyles.game import Gargoyles

GAME = Gargoyles.builtin()
PACK = GAME.pack
PAINTER = GargoylesPainter(GAME)
CELLS = cells_of(PACK.city)
NAMES = ("Red", "Blue", "Green", "Gold", "Violet")
at = Square.named


def night(scenario="information", roles=("goliath", "elisa")):
    """A new game, with seat 0 to play."""
    options = {"scenario": scenario, SEATING.key: AS_JOINED.key}
    return GAME.setup(roles, options, 1).state


def subject(state, seat=None, names=NAMES, **more):
    return Subject(GAME.view(state, seat), names[: len(state.world.players)], **more)


def board(state, **more):
    return PAINTER.board(subject(state, **more))


def panel(state, **more):
    return PAINTER.panel(subject(state, 0, **more))


def hand(state, seat=0):
    return PAINTER.hand(subject(state, seat))


def around(square, margin=16):
    left, top, right, bottom = CELLS.box(square)
    return left - margin, top - margin, right + margin, bottom + margin
