"""What happens at each location."""

from collections.abc import Sequence
from itertools import combinations
from typing import ClassVar

from rules.amulet.belongings import gain, repair
from rules.amulet.computer.tastes import gem_appeal, weapon_merit
from rules.amulet.deeds import credit
from rules.amulet.engaging import Confront
from rules.amulet.events import Banished, Idled
from rules.amulet.extras import DONE, Extra, Linger, TurnAsk, trades
from rules.amulet.gems import gain_gem
from rules.amulet.health import heal
from rules.amulet.learning import Learn
from rules.amulet.markets import BuyPotion, BuySpells, SwapGem
from rules.amulet.omens import Review
from rules.amulet.powers import abilities, full_health, total
from rules.amulet.quests import Work, can_work
from rules.amulet.rites import Rite
from rules.amulet.shack import Bargain
from rules.amulet.terms import CROWD, Deed, Gem, Place, Power, Wear
from rules.amulet.world import Play, Table
from rules.core.engine.choices import Choice, Pick
from rules.core.engine.questions import SeatQuestion
from rules.core.engine.steps import Step


class Several(Choice, frozen=True):
    """Weapons, or gems."""

    items: tuple[str, ...]

    @property
    def key(self) -> str:
        return "+".join(self.items)


def free_repairs(table: Table, seat: int, place: Place) -> int:
    printed = table.pack.places[place].repairs[place in table.world.upgraded]
    return printed + total(table, seat, Power.REPAIR_AT, place)


class Repair(SeatQuestion):
    rule: ClassVar = "AM-55"
    branching: ClassVar = False

    most: int

    def choices(self, position: Table, seat: int) -> Sequence[Several]:
        damaged = position.world.players[seat].having(Wear.DAMAGED)
        return [
            Several(some) for some in combinations(damaged, min(self.most, len(damaged))) if some
        ]

    def shortlist(self, position: Table, seat: int) -> Sequence[Several]:
        choices = self.choices(position, seat)
        return [max(choices, key=lambda some: sum(weapon_merit(position, w) for w in some.items))]

    def answer(self, run: Play, seat: int, choice: Several) -> None:
        repair(run, seat, choice.items)


class TakeGems(SeatQuestion):
    rule: ClassVar = "AM-105"
    branching: ClassVar = False

    gems: tuple[Gem, ...]

    def choices(self, position: Table, seat: int) -> Sequence[Several]:
        picks = combinations(sorted(self.gems), 2 if len(self.gems) >= CROWD else 1)
        return [Several(pick) for pick in dict.fromkeys(picks)]

    def shortlist(self, position: Table, seat: int) -> Sequence[Several]:
        def appeal(some: Several) -> float:
            return sum(gem_appeal(position, seat, Gem(gem)) for gem in dict.fromkeys(some.items))

        return [max(self.choices(position, seat), key=appeal)]

    def answer(self, run: Play, seat: int, choice: Several) -> None:
        for gem in choice.items:
            gain_gem(run, seat, Gem(gem), Place.VILLAGE)


class Banish(Step):
    seat: int

    def run(self, run: Play) -> None:
        world = run.world
        if not (monsters := world.village):
            return
        world.gone, world.village = world.gone + monsters, []
        for player in world.players:
            player.unseen_by.clear()
        run.emit(Banished(self.seat, tuple(monsters)))
        credit(run, self.seat, Deed.BANISHED, len(monsters))
        run.then(TakeGems(self.seat, tuple(run.pack.monsters[m].gem for m in monsters)))


class Prepare(TurnAsk):
    """Before an action that starts at once, if a partner holds anything of use in it (AM-R67)."""

    rule: ClassVar = "AM-172"

    place: Place

    def own(self, position: Table) -> Sequence[Choice]:
        return [DONE]

    def extras(self, position: Table) -> Sequence[Extra]:
        players = position.world.players
        return [
            trade
            for trade in trades(position, self.seat)
            if (partner := players[int(trade.subject)]).spells or partner.potions
        ]

    def act(self, run: Play, choice: Pick) -> None:
        run.then((Work if self.place is Place.CASTLE else Confront)(self.seat, self.place))


def _action(run: Play, seat: int, place: Place) -> list[Step]:
    match place:
        case Place.CASTLE if can_work(run, seat, place):
            return [Prepare(seat, place)]
        case Place.DUNGEON if place in run.world.upgraded and run.world.dungeon:
            return [Prepare(seat, place)]
        case Place.CASTLE:
            run.emit(Idled(seat, place))
            return []
        case Place.FAIR:
            for tile in abilities(run, seat, Power.SHOW_TROPHIES):
                gain(run, seat, tile, coins=len(run.world.players[seat].trophies))
            return [SwapGem(seat)]
        case Place.VILLAGE:
            return [Banish(seat)]
        case Place.MONASTERY:
            heal(run, seat, place, full_health(run, seat))
            return [BuyPotion(seat)]
        case Place.SHOP:
            return [BuySpells(seat)]
        case Place.SHACK:
            return [Bargain(seat, total(run, seat, Power.DISCOUNT, place))]
    return [Confront(seat, place)]


class Visit(Step):
    """An Oath is offered first, since the action could end the game."""

    seat: int
    place: Place

    def run(self, run: Play) -> None:
        seat, place = self.seat, self.place
        if run.world.players[seat].place is not place:  # Knocked out on the way (AM-R4).
            return
        rite = Rite(seat)
        run.then(rite, Act(seat, place), Depart(seat, place, tuple(rite.possible(run))))


class Act(Step):
    seat: int
    place: Place

    def run(self, run: Play) -> None:
        seat, place = self.seat, self.place
        for key, tile in abilities(run, seat, Power.COINS_AT, place).items():
            gain(run, seat, key, coins=tile.amount)
        for key, tile in abilities(run, seat, Power.HEAL_AT, place).items():
            heal(run, seat, key, tile.amount)
        repairs = Repair(seat, free_repairs(run, seat, place))
        run.then(repairs, *_action(run, seat, place))


class Depart(Step):
    """What follows the action. A fighter has passed the turn already (AM-26)."""

    seat: int
    place: Place
    declined: tuple[str, ...]

    def run(self, run: Play) -> None:
        seat = self.seat
        if not run.world.players[seat].fight:
            linger = [Linger(seat)] * (self.place is not Place.SHACK)
            run.then(Review(), *linger, Learn(seat), Rite(seat, self.declined))
