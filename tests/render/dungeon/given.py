"""Pictures of the rule tests' positions, and where to look in them."""

from render.dungeon.board.closeup import framed
from render.dungeon.board.offers import offers_in
from render.dungeon.board.panel import panel_window
from render.dungeon.board.trail import Trail
from render.dungeon.board.window import Place
from render.dungeon.painter import DungeonPainter
from render.kit.painter import Subject
from tests.rules.dungeon.given import given

NAMES = ("Red", "Blue", "Green", "Gold", "Violet")


def corner(**options):
    """With the first Hero at 1F5, so that the board shows the squares round 1D4."""
    game = given(**options)
    for seat, at in enumerate(("1F5", "1G5", "1H5", "1G6", "1H6")[: len(game.real.heroes)]):
        game.hero(seat, at)
    game.real.start = game.at("1L12")
    return game


def subject(game, seat=None, names=NAMES, **fields):
    return Subject(game.view(seat), names[: len(game.real.heroes)], **fields)


def draw(game, kind="board", seat=None, **fields):
    return getattr(DungeonPainter(game.game), kind)(subject(game, seat, **fields))


def describe(game, kind="board", seat=None, **fields):
    return DungeonPainter(game.game).describe(kind, subject(game, seat, **fields))


def windows(game, events=()):
    return framed(Trail(game.position, events), subject(game, events=events))


def in_view(game, name, events=()):
    return any(window.shows(Place(game.at(name))) for window in windows(game, events))


def _box(window, place, slack):
    assert window.shows(place)
    (x, y), half = window.centre(place), place.size * window.cell // 2 + slack
    x, y = int(x), int(y)
    return x - half, y - half, x + half, y + half


def square_box(game, name, size=1, slack=0, events=()):
    (window,) = windows(game, events)
    return _box(window, Place(game.at(name), size), slack)


def panel_view(game, seat=0, **fields):
    offers = offers_in(game.position, subject(game, seat, **fields))
    return panel_window(Trail(game.position), offers)


def panel_box(game, name, slack=0, **fields):
    return _box(panel_view(game, **fields), Place(game.at(name)), slack)
