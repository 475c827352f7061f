"""Carrying out effects: those of cards, special skills, token skills and Day."""

from collections.abc import Sequence
from typing import ClassVar

from msgspec.structs import replace

from rules.core.engine.choices import Choice
from rules.core.engine.questions import SeatQuestion
from rules.core.engine.steps import Step
from rules.core.geometry.grid import distance
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.choices import Spot, SquareAsk, Whom, spots
from rules.gargoyles.model.terms import Does, Effect, Gait, Who
from rules.gargoyles.model.world import Attack, Figure, Play, Skill, Table
from rules.gargoyles.play import board, hands

ON_HEROES = (Does.HEAL, Does.DRAW, Does.TOKEN, Does.LEAP)
AFTER_DAMAGE = (Does.PUSH, Does.COUNTER, Does.MARK)
"""In an attack these wait for the damage, since it may remove their target."""


def beneficiaries(table: Table, owner: Figure, effect: Effect) -> list[Figure]:
    """The heroes whom it could help, the neediest first."""
    world = table.world
    heroes = [world.hero(seat) for seat in world.hero_seats(owner.seat)]
    if effect.who is Who.YOU:
        heroes = [owner]
    elif effect.who is Who.NEAR:
        heroes = [hero for hero in heroes if distance(hero.square, owner.square) <= 1]
    if effect.does is Does.HEAL:
        hurt = [hero for hero in heroes if hero.life != table.pack.full_life(world, hero)]
        return sorted(hurt, key=lambda hero: hero.life or 0)
    if effect.does is Does.DRAW:
        return [hero for hero in heroes if hero.seat is not None and world.players[hero.seat].deck]
    return heroes


def stunnable(table: Table) -> list[Figure]:
    enemies = table.pack.enemies
    return [e for e in table.world.enemies() if not (e.stunned or enemies[e.kind].villain)]


class Resolve(Step):
    """`owner` is a figure; `decider` is the seat that makes any choice for it."""

    skill: Skill
    owner: str
    decider: int

    def run(self, run: Play) -> None:
        world, effect = run.world, self.skill.effect
        owner = world.figures.get(self.owner)
        if owner is None:
            return
        if effect.does not in ON_HEROES:
            if not self._on_turn(run, owner, effect) and world.attack:
                self._on_attack(run, owner, effect, world.attack)
        elif effect.who in (Who.ANY, Who.NEAR):
            run.then(WhichHero(self.decider, self.skill, self.owner))
        else:
            for hero in beneficiaries(run, owner, effect) if effect.who is Who.ALL else [owner]:
                benefit(run, hero, effect, self.decider)

    def _on_turn(self, run: Play, owner: Figure, effect: Effect) -> bool:
        turn = run.world.turn
        match effect.does:
            case Does.ENERGY:
                turn.energy += effect.count
                run.emit(ev.Gained(turn.seat, effect))
            case Does.BOOST:
                turn.boost += effect.count
                run.emit(ev.Gained(turn.seat, effect))
            case Does.JAM:
                run.then(WhichMinion(self.decider))
            case Does.BLAST | Does.STORM:
                blast = effect.does is Does.BLAST
                for victim in run.world.opponents(owner, 1) if blast else run.world.heroes():
                    board.hurt(run, victim, effect.count)
                board.check_end(run)
            case _:
                return False
        return True

    def _on_attack(self, run: Play, owner: Figure, effect: Effect, attack: Attack) -> None:
        match effect.does:
            case Does.STRENGTHEN:
                attack.dice += effect.count
            case Does.WEAKEN:
                attack.dice = max(0, attack.dice - effect.count)  # GA-R18
            case Does.DAMAGE:
                attack.extra += effect.count
            case Does.BLOCK:
                attack.blocked += effect.count
            case Does.INTERCEPT:
                attack.target = owner.id
                run.emit(ev.Intercepted(owner.id))
            case Does.STUN if attack.target in run.world.figures:
                board.stun(run, run.world.figures[attack.target])
            case does if does in AFTER_DAMAGE:
                attack.afterwards.append((owner.id, self.skill))


def benefit(run: Play, figure: Figure, effect: Effect, decider: int) -> None:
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


class WhichHero(SeatQuestion):
    rule: ClassVar = "GA-41"

    skill: Skill
    owner: str

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        owner = position.world.figures[self.owner]
        return [Whom(hero.id) for hero in beneficiaries(position, owner, self.skill.effect)]

    def answer(self, run: Play, seat: int, choice: Whom) -> None:
        benefit(run, run.world.figures[choice.figure], self.skill.effect, seat)


class WhichMinion(SeatQuestion):
    rule: ClassVar = "GA-33"

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        return [Whom(enemy.id) for enemy in stunnable(position)]

    def answer(self, run: Play, seat: int, choice: Whom) -> None:
        board.stun(run, run.world.figures[choice.figure])


class Relocate(SquareAsk):
    """A hero's effect moves a figure, or leaves it where it is (GA-63, GA-R34)."""

    rule: ClassVar = "GA-63"

    figure: str
    steps: int

    def _gait(self, table: Table) -> Gait:
        figure = table.world.figures[self.figure]
        return table.pack.enemies[figure.kind].gait if figure.seat is None else Gait.FLIES

    def choices(self, position: Table, seat: int) -> Sequence[Spot]:
        figure = position.world.figures[self.figure]
        costs = position.pack.city.enemy_routes(self._gait(position), figure.square).cost
        taken = position.world.taken(figure)
        ends = [s for s, cost in costs.items() if 0 < cost <= self.steps and s not in taken]
        return spots([figure.square, *sorted(ends)])

    def answer(self, run: Play, seat: int, choice: Spot) -> None:
        figure = run.world.figures[self.figure]
        path = run.pack.city.enemy_routes(self._gait(run), figure.square).path(choice.square)
        board.move(run, figure, path, ev.Motion.PUSH if figure.seat is None else ev.Motion.MOVE)
