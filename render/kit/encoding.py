"""Images to the bytes that are uploaded."""

import struct

from isal import isal_zlib
from PIL import Image

SUFFIX = "png"
MOST_IN_FULL_COLOUR = 540 * 1080
"""Pixels. A palette takes twice as long as all the rest, so only a large picture gets one."""
_STRIDE = 4
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BITS = 8
_COLOUR_TYPES = {"RGB": 2, "P": 3}


def indexed(image: Image.Image) -> Image.Image:
    """With a palette, which makes it less than half the size."""
    # Choosing the palette is the slow part, and a sample of the pixels chooses as well as all.
    size = (max(image.width // _STRIDE, 1), max(image.height // _STRIDE, 1))
    sample = image.resize(size, Image.Resampling.NEAREST)
    return in_palette(image, sample.quantize(method=Image.Quantize.FASTOCTREE))


def in_palette(image: Image.Image, palette: Image.Image) -> Image.Image:
    return image.quantize(palette=palette, dither=Image.Dither.NONE)


def _chunk(kind: bytes, body: bytes) -> bytes:
    return len(body).to_bytes(4) + kind + body + isal_zlib.crc32(kind + body).to_bytes(4)


def _png(image: Image.Image) -> bytes:
    """Pillow's own writer takes many times as long to compress it."""
    # Each row starts with its filter. A byte of padding after the row before is the 0 for none.
    padded = image.tobytes("raw", image.mode, image.width * len(image.getbands()) + 1)
    packer = isal_zlib.compressobj(2)
    rows = packer.compress(b"\0") + packer.compress(memoryview(padded)[:-1]) + packer.flush()
    header = struct.pack(">IIBB3x", *image.size, _BITS, _COLOUR_TYPES[image.mode])
    palette = [_chunk(b"PLTE", bytes(image.getpalette() or ()))] if image.mode == "P" else []
    chunks = _chunk(b"IHDR", header), *palette, _chunk(b"IDAT", rows), _chunk(b"IEND", b"")
    return b"".join([_SIGNATURE, *chunks])


def encode(image: Image.Image) -> bytes:
    return _png(indexed(image) if image.width * image.height > MOST_IN_FULL_COLOUR else image)
