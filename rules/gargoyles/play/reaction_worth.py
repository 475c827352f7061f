"""Whether a reaction card can do the heroes any good in the attack under way."""

from rules.gargoyles.model.terms import Does, Effect
from rules.gargoyles.model.world import Figure, Table, attack_under_way
from rules.gargoyles.play.effects import beneficiaries, stunnable


def _can_be_hurt(table: Table, figure: Figure) -> bool:
    return figure.life is not None and not table.pack.rules(table.world).shields(table, figure)


def _helps_a_hero_attack(table: Table, does: Does) -> bool:
    attack, rules = attack_under_way(table), table.pack.rules(table.world)
    target = table.world.figures[attack.target]
    match does:
        case Does.STRENGTHEN:
            face, _ = rules.prize(table, attack) or (None, "")
            return face is not None or _can_be_hurt(table, target)
        case Does.DAMAGE:  # It is not a hit, so it wins no prize that needs one.
            return _can_be_hurt(table, target)
        case Does.STUN:
            return target in stunnable(table)
        case Does.MARK:
            return rules.marks_needed(target) > 0
        case Does.BOOST:
            return table.world.turn.energy > 0
    return does in (Does.PUSH, Does.ENERGY)


def _helps_against_an_attack(table: Table, owner: Figure, does: Does) -> bool:
    attack = attack_under_way(table)
    match does:
        case Does.WEAKEN | Does.BLOCK:
            return attack.dice > 0
        case Does.INTERCEPT:
            return attack.dice > 0 and attack.target != owner.id
        case Does.COUNTER:
            return _can_be_hurt(table, table.world.figures[attack.attacker])
    return False


def _helps(table: Table, owner: Figure, effect: Effect) -> bool:
    world = table.world
    match effect.does:
        case Does.HEAL | Does.DRAW | Does.LEAP:
            return bool(beneficiaries(table, owner, effect))
        case Does.TOKEN:
            return world.spare_tokens > 0
        case Does.JAM:
            return bool(stunnable(table))
        case Does.BLAST:
            return any(_can_be_hurt(table, foe) for foe in world.opponents(owner, 1))
    if world.figures[attack_under_way(table).target].seat is None:
        return _helps_a_hero_attack(table, effect.does)
    return _helps_against_an_attack(table, owner, effect.does)


def can_help(table: Table, seat: int, card: str) -> bool:
    """On some roll of the dice."""
    reaction, owner = table.pack.cards[card].reaction, table.world.hero(seat)
    return reaction is not None and any(_helps(table, owner, effect) for effect in reaction.do)
