"""Gargoyles: Awakening behind the painter's interface."""

from PIL import Image

from render.kit.colours import INK, PAPER
from render.kit.grid import Cells, draw_coordinates, tint_squares
from render.kit.icons import icon
from render.kit.painter import Painter, Subject
from render.kit.seats import token
from render.kit.sprites import stamp
from render.kit.text import label
from rules.gargoyles.content import Pack
from rules.gargoyles.world import World


class GargoylesPainter(Painter[World, Pack]):
    def board(self, subject: Subject[World]) -> Image.Image:
        city, canvas = self.pack.city, Image.new("RGB", (1080, 1040), INK)
        cells = Cells((56, 56), (84, 80), city.grid.width, city.grid.height)
        draw_coordinates(canvas, cells, PAPER, (56, 56))
        tint_squares(canvas, cells, city.building, PAPER, 0.3)
        for figure in subject.view.world.figures.values():
            emblem = self.pack.entries[figure.kind].icon
            piece = (
                icon(emblem, 64, PAPER) if figure.seat is None else token(figure.seat, 76, emblem)
            )
            stamp(canvas, piece, cells.centre(figure.square))
        return canvas

    def hand(self, subject: Subject[World]) -> Image.Image:
        assert subject.view.seat is not None
        cards = sorted(subject.view.world.players[subject.view.seat].hand.cards)
        canvas = Image.new("RGB", (1080, 60 * len(cards) + 60), INK)
        for place, card in enumerate(cards, start=1):
            stamp(canvas, label(self.pack.name(card), PAPER), (540, 60 * place))
        return canvas
