"""What bends the general rules for a player: abilities, potions held, and lasting effects."""

from rules.amulet.content import Tile
from rules.amulet.terms import Brew, Harm, Phase, Place, Power, Timing
from rules.amulet.world import Table


def abilities(
    table: Table, seat: int, power: Power, place: Place | None = None, phase: Phase | None = None
) -> dict[str, Tile]:
    """The seat's tiles with this power that work in this phase, and at this place (AM-45)."""
    phase, tiles = phase or table.world.phase, table.pack.tiles
    return {
        key: tile
        for key in table.world.players[seat].tiles
        if (tile := tiles[key]).power is power
        and tile.phase in (None, phase)
        and tile.place in (None, place)
    }


def ability(table: Table, seat: int, power: Power, phase: Phase | None = None) -> Tile | None:
    """None also while it is used up."""
    if power in table.world.players[seat].spent:
        return None
    return next(iter(abilities(table, seat, power, phase=phase).values()), None)


def total(
    table: Table, seat: int, power: Power, place: Place | None = None, phase: Phase | None = None
) -> int:
    return sum(tile.amount for tile in abilities(table, seat, power, place, phase).values())


def potions(table: Table, seat: int, brew: Brew) -> list[str]:
    held = table.world.players[seat].potions
    return [potion for potion in held if table.pack.potions[potion].brew is brew]


def exposed(table: Table, seat: int, monster: str) -> bool:
    """Whether this monster's effect reaches the seat (AM-126, AM-154)."""
    hidden = monster in table.world.players[seat].unseen_by
    return not (hidden or ability(table, seat, Power.UNTOUCHABLE))


def burdens(table: Table, seat: int | None, harm: Harm, place: Place | None = None) -> list[str]:
    """The monsters in the Village whose lasting effect of this kind lies on the seat, or on all."""
    return [
        monster
        for monster in table.world.village
        if (effect := table.pack.monsters[monster].effect).timing is Timing.LASTING
        and effect.harm is harm
        and (harm is Harm.NO_HEALING or effect.place is place)
        and (seat is None or exposed(table, seat, monster))
    ]


def closed(table: Table, seat: int | None, place: Place) -> bool:
    return bool(burdens(table, seat, Harm.CLOSE, place))


def full_health(table: Table, seat: int) -> int:
    return table.pack.characters[table.world.players[seat].character].health
