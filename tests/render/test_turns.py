"""What every game's animations have in common."""

from io import BytesIO
from itertools import islice

import pytest
from msgspec.structs import replace
from PIL import Image, ImageChops, ImageStat

from benchmarks.animation import posts
from render.catalogue import PAINTERS
from render.kit import animation
from render.kit.page import at_half_size
from rules.catalogue import GAMES


@pytest.mark.parametrize("kind", GAMES)
def test_turns_play_on_boards_of_one_size_and_rest_on_the_last(kind):
    game = GAMES[kind].builtin()
    painter, sizes, played = PAINTERS[kind](game), set(), 0
    for turns in islice(posts(game, 3, {}, seed=3, strength=None), 12):
        board = painter.board(replace(turns[-1].after, small=True))
        scenes = [scene for turn in turns for scene in painter.scenes(turn.before, turn)]
        sizes |= {shot.backdrop.size for scene in scenes for shot in scene.shots}
        sizes.add(at_half_size(board).size)
        if scenes:
            gif, played = Image.open(BytesIO(animation.play(painter, turns))), played + 1
            for frame in (0, gif.n_frames - 1):
                gif.seek(frame)
                error = ImageChops.difference(at_half_size(board), gif.convert("RGB"))
                assert max(ImageStat.Stat(error).rms) < 8
    assert len(sizes) == 1
    assert played >= 4


@pytest.mark.parametrize("kind", GAMES)
def test_a_picture_drawn_small_shows_what_the_large_one_does(kind):
    game = GAMES[kind].builtin()
    painter = PAINTERS[kind](game)
    for turns in islice(posts(game, 3, {}, seed=3, strength=None), 6):
        for draw in (painter.board, painter.panel):
            large, small = (draw(replace(turns[-1].after, small=each)) for each in (False, True))
            # Blocks of eight pixels hide a shift of one, but not a missing piece.
            error = ImageChops.difference(large.reduce(16), at_half_size(small).reduce(8))
            assert max(most for _, most in error.getextrema()) < 64
