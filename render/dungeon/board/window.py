"""A window on the dungeon, and choosing which part a close-up shows."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from render.dungeon.theme import CELL, COLUMNS
from render.kit.grid import Cells
from render.kit.sprites import Point, Size
from rules.core.engine.events import Event
from rules.core.geometry.grid import Square
from rules.dungeon.model.bound import Position
from rules.dungeon.model.events import Destroyed, Moved, Spawned, Used, Wounded
from rules.dungeon.model.lookups import squares
from rules.dungeon.model.map.squares import SIDE, base, column_row, each
from rules.dungeon.model.world import Model, Piece, World, piece_of
from rules.dungeon.play.combat.wrath import by_wrath


def grid_square(at: int) -> Square:
    return Square(*column_row(at))


class Window(NamedTuple):
    """A block of squares. Its points are those of a picture of that block alone."""

    column: int
    row: int
    columns: int
    rows: int

    @property
    def size(self) -> Size:
        return self.columns * CELL, self.rows * CELL

    @property
    def cells(self) -> Cells:
        return Cells((0, 0), (CELL, CELL), self.columns, self.rows, Square(self.column, self.row))

    def shows(self, at: int, slack: int = 0) -> bool:
        column, row = column_row(at)
        across = -slack <= column - self.column < self.columns + slack
        return across and -slack <= row - self.row < self.rows + slack

    def centre(self, at: int, size: int = 1) -> Point:
        """Of a base with its anchor there."""
        column, row = column_row(at)
        return (column - self.column + size / 2) * CELL, (row - self.row + size / 2) * CELL


def extent(world: World) -> Size:
    """The dungeon's columns and rows of squares."""
    columns, rows = [laid.column for laid in world.laid], [laid.row for laid in world.laid]
    return SIDE * (1 + max(columns)), SIDE * (1 + max(rows))


def places(position: Position, events: Sequence[Event]) -> dict[str, tuple[int, int]]:
    """By tag, the anchor and size of each model, or where it fell."""
    kinds = position.pack.models
    fallen = (event for event in events if isinstance(event, Destroyed))
    found = {event.model: (event.at, kinds[event.kind].size) for event in fallen}
    return found | {tag: (m.at, kinds[m.kind].size) for tag, m in position.world.models.items()}


def _touched(event: Event) -> tuple[Sequence[str], int]:
    """The models in it, and how much it matters to see them."""
    match event:
        case Wounded(model=tag) | Destroyed(model=tag):
            return [tag], 80 if piece_of(tag) is Piece.HERO else 50
        case Used(model=tag, targets=targets):
            return [tag, *targets], 30
        case Moved(model=tag):
            return [tag], 30 if piece_of(tag) is Piece.HERO else 1
        case Spawned(models=tags):
            return tags, 4
    return (), 0


def _lead(position: Position, awaited: Sequence[int]) -> Model | None:
    candidates = position.world.actor, *map(position.world.hero, awaited), *by_wrath(position)
    return next(filter(None, candidates), None)


def recent_weights(
    position: Position, events: Sequence[Event], awaited: Sequence[int]
) -> Counter[int]:
    """By square, how much a board should show it. The party outweighs a march far from it."""
    where, weights = places(position, events), Counter[int]()
    for event in events:
        tags, weight = _touched(event)
        for tag in filter(where.__contains__, tags):
            weights.update(dict.fromkeys(each(base(*where[tag])), weight))
        if isinstance(event, Moved):
            weights[event.path[0]] += 1
    if lead := _lead(position, awaited):
        weights.update(dict.fromkeys(each(squares(position, lead)), 4))
    weights.update({hero.at: 5 for hero in by_wrath(position)})
    return weights or Counter([position.world.start])


def _start(low: int, high: int, span: int, limit: int) -> int:
    """Of a span centred on these, and kept within the dungeon."""
    return max(0, min((low + high + 2 - span) // 2, limit - span))


def window_on(position: Position, weights: Mapping[int, int], rows: int) -> Window:
    """Centred on the weightiest group of these squares that fits."""
    across, down = extent(position.world)
    spots = [(*column_row(at), weight) for at, weight in weights.items()]
    bands = ([s for s in spots if 0 <= s[1] - top < rows] for top in sorted({s[1] for s in spots}))
    groups = (
        [s for s in band if 0 <= s[0] - left < COLUMNS]
        for band in bands
        for left in sorted({s[0] for s in band})
    )
    xs, ys, _ = zip(*max(groups, key=lambda group: sum(s[2] for s in group)), strict=True)
    column, row = _start(min(xs), max(xs), COLUMNS, across), _start(min(ys), max(ys), rows, down)
    return Window(column, row, COLUMNS, rows)
