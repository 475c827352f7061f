"""Which of its two forms a computer player's Hero takes."""

from msgspec.structs import replace

from rules.dungeon.model.dice import mean
from rules.dungeon.model.lookups import board_of, profile, squares, under
from rules.dungeon.model.stats import stats
from rules.dungeon.model.terms import ICONS, Attribute
from rules.dungeon.model.world import Model, Table


def _fitness(table: Table, model: Model, away: int) -> tuple[float, int]:
    """Its dice in a fight with a foe this far off, and then how far it reaches."""
    own, icons, faces = stats(table, model), profile(table, model).attacks, table.pack.faces
    reach = {
        attribute: own.move + icons[icon] for attribute, icon in ICONS.items() if icon in icons
    }
    attack = max((mean(faces, own.pools[a]) for a in reach if reach[a] >= away), default=0)
    guard = mean(faces, own.pools[Attribute.ARM]) / 2 if attack else 0
    return attack + guard, max(reach.values(), default=0)


def would_shift(table: Table, model: Model) -> bool:
    world, other = table.world, replace(model, kind=profile(table, model).shifts)
    foes = under(table, world.enemies)
    away = board_of(table).distance(squares(table, model), foes)
    return _fitness(table, other, away) > _fitness(table, model, away)
