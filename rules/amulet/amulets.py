"""Reading a player's Amulet."""

from rules.amulet.drawing import Amulet, Section
from rules.amulet.terms import Gem
from rules.amulet.world import Table


def amulet_of(table: Table, seat: int) -> Amulet:
    return table.pack.characters[table.world.players[seat].character].amulet


def charged(table: Table, seat: int) -> list[Section]:
    filled = set(table.world.players[seat].slotted)
    return [section for section in amulet_of(table, seat).sections if section.slots <= filled]


def team_sections(table: Table) -> int:
    return sum(len(charged(table, seat)) for seat in range(len(table.world.players)))


def open_slots(table: Table, seat: int, gem: Gem) -> list[int]:
    """The most promising first."""
    filled, slots = table.world.players[seat].slotted, amulet_of(table, seat).slots
    found = [number for number, slot in slots.items() if slot.gem is gem and number not in filled]
    return sorted(found, key=lambda number: -promise(table, seat, number))


def promise(table: Table, seat: int, slot: int | None = None) -> float:
    """The sections' points, each counted for less the more gems it lacks; with `slot` filled."""
    filled = {*table.world.players[seat].slotted, slot}
    sections = amulet_of(table, seat).sections
    return sum(section.points / 2.5 ** len(section.slots - filled) for section in sections)
