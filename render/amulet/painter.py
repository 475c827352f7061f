"""Amulet behind the painter's interface."""

from PIL.Image import Image

from render.amulet.board import draw_board
from render.amulet.notices import offers_in
from render.kit.painter import Painter, Subject
from rules.amulet.content import Pack
from rules.amulet.world import World


class AmuletPainter(Painter[World, Pack]):
    def board(self, subject: Subject[World]) -> Image:
        view = subject.view
        winners = self.game.result(view.world).winners if view.over else ()
        return draw_board(self.game.scene(view), subject, winners, {})

    def panel(self, subject: Subject[World]) -> Image:
        return draw_board(self.game.scene(subject.view), subject, (), offers_in(subject))

    def hand(self, subject: Subject[World]) -> Image:
        return self.board(subject)
