"""One attack, from its target to its aftermath (GA-R31)."""

from collections import Counter
from collections.abc import Sequence
from typing import ClassVar

from rules.core.engine.choices import Choice
from rules.core.engine.dice import LikeDice
from rules.core.engine.questions import SeatQuestion
from rules.core.engine.steps import Step
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.terms import Does, Face
from rules.gargoyles.model.world import Attack, Play, Skill, Table, Trace, attack_under_way
from rules.gargoyles.play import board, reactions
from rules.gargoyles.play.effects import Relocate, Resolve


def _decider(table: Table, figure: str) -> int:
    seat = table.world.figures[figure].seat if figure in table.world.figures else None
    return table.world.arbiter if seat is None else seat


def damage(attack: Attack, hits: int, extra: int = 0) -> int:
    return max(0, hits + attack.extra + extra - attack.blocked)


def best_damage(attack: Attack, roll: Counter[str]) -> int:
    """What a roll deals if its special faces all go on damage."""

    def bonuses(skills: Sequence[Skill]) -> list[int]:
        return sorted(
            (s.effect.count for s in skills if s.effect.does is Does.DAMAGE), reverse=True
        )

    extra = sum(bonuses(attack.certain) + bonuses(attack.specials)[: roll[Face.SPECIAL]])
    return damage(attack, roll[Face.HIT], extra)


class Declare(Step):
    attack: Attack

    def run(self, run: Play) -> None:
        world, attack = run.world, self.attack
        attacker, target = world.figures.get(attack.attacker), world.figures.get(attack.target)
        if attacker is None or target is None:
            return
        if attacker.seat is not None:
            own = run.pack.heroes[attacker.kind].special
            attack.specials = [*attack.specials, Skill(attacker.kind, own)]
            attack.dice, world.turn.boost = attack.dice + world.turn.boost, 0
        world.attack = attack
        run.pack.rules(world).declare(run, attack)
        run.emit(ev.Declared(attacker.id, target.id, target.square))
        run.then(
            *filter(None, [reactions.window(run)]), Roll(), UseSpecials(), Wound(), Aftermath()
        )


class Roll(Step):
    def run(self, run: Play) -> None:
        attack = attack_under_way(run)
        if attack.cut_short:
            return
        faces = run.throw(LikeDice(tuple(run.pack.table.die), max(attack.dice, 0)))
        attack.rolled = True
        attack.hits, attack.stars = faces.count(Face.HIT), faces.count(Face.SPECIAL)
        run.emit(ev.Rolled(attack.attacker, attack.target, faces))
        run.then(*(Fire(skill) for skill in attack.certain))
        run.pack.rules(run.world).rolled(run, attack)


class Fire(Step):
    skill: Skill

    def run(self, run: Play) -> None:
        attacker = attack_under_way(run).attacker
        run.emit(ev.Fired(self.skill.source, self.skill.effect))
        run.then(Resolve(self.skill, attacker, _decider(run, attacker)))


class UseSpecials(Step):
    """Each face fires one skill, and each skill fires once (GA-42, GA-43)."""

    def run(self, run: Play) -> None:
        attack = attack_under_way(run)
        if attack.stars >= len(attack.specials):
            run.then(*map(Fire, attack.specials))
            attack.specials = []
        elif attack.stars:
            run.then(WhichSpecial(_decider(run, attack.attacker)))


class Special(Choice, frozen=True):
    skill: Skill

    @property
    def key(self) -> str:
        return f"{self.skill.source}:{self.skill.effect.does}"


class WhichSpecial(SeatQuestion):
    rule: ClassVar = "GA-42"

    def choices(self, position: Table, seat: int) -> Sequence[Choice]:
        return list({c.key: c for c in map(Special, attack_under_way(position).specials)}.values())

    def answer(self, run: Play, seat: int, choice: Special) -> None:
        attack = attack_under_way(run)
        attack.specials.remove(choice.skill)
        attack.stars -= 1
        run.then(Fire(choice.skill), UseSpecials())


class Wound(Step):
    def run(self, run: Play) -> None:
        world, attack = run.world, attack_under_way(run)
        if attack.cut_short:
            return
        attacker, target = world.figures[attack.attacker], world.figures[attack.target]
        before, dealt = target.life, damage(attack, attack.hits)
        harmless = before is None or run.pack.rules(world).shields(run, target)
        blow = Trace(attacker.id, (attacker.square, target.square), 0 if harmless else dealt)
        world.trail.append(blow)
        board.hurt(run, target, dealt)
        board.check_end(run)


class Aftermath(Step):
    def run(self, run: Play) -> None:
        world, attack = run.world, attack_under_way(run)
        if not attack.afterwards:
            world.attack = None
            return
        run.then(self)
        owner, skill = attack.afterwards.pop(0)
        effect = skill.effect
        subject = world.figures.get(
            attack.attacker if effect.does is Does.COUNTER else attack.target
        )
        if subject is None or subject.id in attack.fallen:
            return
        if effect.does is Does.PUSH:
            run.then(Relocate(_decider(run, owner), subject.id, effect.count))
        elif effect.does is Does.MARK:
            run.pack.rules(world).mark(run, subject)
        else:
            board.hurt(run, subject, effect.count)
        board.check_end(run)
