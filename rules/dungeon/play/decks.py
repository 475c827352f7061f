"""Drawing and discarding."""

from collections.abc import Container, Iterable

from rules.dungeon.model.bound import Run
from rules.dungeon.model.events import Drew
from rules.dungeon.model.terms import Deck


def draw(run: Run, deck: Deck) -> str | None:
    """None if the deck and its discards are both empty."""
    pile = run.world.piles[deck]
    if not pile.deck:
        run.shuffle_in(pile.deck, pile.discards)
    return run.draw(pile.deck) if pile.deck else None


def stow(run: Run, cards: Iterable[str | None]) -> None:
    """Into the backpack."""
    if drawn := tuple(filter(None, cards)):
        run.world.backpack += drawn
        run.emit(Drew(drawn))


def discard(run: Run, cards: Iterable[str]) -> None:
    """Loot and treasure."""
    for card in cards:
        run.world.piles[run.pack.deck_of(card)].discards.append(card)


def _draw_but(run: Run, unwanted: Container[str | None]) -> str | None:
    """A treasure card. Any that is unwanted is shuffled back, and another drawn."""
    pile, passed = run.world.piles[Deck.TREASURE], []
    while (card := draw(run, Deck.TREASURE)) and card in unwanted:
        passed.append(card)
    if passed:
        run.shuffle_in(pile.deck, passed)
    return card


def draw_treasure(run: Run, lurking: Iterable[str] = ()) -> str | None:
    """A boo booty that is not `lurking` is passed over (SD-259)."""
    return _draw_but(run, run.pack.booties.keys() - lurking)


def draw_equipment(run: Run) -> str | None:
    """From the treasure deck, passing over wonders and boo booty."""
    return _draw_but(run, run.pack.models)


def take_back(run: Run, cards: Iterable[str]) -> None:
    """Treasure cards that waited face up among the discards, while a player chose."""
    for card in cards:
        run.world.piles[Deck.TREASURE].discards.remove(card)
