"""Choosing what a picture shows: the largest squares at which all that matters is in view."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from render.dungeon.board.window import Place, Window
from rules.dungeon.model.map.squares import SIDE, column_row
from rules.dungeon.model.world import World

Group = Sequence[Place]
"""What has to be seen together, such as an attacker and its target."""
_AT_THE_EDGE = 9
"""What it costs, against the weights of what is wanted, to leave no square round the action."""


class Layout(NamedTuple):
    """The size of a window, and of its squares."""

    cell: int
    columns: int
    rows: int

    def holds(self, places: Group) -> bool:
        return all(
            max(end for _, end in spans) - min(start for start, _ in spans) <= room
            for spans, room in ((_spans(places, 0), self.columns), (_spans(places, 1), self.rows))
        )


CLOSE, NEAR, FAR, WIDE = SINGLE = (
    Layout(120, 9, 6),
    Layout(90, 12, 8),
    Layout(72, 15, 10),
    Layout(60, 18, 12),
)
_SPLIT = Layout(72, 7, 10), Layout(60, 8, 12), Layout(60, 18, 5)
"""For each of two windows. They leave a gap, so that the two are not taken for one room."""


def _spans(places: Iterable[Place], axis: int) -> list[tuple[int, int]]:
    return [(start := column_row(place.at)[axis], start + place.size) for place in places]


def _start(
    needed: list[tuple[int, int]], wanted: list[tuple[tuple[int, int], int]], span: int, limit: int
) -> int:
    """Along one axis: within the dungeon, and with as much as can be of what is wanted."""
    low, high = min(a for a, _ in needed), max(b for _, b in needed)

    def merit(start: int) -> float:
        end = start + span
        cramped = (0 < start == low) + (limit > end == high)
        seen = sum(weight for (a, b), weight in wanted if start <= a and b <= end)
        return seen - _AT_THE_EDGE * cramped - abs(start + end - low - high) / 4

    first = max(0, min(low, high - span))
    return max(range(first, max(first, min(low, limit - span)) + 1), key=merit)


def window_on(world: World, layout: Layout, needed: Group, wanted: Mapping[Place, int]) -> Window:
    columns, rows = [laid.column for laid in world.laid], [laid.row for laid in world.laid]
    (x, y), across, down = column_row(needed[0].at), layout.columns - 1, layout.rows - 1
    around = Window(x - across, y - down, 2 * across + 1, 2 * down + 1, layout.cell)
    within = list(filter(around.shows, wanted))
    weights = [wanted[place] for place in within]

    def start(axis: int, span: int, tiles: list[int]) -> int:
        others = list(zip(_spans(within, axis), weights, strict=True))
        return _start(_spans(needed, axis), others, span, SIDE * (1 + max(tiles)))

    column, row = start(0, layout.columns, columns), start(1, layout.rows, rows)
    return Window(column, row, layout.columns, layout.rows, layout.cell)


def gathered(groups: Iterable[Group], layout: Layout) -> list[list[Place]]:
    """Into as many windows as it takes. A group too large for one is split."""
    windows: list[list[Place]] = []
    for group in groups:
        for part in [group] if layout.holds(group) else [[place] for place in group]:
            if home := next((each for each in windows if layout.holds([*each, *part])), None):
                home.extend(part)
            else:
                windows.append(list(part))
    return windows


def closest(places: Group, layouts: Sequence[Layout] = SINGLE) -> Layout:
    return next((layout for layout in layouts if layout.holds(places)), layouts[-1])


def frame(
    world: World, groups: Sequence[Group], wanted: Mapping[Place, int], fights: Sequence[Group]
) -> list[Window]:
    """One window, on as many of the first groups as fit; or two, if the fights need them."""
    if fights and not WIDE.holds([place for fight in fights for place in fight]):
        for layout in _SPLIT:
            if all(map(layout.holds, fights)) and len(parts := gathered(fights, layout)) == 2:
                one, other = (window_on(world, layout, part, wanted) for part in parts)
                # A model that showed in both would seem to be two.
                if not one.mask & other.mask:
                    axis = 0 if layout.columns < layout.rows else 1
                    return sorted((one, other), key=lambda window: window[axis])
    needed = gathered(groups, WIDE)[0]
    return [window_on(world, closest(needed), needed, wanted)]
