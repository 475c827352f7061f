"""Amulet behind the painter's interface."""

from PIL.Image import Image

from render.amulet.board import draw_board
from render.amulet.finished import draw_finished, finished_in
from render.amulet.illustrations import illustration
from render.amulet.offers import Offers, offers_in
from render.amulet.pad import draw_pad
from render.amulet.panels import close_up
from render.kit.painter import Painter, Subject
from rules.amulet.content import Pack
from rules.amulet.world import World


class AmuletPainter(Painter[World, Pack]):
    def _map(self, subject: Subject[World], offers: Offers) -> Image:
        return draw_board(self.game.position(subject.view), subject, self.winners(subject), offers)

    def board(self, subject: Subject[World]) -> Image:
        if event := finished_in(subject):
            return draw_finished(self.game.position(subject.view), subject, event)
        return self._map(subject, {})

    def panel(self, subject: Subject[World]) -> Image:
        seat = subject.view.seat
        near = None if seat is None else close_up(self.game.position(subject.view), subject, seat)
        return near or self._map(subject, offers_in(subject))

    def illustration(self, key: str) -> Image | None:
        return illustration(self.pack, key)

    def hand(self, subject: Subject[World]) -> Image:
        seat = subject.view.seat
        assert seat is not None
        if seat in subject.view.world.undrafted:
            return self._map(subject, {})
        return draw_pad(self.game.position(subject.view), seat, subject.names[seat])
