"""Reading a player's Amulet."""

from collections.abc import Iterable

from rules.amulet.model.amulet_grids import AmuletGrid, Section
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import Gem


def amulet_of(position: Position, seat: int) -> AmuletGrid:
    return position.pack.characters[position.world.players[seat].character].amulet


def charged(position: Position, seat: int) -> list[Section]:
    return amulet_of(position, seat).charged(position.world.players[seat].slotted)


def open_slots(position: Position, seat: int, gem: Gem) -> list[int]:
    """The most promising first."""
    filled, slots = position.world.players[seat].slotted, amulet_of(position, seat).slots
    found = [number for number, slot in slots.items() if slot.gem is gem and number not in filled]
    return sorted(found, key=lambda number: -promise(position, seat, number))


def promise(position: Position, seat: int, slot: int | None = None) -> float:
    """The sections' points, each counted for less the more gems it lacks; with `slot` filled."""
    filled = {*position.world.players[seat].slotted, slot}
    sections = amulet_of(position, seat).sections
    return sum(section.points / 2.5 ** len(section.slots - filled) for section in sections)


def slots_for(position: Position, seat: int, gems: Iterable[Gem]) -> list[int | None]:
    """The most promising slot that is left for each of these gems in turn, if any is."""
    slots: list[int | None] = []
    for gem in gems:
        slots.append(next((n for n in open_slots(position, seat, gem) if n not in slots), None))
    return slots
