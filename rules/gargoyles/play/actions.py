"""The Hero Phase: one action after another (GA-12 to GA-14)."""

from collections.abc import Iterator, Sequence
from itertools import chain, pairwise
from typing import ClassVar

from rules.core.engine.choices import Choice
from rules.core.engine.questions import SeatQuestion
from rules.core.engine.steps import Step
from rules.core.geometry.grid import Square, distance
from rules.gargoyles.computer.evaluation import in_danger
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.world import Attack, Play, Table
from rules.gargoyles.play import board, tokens
from rules.gargoyles.play.action_finder import (
    END,
    Go,
    PickUp,
    Planner,
    ScenarioAction,
    Strike,
    UseCard,
    journeys,
    legs_of,
)
from rules.gargoyles.play.attacks import Declare
from rules.gargoyles.play.hero_cards import play_card
from rules.gargoyles.play.tokens import CallSkill, Lend

LONGEST_SQUARE = len("l12")
MOST_MINIONS = 2
"""How many, from the nearest, a computer player thinks of attacking."""


def travel(run: Play, seat: int, square: Square) -> None:
    hero, city = run.world.hero(seat), run.pack.city
    routes, legs = journeys(run, hero), legs_of(run, hero)
    run.world.turn.energy -= routes.cost[square]
    for start, end in pairwise(routes.path(square)):
        if routes.cost[end] - routes.cost[start] > 1:
            motion = ev.Motion.CLIMB
        elif city.stride(start, legs.move, legs.climb_by_step).get(end) == 0:
            motion = ev.Motion.MOVE
        else:
            motion = ev.Motion.GLIDE
        board.move(run, hero, (start, end), motion)


def _skills(table: Table) -> list[CallSkill]:
    world = table.world
    seats = (seat for seat in world.hero_seats() if seat not in world.turn.refused)
    return [
        CallSkill(seat, world.players[seat].role) for seat in seats if tokens.usable(table, seat)
    ]


class Act(SeatQuestion):
    rule: ClassVar = "GA-12"
    secret: ClassVar = True

    def seats(self, position: Table) -> Sequence[int]:
        """Nobody, if a teammate has meanwhile spent the last thing left to spend."""
        return (self.seat,) if position.world.turn.energy or _skills(position) else ()

    def shortlist(self, position: Table, seat: int) -> Sequence[Choice]:
        """It leaves out distant minions, and weighs a card with an attack only as its strikes."""
        world, cards = position.world, position.pack.cards
        hero, rules = world.hero(seat), position.pack.rules(world)
        worth = [enemy for enemy in world.enemies() if rules.worth_attacking(position, enemy)]
        worth.sort(key=lambda enemy: distance(enemy.square, hero.square))
        minions = [
            enemy for enemy in worth if enemy.life and not position.pack.enemies[enemy.kind].villain
        ]
        targets = {e.id for e in worth} - {e.id for e in minions[MOST_MINIONS:]}
        plan = Planner(position, seat, {*targets, *world.players[seat].hand.cards})
        purposes = chain(self._purposes(plan), plan.retreat() if in_danger(hero) else ())
        return [c for c in purposes if not (isinstance(c, UseCard) and cards[c.card].attack)]

    def _purposes(self, plan: Planner) -> Iterator[Choice]:
        return chain([END], plan.strikes(), plan.card_plays(), _skills(plan.table), plan.errands())

    def read(self, position: Table, seat: int, key: str) -> Choice:
        """Plans only for what the key names, since previews and searches read many keys."""
        if key == END.key:
            return END
        plan = Planner(position, seat, key.split(":"))
        likely = plan.squares() if len(key) <= LONGEST_SQUARE else ()
        found = next((c for c in chain(likely, self._purposes(plan)) if c.key == key), None)
        return found or super().read(position, seat, key)

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        plan = Planner(position, seat)
        return [
            *self._purposes(plan),
            *position.pack.rules(position.world).extras(plan),
            *plan.squares(),
        ]

    def answer(self, run: Play, seat: int, choice: Choice) -> None:
        world, hero = run.world, run.world.hero(seat)
        world.turn.between_actions = False
        if choice == END:
            return
        run.then(NextAction())
        match choice:
            case Go():
                travel(run, seat, choice.square)
            case Strike(card=None):
                travel(run, seat, choice.square)
                world.turn.energy -= 1
                run.then(
                    Declare(Attack(hero.id, choice.target, run.pack.heroes[hero.kind].strength))
                )
            case Strike(card=str(card)):
                play_card(run, seat, card, choice)
            case UseCard():
                play_card(run, seat, choice.card, None)
            case PickUp():
                travel(run, seat, choice.square)
                world.turn.energy -= 1
                board.take_item(run, hero, world.items[choice.item])
            case CallSkill() if choice.seat == seat:
                tokens.spend(run, seat, seat)
            case CallSkill():
                run.then(Lend(choice.seat))
            case ScenarioAction():
                run.pack.rules(world).act(run, seat, choice)


class FirstAct(Act):
    moment: ClassVar = "turn"

    def answer(self, run: Play, seat: int, choice: Choice) -> None:
        run.world.trail.clear()
        super().answer(run, seat, choice)


class NextAction(Step):
    """The phase ends by itself when nothing is left to spend."""

    def run(self, run: Play) -> None:
        run.horizon()
        turn = run.world.turn
        if turn.energy or _skills(run):
            turn.between_actions = True
            run.then(Act(turn.seat))
