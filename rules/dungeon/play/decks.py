"""Drawing and discarding."""

from collections.abc import Iterable

from rules.dungeon.model.terms import Deck
from rules.dungeon.model.world import Play


def reshuffle(run: Play, deck: Deck) -> None:
    pile = run.world.piles[deck]
    pile.deck.cards, pile.discards = pile.deck.cards + pile.discards, []
    run.shuffle(pile.deck)


def draw(run: Play, deck: Deck) -> str | None:
    """None if the deck and its discards are both empty."""
    pile = run.world.piles[deck]
    if not pile.deck:
        reshuffle(run, deck)
    return run.draw(pile.deck) if pile.deck else None


def discard(run: Play, cards: Iterable[str]) -> None:
    """Loot and treasure."""
    for card in cards:
        run.world.piles[run.pack.deck_of(card)].discards.append(card)


def draw_treasure(run: Play, lurking: Iterable[str] = ()) -> str | None:
    """A boo booty that is not `lurking` is shuffled back, and another card drawn (SD-259)."""
    pile, models, passed = run.world.piles[Deck.TREASURE], run.pack.models, []
    while (card := draw(run, Deck.TREASURE)) in models and models[card].booty:
        if card in lurking:
            break
        passed.append(card)
    if passed:
        pile.deck.cards += passed
        run.shuffle(pile.deck)
    return card
