"""The three phases of a turn, and Day."""

from collections.abc import Sequence
from typing import ClassVar

from rules.core.engine.choices import Choice, Pick
from rules.core.engine.questions import SeatQuestion
from rules.core.engine.steps import Step
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.terms import HAND_SIZE, MOONS_TO_DAY, VILLAIN_HAND_SIZE
from rules.gargoyles.model.world import Play, Skill, Table, Turn
from rules.gargoyles.play import hands
from rules.gargoyles.play.actions import FirstAct
from rules.gargoyles.play.effects import Resolve
from rules.gargoyles.play.orders import DISCARD_ALL, TIDY
from rules.gargoyles.play.villain_cards import Perform

KEEP_REST = Pick("keep:")
"""The colon keeps it apart from every card id."""


class BeginTurn(Step):
    seat: int

    def run(self, run: Play) -> None:
        hero = run.world.hero(self.seat)
        extra = sum(run.pack.items[item.kind].energy for item in run.world.held_by(hero.id))
        energy = run.pack.heroes[hero.kind].actions + extra  # GA-132
        run.world.turn = Turn(self.seat, energy, between_actions=True)
        run.then(FirstAct(self.seat), VillainPhase(), Recovery())


class VillainPhase(Step):
    def run(self, run: Play) -> None:
        world = run.world
        run.emit(ev.PhaseEnded(world.turn.seat))
        world.turn.energy = world.turn.boost = 0
        world.turn.between_actions = False
        run.horizon()
        if world.turn.lull:
            run.emit(ev.Lull())
        elif len(world.night) >= MOONS_TO_DAY:
            run.then(Day())
        else:
            run.pack.rules(world).night(run)


class Day(Step):
    """GA-69 to GA-71, GA-R22"""

    def run(self, run: Play) -> None:
        world, seats = run.world, run.world.hero_seats()
        world.days += 1
        run.emit(ev.Dawn())
        roles = [(seat, world.players[seat].role) for seat in seats]
        run.then(
            *(Perform(deed, world.scenario) for deed in run.pack.scenarios[world.scenario].day),
            *(
                Resolve(Skill(role, effect), role, seat)
                for seat, role in roles
                for effect in run.pack.heroes[role].day
            ),
            *map(Tidy, seats),
            Reshuffle(),
        )


class Tidy(SeatQuestion):
    rule: ClassVar = "GA-71"
    secret: ClassVar = True
    order: ClassVar = TIDY.key

    def seats(self, position: Table) -> Sequence[int]:
        return [self.seat] * bool(position.world.players[self.seat].hand)

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        return [KEEP_REST, *map(Pick, sorted(set(position.world.players[seat].hand.cards)))]

    def by_order(self, guess: Play, seat: int, setting: str) -> str:
        return self.choices(guess, seat)[-1 if setting == DISCARD_ALL.key else 0].key

    def worth_telling(self, key: str) -> bool:
        return key != KEEP_REST.key

    def answer(self, run: Play, seat: int, choice: Pick) -> None:
        if choice != KEEP_REST:
            player = run.world.players[seat]
            player.hand.cards.remove(choice.name)
            player.discards.append(choice.name)
            run.emit(ev.Discarded(seat, choice.name))
            run.then(Tidy(seat))


class Reshuffle(Step):
    def run(self, run: Play) -> None:
        run.horizon()
        world = run.world
        world.foe.discards += world.night  # GA-R20
        world.night.clear()
        hands.shuffle_in(run, world.foe, world.foe.discards)
        if world.villain_seat is not None:  # GA-R59
            hands.draw_up_to(run, world.villain_seat, VILLAIN_HAND_SIZE)
        for seat in world.hero_seats():
            hands.shuffle_in(run, world.players[seat], world.players[seat].discards)
            hands.draw_up_to(run, seat, HAND_SIZE)


class Recovery(Step):
    def run(self, run: Play) -> None:
        run.horizon()
        world, seat = run.world, run.world.turn.seat
        held = world.held_by(world.hero(seat).id)
        hands.draw_up_to(run, seat, HAND_SIZE + sum(run.pack.items[i.kind].hand for i in held))
        world.turns_taken += 1
        run.then(BeginTurn(world.hero_seats(seat + 1)[0]))
