"""What the active hero can do, listed by purpose. Every exact square is there too."""

from collections.abc import Container, Iterator

from rules.core.engine.choices import Choice, Pick
from rules.core.geometry.grid import Square, crow_flight, distance
from rules.core.geometry.paths import Routes
from rules.gargoyles.model.city import Legs
from rules.gargoyles.model.world import Figure, Table

END = Pick("end")


class Go(Choice, frozen=True):
    """Moves and glides, as few as will do."""

    square: Square
    goal: str | None = None
    """The figure, item or building that it makes for."""

    @property
    def key(self) -> str:
        return (
            f"go:{self.goal}:{self.square.name.lower()}" if self.goal else self.square.name.lower()
        )


class Strike(Choice, frozen=True):
    """Get to the square, by the card's move if there is a card, and attack."""

    target: str
    square: Square
    card: str | None = None

    @property
    def key(self) -> str:
        return f"{self.card or 'attack'}:{self.target}:{self.square.name.lower()}"


class UseCard(Choice, frozen=True):
    """Play it, and choose its square and target a step at a time."""

    card: str

    @property
    def key(self) -> str:
        return f"play:{self.card}"


class PickUp(Choice, frozen=True):
    item: str
    square: Square

    @property
    def key(self) -> str:
        return f"take:{self.item}:{self.square.name.lower()}"


class ScenarioAction(Choice, frozen=True):
    """An extra basic action, which its scenario carries out."""


def legs_of(table: Table, hero: Figure) -> Legs:
    shield = table.pack.heroes[hero.kind]
    return Legs(shield.move, shield.glide, table.world.climb_by_step)


def journeys(table: Table, hero: Figure) -> Routes[Square]:
    return table.pack.city.journeys(hero.square, legs_of(table, hero))


def card_reach(table: Table, hero: Figure, card: str, energy: int) -> dict[Square, int]:
    """Where the card's move can end, with any action point that climbing adds."""
    face, world = table.pack.cards[card], table.world
    ends = table.pack.city.stride(hero.square, face.move, world.climb_by_step and not face.soar)
    taken = world.taken(hero)
    if face.soar:
        return {square: 0 for square in ends if square not in taken}
    return {square: cost for square, cost in ends.items() if cost <= energy and square not in taken}


class Planner:
    """With `only`, it plans for no figures and cards but those with these ids."""

    def __init__(self, table: Table, seat: int, only: Container[str] | None = None) -> None:
        self.table = table
        self.only = only
        self.world = world = table.world
        self.seat = seat
        self.hero = world.hero(seat)
        self.energy = world.turn.energy
        legs = legs_of(table, self.hero)
        self.reach = dict(table.pack.city.reach(self.hero.square, legs, self.energy))
        for square in world.taken(self.hero):
            self.reach.pop(square, None)

    def _covers(self, name: str) -> bool:
        return self.only is None or name in self.only

    def best(self, reach: dict[Square, int]) -> Square | None:
        """The cheapest square; then the highest, for the next glide; then the nearest."""
        height, here = self.table.pack.city.height, self.hero.square
        return min(
            reach,
            key=lambda s: (reach[s], s != here, -height[s], crow_flight(s, here), s),
            default=None,
        )

    def beside(self, square: Square, within: int = 1) -> Square | None:
        """Where to stand to act on that square, with an action point left to do it."""
        near = self.table.pack.city.grid.within(square, within)
        if self.energy and self.hero.square in near:
            return self.hero.square
        return self.best(
            {s: c for s in near if (c := self.reach.get(s, self.energy)) < self.energy}
        )

    def toward(self, goal: str, square: Square, within: int = 1) -> Iterator[Go]:
        for gap in range(within, distance(self.hero.square, square)):
            near = self.table.pack.city.grid.within(square, gap)
            if ends := near & self.reach.keys():
                yield Go(min(ends, key=lambda s: (self.reach[s], crow_flight(s, square), s)), goal)
                return

    def enemies(self) -> list[Figure]:
        """Those worth attacking first, and then the nearest."""
        worth, here = self.table.pack.rules(self.world).worth_attacking, self.hero.square
        enemies = [enemy for enemy in self.world.enemies() if self._covers(enemy.id)]
        return sorted(enemies, key=lambda e: (not worth(self.table, e), distance(e.square, here)))

    def cards(self) -> list[str]:
        """Those that can be paid for. Reaction cards are not actions."""
        faces = self.table.pack.cards
        held = sorted(set(filter(self._covers, self.world.players[self.seat].hand.cards)))
        return [c for c in held if not faces[c].reaction and faces[c].cost <= self.energy]

    def strikes(self) -> Iterator[Strike]:
        pack = self.table.pack
        armed = [
            (card, attack.range, card_reach(self.table, self.hero, card, self.energy - face.cost))
            for card in self.cards()
            if (attack := (face := pack.cards[card]).attack)
        ]
        for enemy in self.enemies():
            if square := self.beside(enemy.square, pack.heroes[self.hero.kind].range):
                yield Strike(enemy.id, square)
            for card, within, reach in armed:
                near = pack.city.grid.within(enemy.square, within)
                if square := self.best({s: reach[s] for s in near if s in reach}):
                    yield Strike(enemy.id, square, card)

    def card_plays(self) -> Iterator[UseCard]:
        return map(UseCard, self.cards())

    def errands(self) -> Iterator[Choice]:
        """Picking things up, and getting closer to what matters."""
        world, pack = self.world, self.table.pack
        for item in world.items.values():
            if item.square and pack.items[item.kind].portable:
                if square := self.beside(item.square):
                    yield PickUp(item.id, square)
                else:
                    yield from self.toward(item.id, item.square)
        yield from pack.rules(world).errands(self)
        within = pack.heroes[self.hero.kind].range
        for enemy in self.enemies():
            if not self.beside(enemy.square, within):
                yield from self.toward(enemy.id, enemy.square, within)
        for ally in world.heroes():
            if self._covers(ally.id):
                yield from self.toward(ally.id, ally.square)

    def retreat(self) -> Iterator[Go]:
        """To the square furthest from the enemies, of those that one action reaches."""
        foes = [enemy.square for enemy in self.world.enemies() if not enemy.turned]
        ends = sorted(square for square, cost in self.reach.items() if cost == 1)
        if foes and ends:
            yield Go(max(ends, key=lambda end: min(distance(end, foe) for foe in foes)))

    def squares(self) -> Iterator[Go]:
        return (Go(square) for square in sorted(self.reach) if square != self.hero.square)
