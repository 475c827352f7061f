"""Whatever players call themselves: no missing-glyph boxes, and no overflow."""

import pytest

from render.kit.colours import WHITE
from render.kit.fonts import Face, covers, line_mask
from render.kit.text import BOLD, ELLIPSIS, face_for, label, player_name, shortened
from tests.render.names import AWKWARD


def test_a_missing_glyph_is_recognised():
    assert covers(Face.BOLD, "é")
    assert not covers(Face.BOLD, "Ж")
    assert covers(Face.FALLBACK, "Ж")
    assert not covers(Face.FALLBACK, "山")


@pytest.mark.parametrize("name", AWKWARD.values(), ids=AWKWARD)
def test_a_name_is_drawn_with_real_glyphs(name):
    text = shortened(player_name(name, 0), BOLD, 280)
    assert all(covers(face_for(text, Face.BOLD), character) for character in text)
    assert label(text, WHITE, BOLD, 280).getbbox()


@pytest.mark.parametrize(
    ("name", "drawn"),
    [
        ("Zoe\u0308", "Zoë"),
        ("Жанна", "Жанна"),
        ("山田", "ShanTian"),
        ("שלום", "slvm"),
        ("🔥Max🔥", "Max"),
        ("🐉", "dragon"),
        ("\U0001d4d0\U0001d4f7\U0001d4f7", "Ann"),
        (AWKWARD["zalgo"], "Zo"),
        (AWKWARD["controls"], "a b"),
        (AWKWARD["invisible"], "Player 3"),
        ("", "Player 3"),
    ],
)
def test_a_name_keeps_all_that_can_be_drawn(name, drawn):
    assert player_name(name, 2) == drawn


def test_a_long_name_is_condensed_before_it_is_cut():
    assert shortened("W" * 10, BOLD, 280) == "W" * 10
    assert shortened("W" * 32, BOLD, 280).endswith("W" + ELLIPSIS)
    assert label("W" * 10, WHITE, BOLD, 280).size == (280, label("W", WHITE).height)


@pytest.mark.parametrize("face", [Face.PLAIN, Face.BOLD, Face.TITLE, Face.FALLBACK])
def test_a_zero_is_hollow_and_so_no_eight(face):
    def ink_in_the_middle(digit):
        mask = line_mask(digit, face, 72, 94, 72)
        left, top, right, bottom = mask.getbbox()
        x, y = (left + right) // 2, (top + bottom) // 2
        return mask.crop((x - 1, y - 8, x + 1, y + 8)).getbbox() is not None

    assert not ink_in_the_middle("0")
    assert ink_in_the_middle("8")
