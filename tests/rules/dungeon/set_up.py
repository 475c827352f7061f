"""Games as they are really set up, and what the rules require of every one."""

from collections import Counter
from itertools import combinations

from msgspec.structs import replace

from rules.dungeon.game import Dungeon
from rules.dungeon.model.lookups import board_of, squares
from rules.dungeon.model.map.board import Gait
from rules.dungeon.model.map.squares import each, mask_of
from rules.dungeon.model.terms import Ability, Attribute, Deck, Group
from rules.dungeon.play.chosen.cards import PickCards
from tests.rules.dungeon.given import Given

PACK = Dungeon.builtin().pack
PICKED = {"mini_boss": Group.MINI_BOSSES, "point": Group.POINTS, "creeps": Group.CREEPS}


def begun(heroes=3, seed=0, game=None, **options):
    """Up to the first question. `heroes` is their number, or their kinds."""
    game = game or Dungeon.builtin()
    roles = [None] * heroes if isinstance(heroes, int) else heroes
    options = {key.replace("_", "-"): setting for key, setting in options.items()}
    opening = game.setup(roles, options, seed)
    return Given(game, opening.state, opening.records)


def skip_to(game, kind, **fields):
    """Leave each step of a Chosen set-up to the bot, up to such a question."""
    while True:
        question = game.prompt().question
        if isinstance(question, kind) and all(getattr(question, k) == v for k, v in fields.items()):
            return game
        game.play("bot")


def set_up(heroes=3, seed=0, game=None, **options):
    """Up to the survey. Cards are picked as in point_1="kind", mini_boss_2= or creeps=."""
    picked = [key for key in options if key.rstrip("_12345") in PICKED]
    cards = [(PICKED[key.rstrip("_12345")], options.pop(key)) for key in picked]
    if not cards:
        return begun(heroes, seed, game, **options)
    game = begun(heroes, seed, game, set_up="chosen", **options)
    for group, card in sorted(cards, key=lambda each: [*Group].index(each[0])):
        skip_to(game, PickCards, group=group)
        game.play(next(key for key in game.keys() if key.startswith(f"{card}:")))  # noqa: SIM118
    return game.play("rest")


def shapeshifting():
    """The built-in game, but that the Alchemist has a second form."""
    own = replace(PACK.models["fae-alchemist"], shifts="fae-brute")
    perks = replace(own.perks, dice=own.perks.dice | {Attribute.STR: "3B1R"})
    brute = replace(own, name="Fae Brute", shifts="fae-alchemist", alternate=True, size=2)
    forms = {"fae-alchemist": own, "fae-brute": replace(brute, perks=perks)}
    return Dungeon(replace(PACK, models=PACK.models | forms))


def roster(game, rank):
    return Counter(k for k in game.real.roster.values() if game.game.pack.models[k].rank == rank)


def deck(game, name):
    return game.real.piles[Deck(name)].deck.cards


def faults(game):
    """Each way in which the map breaks SD-025 to SD-031, or SD-229."""
    position, world = game.position, game.real
    board, kinds = board_of(position), position.pack.models
    taken, start = mask_of(world.chests.values()), 1 << world.start
    for model in world.models.values():
        own, ways = squares(position, model), kinds[model.kind].perks.abilities
        gait = Gait(kinds[model.kind].size, Ability.FLY in ways, Ability.BURROW in ways)
        if own & taken or not board.footing(gait) >> model.at & 1:
            yield f"{model.id} cannot stand on {board.name(model.at)}"
        taken |= own
    doors = sum(door.squares for door in board.doorways[0] if door.beyond is None)
    if board.distance(start, doors) > 4:
        yield "the start marker is far from any unmatched doorway"
    for seat, hero in enumerate(world.heroes):
        own = squares(position, world.hero(seat))
        if board.tiles_under(own) != [0] or board.distance(1 << board.spawns[0], own) < 3:
            yield f"H{seat + 1} is off the first tile, or too near its spawn square"
        if hero.pet and board.distance(own, squares(position, world.models[f"P{seat + 1}"])) > 2:
            yield f"P{seat + 1} is far from its master"
    if sorted(map(board.tile_of, world.chests.values())) != [*range(len(world.heroes))]:
        yield "a tile has no chest"
    for at in world.chests.values():
        spawn = 1 << board.spawns[board.tile_of(at)]
        if board.distance(spawn, 1 << at) > 5 or at not in each(board.open):
            yield f"no chest belongs on {board.name(at)}"
    for tag, kind in world.roster.items():
        points = [point for point in world.points if kind in kinds[point.kind].spawns]
        if bool(points) != (tag in world.models) and tag[0] == "M":
            yield f"{tag}, a {kind}, is {'missing' if points else 'on the map'}"
        elif points:
            own = squares(position, world.models[tag])
            if all(board.distance(1 << point.at, own) > 2 for point in points):
                yield f"{tag} is far from any point that lists it"


def crowded(game, models):
    """The pairs of these that are adjacent."""
    position = game.position
    return [
        (one.id, other.id)
        for one, other in combinations(models, 2)
        if board_of(position).distance(squares(position, one), squares(position, other)) < 2
    ]


def strays(game):
    """The Heroes who are neither on the start marker nor next to it."""
    position, start = game.position, 1 << game.real.start
    heroes = map(game.real.hero, game.real.living)
    return [m.id for m in heroes if board_of(position).distance(start, squares(position, m)) > 1]
