"""One party model's activation, from its upkeep to its end."""

from collections.abc import Sequence
from functools import lru_cache
from typing import ClassVar

import msgspec
from msgspec.structs import replace

from rules.core.engine.choices import Choice, Pick
from rules.core.engine.questions import SeatQuestion
from rules.core.engine.steps import Horizon, Step
from rules.dungeon.computer import tactics
from rules.dungeon.model.content import Pack
from rules.dungeon.model.events import Activated
from rules.dungeon.model.lookups import Still, still
from rules.dungeon.model.stats import stats
from rules.dungeon.model.terms import Ability, Basic, Status
from rules.dungeon.model.world import Activation, Model, Play, Table, hero_tag, pet_tag
from rules.dungeon.play.combat.targeting import Aim
from rules.dungeon.play.combat.walking import Walk, movement_left
from rules.dungeon.play.combat.wounds import Aftermath, burn, end_boons, heal, stand_up
from rules.dungeon.play.heroes.actions import actions_left, deeds
from rules.dungeon.play.heroes.choices import (
    END,
    PET_FIRST,
    STAND_FOR_ACTION,
    STAND_FOR_MOVEMENT,
    Deed,
    Go,
)
from rules.dungeon.play.heroes.destinations import destinations, plain_moves
from rules.dungeon.play.heroes.movement import Outlook
from rules.dungeon.play.heroes.upkeep import Shapeshift, SpendCoin, coin_question
from rules.dungeon.play.heroes.using import Use, carry_out

GO_ON, GO_BACK = Pick("go"), Pick("back")
UPKEEP = "upkeep"
"""The label of the frame that shows what went before, when an upkeep has a question."""


def actor(table: Table) -> Model | None:
    turn = table.world.activation
    return table.world.models.get(turn.model) if turn else None


def _untouched(turn: Activation) -> bool:
    return not (turn.moved or turn.acted or turn.drank or turn.running or turn.grounded)


@lru_cache(16)
def _remembered(_pack: Pack, _position: bytes) -> list[Choice]:
    """Filled by the first to ask, since every preview of one panel asks about the same world."""
    return []


def _options(table: Still) -> list[Choice]:
    model, turn = actor(table), table.world.activation
    if not (model and turn):
        return []
    pet = pet_tag(model.seat) in table.world.models and model.id == hero_tag(model.seat)
    others: list[Choice] = [PET_FIRST] * (pet and not turn.pet_done and _untouched(turn))
    if Status.KNOCKDOWN in model.statuses:
        others += [STAND_FOR_ACTION] * bool(actions_left(table, model))
        others += [STAND_FOR_MOVEMENT] * (not (turn.moved or turn.grounded))
        return [*others, END]
    view = Outlook(table, model)

    last = turn.last.partition(":")[0]

    def place(choice: Deed | Go) -> tuple[int, ...]:
        """The usual choices come first, so that they are on the panel's first page."""
        if isinstance(choice, Go):
            return (2,)
        offensive = table.pack.actions[choice.action].offensive
        group = 1 if not offensive else 0 if choice.owner is None else 3
        friendly = choice.aim.target[:1] in ("H", "P") and offensive
        again = choice.action == last and choice.key == turn.last
        return group, not again, friendly, view.any.cost(choice.at)

    plans: list[Deed | Go] = [*deeds(view), *destinations(view)]
    return [*sorted(plans, key=place), *plain_moves(view), *others, END]


class Act(SeatQuestion):
    rule: ClassVar = "SD-059"
    branching: ClassVar = False

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        # No choice depends on what is left out, so all the guesses at a position share one list.
        relevant = replace(position.world, piles={}, roster={}, rolls=[])
        known = _remembered(position.pack, msgspec.msgpack.encode(relevant))
        if not known:
            known[:] = _options(Still(position))
        return known

    def shortlist(self, position: Table, seat: int) -> Sequence[Choice]:
        model = actor(position)
        assert model
        return tactics.shortlist(position, model, self.choices(position, seat))

    def answer(self, run: Play, seat: int, choice: Choice) -> None:
        model, turn = actor(run), run.world.activation
        assert model
        assert turn
        if choice == END:
            return
        run.then(Horizon(), Act(seat))
        if isinstance(choice, Deed | Go):
            turn.last = choice.key
            if isinstance(choice, Deed) and choice.at == model.at:
                run.then(carry_out(model, choice))
                return
            view = outlook_for(run, model, choice)
            traps, tile, _ = view.hazards(choice.at)
            if traps or tile is not None:
                run.then(Dare(seat, choice) if isinstance(choice, Deed) else Dare(seat, go=choice))
            else:
                _follow(run, view, choice)
        elif choice == PET_FIRST:
            turn.pet_done = True
            run.then(PetActivation(seat), Resume(turn))
        else:
            turn.acted += choice == STAND_FOR_ACTION
            turn.grounded |= choice == STAND_FOR_MOVEMENT
            stand_up(run, model)


class FirstAct(Act):
    """The same question as the second Hero of a turn is called, when the board is posted."""

    moment: ClassVar = "activation"


def outlook_for(table: Table, model: Model, plan: Deed | Go) -> Outlook:
    """With the movement that a Run adds, if the plan has one."""
    table, running = still(table), isinstance(plan, Go) and plan.runs
    return Outlook(table, model, movement_left(table, model, running=running))


def _follow(run: Play, view: Outlook, plan: Deed | Go) -> None:
    model = view.model
    if isinstance(plan, Deed):
        run.then(carry_out(model, plan))
        return
    running = [Use(model.id, Deed(Basic.RUN.value, model.at, Aim()))] * plan.runs
    run.then(*running, Walk(model.id, view.route(plan.at)))


class Dare(SeatQuestion):
    """The route fires a trap or enters a new tile."""

    rule: ClassVar = "SD-116"
    branching: ClassVar = False

    deed: Deed | None = None
    go: Go | None = None

    @property
    def plan(self) -> Deed | Go:
        plan = self.deed or self.go
        assert plan
        return plan

    def choices(self, position: Table, seat: int) -> Sequence[Pick]:
        return [GO_ON, GO_BACK]

    def shortlist(self, position: Table, seat: int) -> Sequence[Pick]:
        return [GO_ON]

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        if choice == GO_ON and (model := actor(run)):
            _follow(run, outlook_for(run, model, self.plan), self.plan)


class Resume(Step):
    turn: Activation

    def run(self, run: Play) -> None:
        run.world.activation = self.turn


class Recover(Step):
    """Healing effects, and then status effects (SD-060)."""

    def run(self, run: Play) -> None:
        if model := actor(run):
            heal(run, model, Ability.TOUGH in stats(run, model).abilities)
            burn(run, model)
        run.then(Aftermath())


def _open(run: Play, tag: str) -> None:
    run.world.activation = Activation(tag)
    run.emit(Activated(tag))
    end_boons(run, tag)


class PetActivation(Step):
    seat: int

    def run(self, run: Play) -> None:
        if pet_tag(self.seat) in run.world.models:
            _open(run, pet_tag(self.seat))
            run.then(Recover(), Horizon(), Act(self.seat))


class PetAfter(Step):
    seat: int

    def run(self, run: Play) -> None:
        turn = run.world.activation
        run.then(*[PetActivation(self.seat)] * (not (turn and turn.pet_done)))


class HeroActivation(Step):
    seat: int
    second: bool = False

    def run(self, run: Play) -> None:
        world, seat = run.world, self.seat
        if not world.hero(seat):
            return
        world.activations += 1
        world.heroes[seat].activated, world.heroes[seat].round = world.activations, world.round
        _open(run, hero_tag(seat))
        coins = coin_question(run, seat)
        if self.second and (type(coins) is SpendCoin or Shapeshift(seat).choices(run, seat)):
            run.frame(UPKEEP)
        act = (FirstAct if self.second else Act)(seat)
        upkeep = Aftermath(), coins, Recover(), Shapeshift(seat)
        run.then(*upkeep, Horizon(), act, PetAfter(seat), Horizon())
