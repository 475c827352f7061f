"""What an Evening move risks, since some monsters attack only one bank."""

from rules.amulet.model.abilities import exposed
from rules.amulet.model.bound import Position
from rules.amulet.model.terms import Phase, Place, Timing


def _last_move_of_the_day(position: Position, seat: int) -> bool:
    """A move that is planned during another's Evening turn may be for the next Morning."""
    return position.world.phase is Phase.EVENING and position.world.active == seat


def unknown_raiders(position: Position, seat: int) -> bool:
    lurking = any(not lurker.face for lurker in position.world.lurkers)
    return lurking and _last_move_of_the_day(position, seat)


def known_raiders(position: Position, seat: int, place: Place) -> list[str]:
    """Those whose faces have been seen, and that attack just the bank of this place."""
    if not _last_move_of_the_day(position, seat):
        return []
    world, monsters, bank = position.world, position.pack.monsters, position.pack.places[place].bank
    known = [lurker.face for lurker in world.lurkers if lurker.face]
    if place is not Place.VILLAGE:  # Going there banishes them.
        known += (key for key in world.village if monsters[key].effect.timing is Timing.RECURRING)
    aimed = (key for key in known if bank and monsters[key].effect.victims.value == bank.value)
    return [key for key in dict.fromkeys(aimed) if exposed(position, seat, key)]
