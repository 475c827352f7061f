"""Which monsters activate, and in what order."""

from rules.dungeon.model.lookups import board_of, profile, rank, squares, under
from rules.dungeon.model.terms import Rank
from rules.dungeon.model.world import Model, Table, number
from rules.dungeon.play.combat.wrath import by_wrath

RANKS = {each: n for n, each in enumerate(Rank)}


def find_disturbed(table: Table) -> list[str]:
    world, board = table.world, board_of(table)
    active = board.tiles_under(
        under(table, [m for m in world.party if rank(table, m) is Rank.HERO])
    )
    beside = (door.beyond for tile in active for door in board.doorways[tile])
    tiles = {*active, *world.provoked, *(tile for tile in beside if tile is not None)}
    stirred = sum(board.tiles[tile] for tile in tiles)
    enemies = world.monsters + world.points
    return [m.id for m in enemies if squares(table, m) & stirred or profile(table, m).booty]


def in_order(table: Table) -> list[Model]:
    """The disturbed monsters by rank and then nearest the top Hero first; the points come last."""
    world, board, heroes = table.world, board_of(table), by_wrath(table)
    assert world.consul
    top = squares(table, heroes[0]) if heroes else 0

    def turn(model: Model) -> tuple[int, int, int]:
        return (
            RANKS[rank(table, model)],
            board.distance(top, squares(table, model)),
            number(model.id),
        )

    return sorted((world.models[tag] for tag in world.consul.disturbed), key=turn)
