"""Whatever players call themselves: no missing-glyph boxes, and no overflow."""

import pytest
from PIL import Image

from render.kit.colours import WHITE
from render.kit.fonts import Face, covers
from render.kit.spelling import face_for, player_name
from render.kit.text import BOLD, ELLIPSIS, label, shortened
from tests.render.tables import NAMES, board, changed, midgame, plate_box, room_box

AWKWARD = {
    "cjk": "山田太郎と김철수",
    "emoji": "🐉🔥👨‍👩‍👧🇫🇷",
    "arabic": "محمد عبد الله",
    "hebrew": "\u202e" + "שלום",
    "devanagari": "अर्जुन",
    "zalgo": "Z" + "\u0351\u036b\u0343\u0489\u0327" * 6 + "o",
    "controls": "a\x00\x1b\n\tb\u200b",
    "surrogate": "x\ud800\U0010ffff\ue900",
    "invisible": "\u200b\u2800\u3164 ",
    "wide": "W" * 32,
    "fullwidth": "\uff37" * 32,
    "ligatures": "\ufdfd" * 32,
    "stacked": "Ẫệ Ǻgjy",
}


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


@pytest.mark.parametrize("name", AWKWARD.values(), ids=AWKWARD)
def test_a_name_stays_in_its_two_places(name):
    state = midgame()
    usual, picture = board(state), board(state, names=(name, *NAMES[1:]))
    assert changed(usual, picture)
    left, top, right, _ = plate_box(state, 0)
    before_the_score = (left + 100, top + 6, right - 132, top + 60)
    in_the_room = room_box(state, state.world.heroes[0].tile, (104, 6, 400, 84))
    for box in (before_the_score, in_the_room):
        for image in (usual, picture):
            image.paste(Image.new("RGB", (box[2] - box[0], box[3] - box[1])), box)
    assert changed(usual, picture) is None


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
