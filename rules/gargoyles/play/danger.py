"""What the coming Villain Phase could do to the heroes."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from rules.core.engine.zones import Zone
from rules.core.forecast.danger import Threat
from rules.core.geometry.grid import Square
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.choices import END
from rules.gargoyles.model.content import AnyDeed, Harm, Villain
from rules.gargoyles.model.events import PhaseEnded
from rules.gargoyles.model.pack import Pack
from rules.gargoyles.model.pursuit import room_at
from rules.gargoyles.model.world import World
from rules.gargoyles.play.actions import Act
from rules.gargoyles.play.villain_cards import missions


class VillainThreat(Threat[World, Pack]):
    opens_with = PhaseEnded
    heroes_act = (Act,)
    ends_turn = END
    enemies = "villains"

    def deck(self, position: Position) -> Zone:
        return position.world.villain_side.deck

    def health(self, position: Position) -> Mapping[str, int]:
        return {hero.id: hero.life or 0 for hero in position.world.heroes()}

    def name(self, position: Position, hero: str) -> str:
        return position.pack.name(hero)


class EnemyReach(NamedTuple):
    """A kind of enemy is put on a place, if any, moves, and then hurts heroes within a range."""

    kind: str
    place: str | None
    move: int
    range: int


def _enemy_reaches(position: Position, deeds: Sequence[AnyDeed]) -> Iterator[EnemyReach]:
    """Those of one card or Day. Damage with no range is left out, as no square escapes it."""
    placed, moved = dict[str, str](), dict[str, int]()
    for deed in deeds:
        if isinstance(deed, Villain) and deed.to:
            placed[deed.figure] = deed.to
        for kind, mission in missions(position, deed).items():
            moved[kind] = mission.move
            if mission.strength is not None:
                yield EnemyReach(kind, placed.get(kind), mission.move, mission.range)
        if isinstance(deed, Harm) and deed.range:
            kind = deed.figure
            yield EnemyReach(kind, placed.get(kind), moved.get(kind, 0), deed.range)


def cards_to_come(position: Position) -> list[str]:
    """The villain cards that may be played next, as far as anyone can tell from those face up."""
    world = position.world
    cards = [*Counter(position.pack.scenarios[world.scenario].cards).elements()]
    played = [*world.night, *(world.villain_side.discards if world.villain_side.deck else ())]
    for card in played:
        if card in cards:
            cards.remove(card)
    return cards


def _possible_deeds(position: Position) -> list[Sequence[AnyDeed]]:
    """Those of each card that may come next, or of Day."""
    world, pack = position.world, position.pack
    if world.day_is_due:
        return [pack.scenarios[world.scenario].day]
    return [pack.villain_cards[card].do for card in cards_to_come(position)]


def threatened(position: Position) -> set[Square]:
    """Where an enemy now on the board could hurt a hero, by any card that may come next."""
    world, grid, found = position.world, position.pack.city.grid, set[Square]()
    coming = [] if world.turn.lull else _possible_deeds(position)
    by_range = defaultdict[int, set[Square]](set)
    reaches = {each for deeds in coming for each in _enemy_reaches(position, deeds)}
    for kind, place, move, reach in reaches:
        for figure in world.enemies():
            if figure.kind == kind and not (figure.stunned or figure.turned):
                gait = position.pack.enemies[kind].gait
                for start in room_at(position, gait, place, figure) if place else [figure.square]:
                    stands = position.pack.city.reach(gait, start, move)
                    by_range[min(reach, max(grid.width, grid.height))].update(stands)
    # It grows by a square a round, so the longest range goes in first.
    edge = set[Square]()
    for reach in range(max(by_range, default=0), -1, -1):
        edge = by_range[reach].union(*map(grid.around, edge)) - found
        found |= edge
    return found
