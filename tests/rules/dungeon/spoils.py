"""Positions for Power-Up: cards in the backpack, and monsters to cut down first."""

from rules.dungeon.model.events import Drew
from rules.dungeon.model.terms import Crystal, Deck
from tests.rules.dungeon.given import given

BESIDE = ("1E5", "1F5", "1G5", "1E6", "1G6", "1E7")


def arena(**options):
    """Seat 0 stands on 1F6 with 6 AP, and the next Consul turn will do nothing."""
    game = given(**options)
    game.hero(at="1F6", perks={"actions": 6})
    game.command("vigor")
    return game


def point(game, at, **fields):
    """One with nothing to spawn, unless it is told."""
    return game.monster(at, **{"rank": "point", "spawns": {"billman": 1}, **fields})


def slay(game, *tags):
    """Seat 0 activates, destroys these, and ends the Hero turn."""
    game.activate()
    for tag in tags:
        game.dice("b3").use("melee", tag)
    return game.play("end")


def card(game, key, slot="ruby", worn_by=None, **fields):
    """A new piece of equipment, in the backpack unless it is worn."""
    game.define("gear", key, **{"slot": slot, "perks": {"dice": {"arm": "1B"}}, **fields})
    if worn_by is None:
        game.real.backpack.append(key)
    else:
        game.real.heroes[worn_by].gear[Crystal(slot)] = key
    return key


def worn(game):
    return [sorted(hero.gear.values()) for hero in game.world.heroes]


def discards(game, deck):
    return game.world.piles[Deck(deck)].discards


def drawn(game, deck):
    cards = (card for event in game.events(Drew) for card in event.cards)
    return [card for card in cards if game.game.pack.deck_of(card) == deck]
