"""Earning wrath, and whom it makes the monsters' target."""

from rules.core.engine.choices import Pick
from rules.dungeon.model.bound import MinorQuestion, Position, Run, Step
from rules.dungeon.model.events import WrathGained
from rules.dungeon.model.lookups import apart
from rules.dungeon.model.stats import hearts_left, stats
from rules.dungeon.model.world import Model, Piece, hero_tag, index_of
from rules.dungeon.play import orders

BYSTANDER = 2
"""Attacks for each heart, from which a Hero who is not hunted is in danger too."""


def by_wrath(position: Position) -> list[Model]:
    """The living Heroes as the monsters rank them, the top Hero first (SD-115, SD-R30)."""
    world = position.world
    seats = sorted(world.living, key=lambda s: (-world.heroes[s].wrath, -world.heroes[s].activated))
    meek = world.consul and world.consul.card and position.pack.commands[world.consul.card].meek
    return [world.models[hero_tag(seat)] for seat in (seats[::-1] if meek else seats)]


def attacks_in_reach(position: Position, hero: Model) -> int:
    """About how many a Move and a Fight could bring."""
    monsters = ((apart(position, hero, m), stats(position, m)) for m in position.world.monsters)
    return sum(own.actions for away, own in monsters if away <= own.move + own.range)


def attacks_facing(position: Position, hero: Model) -> int:
    """Only the top Hero faces those in reach."""
    return attacks_in_reach(position, hero) if by_wrath(position)[:1] == [hero] else 0


def alarming_attacks(position: Position, hero: Model) -> int:
    """The attacks in reach, if they are enough to fell it, and otherwise 0."""
    if hero.piece is not Piece.HERO:
        return 0
    attacks, hunted = attacks_in_reach(position, hero), by_wrath(position)[0].id == hero.id
    return attacks if attacks >= hearts_left(position, hero) * (1 if hunted else BYSTANDER) else 0


class Earn(Step):
    seat: int
    wrath: int

    def run(self, run: Run) -> None:
        if not (self.wrath and run.world.hero(self.seat)):
            return
        run.then(Earn(self.seat, self.wrath - 1))
        if run.world.wrath_supply:
            run.world.heroes[self.seat].wrath += 1
            run.emit(WrathGained(self.seat, None))
        else:
            run.then(TakeWrath(self.seat))


class TakeWrath(MinorQuestion[Pick]):
    rule = "SD-114"
    order = orders.WRATH.key

    def choices(self, position: Position, seat: int) -> list[Pick]:
        others = (model for model in by_wrath(position) if model.seat != seat)
        holders = [model for model in others if position.world.heroes[model.seat].wrath]
        return [Pick(model.id) for model in sorted(holders, key=lambda m: hearts_left(position, m))]

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        return self.choices(guess, seat)[0 if setting == orders.WEAKEST.key else -1].key

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        source = index_of(choice.name)
        run.world.heroes[source].wrath -= 1
        run.world.heroes[seat].wrath += 1
        run.emit(WrathGained(seat, source))
