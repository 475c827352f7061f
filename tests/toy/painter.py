"""A plain picture of the toy, which changes with the view and the draft."""

from PIL import Image

from render.kit.colours import INK, PAPER
from render.kit.page import WIDTH
from render.kit.painter import Painter, Subject
from render.kit.sprites import stamp
from render.kit.text import label
from tests.toy.model import Pack, World


def _picture(*lines: object) -> Image.Image:
    picture = Image.new("RGB", (WIDTH, 320), PAPER)
    for row, line in enumerate(lines):
        stamp(picture, label(str(line), INK, width=WIDTH - 40), (20, 40 + 60 * row), "lm")
    return picture


class ToyPainter(Painter[World, Pack]):
    def board(self, subject: Subject[World]) -> Image.Image:
        world = subject.view.world
        return _picture(world.gold, world.wounds, world.worked, subject.view.awaited, subject.draft)

    def hand(self, subject: Subject[World]) -> Image.Image:
        return _picture(*sorted(subject.view.world.hands[subject.view.seat].cards))
