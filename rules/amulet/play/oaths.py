"""Holding an Oath, counting its deeds, and fulfilling it."""

from rules.amulet.model.bound import Position, Run
from rules.amulet.model.content import Oath
from rules.amulet.model.events import OathKept
from rules.amulet.model.terms import Deed, Mode
from rules.core.engine.zones import HIDDEN


def record_deed(run: Run, seat: int, deed: Deed, times: int = 1) -> None:
    deeds = run.world.players[seat].deeds
    deeds[deed] = deeds.get(deed, 0) + times


def deed_count(position: Position, seat: int, deed: Deed) -> int:
    player, monsters = position.world.players[seat], position.pack.monsters
    if deed is Deed.COLOURS:
        return len({monsters[trophy].gem for trophy in player.trophies if trophy in monsters})
    return player.deeds.get(deed, 0)


def possible_oaths(position: Position, seat: int) -> list[str]:
    """The unfulfilled Oaths that the seat may hold, as far as everyone knows."""
    player = position.world.players[seat]
    if player.kept:
        return []
    if position.world.mode is not Mode.HIDDEN:
        return player.oaths
    return [oath for oath in position.pack.oaths if oath not in player.tested]


def oaths_held(position: Position, seat: int) -> list[str]:
    player = position.world.players[seat]
    return player.oaths or player.secret_oaths.cards


def open_oaths(position: Position, seat: int) -> dict[str, Oath]:
    """Those that the seat has yet to fulfil, as far as this position shows them."""
    held = [] if position.world.players[seat].kept else oaths_held(position, seat)
    return {key: position.pack.oaths[key] for key in held if key != HIDDEN}


def fulfil_oath(run: Run, seat: int, oath: str) -> None:
    player = run.world.players[seat]
    player.kept = True
    run.use(oath)
    oaths_held(run, seat).sort(key=lambda held: held != oath)
    run.emit(OathKept(seat, None if run.world.mode is Mode.HIDDEN else oath))


def review_deeds(run: Run, seat: int) -> None:
    player, oaths = run.world.players[seat], run.pack.oaths
    met = [
        key
        for key in possible_oaths(run, seat)
        if (deed := oaths[key].deed) and deed_count(run, seat, deed) >= oaths[key].amount
    ]
    if met and run.world.mode is Mode.HIDDEN and not run.holds_any(player.secret_oaths, met):
        player.tested += met
    elif met:
        fulfil_oath(run, seat, next(oath for oath in oaths_held(run, seat) if oath in met))
