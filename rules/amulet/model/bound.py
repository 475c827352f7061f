"""The core's generic types, bound to Amulet's world and pack."""

from typing import TypeAlias, TypeVar

from rules.amulet.model.pack import Pack
from rules.amulet.model.world import World
from rules.core.engine import forms, questions, steps
from rules.core.engine.choices import Choice

C = TypeVar("C", bound=Choice)

Position: TypeAlias = steps.Position[World, Pack]
Run: TypeAlias = steps.Run[World, Pack]
Step: TypeAlias = steps.Step[World, Pack]
Hold: TypeAlias = questions.Hold[World, Pack]
Question: TypeAlias = questions.Question[World, Pack, C]
ListQuestion: TypeAlias = questions.ListQuestion[World, Pack, C]
SeatQuestion: TypeAlias = questions.SeatQuestion[World, Pack, C]
Form: TypeAlias = forms.Form[World, Pack, C]
