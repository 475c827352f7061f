"""Choosing what a picture shows: the largest squares at which all that matters is in view."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from render.dungeon.board.window import Place, Window
from render.dungeon.theme import MAP_BOTTOM, MAP_TOP
from render.kit.page import WIDTH
from rules.dungeon.model.map.squares import SIDE, STRIDE, column_row
from rules.dungeon.model.world import World

Group = Sequence[Place]
"""What has to be seen together, such as an attacker and its target."""
_AT_THE_EDGE = 9
"""What it costs, against the weights of what is wanted, to leave no square round the action."""
_STEADY = 8
"""What it is worth to be square on a room or a doorway, so that the same views recur."""


class Layout(NamedTuple):
    """The size of a window, and of its squares."""

    cell: int
    columns: int
    rows: int

    def holds(self, places: Group) -> bool:
        left = top = STRIDE
        right = bottom = 0
        for at, size in places:
            x, y = column_row(at)
            left, top = min(left, x), min(top, y)
            right, bottom = max(right, x + size), max(bottom, y + size)
        return right - left <= self.columns and bottom - top <= self.rows


NEAR, FAR, WIDE = SINGLE = Layout(90, 12, 8), Layout(72, 15, 10), Layout(60, 18, 12)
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
        cramped = (start == low and start % SIDE > 0) + (end == high and end % SIDE > 0)
        seen = sum(weight for (a, b), weight in wanted if start <= a and b <= end)
        steady = start % SIDE == 0 or end % SIDE == 0 or (start + end) // 2 % SIDE == 0
        return seen + _STEADY * steady - _AT_THE_EDGE * cramped - abs(start + end - low - high) / 4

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
    return Window(column, row, layout.columns, layout.rows, layout.cell, 0, MAP_TOP)


def gathered(groups: Iterable[Group], layout: Layout) -> list[list[Place]]:
    """Into as many windows as it takes. A group too large for one is split."""
    windows: list[list[Place]] = []
    for group in groups:
        if any({*group} <= {*each} for each in windows):
            continue
        for part in [group] if layout.holds(group) else [[place] for place in group]:
            if home := next((each for each in windows if layout.holds([*each, *part])), None):
                home.extend(place for place in part if place not in home)
            else:
                windows.append(list(part))
    return windows


def closest(places: Group, layouts: Sequence[Layout] = SINGLE) -> Layout:
    return next((layout for layout in layouts if layout.holds(places)), layouts[-1])


def frame(
    world: World,
    groups: Sequence[Group],
    also: Group,
    wanted: Mapping[Place, int],
    fights: Sequence[Group],
) -> list[Window]:
    """One window, on as many of the first groups as fit; or two, if the fights need them.

    `also` is taken in too, short of the smallest squares.
    """
    if fights and not WIDE.holds([place for fight in fights for place in fight]):
        for layout in _SPLIT:
            if all(map(layout.holds, fights)) and len(parts := gathered(fights, layout)) == 2:
                axis = 0 if layout.columns < layout.rows else 1
                both = (window_on(world, layout, part, wanted) for part in parts)
                one, other = sorted(both, key=lambda window: window[axis])
                # A model that showed in both would seem to be two.
                if not one.mask & other.mask:
                    width, height = layout.columns * layout.cell, layout.rows * layout.cell
                    return [one, other._replace(left=WIDTH - width, top=MAP_BOTTOM - height)]
    needed = gathered(groups, WIDE)[0]
    needed = gathered([needed, *([place] for place in also)], closest(needed, (FAR, WIDE)))[0]
    return [window_on(world, closest(needed), needed, wanted)]
