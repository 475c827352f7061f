"""Oaths that ask for a price at a place (AM-171)."""

from collections.abc import Sequence
from typing import ClassVar

from rules.amulet import orders
from rules.amulet.belongings import gain, restock
from rules.amulet.content import Price
from rules.amulet.deeds import keep, suspected, sworn
from rules.amulet.events import Sacrificed
from rules.amulet.health import PASS, hurt
from rules.amulet.omens import Review
from rules.amulet.terms import Phase
from rules.amulet.world import Play, Table
from rules.core.engine.choices import Pick
from rules.core.engine.questions import SeatQuestion

OATH = "oath"
"""The cause of a payment, which must not name a secret Oath."""


def offerings(table: Table, seat: int, price: Price) -> list[str] | None:
    """The cheapest things that pay the price, or None if the seat cannot pay and stay standing."""
    player, pack = table.world.players[seat], table.pack
    spells = sorted(player.spells, key=lambda spell: pack.spells[spell].price)
    potions = sorted(player.potions, key=lambda potion: pack.potions[potion].price)
    trophies = [trophy for trophy in player.trophies if trophy in pack.monsters]
    trophies.sort(key=lambda trophy: pack.monsters[trophy].points)
    items = spells[: price.spells] + potions[: price.potions] + trophies[: price.trophies]
    enough = len(items) == price.spells + price.potions + price.trophies
    return (
        items if enough and player.coins >= price.coins and player.health > price.health else None
    )


class Rite(SeatQuestion):
    """Put to whoever could hold such an Oath, so that a pause gives no hidden one away."""

    rule: ClassVar = "AM-171"
    secret: ClassVar = True

    declined: tuple[str, ...] = ()
    """Those that were possible before the location's action, and so have been asked about."""

    def possible(self, position: Table) -> list[str]:
        here = position.world.players[self.seat].place, position.world.phase is Phase.NIGHT
        return [
            key
            for key in suspected(position, self.seat)
            if ((oath := position.pack.oaths[key]).place, oath.night) == here
            and offerings(position, self.seat, oath.price) is not None
            and key not in self.declined
        ]

    def seats(self, position: Table) -> Sequence[int]:
        return [self.seat] if self.possible(position) else []

    def choices(self, position: Table, seat: int) -> Sequence[Pick]:
        return [
            *(Pick(key) for key in self.possible(position) if key in sworn(position, seat)),
            PASS,
        ]

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        if choice == PASS:
            return
        price = run.pack.oaths[choice.name].price
        items = offerings(run, seat, price)
        gain(run, seat, OATH, coins=-price.coins)
        if items:
            run.emit(Sacrificed(seat, tuple(items)))
        for item in items or ():
            if item in run.pack.monsters:
                run.world.players[seat].trophies.remove(item)
                run.world.gone.append(item)
            else:
                restock(run, seat, item)
        if price.health:
            hurt(run, seat, OATH, price.health)
        keep(run, seat, choice.name)
        run.then(Review())


class NightRite(Rite):
    order: ClassVar = orders.VIGIL.key

    def by_order(self, guess: Play, seat: int, setting: str) -> str:
        return (self.choices(guess, seat)[0] if setting == orders.ALWAYS.key else PASS).key

    def worth_telling(self, key: str) -> bool:
        return key != PASS.key
