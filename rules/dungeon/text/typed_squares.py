"""What a square means when it is typed alone, or why it cannot be picked."""

from string import ascii_uppercase, digits

from rules.core.engine.choices import Choice
from rules.core.engine.prompts import Prompt
from rules.core.engine.refusals import Illegal
from rules.dungeon.model.bound import Position
from rules.dungeon.model.choices import MoveChoice, MoveGoal, Spot
from rules.dungeon.model.lookups import board_of, standing_on
from rules.dungeon.model.map.squares import SIDE, name_on_tile
from rules.dungeon.model.refusals import AmbiguousSquare, BadSquare, Barred, NoSuchSquare
from rules.dungeon.model.stats import stats
from rules.dungeon.model.terms import Ground, Status
from rules.dungeon.model.world import Model
from rules.dungeon.play.heroes.activation import Act
from rules.dungeon.play.heroes.movement import MovementRange
from rules.dungeon.text.naming import called


def _why_not(position: Position, mover: Model | None, at: int) -> BadSquare:
    """`mover` is None where the square is for another model."""
    board, name = board_of(position), board_of(position).name(at)
    if mover and mover.at == at:
        return BadSquare(Barred.ALREADY_THERE, name)
    occupants = [model.id for model in standing_on(position, 1 << at) if model is not mover]
    if occupants := occupants or [tag for tag, on in position.world.chests.items() if on == at]:
        return BadSquare(Barred.OCCUPIED, name, called(position, occupants[0]))
    if not (mover and board.footing(stats(position, mover).gait) >> at & 1):
        if board.ground[Ground.STRUCTURE] >> at & 1:
            return BadSquare(Barred.STRUCTURE, name)
        if board.ground[Ground.CHASM] >> at & 1:
            return BadSquare(Barred.CHASM, name)
    if mover is None:
        return BadSquare(Barred.NOT_OFFERED, name)
    if Status.KNOCKDOWN in mover.statuses:
        return BadSquare(Barred.KNOCKED_DOWN, name)
    reach = MovementRange(position, mover)
    why = Barred.TOO_FAR if reach.free >> at & 1 else Barred.NO_ROOM
    return BadSquare(why, name, movement=reach.movement)


def typed_square(position: Position, prompt: Prompt, name: str) -> Choice | None:
    """The tile's number may be left out, where just one tile has that square on offer."""
    offered: dict[int, Choice] = {}
    for choice in prompt.choices:
        match choice:
            case Spot(at=at) | MoveChoice(at=at, why=MoveGoal.SQUARE):
                offered[at] = choice
    mover = position.world.actor if isinstance(prompt.question, Act) else None
    tileless = name[0] not in digits
    if not (offered or mover) or (tileless and name[0] not in ascii_uppercase[:SIDE]):
        return None
    board = board_of(position)
    places = [at for at in board.signs if name in (board.name(at), name_on_tile(at))]
    if not places:
        raise Illegal(NoSuchSquare(name, len(board.tiles)))
    fitting = [at for at in places if at in offered]
    meanings = [board.name(at) for at in fitting]
    if fitting and name in position.world.chests:
        meanings.append(called(position, name))
    if len(meanings) > 1:
        raise Illegal(AmbiguousSquare(meanings))
    if fitting:
        return offered[fitting[0]]
    here = board.tile_of(mover.at if mover else next(iter(offered)))
    nearest = next((at for at in places if board.tile_of(at) == here), places[0])
    raise Illegal(_why_not(position, mover, nearest))
