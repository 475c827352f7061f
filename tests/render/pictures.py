"""Ways to look at the pictures."""

from io import BytesIO
from itertools import combinations

from PIL import Image, ImageChops

from render.kit.colours import BLACK
from render.kit.encoding import encode
from render.kit.sprites import stamp


def changed(one, other):
    """The box around all differences, or None."""
    return ImageChops.difference(one, other).getbbox()


def inside(box, outer):
    return outer[0] <= box[0] and outer[1] <= box[1] and box[2] <= outer[2] and box[3] <= outer[3]


def decoded(image):
    return Image.open(BytesIO(encode(image))).convert("RGB")


def on_a_grey_phone(image):
    size = (image.width // 4, image.height // 4)
    return decoded(image).convert("L").resize(size, Image.Resampling.LANCZOS)


def clear_differences(one, other):
    """How many grey pixels differ by a fifth of the range or more."""
    return sum(ImageChops.difference(one, other).histogram()[51:])


def shrunk(sprite, ground=BLACK):
    canvas = Image.new("RGB", (max(sprite.width, 80), max(sprite.height, 80)), ground)
    stamp(canvas, sprite, (canvas.width / 2, canvas.height / 2))
    return on_a_grey_phone(canvas)


def least_difference(pictures):
    return min(clear_differences(*pair) for pair in combinations(pictures, 2))


def seen(one, other, box=None):
    """How many pixels of the box differ clearly, in grey on a phone."""
    box = box or (0, 0, *one.size)
    return clear_differences(on_a_grey_phone(one.crop(box)), on_a_grey_phone(other.crop(box)))
