"""What an answer comes to, for the decisions that the bot takes unless a player asks."""

from rules.core.engine.choices import Choice
from rules.core.engine.questions import AnyQuestion
from rules.core.text.grammar import count
from rules.dungeon.model import picks
from rules.dungeon.model.bound import Position
from rules.dungeon.model.choices import Spot
from rules.dungeon.model.lookups import board_of, profile, squares
from rules.dungeon.model.map.board import APART
from rules.dungeon.model.map.squares import base
from rules.dungeon.model.world import Model
from rules.dungeon.play.combat.standing import SquareQuestion
from rules.dungeon.text.naming import called


def _nearest(position: Position, here: int, others: list[Model]) -> str:
    away = {m.id: board_of(position).distance(here, squares(position, m)) for m in others}
    if not away or away[nearest := min(away, key=away.__getitem__)] == APART:
        return ""
    steps, name = away[nearest], called(position, nearest)
    return f"Next to {name}." if steps == 1 else f"{count(steps, 'square')} from {name}."


def party_line(position: Position, question: AnyQuestion, choice: Choice) -> str:
    world = position.world
    match question, choice:
        case _, picks.LEAVE:
            return "It takes this decision, and the others like it in this turn."
        case SquareQuestion(model=tag), Spot(at=at):
            model = world.models[tag]
            foes = world.enemies if model.in_party else world.standing
            return _nearest(position, base(at, profile(position, model).size), foes)
        case _, Spot(at=at):
            return _nearest(position, 1 << at, world.standing)
    return ""
