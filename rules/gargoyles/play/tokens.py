"""Token skills, which any hero may use in any Hero Phase, and showing one's hand."""

from collections.abc import Sequence

from rules.core.engine.choices import Pick
from rules.core.engine.events import Cause, Ordered
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position, Run, Step
from rules.gargoyles.model.choices import KEEP, SHOW, SPEND
from rules.gargoyles.model.scenarios import can_be_hurt, worth_attacking
from rules.gargoyles.model.terms import Ability, Does, Effect, Who
from rules.gargoyles.model.world import Skill
from rules.gargoyles.play.effects import Resolve, WhichHero, beneficiaries, has_use
from rules.gargoyles.play.orders import ASSIST, LEND, LOW_LIFE, NEVER, UNASKED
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


def spend(run: Run, seat: int, decider: int | None) -> None:
    """With no decider, it goes to the neediest hero."""
    hero = run.world.players[seat].role
    run.world.players[seat].tokens -= 1
    run.use(Ability.TOKEN.of(hero))
    with run.because(hero, hero):
        run.emit(ev.TokenSpent(seat))
        skill = Skill(hero, skill_of(run, seat))
        if decider is None and skill.effect.who in (Who.ANY, Who.NEAR):
            whom = WhichHero(seat, skill, hero)
            whom.answer(run, seat, whom.choices(run, seat)[0])
        else:
            run.then(Resolve(skill, hero, seat if decider is None else decider))


def invite(run: Run) -> None:
    """The active hero has named a target. Only teammates who want to be asked hold up the roll."""
    asking, willing = run.asking(ASSIST.key), run.ordering(LEND.key, UNASKED.key)
    for seat in reversed(run.world.hero_seats()[1:]):
        if seat in asking:
            run.then(Aid(seat))
        elif seat in willing:
            run.then(Volunteer(seat))


class Volunteer(Step):
    """A standing order spends one token in a teammate's attack, and puts no question to anyone."""

    seat: int

    def run(self, run: Run) -> None:
        world, attack, effect = run.world, run.world.attack_under_way, skill_of(run, self.seat)
        if attack.cut_short or not usable(run, self.seat):
            return
        hero, target = world.hero(self.seat), world.figures[attack.target]
        match effect.does:
            case Does.STRENGTHEN:
                counts = run.pack.is_villain(target) and can_be_hurt(run, target)
            case Does.ENERGY:
                counts = not world.turn.energy and worth_attacking(run, target)
            case Does.HEAL:
                counts = world.life_of(beneficiaries(run, hero, effect)[0].id) <= LOW_LIFE
            case _:
                counts = False
        if counts:
            run.cause = Cause(self.seat)
            run.emit(Ordered(self.seat, LEND.key), self.seat)
            spend(run, self.seat, None)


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
        return (KEEP if setting == NEVER.key else SPEND).key

    def answer(self, run: Run, seat: int, choice: Pick) -> None:
        if choice == SPEND:
            was_asked = bool(self.serial)  # Unlike the order, a forecast knows this too.
            spend(run, seat, seat if was_asked else run.world.turn.seat)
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
