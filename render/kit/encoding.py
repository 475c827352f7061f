"""Images to the bytes that are uploaded."""

from io import BytesIO

from PIL import Image

SUFFIX = "png"


def encode(image: Image.Image) -> bytes:
    """A palette PNG: several times smaller and quicker than Pillow's default."""
    buffer = BytesIO()
    image.quantize(method=Image.Quantize.FASTOCTREE).save(buffer, "PNG", compress_level=3)
    return buffer.getvalue()
