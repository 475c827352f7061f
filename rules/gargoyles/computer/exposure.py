"""The harm that the coming villain cards could do, estimated by plain distance."""

from collections import defaultdict
from collections.abc import Iterator
from math import exp, inf
from typing import NamedTuple

from rules.core.geometry.grid import Square, distance
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.content import Harm, Villain
from rules.gargoyles.model.terms import Face
from rules.gargoyles.model.world import Figure
from rules.gargoyles.play.villain_cards import missions

LIFE = 0.15
"""What any point of life is worth, in points of damage to a villain."""
LAST_LIFE, FEW = 18.0, 3.5
"""What a hero's last points are worth on top of that, and about how few those are."""
LINGER = 2.0
"""The Villain Phases for which a hero is taken to stay as exposed as now."""
NEARLY = 0.35
"""The share that still counts of an attack that is up to two squares short."""


def health(life: float) -> float:
    """The team loses with its first hero, so a point is worth more the fewer are left."""
    return LIFE * life - LAST_LIFE * exp(-max(life, 0) / FEW)


def odds(position: Position, face: Face) -> float:
    die = position.pack.table.die
    return die.count(face) / len(die)


class Menace(NamedTuple):
    """An attack on whichever hero is nearest, or plain damage to all in reach."""

    square: Square
    reach: int
    damage: float
    """On average, over LINGER phases."""
    hits_all: bool

    def harm(self, gap: int) -> float:
        if gap <= self.reach:
            return self.damage
        return NEARLY * self.damage if gap <= self.reach + 2 else 0


def _menaces(position: Position) -> Iterator[Menace]:
    """Damage with no range is left out, since it finds the heroes wherever they stand."""
    world, pack = position.world, position.pack
    cards = pack.scenarios[world.scenario].cards
    per_copy, per_die = LINGER / sum(cards.values()), odds(position, Face.HIT)
    enemies = defaultdict[str, list[Square]](list)
    for enemy in world.enemies():
        if not (enemy.stunned or enemy.turned):
            enemies[enemy.kind].append(enemy.square)
    for card, copies in cards.items():
        share, placed, moved = per_copy * copies, dict[str, Square](), dict[str, int]()
        for deed in pack.villain_cards[card].do:
            if isinstance(deed, Villain) and deed.to:
                placed[deed.figure] = pack.city.rings(deed.to)[0][0]
            for kind, mission in missions(position, deed).items():
                moved[kind] = mission.move
                if mission.strength:
                    reach, damage = mission.move + mission.range, share * per_die * mission.strength
                    for square in enemies[kind]:
                        yield Menace(placed.get(kind, square), reach, damage, hits_all=False)
            if isinstance(deed, Harm) and deed.range:
                reach, damage = moved.get(deed.figure, 0) + deed.range, share * deed.count
                for square in enemies[deed.figure]:
                    yield Menace(placed.get(deed.figure, square), reach, damage, hits_all=True)


def _sturdiest_first(position: Position) -> list[Figure]:
    return sorted(position.world.heroes(), key=lambda hero: -(hero.life or 0))


def team_health(position: Position) -> float:
    """After the damage that each hero can expect where they stand."""
    heroes = _sturdiest_first(position)
    lives = [float(hero.life or 0) for hero in heroes]
    for menace in _menaces(position):
        gaps = [distance(menace.square, hero.square) for hero in heroes]
        for struck in range(len(heroes)) if menace.hits_all else [gaps.index(min(gaps))]:
            lives[struck] -= menace.harm(gaps[struck])
    return sum(map(health, lives))


def _price(hero: Figure) -> float:
    """Of a point of damage, in the middle of an ordinary blow."""
    life = max(hero.life or 0, 2)
    return health(life - 1) - health(life - 2)


class Shelter:
    """What it costs the team for one hero to stand on a square while the others stay put."""

    def __init__(self, position: Position, hero: Figure) -> None:
        others = [other for other in _sturdiest_first(position) if other is not hero]
        self.price = _price(hero)
        self.threats: list[tuple[Menace, float, float]] = []
        """Each menace, the gap under which the hero draws it, and its cost if another does."""
        for menace in _menaces(position):
            if menace.hits_all or not others:
                self.threats.append((menace, inf, 0))
                continue
            gaps = [distance(menace.square, other.square) for other in others]
            gap, other = min(gaps), others[gaps.index(min(gaps))]
            loses_ties = (hero.life or 0) >= (other.life or 0)
            drawn_under = gap + 1 if loses_ties else gap
            self.threats.append((menace, drawn_under, menace.harm(gap) * _price(other)))

    def cost(self, square: Square) -> float:
        total = 0.0
        for menace, drawn_under, otherwise in self.threats:
            gap = distance(menace.square, square)
            total += menace.harm(gap) * self.price if gap < drawn_under else otherwise
        return total
