"""Every component, wherever it is. No move may change the count."""

from collections import Counter


def pieces(pack, world):
    pieces = Counter([*world.night, *world.spells, *world.gone])
    pieces.update(filter(None, (world.villain_card, world.turn.card)))
    for player in (*world.players, world.villains):
        pieces.update([*player.deck.cards, *player.hand.cards, *player.discards])
    pieces.update(item.kind for item in world.items.values())
    pieces.update(e.kind for e in world.enemies() if pack.enemies[e.kind].tiles == 1)
    return pieces
