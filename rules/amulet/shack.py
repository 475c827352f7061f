"""The Highwaymen Shack: three paid actions, in any order."""

from collections.abc import Sequence
from enum import StrEnum
from typing import ClassVar

from rules.amulet.belongings import gain, repair
from rules.amulet.computer.tastes import weapon_merit
from rules.amulet.extras import DONE, Extra, TurnAsk, personal, trades
from rules.amulet.health import heal, room_to_heal
from rules.amulet.quests import Work, can_work
from rules.amulet.terms import SHACK_HEALING, SHACK_PRICE, Place, Wear
from rules.amulet.world import Play, Table
from rules.core.engine.choices import Choice, Pick


class Service(StrEnum):
    REPAIR = "repair"
    HEAL = "heal"
    QUEST = "quest"


class Hire(Choice, frozen=True):
    service: Service
    coins: int
    """After any discount."""
    weapon: str = ""

    @property
    def key(self) -> str:
        return f"{self.service}:{self.weapon}" if self.weapon else self.service.value


class Bargain(TurnAsk):
    rule: ClassVar = "AM-108"

    credit: int
    """What is left of a discount (AM-R30)."""
    done: tuple[Service, ...] = ()

    def _price(self, position: Table, service: Service) -> int:
        free = service is Service.REPAIR and Place.SHACK in position.world.upgraded
        return 0 if free else SHACK_PRICE

    def own(self, position: Table) -> Sequence[Choice]:
        player = position.world.players[self.seat]
        useful = {
            Service.REPAIR: player.having(Wear.DAMAGED),
            Service.HEAL: [""] * bool(room_to_heal(position, self.seat)),
            Service.QUEST: [""] * can_work(position, self.seat, Place.SHACK),
        }
        hires = (
            Hire(service, max(0, self._price(position, service) - self.credit), weapon)
            for service, weapons in useful.items()
            if service not in self.done
            for weapon in weapons
        )
        return [*(hire for hire in hires if hire.coins <= player.coins), DONE]

    def shortlist(self, position: Table, seat: int) -> Sequence[Choice]:
        """The next service, in the order listed, and of the repairs just the best."""
        hires = [hire for hire in self.own(position) if isinstance(hire, Hire)]
        hires.sort(key=lambda hire: -weapon_merit(position, hire.weapon) if hire.weapon else 0)
        return [*hires[:1], DONE]

    def extras(self, position: Table) -> Sequence[Extra]:
        return [*trades(position, self.seat), *personal(position, self.seat)]

    def act(self, run: Play, choice: Hire | Pick) -> None:
        if not isinstance(choice, Hire):
            return
        seat, credit = self.seat, self.credit - self._price(run, choice.service) + choice.coins
        run.then(Bargain(seat, credit, (*self.done, choice.service)))
        gain(run, seat, Place.SHACK, coins=-choice.coins)
        match choice.service:
            case Service.REPAIR:
                repair(run, seat, [choice.weapon])
            case Service.HEAL:
                heal(run, seat, Place.SHACK, SHACK_HEALING)
            case Service.QUEST:
                run.then(Work(seat, Place.SHACK))
