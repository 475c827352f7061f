"""The skyline behind a hand."""

from random import Random

from PIL import Image, ImageDraw, ImageOps

from render.gargoyles.theme import LAMP, MIST, SKY, SKYLINE
from render.kit.colours import mix
from render.kit.page import WIDTH


def night_sky(height: int, horizon: int) -> Image.Image:
    """A new canvas, with stars and towers down to `horizon`."""
    image, random = Image.new("RGB", (WIDTH, horizon), SKY), Random(4)
    draw, left = ImageDraw.Draw(image), -10
    for _ in range(60):
        x, y = random.randrange(WIDTH), random.randrange(horizon)
        draw.rectangle((x, y, x + 1, y + 1), mix(SKY, MIST, random.choice((0.3, 0.6))))
    while left < WIDTH:
        width, top = random.randrange(36, 76, 12), horizon - random.randrange(30, 110)
        draw.rectangle((left, top, left + width, horizon), SKYLINE)
        draw.rectangle((left + 12, top - 10, left + width - 12, top), SKYLINE)
        for x in range(left + 8, left + width - 6, 12):
            for y in range(top + 8, horizon - 8, 14):
                if random.random() < 0.25:
                    draw.rectangle((x, y, x + 3, y + 5), mix(SKYLINE, LAMP, 0.22))
        left += width + random.randrange(2, 12)
    return ImageOps.expand(image, (0, 0, 0, height - horizon), SKY)
