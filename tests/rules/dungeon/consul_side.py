"""Arranging a Consul turn, and reading back what the monsters did."""

from rules.dungeon.model.events import Moved, Purpose, Rolled, Used
from rules.dungeon.model.lookups import board_of, squares
from rules.dungeon.model.stats import stats
from tests.rules.dungeon.given import given


def party_at(*places, tiles=1, orders=None, **features):
    """Heroes in falling order of wrath, who have 12 hearts and always defend with 0."""
    game = given(tiles=tiles, orders=orders)
    if features:
        game.tile(**features)
    for seat in range(3):
        at = places[seat] if seat < len(places) else None
        game.hero(seat, at, hearts=12, perks={"dice": {"arm": "0"}})
        game.real.heroes[seat].wrath = 2 - seat
    return game


def line(actions=1, strength=1, reach=1):
    return {"actions": actions, "strength": strength, "range": reach}


def obey(game, *verbs, **fields):
    """A Consul turn on a card with these commands."""
    game.command(*verbs, **fields)
    return game.consul()


def knows(game, **actions):
    """Perks with these unique actions, in this order."""
    return {"uniques": [game.define("actions", key, **fields) for key, fields in actions.items()]}


def uses(game):
    return [(used.model, used.action, *used.targets) for used in game.events(Used)]


def movers(game):
    return [moved.model for moved in game.events(Moved)]


def trodden(game, tag):
    """The squares that it entered."""
    paths = (moved.path[1:] for moved in game.events(Moved) if moved.model == tag)
    return [board_of(game.position).name(at) for path in paths for at in path]


def strengths(game):
    """What each defense was rolled against."""
    return [rolled.needed for rolled in game.events(Rolled) if rolled.purpose is Purpose.DEFENSE]


def wounds(game, *tags):
    """Of the Heroes, unless others are named."""
    return [game.model(tag).wounds for tag in tags or ("H1", "H2", "H3")]


def apart(game, one, other):
    position = game.position
    return board_of(position).distance(
        *(squares(position, game.model(tag)) for tag in (one, other))
    )


def ganged(game, *tags):
    position = game.position
    return [stats(position, position.world.models[tag]).ganged for tag in tags]


def define_gang(game, chief=None, grunt=None):
    """Cards for an elite, "chief", that is 1/1/1 alone and 2/3/4 with its minion, "grunt"."""
    elite = {"hearts": 3, "move": 4, "solo": line(), "ganged": line(2, 3, 4)} | (chief or {})
    game.define("models", "chief", rank="elite", gang="Band", **elite)
    game.define("models", "grunt", rank="minion", gang="Band", **{"hearts": 3} | (grunt or {}))


def define_twins(game, **fields):
    """The card of an elite gang, "twin", that is 1/1/2 alone and 1/3/2 ganged."""
    own = {"hearts": 3, "move": 4, "solo": line(1, 1, 2), "ganged": line(1, 3, 2)} | fields
    game.define("models", "twin", rank="elite", gang="Twins", **own)
