"""Turns as animations: one post's, or a whole game's.

Each begins and ends on the last board, since a client with autoplay off shows the first frame.
"""

from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from msgspec.structs import replace

from render.kit import gif
from render.kit.page import at_half_size
from render.kit.painter import AnyPainter, Turn
from render.kit.scene import Shot
from render.kit.sprites import Size

MOST_BYTES = 600 * 1024
MOST_SHOTS = 90
"""A busier post loses the frames that only smooth its movements."""
MOST_REPLAYED = 60
FIRST_MS, BOARD_MS, LAST_MS = 700, 1200, 4000
REPLAY_PACE = 0.6
_HEADER_BYTES = 1024

T = TypeVar("T")


class Clip(NamedTuple):
    """A part of a replay: GIF frames that depend on none before them."""

    size: Size
    frames: bytes


def spaced(items: Sequence[T], count: int) -> list[T]:
    """At most `count`, evenly spaced from the first to the last."""
    if len(items) <= count:
        return list(items)
    return [items[round(step * (len(items) - 1) / (count - 1))] for step in range(count)]


def _still(painter: AnyPainter, turn: Turn[Any], ms: int) -> Shot:
    return Shot(at_half_size(painter.board(replace(turn.after, small=True))), (), ms)


def _shots(painter: AnyPainter, turn: Turn[Any]) -> list[Shot]:
    scenes = painter.scenes(turn.before, turn) if turn.before else ()
    return [shot for scene in scenes for shot in scene.shots]


def _ever_shorter(shots: list[Shot]) -> Iterator[list[Shot]]:
    """The latest events are the last to go."""
    if len(shots) <= MOST_SHOTS:
        yield shots
    shots = [shot for shot in shots if not shot.passing]
    while shots:
        yield shots
        shots = shots[len(shots) // 3 + 1 :]


def play(painter: AnyPainter, turns: Sequence[Turn[Any]]) -> bytes | None:
    """A GIF of these turns, or None if nothing in them moves."""
    shots: list[Shot] = []
    for turn in turns[:-1]:
        shots += _shots(painter, turn) or [_still(painter, turn, BOARD_MS)]
    shots += _shots(painter, turns[-1])
    if not shots:
        return None
    last = _still(painter, turns[-1], LAST_MS)
    first, size = last._replace(ms=FIRST_MS), last.backdrop.size
    palette = gif.palette_for([*shots, last])
    for cut in _ever_shorter(shots):
        data = gif.looping(size, palette, gif.frames([first, *cut, last], size, palette))
        if len(data) < MOST_BYTES:
            return data
    return None


def _clip(shots: Sequence[Shot]) -> Clip:
    size, palette = shots[-1].backdrop.size, gif.palette_for(shots)
    return Clip(size, b"".join(gif.frames(shots, size, palette, own_palette=True)))


def turn_clip(painter: AnyPainter, turn: Turn[Any]) -> Clip:
    """The end of each beat, briskly; or else the turn's board."""
    beats = [shot for shot in _shots(painter, turn) if not shot.passing]
    brisk = [shot._replace(ms=round(shot.ms * REPLAY_PACE)) for shot in beats]
    return _clip(brisk or [_still(painter, turn, BOARD_MS)])


def end_clips(painter: AnyPainter, last: Turn[Any]) -> tuple[Clip, Clip]:
    """A replay's first and last frames."""
    still = _still(painter, last, LAST_MS)
    return _clip([still._replace(ms=FIRST_MS)]), _clip([still])


def replay(first: Clip, turns: Sequence[Clip], last: Clip, limit: int) -> bytes | None:
    """A GIF of at most `limit` bytes, with as many of the turns as fit; or None if two do not."""
    for count in range(max(len(turns), 2), 1, -1):
        clips = [first, *spaced(turns, count), last]
        if sum(len(clip.frames) for clip in clips) + _HEADER_BYTES <= limit:
            return gif.looping(last.size, None, (clip.frames for clip in clips))
    return None
