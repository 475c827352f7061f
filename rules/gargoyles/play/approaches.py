"""Attacks that take two choices: a move, and then a card that could not reach from here."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.core.geometry.grid import Square, crow_flight, distance
from rules.gargoyles.model.scenarios import worth_attacking
from rules.gargoyles.model.world import Figure
from rules.gargoyles.play.action_finder import ActionFinder
from rules.gargoyles.play.hero_cards import card_ends


class Approach(NamedTuple):
    square: Square
    card: str
    target: str
    dice: int
    actions: int
    """For the move and the card together."""


def _approach(finder: ActionFinder, start: Square, card: str, enemy: Figure) -> Approach | None:
    face = finder.pack.cards[card]
    actions, attack = finder.reach[start] + face.cost, face.attack
    if not attack or actions > finder.energy:
        return None
    if distance(start, enemy.square) > face.move + attack.range:
        return None
    taken = finder.world.taken(finder.hero)
    climbs = [
        climb
        for end, climb in card_ends(finder.position, start, card).items()
        if distance(end, enemy.square) <= attack.range and end not in taken
    ]
    if not climbs or actions + min(climbs) > finder.energy:
        return None
    dice = attack.dice(on_roof=bool(finder.pack.city.height[start])) * attack.times
    return Approach(start, card, enemy.id, dice, actions + min(climbs))


def _out_of_reach(finder: ActionFinder) -> Iterator[tuple[str, Figure]]:
    """Each card that attacks, with each worthwhile enemy that it cannot reach from here."""
    direct = {(strike.card, strike.target) for strike in finder.strikes()}
    for enemy in (each for each in finder.enemies if worth_attacking(finder.position, each)):
        for card in finder.cards:
            if finder.pack.cards[card].attack and (card, enemy.id) not in direct:
                yield card, enemy


def opened_by(finder: ActionFinder, square: Square) -> list[Approach]:
    """What a move to that square brings within reach, the most dice first."""
    if finder.reach.get(square, finder.energy) >= finder.energy:
        return []
    found = (_approach(finder, square, card, enemy) for card, enemy in _out_of_reach(finder))
    return sorted(filter(None, found), key=lambda each: -each.dice)


def approaches(finder: ActionFinder) -> list[Approach]:
    """By any move: the most dice for each action first, and then the shortest way."""
    here = finder.hero.square
    starts = [at for at, cost in finder.reach.items() if 0 < cost < finder.energy]
    pairs = _out_of_reach(finder) if starts else ()
    found = (_approach(finder, at, card, enemy) for card, enemy in pairs for at in starts)
    return sorted(
        filter(None, found),
        key=lambda each: (-each.dice / each.actions, crow_flight(each.square, here), each),
    )
