"""Coins, weapons, potions and spells changing state."""

from collections.abc import Sequence

from rules.amulet.events import Changed, Drank, Repaired
from rules.amulet.terms import Mode, Wear
from rules.amulet.world import Play


def gain(run: Play, seat: int, cause: str, *, coins: int = 0, xp: int = 0) -> None:
    """A loss of coins takes what there is (AM-R43). Whoever gives XP has it placed."""
    player = run.world.players[seat]
    coins = max(coins, -player.coins)
    player.coins += coins
    player.xp += xp
    if coins or xp:
        run.emit(Changed(seat, cause, coins=coins, xp=xp))


def repair(run: Play, seat: int, weapons: Sequence[str]) -> None:
    run.world.players[seat].weapons.update(dict.fromkeys(weapons, Wear.READY))
    run.emit(Repaired(seat, tuple(weapons)))


def restock(run: Play, seat: int, item: str) -> None:
    """A spell or potion goes back on sale; a solo game's potion leaves the game (AM-196)."""
    world, player = run.world, run.world.players[seat]
    if item in run.pack.spells:
        player.spells.remove(item)
        world.spells.append(item)
    else:
        player.potions.remove(item)
        (world.gone if world.mode is Mode.SOLO else world.potions).append(item)


def drink(run: Play, seat: int, potion: str) -> None:
    restock(run, seat, potion)
    run.emit(Drank(seat, potion))
