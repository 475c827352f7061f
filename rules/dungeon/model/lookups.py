"""What the world and the pack tell together: the board, and what each model is and covers."""

from collections.abc import Iterable
from functools import lru_cache
from typing import TYPE_CHECKING

from rules.dungeon.model.content import Pack, Profile
from rules.dungeon.model.map.board import Board
from rules.dungeon.model.map.squares import BASES, mask_of
from rules.dungeon.model.map.tiles import read_side
from rules.dungeon.model.terms import Rank
from rules.dungeon.model.world import Laid, Model, Table

if TYPE_CHECKING:
    from rules.dungeon.model.stats import Body, Stats


BOARDS = 32
"""How many are kept."""


@lru_cache(BOARDS)
def board_for(pack: Pack, laid: tuple[Laid, ...]) -> Board:
    sides = [
        (read_side(tile.back if each.flipped else tile.front, each.turns), each.column, each.row)
        for each in laid
        if (tile := pack.tiles[each.tile])
    ]
    return Board(sides, pack.grounds)


class Still(Table):
    """A table that nothing changes while it is studied, so each model is sized up only once."""

    def __init__(self, table: Table) -> None:
        super().__init__(table.world, table.pack)
        self.board = board_of(table)
        self.stats: dict[str, Stats] = {}
        self.bodies: dict[str, Body] = {}


def still(table: Table) -> Still:
    return table if type(table) is Still else Still(table)


def board_of(table: Table) -> Board:
    return table.board if type(table) is Still else board_for(table.pack, table.world.laid)


def profile(table: Table, model: Model) -> Profile:
    return table.pack.models[model.kind]


def rank(table: Table, model: Model) -> Rank:
    return table.pack.models[model.kind].rank


def squares(table: Table, model: Model) -> int:
    return BASES[table.pack.models[model.kind].size] << model.at


def under(table: Table, models: Iterable[Model], but: Model | None = None) -> int:
    bases, mask = _bases(table.pack), 0
    for model in models:
        if model is not but:
            mask |= bases[model.kind] << model.at
    return mask


def placed(table: Table, *ranks: Rank) -> dict[str, int]:
    """The squares of each model that has one of these ranks, by tag."""
    bases, models = _bases(table.pack, ranks), table.world.models.values()
    return {model.id: bases[model.kind] << model.at for model in models if model.kind in bases}


@lru_cache(8 * BOARDS)
def _bases(pack: Pack, ranks: tuple[Rank, ...] = (*Rank,)) -> dict[str, int]:
    return {key: BASES[kind.size] for key, kind in pack.models.items() if kind.rank in ranks}


def standing_on(table: Table, mask: int) -> list[Model]:
    """The models with a square in this set."""
    bases, models = _bases(table.pack), table.world.models.values()
    return [model for model in models if mask >> model.at & bases[model.kind]]


def occupied(table: Table, but: Model | None = None) -> int:
    """By models and chests."""
    return under(table, table.world.models.values(), but) | mask_of(table.world.chests.values())


def can_part(table: Table, seat: int, pet: str) -> bool:
    """Whether this pet can go to the backpack, as one that came with its master cannot (SD-229)."""
    models = table.pack.models
    return models[pet].wonder and models[table.world.heroes[seat].kind].pet != pet
