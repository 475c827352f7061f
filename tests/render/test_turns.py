"""What every game's animations have in common."""

from io import BytesIO
from itertools import islice

import pytest
from PIL import Image, ImageChops, ImageStat

from benchmarks.animation import posts
from render.catalogue import PAINTERS
from render.kit import animation
from rules.catalogue import GAMES


@pytest.mark.parametrize("kind", GAMES)
def test_turns_play_on_boards_of_one_size_and_rest_on_the_last(kind):
    game = GAMES[kind].builtin()
    painter, sizes, played = PAINTERS[kind](game), set(), 0
    for turns in islice(posts(game, 3, {}, seed=3, strength=None), 12):
        board = painter.board(turns[-1].after)
        scenes = [scene for turn in turns for scene in painter.scenes(turn.before, turn)]
        sizes |= {shot.backdrop.size for scene in scenes for shot in scene.shots}
        sizes.add(board.reduce(2).size)
        if scenes:
            gif, played = Image.open(BytesIO(animation.play(painter, turns))), played + 1
            for frame in (0, gif.n_frames - 1):
                gif.seek(frame)
                error = ImageChops.difference(board.reduce(2), gif.convert("RGB"))
                assert max(ImageStat.Stat(error).rms) < 8
    assert len(sizes) == 1
    assert played >= 4
