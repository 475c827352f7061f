"""Whom an action can be aimed at, and whom it then affects."""

from msgspec import Struct

from rules.dungeon.model.content import Action
from rules.dungeon.model.influences import gang_mates
from rules.dungeon.model.lookups import board_of, profile, squares, standing_on
from rules.dungeon.model.map.areas import AIMED, area_squares
from rules.dungeon.model.map.squares import STRAIGHT, base, each
from rules.dungeon.model.stats import body, stats
from rules.dungeon.model.terms import ICONS, SMALL_RANGE, STEALTH_PENALTY, Affects, Area
from rules.dungeon.model.world import Model, Table


class Aim(Struct, frozen=True):
    target: str = ""
    """A model, a chest, a token or a trap; or the status for Vigor."""
    facing: int = 0
    """A direction; or for a Burst, its centre."""


def targeted(action: Action) -> bool:
    """Whether it is aimed at one model."""
    return action.area in (None, Area.BURST) and action.affects not in (Affects.PARTY, Affects.GANG)


def range_of(table: Table, user: Model, action: Action) -> int:
    if action.range is not None:
        return action.range
    if not user.in_party:
        return stats(table, user).range
    icon = ICONS.get(action.rolls) if action.offensive and action.rolls else None
    return profile(table, user).attacks.get(icon, 1) if icon else 0


def concerns(action: Action, user: Model, other: Model) -> bool:
    friend = user.in_party == other.in_party
    return action.affects is Affects.BOTH or friend != (action.affects is Affects.ENEMIES)


def soaring(table: Table, one: Model, other: Model) -> bool:
    return body(table, one).gait.flies or body(table, other).gait.flies


def shortened(table: Table, steps: int, target: Model) -> int:
    """An enemy's range against it (SD-231, SD-233)."""
    own = body(table, target)
    if own.stealthy and steps:
        steps = max(1, steps - STEALTH_PENALTY)
    return min(steps, SMALL_RANGE) if own.small else steps


def range_against(table: Table, user: Model, action: Action, target: Model) -> int:
    steps = range_of(table, user, action)
    return steps if target.in_party == user.in_party else shortened(table, steps, target)


def can_target(table: Table, user: Model, action: Action, target: Model, part: int = -1) -> bool:
    """`part` narrows the target to one square of its base."""
    board, own, other = board_of(table), squares(table, user), squares(table, target) & part
    if not board.within(own, range_of(table, user, action), True) & other:
        return False  # Out of range at best, which most targets are.
    soars = soaring(table, user, target)
    near = board.within(own, range_against(table, user, action, target), soars) & other
    return bool(near) and (action.hookshot or board.sees(own, other, soars))


def aims(table: Table, user: Model, action: Action, target: Model | None = None) -> list[Aim]:
    """The ways to use it from where the user stands, at this target if it takes one."""
    if not targeted(action):
        return [Aim(facing=step) for step in STRAIGHT] if action.area in AIMED else [Aim()]
    assert target
    if action.area is not Area.BURST:
        return [Aim(target.id)] if can_target(table, user, action, target) else []
    centres = each(squares(table, target))
    return [
        Aim(target.id, at) for at in centres if can_target(table, user, action, target, 1 << at)
    ]


def covered(table: Table, user: Model, action: Action, aim: Aim, at: int | None = None) -> int:
    """An area's squares, before line of sight; with `at`, as if the user stood there."""
    if not action.area:
        return 0
    own = base(user.at if at is None else at, profile(table, user).size)
    origin = 1 << aim.facing if action.area is Area.BURST else own
    soars = body(table, user).gait.flies
    return area_squares(board_of(table), action.area, action.size, origin, aim.facing, soars)


def affected(
    table: Table, user: Model, action: Action, aim: Aim, at: int | None = None
) -> list[Model]:
    world, board = table.world, board_of(table)
    if action.affects is Affects.PARTY:
        return world.party if user.in_party else world.monsters
    if action.affects is Affects.GANG:
        return [user, *gang_mates(table, user)]
    if not action.area:
        return [world.models[aim.target]]
    area, found = covered(table, user, action, aim, at), []
    own = base(user.at if at is None else at, profile(table, user).size)
    eyes = [1 << aim.facing, *[own] * (not action.hookshot)] if action.area is Area.BURST else [own]
    for model in standing_on(table, area | squares(table, user)):
        hit = area & (own if model is user else squares(table, model))
        if hit and concerns(action, user, model):
            soars = soaring(table, user, model)
            if any(all(board.sees(eye, 1 << part, soars) for eye in eyes) for part in each(hit)):
                found.append(model)
    return found
