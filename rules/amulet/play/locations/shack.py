"""The Highwaymen Shack: three paid actions, in any order."""

from collections.abc import Sequence

from rules.amulet.model.abilities import ability_amount, tiles_with, usable_tile
from rules.amulet.model.bound import Position, Run
from rules.amulet.model.terms import SHACK_HEALING, SHACK_PRICE, Ability, Place, Service, Wear
from rules.amulet.play.belongings import gain, repair
from rules.amulet.play.extras import Extra, TurnQuestion, personal_extras, trades
from rules.amulet.play.gems import ChooseGem
from rules.amulet.play.health import heal, room_to_heal
from rules.amulet.play.locations.quests import QuestForm, can_work
from rules.amulet.play.questions import DONE
from rules.core.engine.choices import Choice, Pick


class Hire(Choice, frozen=True):
    service: Service
    coins: int
    """After any discount."""
    weapon: str = ""

    @property
    def key(self) -> str:
        return f"{self.service}:{self.weapon}" if self.weapon else self.service.value


def service_price(position: Position, seat: int, service: Service) -> int:
    if service is Service.GEM:
        return ability_amount(position, seat, Ability.BUY_GEM)
    free = service is Service.REPAIR and Place.SHACK in position.world.upgraded
    return 0 if free else SHACK_PRICE


def hires(position: Position, seat: int, discount: int) -> list[Hire]:
    """Those that would do something, and that the seat can pay for."""
    player = position.world.players[seat]
    price = {
        service: max(0, service_price(position, seat, service) - discount) for service in Service
    }
    found = [Hire(Service.REPAIR, price[Service.REPAIR], w) for w in player.having(Wear.DAMAGED)]
    if room_to_heal(position, seat):
        found.append(Hire(Service.HEAL, price[Service.HEAL]))
    if can_work(position, seat, Place.SHACK):
        found.append(Hire(Service.QUEST, price[Service.QUEST]))
    if usable_tile(position, seat, Ability.BUY_GEM):
        found.append(Hire(Service.GEM, price[Service.GEM]))
    return [hire for hire in found if hire.coins <= player.coins]


class HireAtShack(TurnQuestion[Hire | Pick], tag="Bargain"):
    rule = "AM-108"

    credit: int
    """What is left of a discount (AM-R30)."""
    done: tuple[Service, ...] = ()

    def own(self, position: Position) -> Sequence[Hire | Pick]:
        offered = hires(position, self.seat, self.credit)
        return [*(hire for hire in offered if hire.service not in self.done), DONE]

    def extras(self, position: Position) -> Sequence[Extra]:
        return [*trades(position, self.seat), *personal_extras(position, self.seat)]

    def act(self, run: Run, choice: Hire | Pick) -> None:
        if not isinstance(choice, Hire):
            return
        seat, saved = self.seat, service_price(run, self.seat, choice.service) - choice.coins
        if saved:
            run.use(*tiles_with(run, seat, Ability.DISCOUNT, Place.SHACK))
        run.then(HireAtShack(seat, self.credit - saved, (*self.done, choice.service)))
        gain(run, seat, Place.SHACK, coins=-choice.coins)
        match choice.service:
            case Service.REPAIR:
                repair(run, seat, [choice.weapon])
            case Service.HEAL:
                heal(run, seat, Place.SHACK, SHACK_HEALING)
            case Service.GEM:
                run.then(ChooseGem(seat, next(iter(tiles_with(run, seat, Ability.BUY_GEM)))))
            case Service.QUEST:
                run.then(QuestForm(seat, Place.SHACK))
