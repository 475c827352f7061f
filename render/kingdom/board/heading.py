"""Beside the top room: the day, and a sun for each one that has dawned."""

from functools import lru_cache

from PIL import Image

from render.kingdom.board.layout import MARGIN
from render.kingdom.board.scenery import SIGN_WIDTH, TITLE
from render.kit.colours import GOLD, INK, Colour
from render.kit.layout import WIDTH
from render.kit.pen import Pen, placed, star
from render.kit.sprites import Sprite, stamp
from render.kit.text import label
from rules.core.engine.state import View
from rules.kingdom.model.terms import DAYS
from rules.kingdom.model.world import World

_UNLIT: Colour = (104, 96, 104)


@lru_cache(maxsize=2)
def _sun(colour: Colour) -> Sprite:
    pen, centre = Pen((56, 56)), (28, 28)
    pen.polygon(placed(star(12, 0.66), centre, 28), colour)
    pen.disc(centre, 17, INK)
    pen.disc(centre, 14 if colour == GOLD else 5, colour)
    return pen.sprite()


def draw_heading(canvas: Image.Image, view: View[World]) -> None:
    world, x = view.world, WIDTH - MARGIN - SIGN_WIDTH / 2
    words = "Game over" if view.over else f"Day {world.day} of {DAYS}" if world.dealt else "Set-up"
    stamp(canvas, label(words, GOLD, TITLE, SIGN_WIDTH - 36), (x, MARGIN + 44))
    for day in range(1, DAYS + 1):
        risen = world.dealt > 0 and day <= world.day
        at = x + (day - (DAYS + 1) / 2) * 72, MARGIN + 101
        stamp(canvas, _sun(GOLD if risen else _UNLIT), at)
