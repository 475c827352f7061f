"""What extra cards and turns are worth as a turn ends, before they are drawn and taken."""

from rules.kingdom.model.world import World


def extras_lead(world: World, seat: int) -> float:
    """A point each: a day ends with the first empty hand, so neither is a whole turn gained."""
    if not (world.owed or world.turn.again):
        return 0
    earners = [*world.owed, world.turn.seat] if world.goes_again() else world.owed
    return sum(1 if each == seat else -1 / (len(world.heroes) - 1) for each in earners)
