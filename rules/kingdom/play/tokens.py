"""Coins and wounds. The bank never runs out, and nobody goes below zero (AK-29, AK-R14)."""

from rules.kingdom.model.events import Coins, Wounds
from rules.kingdom.model.world import Play


def change_coins(run: Play, seat: int, change: int, source: str) -> int:
    """Returns how many coins moved."""
    hero = run.world.heroes[seat]
    change = max(change, -hero.coins)
    if change:
        hero.coins += change
        run.emit(Coins(seat, change, source))
    return abs(change)


def change_wounds(run: Play, seat: int, change: int, source: str) -> None:
    hero = run.world.heroes[seat]
    change = max(change, -hero.wounds)
    if change:
        hero.wounds += change
        run.emit(Wounds(seat, change, source))
