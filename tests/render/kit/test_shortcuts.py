"""The kit's quick ways give what Pillow's own would."""

from io import BytesIO

import pytest
from PIL import Image, ImageChops, ImageDraw

from render.kit import fonts
from render.kit.encoding import encode, indexed
from render.kit.fonts import Face
from tests.render.kingdom.given import board, midgame


@pytest.mark.parametrize("size", [(540, 540), (1, 1), (333, 7)])
def test_an_encoded_picture_is_a_sound_png_of_the_same_pixels(size):
    picture = board(midgame())
    picture = picture.resize(size)
    data = encode(picture)

    Image.open(BytesIO(data)).verify()
    read = Image.open(BytesIO(data), formats=["PNG"])
    assert read.size == picture.size
    assert read.convert("RGB").tobytes() == picture.tobytes()


def test_a_large_picture_gets_a_palette():
    picture = board(midgame())
    data = encode(picture)

    read = Image.open(BytesIO(data), formats=["PNG"])
    assert read.convert("RGB").tobytes() == indexed(picture).convert("RGB").tobytes()


@pytest.mark.parametrize("face", [Face.PLAIN, Face.BOLD, Face.TITLE, Face.FALLBACK])
@pytest.mark.parametrize("text", ["AVATAR Toy, jiffy.", " +2 ", "Zoë Ångström"])
def test_a_line_set_from_single_letters_looks_as_if_set_whole(face, text):
    font = fonts._font(face, 36)
    left, _, right, _ = font.getbbox(text, anchor="ls")
    whole = Image.new("L", (right - left, 47))
    ImageDraw.Draw(whole).text((-left, 36), text, 255, font, anchor="ls")

    line = fonts.line_mask(text, face, 36, 47, 36)
    assert line.size == whole.size
    assert ImageChops.difference(line, whole).getextrema()[1] < 40
    assert fonts.length(text, face, 36) == pytest.approx(font.getlength(text))
