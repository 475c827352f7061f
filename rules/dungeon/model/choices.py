"""The answers to the game's questions, but for the fixed ones in `picks`."""

from enum import StrEnum

from msgspec import Struct

from rules.core.engine.choices import Choice, Pick
from rules.dungeon.model.dice import Odds
from rules.dungeon.model.map.routes import Route
from rules.dungeon.model.terms import Attribute, Status


class Aim(Struct, frozen=True):
    target: str = ""
    """A tag; or the status for Vigor."""
    facing: int = 0
    """A direction; or for a Burst, its centre."""


class ActionChoice(Choice, frozen=True):
    """It comes with the move that it needs."""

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


class MoveGoal(StrEnum):
    SQUARE = "square"
    BESIDE = "beside"
    TOWARD = "toward"
    DOORWAY = "doorway"
    ENTER = "enter"
    SHELTER = "shelter"


class MoveChoice(Choice, frozen=True):
    at: int
    name: str
    """The square's."""
    why: MoveGoal = MoveGoal.SQUARE
    subject: str = ""
    """A tag."""
    runs: bool = False

    @property
    def key(self) -> str:
        purpose = "" if self.why is MoveGoal.SQUARE else f"{self.why}:{self.subject}:"
        return f"{'run:' if self.runs else ''}{purpose}{self.name}".lower()


ActChoice = ActionChoice | MoveChoice | Pick


class Spot(Choice, frozen=True):
    at: int
    name: str
    route: Route = ()
    """For a forced move."""

    @property
    def key(self) -> str:
        return self.name.lower()


class Placement(Choice, frozen=True):
    squares: tuple[int, ...]
    name: str

    @property
    def key(self) -> str:
        return self.name.lower()


class Victims(Choice, frozen=True):
    """One way for a monster to aim an area."""

    models: tuple[str, ...]
    aim: Aim

    @property
    def key(self) -> str:
        return "+".join(self.models)


class Guard(Choice, frozen=True):
    """An attribute to defend with."""

    attribute: Attribute
    odds: Odds

    @property
    def key(self) -> str:
        return self.attribute.value


class Cure(Choice, frozen=True):
    model: str
    wounds: int = 0
    statuses: tuple[Status, ...] = ()

    @property
    def key(self) -> str:
        return f"{self.model}:{'+'.join(self.statuses) or 'wound'}"


class Burden(Cure, frozen=True):
    """Wounds to take over."""

    @property
    def key(self) -> str:
        return str(self.wounds)


class Pair(Choice, frozen=True):
    seats: tuple[int, ...]
    """In the order in which they activate."""

    @property
    def key(self) -> str:
        return "-".join(str(seat + 1) for seat in self.seats)


class Cards(Choice, frozen=True):
    """Copies of one card, to be in the game."""

    card: str
    copies: int = 1


class TileSide(Choice, frozen=True):
    tile: str
    flipped: bool

    @property
    def key(self) -> str:
        return f"{self.tile}:{'back' if self.flipped else 'front'}"


class Joint(Choice, frozen=True):
    """A place for a new tile, among the tiles."""

    column: int
    row: int
    beside: int
    """The first of the tiles that it would join."""


class Split(Choice, frozen=True):
    """The kinds of monster that each of two paired points starts with."""

    sides: tuple[int, ...]
    """By gang: which twin has it."""
    halves: tuple[tuple[str, ...], ...]

    @property
    def key(self) -> str:
        return "".join(str(side + 1) for side in self.sides)
