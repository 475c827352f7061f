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


def payment(position: Position, seat: int, price: Price) -> list[str] | None:
    """The cheapest things that pay the price, or None if the seat cannot pay and stay standing."""
    player, pack = position.world.players[seat], position.pack
    spells = sorted(player.spells, key=lambda spell: pack.spells[spell].price)
    potions = sorted(player.potions, key=lambda potion: pack.potions[potion].price)
    trophies = [trophy for trophy in player.trophies if trophy in pack.monsters]
    trophies.sort(key=lambda trophy: pack.monsters[trophy].points)
    items = spells[: price.spells] + potions[: price.potions] + trophies[: price.trophies]
    enough = len(items) == price.spells + price.potions + price.trophies
    affordable = enough and player.coins >= price.coins and player.health > price.health
    return items if affordable else None


def _due(oath: Oath, place: Place, phase: Phase) -> bool:
    return oath.place is place and oath.night == (phase is Phase.NIGHT)


def due_after_move(position: Position, oath: Oath, place: Place) -> bool:
    """Whether its price is asked of a player who goes there now, before they move again."""
    phase = position.world.phase
    return _due(oath, place, phase) or (phase is Phase.EVENING and _due(oath, place, Phase.NIGHT))


def _pay(run: Run, seat: int, price: Price) -> None:
    items = payment(run, seat, price) or []
    gain(run, seat, OATH, coins=-price.coins)
    if items:
        run.emit(Sacrificed(seat, tuple(items)))
    for item in items:
        if item in run.pack.monsters:
            run.world.players[seat].trophies.remove(item)
            run.world.gone.append(item)
        else:
            restock(run, seat, item)
    if price.health:
        hurt(run, seat, OATH, price.health)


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
            and payment(position, self.seat, oath.price) is not None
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
                _pay(run, seat, run.pack.oaths[choice.name].price)
                fulfil_oath(run, seat, choice.name)
                run.then(Review())


class PayOathAtNight(PayOath, tag="NightRite"):
    order = orders.VIGIL.key
