"""Choosing which part of the dungeon a close-up shows."""

from collections import Counter
from collections.abc import Mapping, Sequence

from render.dungeon.board.layout import COLUMNS, Window, extent
from render.dungeon.board.trail import places
from rules.core.engine.events import Event
from rules.dungeon.model.events import Destroyed, Moved, Spawned, Used, Wounded
from rules.dungeon.model.lookups import squares
from rules.dungeon.model.map.squares import base, column_row, each
from rules.dungeon.model.world import Model, Table
from rules.dungeon.play.combat.wrath import by_wrath
from rules.dungeon.play.heroes.activation import actor

ESSENTIAL = 100_000
"""A weight that outweighs all others together."""


def _touched(event: Event) -> tuple[Sequence[str], int]:
    """The models in it, and how much it matters to see them."""
    match event:
        case Wounded(model=tag) | Destroyed(model=tag):
            return [tag], 80 if tag[0] == "H" else 50
        case Used(model=tag, targets=targets):
            return [tag, *targets], 30
        case Moved(model=tag):
            return [tag], 30 if tag[0] == "H" else 1
        case Spawned(models=tags):
            return tags, 4
    return (), 0


def _lead(table: Table, awaited: Sequence[int]) -> Model | None:
    candidates = actor(table), *map(table.world.hero, awaited), *by_wrath(table)
    return next(filter(None, candidates), None)


def action(table: Table, events: Sequence[Event], awaited: Sequence[int]) -> Counter[int]:
    """By square, how much a board should show it. The party outweighs a march far from it."""
    where, weights = places(table, events), Counter[int]()
    for event in events:
        tags, weight = _touched(event)
        for tag in filter(where.__contains__, tags):
            weights.update(dict.fromkeys(each(base(*where[tag])), weight))
        if isinstance(event, Moved):
            weights[event.path[0]] += 1
    if lead := _lead(table, awaited):
        weights.update(dict.fromkeys(each(squares(table, lead)), 4))
    weights.update({hero.at: 5 for hero in by_wrath(table)})
    return weights or Counter([table.world.start])


def _start(low: int, high: int, span: int, limit: int) -> int:
    """Of a span centred on these, and kept within the dungeon."""
    return max(0, min((low + high + 2 - span) // 2, limit - span))


def window_on(table: Table, weights: Mapping[int, int], rows: int) -> Window:
    """Centred on the weightiest group of these squares that fits."""
    across, down = extent(table.world)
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
