"""A plain picture of the toy, which changes with the view and the draft."""

from PIL import Image, ImageDraw

from render.kit.painter import Painter, Subject
from tests.toy.model import Pack, World


def _picture(*lines: object) -> Image.Image:
    picture = Image.new("RGB", (320, 200), "white")
    ImageDraw.Draw(picture).text((8, 4), "\n".join(map(str, lines)), "black")
    return picture


class ToyPainter(Painter[World, Pack]):
    def board(self, subject: Subject[World]) -> Image.Image:
        world = subject.view.world
        return _picture(world.gold, world.wounds, world.worked, subject.view.awaited, subject.draft)

    def hand(self, subject: Subject[World]) -> Image.Image:
        return _picture(*sorted(subject.view.world.hands[subject.view.seat].cards))
