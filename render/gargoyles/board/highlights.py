"""What a panel adds to the map: where the viewer can go, whom they can pick, and the letters."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from render.gargoyles.board.buildings import sign_over
from render.gargoyles.board.signs import actions
from render.gargoyles.theme import REACH
from render.kit.grid import Cells, outline_squares, tint_squares
from render.kit.painter import Mark, Subject
from render.kit.signs import flag
from render.kit.sprites import narrowed, stamp
from rules.core.engine.choices import Choice
from rules.core.engine.events import Event
from rules.core.geometry.grid import Square
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.choices import END, Advance, Go, PickUp, Shift, Spot, Strike, Whom
from rules.gargoyles.model.city import City
from rules.gargoyles.model.events import Declared, ItemMoved, Moved
from rules.gargoyles.model.world import World
from rules.gargoyles.play.action_finder import ActionFinder

_MOST_LETTERS = 4
_MOST_ENDS = 3
"""A piece that may end on more squares than this is placed by a later question."""


class Highlights(NamedTuple):
    squares: dict[Square, int]
    """Each with its cost in actions, or 0 if it has none."""
    targets: set[Square]
    letters: dict[Square, str]
    energy: int | None
    """The actions left, if the question is how to spend them."""


def _picked(choice: Choice) -> str | None:
    match choice:
        case Strike() | Advance():
            return choice.target
        case Whom(name=name) | PickUp(item=name) | Shift(disk=name):
            return name
    return None


def highlights_in(position: Position, subject: Subject[World]) -> Highlights:
    world, acting = position.world, END in subject.choices
    reach = ActionFinder(position, world.turn.seat).reach if acting else {}
    squares = [each.square for each in subject.choices if isinstance(each, Go | Spot | Advance)]
    places = {name: figure.square for name, figure in world.figures.items()}
    places |= {item.id: square for item, square in world.lying()}
    return Highlights(
        {square: reach.get(square, 0) for square in squares},
        {places[name] for name in map(_picked, subject.choices) if name in places},
        _letters(subject.marks),
        world.turn.energy if acting else None,
    )


def _leads_to(events: Sequence[Event]) -> set[Square]:
    """Every target, and the end of every journey: not the squares where one only pauses."""
    ends: set[tuple[str, Square]] = set()
    for event in events:
        match event:
            case Moved():
                ends.discard((event.figure, event.path[0]))
                ends.add((event.figure, event.path[-1]))
            case ItemMoved():
                ends.add((event.item, event.end))
            case Declared():
                ends.add((event.target, event.square))
    spread = Counter(name for name, _ in ends)
    return {square for name, square in ends if spread[name] <= _MOST_ENDS}


def _letters(marks: Sequence[Mark]) -> dict[Square, str]:
    leads = {mark.tag: _leads_to(mark.events) for mark in marks if mark.tag}
    # A square that every choice leads to tells none of them apart.
    common = set.intersection(*leads.values()) if len(leads) > 1 else set()
    letters: dict[Square, str] = defaultdict(str)
    for tag, squares in leads.items():
        for square in sorted(squares - common):
            letters[square] += tag
    return letters


def draw_reach(canvas: Image.Image, cells: Cells, city: City, highlights: Highlights) -> None:
    for square, cost in highlights.squares.items():
        tint_squares(canvas, cells, [square], REACH, 0.26 if cost <= 1 else 0.3 / cost)
        if cost:
            pips = narrowed(actions(cost, 24), cells.cell[0] - 14)
            x, y = cells.centre(square)
            stamp(canvas, pips, (x, y - 12 if sign_over(city, square) else y + 14))
    outline_squares(canvas, cells, highlights.squares, REACH)


def draw_letters(
    canvas: Image.Image, cells: Cells, highlights: Highlights, taken: set[Square]
) -> None:
    for square, tags in highlights.letters.items():
        text = tags if len(tags) <= _MOST_LETTERS else f"{tags[: _MOST_LETTERS - 1]}+"
        _, top, right, bottom = cells.box(square)
        sprite = flag(text, (min(12 + 24 * len(text), cells.cell[0] + 4), 36))
        if square in taken or highlights.squares.get(square):  # Clear of a number or a cost.
            stamp(canvas, sprite, (right, top - 16), "rt")
        else:  # Clear of the height.
            stamp(canvas, sprite, (right - 2, bottom - 2), "rb")
