"""What Amulet's questions share."""

from collections.abc import Sequence

from rules.amulet.model.bound import C, Form, Position, Run, SeatQuestion
from rules.amulet.play import orders
from rules.amulet.play.counting import Counted
from rules.core.engine.choices import Pick

DRINK, PASS, DONE = Pick("drink"), Pick("pass"), Pick("done")


class Decision(Counted[C], SeatQuestion[C]):
    """A forecast stops at it, since a line has room for one decision only."""

    branching = False

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        """The first choice, unless the order is to decline, which is the last."""
        return self.choices(guess, seat)[-1 if setting == orders.NEVER.key else 0].key

    def worth_telling(self, key: str) -> bool:
        return key != PASS.key


class SeatForm(Counted[C], Form[C]):
    seat: int

    def seats(self, position: Position) -> Sequence[int]:
        return (self.seat,)
