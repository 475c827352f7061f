"""Pictures of the rule tests' positions, and where to look in them."""

from render.dungeon.board.closeup import board_window
from render.dungeon.painter import DungeonPainter
from render.dungeon.theme import CELL, MAP_LEFT, MAP_TOP
from render.kit.painter import Subject

NAMES = ("Red", "Blue", "Green", "Gold", "Violet")


def subject(game, seat=None, names=NAMES, **fields):
    return Subject(game.view(seat), names[: len(game.real.heroes)], **fields)


def draw(game, kind="board", seat=None, **fields):
    return getattr(DungeonPainter(game.game), kind)(subject(game, seat, **fields))


def window(game, **fields):
    return board_window(game.position, subject(game, **fields))


def square_box(game, name, size=1, slack=0):
    x, y = window(game).centre(game.at(name), size)
    half = size * CELL // 2 + slack
    x, y = MAP_LEFT + int(x), MAP_TOP + int(y)
    return x - half, y - half, x + half, y + half
