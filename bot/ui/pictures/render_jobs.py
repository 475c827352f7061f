"""What the workers draw. All that goes in can be pickled, and all that comes out is encoded."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace
from PIL.Image import Image

from render.kit.chance_chart import Chances, chance_chart
from render.kit.chart import score_chart
from render.kit.encoding import encode
from render.kit.page import at_half_size
from render.kit.painter import AnyPainter, PictureKind, Subject
from render.kit.pointer import pointed
from render.kit.sheet import draw_sheet
from render.kit.standings import Sheet, draw_standings
from rules.core.engine.formats import Part, upgraded
from rules.core.game import AnyGame

HALVED = ("board", "panel")
"""Discord shows them smaller still. The other kinds are asked for, to be looked at closely."""


def picture(painter: AnyPainter, kind: PictureKind, subject: Subject[Any]) -> bytes:
    image: Image = getattr(painter, kind)(replace(subject, small=kind in HALVED))
    if kind in HALVED:
        image = at_half_size(image)
    if subject.pointing:
        image = pointed(image, [painter.locate(subject, thing) for thing in subject.pointing])
    return encode(image)


def chart(game: AnyGame, names: Sequence[str], states: Sequence[tuple[int, bytes]]) -> bytes:
    loaded = (game.codec.load(upgraded(type(game), Part.STATE, *state)) for state in states)
    tallies = [game.tallies(game.view(state, None)) for state in loaded]
    return encode(score_chart(names, tallies, game.tally_name))


def chances(_: AnyPainter, drawn: Chances) -> bytes:
    return encode(chance_chart(drawn))


def standings(page: Sheet) -> bytes:
    return encode(draw_standings(page))


def sheet(painter: AnyPainter, cards: Sequence[str]) -> bytes:
    return encode(draw_sheet(painter, cards, columns=2))
