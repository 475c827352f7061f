"""A game's script for an animation: pieces on a backdrop, and what they do, beat by beat.

Points are those of the game's board picture. Nothing is drawn here but captions and arrows.
"""

import math
from collections.abc import Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from PIL.Image import Image

from render.kit.arrows import Stroke, draw_route
from render.kit.captions import CAPTION_HEIGHT, caption_band
from render.kit.colours import WHITE
from render.kit.page import WIDTH, Canvas, at_half_size
from render.kit.sprites import Point, Rect, Sprite, blank, corner_of, middle_of

BLOW = Stroke((255, 64, 64), WHITE, 12, 30)
STEP_MS = 90
_STRIDE = 80
_FEWEST_STEPS, _MOST_STEPS = 3, 7
_LUNGE, _SHORTEST_BLOW = 36, 56
_BEAT_MS, _MS_A_LETTER = 700, 22


@dataclass(frozen=True, eq=False)
class Placed:
    """Equal only to itself, so that two shots are compared without looking at pixels."""

    sprite: Sprite
    at: Point

    @cached_property
    def box(self) -> Rect:
        left, top = corner_of(self.sprite, self.at)
        return left, top, left + self.sprite.width, top + self.sprite.height


class Shot(NamedTuple):
    """One frame. Its sprites are in order, from the backdrop up."""

    backdrop: Image
    """Shrunk already, since an animation holds all its backdrops at once. The sprites are not."""
    sprites: tuple[Placed, ...]
    ms: int

    @property
    def passing(self) -> bool:
        """It only smooths a movement, so a short animation can leave it out."""
        return self.ms <= STEP_MS


def _length(path: Sequence[Point]) -> float:
    return sum(math.dist(start, end) for start, end in pairwise(path))


def _along(path: Sequence[Point], distance: float) -> Point:
    for start, end in pairwise(path):
        if distance < (leg := math.dist(start, end)):
            share = distance / leg
            return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share
        distance -= leg
    return path[-1]


def _way_into(box: Rect, start: Point) -> float:
    """How far it is to the box's edge, going straight for its middle."""
    (left, top, right, bottom), (x, y) = box, middle_of(box)
    half_sizes_away = 2 * max(
        abs(x - start[0]) / (right - left), abs(y - start[1]) / (bottom - top)
    )
    return math.dist(start, (x, y)) * (1 - 1 / max(half_sizes_away, 1))


def _arrow(points: Sequence[Point], stroke: Stroke, clear: tuple[float, float]) -> Placed:
    xs, ys = zip(*points, strict=True)
    left, top = min(xs) - stroke.head, min(ys) - stroke.head
    sprite = blank((round(max(xs) + stroke.head - left), round(max(ys) + stroke.head - top)))
    draw_route(sprite, [(x - left, y - top) for x, y in points], stroke, clear)
    return Placed(sprite, (left + sprite.width / 2, top + sprite.height / 2))


class Scene:
    """One view of the table. To follow the action elsewhere, a game starts another.

    The backdrop is as large as the board, and lacks whatever moves or changes: those are pieces,
    each under a key of the game's choosing. Captions cover the band that starts at `caption_top`.
    """

    def __init__(self, backdrop: Canvas, caption_top: int = 0) -> None:
        self.shots: list[Shot] = []
        self.captions: list[str] = []
        self._backdrop = at_half_size(backdrop)
        self._caption_at = WIDTH / 2, caption_top + CAPTION_HEIGHT / 2
        self._pieces: dict[Hashable, Placed] = {}
        self._under: list[Placed] = []
        self._over: list[Placed] = []
        self._caption: list[Placed] = []

    def __contains__(self, key: Hashable) -> bool:
        return key in self._pieces

    def place_of(self, key: Hashable) -> Point:
        return self._pieces[key].at

    def put(self, key: Hashable, sprite: Sprite, at: Point | None = None) -> None:
        """Add a piece with its middle at that point, or change its look. It goes on top."""
        placed = Placed(sprite, at or self.place_of(key))
        self.remove(key)
        self._pieces[key] = placed

    def remove(self, key: Hashable) -> None:
        self._pieces.pop(key, None)

    @contextmanager
    def beat(self, caption: str, sign: Sprite | None = None) -> Iterator[None]:
        """One thing that happens. It ends on a frame that stays long enough to read its caption."""
        self.captions.append(caption)
        self._caption = [Placed(caption_band(caption, sign), self._caption_at)]
        yield
        self.pause(_BEAT_MS + _MS_A_LETTER * len(caption))
        self._under, self._over = [], []

    def pause(self, ms: int) -> None:
        sprites = *self._under, *self._pieces.values(), *self._over, *self._caption
        self.shots.append(Shot(self._backdrop, sprites, ms))

    def mark(self, sprite: Sprite, at: Point, *, under: bool = False) -> None:
        """A number, a burst or a ring, until the beat ends; over the pieces, or under them."""
        (self._under if under else self._over).append(Placed(sprite, at))

    def trace(self, points: Sequence[Point], stroke: Stroke, clear: float = 0) -> None:
        """An arrow under the pieces until the beat ends. Its tip keeps `clear` of the end."""
        if _length(points) > clear:
            self._under.append(_arrow(points, stroke, (0, clear)))

    def walk(self, paths: Mapping[Hashable, Sequence[Point]]) -> None:
        """These pieces move at the same time, each from where it is through its points."""
        routes = {key: [self.place_of(key), *path] for key, path in paths.items()}
        longest = max(map(_length, routes.values()), default=0)
        steps = min(max(round(longest / _STRIDE), _FEWEST_STEPS), _MOST_STEPS) if longest else 0
        for step in range(1, steps + 1):
            self.pause(STEP_MS)
            for key, route in routes.items():
                at = route[-1] if step == steps else _along(route, _length(route) * step / steps)
                self.put(key, self._pieces[key].sprite, at)

    def arrive(self, key: Hashable, sprite: Sprite, start: Point, end: Point) -> None:
        """A new piece flies in, as a card from its deck."""
        self.put(key, sprite, start)
        self.walk({key: [end]})

    def lunge(self, key: Hashable, toward: Point) -> None:
        striker = self._pieces[key]
        self.pause(STEP_MS)
        self.put(key, striker.sprite, _along([striker.at, toward], _LUNGE))
        self.pause(STEP_MS)
        self.put(key, striker.sprite, striker.at)

    def aim(self, start: Point, end: Point, stroke: Stroke, clear: tuple[float, float]) -> None:
        """An arrow over the pieces until the beat ends. It keeps `clear` of its two ends."""
        self._over.append(_arrow([start, end], stroke, clear))

    def strike(self, key: Hashable, *targets: Point) -> None:
        """The piece lunges at its first target, and an arrow stays on each until the beat ends."""
        striker = self._pieces[key]
        self.lunge(key, targets[0])
        for target in targets:
            # Between neighbours it crosses their rims, and leaves both faces clear.
            clear = min(striker.sprite.width / 2, (math.dist(striker.at, target) - 48) / 2)
            if clear > 0:
                self.aim(striker.at, target, BLOW, (clear, clear))

    def strike_boxes(self, key: Hashable, *boxes: Rect) -> None:
        """As `strike`, but each arrow stops at the edge of a box, and hides nothing in it."""
        striker = self._pieces[key]
        self.lunge(key, middle_of(boxes[0]))
        for box in boxes:
            if (way := _way_into(box, striker.at)) > BLOW.head:
                tip = _along([striker.at, middle_of(box)], way)
                clear = min(striker.sprite.width / 2, max(way - _SHORTEST_BLOW, 0))
                self.aim(striker.at, tip, BLOW, (clear, 0))
