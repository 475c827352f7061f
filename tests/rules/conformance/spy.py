"""Real play, with a note of all that was hidden until then."""

from collections.abc import Sequence
from typing import Any

from rules.core.engine.events import Ordered
from rules.core.engine.orders import Orders
from rules.core.engine.questions import Question
from rules.core.engine.runner import Runner
from rules.core.engine.state import State
from rules.core.engine.zones import Zone
from rules.core.game import AnyGame


class Spy(Runner[Any, Any]):
    """Plays on a copy of the state. Its notes are keyed by the position of a record."""

    def __init__(self, game: AnyGame, state: State[Any], orders: Orders) -> None:
        super().__init__(game, game.codec.copy(state), orders)
        self.learned: dict[int, list[str]] = {}
        """The cards, face, ordered answer or opened answers behind a barrier."""
        self.lookers: dict[int, int] = {}
        self.incidental: dict[int, int] = {}
        """The seat whose answer to an incidental question made a record."""
        self.skippable: dict[int, int] = {}
        """Where a look begins that this seat's own previews leave out."""

    def _note(self, learned: list[str]) -> list[str]:
        self.learned[len(self.records) - 1] = list(learned)
        return learned

    def draw(self, deck: Zone, hand: Zone | None = None) -> str:
        return self._note([super().draw(deck, hand)])[0]

    def roll(self, faces: Sequence[str]) -> str:
        return self._note([super().roll(faces)])[0]

    def reveal(self, zone: Zone) -> list[str]:
        return self._note(super().reveal(zone))

    def look(self, zone: Zone, seat: int) -> list[str]:
        self.lookers[len(self.records)] = seat
        return self._note(super().look(zone, seat))

    def skips_look(self, zone: Zone, seat: int) -> bool:
        if seat not in zone.seen_by:
            self.skippable[len(self.records)] = seat
        return False

    def skipped(self, viewer: int) -> set[int]:
        """The private records that came of the viewer's skippable looks."""
        found = set()
        for at, record in enumerate(self.records):
            if record.audience and (self.skippable.get(at) == viewer or at - 1 in found):
                found.add(at)
        return found

    def resolve(self, ask: Question, seat: int, key: str, choice) -> None:
        start = len(self.records)
        barred = not (ask.incidental or ask.undoable)
        if start and self.records[-1].event == Ordered(seat, ask.order) and barred:
            self.learned.setdefault(start - 2, [key])
        super().resolve(ask, seat, key, choice)
        if len(ask.sealed) > 1 and len(self.records) > start:
            self.learned[start] = [ask.sealed[each] for each in sorted(ask.sealed)]
        if ask.incidental:
            self.incidental.update(dict.fromkeys(range(start, len(self.records)), seat))
