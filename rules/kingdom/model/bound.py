"""The core's generic types, bound to this game's world and pack."""

from typing import TypeAlias, TypeVar

from rules.core.engine import questions, steps
from rules.core.engine.choices import Choice
from rules.kingdom.model.content import Pack
from rules.kingdom.model.world import World

C = TypeVar("C", bound=Choice)

Position: TypeAlias = steps.Position[World, Pack]
Run: TypeAlias = steps.Run[World, Pack]
Step: TypeAlias = steps.Step[World, Pack]
ListQuestion: TypeAlias = questions.ListQuestion[World, Pack, C]
SeatQuestion: TypeAlias = questions.SeatQuestion[World, Pack, C]
