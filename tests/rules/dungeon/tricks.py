"""Models with one action of a test's own making, and readings of the table."""

from rules.dungeon.model.choices import MoveChoice
from rules.dungeon.model.events import Rolled
from rules.dungeon.model.lookups import board_of
from rules.dungeon.model.terms import Status
from tests.rules.dungeon.consul_side import line

STRIKE = {"offensive": True, "rolls": "str"}


def adept(game, at="1F6", perks=None, model=None, **action):
    """Seat 0's Hero knows this action as "trick". It has no movement unless `model` says so."""
    game.define("actions", "trick", **{"cost": 1, **action})
    game.hero(at=at, perks={"uniques": ["trick"], **(perks or {})}, **{"move": 0, **(model or {})})


def caster(game, at, model=None, **action):
    """A monster that knows this action, and a command card that has it used."""
    game.define("actions", "spell", **action)
    game.command("unique")
    return game.monster(at, perks={"uniques": ["spell"]}, **(model or {}))


def crowd(game, squares):
    """A monster of 3 hearts on each of these squares."""
    game.define("models", "dummy", rank="elite", hearts=3, solo=line())
    return [game.monster(at, "dummy") for at in squares.split()]


def afflict(game, tag, *statuses):
    game.model(tag).statuses = tuple(map(Status, statuses))


def wear(game, seat=0, key="charm", slot="ruby", **fields):
    game.define("gear", key, slot=slot, **{"perks": {}, **fields})
    game.real.heroes[seat].gear[game.game.pack.gear[key].slot] = key


def finish(game):
    """End the activation. The Consul's card is Unique, which plain monsters ignore."""
    game.command("unique")
    return game.play("end")


def offered(game):
    return set(game.keys())


def hurt(game):
    """The squares of the wounded."""
    return {game.where(tag) for tag, model in game.real.models.items() if model.wounds}


def reachable(game):
    """Without a Run."""
    return {go.name for go in game.prompt().choices if isinstance(go, MoveChoice) and not go.runs}


def rolls(game):
    """Who rolled, the stars, and the stars needed."""
    return [(rolled.model, rolled.stars, rolled.needed) for rolled in game.events(Rolled)]


def apart(game, one, other):
    """The count between two squares, given by number."""
    return board_of(game.position).distance(1 << one, 1 << other)


def down(column, beside=None):
    """A column's squares but for the rim; or with the next column, the wall between the two."""
    return " ".join(f"{column}{n}" + (f"|{beside}{n}" if beside else "") for n in range(2, 12))
