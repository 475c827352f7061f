"""The choices of an activation. An action comes with the move that it needs."""

from enum import StrEnum

from rules.core.engine.choices import Choice, Pick
from rules.dungeon.play.combat.targeting import Aim

END, PET_FIRST = Pick("end"), Pick("pet")
STAND_FOR_ACTION, STAND_FOR_MOVEMENT = Pick("stand-ap"), Pick("stand-mp")


class Deed(Choice, frozen=True):
    action: str
    at: int
    """Where it is used from."""
    aim: Aim = Aim()
    owner: int | None = None
    """The seat whose potion it is."""

    @property
    def key(self) -> str:
        owner = "" if self.owner is None else self.owner
        return f"{self.action}:{self.aim.target}:{self.aim.facing or ''}:{owner}:{self.at}".lower()


class Why(StrEnum):
    SQUARE = "square"
    BESIDE = "beside"
    TOWARD = "toward"
    DOORWAY = "doorway"
    ENTER = "enter"
    SHELTER = "shelter"


class Go(Choice, frozen=True):
    at: int
    name: str
    """The square's."""
    why: Why = Why.SQUARE
    subject: str = ""
    """A tag, or a tile's number."""
    runs: bool = False

    @property
    def key(self) -> str:
        purpose = "" if self.why is Why.SQUARE else f"{self.why}:{self.subject}:"
        return f"{'run:' * self.runs}{purpose}{self.name}".lower()
