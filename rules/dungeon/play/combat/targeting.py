"""Whom an action can be aimed at, and whom it then affects."""

from functools import lru_cache

from rules.dungeon.model.bound import Position
from rules.dungeon.model.choices import Aim
from rules.dungeon.model.content import Action
from rules.dungeon.model.lookups import board_of, profile, squares
from rules.dungeon.model.map.board import Board
from rules.dungeon.model.map.squares import EAST, SOUTH, STRAIGHT, base, each, shift
from rules.dungeon.model.stats import concerns, gang_mates, has_ability, stats
from rules.dungeon.model.terms import ICONS, SMALL_RANGE, STEALTH_PENALTY, Ability, Affects, Area
from rules.dungeon.model.world import Model

FACED = (Area.LANCE, Area.SWEEP)
UNAIMED = (Affects.PARTY, Affects.GANG)


@lru_cache(2048)
def _ahead(board: Board, origin: int, facing: int, depth: int, *, wide: bool) -> int:
    row, found = shift(origin, facing) & ~origin, 0
    if wide:
        aside = SOUTH if abs(facing) == EAST else EAST
        row |= shift(row, aside) | shift(row, -aside)
    for _ in range(depth):
        row &= board.floor
        found |= row
        row = shift(row, facing)
    return found


def soaring(position: Position, one: Model, other: Model) -> bool:
    return has_ability(position, one, Ability.FLY) or has_ability(position, other, Ability.FLY)


def shortened(position: Position, steps: int, target: Model) -> int:
    """An enemy's range against it (SD-231, SD-233)."""
    if steps > 1 and has_ability(position, target, Ability.STEALTH):
        steps = max(1, steps - STEALTH_PENALTY)
    return min(steps, SMALL_RANGE) if has_ability(position, target, Ability.SMALL) else steps


class Targeting:
    """One model's use of one action."""

    def __init__(self, position: Position, user: Model, action: Action) -> None:
        self.position, self.user, self.action = position, user, action
        self.board, self.size = board_of(position), profile(position, user).size
        self.at_one_model = action.area in (None, Area.BURST) and action.affects not in UNAIMED
        self.range = self._range()

    def _range(self) -> int:
        action = self.action
        if action.range is not None:
            return action.range
        if not self.user.in_party:
            return stats(self.position, self.user).range
        icon = ICONS.get(action.rolls) if action.offensive and action.rolls else None
        return profile(self.position, self.user).attacks.get(icon, 1) if icon else 0

    def range_against(self, target: Model) -> int:
        friend = target.in_party == self.user.in_party
        return self.range if friend else shortened(self.position, self.range, target)

    def reaches(self, target: Model, part: int = -1) -> bool:
        """`part` narrows the target to one square of its base."""
        own, other = base(self.user.at, self.size), squares(self.position, target) & part
        if not self.board.within(own, self.range, soaring=True) & other:
            return False  # Whatever the target's stats, which are slow to work out.
        soars = soaring(self.position, self.user, target)
        near = self.board.within(own, self.range_against(target), soars) & other
        return bool(near) and (self.action.hookshot or self.board.sees(own, other, soars))

    def aims(self, *targets: Model) -> list[Aim]:
        """The ways to use it from where the user stands: at these, if it takes a target."""
        if not self.at_one_model:
            return [Aim(facing=step) for step in STRAIGHT] if self.action.area in FACED else [Aim()]
        if self.action.area is not Area.BURST:
            return [Aim(target.id) for target in targets if self.reaches(target)]
        centres = ((m, at) for m in targets for at in each(squares(self.position, m)))
        return [Aim(target.id, at) for target, at in centres if self.reaches(target, 1 << at)]

    def covered(self, aim: Aim, at: int) -> int:
        """An area's squares with the user at that anchor, before sight trims them (SD-R6)."""
        board, area, size = self.board, self.action.area, self.action.size
        origin = 1 << aim.facing if area is Area.BURST else base(at, self.size)
        if area in FACED:
            return _ahead(board, origin, aim.facing, size, wide=area is Area.SWEEP)
        if area is Area.CROSS:
            return origin | sum(_ahead(board, origin, step, size, wide=False) for step in STRAIGHT)
        return board.within(origin, size, stats(self.position, self.user).gait.flies) if area else 0

    def affected(self, aim: Aim, at: int) -> list[Model]:
        position, user, action = self.position, self.user, self.action
        if action.affects is Affects.PARTY:
            return position.world.party if user.in_party else position.world.monsters
        if action.affects is Affects.GANG:
            return [user, *gang_mates(position, user)]
        if not action.area:
            return [position.world.models[aim.target]]
        area, own, found = self.covered(aim, at), base(at, self.size), []
        eyes = [own]
        if action.area is Area.BURST:
            eyes = [1 << aim.facing] if action.hookshot else [1 << aim.facing, own]
        for model in position.world.models.values():
            hit = area & (own if model is user else squares(position, model))
            if hit and concerns(action, user, model):
                soars, sees = soaring(position, user, model), self.board.sees
                if any(all(sees(eye, 1 << part, soars) for eye in eyes) for part in each(hit)):
                    found.append(model)
        return found
