"""One stretch of play: the agenda runs in place until a player has to answer."""

from collections.abc import Collection, Sequence
from typing import TYPE_CHECKING, Generic, TypeVar

from rules.core.events import Barrier, Event, Learned, Ordered, Record
from rules.core.forms import Form
from rules.core.orders import ASK_ME, Orders, in_force
from rules.core.prompts import Answer
from rules.core.refusal import GameOver, NotAsked, Refusal, Stale
from rules.core.state import Frame, State
from rules.core.steps import Ask, Hold, Midway, Step
from rules.core.zones import Zone

if TYPE_CHECKING:
    from rules.core.game import Game

W = TypeVar("W")
P = TypeVar("P")

MOST_STEPS = 20_000
"""Far beyond any real move; it turns a pack that loops into an error instead of a hang."""
FINAL = "end"
"""The label of a game's last frame."""
HELD = "held"
"""The label of the frame taken when play reaches a hold."""


class Runaway(RuntimeError):
    """One move took more than MOST_STEPS steps."""


class Scene(Generic[W, P]):
    """A world and the pack that its card ids refer to, for reading."""

    def __init__(self, world: W, pack: P) -> None:
        self.world = world
        self.pack = pack


class Run(Scene[W, P]):
    """What a step acts through. Hidden cards and dice are reached only by its methods."""

    def __init__(self, game: "Game[W, P]", state: State[W], orders: Orders) -> None:
        super().__init__(state.world, game.pack)
        self.game = game
        self.state = state
        self.orders = orders
        self.records: list[Record] = []
        self.frames: list[Frame[W]] = []
        self.finished = False

    def then(self, *steps: Step) -> None:
        """Do these next, in this order, ahead of everything already on the agenda."""
        self.state.agenda += steps[::-1]

    def emit(self, event: Event, *audience: int) -> None:
        """Record a fact: a public one, unless seats are given."""
        self.records.append(Record(event, audience or None))

    def offer(self, ask: Ask) -> None:
        """Open a question that play does not wait for."""
        self.state.asides.append(ask)

    def withdraw(self, kind: type[Ask], seat: int | None = None) -> None:
        """Close the optional questions of this kind: all of them, or those put to one seat."""
        self.state.asides = [
            ask
            for ask in self.state.asides
            if not (isinstance(ask, kind) and (seat is None or seat in ask.seats(self)))
        ]

    def frame(self, label: str) -> None:
        """Mark a public moment in the middle of a move."""
        self.state.agenda.append(Midway())
        self._snapshot(label)
        self.state.agenda.pop()

    def _snapshot(self, label: str) -> None:
        """Where the move ends, its frame and its result are one state: no move changes that."""
        state = self.game.codec.copy(self.state) if self.state.midway else self.state
        self.frames.append(Frame(label, state, len(self.records)))

    def finish(self) -> None:
        """The game ends with this step, whatever is or comes onto the agenda."""
        self.finished = True

    def horizon(self) -> None:
        """Previews look no further than this."""

    def draw(self, deck: Zone, hand: Zone | None = None) -> str:
        """Take the top card: face up, or unseen by others into `hand`."""
        self.emit(Barrier(Learned.DRAW), *(hand.seen_by if hand is not None else ()))
        card = deck.cards.pop()
        if hand is not None:
            hand.cards.append(card)
        return card

    def reveal(self, zone: Zone) -> list[str]:
        """Show everyone these cards."""
        self.emit(Barrier(Learned.REVEAL))
        return list(zone.cards)

    def look(self, zone: Zone, seat: int) -> list[str]:
        """Show one seat these cards."""
        self.emit(Barrier(Learned.LOOK), seat, *zone.seen_by)
        return list(zone.cards)

    def holds_any(self, zone: Zone, cards: Collection[str]) -> bool:
        """Tell everyone whether the zone holds one of these cards, and no more than that."""
        self.emit(Barrier(Learned.REVEAL))
        return any(card in cards for card in zone.cards)

    def skips_look(self, zone: Zone, seat: int) -> bool:
        """Whether to leave out a look, and all that comes of it, which must be wholly private.

        Only the looking seat's own previews do: they then show the rest of the move.
        """
        return False

    def roll(self, faces: Sequence[str]) -> str:
        self.emit(Barrier(Learned.ROLL))
        return self.state.chance.pick(faces)

    def shuffle(self, deck: Zone) -> None:
        self.state.chance.shuffle(deck.cards)

    def play(self, seat: int, answer: Answer) -> None:
        """Take a player's answer and run on. A refusal comes before any change."""
        if self.state.over:
            raise GameOver("This game is over.")
        ask = self.state.open_ask(answer.prompt)
        if ask is None or seat in ask.sealed:
            raise Stale("That question has already been answered.")
        if ask is not self.state.agenda[-1] and not self._on_offer(ask):
            raise Stale("That is not on offer just now.")
        if seat not in ask.seats(self):
            raise NotAsked("That decision is somebody else's.", self.game.turn_rule)
        self.take(ask, seat, answer.key)
        try:
            self.advance()
        except Refusal as refusal:  # The player's answer was legal, so this is the game's fault.
            raise RuntimeError(f"the game refused an answer of its own: {refusal}") from refusal

    def _on_offer(self, ask: Ask) -> bool:
        """An optional question lies dormant while it has no choices."""
        return isinstance(ask, Form) or any(ask.choices(self, seat) for seat in ask.waiting(self))

    def take(self, ask: Ask, seat: int, key: str) -> None:
        answers = {seat: ask.read(self, seat, key)}
        if ask.each:
            ask.sealed[seat] = key
            if ask.waiting(self):
                return
            answers = {s: ask.read(self, s, ask.sealed[s]) for s in ask.seats(self)}
            if len(answers) > 1:
                self.emit(Barrier(Learned.REVEAL))
        if self.state.agenda[-1] is ask:
            self.state.agenda.pop()
        else:
            self.state.asides = [other for other in self.state.asides if other is not ask]
        ask.settle(self, answers)

    def advance(self) -> None:
        state, agenda = self.state, self.state.agenda
        for _ in range(MOST_STEPS):
            if not agenda or self.finished:
                agenda.clear()
                state.asides.clear()
                self._snapshot(FINAL)
                return
            step = agenda[-1]
            if isinstance(step, Ask):
                if not (self._takes_itself(step) or self._by_order(step) or self._detaches(step)):
                    self._wait(step)
                    return
            elif state.asides and isinstance(step, Hold) and any(map(state.held_by, state.asides)):
                self._hold(step)
                return
            else:
                agenda.pop().run(self)
        raise Runaway(f"one move ran for {MOST_STEPS} steps, the last being {agenda[-1]}")

    def _takes_itself(self, ask: Ask) -> bool:
        if not (seats := ask.waiting(self)):
            self.state.agenda.pop()
            return True
        if ask.secret or isinstance(ask, Form):
            return False
        choices = {seat: ask.choices(self, seat) for seat in seats}
        able = [seat for seat in seats if choices[seat]]
        if not able or (ask.each and able != seats):
            self.state.agenda.pop()
            return True
        if ask.each or len(able) == 1:
            for seat in able:
                if len(choices[seat]) == 1:
                    self.take(ask, seat, choices[seat][0].key)
                    return True
        return False

    def _as_known_to(self, seat: int) -> "Run[W, P]":
        game, seed = self.game, self.state.chance.secret()
        if game.public_orders:
            return self
        return Run(game, game.guess(game.view(self.state, seat), seed), {})

    def _by_order(self, ask: Ask) -> bool:
        if ask.order is None:
            return False
        for seat in ask.waiting(self):
            setting = in_force(self.game.order(ask.order), self.orders.get(seat, {}))
            if setting is not ASK_ME:
                key = ask.by_order(self._as_known_to(seat), seat, setting.key)
                if not (ask.incidental or ask.undoable):
                    self.emit(Barrier(Learned.ORDER))  # It tells of a private order, or a hand.
                if ask.worth_telling(key):
                    self.emit(Ordered(seat, ask.order), seat)
                self.take(ask, seat, key)
                return True
        return False

    def _detaches(self, ask: Ask) -> bool:
        if ask.detached:
            self.state.agenda.pop()
            self.offer(ask)
        return ask.detached

    def _number_questions(self) -> None:
        for opened in self.state.open_asks():
            if not opened.serial:
                self.state.serial += 1
                opened.serial = self.state.serial

    def _hold(self, hold: Hold) -> None:
        arrived, hold.reached = not hold.reached, True
        self._number_questions()
        told = self.frames[-1].records if self.frames else 0
        if arrived and len(self.records) > told:
            self._snapshot(HELD)

    def _wait(self, ask: Ask) -> None:
        arrived = not ask.serial
        self._number_questions()
        if arrived and ask.moment:
            self._snapshot(ask.moment)
