"""The Hero Phase: one action after another (GA-12 to GA-14)."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain, pairwise

from rules.core.engine.choices import Pick
from rules.core.engine.events import Event, Impact
from rules.core.geometry.grid import Square
from rules.gargoyles.model import choices as ch
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position, Run, Step
from rules.gargoyles.model.impacts import NoTarget
from rules.gargoyles.model.world import Attack, Figure
from rules.gargoyles.play import board, tokens
from rules.gargoyles.play.action_finder import ActionFinder, callable_skills
from rules.gargoyles.play.attacks import Declare
from rules.gargoyles.play.hero_cards import play_card
from rules.gargoyles.play.questions import SeatQuestion
from rules.gargoyles.play.sharing import journeys, movement_of, way_off

BASIC_ACTIONS = {
    ch.Spot: "move",
    ch.Share: "move",
    ch.Go: "move",
    ch.Strike: "attack",
    ch.PickUp: "take",
    ch.Shift: "shift",
}
"""The id of each, as the source of its events."""


def _travel(run: Run, hero: Figure, square: Square) -> None:
    """Moves and glides, as few as will do."""
    routes, movement = journeys(run, hero), movement_of(run, hero)
    run.world.turn.energy -= routes.cost[square]
    for start, end in pairwise(routes.path(square)):
        if routes.cost[end] - routes.cost[start] > 1:
            motion = ev.Motion.CLIMB
        elif run.pack.city.move_ends(start, movement.move, movement.climb_by_step).get(end) == 0:
            motion = ev.Motion.MOVE
        else:
            motion = ev.Motion.GLIDE
        board.move(run, hero, (start, end), motion)


def step_off(run: Run) -> None:
    """A hero whose phase ends on an occupied square takes the move that was kept for leaving it."""
    hero = run.world.hero(run.world.turn.seat)
    _, square = way_off(run, hero, hero.square)
    if square != hero.square:
        with run.because(BASIC_ACTIONS[ch.Spot], hero.id):
            _travel(run, hero, square)


def _basic_action(
    run: Run, hero: Figure, action: ch.Spot | ch.Share | ch.Go | ch.Strike | ch.PickUp | ch.Shift
) -> None:
    world = run.world
    _travel(run, hero, action.square)
    match action:
        case ch.Spot() | ch.Share() | ch.Go():
            return
        case ch.Strike():
            run.then(Declare(Attack(hero.id, action.target, run.pack.heroes[hero.kind].strength)))
        case ch.PickUp():
            board.take_item(run, hero, world.items[action.item])
            run.use(world.items[action.item].kind)
        case ch.Shift():
            board.put_item(run, world.items[action.disk], action.to)
    world.turn.energy -= 1


def _anything_to_spend(position: Position) -> bool:
    return bool(position.world.turn.energy or callable_skills(position))


class Act(SeatQuestion[ch.Action]):
    rule = "GA-12"
    secret = True

    def seats(self, position: Position) -> list[int]:
        """Nobody, if a teammate has meanwhile spent the last thing left to spend."""
        return [self.seat] if _anything_to_spend(position) else []

    def choices(self, position: Position, seat: int) -> list[ch.Action]:
        finder = ActionFinder(position, seat)
        return [*finder.by_purpose(), *finder.by_square()]

    def read(self, position: Position, seat: int, key: str) -> ch.Action:
        """It looks only at the figures that the key names, since a computer reads many keys."""
        finder = ActionFinder(position, seat, only=key.split(":"))
        found = (each for each in chain(finder.by_purpose(), finder.by_square()) if each.key == key)
        return next(found, None) or super().read(position, seat, key)

    def answer(self, run: Run, seat: int, choice: ch.Action) -> None:
        run.world.turn.between_actions = False
        if isinstance(choice, Pick):  # END
            return
        run.then(NextAction())
        match choice:
            case ch.Strike(card=str(card)):
                play_card(run, seat, card, choice)
            case ch.UseCard():
                play_card(run, seat, choice.card)
            case ch.CallSkill() if choice.seat == seat:
                tokens.spend(run, seat, seat)
            case ch.CallSkill():
                run.then(tokens.Lend(choice.seat))
            case _:
                hero = run.world.hero(seat)
                with run.because(BASIC_ACTIONS[type(choice)], hero.id):
                    _basic_action(run, hero, choice)

    def impacts(
        self,
        before: Position,
        seat: int,
        choice: ch.Action,
        events: Sequence[Event],
        after: Position,
    ) -> Counter[Impact]:
        counts = super().impacts(before, seat, choice, events, after)
        if isinstance(choice, ch.UseCard) and before.pack.cards[choice.card].attack:
            armed = {strike.card for strike in ActionFinder(before, seat).strikes()}
            counts[NoTarget()] = 0 if choice.card in armed else 1
        return counts


class FirstAct(Act):
    moment = "turn"

    def answer(self, run: Run, seat: int, choice: ch.Action) -> None:
        run.world.trail.clear()
        super().answer(run, seat, choice)


class NextAction(Step):
    """The phase ends by itself when nothing is left to spend."""

    def run(self, run: Run) -> None:
        run.horizon()
        if _anything_to_spend(run):
            run.world.turn.between_actions = True
            run.then(Act(run.world.turn.seat))
