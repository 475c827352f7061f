"""Events as a few plain lines."""

from collections import Counter
from collections.abc import Sequence

from rules.core.engine.events import Event, Ordered
from rules.core.text.grammar import count, listed, signed
from rules.core.text.words import Names
from rules.kingdom.model import events as ev
from rules.kingdom.model.content import Pack
from rules.kingdom.model.terms import DAYS
from rules.kingdom.play.ending import knocked_out
from rules.kingdom.play.orders import TRADE
from rules.kingdom.text.cards import DIRECTIONS, action_name, played_name

TOKENS = {ev.Coins: ("coin", "gained", "lost"), ev.Wounds: ("wound", "took", "healed")}


class EventWriter:
    """Gathers events into lines: one for a move, one for a run of claims, and so on."""

    def __init__(self, pack: Pack, names: Names, viewer: int | None) -> None:
        self.pack = pack
        self.names = names
        self.viewer = viewer
        self.lines: list[str] = []
        self._topic: object = None
        self._parts: list[str] = []
        self._changes: Counter[tuple[int, str, str]] = Counter()

    def tell(self, events: Sequence[Event]) -> list[str]:
        for before, event, after in zip([None, *events], events, [*events[1:], None], strict=False):
            match event:
                case ev.Refilled():
                    self._add("refill", "New in the ring: ", self._valued(event.card))
                case ev.Claimed():
                    opening = f"{self.names[event.seat]} claimed "
                    self._add(("claim", event.seat), opening, self._valued(event.card))
                case ev.HeroPlaced():
                    verb = "on" if self._topic == "place" else "starts on tile"
                    self._add("place", "", f"{self.names[event.seat]} {verb} {event.tile + 1}")
                case ev.Coins() | ev.Wounds():
                    self._add_tokens(event)
                case _ if line := self._trade(before, event, after) or self._line(event):
                    self._topic = None
                    self.lines.append(line)
        return self.lines

    def _add(self, topic: object, opening: str, part: str) -> None:
        """Continue the last line if it is on the same topic."""
        if topic != self._topic:
            self._topic, self._parts = topic, []
            self.lines.append("")
        self._parts.append(part)
        self.lines[-1] = f"{opening}{listed(self._parts)}."

    def _valued(self, card: str) -> str:
        return f"{self.pack.name(card)} ({signed(self.pack.cards[card].value)})"

    def _actions(self, *cards: str) -> str:
        return listed([action_name(self.pack.actions[card]) for card in cards])

    def _add_tokens(self, event: ev.Coins | ev.Wounds) -> None:
        """One line for each card that struck, in which like changes are summed."""
        topic = ("tokens", event.source)
        if topic != self._topic:
            self._topic, self._changes = topic, Counter()
            self.lines.append("")
        noun, up, down = TOKENS[type(event)]
        self._changes[event.seat, up if event.change > 0 else down, noun] += abs(event.change)
        parts, subject = [], None
        for (seat, verb, noun), number in self._changes.items():
            who = "" if seat == subject else f"{self.names[seat]} "
            parts.append(f"{who}{verb} {count(number, noun)}")
            subject = seat
        self.lines[-1] = f"{self.pack.name(event.source)}: {listed(parts)}."

    def _you(self, seat: int) -> str:
        """A finished game's private events are told to everyone."""
        return "You" if seat == self.viewer else self.names[seat]

    def _line(self, event: Event) -> str | None:
        who, name = self.names, self.pack.name
        match event:
            case ev.Played():
                card = played_name(self.pack.actions[event.action], event.way, event.raised)
                return f"{who[event.seat]} played {card}."
            case ev.Steered():
                return f"{who[event.seat]} steered the move {DIRECTIONS[event.way]}."
            case ev.Skipped():
                return f"{who[event.seat]} skipped {name(event.card)}."
            case ev.Landed(stopped=True):
                return f"{name(event.card)} stopped {who[event.seat]} short."
            case ev.Halted():
                return f"{who[event.seat]} found nothing to land on."
            case ev.Ignored():
                return f"{who[event.seat]} paid to ignore {name(event.card)}."
            case ev.Tumbled():
                return f"{who[event.seat]} changed places with {name(event.card)}."
            case ev.Switched():
                return f"{who[event.seat]} changed places with {who[event.other]}."
            case ev.Escaped():
                return f"{name(event.card)} escaped into the deck."
            case ev.Boxed() if event.card == event.source:
                return f"{who[event.seat]} drank {name(event.card)}."
            case ev.Boxed():
                return f"{name(event.source)}: {who[event.seat]} lost {self._valued(event.card)}."
            case ev.Gave():
                return f"{who[event.seat]} gave {self._valued(event.card)} to {who[event.to]}."
            case ev.Took():
                card = self._valued(event.card)
                return f"{who[event.seat]} took {card} from {who[event.victim]}."
            case ev.Peeked():
                return f"{who[event.seat]} looked at {who[event.other]}'s hand."
            case ev.SawHand():
                return f"{self._you(event.seat)} saw {self._actions(*event.cards)}."
            case ev.Drew():
                return f"{self._you(event.seat)} drew {self._actions(*event.cards) or 'nothing'}."
            case ev.Discarded():
                return f"{who[event.seat]} discarded {self._actions(event.action)}."
            case ev.Reshuffled():
                return "The Action discards were shuffled into a new deck."
            case ev.DayBegan():
                return f"Day {event.day} of {DAYS} begins, with {who[event.first]} first."
            case ev.DayEnded():
                return f"Day {event.day} is over."
            case ev.DeckRanOut():
                return "The Dungeon deck cannot fill the ring, so the game ends here."
            case ev.Tied():
                tied = listed([who[seat] for seat in event.seats])
                return f"{tied} are level on points, coins and wounds: rock-paper-scissors!"
            case ev.Threw():
                return self._throws(dict(event.throws))
        return None

    def _trade(self, before: Event | None, event: Event, after: Event | None) -> str | None:
        if isinstance(event, Ordered) and event.order == TRADE.key:
            declined = event.seat == self.viewer and not isinstance(after, ev.Traded)
            return "Your standing order made no trade." if declined else None
        if not isinstance(event, ev.Traded):
            return None
        gave, took = self._actions(event.gave), self._actions(event.took)
        trader, other = self.names[event.seat], self.names[event.other]
        if event.other == self.viewer:
            return f"{trader} took your {took} and gave you {gave}."
        if event.seat != self.viewer:
            return f"{trader} traded {gave} for {other}'s {took}."
        if before == Ordered(event.seat, TRADE.key):
            return f"Your standing order traded your {gave} for {other}'s stronger {took}."
        return f"You traded your {gave} for {other}'s {took}."

    def _throws(self, throws: dict[int, str]) -> str:
        shown = listed([f"{self.names[seat]} threw {sign}" for seat, sign in throws.items()])
        out = knocked_out(throws)
        left = [self.names[seat] for seat in throws if seat not in out]
        if len(left) == 1:
            return f"{shown}: {left[0]} wins the tie."
        return f"{shown}: {listed(left) if out else 'a draw, so they'} throw again."
