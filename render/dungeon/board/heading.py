"""The round, whose turn it is, and what the party has and has still to destroy."""

from PIL import Image

from render.dungeon.board.layout import MARGIN, MINIMAP
from render.dungeon.board.pieces import monster
from render.dungeon.cards.signs import coin, edged, key_sign, title
from render.kit.colours import GOLD, WHITE
from render.kit.seats import token
from render.kit.signs import tally
from render.kit.sprites import Sprite, narrowed, row, stamp
from rules.dungeon.model.lookups import profile
from rules.dungeon.model.terms import Rank
from rules.dungeon.model.world import Table, World
from rules.dungeon.play.combat.walking import movement_left
from rules.dungeon.play.heroes.actions import actions_left
from rules.dungeon.play.heroes.activation import actor

_COUNT = 40
_ROOM = MINIMAP[0] - MARGIN - 12


def _headline(world: World) -> str:
    if world.won is not None:
        return "Victory!" if world.won else "Game Over"
    if not world.round:
        return "Enter or reroll?"
    return f"Round {world.round} · {'Consul' if world.consul else 'Heroes'}"


def _stock(world: World) -> list[Sprite]:
    return [
        tally(monster(Rank.POINT, "spawn-node", 52), f"{len(world.points)} left", size=_COUNT),
        tally(coin(46), world.coins, size=_COUNT),
        tally(key_sign(46), world.keys, size=_COUNT),
    ]


def _budget(table: Table) -> list[Sprite]:
    if not (model := actor(table)):
        return []
    return [
        token(model.seat, 56, profile(table, model).icon),
        tally(edged("crossed-swords", 40, GOLD), f"{actions_left(table, model)} AP", size=_COUNT),
        tally(edged("shoe-prints", 40, WHITE), f"{movement_left(table, model)} move", size=_COUNT),
    ]


def draw_heading(canvas: Image.Image, table: Table, *, deciding: bool = False) -> None:
    """For someone `deciding`, what the acting model has left to spend comes before the stock."""
    stamp(canvas, title(_headline(table.world), 56, _ROOM), (MARGIN, 54), "lm")
    counts = (deciding and _budget(table)) or _stock(table.world)
    stamp(canvas, narrowed(row(counts, 30), _ROOM), (MARGIN, 122), "lm")
