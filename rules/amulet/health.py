"""Healing, wounds outside a fight, and knockouts."""

from collections.abc import Sequence
from typing import ClassVar

from rules.amulet import orders
from rules.amulet.belongings import drink
from rules.amulet.events import Changed, HealingBlocked, KnockedOut
from rules.amulet.omens import count_knockout
from rules.amulet.powers import burdens, full_health, potions
from rules.amulet.terms import Brew, Harm, Place
from rules.amulet.world import Play, Table
from rules.core.engine.choices import Pick
from rules.core.engine.questions import SeatQuestion

DRINK, PASS = Pick("drink"), Pick("pass")


def room_to_heal(table: Table, seat: int) -> int:
    if burdens(table, seat, Harm.NO_HEALING):
        return 0
    return full_health(table, seat) - table.world.players[seat].health


def heal(run: Play, seat: int, cause: str, amount: int) -> None:
    player = run.world.players[seat]
    if healed := min(amount, room_to_heal(run, seat)):
        player.health += healed
        run.emit(Changed(seat, cause, health=healed))
    elif amount and player.health < full_health(run, seat):
        run.emit(HealingBlocked(seat, burdens(run, seat, Harm.NO_HEALING)[0]))


def hurt(run: Play, seat: int, cause: str | None, amount: int) -> None:
    """With no cause, another event has told of it. A knockout comes as the next step."""
    player = run.world.players[seat]
    lost = min(amount, player.health)
    player.health -= lost
    if cause:
        run.emit(Changed(seat, cause, health=-lost))
    if not player.health:
        run.then(Faint(seat))


def knock_out(run: Play, seat: int) -> None:
    player = run.world.players[seat]
    lost = (player.coins + 1) // 2
    player.coins -= lost
    player.knockouts += 1
    player.health, player.place = full_health(run, seat), Place.TAVERN
    run.emit(KnockedOut(seat, lost))
    count_knockout(run)


class Faint(SeatQuestion):
    rule: ClassVar = "AM-125"
    order: ClassVar = orders.CONSCIOUSNESS.key

    def choices(self, position: Table, seat: int) -> Sequence[Pick]:
        return [DRINK, PASS] if potions(position, seat, Brew.CONSCIOUSNESS) else [PASS]

    def by_order(self, guess: Play, seat: int, setting: str) -> str:
        return (DRINK if setting == orders.ALWAYS.key else PASS).key

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        if choice == DRINK:
            drink(run, seat, potions(run, seat, Brew.CONSCIOUSNESS)[0])
            run.world.players[seat].health = 1
        else:
            knock_out(run, seat)
