"""Buying at the Magic Shop and the Monastery, and swapping at the Fair."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import ClassVar

from rules.amulet.model.abilities import ability_amount, tiles_with
from rules.amulet.model.amulets import open_slots
from rules.amulet.model.bound import Position, Run
from rules.amulet.model.events import Bought
from rules.amulet.model.pack import Pack
from rules.amulet.model.terms import DISCOUNT, SPELL_PRICES, Ability, Deed, Gem, Place
from rules.amulet.play.extras import Extra, TurnQuestion, trades
from rules.amulet.play.gems import ChooseGem, gain_gem
from rules.amulet.play.oaths import record_deed
from rules.amulet.play.questions import PASS
from rules.core.engine.choices import Choice, Pick


class Purchase(Choice, frozen=True):
    items: tuple[str, ...]
    coins: int

    @property
    def key(self) -> str:
        return "+".join(self.items)


def discount(position: Position, seat: int, place: Place) -> int:
    """For one visit. The Shack's upgrade is a free repair instead."""
    upgrade = DISCOUNT if place in position.world.upgraded and place is not Place.SHACK else 0
    return upgrade + ability_amount(position, seat, Ability.DISCOUNT, place)


def _list_price(pack: Pack, items: Iterable[str]) -> int:
    return sum((pack.spells.get(item) or pack.potions[item]).price for item in items)


def purchases(position: Position, seat: int, place: Place) -> list[Purchase]:
    """One potion, or up to one spell at each price; whether or not the seat can pay."""
    world, pack = position.world, position.pack
    baskets: list[tuple[str, ...]] = [(potion,) for potion in sorted(set(world.potions))]
    if place is Place.SHOP:
        stock = sorted(set(world.spells))
        shelves = [["", *(s for s in stock if pack.spells[s].price == p)] for p in SPELL_PRICES]
        baskets = [tuple(filter(None, pick)) for pick in product(*shelves) if any(pick)]
        baskets.sort(key=lambda items: (len(items), _list_price(pack, items)))
    off = discount(position, seat, place)
    return [Purchase(items, max(0, _list_price(pack, items) - off)) for items in baskets]


class Buy(TurnQuestion[Purchase | Pick]):
    place: ClassVar[Place]

    def own(self, position: Position) -> Sequence[Purchase | Pick]:
        coins = position.world.players[self.seat].coins
        return [*(p for p in purchases(position, self.seat, self.place) if p.coins <= coins), PASS]

    def pay(self, run: Run, purchase: Purchase, stock: list[str], held: list[str]) -> None:
        run.world.players[self.seat].coins -= purchase.coins
        for item in purchase.items:
            stock.remove(item)
            held.append(item)
        run.emit(Bought(self.seat, purchase.items, purchase.coins))
        run.use(*tiles_with(run, self.seat, Ability.DISCOUNT, self.place))


class BuySpells(Buy):
    rule = "AM-113"
    place = Place.SHOP

    def act(self, run: Run, choice: Purchase | Pick) -> None:
        if isinstance(choice, Purchase):
            self.pay(run, choice, run.world.spells, run.world.players[self.seat].spells)
            if len(choice.items) == len(SPELL_PRICES):
                record_deed(run, self.seat, Deed.FULL_BASKET)
                gain_gem(run, self.seat, Gem.GREEN, Place.SHOP)


class BuyPotion(Buy):
    rule = "AM-118"
    place = Place.MONASTERY

    def act(self, run: Run, choice: Purchase | Pick) -> None:
        if isinstance(choice, Purchase):
            self.pay(run, choice, run.world.potions, run.world.players[self.seat].potions)
            if gem := run.pack.potions[choice.items[0]].gem:
                gain_gem(run, self.seat, gem, choice.items[0])
            for key, tile in tiles_with(run, self.seat, Ability.POTION_GEM).items():
                run.then(ChooseGem(self.seat, key, tile.amount))


class Swap(Choice, frozen=True):
    given: Gem
    gem: Gem

    @property
    def key(self) -> str:
        return f"{self.given}-for-{self.gem}"


def swaps(position: Position, seat: int) -> list[Swap]:
    spare = dict.fromkeys(position.world.players[seat].spare_gems)
    wanted = sorted(Gem, key=lambda gem: not open_slots(position, seat, gem))
    return [Swap(old, new) for old in spare for new in wanted if new is not old]


class SwapGem(TurnQuestion[Swap | Pick]):
    rule = "AM-94"

    def own(self, position: Position) -> Sequence[Swap | Pick]:
        return [*swaps(position, self.seat), PASS]

    def extras(self, position: Position) -> Sequence[Extra]:
        """With no gem on either side, the window after the action serves as well."""
        players, offers = position.world.players, trades(position, self.seat)
        seats = [self.seat, *(int(offer.subject) for offer in offers)]
        return offers if any(players[seat].spare_gems for seat in seats) else []

    def act(self, run: Run, choice: Swap | Pick) -> None:
        if isinstance(choice, Swap):
            run.world.players[self.seat].give_up_gem(choice.given)
            gain_gem(run, self.seat, choice.gem, Place.FAIR, choice.given)
