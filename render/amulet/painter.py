"""Amulet behind the painter's interface."""

from PIL.Image import Image

from render.amulet.board.finished import draw_finished, finished_in
from render.amulet.board.notices import Offers, offers_in
from render.amulet.board.valley import draw_board
from render.amulet.cards.faces import grid
from render.amulet.cards.pad import Sheet, draw_pad
from render.amulet.cards.panels import close_up
from render.amulet.cards.pendant import pendant
from render.amulet.cards.tokens import solid, style_of
from render.kit.painter import Painter, Subject
from rules.amulet.model.content import Character, Legend, Monster, Quest, Token
from rules.amulet.model.pack import Pack
from rules.amulet.model.world import World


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
        match entry := self.pack.entries[key]:
            case Monster() | Quest():
                return grid(entry.card, 260, entry.gem)
            case Legend():
                return grid(entry.card, 260)
            case Token():
                return solid(entry.shape, 52, style_of(self.pack, key).colour, entry.bonus)
            case Character():
                whole = pendant(entry.amulet, 560, (), {})
                return whole.crop(whole.getbbox())
        return None

    def hand(self, subject: Subject[World]) -> Image:
        seat = subject.view.seat
        assert seat is not None
        if seat in subject.view.world.undrafted:
            return self._map(subject, {})
        return draw_pad(Sheet(self.game.position(subject.view), seat, subject.names[seat]))
