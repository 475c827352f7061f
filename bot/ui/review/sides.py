"""Naming the sides of a review, and how a move changed a side's chance."""

from collections.abc import Sequence

from bot.table.transaction.table import Table
from bot.ui.markup import isolated
from rules.core.review.facts import Review, TurningPoint
from rules.core.text.grammar import listed, percent


def side_names(review: Review, names: Sequence[str]) -> list[str]:
    if len(review.sides) == 1 and len(names) > 1:
        return ["The team"]
    return [listed([names[seat] for seat in side]) for side in review.sides]


def swing(table: Table, review: Review, point: TurningPoint) -> str:
    """In the names of its time."""
    side = side_names(review, isolated(table.names_at(point.number)))[point.side]
    before, after = percent(point.before), percent(point.after)
    if before == after:
        return f"{side}'s chance of winning stayed at {before}"
    verb = "rose" if point.after > point.before else "fell"
    return f"{side}'s chance of winning {verb} from {before} to {after}"
