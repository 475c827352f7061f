"""Oaths that ask for a price at a place (AM-171)."""

from collections.abc import Sequence

from rules.amulet.model.bound import Position, Run
from rules.amulet.model.content import Oath, Price
from rules.amulet.model.events import Sacrificed
from rules.amulet.model.terms import Phase, Place
from rules.amulet.play import orders
from rules.amulet.play.belongings import acting, gain, restock
from rules.amulet.play.health import hurt
from rules.amulet.play.oaths import fulfil_oath, oaths_held, possible_oaths
from rules.amulet.play.omens import Review
from rules.amulet.play.questions import PASS, Decision
from rules.core.engine.choices import Pick

OATH = "oath"
"""The cause of a payment, which must not name a secret Oath."""


def _offerings(position: Position, seat: int) -> tuple[list[str], list[str], list[str]]:
    """The spells, potions and trophies that the seat could give up, each the cheapest first."""
    player, pack = position.world.players[seat], position.pack
    trophies = (trophy for trophy in player.trophies if trophy in pack.monsters)
    return (
        sorted(player.spells, key=lambda spell: pack.spells[spell].price),
        sorted(player.potions, key=lambda potion: pack.potions[potion].price),
        sorted(trophies, key=lambda trophy: pack.monsters[trophy].points),
    )


def _items_owed(price: Price) -> tuple[int, int, int]:
    return price.spells, price.potions, price.trophies


def can_pay(position: Position, seat: int, price: Price) -> bool:
    """And stay standing."""
    player = position.world.players[seat]
    kinds = zip(_offerings(position, seat), _items_owed(price), strict=True)
    enough = all(len(held) >= owed for held, owed in kinds)
    return enough and player.coins >= price.coins and player.health > price.health


def _due(oath: Oath, place: Place, phase: Phase) -> bool:
    return oath.place is place and oath.night == (phase is Phase.NIGHT)


def due_after_move(position: Position, oath: Oath, place: Place) -> bool:
    """Whether its price is asked of a player who goes there now, before they move again."""
    phase = position.world.phase
    return _due(oath, place, phase) or (phase is Phase.EVENING and _due(oath, place, Phase.NIGHT))


class GiveUp(Decision[Pick]):
    """One of the things that an Oath costs. It does not name the Oath, which may be secret."""

    rule = "AM-171"
    order = orders.OFFERING.key
    undoable = True

    owed: tuple[int, ...]
    """So many more spells, potions and trophies."""
    given: tuple[str, ...] = ()

    def choices(self, position: Position, seat: int) -> Sequence[Pick]:
        for held, owed in zip(_offerings(position, seat), self.owed, strict=True):
            if held and owed:
                return [*map(Pick, dict.fromkeys(held if len(held) > owed else held[:1]))]
        return []

    def assumed(self, position: Position, seat: int) -> Pick:
        return self.choices(position, seat)[0]

    def worth_telling(self, key: str) -> bool:
        return False

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        item, kinds = choice.name, zip(_offerings(run, seat), self.owed, strict=True)
        owed = tuple(number - 1 if item in held else number for held, number in kinds)
        if item in run.pack.monsters:
            run.world.players[seat].trophies.remove(item)
            run.world.gone.append(item)
        else:
            restock(run, seat, item)
        rest = GiveUp(seat, owed, (*self.given, item))
        if rest.choices(run, seat):
            run.then(rest)
        else:
            run.emit(Sacrificed(seat, rest.given))


class PayOath(Decision[Pick], tag="Rite"):
    """Put to whoever could hold such an Oath, so that a pause gives no hidden one away."""

    rule = "AM-171"
    secret = True

    declined: tuple[str, ...] = ()
    """Those that were possible before the location's action, and so have been asked about."""

    def possible(self, position: Position) -> list[str]:
        place, phase = position.world.players[self.seat].place, position.world.phase
        return [
            key
            for key in possible_oaths(position, self.seat)
            if _due(oath := position.pack.oaths[key], place, phase)
            and can_pay(position, self.seat, oath.price)
            and key not in self.declined
        ]

    def seats(self, position: Position) -> Sequence[int]:
        return [self.seat] if self.possible(position) else []

    def choices(self, position: Position, seat: int) -> Sequence[Pick]:
        held = oaths_held(position, seat)
        return [*(Pick(key) for key in self.possible(position) if key in held), PASS]

    def assumed(self, position: Position, seat: int) -> Pick | None:
        """So that a move's forecast reaches the location's action. An order may answer instead."""
        return None if self.order else PASS

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        if choice != PASS:
            with acting(run, seat, OATH):
                price = run.pack.oaths[choice.name].price
                gain(run, seat, OATH, coins=-price.coins)
                if price.health:
                    hurt(run, seat, OATH, price.health)
                fulfil_oath(run, seat, choice.name)
                run.then(GiveUp(seat, _items_owed(price)), Review())


class PayOathAtNight(PayOath, tag="NightRite"):
    order = orders.VIGIL.key
