"""Carrying out effects: those of cards, special skills, token skills and Day."""

from typing import Literal, assert_never

from msgspec.structs import replace

from rules.core.geometry.grid import Square, distance
from rules.core.geometry.paths import Routes
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position, Run, Step
from rules.gargoyles.model.choices import Spot, Whom
from rules.gargoyles.model.terms import Does, Effect, Gait, Who
from rules.gargoyles.model.world import Attack, Figure, Skill, World
from rules.gargoyles.play import board, hands
from rules.gargoyles.play.questions import SeatQuestion
from rules.gargoyles.play.scoring import check_end

OnAttack = Literal[Does.STRENGTHEN, Does.WEAKEN, Does.DAMAGE, Does.BLOCK, Does.INTERCEPT, Does.STUN]


def beneficiaries(position: Position, owner: Figure, effect: Effect) -> list[Figure]:
    """The heroes whom it could help, the neediest first."""
    world = position.world
    heroes = [world.hero(seat) for seat in world.hero_seats(owner.seat)]
    if effect.who is Who.YOU:
        heroes = [owner]
    elif effect.who is Who.NEAR:
        heroes = [hero for hero in heroes if distance(hero.square, owner.square) <= 1]
    if effect.does is Does.HEAL:
        hurt = [hero for hero in heroes if hero.life != position.pack.full_life(world, hero.kind)]
        return sorted(hurt, key=lambda hero: hero.life or 0)
    if effect.does is Does.DRAW:
        return [hero for hero in heroes if hero.seat is not None and world.players[hero.seat].deck]
    return heroes


def stunnable(position: Position) -> list[Figure]:
    return [enemy for enemy in position.world.enemies() if board.can_be_stunned(position, enemy)]


def victims(world: World, owner: Figure, effect: Effect) -> list[Figure]:
    """Whom it damages at once, whoever is being attacked."""
    if effect.does is Does.BLAST:
        return world.opponents(owner, 1)
    return world.heroes() if effect.does is Does.STORM else []


def has_use(position: Position, hero: Figure, effect: Effect) -> bool:
    """Whether a hero's skill would do something outside an attack."""
    if effect.does is Does.BOOST:
        return position.world.turn.energy > 0
    if effect.does is Does.JAM:
        return bool(stunnable(position))
    return bool(beneficiaries(position, hero, effect))


class Resolve(Step):
    """`owner` is a figure; `decider` is the seat that makes any choice for it."""

    skill: Skill
    owner: str
    decider: int

    def run(self, run: Run) -> None:
        if owner := run.world.figures.get(self.owner):
            with run.because(self.skill.source, owner.id):
                self._apply(run, owner, self.skill.effect)

    def _apply(self, run: Run, owner: Figure, effect: Effect) -> None:
        turn = run.world.turn
        match effect.does:
            case Does.HEAL | Does.DRAW | Does.TOKEN | Does.LEAP | Does.JAM if run.dice_supposed:
                pass  # A draw or a question would stop the forecast short of the attack's damage.
            case Does.HEAL | Does.DRAW | Does.TOKEN | Does.LEAP:
                if effect.who in (Who.ANY, Who.NEAR):
                    run.then(WhichHero(self.decider, self.skill, self.owner))
                else:
                    for hero in beneficiaries(run, owner, effect):
                        _benefit(run, hero, effect, self.decider)
            case Does.ENERGY:
                turn.energy += effect.count
                run.emit(ev.Gained(turn.seat, effect))
            case Does.BOOST:
                turn.boost += effect.count
                run.emit(ev.Gained(turn.seat, effect))
            case Does.JAM:
                run.then(WhichMinion(self.decider))
            case Does.BLAST | Does.STORM:
                for victim in victims(run.world, owner, effect):
                    board.strike(run, owner, victim, effect.count, aimed=False)
                check_end(run)
            case Does.PUSH | Does.COUNTER | Does.MARK:  # The damage may yet remove their target.
                if run.world.attack:
                    run.world.attack.afterwards.append((self.owner, self.skill))
            case does if run.world.attack:
                self._alter(run, run.world.attack, does)

    def _alter(self, run: Run, attack: Attack, does: OnAttack) -> None:
        count = self.skill.effect.count
        match does:
            case Does.STRENGTHEN:
                attack.dice += count
            case Does.WEAKEN:
                attack.dice = max(0, attack.dice - count)  # GA-R18
            case Does.DAMAGE:
                attack.extra += count
            case Does.BLOCK:
                attack.blocked += count
            case Does.INTERCEPT:
                attack.target = self.owner
                run.emit(ev.Intercepted(self.owner))
            case Does.STUN:
                if target := run.world.figures.get(attack.target):
                    board.stun(run, target)
            case _:
                assert_never(does)


def _benefit(run: Run, figure: Figure, effect: Effect, decider: int) -> None:
    if effect.does is Does.HEAL:
        board.heal(run, figure, effect.count)
    elif figure.seat is None:
        return
    elif effect.does is Does.DRAW:
        hands.draw(run, figure.seat, effect.count)
    elif effect.does is Does.LEAP:
        run.then(Relocate(decider, figure.id, effect.count))
    elif tokens := min(effect.count, run.world.spare_tokens):  # GA-R17
        run.world.players[figure.seat].tokens += tokens
        run.emit(ev.Gained(figure.seat, replace(effect, count=tokens)))


class WhichHero(SeatQuestion[Whom]):
    rule = "GA-41"

    skill: Skill
    owner: str

    def choices(self, position: Position, seat: int) -> list[Whom]:
        owner = position.world.figures[self.owner]
        return [Whom(hero.id) for hero in beneficiaries(position, owner, self.skill.effect)]

    def answer(self, run: Run, seat: int, choice: Whom) -> None:
        _benefit(run, run.world.figures[choice.name], self.skill.effect, seat)


class WhichMinion(SeatQuestion[Whom]):
    rule = "GA-33"

    def choices(self, position: Position, seat: int) -> list[Whom]:
        return [Whom(enemy.id) for enemy in stunnable(position)]

    def answer(self, run: Run, seat: int, choice: Whom) -> None:
        board.stun(run, run.world.figures[choice.name])


class Relocate(SeatQuestion[Spot]):
    """A hero's effect moves a figure, or leaves it where it is (GA-63, GA-R34)."""

    rule = "GA-63"

    figure: str
    steps: int

    def _routes(self, position: Position) -> Routes[Square]:
        figure = position.world.figures[self.figure]
        gait = Gait.FLIES if figure.is_hero else position.pack.enemies[figure.kind].gait
        return position.pack.city.enemy_routes(gait, figure.square)

    def choices(self, position: Position, seat: int) -> list[Spot]:
        routes, taken = self._routes(position), position.world.taken()
        ends = [s for s, cost in routes.cost.items() if cost <= self.steps and s not in taken]
        return [*map(Spot, [routes.start, *sorted(ends)])]

    def answer(self, run: Run, seat: int, choice: Spot) -> None:
        figure = run.world.figures[self.figure]
        motion = ev.Motion.MOVE if figure.is_hero else ev.Motion.PUSH
        board.move(run, figure, self._routes(run).path(choice.square), motion)
