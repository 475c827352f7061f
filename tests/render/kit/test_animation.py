"""An animation shows exactly its scenes, begins and ends on the board, and keeps to its limit."""

from io import BytesIO
from itertools import pairwise
from random import Random

import pytest
from PIL import Image, ImageSequence

from render.kit import animation
from render.kit.captions import CAPTION_HEIGHT
from render.kit.page import WIDTH
from render.kit.painter import Painter, Subject, Turn
from render.kit.scene import STEP_MS, Scene
from tests.toy.game import Toy

SIZE = WIDTH, 400
RED, GREEN, BLUE = (255, 0, 0), (0, 255, 0), (0, 0, 255)
PAWN = Image.new("RGBA", (40, 40), RED)
ROW = 300


def noise(seed):
    grains = Image.frombytes("L", (WIDTH // 2, 200), Random(seed).randbytes(WIDTH * 100))
    return grains.resize(SIZE, Image.Resampling.NEAREST).convert("RGB")


class Walker(Painter):
    """A turn's records are the places that its pawn walks to; its names are the board's colour."""

    def board(self, subject):
        return Image.new("RGB", SIZE, subject.names)

    hand = board

    def backdrop(self, _):
        return Image.new("RGB", SIZE, GREEN)

    def scenes(self, before, turn):
        for x in turn.records:
            scene = Scene(self.backdrop(x))
            scene.put("pawn", PAWN, (20, ROW))
            with scene.beat("Red walks"):
                scene.walk({"pawn": [(x, ROW)]})
            yield scene


class NoisyWalker(Walker):
    def backdrop(self, x):
        return noise(x)


def turn(*stops, board=BLUE, before=True):
    return Turn(before, stops, Subject(None, board))


def frames_of(data):
    frames = ImageSequence.Iterator(Image.open(BytesIO(data)))
    return [(frame.convert("RGB"), frame.info["duration"]) for frame in frames]


def pawn_in(frame):
    xs = [2 * x for x in range(frame.width) if frame.getpixel((x, ROW // 2)) == RED]
    assert len(xs) <= PAWN.width // 2, "it has left a smear"
    return xs[0] + PAWN.width // 2 if xs else None


def test_a_piece_walks_under_its_caption_between_two_showings_of_the_board():
    data = animation.play(Walker(Toy.builtin()), [turn(1000)])

    (first, _), *walk, (rest, ms), (last, last_ms) = frames_of(data)
    assert Image.open(BytesIO(data)).info["loop"] == 0
    assert first.getcolors() == last.getcolors() == [(WIDTH * 100, BLUE)]
    places = [pawn_in(frame) for frame, _ in walk]
    assert (places[0], pawn_in(rest), len(places)) == (20, 1000, 7)
    assert all(earlier < later for earlier, later in pairwise(places))
    assert {ms for _, ms in walk} == {STEP_MS}
    assert 800 < ms < last_ms
    assert len(rest.crop((0, 0, 200, CAPTION_HEIGHT // 2)).getcolors()) > 2


def test_turns_that_share_a_post_share_the_animation():
    turns = [turn(200), turn(board=RED), turn(600)]
    held = [f for f, ms in frames_of(animation.play(Walker(Toy.builtin()), turns)) if ms > STEP_MS]
    assert [frame.getpixel((0, 199)) for frame in held] == [BLUE, GREEN, RED, GREEN, BLUE]
    assert (pawn_in(held[1]), pawn_in(held[3])) == (200, 600)


@pytest.mark.parametrize("still", [turn(), turn(600, before=None)])
def test_a_turn_in_which_nothing_moves_has_no_animation(still):
    assert animation.play(Walker(Toy.builtin()), [still]) is None


def test_a_turn_too_heavy_for_a_post_keeps_its_latest_beats():
    data = animation.play(NoisyWalker(Toy.builtin()), [turn(*range(100, 1001, 50))])
    places = [pawn_in(frame) for frame, _ in frames_of(data)[1:-1]]
    assert len(data) < animation.MOST_BYTES
    assert places == list(range(1050 - 50 * len(places), 1001, 50))
    assert 2 < len(places) < 19


@pytest.mark.parametrize(
    ("room", "kept"), [(10, range(100, 901, 100)), (5.5, range(100, 901, 200)), (1.5, ())]
)
def test_a_replay_keeps_both_ends_and_as_many_turns_as_there_is_room_for(room, kept):
    painter, turns = NoisyWalker(Toy.builtin()), [turn(x) for x in range(100, 901, 100)]
    clips = [animation.turn_clip(painter, each) for each in turns]
    first, last = animation.end_clips(painter, turns[-1])
    limit = round(room * len(clips[0].frames))

    data = animation.replay(first, clips, last, limit)

    frames = [frame for frame, _ in frames_of(data)] if data else []
    assert len(data or "") <= limit
    assert [pawn_in(frame) for frame in frames[1:-1]] == list(kept)
    assert all(frame.getcolors() == [(WIDTH * 100, BLUE)] for frame in frames[:1] + frames[-1:])
