"""Awesome Kingdom behind the painter's interface."""

from PIL.Image import Image

from render.kingdom.board.picture import Board
from render.kingdom.cards.hand import draw_hand
from render.kingdom.theme import decor_of
from render.kit.painter import Painter, Subject
from rules.kingdom.model.content import Pack
from rules.kingdom.model.world import World


class KingdomPainter(Painter[World, Pack]):
    def board(self, subject: Subject[World]) -> Image:
        return Board(self, subject, chooser=None).draw()

    def panel(self, subject: Subject[World]) -> Image:
        view = subject.view
        return Board(self, subject, view.seat if view.seat == view.world.turn.seat else None).draw()

    def hand(self, subject: Subject[World]) -> Image:
        world, seat = subject.view.world, subject.view.seat
        assert seat is not None
        hero = world.heroes[seat]
        cards = [self.pack.actions[card] for card in sorted(hero.hand.cards)]
        return draw_hand(decor_of(world.dungeon), seat, self.pack.heroes[hero.id], cards)
