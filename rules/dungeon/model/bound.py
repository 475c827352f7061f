"""The core's generic types, bound to this game's world and pack."""

from typing import TypeAlias, TypeVar

from rules.core.engine import forms, questions, steps
from rules.core.engine.choices import Choice
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.world import Model, World

C = TypeVar("C", bound=Choice)

Position: TypeAlias = steps.Position[World, Pack]
Run: TypeAlias = steps.Run[World, Pack]
Step: TypeAlias = steps.Step[World, Pack]
ListQuestion: TypeAlias = questions.ListQuestion[World, Pack, C]
Form: TypeAlias = forms.Form[World, Pack, C]


class ModelStep(Step):
    """Something that one model does, unless it has left the map by then."""

    model: str

    def run(self, run: Run) -> None:
        if model := run.world.models.get(self.model):
            self.act(run, model)

    def act(self, run: Run, model: Model) -> None:
        raise NotImplementedError


class SeatQuestion(questions.SeatQuestion[World, Pack, C]):
    branching = False
    """Forecasts spend their effort on the dice, so they stop here or go by `assumed`."""


class MinorQuestion(SeatQuestion[C]):
    """It can come up in the middle of an action. Forecasts assume its first choice."""

    undoable = True

    def assumed(self, position: Position, seat: int) -> C:
        return self.choices(position, seat)[0]

    def worth_telling(self, key: str) -> bool:
        return False
