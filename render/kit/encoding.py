"""Images to the bytes that are uploaded."""

import struct

from isal import isal_zlib
from PIL import Image

SUFFIX = "png"
_STRIDE = 4
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS, _WITH_PALETTE = 8, 3


def indexed(image: Image.Image) -> Image.Image:
    """With a palette, which makes it a quarter of the size."""
    # Choosing the palette is the slow part, and a sample of the pixels chooses as well as all.
    size = (max(image.width // _STRIDE, 1), max(image.height // _STRIDE, 1))
    sample = image.resize(size, Image.Resampling.NEAREST)
    return in_palette(image, sample.quantize(method=Image.Quantize.FASTOCTREE))


def in_palette(image: Image.Image, palette: Image.Image) -> Image.Image:
    return image.quantize(palette=palette, dither=Image.Dither.NONE)


def _chunk(kind: bytes, body: bytes) -> bytes:
    return len(body).to_bytes(4) + kind + body + isal_zlib.crc32(kind + body).to_bytes(4)


def encode(image: Image.Image) -> bytes:
    """A palette PNG. Pillow's own writer takes four times as long to compress it, and less well."""
    small = indexed(image)
    # Each row starts with its filter, and the crop's overhang gives that the 0 that means none.
    rows = small.crop((-1, 0, *small.size)).tobytes()
    chunks = {
        b"IHDR": struct.pack(">IIBB3x", *small.size, _BITS, _WITH_PALETTE),
        b"PLTE": bytes(small.getpalette() or ()),
        b"IDAT": isal_zlib.compress(rows, 2),
        b"IEND": b"",
    }
    return _SIGNATURE + b"".join(_chunk(kind, body) for kind, body in chunks.items())
