"""One party model's activation, from its upkeep to its end."""

import dataclasses
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from msgspec import field, msgpack
from msgspec.structs import replace

from rules.core.engine.choices import Pick
from rules.core.engine.steps import Horizon
from rules.dungeon.model import picks
from rules.dungeon.model.bound import Position, Run, SeatQuestion, Step
from rules.dungeon.model.choices import ActChoice, ActionChoice, MoveChoice
from rules.dungeon.model.events import Activated, Waited
from rules.dungeon.model.map.routes import Route
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.stats import CachedPosition, actions_left, movement_left, stats
from rules.dungeon.model.terms import Basic, Status
from rules.dungeon.model.world import PARTY, Activation, Model, Piece, hero_tag, pet_tag, piece_of
from rules.dungeon.play import orders
from rules.dungeon.play.combat.guarding import UseTough
from rules.dungeon.play.combat.walking import Leg, Walk, first_leg
from rules.dungeon.play.combat.wounds import Aftermath, burn, end_boons, stand_up, toughen
from rules.dungeon.play.heroes.actions import action_choices
from rules.dungeon.play.heroes.impacts import ActionQuestion
from rules.dungeon.play.heroes.movement import MovementRange, destinations, plain_moves
from rules.dungeon.play.heroes.upkeep import Shapeshift, SpareCoin, SpendCoin, coin_question
from rules.dungeon.play.heroes.using import Use, carry_out
from rules.dungeon.play.rewards import rest

UPKEEP = "upkeep"
"""The label of the frame taken when a Hero is called with a question in its upkeep."""


def _picks(position: Position, model: Model) -> Iterator[Pick]:
    turn = position.world.turn
    has_pet = model.piece is Piece.HERO and pet_tag(model.seat) in position.world.models
    if has_pet and not (turn.pet_done or turn.begun or model.seat in position.world.pets_done):
        yield picks.PET_FIRST
    if Status.KNOCKDOWN in model.statuses:
        if actions_left(position, model):
            yield picks.STAND_FOR_ACTION
        if not (turn.moved or turn.grounded):
            yield picks.STAND_FOR_MOVEMENT
    yield picks.END


def _actions_and_moves(reach: MovementRange) -> list[ActionChoice | MoveChoice]:
    """The usual ones come first, so that they are on the panel's first page."""
    pack, last = reach.position.pack, reach.position.world.turn.last

    def place(choice: ActionChoice | MoveChoice) -> tuple[int, ...]:
        if isinstance(choice, MoveChoice):
            return (2,)
        offensive = pack.actions[choice.action].offensive
        group = 1 if not offensive else 0 if choice.owner is None else 3
        at_friend = offensive and piece_of(choice.aim.target) in PARTY
        return group, choice.key != last, at_friend, reach.any.cost(choice.at)

    purposeful: list[ActionChoice | MoveChoice] = [*action_choices(reach), *destinations(reach)]
    return [*sorted(purposeful, key=place), *plain_moves(reach)]


@dataclasses.dataclass(frozen=True)
class _Snapshot:
    """A position as a cache key: two are equal if their packs and their whole worlds are."""

    pack: Pack
    encoded_world: bytes
    position: Position = dataclasses.field(compare=False)


@lru_cache(32)
def _choices(snapshot: _Snapshot) -> tuple[ActChoice, ...]:
    """Remembered, as the same list is needed to show the question and to read its answer."""
    position = snapshot.position
    if not (model := position.world.actor):
        return ()
    if Status.KNOCKDOWN in model.statuses:
        return tuple(_picks(position, model))
    return (*_actions_and_moves(MovementRange(position, model)), *_picks(position, model))


class Act(ActionQuestion[ActChoice]):
    rule = "SD-059"

    def choices(self, position: Position, seat: int) -> tuple[ActChoice, ...]:
        world = replace(position.world, piles={})  # Without them, a view finds its state's list.
        known = CachedPosition(Position(world, position.pack))
        return _choices(_Snapshot(position.pack, msgpack.encode(world), known))

    def each_choice(self, position: Position, seat: int) -> Iterator[ActChoice]:
        """The cheapest to find come first, as play only needs to know that there are two."""
        if model := position.world.actor:
            yield from _picks(position, model)
            if Status.KNOCKDOWN not in model.statuses:
                reach = MovementRange(position, model)
                yield from chain(plain_moves(reach), action_choices(reach), destinations(reach))

    def read(self, position: Position, seat: int, key: str) -> ActChoice:
        """From the remembered list, since a computer reads many keys."""
        found = (choice for choice in self.choices(position, seat) if choice.key == key)
        return next(found, None) or super().read(position, seat, key)

    def answer(self, run: Run, seat: int, choice: ActChoice) -> None:
        model, turn = run.world.actor, run.world.turn
        assert model
        if choice == picks.END:
            if not turn.begun:
                run.emit(Waited(model.id))
            if not turn.urged:
                rest(run, model)
            return
        run.then(Horizon(), Act(seat))
        if isinstance(choice, ActionChoice | MoveChoice):
            turn.last = choice.key
            position = CachedPosition(run)
            route = _route(position, model, choice)
            if not first_leg(position, model, route).interrupted:
                _follow(run, model, choice, route)
            elif isinstance(choice, ActionChoice):
                run.then(ConfirmRoute(seat, action=choice))
            else:
                run.then(ConfirmRoute(seat, move=choice))
        elif choice == picks.PET_FIRST:
            turn.pet_done = True
            run.then(PetActivation(seat), Resume(turn))
        else:
            if choice == picks.STAND_FOR_ACTION:
                turn.acted += 1
            else:
                turn.grounded = True
            stand_up(run, model)


class FirstAct(Act):
    """The same question as the second Hero of a turn is called, when the board is posted."""

    moment = "activation"


class FirstSpendCoin(SpendCoin):
    moment = UPKEEP


class FirstShapeshift(Shapeshift):
    moment = UPKEEP


def _route(position: Position, model: Model, choice: ActionChoice | MoveChoice) -> Route:
    if choice.at == model.at:
        return ()
    running = isinstance(choice, MoveChoice) and choice.runs
    movement = movement_left(position, model, running=running)
    return MovementRange(position, model, movement).route(choice.at)


def _follow(run: Run, model: Model, choice: ActionChoice | MoveChoice, route: Route) -> None:
    if isinstance(choice, ActionChoice):
        if run.pack.actions[choice.action].urges:
            run.then(Urge(model.seat))
        run.then(carry_out(model, choice))
        return
    with run.because(actor=model.id):
        run.then(Walk(model.id, route))
    if choice.runs:
        run.then(Use(model.id, ActionChoice(Basic.RUN.value, model.at)))


class ConfirmRoute(ActionQuestion[Pick], tag="Dare"):
    """The route fires a trap or enters a new tile."""

    rule = "SD-116"
    fixed_choices = picks.GO_ON, picks.GO_BACK

    action: ActionChoice | None = field(default=None, name="deed")
    move: MoveChoice | None = field(default=None, name="go")

    @property
    def chosen(self) -> ActionChoice | MoveChoice:
        chosen = self.action or self.move
        assert chosen
        return chosen

    def leg(self, position: Position, model: Model) -> Leg:
        return first_leg(position, model, _route(position, model, self.chosen))

    def assumed(self, position: Position, seat: int) -> Pick:
        return picks.GO_ON

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        if choice == picks.GO_ON and (model := run.world.actor):
            _follow(run, model, self.chosen, _route(run, model, self.chosen))


class Resume(Step):
    turn: Activation

    def run(self, run: Run) -> None:
        run.world.activation = self.turn


class Urge(Step):
    """A pet's master makes one basic attack, from where it stands (SD-R84)."""

    seat: int

    def run(self, run: Run) -> None:
        if master := run.world.hero(self.seat):
            run.then(Horizon(), Act(self.seat), Resume(run.world.turn))
            spent = stats(run, master).actions - 1
            run.world.activation = Activation(master.id, acted=spent, grounded=True, urged=True)


class Recover(Step):
    """Healing effects, and then status effects (SD-060)."""

    asked: bool = False

    def run(self, run: Run) -> None:
        if model := run.world.actor:
            if not self.asked and model.seat in run.asking(orders.DEFENSE.key):
                run.then(UseTough(model.seat), Recover(asked=True))
                return
            if not self.asked:
                toughen(run, model)
            burn(run, model)
        run.then(Aftermath())


def _open(run: Run, tag: str) -> None:
    run.world.activation = Activation(tag)
    run.emit(Activated(tag))
    end_boons(run, tag)


def _pet_is_due(position: Position, seat: int) -> bool:
    return pet_tag(seat) in position.world.models and seat not in position.world.pets_done


class PetActivation(Step):
    seat: int

    def question(self) -> Act:
        return Act(self.seat)

    def run(self, run: Run) -> None:
        if _pet_is_due(run, self.seat):
            run.world.pets_done.append(self.seat)
            _open(run, pet_tag(self.seat))
            run.then(Recover(), Horizon(), self.question())


class LatePet(PetActivation):
    """Its player is called back after another's Hero, so the board is posted."""

    def question(self) -> Act:
        return FirstAct(self.seat)


class PetTiming(SeatQuestion[Pick]):
    """Before the turn's first activation if `early`, and otherwise after its master's."""

    rule = "SD-273"
    order = orders.PET.key
    undoable = True

    early: bool = False

    def choices(self, position: Position, seat: int) -> list[Pick]:
        if not _pet_is_due(position, seat):
            return []
        usual = [picks.PET_NOW, picks.PET_LATER]
        return usual[::-1] if self.early else usual

    def assumed(self, position: Position, seat: int) -> Pick:
        return self.choices(position, seat)[0]

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        return (picks.PET_LATER if self.early or setting == orders.LAST.key else picks.PET_NOW).key

    def worth_telling(self, key: str) -> bool:
        return False

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        if choice == picks.PET_NOW:
            run.then(PetActivation(seat))
        elif not self.early:
            run.world.pets_waiting.append(seat)


class PetAfter(Step):
    seat: int

    def run(self, run: Run) -> None:
        world, turn = run.world, run.world.activation
        if not (turn and turn.pet_done):
            more_to_come = world.pets_waiting or self.seat in world.pair[:-1]
            run.then((PetTiming if more_to_come else PetActivation)(self.seat))


def activate_hero(run: Run, seat: int) -> None:
    world = run.world
    world.activations += 1
    world.heroes[seat].activated, world.heroes[seat].round = world.activations, world.round
    _open(run, hero_tag(seat))
    unwilling = orders.lending(run, orders.NEVER, orders.URGENT)
    world.turn.refused = [owner for owner in unwilling if owner != seat]


class HeroActivation(Step):
    seat: int
    second: bool = False

    def run(self, run: Run) -> None:
        run.horizon()
        world, seat = run.world, self.seat
        if not world.hero(seat):
            return
        activate_hero(run, seat)
        coins, form, act = coin_question(run, seat), Shapeshift(seat), Act(seat)
        # The board is posted once, at the first question that the second Hero is sure to get.
        if self.second and not isinstance(coins, SpareCoin):
            coins = FirstSpendCoin(seat)
        elif self.second and form.choices(run, seat):
            form = FirstShapeshift(seat)
        elif self.second:
            act = FirstAct(seat)
        run.then(Aftermath(), coins, Recover(), form, Horizon(), act, PetAfter(seat), Horizon())
