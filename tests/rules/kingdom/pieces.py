"""Every component, wherever it is. No move may change the count."""

from collections import Counter


def pieces(pack, world):
    pieces = Counter(world.deck.cards + world.actions.cards + world.discards + world.boxed)
    pieces.update(placed.card for placed in world.cards())
    pieces.update(filter(None, [world.turn.action]))
    for hero in world.heroes:
        pieces.update([hero.id, *hero.hand.cards, *hero.pile])
    return pieces
