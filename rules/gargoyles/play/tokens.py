"""Token skills, which any hero may use in any Hero Phase, and showing one's hand."""

from collections.abc import Sequence

from rules.core.engine.choices import Pick
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position, Run, Step
from rules.gargoyles.model.choices import KEEP, SHOW, SPEND
from rules.gargoyles.model.terms import Ability, Does, Effect
from rules.gargoyles.model.world import Skill
from rules.gargoyles.play.effects import Resolve, has_use
from rules.gargoyles.play.orders import ALWAYS, ASSIST, LEND
from rules.gargoyles.play.questions import SeatQuestion


def skill_of(position: Position, seat: int) -> Effect:
    """Extra dice go to an attack that already has its target."""
    effect = position.pack.heroes[position.world.players[seat].role].token
    if effect.does is Does.BOOST and position.world.attack:
        return Effect(Does.STRENGTHEN, effect.count)
    return effect


def usable(position: Position, seat: int) -> bool:
    """The seat has a token, and its skill would do something."""
    if not position.world.players[seat].tokens:
        return False
    return has_use(position, position.world.hero(seat), skill_of(position, seat))


def spend(run: Run, seat: int, decider: int) -> None:
    hero = run.world.players[seat].role
    run.world.players[seat].tokens -= 1
    run.use(Ability.TOKEN.of(hero))
    with run.because(hero, hero):
        run.emit(ev.TokenSpent(seat))
        run.then(Resolve(Skill(hero, skill_of(run, seat)), hero, decider))


def invite(run: Run) -> None:
    """The active hero has named a target. Only teammates who want to be asked hold up the roll."""
    asking = run.asking(ASSIST.key)
    run.then(*(Aid(seat) for seat in run.world.hero_seats()[1:] if seat in asking))


class Aid(SeatQuestion[Pick]):
    rule = "GA-31"
    order = ASSIST.key

    def choices(self, position: Position, seat: int) -> Sequence[Pick]:
        able = usable(position, seat) and not position.world.attack_under_way.cut_short
        return (KEEP, SPEND) if able else ()

    def assumed(self, position: Position, seat: int) -> Pick:
        return KEEP

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        if choice == SPEND:
            run.then(Aid(seat, caused_by=self.caused_by))
            spend(run, seat, seat)


class Lend(SeatQuestion[Pick]):
    """The active hero has called for this seat's skill. An owner who is asked makes its choices."""

    rule = "GA-47"
    order = LEND.key
    fixed_choices = SPEND, KEEP

    def by_order(self, guess: Run, seat: int, setting: str) -> str:
        return (SPEND if setting == ALWAYS.key else KEEP).key

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        if choice == SPEND:
            spend(run, seat, seat if seat in run.asking(LEND.key) else run.world.turn.seat)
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
