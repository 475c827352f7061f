"""How a finished game came out."""

from msgspec import Struct


class ScoreLine(Struct, frozen=True):
    label: str
    points: int


class Score(Struct, frozen=True):
    seat: int
    lines: tuple[ScoreLine, ...]

    @property
    def total(self) -> int:
        return sum(line.points for line in self.lines)


class Outcome(Struct, frozen=True):
    winners: tuple[int, ...]
    scores: tuple[Score, ...]
    """Best first."""
    teams: tuple[tuple[int, ...], ...] = ()
    """Empty if everyone plays for themselves; one team of all the seats if they cooperate."""
    reason: str = "played out"
    """For simulation: in a word or two, why it ended."""
