"""What the heroes' chance of winning depends on. Each rule set has its weights in `odds.toml`."""

from math import log1p
from statistics import fmean

from rules.core.features import Features
from rules.core.geometry.grid import distance
from rules.gargoyles.computer.evaluation import focus, heroes_standing
from rules.gargoyles.computer.exposure import team_health
from rules.gargoyles.computer.worth import progress
from rules.gargoyles.model.bound import Position
from rules.gargoyles.model.scenarios import INTRUDERS_TO_WIN
from rules.gargoyles.model.terms import RuleSet

FAR = 12
"""Steps from the police building, beyond which an enemy is no nearer to winning."""


def _heroes(position: Position) -> dict[str, float]:
    world, work = position.world, focus(position)
    heroes, players = world.heroes(), [world.players[seat] for seat in world.hero_seats()]
    lives = [hero.life or 0 for hero in heroes]
    gaps = (min((distance(hero.square, at) for at in work), default=0) for hero in heroes)
    return {
        "heroes": len(heroes),
        "life": log1p(sum(lives)),
        "weakest": log1p(min(lives)),
        "health": team_health(position),
        "distance": fmean(gaps),
        "tokens": sum(player.tokens for player in players),
        "cards": fmean(len(player.hand) for player in players),
        "actions": world.turn.energy,
    }


def _enemies(position: Position) -> dict[str, float]:
    world, pack = position.world, position.pack
    villains = [enemy.life or 0 for enemy in world.enemies() if pack.is_villain(enemy)]
    return {
        "villains": len(villains),
        "villain_life": sum(villains),
        "last_villain_life": log1p(sum(villains)),
        "minion_life": sum(enemy.life or 0 for enemy in world.enemies()) - sum(villains),
    }


def _race(position: Position) -> dict[str, float]:
    """How far the disks are from home, or the last intruder that Xanatos needs."""
    world, city, home = position.world, position.pack.city, position.pack.table.home
    match position.pack.rule_set(world):
        case RuleSet.INFORMATION:
            return {"last_steps": log1p(sum(city.steps_to(home, at) for _, at in world.lying()))}
        case RuleSet.BATTLE:
            steps = sorted(city.steps_to(home, enemy.square) for enemy in world.enemies())
            return {"intruder_steps": log1p(min([FAR, *steps[INTRUDERS_TO_WIN - 1 :]]))}
    return {}


def win_features(position: Position) -> Features:
    """Xanatos's player has whatever chance the heroes leave."""
    overall = {"base": 1, "standing": heroes_standing(position), "progress": progress(position)}
    heroes = overall | _heroes(position) | _enemies(position) | _race(position)
    sides = [heroes] if position.world.villain_seat is None else [heroes, {}]
    return Features(position.pack.rule_set(position.world).value, sides, rivals=len(sides) > 1)
