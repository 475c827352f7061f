"""What happened, a line for each thing, and the sum that each turn made of the scores."""

from collections.abc import Sequence
from typing import assert_never

from rules.core.engine.events import Event, Ordered, Record
from rules.core.text.grammar import count, listed, points, signed
from rules.core.text.words import Names
from rules.kingdom.model import actions
from rules.kingdom.model import events as ev
from rules.kingdom.model.bound import Position
from rules.kingdom.model.content import ActionCard
from rules.kingdom.model.terms import DAYS
from rules.kingdom.play.ending import knocked_out
from rules.kingdom.play.happenings import Effect, Happening, by_turn, happenings
from rules.kingdom.play.orders import TRADE
from rules.kingdom.text.cards import DIRECTIONS, action_name, kind_name
from rules.kingdom.text.effects import ability_sentence, card_sentence

ROUTINE = (ev.Refilled, ev.Drew, ev.Discarded, ev.Reshuffled, ev.DayEnded)
"""Left out of the highlights."""


def _purpose(card: ActionCard, played: ev.Played) -> str:
    if card.arrows and not played.way:
        return ", for the next player to steer"
    way = DIRECTIONS[played.way] if played.way else ""
    match action := card.does:
        case actions.Move():
            move = f" to move {count(action.number(played.raised), 'step')} {way}"
            return f"{move}, claiming on the way" if action.grab else move
        case actions.StepTwice():
            return f" to move 1 step {way}, twice"
        case actions.Seek():
            return f" to move {way} to the first {kind_name(action.kind)}"
        case actions.Whirl():
            return " to claim a card on each side"
        case actions.Switch():
            return ""
        case actions.Rest():
            return " and stayed put"
        case _:
            assert_never(action)


class EventWriter:
    """`position` is the one that the events led to."""

    def __init__(self, position: Position, names: Names, viewer: int | None) -> None:
        self.position, self.pack = position, position.pack
        self.names = names
        self.viewer = viewer

    def tell(self, records: Sequence[Record], *, routine: bool) -> list[str]:
        lines, totals = [], self._follows(records)
        for turn in by_turn(happenings(self.position, records)):
            told = [each for each in turn if routine or not isinstance(each.events[0], ROUTINE)]
            said = [f"{text}." for each in told if (text := self.sentence(each, scored=True))]
            lines += said + self._sums(turn) if totals else said
        return lines

    def _follows(self, records: Sequence[Record]) -> bool:
        """A recap that is cut at a hand-over comes with a later position, whose totals differ."""
        movers = [each.event.seat for each in records if isinstance(each.event, ev.Played)]
        trail = self.position.world.trail
        return not movers or not trail or trail.seat == movers[-1]

    def _sums(self, turn: Sequence[Happening]) -> list[str]:
        """As in "Points: Red 5 − 2 + 4 = 7", with a term for each line that scored."""
        terms: dict[int, str] = {}
        for happening in turn:
            for seat, change in happening.points.items():
                terms.setdefault(seat, points(happening.before.scores[seat]))
                terms[seat] += f" {'+' if change > 0 else '−'} {abs(change)}"
        sums = [
            f"{self.names[seat]} {terms[seat]} = {points(turn[-1].after.scores[seat])}"
            for seat in sorted(terms, key=lambda seat: seat != turn[0].mover)
        ]
        return [f"Points: {'; '.join(sums)}."] if sums else []

    def sentence(self, happening: Happening, *, scored: bool) -> str:
        """Without its full stop; empty if there is nothing to say."""
        events, first = happening.events, happening.events[0]
        if isinstance(first, Effect):
            return ability_sentence(happening, self.names, scored=scored)
        match first:
            case ev.Claimed() | ev.Gave():
                return card_sentence(happening, self.names, scored=scored)
            case ev.Refilled():
                new = [self._valued(each.card) for each in events if isinstance(each, ev.Refilled)]
                return f"New in the ring: {listed(new)}"
            case ev.HeroPlaced():
                return self._placings([each for each in events if isinstance(each, ev.HeroPlaced)])
            case Ordered() | ev.Traded():
                return self._trade(events)
            case ev.Peeked():
                look = f"{self.names[first.seat]} looked at {self.names[first.other]}'s hand"
                by_hero = happening.source in self.pack.heroes
                return f"As the {self.pack.name(happening.source)}, {look}" if by_hero else look
        return self._move(first) or self._cards(first) or self._course(first)

    def _valued(self, card: str) -> str:
        return f"{self.pack.name(card)} ({signed(self.pack.cards[card].value)})"

    def _actions(self, *cards: str) -> str:
        return listed([action_name(self.pack.actions[card]) for card in cards])

    def _you(self, seat: int) -> str:
        """A finished game's private events are told to everyone."""
        return "You" if seat == self.viewer else self.names[seat]

    def _placings(self, placed: Sequence[ev.HeroPlaced]) -> str:
        verbs = ["starts on tile", *["on"] * (len(placed) - 1)]
        pairs = zip(placed, verbs, strict=True)
        return listed([f"{self.names[each.seat]} {verb} {each.tile + 1}" for each, verb in pairs])

    def _move(self, event: Event) -> str:
        who, name = self.names, self.pack.name
        match event:
            case ev.Played():
                card = self.pack.actions[event.action]
                raised = ", raised by 1," if event.raised else ""
                purpose = _purpose(card, event).removeprefix("," if raised else "")
                return f"{who[event.seat]} played {card.name}{raised}{purpose}".removesuffix(",")
            case ev.Steered():
                return f"{who[event.seat]} steered the move {DIRECTIONS[event.way]}"
            case ev.Skipped():
                return f"{who[event.seat]} skipped {name(event.card)}"
            case ev.Landed(stopped=True):
                return f"{name(event.card)} stopped {who[event.seat]} short"
            case ev.Halted():
                return f"{who[event.seat]} found nothing to land on"
            case ev.Ignored():
                return f"{who[event.seat]} paid to ignore {name(event.card)}"
            case ev.Tumbled():
                return f"{name(event.card)} was next to {who[event.seat]}, so they changed places"
            case ev.Switched():
                return f"{who[event.seat]} changed places with {who[event.other]}"
        return ""

    def _cards(self, event: Event) -> str:
        match event:
            case ev.Escaped():
                return f"{self.pack.name(event.card)} escaped into the deck"
            case ev.SawHand():
                return f"{self._you(event.seat)} saw {self._actions(*event.cards)}"
            case ev.Drew():
                return f"{self._you(event.seat)} drew {self._actions(*event.cards) or 'nothing'}"
            case ev.Discarded():
                return f"{self.names[event.seat]} discarded {self._actions(event.action)}"
            case ev.Reshuffled():
                return "The Action discards were shuffled into a new deck"
        return ""

    def _course(self, event: Event) -> str:
        match event:
            case ev.DayBegan():
                return f"Day {event.day} of {DAYS} begins, with {self.names[event.first]} first"
            case ev.DayEnded():
                return f"Day {event.day} is over"
            case ev.DeckRanOut():
                return "The Dungeon deck cannot fill the ring, so the game ends here"
            case ev.Tied():
                tied = listed([self.names[seat] for seat in event.seats])
                return f"{tied} are level on points, coins and wounds: rock-paper-scissors decides"
            case ev.Threw():
                return self._throws(dict(event.throws))
        return ""

    def _trade(self, events: Sequence[Event]) -> str:
        first, last = events[0], events[-1]
        ordered = isinstance(first, Ordered) and (first.order, first.seat) == (
            TRADE.key,
            self.viewer,
        )
        if not isinstance(last, ev.Traded):
            return "Your standing order made no trade" if ordered else ""
        gave, took = self._actions(last.gave), self._actions(last.took)
        trader, other = self.names[last.seat], self.names[last.other]
        if last.other == self.viewer:
            return f"{trader} took your {took} and gave you {gave}"
        if last.seat != self.viewer:
            return f"{trader} traded {gave} for {other}'s {took}"
        if ordered:
            return f"Your standing order traded your {gave} for {other}'s stronger {took}"
        return f"You traded your {gave} for {other}'s {took}"

    def _throws(self, throws: dict[int, str]) -> str:
        shown = listed([f"{self.names[seat]} threw {sign}" for seat, sign in throws.items()])
        out = knocked_out(throws)
        left = [self.names[seat] for seat in throws if seat not in out]
        if len(left) == 1:
            return f"{shown}: {left[0]} wins the tie"
        return f"{shown}: {listed(left) if out else 'a draw, so they'} throw again"
