"""One attack, from its target to its aftermath (GA-R31)."""

from collections.abc import Sequence

from rules.core.engine.choices import Pick
from rules.core.engine.dice import LikeDice
from rules.core.engine.events import Cause
from rules.gargoyles.model import events as ev
from rules.gargoyles.model.bound import Position, Run, Step
from rules.gargoyles.model.choices import NO_SKILL, Special
from rules.gargoyles.model.ids import DEMONA, GRIMORUM
from rules.gargoyles.model.scenarios import TOKENS_TO_FREE, prize_for, takes_tokens
from rules.gargoyles.model.terms import Ability, Does, Effect, Face, Prize
from rules.gargoyles.model.world import Attack, Figure, Skill, World
from rules.gargoyles.play import board, reactions, tokens
from rules.gargoyles.play.effects import Relocate, Resolve, victims
from rules.gargoyles.play.orders import SPECIALS
from rules.gargoyles.play.questions import SeatQuestion
from rules.gargoyles.play.scoring import check_end

HARMLESS = {Does.HEAL, Does.DRAW, Does.TOKEN, Does.LEAP, Does.ENERGY, Does.BOOST, Does.PUSH}
"""Special skills that make no difference to an attack's odds."""


def _decider(world: World, name: str) -> int:
    figure = world.figures.get(name)
    return world.enemy_seat if figure is None or figure.seat is None else figure.seat


class Declare(Step):
    attack: Attack

    def run(self, run: Run) -> None:
        world, attack = run.world, self.attack
        attacker, target = world.figures.get(attack.attacker), world.figures.get(attack.target)
        if attacker is None or target is None:
            return
        if attacker.is_hero:
            own = run.pack.heroes[attacker.kind].special
            attack.specials = [*attack.specials, Skill(attacker.kind, own)]
            attack.dice, world.turn.boost = attack.dice + world.turn.boost, 0
        prize = prize_for(run, target.id)
        if prize is Prize.ADD_TOKEN:  # GA-97, GA-R3
            skills = attack.specials if world.gains_need_special else attack.certain
            skills.insert(0, Skill(GRIMORUM, Effect(Does.MARK)))
        world.attack = attack
        run.emit(ev.Declared(attacker.id, target.id, target.square, prize))
        run.then(Roll(), UseSpecials(), Wound(), Aftermath())
        if attacker.is_hero:
            tokens.invite(run)
        reactions.open_window(run, attacker, target)


class Roll(Step):
    def run(self, run: Run) -> None:
        world, attack = run.world, run.world.attack_under_way
        if attack.cut_short:
            return

        prize = prize_for(run, attack.target)
        decisive = prize or any(skill.effect.does not in HARMLESS for skill in attack.specials)
        most_stars = len(attack.specials) if decisive else 0

        def matters(faces: Sequence[str]) -> tuple[int, int]:
            return faces.count(Face.HIT), min(faces.count(Face.SPECIAL), most_stars)

        run.about_to_throw(self)
        faces = run.throw(LikeDice(run.pack.table.die, attack.dice, matters))
        attack.rolled = True
        attack.hits, attack.stars = faces.count(Face.HIT), faces.count(Face.SPECIAL)
        run.emit(ev.Rolled(attack.attacker, attack.target, faces))
        run.then(*map(Fire, attack.certain))
        match prize:
            case Prize.TURN_COLDSTONE if attack.stars:  # GA-R45
                board.turn_coldstone(run, friendly=True)
            case Prize.DROP_GRIMORUM if attack.hits:  # GA-91
                board.put_item(run, world.items[GRIMORUM], world.figures[DEMONA].square)


class Fire(Step):
    skill: Skill

    def run(self, run: Run) -> None:
        attacker, skill = run.world.attack_under_way.attacker, self.skill
        if skill.effect in run.pack.specials(skill.source):
            run.use(Ability.SPECIAL.of(skill.source))
        with run.because(skill.source, attacker):
            run.emit(ev.Fired(skill.source, skill.effect))
        run.then(Resolve(skill, attacker, _decider(run.world, attacker)))


def _hinders(world: World, skill: Skill) -> bool:
    target = world.figures.get(world.attack_under_way.target)
    return skill.effect.does is Does.STUN and target is not None and target.turned


class UseSpecials(Step):
    """Each face can fire one skill, and each skill fires once (GA-42, GA-43, GA-R2)."""

    def run(self, run: Run) -> None:
        world, attack = run.world, run.world.attack_under_way
        if not attack.stars:
            attack.specials = []
            return
        seat = _decider(world, attack.attacker)
        wanted = [skill for skill in attack.specials if not _hinders(world, skill)]
        asks = attack.attacker in run.pack.heroes and seat in run.asking(SPECIALS.key)
        if attack.stars < len(attack.specials if asks else wanted):
            run.then(WhichSpecial(seat))
            return
        if asks:
            run.then(*(MayFire(seat, skill) for skill in attack.specials))
        else:
            run.then(*map(Fire, wanted))
        attack.specials, attack.stars = [], 0


class MayFire(SeatQuestion[Special | Pick]):
    """There is a special face for this skill, and its hero wants the last word."""

    rule = "GA-42"
    order = SPECIALS.key

    skill: Skill

    def choices(self, position: Position, seat: int) -> list[Special | Pick]:
        use = Special(self.skill)
        return [NO_SKILL, use] if _hinders(position.world, self.skill) else [use, NO_SKILL]

    def assumed(self, position: Position, seat: int) -> Special | Pick:
        return self.choices(position, seat)[0]

    def answer(self, run: Run, seat: int, choice: Special | Pick) -> None:
        if choice != NO_SKILL:
            run.then(Fire(self.skill))


class WhichSpecial(SeatQuestion[Special | Pick]):
    """A hero may also use none."""

    rule = "GA-42"

    def choices(self, position: Position, seat: int) -> list[Special | Pick]:
        world, attack = position.world, position.world.attack_under_way
        specials = {choice.key: choice for choice in map(Special, attack.specials)}.values()
        unwanted = [choice for choice in specials if _hinders(world, choice.skill)]
        decline = [NO_SKILL] if attack.attacker in position.pack.heroes else []
        return [*(choice for choice in specials if choice not in unwanted), *decline, *unwanted]

    def assumed(self, position: Position, seat: int) -> Special | Pick:
        """A token for the target, or else the most damage to it."""
        world, attack = position.world, position.world.attack_under_way

        def worth(choice: Special | Pick) -> tuple[bool, int]:
            if isinstance(choice, Pick):
                return False, 0
            effect, attacker = choice.skill.effect, world.figures.get(attack.attacker)
            hit = [victim.id for victim in victims(world, attacker, effect)] if attacker else []
            damages = effect.does is Does.DAMAGE or attack.target in hit
            return effect.does is Does.MARK, effect.count if damages else 0

        return max(self.choices(position, seat), key=worth)

    def answer(self, run: Run, seat: int, choice: Special | Pick) -> None:
        if isinstance(choice, Special):
            attack = run.world.attack_under_way
            attack.specials.remove(choice.skill)
            attack.stars -= 1
            run.then(Fire(choice.skill), UseSpecials())


class Wound(Step):
    def run(self, run: Run) -> None:
        world, attack = run.world, run.world.attack_under_way
        if attack.cut_short:
            return
        attacker, target = world.figures[attack.attacker], world.figures[attack.target]
        landed = ev.Landed(attacker.id, target.id, attack.hits, attack.extra, attack.blocked)
        run.emit(landed)
        board.strike(run, attacker, target, landed.damage)
        check_end(run)


class Aftermath(Step):
    def run(self, run: Run) -> None:
        world, attack = run.world, run.world.attack_under_way
        if not attack.afterwards:
            world.attack = None
            if run.dice_supposed:  # A forecast gives the odds of one attack.
                run.horizon()
            return
        run.then(self)
        owner, skill = attack.afterwards.pop(0)
        effect = skill.effect
        name = attack.attacker if effect.does is Does.COUNTER else attack.target
        if name not in world.figures or name in attack.fallen:
            return
        decider, subject = _decider(world, owner), world.figures[name]
        seat = decider if owner in run.pack.heroes else run.cause.seat
        run.cause = Cause(seat, skill.source, owner)
        if effect.does is Does.PUSH:
            run.then(Relocate(decider, name, effect.count))
        elif effect.does is Does.COUNTER:
            board.strike(run, world.figures.get(owner, subject), subject, effect.count)
        elif takes_tokens(run, subject) and world.spare_tokens:
            _add_token(run, subject)
        check_end(run)


def _add_token(run: Run, figure: Figure) -> None:
    figure.marks += 1
    run.emit(ev.Marked(figure.id, figure.marks))
    if figure.marks == TOKENS_TO_FREE:
        del run.world.figures[figure.id], run.world.items[GRIMORUM]
        run.world.gone += [figure.kind, GRIMORUM]
        run.emit(ev.Freed(figure.id))
