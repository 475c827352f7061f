"""Plans: which Action card to play, judged by the points that it comes to."""

from rules.core.engine.events import Impact
from rules.core.engine.prompts import Prompt
from rules.core.engine.state import View
from rules.core.forecast.planning import Better, Planning
from rules.kingdom.model.bound import Position, Step
from rules.kingdom.model.content import Pack
from rules.kingdom.model.terms import Token
from rules.kingdom.model.world import World
from rules.kingdom.play import impacts
from rules.kingdom.play.turns import BeginTurn, PlayCard


class KingdomPlanning(Planning[World, Pack]):
    def early_step(self, view: View[World], seat: int) -> Step | None:
        between_turns = isinstance(view.masked.agenda[-1], PlayCard)
        return BeginTurn(seat) if between_turns and view.world.heroes[seat].hand else None

    def answers(self, position: Position, prompt: Prompt) -> bool:
        return isinstance(prompt.question, PlayCard)

    def better(self, position: Position, seat: int, impact: Impact) -> Better:
        match impact:
            case impacts.ScoreChange() | impacts.AnotherTurn():
                return Better.MORE
            case impacts.RivalsPoints():
                return Better.LESS
            case impacts.ExtraCards():
                return Better.MORE if impact.seat == seat else Better.LESS
            case impacts.HeldPoints():
                return Better.LESS if impact.seat == seat else Better.MORE
            case impacts.TokenChange() if impact.seat != seat:
                return Better.LESS if impact.token is Token.COIN else Better.MORE
        return Better.EITHER  # The rest say how the score comes about.
