"""This game's own reasons for a refusal, in words."""

from rules.core.engine.refusals import Reason
from rules.core.text.grammar import count
from rules.core.text.refusals import shared_reason
from rules.gargoyles.model import refusals
from rules.gargoyles.model.pack import Pack


def refusal(pack: Pack, reason: Reason) -> str:
    name = pack.name
    match reason:
        case refusals.NoVillainPlayer(villain, scenario):
            return f"Someone has to play {name(villain)} in {name(scenario)}."
        case refusals.VillainSharesPlayer(villain):
            role = name(villain)
            return f"Someone with no other seat has to pick {role}, or change the scenario."
        case refusals.NoSuchSquare(typed):
            last = max(pack.city.grid).name
            return f"There is no square {typed}. The city runs from A1 to {last}."
        case refusals.Occupied(square, str(figure)):
            return f"{square.name} is occupied by {name(figure)}."
        case refusals.Occupied(square):
            return f"You are already on {square.name}."
        case refusals.OutOfReach(square, cost, left):
            why = f": it takes {count(cost, 'action')}, and you have {left}" if cost else ""
            return f"{square.name} is out of reach{why}."
    return shared_reason(reason)
