"""What a player may do on their own turn, beside moving and the location's action."""

from collections.abc import Sequence
from enum import StrEnum
from typing import Any, ClassVar

from msgspec.structs import replace

from rules.amulet.belongings import drink, repair
from rules.amulet.computer.tastes import weapon_merit
from rules.amulet.events import Spared
from rules.amulet.gems import gain_gem
from rules.amulet.health import heal, hurt, room_to_heal
from rules.amulet.powers import abilities, ability, potions
from rules.amulet.terms import WEAPONS_PER_FIGHT, Brew, Power, Timing, Wear
from rules.amulet.trading import Trade, partners
from rules.amulet.world import Play, Table
from rules.core.engine.choices import Choice, Pick
from rules.core.engine.questions import SeatQuestion

DONE = Pick("done")
HALE = 6
"""The health with which a computer player pays for a repair, and still goes on to fight."""


class Aside(StrEnum):
    TRADE = "trade"
    HEAL = "drink"
    REPAIR = "mend"
    HIDE = "hide"


class Extra(Choice, frozen=True):
    kind: Aside
    subject: str
    """The partner's seat, the potion, the weapon or the monster."""

    @property
    def key(self) -> str:
        return f"{self.kind}:{self.subject}"

    def use(self, run: Play, seat: int) -> None:
        match self.kind:
            case Aside.TRADE:
                run.then(Trade(seat, int(self.subject)))
            case Aside.HEAL:
                drink(run, seat, self.subject)
                heal(run, seat, self.subject, run.pack.potions[self.subject].heals)
            case Aside.REPAIR:
                repair_with_blood(run, seat, self.subject)
            case Aside.HIDE:
                hide_from(run, seat, self.subject)


def blood_repairs(table: Table, seat: int) -> list[str]:
    """The weapons that the seat could repair for health just now (AM-146)."""
    player, tile = table.world.players[seat], ability(table, seat, Power.BLOOD_REPAIR)
    return player.having(Wear.DAMAGED) if tile and player.health > tile.amount else []


def repair_with_blood(run: Play, seat: int, weapon: str) -> None:
    key, tile = abilities(run, seat, Power.BLOOD_REPAIR).popitem()
    run.world.players[seat].spent.append(Power.BLOOD_REPAIR)
    hurt(run, seat, key, tile.amount)
    repair(run, seat, [weapon])


def hide_from(run: Play, seat: int, monster: str) -> None:
    """Drink Stealth (AM-126)."""
    drink(run, seat, potion := potions(run, seat, Brew.STEALTH)[0])
    run.world.players[seat].unseen_by.append(monster)
    run.emit(Spared(seat, monster))
    gain_gem(run, seat, run.pack.monsters[monster].gem, potion)


def trades(table: Table, seat: int) -> list[Extra]:
    return [Extra(Aside.TRADE, str(partner)) for partner in partners(table, seat)]


def personal(table: Table, seat: int) -> list[Extra]:
    healing = potions(table, seat, Brew.HEALTH) if room_to_heal(table, seat) else []
    lingering = [
        monster
        for monster in (table.world.village if potions(table, seat, Brew.STEALTH) else [])
        if table.pack.monsters[monster].effect.timing in (Timing.RECURRING, Timing.LASTING)
        and monster not in table.world.players[seat].unseen_by
    ]
    return [
        *(Extra(Aside.HEAL, potion) for potion in dict.fromkeys(healing)),
        *(Extra(Aside.REPAIR, weapon) for weapon in blood_repairs(table, seat)),
        *(Extra(Aside.HIDE, monster) for monster in lingering),
    ]


def timely(table: Table, seat: int) -> list[Extra]:
    """The extras that a computer player takes before it moves."""
    player = table.world.players[seat]

    def wanted(extra: Extra) -> bool:
        if extra.kind is Aside.REPAIR:
            best = max(blood_repairs(table, seat), key=lambda w: weapon_merit(table, w))
            short = len(player.having(Wear.READY)) == WEAPONS_PER_FIGHT - 1
            return short and extra.subject == best and player.health >= HALE
        return extra.kind is Aside.HIDE or player.health <= 1

    return list(filter(wanted, personal(table, seat)))


class TurnAsk(SeatQuestion):
    """A question on one's own turn. Its extras come after its own choices, and return to it."""

    branching: ClassVar = False

    def own(self, position: Table) -> Sequence[Choice]:
        raise NotImplementedError

    def extras(self, position: Table) -> Sequence[Extra]:
        return trades(position, self.seat)

    def act(self, run: Play, choice: Any) -> None:
        raise NotImplementedError

    def again(self) -> "TurnAsk":
        return replace(self, serial=0)

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        return [*self.own(position), *self.extras(position)]

    def shortlist(self, position: Table, seat: int) -> Sequence[Choice]:
        return self.own(position)

    def answer(self, run: Play, seat: int, choice: Choice) -> None:
        if isinstance(choice, Extra):
            run.then(self.again())
            choice.use(run, seat)
        else:
            self.act(run, choice)


class Linger(TurnAsk):
    """After the action. With no extra on offer, the turn ends by itself."""

    rule: ClassVar = "AM-22"

    def own(self, position: Table) -> Sequence[Choice]:
        return [DONE]

    def extras(self, position: Table) -> Sequence[Extra]:
        # Placing XP offers the trades too, which saves a tap.
        learning = position.world.players[self.seat].xp
        own = personal(position, self.seat)
        return own if learning and not own else [*trades(position, self.seat), *own]

    def act(self, run: Play, choice: Pick) -> None:
        pass
