"""The three phases of a turn, and Day."""

from rules.core.engine.choices import Pick
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position, Run, Step
from rules.gargoyles.model.choices import KEEP_HAND
from rules.gargoyles.model.terms import HAND_SIZE, VILLAIN_HAND_SIZE, Ability
from rules.gargoyles.model.world import Skill, Turn
from rules.gargoyles.play import hands
from rules.gargoyles.play.actions import FirstAct, step_off
from rules.gargoyles.play.effects import Resolve, has_use
from rules.gargoyles.play.orders import DISCARD_ALL, TIDY
from rules.gargoyles.play.questions import SeatQuestion
from rules.gargoyles.play.villain_cards import Perform, play_villain_card


class BeginTurn(Step):
    seat: int

    def run(self, run: Run) -> None:
        hero = run.world.hero(self.seat)
        extra = sum(run.pack.items[item.kind].energy for item in run.world.held_by(hero.id))
        energy = run.pack.heroes[hero.kind].actions + extra  # GA-132
        run.world.turn = Turn(self.seat, energy, between_actions=True)
        run.then(FirstAct(self.seat), VillainPhase(), Recovery())


class VillainPhase(Step):
    def run(self, run: Run) -> None:
        world = run.world
        step_off(run)
        run.emit(ev.PhaseEnded(world.turn.seat))
        world.turn.energy = world.turn.boost = 0
        world.turn.between_actions = False
        run.horizon()
        if world.turn.lull:
            run.emit(ev.Lull())
        elif world.day_is_due:
            run.then(Day())
        else:
            play_villain_card(run)


class Day(Step):
    """GA-69 to GA-71, GA-R22"""

    def run(self, run: Run) -> None:
        world, seats = run.world, run.world.hero_seats()
        world.days += 1
        run.emit(ev.Dawn())
        roles = [(seat, world.players[seat].role) for seat in seats]
        run.then(
            *(Perform(deed, world.scenario) for deed in run.pack.scenarios[world.scenario].day),
            *(
                DayEffect(Skill(role, effect), role, seat)
                for seat, role in roles
                for effect in run.pack.heroes[role].day
            ),
            *map(DiscardAtDay, seats),
            Reshuffle(),
        )


class DayEffect(Resolve):
    def run(self, run: Run) -> None:
        if has_use(run, run.world.figures[self.owner], self.skill.effect):
            run.use(Ability.DAY.of(self.owner))
        super().run(run)


class DiscardAtDay(SeatQuestion[Pick], tag="Tidy"):
    rule = "GA-71"
    secret = True
    order = TIDY.key

    def seats(self, position: Position) -> list[int]:
        return [self.seat] if position.world.players[self.seat].hand else []

    def choices(self, position: Position, seat: int) -> list[Pick]:
        return [KEEP_HAND, *map(Pick, sorted(set(position.world.players[seat].hand.cards)))]

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        return self.choices(guess, seat)[-1 if setting == DISCARD_ALL.key else 0].key

    def worth_telling(self, key: str) -> bool:
        return key != KEEP_HAND.key

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        if choice != KEEP_HAND:
            player = run.world.players[seat]
            player.hand.cards.remove(choice.name)
            player.discards.append(choice.name)
            run.emit(ev.Discarded(seat, choice.name))
            run.then(DiscardAtDay(seat))


class Reshuffle(Step):
    def run(self, run: Run) -> None:
        run.horizon()
        world = run.world
        world.villain_side.discards += world.night  # GA-R20
        world.night.clear()
        run.shuffle_in(world.villain_side.deck, world.villain_side.discards)
        if world.villain_seat is not None:  # GA-R59
            hands.draw_up_to(run, world.villain_seat, VILLAIN_HAND_SIZE)
        for seat in world.hero_seats():
            run.shuffle_in(world.players[seat].deck, world.players[seat].discards)
            hands.draw_up_to(run, seat, HAND_SIZE)


class Recovery(Step):
    def run(self, run: Run) -> None:
        run.horizon()
        world, seat = run.world, run.world.turn.seat
        held = world.held_by(world.hero(seat).id)
        hands.draw_up_to(run, seat, HAND_SIZE + sum(run.pack.items[i.kind].hand for i in held))
        world.turns_taken += 1
        run.then(BeginTurn(world.hero_seats(seat + 1)[0]))
