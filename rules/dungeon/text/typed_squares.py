"""What a square means when it is typed alone, or why it cannot be picked."""

from string import ascii_uppercase, digits

from rules.core.engine.choices import Choice
from rules.core.engine.prompts import Prompt
from rules.core.engine.refusals import Illegal
from rules.core.text.grammar import listed
from rules.dungeon.model.lookups import board_of, standing_on
from rules.dungeon.model.map.squares import SIDE
from rules.dungeon.model.stats import body
from rules.dungeon.model.terms import Ground, Status
from rules.dungeon.model.world import Model, Table
from rules.dungeon.play.combat.control import Spot
from rules.dungeon.play.heroes.activation import Act, actor
from rules.dungeon.play.heroes.choices import Go, Why
from rules.dungeon.play.heroes.movement import Outlook
from rules.dungeon.text.naming import called


def _why_not(table: Table, mover: Model | None, at: int) -> str:
    """`mover` is None where the square is for another model."""
    board, name = board_of(table), board_of(table).name(at)
    if mover and mover.at == at:
        return f"You are already on {name}."
    for model in standing_on(table, 1 << at):
        if model is not mover:
            return f"{name} is occupied by {called(table, model.id)}."
    for tag, square in table.world.chests.items():
        if square == at:
            return f"{name} is occupied by {called(table, tag)}."
    if not (mover and board.footing(body(table, mover).gait) >> at & 1):
        if board.ground[Ground.STRUCTURE] >> at & 1:
            return f"{name} is a solid structure."
        if board.ground[Ground.CHASM] >> at & 1:
            return f"{name} is a chasm."
    if mover is None:
        return f"{name} is out of reach."
    if Status.KNOCKDOWN in mover.statuses:
        return f"You are knocked down. Stand up before you go to {name}."
    view = Outlook(table, mover)
    if not view.mover.free >> at & 1:
        return f"There is no room for your base at {name}."
    return f"{name} is out of reach: you have {view.movement} movement left."


def square(table: Table, prompt: Prompt, name: str) -> Choice | None:
    """The tile's number may be left out, where just one tile has that square on offer."""
    offered: dict[int, Choice] = {
        choice.at: choice
        for choice in prompt.choices
        if isinstance(choice, Spot) or (isinstance(choice, Go) and choice.why is Why.SQUARE)
    }
    mover = actor(table) if isinstance(prompt.question, Act) else None
    tileless = name[0] not in digits
    if not (offered or mover) or (tileless and name[0] not in ascii_uppercase[:SIDE]):
        return None
    board = board_of(table)
    places = [at for at in board.signs if name in (board.name(at), board.name(at).lstrip(digits))]
    if not places:
        raise Illegal(
            f"There is no square {name}. Give a tile from 1 to {len(board.tiles)}, a column up to "
            f"{ascii_uppercase[SIDE - 1]} and a row up to {SIDE}, as in 1F7."
        )
    fitting = [at for at in places if at in offered]
    meanings = [board.name(at) for at in fitting]
    if fitting and name in table.world.chests:
        meanings.append(called(table, name))
    if len(meanings) > 1:
        raise Illegal(f"That could mean {listed(meanings, 'or')}. Say which.")
    if fitting:
        return offered[fitting[0]]
    here = board.tile_of(mover.at if mover else next(iter(offered)))
    nearest = next((at for at in places if board.tile_of(at) == here), places[0])
    raise Illegal(_why_not(table, mover, nearest))
