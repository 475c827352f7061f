"""The animation keeps the right boards, within its limit."""

from io import BytesIO
from itertools import pairwise
from random import Random

import pytest
from PIL import Image, ImageChops, ImageSequence, ImageStat

from render.kit.colours import INK
from render.kit.replay import MAX_FRAMES, animate, frame_of, spaced
from tests.render.kingdom.given import board, played

ROOMY = 10_000_000


def frames_of(data):
    return [frame.convert("RGB") for frame in ImageSequence.Iterator(Image.open(BytesIO(data)))]


def numbered(number):
    """Noise, which compresses badly, under a white bar as long as the number."""
    noise = Image.frombytes("L", (400, 100), Random(number).randbytes(40_000))
    image = Image.new("RGB", (400, 120))
    image.paste(noise, (0, 20))
    image.paste("white", (0, 0, 4 * number, 16))
    return image


def number_of(frame):
    return round(sum(frame.getpixel((x, 1))[0] for x in range(frame.width)) / 2.55 / frame.width)


def boards(count):
    return [frame_of(numbered(number)) for number in range(count)]


def test_it_loops_at_half_size_and_rests_on_the_last_board():
    data = animate(boards(4), ROOMY)
    gif = Image.open(BytesIO(data))
    assert (gif.format, gif.size, gif.info["loop"]) == ("GIF", (200, 60), 0)
    assert [f.info["duration"] for f in ImageSequence.Iterator(gif)] == [1200, 1200, 1200, 4000]
    assert list(map(number_of, frames_of(data))) == [0, 1, 2, 3]


def test_a_long_game_is_thinned_to_sixty_boards_from_first_to_last():
    chosen = spaced(range(100), MAX_FRAMES)
    data = animate([frame_of(numbered(number)) for number in chosen], ROOMY)
    assert list(map(number_of, frames_of(data))) == chosen
    assert (len(set(chosen)), chosen[0], chosen[-1]) == (60, 0, 99)


@pytest.mark.parametrize("limit", [200_000, 100_000, 30_000, 8_000])
def test_a_tight_limit_keeps_both_ends_and_even_steps(limit):
    assert len(animate(boards(40), ROOMY)) > limit
    data = animate(boards(40), limit)
    numbers = list(map(number_of, frames_of(data)))
    steps = [later - earlier for earlier, later in pairwise(numbers)]
    assert limit / 2 < len(data) <= limit
    assert (numbers[0], numbers[-1]) == (0, 39)
    assert max(steps) - min(steps) <= 1


def test_nothing_fits_or_there_is_nothing_to_show():
    assert animate(boards(5), 500) is None
    assert animate([], ROOMY) is None


@pytest.mark.parametrize("count", [1, 3])
def test_a_board_that_never_changes(count):
    assert list(map(number_of, frames_of(animate([frame_of(numbered(7))] * count, ROOMY)))) == [7]


def test_a_smaller_board_leaves_nothing_of_the_one_before():
    sizes = [((200, 100), "red"), ((100, 200), "blue")]
    wide, tall = frames_of(animate([frame_of(Image.new("RGBA", *each)) for each in sizes], ROOMY))
    assert wide.size == tall.size == (100, 100)
    assert [wide.getpixel((0, 0)), wide.getpixel((50, 99))] == [(255, 0, 0), INK]
    assert [tall.getpixel((0, 0)), tall.getpixel((50, 99))] == [INK, (0, 0, 255)]


def test_real_boards_keep_their_detail():
    states = list({state.world.turns_taken: state for state in played()}.values())[::4]
    frames = frames_of(animate([frame_of(board(state)) for state in states], ROOMY))
    for state, frame in zip(states, frames, strict=True):
        error = ImageChops.difference(board(state).reduce(2), frame)
        assert max(ImageStat.Stat(error).rms) < 7
