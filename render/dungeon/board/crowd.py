"""The figures in view, and the parts of them that no mark may cover."""

from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from render.dungeon.board.figures import Figure, badge_boxes, portrait_of, worn_hearts, worn_number
from render.dungeon.board.things import models_in
from render.dungeon.board.window import Place, Window
from render.kit.pen import Box
from render.kit.sprites import Point
from rules.dungeon.model.bound import Position
from rules.dungeon.model.world import Model, Piece
from rules.dungeon.text.naming import GOALS

FACE = 0.17
"""From a figure's middle, as a share of its width."""


def around(middle: Point, half: float) -> Box:
    return middle[0] - half, middle[1] - half, middle[0] + half, middle[1] + half


def overlap(one: Box, other: Box) -> float:
    if one[0] >= other[2] or other[0] >= one[2] or one[1] >= other[3] or other[1] >= one[3]:
        return 0
    width = min(one[2], other[2]) - max(one[0], other[0])
    return width * (min(one[3], other[3]) - max(one[1], other[1]))


def crosses(start: Point, end: Point, box: Box) -> bool:
    """Whether the line between the points meets the box."""
    first, last = 0.0, 1.0
    for axis in (0, 1):
        low, high, run = (
            box[axis] - start[axis],
            box[axis + 2] - start[axis],
            end[axis] - start[axis],
        )
        if run:
            enters, leaves = (low / run, high / run) if run > 0 else (high / run, low / run)
            first, last = max(first, enters), min(last, leaves)
        if first > last or not (run or low <= 0 <= high):
            return False
    return True


class Crowd(NamedTuple):
    bodies: dict[Place, Box]
    faces: list[Box]
    badges: list[Box]

    @classmethod
    def of(cls, window: Window, figures: Iterable[tuple[Figure, Place]]) -> "Crowd":
        crowd = cls({}, [], [])
        for figure, place in figures:
            middle, side = window.centre(place), place.size * window.cell
            x, y, *_ = crowd.bodies[place] = around(middle, side / 2)
            crowd.faces.append(around(middle, side * FACE))
            for left, top, right, bottom in badge_boxes(figure, window.cell):
                crowd.badges.append((x + left, y + top, x + right, y + bottom))
        return crowd


def wears_ailments(position: Position, model: Model) -> bool:
    """In a post, whose last lines list those of the Heroes and the boss."""
    return model.piece is Piece.HERO or position.pack.models[model.kind].rank in GOALS


def on_post(
    position: Position, model: Model, cast: Container[str], healed: Container[str] = ()
) -> Figure:
    """Badges hide a part of the face, so a post has few.

    Only those of the `cast` wear their numbers, and an unhurt monster has no heart, but for a goal
    and those just `healed`.
    """
    card, look = position.pack.models[model.kind], portrait_of(position.pack, model.id, model.kind)
    number = worn_number(position, model.id) if model.id in cast else None
    counted = model.wounds or model.in_party or card.rank in GOALS or model.id in healed
    figure = Figure(look, card.size, number, worn_hearts(position, model) if counted else None)
    if not wears_ailments(position, model):
        return figure
    roster = position.world.roster
    clinging = (portrait_of(position.pack, tag, roster[tag]) for tag in model.invaders)
    return figure._replace(statuses=model.statuses, clinging=next(clinging, None))


def figures_in(
    position: Position, window: Window, cast: Container[str], healed: Container[str] = ()
) -> Sequence[tuple[Figure, Place]]:
    models = models_in(position, window)
    return [(on_post(position, model, cast, healed), at) for model, at in models]
