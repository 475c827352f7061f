"""Plans: where to go, judged by what the way costs and what is on offer there."""

from rules.amulet.model import impacts
from rules.amulet.model.bound import Position, Step
from rules.amulet.model.impacts import Aspect
from rules.amulet.model.pack import Pack
from rules.amulet.model.world import World
from rules.amulet.play.locations.travel import Go, TakeTurn
from rules.amulet.play.rounds import Move
from rules.core.engine.choices import Choice
from rules.core.engine.events import Impact
from rules.core.engine.prompts import Prompt
from rules.core.engine.state import View
from rules.core.forecast.planning import Better, Planning

UNWELCOME = {
    Aspect.AVERTS_KNOCKOUT,  # It spends a potion.
    *(Aspect.MISS_LOSES, Aspect.HEALING_BLOCKED, Aspect.SOLD_OUT, Aspect.XP_LACKING),
}


class AmuletPlanning(Planning[World, Pack]):
    def early_step(self, view: View[World], seat: int) -> Step | None:
        waiting = not view.world.undrafted and view.world.active != seat
        return Move(seat) if waiting else None

    def answers(self, position: Position, prompt: Prompt) -> bool:
        return isinstance(prompt.question, TakeTurn)

    def better(self, position: Position, seat: int, impact: Impact) -> Better:
        match impact:
            case impacts.Brings(Aspect.GEM_TO_BUY) | impacts.Nears() | impacts.QuestOpen():
                return Better.SAME  # Less is better, but none means that it is gone.
            case impacts.Brings(aspect) if aspect in UNWELCOME:
                return Better.LESS
        return Better.MORE

    def suggests(self, choice: Choice) -> bool:
        return isinstance(choice, Go)
