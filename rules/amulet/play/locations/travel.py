"""The move that opens every turn."""

from collections import Counter
from collections.abc import Sequence

from rules.amulet.model.abilities import closed, curses, tiles_with, usable_tile
from rules.amulet.model.bound import Position, Run, Step
from rules.amulet.model.events import Moved, Stranded
from rules.amulet.model.impacts import Danger, Gain, Harmful, Origin, Unit
from rules.amulet.model.terms import LOCATIONS, TOLL, Ability, Deed, Harm, Phase, Place
from rules.amulet.play.belongings import gain
from rules.amulet.play.extras import Extra, TurnQuestion, personal_extras
from rules.amulet.play.health import hurt
from rules.amulet.play.locations.visit_impacts import visit_impacts
from rules.amulet.play.locations.visits import Visit
from rules.amulet.play.oaths import record_deed
from rules.amulet.play.omens import Review, estate_to_clear
from rules.amulet.play.questions import Decision
from rules.core.engine.choices import Choice, Pick
from rules.core.engine.events import Event, Impact

WADE, STAY, GO_ON, GO_BACK = Pick("wade"), Pick("stay"), Pick("go"), Pick("back")


class Go(Choice, frozen=True):
    place: Place
    coins: int = 0
    health: int = 0
    """The toll."""

    @property
    def key(self) -> str:
        return self.place.value


def crosses(position: Position, origin: Place, place: Place) -> bool:
    return position.pack.places[origin].bank not in (None, position.pack.places[place].bank)


def penalty(position: Position, seat: int | None, place: Place, harm: Harm) -> int:
    """What lasting effects take from whoever enters."""
    return sum(position.pack.monsters[m].effect.amount for m in curses(position, seat, harm, place))


def fatal(position: Position, seat: int, go: Go) -> bool:
    wounds = go.health + penalty(position, seat, go.place, Harm.HEALTH)
    return wounds >= position.world.players[seat].health


def abandons_estate(position: Position, seat: int, go: Go) -> bool:
    """Whether it uses up a turn that the team needs for clearing the Estate (AM-181)."""
    world = position.world
    turns_today = len(world.players) - world.turn_order.index(seat)
    if world.phase is Phase.MORNING:
        turns_today += len(world.players)
    return go.place is not Place.ESTATE and estate_to_clear(position) == turns_today


def risky(position: Position, seat: int, go: Go) -> bool:
    return fatal(position, seat, go) or abandons_estate(position, seat, go)


def destinations(position: Position, seat: int, *, wading: bool) -> list[Go]:
    player, free = position.world.players[seat], usable_tile(position, seat, Ability.FREE_CROSSING)
    toll = (0, TOLL) if wading or player.coins < TOLL else (TOLL, 0)
    return [
        Go(place, *toll) if crosses(position, player.place, place) and not free else Go(place)
        for place in LOCATIONS
        if place is not player.place and not closed(position, seat, place)
    ]


class Travel(TurnQuestion[Go | Pick]):
    rule = "AM-22"

    wading: bool = False
    """The player has chosen to pay any toll in health."""

    def own(self, position: Position) -> Sequence[Go | Pick]:
        places = destinations(position, self.seat, wading=self.wading)
        if any(go.coins for go in places):
            return [*places, WADE]
        return places or [STAY]

    def extras(self, position: Position) -> Sequence[Extra]:
        return personal_extras(position, self.seat)

    def again(self) -> Step:
        return Travel(self.seat, self.wading)

    def act(self, run: Run, choice: Go | Pick) -> None:
        if choice == WADE:
            run.then(Travel(self.seat, wading=True))
        elif not isinstance(choice, Go):
            run.emit(Stranded(self.seat))
        elif risky(run, self.seat, choice):
            run.then(Risk(self.seat, choice))
        else:
            _move(run, self.seat, choice)

    def impacts(
        self, before: Position, seat: int, choice: Choice, events: Sequence[Event], after: Position
    ) -> Counter[Impact]:
        if not isinstance(choice, Go):
            return super().impacts(before, seat, choice, events, after)
        found = visit_impacts(before, seat, choice.place, events, after)
        if abandons_estate(before, seat, choice):
            found[Harmful(Danger.ABANDONS_ESTATE)] = 1
        return found


class TakeTurn(Travel):
    """The same question the first time that it is put, when the board is posted."""

    moment = "turn"


class Risk(Decision[Pick]):
    """Getting there takes the player's last health (AM-R4), or leaves the Estate to fall."""

    rule = "AM-R4"
    fixed_choices = GO_BACK, GO_ON

    go: Go

    def assumed(self, position: Position, seat: int) -> Pick:
        return GO_ON

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        if choice == GO_ON:
            _move(run, seat, self.go)
        else:
            run.then(Travel(seat))

    def impacts(
        self, before: Position, seat: int, choice: Choice, events: Sequence[Event], after: Position
    ) -> Counter[Impact]:
        """As the move's own, with the coins that a knockout costs."""
        move = Travel(seat)
        found = move.impacts(before, seat, self.go, events, after) if choice == GO_ON else Counter()
        lost = Gain(Unit.COINS, Origin.KNOCKOUT)
        found[lost] = super().impacts(before, seat, choice, events, after)[lost]
        return found


def _move(run: Run, seat: int, go: Go) -> None:
    player, place = run.world.players[seat], go.place
    run.emit(Moved(seat, player.place, place, go.coins, go.health))
    if crosses(run, player.place, place):
        record_deed(run, seat, Deed.CROSSINGS)
        run.use(*tiles_with(run, seat, Ability.FREE_CROSSING))
    player.place = place
    player.coins -= go.coins
    lying = [*curses(run, seat, Harm.COINS, place), *curses(run, seat, Harm.HEALTH, place)]
    run.then(Review(), *(Penalty(seat, monster) for monster in lying), Visit(seat, place))
    if go.health:
        hurt(run, seat, None, go.health)


class Penalty(Step):
    seat: int
    monster: str

    def run(self, run: Run) -> None:
        effect = run.pack.monsters[self.monster].effect
        if run.world.players[self.seat].place is not effect.place:
            return
        with run.because(self.monster, self.monster):
            if effect.harm is Harm.COINS:
                gain(run, self.seat, self.monster, coins=-effect.amount)
            else:
                hurt(run, self.seat, self.monster, effect.amount)
