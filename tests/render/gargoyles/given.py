"""Positions to draw."""

from render.gargoyles.board.camera import whole
from render.gargoyles.board.figures import badges, occupied
from render.gargoyles.board.highlights import highlights_in
from render.gargoyles.board.picture import CityPicture
from render.gargoyles.board.room import Room
from render.gargoyles.painter import GargoylesPainter
from render.kit.painter import Subject
from rules.core.engine.options import AS_JOINED, SEATING
from rules.core.geometry.grid import Square
from rules.gargoyles.game import Gargoyles

GAME = Gargoyles.builtin()
PACK = GAME.pack
PAINTER = GargoylesPainter(GAME)
CELLS = whole(PACK.city)
NAMES = ("Red", "Blue", "Green", "Gold", "Violet")
at = Square.named


def night(scenario="information", roles=("goliath", "elisa")):
    """A new game, with seat 0 to play."""
    options = {"scenario": scenario, SEATING.key: AS_JOINED.key}
    return GAME.setup(roles, options, 1).state


def subject(state, seat=None, names=NAMES, **more):
    return Subject(GAME.view(state, seat), names[: len(state.world.players)], **more)


def board(state, **more):
    """Of the whole city, in which every square has its fixed place."""
    return PAINTER.overview(subject(state, **more))


def panel(state, **more):
    """Likewise."""
    shown = subject(state, 0, **more)
    position = GAME.position(shown.view)
    return CityPicture(position, shown, highlights_in(position, shown), entire=True).draw(())


def hand(state, seat=0):
    return PAINTER.hand(subject(state, seat))


def room_in(position, cells):
    """With every figure's name and numbers."""
    shown = position.world.figures.values()
    writing = [part for figure in shown for part in badges(position, cells, figure)]
    return Room(cells, occupied(position.world), writing)


def around(square, margin=16):
    left, top, right, bottom = CELLS.box(square)
    return left - margin, top - margin, right + margin, bottom + margin
