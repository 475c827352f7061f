"""Every component, wherever it is. No move may change the count."""

from collections import Counter

from rules.dungeon.model.terms import Deck


def pieces(pack, world):
    """A pet may be in the backpack and bound to a fallen master at once."""
    if not world.roster:
        return Counter()
    pieces = Counter([*world.roster, *(card for _, card in world.lasting)])
    for deck in Deck:
        pieces.update([*world.piles[deck].deck.cards, *world.piles[deck].discards])
    pieces.update(
        [*world.backpack, *(card for hero in world.heroes for card in hero.gear.values())]
    )
    pieces.update(hero.pet for hero in world.heroes if hero.pet and hero.pet not in world.backpack)
    pieces.update(card for hero in world.heroes for card in hero.borrowed)
    return pieces
