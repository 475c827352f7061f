"""What the world and the pack tell together: the board, and what each model is and covers."""

from collections.abc import Iterable
from functools import lru_cache

from rules.dungeon.model.bound import Position
from rules.dungeon.model.content import Profile
from rules.dungeon.model.map.board import Board
from rules.dungeon.model.map.squares import BASES, mask_of
from rules.dungeon.model.pack import Pack
from rules.dungeon.model.terms import Rank
from rules.dungeon.model.world import Laid, Model, index_of

BOARDS = 32
"""How many are kept."""


@lru_cache(BOARDS)
def board_for(pack: Pack, laid: tuple[Laid, ...]) -> Board:
    sides = [pack.tiles[each.tile].side(flipped=each.flipped, turns=each.turns) for each in laid]
    return Board(sides, [(each.column, each.row) for each in laid], pack.grounds)


def board_of(position: Position) -> Board:
    return board_for(position.pack, position.world.laid)


def profile(position: Position, model: Model) -> Profile:
    return position.pack.models[model.kind]


def rank(position: Position, model: Model) -> Rank:
    return position.pack.models[model.kind].rank


def ranked(position: Position, *ranks: Rank) -> list[Model]:
    kinds = position.pack.models
    return [model for model in position.world.models.values() if kinds[model.kind].rank in ranks]


def squares(position: Position, model: Model) -> int:
    return BASES[position.pack.models[model.kind].size] << model.at


def squares_of(position: Position, tag: str) -> int:
    """Of a model, a chest, a token or a trap."""
    world = position.world
    if tag in world.models:
        return squares(position, world.models[tag])
    if tag in world.traps:
        return mask_of(world.traps[tag].squares)
    return 1 << (world.chests[tag] if tag in world.chests else world.tokens[tag].at)


def under(position: Position, models: Iterable[Model], but: Model | None = None) -> int:
    mask, kinds = 0, position.pack.models
    for model in models:
        if model is not but:
            mask |= BASES[kinds[model.kind].size] << model.at
    return mask


def standing_on(position: Position, mask: int) -> list[Model]:
    """The models with a square in this set."""
    return [model for model in position.world.models.values() if squares(position, model) & mask]


def occupied(position: Position, but: Model | None = None) -> int:
    """By models and chests."""
    world = position.world
    return under(position, world.models.values(), but) | mask_of(world.chests.values())


def apart(position: Position, origin: Model, other: Model) -> int:
    """As in `Board.distance`."""
    return board_of(position).distance(squares(position, origin), squares(position, other))


def by_nearness(position: Position, origin: Model, models: Iterable[Model]) -> list[Model]:
    """A tie goes to the lowest tag (SD-R55)."""
    return sorted(models, key=lambda model: (apart(position, model, origin), index_of(model.id)))


def can_part(position: Position, seat: int, pet: str) -> bool:
    """Whether this pet can go to the backpack, as one that came with its master cannot (SD-229)."""
    models = position.pack.models
    return models[pet].wonder and models[position.world.heroes[seat].kind].pet != pet
