"""Buying at the Magic Shop and the Monastery, and swapping at the Fair."""

from collections.abc import Sequence
from itertools import product
from typing import ClassVar

from rules.amulet.amulets import open_slots
from rules.amulet.computer.tastes import gem_appeal, potion_appeal
from rules.amulet.deeds import credit
from rules.amulet.events import Bought
from rules.amulet.extras import Extra, TurnAsk, trades
from rules.amulet.gems import gain_gem
from rules.amulet.health import PASS
from rules.amulet.powers import total
from rules.amulet.terms import DISCOUNT, SPELL_PRICES, Deed, Gem, Place, Power
from rules.amulet.world import Play, Table
from rules.core.engine.choices import Choice, Pick


class Purchase(Choice, frozen=True):
    items: tuple[str, ...]
    coins: int

    @property
    def key(self) -> str:
        return "+".join(self.items)


def discount(table: Table, seat: int, place: Place) -> int:
    return DISCOUNT * (place in table.world.upgraded) + total(table, seat, Power.DISCOUNT, place)


def _affordable(table: Table, seat: int, place: Place, baskets: list[Purchase]) -> list[Choice]:
    off, coins = discount(table, seat, place), table.world.players[seat].coins
    priced = (Purchase(basket.items, max(0, basket.coins - off)) for basket in baskets)
    return [*(basket for basket in priced if basket.coins <= coins), PASS]


def _pay(run: Play, seat: int, purchase: Purchase, stock: list[str], held: list[str]) -> None:
    run.world.players[seat].coins -= purchase.coins
    for item in purchase.items:
        stock.remove(item)
        held.append(item)
    run.emit(Bought(seat, purchase.items, purchase.coins))


class BuySpells(TurnAsk):
    rule: ClassVar = "AM-113"

    def own(self, position: Table) -> Sequence[Choice]:
        spells, stock = position.pack.spells, sorted(set(position.world.spells))
        shelves = [["", *(s for s in stock if spells[s].price == p)] for p in SPELL_PRICES]
        picks = filter(None, (tuple(filter(None, pick)) for pick in product(*shelves)))
        baskets = [Purchase(pick, sum(spells[spell].price for spell in pick)) for pick in picks]
        baskets.sort(key=lambda basket: (len(basket.items), basket.coins))
        return _affordable(position, self.seat, Place.SHOP, baskets)

    def shortlist(self, position: Table, seat: int) -> Sequence[Choice]:
        """The biggest basket and the least, then the cheapest and dearest of each size."""
        baskets = [choice for choice in self.own(position) if isinstance(choice, Purchase)]
        stock, picked = position.world.spells, []
        baskets.sort(key=lambda basket: sum(map(stock.index, basket.items)))
        for size in range(len(SPELL_PRICES), 0, -1):
            if alike := [basket for basket in baskets if len(basket.items) == size]:
                picked += [pick(alike, key=lambda basket: basket.coins) for pick in (min, max)]
        return [PASS, *dict.fromkeys([*picked[:1], *picked[-2:], *picked])]

    def act(self, run: Play, choice: Purchase | Pick) -> None:
        if isinstance(choice, Purchase):
            _pay(run, self.seat, choice, run.world.spells, run.world.players[self.seat].spells)
            if len(choice.items) == len(SPELL_PRICES):
                credit(run, self.seat, Deed.FULL_BASKET)
                gain_gem(run, self.seat, Gem.GREEN, Place.SHOP)


class BuyPotion(TurnAsk):
    rule: ClassVar = "AM-118"

    def own(self, position: Table) -> Sequence[Choice]:
        stock = sorted(set(position.world.potions))
        baskets = [Purchase((potion,), position.pack.potions[potion].price) for potion in stock]
        return _affordable(position, self.seat, Place.MONASTERY, baskets)

    def shortlist(self, position: Table, seat: int) -> Sequence[Choice]:
        offers = [choice for choice in self.own(position) if isinstance(choice, Purchase)]
        offers.sort(key=lambda offer: -potion_appeal(position, seat, offer.items[0], offer.coins))
        return [PASS, *offers]

    def act(self, run: Play, choice: Purchase | Pick) -> None:
        if isinstance(choice, Purchase):
            _pay(run, self.seat, choice, run.world.potions, run.world.players[self.seat].potions)
            if gem := run.pack.potions[choice.items[0]].gem:
                gain_gem(run, self.seat, gem, choice.items[0])


class Swap(Choice, frozen=True):
    given: Gem
    gem: Gem

    @property
    def key(self) -> str:
        return f"{self.given}-for-{self.gem}"


class SwapGem(TurnAsk):
    rule: ClassVar = "AM-94"

    def own(self, position: Table) -> Sequence[Choice]:
        spare = dict.fromkeys(position.world.players[self.seat].spare_gems)
        wanted = sorted(Gem, key=lambda gem: not open_slots(position, self.seat, gem))
        return [*(Swap(old, new) for old in spare for new in wanted if new is not old), PASS]

    def shortlist(self, position: Table, seat: int) -> Sequence[Choice]:
        swaps = [choice for choice in self.own(position) if isinstance(choice, Swap)]
        swaps.sort(key=lambda swap: -gem_appeal(position, seat, swap.gem))
        return [*swaps[:1], PASS]

    def extras(self, position: Table) -> Sequence[Extra]:
        """With no gem on either side, the window after the action serves as well."""
        players, offers = position.world.players, trades(position, self.seat)
        seats = [self.seat, *(int(offer.subject) for offer in offers)]
        return offers if any(players[seat].spare_gems for seat in seats) else []

    def act(self, run: Play, choice: Swap | Pick) -> None:
        if isinstance(choice, Swap):
            player = run.world.players[self.seat]
            (player.loose if choice.given in player.loose else player.fresh).remove(choice.given)
            gain_gem(run, self.seat, choice.gem, Place.FAIR, choice.given)
