"""What an answer comes to, counted from its events and from the scores before and after.

The mover is the hero whose score the forecast gives. The impacts hold nothing that its line leaves
out, since a plan goes by them.
"""

from collections import Counter
from collections.abc import Mapping, Sequence

from msgspec.structs import replace

from rules.core.engine.events import Event, Impact
from rules.core.forecast.foresight import trial
from rules.kingdom.model import events as ev
from rules.kingdom.model.bound import C, Position, Run, SeatQuestion
from rules.kingdom.model.terms import Kind, Modifier, Token
from rules.kingdom.play.scoring import Worth, pile_worths, running_score, token_adjustments


class ScoreChange(Impact, frozen=True):
    """In the mover's running score."""


class TokenChange(Impact, frozen=True):
    seat: int
    token: Token
    source: str | None = None
    """The card or hero behind it, or None for the net change."""


class Claims(Impact, frozen=True):
    """Copies of a card that a seat claims."""

    seat: int
    card: str


class ClaimedPoints(Impact, frozen=True):
    """What a copy of this card scores once the mover has claimed it; with None, all the claims."""

    card: str | None = None


class RivalsPoints(Impact, frozen=True):
    """The change in the running score of one of the mover's rivals; with None, of them all."""

    seat: int | None = None


class ClaimedBase(Impact, frozen=True):
    """That copy's `Worth.base`."""

    card: str


class Adjusted(Impact, frozen=True):
    """The points that a modifier adds to a card that the mover claims."""

    card: str
    modifier: Modifier
    source: str


class SideEffect(Impact, frozen=True):
    """The points that a modifier newly adds to the mover's older cards of a kind, or tokens."""

    modifier: Modifier
    source: str
    kind: Kind | None = None


class HeldPoints(Impact, frozen=True):
    """What a card was scoring before it left a seat's pile."""

    seat: int
    card: str


class ExtraCards(Impact, frozen=True):
    seat: int


class AnotherTurn(Impact, frozen=True):
    """For the mover, who will have a card to play in it."""


class Happens(Impact, frozen=True):
    """An event that a forecast mentions. Its tile is 0, unless the tile is mentioned too."""

    event: Event


class ScoredQuestion(SeatQuestion[C]):
    """A question whose answer can change a score."""

    def mover(self, position: Position) -> int:
        """The seat whose score its forecasts give."""
        return self.seat

    def tried(self, guess: Run, choice: C) -> Position:
        """Where an answer leads, for a standing order to compare."""
        return trial(guess, lambda ahead: self.answer(ahead, self.seat, choice))[0]

    def impacts(
        self, before: Position, seat: int, choice: C, events: Sequence[Event], after: Position
    ) -> Mapping[Impact, int]:
        mover = self.mover(before)
        counts = _count_events(before, events, mover, seat)
        counts[ScoreChange()] = running_score(after, mover) - running_score(before, mover)
        if after.world.goes_again() and not before.world.goes_again():
            counts[AnotherTurn()] = 1
        for rival in before.world.rivals_of(mover):
            counts[RivalsPoints(rival)] = running_score(after, rival) - running_score(before, rival)
            counts[RivalsPoints()] += counts[RivalsPoints(rival)]
        old_pile, new_pile = pile_worths(before, mover), pile_worths(after, mover)
        for card in [i.card for i in counts if isinstance(i, Claims) and i.seat == mover]:
            worth = _newest(after, new_pile, card)
            counts[ClaimedPoints(card)] = worth.value
            counts[ClaimedPoints()] += worth.value * counts[Claims(mover, card)]
            counts[ClaimedBase(card)] = worth.base
            for modifier, source, change in worth.adjustments:
                counts[Adjusted(card, modifier, source)] += change
        for sign, pile in ((-1, _kept(old_pile, new_pile)), (1, _kept(new_pile, old_pile))):
            for worth in pile:
                kind = before.pack.cards[worth.card].kind
                for modifier, source, change in worth.adjustments:
                    counts[SideEffect(modifier, source, kind)] += sign * change
        for sign, position in ((-1, before), (1, after)):
            for modifier, source, change in token_adjustments(position, mover):
                counts[SideEffect(modifier, source)] += sign * change
        return counts


def _count_events(
    before: Position, events: Sequence[Event], mover: int, chooser: int
) -> Counter[Impact]:
    counts: Counter[Impact] = Counter()
    for event in events:
        match event:
            case ev.Coins() | ev.Wounds():
                token = Token.COIN if isinstance(event, ev.Coins) else Token.WOUND
                counts[TokenChange(event.seat, token)] += event.change
                if event.seat in (mover, chooser):
                    counts[TokenChange(event.seat, token, event.source)] += event.change
            case ev.Claimed() | ev.Took():
                counts[Claims(event.seat, event.card)] += 1
            case ev.EarnedCards() if event.count:
                counts[ExtraCards(event.seat)] += event.count
            case ev.Landed(stopped=True) | ev.Halted() | ev.Tumbled() | ev.Shoved(card=None):
                counts[Happens(replace(event, tile=0))] += 1
            case ev.Escaped() | ev.Peeked() | ev.Switched():
                counts[Happens(event)] += 1
            case ev.FoundNone() if before.pack.shoves(event.source):
                counts[Happens(event)] += 1
            case ev.Boxed() | ev.Gave():
                counts[Happens(event)] += 1
                worth = _newest(before, pile_worths(before, event.seat), event.card)
                counts[HeldPoints(event.seat, event.card)] = worth.value
    return counts


def _newest(position: Position, pile: list[Worth], card: str) -> Worth:
    """The pile's last copy, or the card as printed if it is claimed and lost in one move."""
    printed = position.pack.cards[card].value
    return next((w for w in reversed(pile) if w.card == card), Worth(card, printed, printed))


def _kept(pile: list[Worth], other: list[Worth]) -> list[Worth]:
    """The cards that the other pile has too. Of several copies, the oldest."""
    cards, kept = [worth.card for worth in other], []
    for worth in pile:
        if worth.card in cards:
            cards.remove(worth.card)
            kept.append(worth)
    return kept
