"""Arranging and reading the Heroes' side of a position."""

from rules.dungeon.model.choices import MoveChoice, MoveGoal
from rules.dungeon.model.events import Rolled
from rules.dungeon.model.terms import Status
from rules.dungeon.model.world import Model, Piece, Token, Trap, hero_tag, pet_tag
from tests.rules.dungeon.given import given

CORRIDOR = " ".join(f"{column}6-{column}{row}" for column in "ABCDEFGHIJKL" for row in (5, 7))
"""Walls along both sides of row 6."""


def duel(hero=None, orders=None, **foe):
    """The first Hero on 1F6, and next to it M1, by default of 3 hearts."""
    game = given(orders=orders)
    game.hero(at="1F6", **hero or {})
    game.monster("1G6", **{"hearts": 3} | foe)
    return game


def corridor(move=3, **options):
    """The first Hero on 1A6, at one end of it."""
    game = given(**options)
    game.tile(walls=CORRIDOR)
    game.hero(at="1A6", move=move)
    return game


def unique(game, at="1F6", move=6, **action):
    """The first Hero, with the unique action "trick"."""
    game.define("actions", "trick", **{"cost": 1} | action)
    return game.hero(at=at, move=move, perks={"uniques": ["trick"]})


def brew(game, seat=0, at=None, tokens=1, key="brew", **action):
    """A Hero with a potion, which by default gives its drinker a star of ARM."""
    plain = {"cost": 1, "affects": "augment", "boon": {"dice": {"arm": "+1"}}}
    game.define("actions", key, **plain | action)
    game.real.heroes[seat].potions = tokens
    return game.hero(seat, at, potions=[key], perks={"capacity": 3})


def pet(game, at=None, seat=0):
    perks = {"dice": {"str": "1B", "arm": "1B"}, "actions": 1}
    kind = game.define("models", "hound", rank="pet", move=6, attacks={"melee": 1}, perks=perks)
    game.real.heroes[seat].pet = kind
    if at:
        game.real.models[pet_tag(seat)] = Model(pet_tag(seat), kind, game.at(at))


def point(game, at, **fields):
    kind = game.define("models", "spawnling", rank="minion", gang="Spawnlings")
    return game.monster(at, rank="point", spawns={kind: 1}, **fields)


def token(game, find, at, seat=None):
    tag = game.real.new_tag(Piece.TOKEN)
    game.real.tokens[tag] = Token(find, game.at(at), seat)
    return tag


def chest(game, at):
    game.real.chests["C1"] = game.at(at)
    return "C1"


def trap(game, at, defense=1, **action):
    """One square of it, at STR 2; by default it does nothing to those whom it catches."""
    game.define("actions", "snap", **action)
    rules = {"template": "scatter", "defense": defense, "strength": 2, "action": "snap"}
    tag = game.real.new_tag(Piece.TRAP)
    game.real.traps[tag] = Trap(game.define("explore", "snare", trap=rules), (game.at(at),))
    return tag


def unexplored(game, **card):
    """Only the first tile is explored, and the next explore card is "room"."""
    game.real.explored = [0]
    game.stack("explore", game.define("explore", "room", **card))


def suffer(model, *statuses, wounds=0):
    model.statuses, model.wounds = tuple(map(Status, statuses)), wounds


def remove(game, *seats):
    for seat in seats:
        del game.real.models[hero_tag(seat)]


def set_wrath(game, *tokens):
    for hero, held in zip(game.real.heroes, tokens, strict=True):
        hero.wrath = held


def wrath(game):
    return [hero.wrath for hero in game.world.heroes]


def potions(game):
    return [hero.potions for hero in game.world.heroes]


def wounds(game):
    return [model.wounds for model in game.world.party]


def actions(game):
    return {choice.action for choice in game.action_choices()}


def targets(game, action):
    return {choice.aim.target for choice in game.action_choices(action)}


def reachable(game):
    return {
        go.name
        for go in game.prompt().choices
        if isinstance(go, MoveChoice) and go.why is MoveGoal.SQUARE
    }


def last_roll(game):
    return game.events(Rolled)[-1]


def story(game, *kinds):
    """The kinds of the events so far, keeping only these."""
    return [type(event) for event in game.events(kinds)]
