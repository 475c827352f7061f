"""A game's boards as one looping animation."""

from collections.abc import Sequence
from io import BytesIO
from typing import TypeVar

from PIL import Image

from render.kit.colours import INK
from render.kit.encoding import in_palette

SUFFIX = "gif"
MAX_FRAMES = 60
FRAME_MS = 1200
LAST_FRAME_MS = 4000

_SAMPLED_FRAMES = 6
_COLOURS = 255
"""One short of a full palette, which leaves an entry for "same as in the frame before"."""
_ATTEMPTS = ((1.0, MAX_FRAMES), (0.75, 12), (0.5, 2))
"""Shares of the half size, each with the fewest frames worth thinning to before shrinking more."""

T = TypeVar("T")


def frame_of(board: Image.Image) -> bytes:
    """At half size. It has no palette yet, since all the frames have to share one."""
    buffer = BytesIO()
    half = (board if board.mode == "RGB" else board.convert("RGB")).reduce(2)
    half.save(buffer, "PNG", compress_level=1)
    return buffer.getvalue()


def animate(encoded: Sequence[bytes], limit: int) -> bytes | None:
    """A GIF of at most `limit` bytes, or None if even the first and last frames do not fit."""
    if not encoded:
        return None
    frames = _decoded(encoded)
    for scale, fewest in _ATTEMPTS:
        scaled, count = [_scaled(frame, scale) for frame in frames], len(frames)
        while len(data := _encoded(spaced(scaled, count))) > limit and count > fewest:
            count = max(count * limit // len(data), fewest)
        if len(data) <= limit:
            return data
    return None


def spaced(items: Sequence[T], count: int) -> list[T]:
    """At most `count`, evenly spaced from the first to the last."""
    if len(items) <= count:
        return list(items)
    return [items[round(step * (len(items) - 1) / (count - 1))] for step in range(count)]


def _decoded(encoded: Sequence[bytes]) -> list[Image.Image]:
    """All on one canvas and in one palette, so that what stays put cannot flicker."""
    # A few frames choose the palette, so that the others are kept at one byte a pixel.
    palette = _palette([Image.open(BytesIO(data)) for data in spaced(encoded, _SAMPLED_FRAMES)])
    frames = [in_palette(Image.open(BytesIO(data)), palette) for data in encoded]
    size = max(frame.width for frame in frames), max(frame.height for frame in frames)
    ground = in_palette(Image.new("RGB", size, INK), palette)
    for index, frame in enumerate(frames):
        if frame.size != size:
            frames[index] = ground.copy()
            frames[index].paste(frame, ((size[0] - frame.width) // 2, 0))
    return frames


def _palette(samples: Sequence[Image.Image]) -> Image.Image:
    side = 256
    sheet = Image.new("RGB", (side, side * len(samples) + 8), INK)
    for index, sample in enumerate(samples):
        sheet.paste(sample.resize((side, side), Image.Resampling.NEAREST), (0, side * index))
    return sheet.quantize(_COLOURS, Image.Quantize.FASTOCTREE)


def _scaled(frame: Image.Image, scale: float) -> Image.Image:
    if scale == 1:
        return frame
    size = max(round(frame.width * scale), 1), max(round(frame.height * scale), 1)
    return in_palette(frame.convert("RGB").resize(size, Image.Resampling.HAMMING), frame)


def _encoded(frames: Sequence[Image.Image]) -> bytes:
    buffer = BytesIO()
    durations = [FRAME_MS] * (len(frames) - 1) + [LAST_FRAME_MS]
    frames[0].save(
        buffer, "GIF", save_all=True, append_images=frames[1:], duration=durations, loop=0
    )
    return buffer.getvalue()
