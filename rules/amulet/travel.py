"""The move that opens every turn."""

from collections.abc import Sequence
from typing import ClassVar

from rules.amulet.belongings import gain
from rules.amulet.computer.urges import urges
from rules.amulet.deeds import credit
from rules.amulet.engaging import daunting
from rules.amulet.events import Moved, Stranded
from rules.amulet.extras import Extra, TurnAsk, personal, timely
from rules.amulet.health import hurt
from rules.amulet.omens import Review, estate_must_be_clear, turns_after
from rules.amulet.powers import ability, burdens, closed
from rules.amulet.terms import LOCATIONS, TOLL, Deed, Harm, Letter, Place, Power, Wear
from rules.amulet.visits import Visit
from rules.amulet.world import Play, Table
from rules.core.engine.choices import Choice, Pick
from rules.core.engine.questions import SeatQuestion
from rules.core.engine.steps import Step

WADE, STAY, GO_ON, GO_BACK = Pick("wade"), Pick("stay"), Pick("go"), Pick("back")


class Go(Choice, frozen=True):
    place: Place
    coins: int = 0
    health: int = 0
    """The toll."""

    @property
    def key(self) -> str:
        return self.place.value


def crosses(table: Table, origin: Place, place: Place) -> bool:
    return table.pack.places[origin].bank not in (None, table.pack.places[place].bank)


def penalty(table: Table, seat: int | None, place: Place, harm: Harm) -> int:
    """What lasting effects take from whoever enters."""
    return sum(table.pack.monsters[m].effect.amount for m in burdens(table, seat, harm, place))


def fatal(table: Table, seat: int, go: Go) -> bool:
    return (
        go.health + penalty(table, seat, go.place, Harm.HEALTH) >= table.world.players[seat].health
    )


def dooms(table: Table, seat: int, go: Go) -> bool:
    """Whether it uses up a turn that the team needs for clearing the Estate (AM-181)."""
    monsters = len(table.world.lurking(Place.ESTATE)) * estate_must_be_clear(table)
    return go.place is not Place.ESTATE and monsters == turns_after(table, seat) + 1


def destinations(table: Table, seat: int, *, wading: bool) -> list[Go]:
    player, free = table.world.players[seat], ability(table, seat, Power.FREE_CROSSING)
    toll = (0, TOLL) if wading or player.coins < TOLL else (TOLL, 0)
    return [
        Go(place, *toll) if crosses(table, player.place, place) and not free else Go(place)
        for place in LOCATIONS
        if place is not player.place and not closed(table, seat, place)
    ]


def _safe(table: Table, seat: int, places: list[Go]) -> list[Go]:
    return [go for go in places if not (fatal(table, seat, go) or dooms(table, seat, go))]


def _reckless(table: Table, seat: int, place: Place) -> bool:
    """Whether a fight there is not worth weighing. Near the end, a team has to take its chance."""
    world, player = table.world, table.world.players[seat]
    if place is Place.DUNGEON:
        pressed = world.threatens(Letter.B) and world.round >= world.rounds - 1
        return not pressed and daunting(table, seat)
    return place is Place.LAIR and not (player.having(Wear.READY) or player.spells)


class Travel(TurnAsk):
    rule: ClassVar = "AM-22"

    wading: bool = False
    """The player has chosen to pay any toll in health."""

    def own(self, position: Table) -> Sequence[Choice]:
        places = destinations(position, self.seat, wading=self.wading)
        return [*places, *[WADE] * any(go.coins for go in places)] or [STAY]

    def extras(self, position: Table) -> Sequence[Extra]:
        return personal(position, self.seat)

    def again(self) -> TurnAsk:
        return Travel(self.seat, self.wading)

    def shortlist(self, position: Table, seat: int) -> Sequence[Choice]:
        places, urge = destinations(position, seat, wading=self.wading), urges(position, seat)
        places.sort(key=lambda go: 0.4 * go.coins + go.health - urge[go.place])
        safe = _safe(position, seat, places)
        sensible = [go for go in safe if not _reckless(position, seat, go.place)]
        return timely(position, seat)[:1] or sensible or safe or places or [STAY]

    def act(self, run: Play, choice: Go | Pick) -> None:
        if choice == WADE:
            run.then(Travel(self.seat, wading=True))
        elif not isinstance(choice, Go):
            run.emit(Stranded(self.seat))
        elif fatal(run, self.seat, choice) or dooms(run, self.seat, choice):
            run.then(Risk(self.seat, choice))
        else:
            _move(run, self.seat, choice)


class TakeTurn(Travel):
    """The same question the first time that it is put, when the board is posted."""

    moment: ClassVar = "turn"


class Risk(SeatQuestion):
    """Getting there takes the player's last health (AM-R4), or leaves the Estate to fall."""

    rule: ClassVar = "AM-R4"
    branching: ClassVar = False

    go: Go

    def choices(self, position: Table, seat: int) -> Sequence[Pick]:
        return [GO_BACK, GO_ON]

    def shortlist(self, position: Table, seat: int) -> Sequence[Pick]:
        return [
            GO_BACK if _safe(position, seat, destinations(position, seat, wading=False)) else GO_ON
        ]

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        if choice == GO_ON:
            _move(run, seat, self.go)
        else:
            run.then(Travel(seat))


def _move(run: Play, seat: int, go: Go) -> None:
    player, place = run.world.players[seat], go.place
    run.emit(Moved(seat, player.place, place, go.coins, go.health))
    if crosses(run, player.place, place):
        credit(run, seat, Deed.CROSSINGS)
    player.place = place
    player.coins -= go.coins
    lying = [*burdens(run, seat, Harm.COINS, place), *burdens(run, seat, Harm.HEALTH, place)]
    run.then(Review(), *(Penalty(seat, monster) for monster in lying), Visit(seat, place))
    if go.health:
        hurt(run, seat, None, go.health)


class Penalty(Step):
    seat: int
    monster: str

    def run(self, run: Play) -> None:
        effect = run.pack.monsters[self.monster].effect
        if run.world.players[self.seat].place is not effect.place:
            return
        if effect.harm is Harm.COINS:
            gain(run, self.seat, self.monster, coins=-effect.amount)
        else:
            hurt(run, self.seat, self.monster, effect.amount)
