"""Positions to draw."""

from render.amulet.board.layout import valley_of
from render.amulet.painter import AmuletPainter
from render.kit.painter import Mark, Subject
from rules.amulet.game import Amulet
from rules.amulet.model.terms import Phase, Place
from rules.amulet.model.world import Fight
from rules.amulet.play.locations.fights import FightForm
from rules.core.engine.options import AS_JOINED, SEATING

GAME = Amulet.builtin()
PACK = GAME.pack
PAINTER = AmuletPainter(GAME)
VALLEY = valley_of(PACK)
NAMES = ("Red", "Blue", "Green", "Gold", "Violet")
CHARACTERS = ("mage", "cleric", "hunter", "paladin", "rogue")


def morning(players=2, mode="competitive", game=GAME):
    """A new game, in which seat 0 is the Mage."""
    return game.setup(CHARACTERS[:players], {"mode": mode, SEATING.key: AS_JOINED.key}, 1).state


def fighting(monster="cinder-imp", weapons=("wand", "staff")):
    state = morning()
    state.world.players[0].fight = Fight(monster, Place.LAIR, Phase.MORNING, list(weapons))
    state.asides.append(FightForm(0))
    return state


def subject(state, seat=None, names=NAMES, **more):
    return Subject(GAME.view(state, seat), names[: len(state.world.players)], **more)


def board(state, **more):
    return PAINTER.board(subject(state, **more))


def panel(state, **more):
    return PAINTER.panel(subject(state, 0, **more))


def lettered(state, *choices, tags="ABCDEFGHIJKL"):
    return panel(state, choices=choices, marks=[Mark(tag, ()) for tag in tags[: len(choices)]])


def hand(state):
    return PAINTER.hand(subject(state, 0))
