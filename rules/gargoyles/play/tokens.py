"""Token skills, which any hero may use in any Hero Phase, and showing one's hand."""

from collections.abc import Sequence

from rules.core.engine.choices import Pick
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position, Run, Step
from rules.gargoyles.model.choices import KEEP, SHOW, SPEND
from rules.gargoyles.model.terms import Ability
from rules.gargoyles.model.world import Skill
from rules.gargoyles.play.effects import Resolve, has_use
from rules.gargoyles.play.orders import ALWAYS, LEND
from rules.gargoyles.play.questions import SeatQuestion


def usable(position: Position, seat: int) -> bool:
    """The seat has a token, and its skill would do something."""
    if not position.world.players[seat].tokens:
        return False
    hero = position.world.hero(seat)
    return has_use(position, hero, position.pack.heroes[hero.kind].token)


def spend(run: Run, seat: int, decider: int) -> None:
    hero = run.world.players[seat].role
    run.world.players[seat].tokens -= 1
    run.use(Ability.TOKEN.of(hero))
    with run.because(hero, hero):
        run.emit(ev.TokenSpent(seat))
        run.then(Resolve(Skill(hero, run.pack.heroes[hero].token), hero, decider))


class Lend(SeatQuestion[Pick]):
    """The active hero has called for this seat's skill, and will make its choices."""

    rule = "GA-47"
    order = LEND.key
    fixed_choices = SPEND, KEEP

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        return (SPEND if setting == ALWAYS.key else KEEP).key

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        if choice == SPEND:
            spend(run, seat, run.world.turn.seat)
        else:
            run.world.turn.refused.append(seat)
            run.emit(ev.TokenKept(seat))


class OutOfTurn(SeatQuestion[Pick], tag="Meanwhile"):
    """Open for each hero all game long. Play never waits for it."""

    rule = "GA-R33"

    def choices(self, position: Position, seat: int) -> Sequence[Pick]:
        world = position.world
        if not world.turn.between_actions:
            return ()
        choices = [SPEND] if seat != world.turn.seat and usable(position, seat) else []
        if len(world.players[seat].hand.seen_by) < len(world.hero_seats()):
            choices.append(SHOW)
        return choices

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        run.offer(OutOfTurn(seat))
        if choice == SPEND:
            run.world.turn.between_actions = False
            run.then(Resume())
            spend(run, seat, seat)
            return
        hand = run.world.players[seat].hand
        for teammate in run.world.hero_seats(seat)[1:]:  # GA-R19
            run.look(hand, teammate)
            hand.seen_by.append(teammate)
        run.emit(ev.HandShown(seat))


class Resume(Step):
    def run(self, run: Run) -> None:
        run.world.turn.between_actions = True
