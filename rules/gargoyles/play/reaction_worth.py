"""Whether a reaction card can do the heroes any good in the attack under way."""

from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.scenarios import Prize, can_be_hurt, prize_for, takes_tokens
from rules.gargoyles.model.terms import Does, Effect
from rules.gargoyles.model.world import Figure
from rules.gargoyles.play import board
from rules.gargoyles.play.effects import has_use, victims


def _helps_a_hero_attack(position: Position, target: Figure, does: Does) -> bool:
    match does:
        case Does.STRENGTHEN:
            prize = prize_for(position, target.id)
            certain = prize is Prize.ADD_TOKEN and not position.world.gains_need_special
            return (prize is not None and not certain) or can_be_hurt(position, target)
        case Does.DAMAGE:  # It is not a hit, so it wins no prize that needs one.
            return can_be_hurt(position, target)
        case Does.STUN:
            return board.can_be_stunned(position, target)
        case Does.MARK:
            return takes_tokens(position, target)
        case Does.BOOST:
            return position.world.turn.energy > 0
    return does in (Does.PUSH, Does.ENERGY)


def can_help(position: Position, owner: Figure, effect: Effect) -> bool:
    """On some roll of the dice."""
    world, attack = position.world, position.world.attack_under_way
    target = world.figures[attack.target]
    match effect.does:
        case Does.HEAL | Does.DRAW | Does.LEAP | Does.JAM:
            return has_use(position, owner, effect)
        case Does.TOKEN:
            return world.spare_tokens > 0
        case Does.BLAST:
            return any(can_be_hurt(position, foe) for foe in victims(world, owner, effect))
        case does if not target.is_hero:
            return _helps_a_hero_attack(position, target, does)
        case Does.WEAKEN | Does.BLOCK:
            return attack.dice > 0
        case Does.INTERCEPT:
            return attack.dice > 0 and target is not owner
        case Does.COUNTER:
            return can_be_hurt(position, world.figures[attack.attacker])
    return False
