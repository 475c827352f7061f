"""Coins, weapons, potions and spells changing state."""

from collections.abc import Sequence
from contextlib import AbstractContextManager

from rules.amulet.model.bound import Run
from rules.amulet.model.events import Changed, Claimed, Drank, GemGained, Repaired
from rules.amulet.model.terms import Mode, Wear


def acting(run: Run, seat: int, source: str = "") -> AbstractContextManager[None]:
    """Inside this block, whatever happens is done by the seat's character."""
    return run.because(source, run.world.players[seat].character)


def announce(run: Run, event: Changed | GemGained | Claimed) -> None:
    """An ability counts as used only if it comes to such an event."""
    with run.because(event.cause, run.cause.actor):
        run.emit(event)
    if event.cause in run.pack.tiles:
        run.use(event.cause)


def gain(run: Run, seat: int, cause: str, *, coins: int = 0, xp: int = 0) -> None:
    """A loss of coins takes what there is (AM-R43). Whoever gives XP has it placed."""
    player = run.world.players[seat]
    coins = max(coins, -player.coins)
    player.coins += coins
    player.xp += xp
    if coins or xp:
        announce(run, Changed(seat, cause, coins=coins, xp=xp))


def repair(run: Run, seat: int, weapons: Sequence[str]) -> None:
    run.world.players[seat].weapons.update(dict.fromkeys(weapons, Wear.READY))
    run.emit(Repaired(seat, tuple(weapons)))


def restock(run: Run, seat: int, item: str) -> None:
    """A spell or potion goes back on sale; a solo game's potion leaves the game (AM-196)."""
    world, player = run.world, run.world.players[seat]
    if item in run.pack.spells:
        player.spells.remove(item)
        world.spells.append(item)
    else:
        player.potions.remove(item)
        (world.gone if world.mode is Mode.SOLO else world.potions).append(item)


def drink(run: Run, seat: int, potion: str) -> None:
    restock(run, seat, potion)
    run.use(potion)
    with acting(run, seat, potion):
        run.emit(Drank(seat, potion))
