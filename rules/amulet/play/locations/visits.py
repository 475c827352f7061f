"""What happens at each location."""

from collections.abc import Sequence
from itertools import combinations

from rules.amulet.model.abilities import ability_amount, full_health, tiles_with
from rules.amulet.model.bound import Position, Run, Step
from rules.amulet.model.events import Banished, Claimed, Idled
from rules.amulet.model.terms import CROWD, Ability, Deed, Gem, Place, Wear
from rules.amulet.play.belongings import acting, announce, gain, repair
from rules.amulet.play.extras import Extra, FinishTurn, Meeting, TurnQuestion, trades
from rules.amulet.play.gems import gain_gem
from rules.amulet.play.health import heal
from rules.amulet.play.learning import Learn
from rules.amulet.play.locations.engaging import Confront
from rules.amulet.play.locations.markets import BuyPotion, BuySpells, SwapGem, discount
from rules.amulet.play.locations.quests import QuestForm, can_work
from rules.amulet.play.locations.shack import HireAtShack
from rules.amulet.play.oath_prices import PayOath
from rules.amulet.play.oaths import record_deed
from rules.amulet.play.omens import Review
from rules.amulet.play.questions import DONE, Decision
from rules.core.engine.choices import Choice, Pick


class Selection(Choice, frozen=True):
    """Weapons, or gems."""

    items: tuple[str, ...]

    @property
    def key(self) -> str:
        return "+".join(self.items)


def printed_repairs(position: Position, place: Place) -> int:
    plain, upgraded = position.pack.places[place].repairs
    return upgraded if place in position.world.upgraded else plain


def gems_for_banishing(monsters: int) -> int:
    return 2 if monsters >= CROWD else 1


class Repair(Decision[Selection]):
    rule = "AM-55"

    most: int

    def choices(self, position: Position, seat: int) -> Sequence[Selection]:
        damaged = position.world.players[seat].having(Wear.DAMAGED)
        picks = combinations(damaged, min(self.most, len(damaged)))
        return [Selection(weapons) for weapons in picks if weapons]

    def assumed(self, position: Position, seat: int) -> Selection:
        """A forecast tells only how many."""
        return self.choices(position, seat)[0]

    def answer(self, run: Run, seat: int, choice: Selection) -> None:
        repair(run, seat, choice.items)
        place = run.world.players[seat].place
        if len(choice.items) > printed_repairs(run, place):
            run.use(*tiles_with(run, seat, Ability.REPAIR_AT, place))


class TakeGems(Decision[Selection]):
    rule = "AM-105"

    gems: tuple[Gem, ...]

    def choices(self, position: Position, seat: int) -> Sequence[Selection]:
        picks = combinations(sorted(self.gems), gems_for_banishing(len(self.gems)))
        return [Selection(pick) for pick in dict.fromkeys(picks)]

    def answer(self, run: Run, seat: int, choice: Selection) -> None:
        for gem in choice.items:
            gain_gem(run, seat, Gem(gem), Place.VILLAGE)


class Banish(Step):
    seat: int

    def run(self, run: Run) -> None:
        world = run.world
        if not (monsters := world.village):
            return
        world.gone, world.village = world.gone + monsters, []
        for player in world.players:
            player.unseen_by.clear()
        run.emit(Banished(self.seat, tuple(monsters)))
        record_deed(run, self.seat, Deed.BANISHED, len(monsters))
        if tiles := tiles_with(run, self.seat, Ability.BANISHED_TROPHY):
            weakest = min(monsters, key=lambda monster: run.pack.monsters[monster].points)
            world.gone.remove(weakest)
            world.players[self.seat].trophies.append(weakest)
            announce(run, Claimed(self.seat, weakest, next(iter(tiles))))
        run.then(TakeGems(self.seat, tuple(run.pack.monsters[m].gem for m in monsters)))


class Prepare(TurnQuestion[Pick]):
    """Before an action that starts at once, if a partner holds anything of use in it (AM-R67)."""

    rule = "AM-172"
    fixed_choices = (DONE,)

    place: Place

    def extras(self, position: Position) -> Sequence[Extra]:
        players = position.world.players
        return [
            trade
            for trade in trades(position, self.seat)
            if (partner := players[int(trade.subject)]).spells or partner.potions
        ]

    def act(self, run: Run, choice: Pick) -> None:
        run.then((QuestForm if self.place is Place.CASTLE else Confront)(self.seat, self.place))


def _action(run: Run, seat: int, place: Place) -> list[Step]:
    match place:
        case Place.CASTLE if can_work(run, seat, place):
            return [Prepare(seat, place)]
        case Place.DUNGEON if place in run.world.upgraded and run.world.dungeon:
            return [Prepare(seat, place)]
        case Place.CASTLE:
            run.emit(Idled(seat, place))
            return []
        case Place.FAIR:
            for tile in tiles_with(run, seat, Ability.SHOW_TROPHIES):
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
            return [HireAtShack(seat, discount(run, seat, place))]
    return [Confront(seat, place)]


class Visit(Step):
    """An Oath is offered first, since the action could end the game."""

    seat: int
    place: Place

    def run(self, run: Run) -> None:
        seat, place = self.seat, self.place
        if run.world.players[seat].place is not place:  # Knocked out on the way (AM-R4).
            return
        oath = PayOath(seat)
        run.then(oath, Act(seat, place), Depart(seat, place, tuple(oath.possible(run))))
        if run.world.cooperative:
            run.then(Meeting(place, seat))


class Act(Step):
    seat: int
    place: Place

    def run(self, run: Run) -> None:
        seat, place = self.seat, self.place
        if place in run.world.upgraded:
            run.use(place)
        with acting(run, seat, place):
            for key, tile in tiles_with(run, seat, Ability.COINS_AT, place).items():
                gain(run, seat, key, coins=tile.amount)
            for key, tile in tiles_with(run, seat, Ability.HEAL_AT, place).items():
                heal(run, seat, key, tile.amount)
            extra = ability_amount(run, seat, Ability.REPAIR_AT, place)
            run.then(Repair(seat, printed_repairs(run, place) + extra), *_action(run, seat, place))


class Depart(Step):
    """What follows the action. A fighter has passed the turn already (AM-26)."""

    seat: int
    place: Place
    declined: tuple[str, ...]

    def run(self, run: Run) -> None:
        seat = self.seat
        if not run.world.players[seat].fight:
            finish = [] if self.place is Place.SHACK else [FinishTurn(seat)]
            meeting = [Meeting(self.place, seat)] if run.world.cooperative else []
            run.then(Review(), *finish, Learn(seat), *meeting, PayOath(seat, self.declined))
