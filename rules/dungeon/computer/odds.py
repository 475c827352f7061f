"""What the party's chance of winning depends on. The weights are in `odds.toml`.

Apart from the settings, each is 0 as a game begins, and so is left out during a Chosen set-up.
"""

from math import log1p

from rules.core.features import Features
from rules.dungeon.computer.prices import KILL, WOUND, exposure
from rules.dungeon.model.bound import Position
from rules.dungeon.model.lookups import board_of, profile, rank, ranked, squares, under
from rules.dungeon.model.options import EASIER, HARDER
from rules.dungeon.model.stats import CachedPosition, actions_left, hearts_left
from rules.dungeon.model.terms import BOSSES, Rank, Twist
from rules.dungeon.model.world import Model, Piece, World, piece_of

NEAR = 8
"""Monsters within this many squares of a Hero are part of the fight."""


def _settings(world: World) -> dict[str, float]:
    return {
        "base": 1,
        "heroes": len(world.heroes),
        "easier": sum(twist in EASIER for twist in world.twists),
        "harder": sum(twist in HARDER for twist in world.twists),
        "relentless": Twist.RELENTLESS in world.twists,
        "cluster": world.cluster,
    }


def _share_lost(position: Position, model: Model) -> float:
    return model.wounds / max(1, model.wounds + hearts_left(position, model))


def _party(position: Position) -> dict[str, float]:
    world, size, threats = position.world, len(position.world.heroes), exposure(position)
    fallen = size - len(world.standing)
    lost = fallen + sum(_share_lost(position, hero) for hero in world.standing)
    left = {hero.id: max(0, hearts_left(position, hero)) for hero in world.standing}
    return {
        "wounds": lost / size,
        "last_hearts": log1p(4 * (size - lost)) - log1p(4 * size),
        "fallen": fallen / size,
        "few_left": 1 / len(left) - 1 / size,
        "revivable": min(fallen, world.coins) / size,
        "threat": sum(threats.values()) / size,
        "peril": sum(min(1, threats[tag] / max(1, left[tag])) ** 2 for tag in left) / size,
        "statuses": sum(len(hero.statuses) for hero in world.standing) / size,
        "coins": world.coins / size,
        "gear": (sum(len(world.heroes[s].gear) for s in world.living) + len(world.backpack)) / size,
        "potions": sum(world.heroes[seat].potions - 1 for seat in world.living) / size,
    }


def _turn(position: Position) -> dict[str, float]:
    """How much of the Hero turn has gone, before the Consul's reply."""
    world = position.world
    waiting = sum(world.heroes[seat].round < world.round for seat in world.pair)
    return {
        "activations": 2 - waiting if world.pair else 0,
        "actions": actions_left(position, world.actor) if world.actor else 0,
    }


def _foes(position: Position) -> dict[str, float]:
    world, size = position.world, len(position.world.heroes)
    around = board_of(position).within(under(position, world.standing), NEAR)
    near = [model for model in world.monsters if squares(position, model) & around]
    rabble = [model for model in near if rank(position, model) not in BOSSES]
    points = sum(piece_of(tag) is Piece.POINT for tag in world.roster)
    standing = sum(1 - _share_lost(position, point) for point in world.points)
    boss = world.models.get(world.boss)
    boss_share = _share_lost(position, boss) if boss else 0
    minis = ranked(position, Rank.MINI_BOSS)
    return {
        "monsters": sum(_toughness(position, model) for model in rabble) / size,
        "mini_bosses": sum(_toughness(position, model) for model in minis) / size,
        "might": world.might,
        "points_destroyed": 1 - standing / max(1, points),
        "boss_out": boss is not None,
        "boss_hearts": hearts_left(position, boss) / size if boss else 0,
        "boss_wounds": boss_share,
        "boss_failing": boss_share**3,
    }


def _toughness(position: Position, model: Model) -> float:
    kind = profile(position, model).rank
    return KILL[kind] + WOUND[kind] * hearts_left(position, model)


def win_features(position: Position) -> Features:
    position, world = CachedPosition(position), position.world
    party = _settings(world)
    if not world.plan and world.standing:
        party |= _party(position) | _turn(position) | _foes(position)
        if party["activations"] > 1:
            party["peril_now"] = party["peril"] * len(world.heroes) / len(world.standing)
    return Features("party", [party], rivals=False)
