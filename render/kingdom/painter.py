"""Awesome Kingdom behind the painter's interface."""

from collections.abc import Sequence

from PIL import Image, ImageDraw

from render.kit.painter import Painter, Subject
from rules.kingdom.content import Pack
from rules.kingdom.world import World


def _sheet(lines: Sequence[str]) -> Image.Image:
    image = Image.new("RGB", (1080, 720), "black")
    ImageDraw.Draw(image).text((24, 24), "\n".join(lines), font_size=36)
    return image


class KingdomPainter(Painter[World, Pack]):
    def board(self, subject: Subject[World]) -> Image.Image:
        return _sheet(self.game.words.board(subject.view, subject.names))

    def hand(self, subject: Subject[World]) -> Image.Image:
        return _sheet([card.title for card in self.game.words.hand(subject.view, subject.names)])
