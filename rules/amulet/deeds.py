"""Oaths that count deeds, and the discarding of any Oath."""

from rules.amulet.events import OathKept
from rules.amulet.terms import Deed, Mode
from rules.amulet.world import Play, Table


def credit(run: Play, seat: int, deed: Deed, times: int = 1) -> None:
    deeds = run.world.players[seat].deeds
    deeds[deed] = deeds.get(deed, 0) + times


def done(table: Table, seat: int, deed: Deed) -> int:
    player, monsters = table.world.players[seat], table.pack.monsters
    if deed is Deed.COLOURS:
        return len({monsters[trophy].gem for trophy in player.trophies if trophy in monsters})
    return player.deeds.get(deed, 0)


def suspected(table: Table, seat: int) -> list[str]:
    """The unfulfilled Oaths that the seat may hold, as far as everyone knows."""
    player = table.world.players[seat]
    if player.kept or table.world.mode is not Mode.HIDDEN:
        return [] if player.kept else player.oaths
    return [oath for oath in table.pack.oaths if oath not in player.tested]


def sworn(table: Table, seat: int) -> list[str]:
    player = table.world.players[seat]
    return player.oaths or player.secret_oaths.cards


def keep(run: Play, seat: int, oath: str) -> None:
    player = run.world.players[seat]
    player.kept = True
    sworn(run, seat).sort(key=lambda held: held != oath)
    run.emit(OathKept(seat, None if run.world.mode is Mode.HIDDEN else oath))


def review_deeds(run: Play, seat: int) -> None:
    player, oaths = run.world.players[seat], run.pack.oaths
    met = [
        key
        for key in suspected(run, seat)
        if (deed := oaths[key].deed) and done(run, seat, deed) >= oaths[key].amount
    ]
    if met and run.world.mode is Mode.HIDDEN and not run.holds_any(player.secret_oaths, met):
        player.tested += met
    elif met:
        keep(run, seat, next(oath for oath in sworn(run, seat) if oath in met))
