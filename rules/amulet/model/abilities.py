"""What bends the general rules for a player: abilities, potions held, and curses."""

from rules.amulet.model.bound import Position
from rules.amulet.model.content import Tile
from rules.amulet.model.terms import Ability, Brew, Harm, Mode, Phase, Place, Timing


def tiles_with(
    position: Position,
    seat: int,
    ability: Ability,
    place: Place | None = None,
    phase: Phase | None = None,
) -> dict[str, Tile]:
    """The seat's tiles with this ability that work in this phase, and at this place (AM-45)."""
    phase, tiles = phase or position.world.phase, position.pack.tiles
    return {
        key: tile
        for key in position.world.players[seat].tiles
        if (tile := tiles[key]).power is ability
        and tile.phase in (None, phase)
        and tile.place in (None, place)
    }


def usable_tile(
    position: Position, seat: int, ability: Ability, phase: Phase | None = None
) -> Tile | None:
    """None also while it is used up."""
    if ability in position.world.players[seat].spent:
        return None
    return next(iter(tiles_with(position, seat, ability, phase=phase).values()), None)


def ability_amount(
    position: Position,
    seat: int,
    ability: Ability,
    place: Place | None = None,
    phase: Phase | None = None,
) -> int:
    return sum(tile.amount for tile in tiles_with(position, seat, ability, place, phase).values())


def potions(position: Position, seat: int, brew: Brew) -> list[str]:
    held = position.world.players[seat].potions
    return [potion for potion in held if position.pack.potions[potion].brew is brew]


def exposed(position: Position, seat: int, monster: str) -> bool:
    """Whether this monster's effect reaches the seat (AM-126, AM-154)."""
    hidden = monster in position.world.players[seat].unseen_by
    return not (hidden or usable_tile(position, seat, Ability.UNTOUCHABLE))


def curses(
    position: Position, seat: int | None, harm: Harm, place: Place | None = None
) -> list[str]:
    """The monsters in the Village whose lasting effect of this kind lies on the seat, or on all."""
    return [
        monster
        for monster in position.world.village
        if (effect := position.pack.monsters[monster].effect).timing is Timing.LASTING
        and effect.harm is harm
        and (harm is Harm.NO_HEALING or effect.place is place)
        and (seat is None or exposed(position, seat, monster))
    ]


def closed(position: Position, seat: int | None, place: Place) -> bool:
    return bool(curses(position, seat, Harm.CLOSE, place))


def full_health(position: Position, seat: int) -> int:
    return position.pack.characters[position.world.players[seat].character].health


def can_drink(position: Position, potion: str) -> bool:
    """Whether a game in this mode ever has a use for it."""
    needs_company = position.pack.potions[potion].brew in (Brew.ALCHEMY, Brew.RESOURCEFULNESS)
    return not (needs_company and position.world.mode is Mode.SOLO)


def lacking(position: Position, seat: int, tile: str) -> int:
    """The XP that a tile still needs; none once it is unlocked."""
    player = position.world.players[seat]
    return 0 if tile in player.tiles else position.pack.tiles[tile].cost - player.marks.get(tile, 0)


def open_tiles(position: Position, seat: int) -> list[str]:
    """Those that accept XP (AM-39), which an unlocked one of the top tier still does (AM-R37)."""
    player, tiles = position.world.players[seat], position.pack.tiles
    reached = {above for tile in player.tiles for above in tiles[tile].leads}
    return [
        tile
        for tile in position.pack.characters[player.character].tiles
        if tile in reached and (tile not in player.tiles or not tiles[tile].leads)
    ]
