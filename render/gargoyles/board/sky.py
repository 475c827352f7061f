"""The night sky behind everything."""

from functools import lru_cache
from random import Random

from PIL import Image, ImageDraw

from render.gargoyles.theme import LAMP, MIST, SKY, SKYLINE
from render.kit.colours import mix
from render.kit.layout import WIDTH


@lru_cache(maxsize=2)
def _skyline(horizon: int) -> Image.Image:
    image, whim = Image.new("RGB", (WIDTH, horizon), SKY), Random(4)
    draw, left = ImageDraw.Draw(image), -10
    for _ in range(60):
        x, y = whim.randrange(WIDTH), whim.randrange(horizon)
        draw.rectangle((x, y, x + 1, y + 1), mix(SKY, MIST, whim.choice((0.3, 0.6))))
    while left < WIDTH:
        width, top = whim.randrange(36, 76, 12), horizon - whim.randrange(30, 110)
        draw.rectangle((left, top, left + width, horizon), SKYLINE)
        draw.rectangle((left + 12, top - 10, left + width - 12, top), SKYLINE)
        for x in range(left + 8, left + width - 6, 12):
            for y in range(top + 8, horizon - 8, 14):
                if whim.random() < 0.25:
                    draw.rectangle((x, y, x + 3, y + 5), mix(SKYLINE, LAMP, 0.22))
        left += width + whim.randrange(2, 12)
    return image


def night_sky(height: int, horizon: int) -> Image.Image:
    """A new canvas, with stars and towers down to `horizon`."""
    canvas = Image.new("RGB", (WIDTH, height), SKY)
    canvas.paste(_skyline(horizon))
    return canvas
