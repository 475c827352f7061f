"""For each game, a count of every component, which no move may change."""

from collections import Counter

from tests.rules.amulet.pieces import pieces as amulet
from tests.rules.dungeon.pieces import pieces as dungeon
from tests.rules.gargoyles.pieces import pieces as gargoyles
from tests.rules.kingdom.pieces import pieces as kingdom


def toy(pack, world):
    held = [card for hand in world.hands for card in hand.cards]
    return Counter(world.deck.cards + world.discards + held)


COUNTS = {
    "kingdom": kingdom,
    "gargoyles": gargoyles,
    "amulet": amulet,
    "dungeon": dungeon,
    "toy": toy,
}


def pieces_in(game, world):
    assert game.id in COUNTS, f"add a count of {game.id}'s components to {__file__}"
    return COUNTS[game.id](game.pack, world)
