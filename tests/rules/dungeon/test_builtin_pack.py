"""What the rulebook states about the components, and what their design has to guarantee."""

from collections import Counter
from statistics import mean

import pytest
from msgspec.structs import fields

from render.kit.icons import DEFAULT, known_icons
from rules.dungeon.model.content import (
    Action,
    Command,
    Emanation,
    Explore,
    Gear,
    Perks,
    Profile,
    Terrain,
)
from rules.dungeon.model.dice import stars_on
from rules.dungeon.model.events import DungeonBuilt
from rules.dungeon.model.lookups import board_for, board_of, squares, under
from rules.dungeon.model.map.board import Gait
from rules.dungeon.model.map.routes import Obstacles, Reach
from rules.dungeon.model.map.squares import base, each, mask_of, touching
from rules.dungeon.model.map.tiles import read_side
from rules.dungeon.model.terms import (
    Ability,
    Affects,
    Area,
    Basic,
    Control,
    Crystal,
    Deck,
    Rank,
    Status,
    Template,
    Verb,
)
from rules.dungeon.model.world import Laid, Model
from rules.dungeon.play.combat.placing import spawn
from tests.rules.dungeon.given import given
from tests.rules.dungeon.set_up import PACK, crowded, deck, faults, roster, set_up, strays
from tests.rules.pieces import pieces_in

ACTIONS, MODELS = PACK.actions.values(), PACK.models.values()
SIDES = [
    pytest.param(Laid(tile, flipped, 0, 0, 0), id=f"{tile}-{'back' if flipped else 'front'}")
    for tile in PACK.tiles
    for flipped in (False, True)
]
LARGE = "thundervale-huntress"
FOR_OTHER_PACKS = {Ability.JINX, Ability.HUSHED, "signature", "keys", "potions", "hearts", "loot"}
FOR_OTHER_PACKS |= {Ability.LUCKY, "cursed", "pet", "defends", "explores", "hookshot"}
FOR_OTHER_PACKS |= {Ability.CHOKING, "flavour"}
"""Effects that no built-in card has."""


def test_the_box_is_full():
    pets = PACK.ranked(Rank.PET)

    assert len(PACK.ranked(Rank.HERO)) == 6
    assert len(PACK.ranked(Rank.BOSS)) == 3
    assert len(PACK.ranked(Rank.MINI_BOSS)) == 4
    assert sum(1 + point.paired for point in PACK.ranked(Rank.POINT).values()) >= 5
    assert all(creep.copies >= 6 for creep in PACK.ranked(Rank.CREEP).values())
    assert sum(model.booty for model in MODELS) == 3
    assert sum(pet.wonder for pet in pets.values()) == 6
    assert len(PACK.tiles) == 5
    assert len({side for tile in PACK.tiles.values() for side in (tile.front, tile.back)}) == 10


@pytest.mark.parametrize("point", PACK.ranked(Rank.POINT))
def test_a_point_lists_whole_gangs(point):
    listed = [PACK.models[kind] for kind in PACK.models[point].spawns]
    sizes = Counter()
    for kind, count in PACK.models[point].spawns.items():
        sizes[PACK.models[kind].gang] += count

    assert set(sizes) == {model.gang for model in listed if model.rank is Rank.ELITE}
    assert min(sizes.values()) >= 2


@pytest.mark.parametrize(("heroes", "boss"), [*enumerate(PACK.ranked(Rank.BOSS), 3)])
def test_a_game_has_full_decks(heroes, boss):
    game = set_up(heroes, heroes, mini_bosses="most", boss=boss)

    sizes = {name: len(deck(game, name)) for name in Deck}
    assert sizes == {"loot": 48, "treasure": 42, "explore": 36, "command": 36}


def test_every_keyword_is_used():
    perks, traps = PACK.perks.values(), [c.trap for c in PACK.explore.values() if c.trap]
    abilities = {ability for source in perks for ability in source.abilities}

    # Every creep is Insignificant without its card saying so.
    assert abilities | {Ability.INSIGNIFICANT} | FOR_OTHER_PACKS >= set(Ability)
    assert {action.area for action in ACTIONS} == {None, *Area}
    assert {action.control for action in ACTIONS} == {None, *Control}
    assert {action.affects for action in ACTIONS} == set(Affects)
    assert {status for source in (*ACTIONS, *perks) for status in source.inflicts} == set(Status)
    assert {trap.template for trap in traps} == set(Template)
    verbs = {verb for card in PACK.commands.values() for verb, _ in card.commands}
    assert verbs == set(Verb) - {Verb.RUN}  # That one is for other packs.
    assert {gear.slot for gear in PACK.gear.values()} == set(Crystal)


@pytest.mark.parametrize(
    ("kind", "entries"),
    [
        (Action, ACTIONS),
        (Profile, MODELS),
        (Perks, PACK.perks.values()),
        (Emanation, [model.emanates for model in MODELS if model.emanates]),
        (Gear, PACK.gear.values()),
        (Explore, PACK.explore.values()),
        (Command, PACK.commands.values()),
        (Terrain, PACK.terrain.values()),
    ],
)
def test_every_field_of_a_card_is_used(kind, entries):
    def used(field):
        return any(getattr(entry, field.name) not in (field.default, {}, ()) for entry in entries)

    assert {field.name for field in fields(kind) if not used(field)} <= {"ours", *FOR_OTHER_PACKS}


def test_every_action_belongs_to_something_and_every_terrain_is_on_a_tile():
    owned = {*Basic, *(action.overcharge for action in ACTIONS)}
    owned |= {key for perks in PACK.perks.values() for key in perks.uniques}
    owned |= {key for model in MODELS for key in model.potions}
    owned |= {card.trap.action for card in PACK.explore.values() if card.trap}
    sides = [read_side(side) for tile in PACK.tiles.values() for side in (tile.front, tile.back)]

    assert PACK.actions.keys() <= owned
    assert PACK.grounds.keys() <= {sign for side in sides for sign in side.signs.values()}


def test_the_dice_fit_what_is_known_of_them():
    blue, red, green = PACK.faces

    assert [len(die) for die in PACK.faces] == [6, 6, 6]
    assert blue.count("1") == 2
    assert max(map(stars_on, blue)) >= 2
    assert {"1", "3", "4", "hp"} <= set(green)
    assert "0" in blue + red
    assert [any("h" in face for face in die) for die in PACK.faces] == [True, False, True]
    assert [any("p" in face for face in die) for die in PACK.faces] == [False, True, True]
    assert mean(map(stars_on, blue)) < mean(map(stars_on, red)) < mean(map(stars_on, green))


def test_every_icon_is_a_known_glyph():
    assert {entry.icon for entry in PACK.entries.values()} <= known_icons().keys() - {DEFAULT}


@pytest.mark.parametrize("side", SIDES)
def test_a_large_base_gets_between_all_doorways_and_the_spawn_square(side):
    """It stands squarely in each doorway, and has to go round the point while that is there."""
    board, large = board_for(PACK, (side,)), Gait(2)
    point = 1 << board.spawns[0]
    square_on = [
        mask_of(at for at in each(board.footing(large)) if not door.squares & ~base(at, 2))
        for door in board.doorways[0]
    ]
    assert all(square_on)
    start = next(each(square_on[0]))

    assert Reach(board, Obstacles(large), start).all & touching(point, 2)
    assert all(Reach(board, Obstacles(large, point), start).all & door for door in square_on)


@pytest.mark.parametrize("side", SIDES)
def test_a_walker_gets_to_every_square_of_a_tile(side):
    board = board_for(PACK, (side,))

    assert Reach(board, Obstacles(Gait()), board.spawns[0]).all == board.footing(Gait())


@pytest.mark.parametrize("side", SIDES)
@pytest.mark.parametrize("point", PACK.ranked(Rank.POINT))
def test_every_spawn_list_fits_round_every_spawn_square(side, point):
    game = given()
    game.real.laid, game.real.models = (side,), {}
    at = board_of(game.position).spawns[0]
    game.real.models["S1"] = Model("S1", point, at)
    listed = PACK.models[point].spawns
    tags = [game.monster(None, kind) for kind, count in listed.items() for _ in range(count)]

    assert len(spawn(game.game.position(game.state), tags, at)) == len(tags)


@pytest.mark.parametrize("layout", ["line", "cluster"])
@pytest.mark.parametrize("heroes", [3, 4, 5])
def test_seeded_set_ups_are_legal(heroes, layout):
    for seed in range(10):
        game = set_up(heroes, seed, layout=layout)

        assert [*faults(game), *strays(game)] == [], seed
        assert roster(game, Rank.POINT).total() == heroes
        # Five large bases cannot all stand apart.
        roomy = [m for m in game.real.monsters if m.kind not in PACK.models["tribal-stone"].spawns]
        assert crowded(game, roomy) == [], seed
        assert not under(game.position, game.real.monsters) & ~board_of(game.position).open, seed


@pytest.mark.parametrize("layout", ["line", "cluster"])
@pytest.mark.parametrize("heroes", [3, 4, 5])
def test_a_party_of_large_heroes_finds_room(heroes, layout):
    for seed in range(5):
        assert [*faults(set_up([LARGE] * heroes, seed, layout=layout))] == [], seed


@pytest.mark.parametrize(("large", "small"), [(3, 2), (4, 0), (4, 1), (5, 0)])
def test_large_heroes_stand_by_the_start_marker(large, small):
    """No more than four large bases can touch the marker or the squares next to it."""
    for seed in range(8, 14):
        game = set_up([LARGE] * large + ["questing-knight"] * small, seed)

        assert len(strays(game)) == max(0, large - 4), seed


@pytest.mark.parametrize("layout", ["line", "cluster"])
def test_with_the_chests_down_a_large_base_still_gets_to_every_point(layout):
    for seed in range(8):
        game = set_up([LARGE, None, None, None, None], seed, layout=layout)
        position, world = game.position, game.real
        board, points = board_of(position), [squares(position, point) for point in world.points]
        blocked = sum(1 << at for at in world.chests.values()) | sum(points)

        reached = Reach(board, Obstacles(Gait(2), blocked), world.hero(0).at).all

        assert all(reached & touching(board.within(point, 1), 2) for point in points), seed


def test_a_reroll_lays_a_new_dungeon_for_the_same_party_and_monsters():
    game = set_up(["royal-warden", LARGE, None, None])
    first = game.world

    for seat in range(4):
        before = game.world.laid
        game.play("reroll", seat=seat)

        assert game.world.laid != before
        assert [*faults(game), *strays(game)] == []
    assert (game.world.roster, game.world.heroes) == (first.roster, first.heroes)
    assert pieces_in(game.game, game.world) == pieces_in(game.game, first)
    assert (len(game.events(DungeonBuilt)), game.world.round) == (5, 0)
    assert game.play("enter").world.round == 1
