"""Super Dungeon Explore behind the painter's interface."""

from PIL import Image

from render.kit.colours import INK, PAPER
from render.kit.painter import Painter, Subject
from render.kit.sprites import stamp
from render.kit.text import label
from rules.dungeon.content import Pack
from rules.dungeon.world import World


class DungeonPainter(Painter[World, Pack]):
    def board(self, subject: Subject[World]) -> Image.Image:
        image, words = Image.new("RGB", (1080, 1080), INK), self.game.words
        for line, text in enumerate(words.sketch(subject.view, subject.names)):
            stamp(image, label(text, PAPER, width=1032), (24, 48 + 60 * line), "lm")
        return image

    def hand(self, subject: Subject[World]) -> Image.Image:
        return self.board(subject)
