"""Shots to the bytes of a GIF, at half size. Each frame holds only what has changed.

Pillow's own writer compares whole frames to find that out, which costs more than all the rest.
"""

from collections.abc import Iterable, Iterator, Sequence

from PIL import GifImagePlugin, Image, ImageChops

from render.kit.encoding import in_palette
from render.kit.page import SHRINK, Canvas, shrunk
from render.kit.scene import Placed, Shot
from render.kit.sprites import Rect, Size

SUFFIX = "gif"
_UNCHANGED = 255
"""The palette's last entry, which is transparent."""
_DO_NOT_DISPOSE = 1
"""GIF's disposal method that leaves a frame in place under the next."""
_SAMPLE = 160
_WHERE_EQUAL = [255] + [0] * 255


def _colour_table(palette: Image.Image | None) -> bytes:
    """Padded to all 256 entries, so that the transparent one exists."""
    colours = palette.getpalette() if palette else None
    return bytes(colours or ()).ljust(3 * 256, b"\0")


def _paste(canvas: Canvas, sprite: Image.Image, corner: tuple[int, int]) -> None:
    canvas.paste(sprite, corner, sprite if sprite.mode == "RGBA" else None)


def _covered(placed: Placed) -> Rect:
    """In the GIF's own pixels."""
    left, top, right, bottom = (edge // SHRINK for edge in placed.box)
    return left, top, right + 1, bottom + 1


def _drawn(shot: Shot, box: Rect) -> Image.Image:
    patch = shot.backdrop.crop(box)
    for placed in shot.sprites:
        if _overlap(box, covered := _covered(placed)):
            _paste(patch, shrunk(placed.sprite), (covered[0] - box[0], covered[1] - box[1]))
    return patch


def palette_for(shots: Sequence[Shot]) -> Image.Image:
    """One for all the frames, so that what stays put cannot flicker."""
    backdrops = [*{id(shot.backdrop): shot.backdrop for shot in shots}.values()]
    sprites = {id(placed.sprite): placed.sprite for shot in shots for placed in shot.sprites}
    small = _SAMPLE // 8
    sheet = Image.new("RGB", (_SAMPLE, _SAMPLE * len(backdrops) + small * (len(sprites) // 8 + 1)))
    for row, backdrop in enumerate(backdrops):
        sample = backdrop.resize((_SAMPLE, _SAMPLE), Image.Resampling.NEAREST)
        sheet.paste(sample, (0, _SAMPLE * row))
    for index, sprite in enumerate(sprites.values()):
        sample = sprite.resize((small, small), Image.Resampling.NEAREST)
        _paste(sheet, sample, (index % 8 * small, _SAMPLE * len(backdrops) + index // 8 * small))
    return sheet.quantize(_UNCHANGED, Image.Quantize.FASTOCTREE)


def _union(boxes: Iterable[Rect]) -> Rect:
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return min(lefts), min(tops), max(rights), max(bottoms)


def _overlap(one: Rect, other: Rect) -> bool:
    left, top, right, bottom = one
    other_left, other_top, other_right, other_bottom = other
    return left < other_right and other_left < right and top < other_bottom and other_top < bottom


def _changed(before: Shot | None, shot: Shot, size: Size) -> list[Rect]:
    """Boxes in the GIF's own pixels, no two of which overlap. There is at least one."""
    if before is None or before.backdrop is not shot.backdrop:
        return [(0, 0, *size)]
    boxes: list[Rect] = []
    for placed in sorted(set(before.sprites) ^ set(shot.sprites), key=lambda each: each.box):
        left, top, right, bottom = _covered(placed)
        box = max(left, 0), max(top, 0), min(right, size[0]), min(bottom, size[1])
        if box[0] < box[2] and box[1] < box[3]:
            while touched := [other for other in boxes if _overlap(box, other)]:
                boxes = [other for other in boxes if other not in touched]
                box = _union([box, *touched])
            boxes.append(box)
    return boxes or [(0, 0, 1, 1)]


def frames(
    shots: Sequence[Shot], size: Size, palette: Image.Image, *, own_palette: bool = False
) -> Iterator[bytes]:
    """With `own_palette` each frame carries it, so that they can follow any header."""
    shown, before = Image.new("L", size, _UNCHANGED), None
    colours = _colour_table(palette)
    for shot in shots:
        boxes = _changed(before, shot, size)
        left, top, right, bottom = _union(boxes)
        frame = Image.new("L", (right - left, bottom - top), _UNCHANGED)
        for box in boxes:
            indexed = in_palette(_drawn(shot, box), palette)
            patch = Image.frombytes("L", indexed.size, indexed.tobytes())
            same = ImageChops.difference(patch, shown.crop(box)).point(_WHERE_EQUAL)
            shown.paste(patch, box)
            frame.paste(ImageChops.lighter(patch, same), (box[0] - left, box[1] - top))
        frame.putpalette(colours)
        yield b"".join(
            GifImagePlugin.getdata(
                frame,
                (left, top),
                duration=shot.ms,
                transparency=_UNCHANGED,
                disposal=_DO_NOT_DISPOSE,
                include_color_table=own_palette,
            )
        )
        before = shot


def looping(size: Size, palette: Image.Image | None, body: Iterable[bytes]) -> bytes:
    screen = Image.new("P", size)
    screen.putpalette(_colour_table(palette))
    header, _ = GifImagePlugin.getheader(screen, info={"loop": 0})
    return b"".join([*header, *body, b";"])
