"""Drawing a picture straight at the size that it is sent, which is a quarter of the pixels."""

from collections.abc import Sequence

from PIL.Image import Image, new
from PIL.ImageDraw import ImageDraw

from render.kit.colours import Colour

WIDTH = 1080
"""Of every picture, in the coordinates that it is drawn in."""
SHRINK = 2
"""How many times smaller than their coordinates boards, panels and animations are sent."""


def shrunk(image: Image) -> Image:
    """It is kept with the image, so never draw on that afterwards."""
    kept = vars(image)
    if "shrunk" not in kept:
        kept["shrunk"] = (image.convert("RGB") if image.mode == "P" else image).reduce(SHRINK)
    small: Image = kept["shrunk"]
    return small


class SmallPage:
    """It takes full-size sprites and coordinates, as an RGB image would."""

    mode = "RGB"

    def __init__(self, image: Image) -> None:
        self.image = image
        self.size = self.width, self.height = image.width * SHRINK, image.height * SHRINK

    def paste(
        self, source: Image | Colour, box: tuple[int, ...], mask: Image | None = None
    ) -> None:
        left, top = box[0] // SHRINK, box[1] // SHRINK
        if isinstance(source, Image):
            self.image.paste(shrunk(source), (left, top), mask and shrunk(mask))
        elif mask:
            self.image.paste(source, (left, top), shrunk(mask))
        else:
            self.image.paste(source, (left, top, box[2] // SHRINK, box[3] // SHRINK))


Canvas = Image | SmallPage


def page(height: int, ground: Colour | None, *, small: bool) -> Canvas:
    """With no `ground`, it is left unpainted."""
    if small:
        return SmallPage(new("RGB", (WIDTH // SHRINK, height // SHRINK), ground))
    return new("RGB", (WIDTH, height), ground)


def page_on(backdrop: Image, *, small: bool) -> Canvas:
    return SmallPage(shrunk(backdrop).copy()) if small else backdrop.convert("RGB")


def finished(canvas: Canvas) -> Image:
    return canvas.image if isinstance(canvas, SmallPage) else canvas


def at_half_size(canvas: Canvas) -> Image:
    image = finished(canvas)
    return image.reduce(SHRINK) if image.width == WIDTH else image


def fill_polygon(canvas: Canvas, points: Sequence[tuple[float, float]], colour: Colour) -> None:
    """Halving is all that smooths its edges."""
    xs, ys = zip(*points, strict=True)
    left, top = (int(min(axis)) // SHRINK * SHRINK for axis in (xs, ys))
    mask = new("L", (int(max(xs)) + 2 - left, int(max(ys)) + 2 - top))
    ImageDraw(mask).polygon([(x - left, y - top) for x, y in points], 255)
    canvas.paste(colour, (left, top), mask)
