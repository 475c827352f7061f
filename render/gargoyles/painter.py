"""Gargoyles: Awakening behind the painter's interface."""

from PIL.Image import Image

from render.gargoyles.board.highlights import Highlights, highlights_in
from render.gargoyles.board.layers import draw_board
from render.gargoyles.cards.hand import draw_hand
from render.kit.painter import Painter, Subject
from rules.gargoyles.model.pack import Pack
from rules.gargoyles.model.world import World


class GargoylesPainter(Painter[World, Pack]):
    def _city(self, subject: Subject[World], highlights: Highlights) -> Image:
        return draw_board(
            self.game.position(subject.view), subject, self.winners(subject), highlights
        )

    def board(self, subject: Subject[World]) -> Image:
        return self._city(subject, Highlights({}, set(), {}, None))

    def panel(self, subject: Subject[World]) -> Image:
        return self._city(subject, highlights_in(self.game.position(subject.view), subject))

    def hand(self, subject: Subject[World]) -> Image:
        assert subject.view.seat is not None
        return draw_hand(self.game.position(subject.view), subject.view.seat)
