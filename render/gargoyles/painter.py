"""Gargoyles: Awakening behind the painter's interface."""

from collections.abc import Iterable

from PIL.Image import Image

from render.gargoyles.board.alt_text import alt_text
from render.gargoyles.board.highlights import NO_HIGHLIGHTS, highlights_in
from render.gargoyles.board.layout import HEADING_PARTS
from render.gargoyles.board.picture import CityPicture
from render.gargoyles.cards.hand import draw_hand
from render.gargoyles.turn.scenes import turn_scenes
from render.kit.painter import Painter, PictureKind, Subject, Turn
from render.kit.pen import Box
from render.kit.scene import Scene
from rules.core.engine.state import View
from rules.core.geometry.grid import Square
from rules.gargoyles.model.pack import Pack
from rules.gargoyles.model.world import World

_NAME_CLEARANCE = 14
"""A frame round a figure would otherwise cut the name of the figure above it."""


class GargoylesPainter(Painter[World, Pack]):
    def city(self, kind: PictureKind, subject: Subject[World]) -> CityPicture:
        position = self.game.position(subject.view)
        marked = highlights_in(position, subject) if kind == "panel" else NO_HIGHLIGHTS
        return CityPicture(position, subject, marked, entire=kind == "overview")

    def board(self, subject: Subject[World]) -> Image:
        return self.city("board", subject).draw(self.winners(subject))

    def overview(self, subject: Subject[World]) -> Image:
        return self.city("overview", subject).draw(self.winners(subject))

    def panel(self, subject: Subject[World]) -> Image:
        return self.city("panel", subject).draw(self.winners(subject))

    def locate(self, subject: Subject[World], thing: str) -> Box:
        """A figure's id, a square, or a part of the heading."""
        if thing in HEADING_PARTS:
            return HEADING_PARTS[thing]
        figure = subject.view.world.figures.get(thing)
        cells = self.city("panel", subject).cells
        if figure is None:
            return cells.box(Square.named(thing))
        left, top, right, bottom = cells.box(figure.square)
        return left, top + _NAME_CLEARANCE, right, bottom

    def hand(self, subject: Subject[World]) -> Image:
        return draw_hand(self.game.position(subject.view), subject.view.own_seat)

    def scenes(self, before: View[World], turn: Turn[World]) -> Iterable[Scene]:
        resting = self.city("board", turn.after)
        return turn_scenes(self.game.position(before), resting.position, turn, resting.cells)

    def describe(self, kind: PictureKind, subject: Subject[World]) -> str:
        if kind == "hand":
            return super().describe(kind, subject)
        return alt_text(self.city(kind, subject))
