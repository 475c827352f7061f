"""Amulet behind the painter's interface: which picture each moment or decision needs."""

from collections.abc import Iterable

from PIL.Image import Image

from render.amulet.board.finished import draw_finished, finished_in
from render.amulet.board.layout import valley_of
from render.amulet.board.notices import Offers, offers_in
from render.amulet.board.valley import draw_board
from render.amulet.cards import pad
from render.amulet.cards.faces import face_of, grid
from render.amulet.cards.pendant import pendant
from render.amulet.cards.tokens import solid, style_of
from render.amulet.panels import close_up
from render.amulet.scenes.script import script
from render.kit.painter import Painter, PictureKind, Subject, Turn
from render.kit.pen import Box
from render.kit.scene import Scene
from rules.amulet.model.content import Character, Legend, Monster, Quest, Token
from rules.amulet.model.pack import Pack
from rules.amulet.model.terms import Place
from rules.amulet.model.world import World
from rules.amulet.text import alt_text
from rules.amulet.text.summary import sketch
from rules.core.engine.events import events_of
from rules.core.engine.state import View
from rules.core.engine.steps import Position


class AmuletPainter(Painter[World, Pack]):
    def _map(self, subject: Subject[World], offers: Offers) -> Image:
        return draw_board(self.game.position(subject.view), subject, self.winners(subject), offers)

    def board(self, subject: Subject[World]) -> Image:
        if event := finished_in(subject):
            return draw_finished(self.game.position(subject.view), subject, event)
        return self._map(subject, {})

    def panel(self, subject: Subject[World]) -> Image:
        near = close_up(self.game.position(subject.view), subject)
        return near.draw() if near else self._map(subject, offers_in(subject))

    def locate(self, subject: Subject[World], thing: str) -> Box:
        """A place; or in a close-up squares (A4-D4), a token, an ability or a slot's number."""
        near = close_up(self.game.position(subject.view), subject)
        if near and near.locate:
            return near.locate(thing)
        return valley_of(self.pack).site(Place(thing)).box

    def scenes(self, before: View[World], turn: Turn[World]) -> Iterable[Scene]:
        start = Position(self.game.codec.copy(before.masked).world, self.pack)
        end = self.game.position(turn.after.view)
        return script(start, end, events_of(turn.records), turn.after.names)

    def describe(self, kind: PictureKind, subject: Subject[World]) -> str:
        position, seat = self.game.position(subject.view), subject.view.seat
        if kind == "panel" and (near := close_up(position, subject)):
            return near.describe()
        if kind == "hand" and seat is not None and seat not in position.world.undrafted:
            return alt_text.whole_pad(position, seat)
        if kind in ("board", "overview") and (event := finished_in(subject)):
            return alt_text.finished(position, event, subject.names)
        headline = self.game.words.headline(subject.view)
        places = sketch(position, subject.names)
        return " ".join([f"A map of the valley. {headline}.", *places, alt_text.banks(self.pack)])

    def illustration(self, key: str) -> Image | None:
        match entry := self.pack.entries[key]:
            case Monster() | Quest() | Legend():
                return grid(face_of(entry), 260)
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
        return pad.draw_pad(pad.Sheet(self.game.position(subject.view), seat, subject.names[seat]))
