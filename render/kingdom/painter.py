"""Awesome Kingdom behind the painter's interface."""

from PIL.Image import Image

from render.kingdom.board.picture import Board
from render.kingdom.board.scenery import mood_of
from render.kingdom.cards.hand import draw_hand
from render.kit.painter import Painter, Subject
from rules.kingdom.model.content import Pack
from rules.kingdom.model.world import World


class KingdomPainter(Painter[World, Pack]):
    def _ring(self, subject: Subject[World], chooser: int | None) -> Image:
        return Board(
            self.game.position(subject.view), subject, self.winners(subject), chooser
        ).draw()

    def board(self, subject: Subject[World]) -> Image:
        return self._ring(subject, None)

    def panel(self, subject: Subject[World]) -> Image:
        view = subject.view
        return self._ring(subject, view.seat if view.seat == view.world.turn.seat else None)

    def hand(self, subject: Subject[World]) -> Image:
        world, seat = subject.view.world, subject.view.seat
        assert seat is not None
        hero = world.heroes[seat]
        cards = [self.pack.actions[card] for card in sorted(hero.hand.cards)]
        return draw_hand(mood_of(world.dungeon), seat, self.pack.heroes[hero.id], cards)
