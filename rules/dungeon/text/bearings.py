"""Where a move leaves a model: how far from what it is heading for, or from the monsters."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.core.text.grammar import count
from rules.dungeon.model.bound import Position
from rules.dungeon.model.choices import MoveChoice, MoveGoal
from rules.dungeon.model.lookups import board_of, ranked, squares, squares_of, under
from rules.dungeon.model.map.board import APART
from rules.dungeon.model.map.squares import crow_flight, each
from rules.dungeon.model.terms import FIGHTERS
from rules.dungeon.model.world import Model, Piece, piece_of
from rules.dungeon.text.naming import GOALS, called, rank_of


def _shelter(position: Position, there: int) -> Iterator[str]:
    """A monster that looks nearer on the map than the count says is behind a wall."""
    board, monsters = board_of(position), ranked(position, *FIGHTERS)
    away = board.distance(there, under(position, monsters))
    if away == APART:
        return
    yield f"{count(away, 'square')} from the nearest monster"
    for monster in monsters:
        its = squares(position, monster)
        looks = min(crow_flight(one, other) for one in each(there) for other in each(its))
        if looks < min(away, board.distance(there, its, soaring=True)):
            yield f"with {called(position, monster.id)} behind a wall"
            return


def _gains_on_goal(position: Position, model: Model, moved: Model) -> bool:
    """By most of the way that it goes."""
    board, goals = board_of(position), under(position, ranked(position, *GOALS))
    if not goals:
        return False
    here, there = squares(position, model), squares(position, moved)
    gain = board.distance(goals, here) - board.distance(goals, there)
    return 2 * gain > board.distance(here, there)


def bearings(position: Position, model: Model, move: MoveChoice, end: int) -> Iterator[str]:
    """`end` is short of the move's square if a trap or a new tile stops it."""
    moved = replace(model, at=end)
    there = squares(position, moved)
    if move.why is MoveGoal.SHELTER:
        yield from _shelter(position, there)
    elif move.why is not MoveGoal.SQUARE:
        if move.why is MoveGoal.TOWARD and piece_of(move.subject) is not Piece.TILE:
            board, subject = board_of(position), squares_of(position, move.subject)
            if (away := board.distance(there, subject)) != APART:
                before = board.distance(squares(position, model), subject)
                gain = f" instead of {before}" if away < before != APART else ""
                yield f"{count(away, 'square')} from it{gain}"
        if rank_of(position, move.subject) not in GOALS and _gains_on_goal(position, model, moved):
            yield "nearer the goal"
