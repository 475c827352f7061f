"""Drawing, discarding and trading Action cards."""

from collections.abc import Sequence

from rules.core.engine.choices import Choice, Pick
from rules.kingdom.model.bound import Position, Run, SeatQuestion, Step
from rules.kingdom.model.content import Pack
from rules.kingdom.model.events import (
    Discarded,
    Drew,
    EarnedCards,
    Peeked,
    Reshuffled,
    SawHand,
    Traded,
)
from rules.kingdom.model.terms import MOST_EXTRA_CARDS
from rules.kingdom.play.orders import TRADE, UPGRADE

KEEP = Pick("keep")


def _restock(run: Run) -> bool:
    """Whether there is a card to draw, after shuffling the discards in if need be (AK-R8)."""
    world = run.world
    if not world.actions.cards and world.discards:
        run.shuffle_in(world.actions, world.discards)
        run.emit(Reshuffled())
    return bool(world.actions.cards)


def deal(run: Run, seat: int, count: int) -> None:
    hand = run.world.heroes[seat].hand
    cards = tuple(run.draw(run.world.actions, hand) for _ in range(count) if _restock(run))
    run.emit(Drew(seat, cards), seat)


def earn_cards(run: Run, seat: int, count: int) -> None:
    """They are drawn later, since a forecast stops at a draw and an undo cannot cross one."""
    world = run.world
    cards = (seat,) * min(count, MOST_EXTRA_CARDS - world.earned.count(seat))
    world.earned, world.owed = world.earned + cards, world.owed + cards
    run.emit(EarnedCards(seat, len(cards), run.cause.source))


def deal_owed(run: Run) -> None:
    owed, run.world.owed = run.world.owed, ()
    for seat in dict.fromkeys(owed):
        deal(run, seat, owed.count(seat))


def discard(run: Run, seat: int, action: str) -> None:
    run.world.discards.append(action)
    run.emit(Discarded(seat, action))


class Redraw(Step):
    """Draw a card, then discard one (AK-70, AK-R36)."""

    seat: int

    def run(self, run: Run) -> None:
        if run.world.heroes[self.seat].hand.cards:
            deal(run, self.seat, 1)
            run.then(Discard(self.seat))
        elif _restock(run):
            discard(run, self.seat, run.draw(run.world.actions))


class Discard(SeatQuestion[Pick]):
    rule = "AK-70"
    secret = True

    def choices(self, position: Position, seat: int) -> Sequence[Pick]:
        return [Pick(card) for card in sorted(set(position.world.heroes[seat].hand.cards))]

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        run.world.heroes[seat].hand.cards.remove(choice.name)
        discard(run, seat, choice.name)


def peek(run: Run, seat: int, other: int) -> None:
    """`seat` sees the other's hand, and may trade if both hold a card (AK-56, AK-57)."""
    theirs = run.world.heroes[other].hand
    if not theirs.cards:
        return
    run.emit(Peeked(seat, other))
    if run.skips_look(theirs, seat):
        return
    run.emit(SawHand(seat, other, tuple(sorted(run.look(theirs, seat)))), seat)
    if run.world.heroes[seat].hand.cards:
        theirs.seen_by.append(seat)
        run.then(Trade(seat, other), CloseHand(other))


class CloseHand(Step):
    seat: int

    def run(self, run: Run) -> None:
        run.world.heroes[self.seat].hand.seen_by = [self.seat]


class Swap(Choice, frozen=True):
    give: str
    take: str


def rank_gain(pack: Pack, choice: Choice) -> int:
    if not isinstance(choice, Swap):
        return 0
    return pack.actions[choice.take].rank - pack.actions[choice.give].rank


class Trade(SeatQuestion[Swap | Pick]):
    rule = "AK-56"
    secret = True
    order = TRADE.key
    incidental = True

    other: int

    def choices(self, position: Position, seat: int) -> Sequence[Swap | Pick]:
        mine, theirs = (
            sorted(set(position.world.heroes[s].hand.cards)) for s in (seat, self.other)
        )
        return [KEEP, *(Swap(give, take) for give in mine for take in theirs if give != take)]

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        if setting != UPGRADE.key:
            return KEEP.key
        return max(self.choices(guess, seat), key=lambda each: rank_gain(guess.pack, each)).key

    def answer(self, run: Run, seat: int, choice: Swap | Pick) -> None:
        if isinstance(choice, Swap):
            mine, theirs = (run.world.heroes[s].hand.cards for s in (seat, self.other))
            mine[mine.index(choice.give)] = choice.take
            theirs[theirs.index(choice.take)] = choice.give
            run.emit(Traded(seat, self.other, choice.give, choice.take), seat, self.other)
