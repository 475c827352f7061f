"""Healing, wounds outside a fight, and knockouts."""

from collections.abc import Sequence

from rules.amulet.model.abilities import curses, full_health, potions
from rules.amulet.model.bound import Position, Run
from rules.amulet.model.events import Changed, HealingBlocked, KnockedOut
from rules.amulet.model.terms import Brew, Harm, Place
from rules.amulet.play import orders
from rules.amulet.play.belongings import announce, drink
from rules.amulet.play.omens import count_knockout
from rules.amulet.play.questions import DRINK, PASS, Decision
from rules.core.engine.choices import Pick


def room_to_heal(position: Position, seat: int) -> int:
    if curses(position, seat, Harm.NO_HEALING):
        return 0
    return full_health(position, seat) - position.world.players[seat].health


def heal(run: Run, seat: int, cause: str, amount: int) -> None:
    player = run.world.players[seat]
    if healed := min(amount, room_to_heal(run, seat)):
        player.health += healed
        announce(run, Changed(seat, cause, health=healed))
    elif amount and player.health < full_health(run, seat):
        run.emit(HealingBlocked(seat, curses(run, seat, Harm.NO_HEALING)[0]))


def hurt(run: Run, seat: int, cause: str | None, amount: int) -> None:
    """With no cause, another event has told of it. A knockout comes as the next step."""
    player = run.world.players[seat]
    lost = min(amount, player.health)
    player.health -= lost
    if cause:
        announce(run, Changed(seat, cause, health=-lost))
    if not player.health:
        run.then(Faint(seat))


def knock_out(run: Run, seat: int) -> None:
    player = run.world.players[seat]
    lost = (player.coins + 1) // 2
    player.coins -= lost
    player.knockouts += 1
    player.health, player.place = full_health(run, seat), Place.TAVERN
    run.emit(KnockedOut(seat, lost))
    count_knockout(run)


class Faint(Decision[Pick]):
    rule = "AM-125"
    order = orders.CONSCIOUSNESS.key

    def choices(self, position: Position, seat: int) -> Sequence[Pick]:
        return [DRINK, PASS] if potions(position, seat, Brew.CONSCIOUSNESS) else [PASS]

    def assumed(self, position: Position, seat: int) -> Pick:
        return self.choices(position, seat)[0]

    def worth_telling(self, key: str) -> bool:
        return True

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        if choice == DRINK:
            drink(run, seat, potions(run, seat, Brew.CONSCIOUSNESS)[0])
            run.world.players[seat].health = 1
        else:
            knock_out(run, seat)
