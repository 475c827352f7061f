"""Coins and wounds. The bank never runs out, and nobody goes below zero (AK-29, AK-R14).

Call these inside `because_of`: their events take their source from the cause.
"""

from rules.kingdom.model.bound import Run
from rules.kingdom.model.events import Coins, Lacked, Wounds
from rules.kingdom.model.terms import Token


def change_coins(run: Run, seat: int, wanted: int) -> int:
    """Returns how many coins moved."""
    hero = run.world.heroes[seat]
    change = max(wanted, -hero.coins)
    if change:
        hero.coins += change
        run.emit(Coins(seat, change, run.cause.source))
    if change != wanted:
        run.emit(Lacked(seat, Token.COIN, run.cause.source))
    return abs(change)


def change_wounds(run: Run, seat: int, wanted: int) -> int:
    """Returns how many wounds moved."""
    hero = run.world.heroes[seat]
    change = max(wanted, -hero.wounds)
    if change:
        hero.wounds += change
        run.emit(Wounds(seat, change, run.cause.source))
    if change != wanted:
        run.emit(Lacked(seat, Token.WOUND, run.cause.source))
    return abs(change)
