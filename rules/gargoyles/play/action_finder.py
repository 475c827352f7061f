"""What the active hero can do, listed by purpose. Every exact square is there too."""

from collections.abc import Container, Iterator, Mapping

from rules.core.geometry.grid import Square, crow_flight, distance
from rules.gargoyles.model import choices as ch
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.scenarios import worth_attacking
from rules.gargoyles.model.terms import RuleSet
from rules.gargoyles.play import tokens
from rules.gargoyles.play.hero_cards import card_reach
from rules.gargoyles.play.sharing import journeys, shares, way_off


def callable_skills(position: Position) -> list[ch.CallSkill]:
    world = position.world
    seats = (seat for seat in world.hero_seats() if seat not in world.turn.refused)
    return [ch.CallSkill(s, world.players[s].role) for s in seats if tokens.usable(position, s)]


class ActionFinder:
    """With `only`, it finds actions for no figures but those with these ids."""

    def __init__(self, position: Position, seat: int, only: Container[str] | None = None) -> None:
        self.position = position
        self.world, self.pack = world, pack = position.world, position.pack
        self.hero = hero = world.hero(seat)
        self.range = pack.heroes[hero.kind].range
        self.energy = energy = world.turn.energy
        costs, taken = journeys(position, hero).cost, world.taken(hero)
        self.reach = {s: cost for s, cost in costs.items() if cost <= energy and s not in taken}
        """The squares that the hero can get to, with the cost of each."""
        sharing = hero.square in taken
        if sharing and way_off(position, hero, hero.square)[0] < energy:
            self.reach[hero.square] = 0
        self.allies = [ally for ally in world.heroes() if only is None or ally.id in only]
        self.enemies = sorted(
            (enemy for enemy in world.enemies() if only is None or enemy.id in only),
            key=lambda e: (not worth_attacking(position, e), distance(e.square, hero.square)),
        )
        held = sorted(set(world.players[seat].hand.cards))
        self.cards = [
            c for c in held if not pack.cards[c].reaction and pack.cards[c].cost <= energy
        ]
        if sharing:
            left = {card: energy - pack.cards[card].cost for card in self.cards}
            self.cards = [card for card in left if card_reach(position, hero, card, left[card])]
        self.disks = world.lying() if pack.rule_set(world) is RuleSet.INFORMATION else []

    def _best(self, costs: Mapping[Square, int]) -> Square | None:
        """The cheapest square; then the highest, for the next glide; then the nearest."""
        height, here = self.pack.city.height, self.hero.square
        return min(
            costs,
            key=lambda s: (costs[s], s != here, -height[s], crow_flight(s, here), s),
            default=None,
        )

    def _beside(self, square: Square, within: int = 1) -> Square | None:
        """Where to stand to act on that square, with an action point left to do it."""
        near = self.pack.city.grid.within(square, within) & self.reach.keys()
        return self._best({s: self.reach[s] for s in near if self.reach[s] < self.energy})

    def _toward(self, goal: str, square: Square, within: int = 1) -> Iterator[ch.Go]:
        for gap in range(within, distance(self.hero.square, square)):
            if ends := self.pack.city.grid.within(square, gap) & self.reach.keys():
                best = min(ends, key=lambda s: (self.reach[s], crow_flight(s, square), s))
                yield ch.Go(best, goal)
                return

    def strikes(self) -> Iterator[ch.Strike]:
        armed = []
        for card in self.cards:
            if (face := self.pack.cards[card]).attack:
                reach = card_reach(self.position, self.hero, card, self.energy - face.cost)
                armed.append((card, face.attack.range, reach))
        for enemy in self.enemies:
            if square := self._beside(enemy.square, self.range):
                yield ch.Strike(enemy.id, square)
            for card, within, reach in armed:
                near = self.pack.city.grid.within(enemy.square, within)
                if square := self._best({s: reach[s] for s in near if s in reach}):
                    yield ch.Strike(enemy.id, square, card)

    def _pickups(self) -> Iterator[ch.PickUp | ch.Go]:
        for item, at in self.world.lying():
            if self.pack.items[item.kind].portable:
                square = self._beside(at)
                yield from [ch.PickUp(item.id, square)] if square else self._toward(item.id, at)

    def _homeward_shifts(self) -> Iterator[ch.Shift | ch.Go]:
        """A hero who has to walk stands ahead of the disk, to shift it twice from there."""
        for disk, at in self.disks:
            steps = self.pack.city.steps_toward(self.pack.table.home, at)
            if steps and (square := self._beside(at)):
                ahead = [s for s in steps if self.reach.get(s) == self.reach[square] > 0]
                yield ch.Shift(disk.id, ahead[0] if ahead else square, steps[0], homeward=True)
            elif steps:
                yield from self._toward(disk.id, at)

    def by_purpose(self) -> Iterator[ch.Action]:
        yield ch.END
        yield from self.strikes()
        yield from map(ch.UseCard, self.cards)
        yield from callable_skills(self.position)
        yield from self._pickups()
        yield from self._homeward_shifts()
        for enemy in self.enemies:
            if not self._beside(enemy.square, self.range):
                yield from self._toward(enemy.id, enemy.square, self.range)
        for ally in self.allies:
            yield from self._toward(ally.id, ally.square)

    def by_square(self) -> Iterator[ch.Action]:
        here = self.hero.square
        for disk, at in self.disks:
            if self.energy and here in self.reach and distance(at, here) <= 1:
                yield from (ch.Shift(disk.id, here, to) for to in self.pack.city.grid.around(at))
        yield from (ch.Spot(square) for square in sorted(self.reach) if square != here)
        costs = journeys(self.position, self.hero).cost
        yield from shares(self.position, self.hero, costs, self.energy)
