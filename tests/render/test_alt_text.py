"""Alt text is worded on the event loop, and is read out rather than drawn."""

from itertools import islice

import pytest
from msgspec.structs import replace

from benchmarks.animation import posts
from render.catalogue import PAINTERS
from rules.catalogue import GAMES

NAMES = ["שלום", "🐉🐉", "مرحبا"]


@pytest.mark.parametrize("kind", ["kingdom", "amulet", "dungeon"])
def test_names_that_no_font_draws_are_described_as_they_were_typed(kind):
    """Gargoyles' alt text names the heroes, and not their players."""
    game = GAMES[kind].builtin()
    boards = [turns[-1].after for turns in islice(posts(game, 3, {}, 1, strength=None), 4)]
    said = " ".join(PAINTERS[kind](game).describe("board", replace(b, names=NAMES)) for b in boards)
    assert all(name in said for name in NAMES)
