"""A step, which is one item of a game's agenda, and the run that it acts through."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from contextlib import AbstractContextManager
from typing import Any, Generic, TypeVar

from msgspec import Struct

from rules.core.engine.chance import Chance
from rules.core.engine.dice import Dice
from rules.core.engine.events import ROUTINE, Barrier, Cause, Event, Learned, Record
from rules.core.engine.orders import ASK_ME
from rules.core.engine.zones import Zone

W = TypeVar("W")
P = TypeVar("P")
"""A game's world and its pack, throughout the core."""
T = TypeVar("T")


class Position(Generic[W, P]):
    """A world and the pack that its card ids refer to, for reading."""

    def __init__(self, world: W, pack: P) -> None:
        self.world = world
        self.pack = pack


class Step(Struct, Generic[W, P], tag=True, kw_only=True, gc=False):
    """Pending work. The class name is its tag in saved games.

    Every viewer can see the agenda, so a step never holds a hidden card.
    """

    caused_by: Cause = ROUTINE
    """The cause of its events, inherited from whatever puts the step on the agenda."""

    def run(self, run: "Run[W, P]") -> None:
        raise NotImplementedError


class Run(Position[W, P], ABC):
    """All that a step may do. Hidden cards and dice are reached only by these methods."""

    def __init__(self, world: W, pack: P, chance: Chance, agenda: list[Step[W, P]]) -> None:
        super().__init__(world, pack)
        self.chance = chance
        self.agenda = agenda
        self.cause = ROUTINE
        self.records: list[Record] = []
        self.used: set[str] = set()
        self.finished = False
        self.thrower: Step[W, P] | None = None
        self.dice_supposed = False
        """This is a forecast that has gone through a throw.

        A step may then leave out a side effect, such as a draw, that would stop the forecast short
        of the throw's result; or set a horizon once that result is in.
        """

    def then(self, *steps: Step[W, P]) -> None:
        """Do these next, in this order, ahead of everything already on the agenda."""
        if self.cause is not ROUTINE:
            for step in steps:
                if step.caused_by == ROUTINE:
                    step.caused_by = self.cause
        self.agenda += steps[::-1]

    def emit(self, event: Event, *audience: int) -> None:
        """Record a fact: a public one, unless seats are given."""
        self.records.append(Record(event, audience or None, self.cause))

    def because(self, source: str = "", actor: str = "") -> AbstractContextManager[None]:
        """Name the cause of the events emitted, and of the steps pushed, inside the block."""
        return _CauseBlock(self, Cause(self.cause.seat, source, actor), self.cause)

    def use(self, *things: str) -> None:
        """For simulation: these of `Game.usable` have just made a difference."""
        self.used.update(things)

    def asking(self, order: str) -> tuple[int, ...]:
        """The seats that have this standing order on "Ask me", for a decision that any may take.

        A forecast finds none, so the question that is then put has to have an `assumed` answer.
        """
        return self.ordering(order, ASK_ME.key)

    def ordering(self, order: str, setting: str) -> tuple[int, ...]:
        """The seats that have chosen this setting, which is not the order's default."""
        return ()

    def horizon(self) -> None:
        """The last answer has run its course: it causes nothing more, and forecasts stop."""
        self.cause = ROUTINE

    def finish(self) -> None:
        """The game ends with this step, whatever is or comes onto the agenda."""
        self.finished = True

    @abstractmethod
    def delegate(self, step: Step[W, P]) -> None:
        """Have the game's `resolve_step` do this step's work, at once.

        It is for rules that set each other off, such as an effect that claims a card and a claim
        that fires an effect, whose modules would otherwise have to import each other.
        """

    @abstractmethod
    def frame(self, label: str) -> None:
        """Mark a public moment in the middle of a move."""

    @abstractmethod
    def offer(self, question: Step[W, P]) -> None:
        """Open a question that play does not wait for."""

    @abstractmethod
    def offered(self, kind: type[T]) -> list[T]:
        """The open questions of this kind that play does not wait for."""

    @abstractmethod
    def withdraw(self, kind: type[Step[W, P]], seat: int | None = None) -> None:
        """Close them: all, or those put to one seat."""

    def _learn(self, learned: Learned, shown: Zone | None, *audience: int) -> None:
        """Something hidden comes out: of the cards `shown`, or else by chance."""
        self.emit(Barrier(learned), *audience)

    def draw(self, deck: Zone, hand: Zone | None = None) -> str:
        """Take the top card: face up, or unseen by others into `hand`."""
        self._learn(Learned.DRAW, None, *(hand.seen_by if hand is not None else ()))
        card = deck.cards.pop()
        if hand is not None:
            hand.cards.append(card)
        return card

    def reveal(self, zone: Zone) -> list[str]:
        """Show everyone these cards."""
        self._learn(Learned.REVEAL, zone)
        return list(zone.cards)

    def look(self, zone: Zone, seat: int) -> list[str]:
        """Show one seat these cards."""
        self._learn(Learned.LOOK, zone, seat, *zone.seen_by)
        return list(zone.cards)

    def holds_any(self, zone: Zone, cards: Collection[str]) -> bool:
        """Tell everyone whether the zone holds one of these cards, and no more than that."""
        self._learn(Learned.REVEAL, zone)
        return any(card in cards for card in zone.cards)

    def skips_look(self, zone: Zone, seat: int) -> bool:
        """Whether to leave out a look, and all that comes of it, which must be wholly private.

        Only the looking seat's own forecasts do: they then show the rest of the move.
        """
        return False

    def roll(self, faces: Sequence[str]) -> str:
        """One of these, at random. A forecast stops here, with the odds of each."""
        self._learn(Learned.ROLL, None)
        return self.chance.pick(faces)

    def throw(self, dice: Dice[T]) -> T:
        """The result of a throw. A forecast goes on through each class of result."""
        return dice.throw(self.roll)

    def about_to_throw(self, step: Step[W, P]) -> None:
        """This step has changed nothing yet, and a throw is the next thing that it does.

        A forecast then takes each class of result from here, instead of running the whole answer
        again. That is worth it where much comes before the throw.
        """
        self.thrower = step

    def shuffle(self, deck: Zone) -> None:
        self.chance.shuffle(deck.cards)

    def shuffle_in(self, deck: Zone, cards: list[str]) -> None:
        """Empty `cards` into the deck."""
        deck.cards += cards
        cards.clear()
        self.shuffle(deck)


class _CauseBlock(Struct):
    """Every effect enters one, and `contextmanager` would take several times as long."""

    run: Run[Any, Any]
    inner: Cause
    outer: Cause

    def __enter__(self) -> None:
        self.run.cause = self.inner

    def __exit__(self, *error: object) -> None:
        self.run.cause = self.outer


class Midway(Step[Any, Any]):
    """Tops the agenda of a frame taken inside a step: play goes on, and awaits nobody."""

    def run(self, run: Run[Any, Any]) -> None:
        pass


class Horizon(Step[Any, Any]):
    """Forecasts look no further than this."""

    def run(self, run: Run[Any, Any]) -> None:
        run.horizon()
