"""What a panel adds to the map: where the viewer can go, whom they can pick, and the letters."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from render.kit.painter import Mark, Subject
from rules.core.engine.choices import Choice
from rules.core.engine.events import Event
from rules.core.geometry.grid import Square
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.choices import END, Advance, Go, PickUp, Share, Shift, Spot, Strike, Whom
from rules.gargoyles.model.events import Declared, ItemMoved, Moved, Took
from rules.gargoyles.model.world import World
from rules.gargoyles.play.sharing import journeys

_MOST_ENDS = 3
"""A piece that may end on more squares than this is placed by a later question."""


class Highlights(NamedTuple):
    reach: set[Square]
    targets: set[Square]
    letters: dict[Square, str]
    warns: bool
    """A hero is choosing where to stand, so threatened squares are marked."""
    energy: int | None
    """The actions left, if the question is how to spend them."""
    goals: Sequence[str] = ()
    """The figures and items that lettered choices go toward."""

    @property
    def choosing(self) -> bool:
        return bool(self.reach or self.targets or self.letters)


NO_HIGHLIGHTS = Highlights(set(), set(), {}, warns=False, energy=None)


def _picked(world: World, choice: Choice) -> str | None:
    match choice:
        case Strike(target=target) if world.figures[target].turned:  # Legal, but no target.
            return None
        case Strike() | Advance():
            return choice.target
        case Whom(name=name) | PickUp(item=name) | Shift(disk=name):
            return name
    return None


def highlights_in(position: Position, subject: Subject[World]) -> Highlights:
    world, acting = position.world, END in subject.choices
    reach = {
        each.square for each in subject.choices if isinstance(each, Go | Spot | Share | Advance)
    }
    if acting:  # With the squares that figures stand on, or the outline would be full of holes.
        costs = journeys(position, world.hero(world.turn.seat)).cost
        reach = {square for square, cost in costs.items() if cost <= world.turn.energy}
    places = {name: figure.square for name, figure in world.figures.items()}
    places |= {item.id: square for item, square in world.lying()}
    warns = bool(reach) and subject.view.seat != world.villain_seat
    picked = (_picked(world, choice) for choice in subject.choices)
    lettered = subject.choices[: len(subject.marks)]
    return Highlights(
        reach,
        {places[name] for name in picked if name in places},
        _letters(subject.marks, places),
        warns,
        world.turn.energy if acting else None,
        [choice.goal for choice in lettered if isinstance(choice, Go)],
    )


def _aims(events: Sequence[Event], places: Mapping[str, Square]) -> set[Square]:
    """Every target, and every item that is taken or shifted."""
    aims = {event.square for event in events if isinstance(event, Declared)}
    items = (event.item for event in events if isinstance(event, Took | ItemMoved))
    return aims | {places[item] for item in items if item in places}


def _ends(events: Sequence[Event]) -> set[Square]:
    """The end of every journey: not the squares where one only pauses."""
    ends: set[tuple[str, Square]] = set()
    for event in events:
        if isinstance(event, Moved):
            ends.discard((event.figure, event.path[0]))
            ends.add((event.figure, event.path[-1]))
        elif isinstance(event, ItemMoved):
            ends.add((event.item, event.end))
    spread = Counter(name for name, _ in ends)
    return {square for name, square in ends if spread[name] <= _MOST_ENDS}


def _letters(marks: Sequence[Mark], places: Mapping[str, Square]) -> dict[Square, str]:
    """On what each choice is aimed at, or else on where it goes."""
    aims = {mark.tag: _aims(mark.events, places) for mark in marks if mark.tag}
    # An aim that every choice has tells none of them apart.
    common = set.intersection(*aims.values()) if len(aims) > 1 else set()
    letters: dict[Square, str] = defaultdict(str)
    for tag, events in ((mark.tag, mark.events) for mark in marks if mark.tag):
        for square in sorted(aims[tag] - common or _ends(events) or aims[tag]):
            letters[square] += tag
    return letters
