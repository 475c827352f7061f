"""Images to the bytes that are uploaded."""

from io import BytesIO

from PIL import Image

SUFFIX = "png"
_STRIDE = 4


def encode(image: Image.Image) -> bytes:
    """A palette PNG: half the size of Pillow's default, in a fraction of the time."""
    # Choosing the palette is the slow part, and a sample of the pixels chooses as well as all.
    size = (max(image.width // _STRIDE, 1), max(image.height // _STRIDE, 1))
    sample = image.resize(size, Image.Resampling.NEAREST)
    palette = sample.quantize(method=Image.Quantize.FASTOCTREE)
    buffer = BytesIO()
    image.quantize(palette=palette, dither=Image.Dither.NONE).save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()
