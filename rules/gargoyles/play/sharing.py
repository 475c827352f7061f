"""A hero may stop on an occupied square, but not end the turn there (GA-18, GA-R8)."""

from collections.abc import Iterator, Mapping

from rules.core.geometry.grid import Square, crow_flight
from rules.core.geometry.paths import Routes
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.choices import Share
from rules.gargoyles.model.city import Movement
from rules.gargoyles.model.world import Figure


def movement_of(position: Position, hero: Figure) -> Movement:
    shield = position.pack.heroes[hero.kind]
    return Movement(shield.move, shield.glide, position.world.climb_by_step)


def journeys(position: Position, hero: Figure) -> Routes[Square]:
    return position.pack.city.journeys(hero.square, movement_of(position, hero))


def way_off(position: Position, hero: Figure, square: Square) -> tuple[int, Square]:
    """The actions that it takes to get from there to a free square, and the nearest such."""
    city, taken = position.pack.city, position.world.taken(hero)
    if square not in taken:
        return 0, square
    movement = movement_of(position, hero)
    costs = city.action_ends(square, movement)
    if taken.issuperset(costs):
        costs = city.journeys(square, movement).cost
    free = costs.keys() - taken
    end = min(free, key=lambda s: (costs[s], crow_flight(s, square), s), default=square)
    return costs[end], end


def shares(
    position: Position, hero: Figure, costs: Mapping[Square, int], energy: int
) -> Iterator[Share]:
    """The other figures' squares that the hero can get to and off again with so many actions."""
    for figure in position.world.figures.values():
        at = figure.square
        left = energy - costs.get(at, energy)
        if at != hero.square and left > 0 and way_off(position, hero, at)[0] <= left:
            yield Share(at, figure.id)
