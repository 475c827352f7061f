"""Choosing the monsters, building the decks, and laying out the dungeon."""

from collections import Counter

import pytest
from msgspec.structs import replace

from rules.dungeon.game import Dungeon
from rules.dungeon.model.lookups import board_of, squares
from rules.dungeon.model.map.squares import each
from rules.dungeon.model.terms import Deck, Rank
from tests.rules.dungeon.given import Given, drawing
from tests.rules.dungeon.set_up import PACK, crowded, deck, faults, roster, set_up, strays

BOOK = ["questing-knight", "princess-emerald", "thundervale-huntress"]
PICKS = {
    "boss": "the-forgotten-king",
    "mini_boss_1": "bashful-boris",
    "mini_boss_2": "trent",
    "point_1": "bramble-knight",
    "point_2": "old-growth-hollow",
}


def with_cards(*cards, without=()):
    """The built-in game with cards taken out, and others added as (section, key, fields)."""
    pack = PACK
    for section in ("gear", "commands"):
        kept = {k: card for k, card in getattr(pack, section).items() if k not in without}
        pack = replace(pack, **{section: kept})
    game = Given(Dungeon(pack), None, [])
    for section, key, fields in cards:
        game.define(section, key, **fields)
    return game.game


def on_tiles(spawn="F6", **features):
    """The built-in game with every side of every tile drawn alike."""
    side = drawing(spawn, **features)
    return with_cards(*(("tiles", key, {"front": side, "back": side}) for key in PACK.tiles))


def monsters_on(game, tile):
    board = board_of(game.position)
    return [model for model in game.real.monsters if board.tile_of(model.at) == tile]


@pytest.mark.rule("SD-008", "SD-010", "SD-027")
@pytest.mark.parametrize(("heroes", "wrath"), [(3, 5), (4, 7), (5, 9)])
def test_the_dungeon_grows_with_the_party(heroes, wrath):
    game = set_up(heroes)

    world, board = game.world, board_of(game.position)
    assert len({laid.tile for laid in world.laid}) == len(world.laid) == heroes
    assert sorted(point.at for point in world.points) == sorted(board.spawns)
    assert sorted(map(board.tile_of, world.chests.values())) == [*range(heroes)]
    assert roster(game, Rank.BOSS).total() == 1
    assert world.wrath_supply == wrath


@pytest.mark.rule("SD-009")
@pytest.mark.parametrize(("heroes", "most"), [(3, 2), (4, 3), (5, 4)])
def test_a_larger_party_may_face_more_mini_bosses(heroes, most):
    usual, full = set_up(heroes), set_up(heroes, mini_bosses="most")

    assert len(roster(usual, Rank.MINI_BOSS)) == len(usual.world.mini_bosses) == 2
    assert len(roster(full, Rank.MINI_BOSS)) == len(full.world.mini_bosses) == most


@pytest.mark.rule("SD-011", "SD-013", "SD-014", "SD-X1")
@pytest.mark.parametrize("seed", range(3))
def test_the_partys_picks_make_up_the_pool(seed):
    game = set_up(BOOK, seed, creeps="slime", **PICKS)

    assert roster(game, Rank.POINT) == {"bramble-knight": 1, "old-growth-hollow": 2}
    assert roster(game, Rank.BOSS) == {"the-forgotten-king": 1}
    assert roster(game, Rank.MINI_BOSS) == {"bashful-boris": 1, "trent": 1}
    assert roster(game, Rank.CREEP) == {"slime": 6}
    assert roster(game, Rank.MINION) == {"billman": 4, "mook": 6}
    elites = {k: n for k, n in roster(game, Rank.ELITE).items() if not PACK.models[k].booty}
    assert elites == {
        "grobbit-executioner": 1,
        "frog-knight": 2,
        "sprout": 1,
        "wisp": 2,
        "turniphead": 2,
    }


@pytest.mark.rule("SD-012", "SD-014")
def test_what_is_not_picked_is_drawn_and_twins_come_together():
    games = [set_up(3, seed) for seed in range(16)]

    for rank in (Rank.POINT, Rank.MINI_BOSS):
        assert {kind for game in games for kind in roster(game, rank)} == set(PACK.ranked(rank))
        assert len({frozenset(roster(game, rank)) for game in games}) > 1
    assert {roster(game, Rank.POINT)["old-growth-hollow"] for game in games} == {2}


@pytest.mark.rule("SD-013")
def test_a_point_picked_twice_brings_its_monsters_twice():
    game = set_up(point_1="bramble-knight", point_2="bramble-knight")

    assert roster(game, Rank.POINT)["bramble-knight"] == 2
    assert roster(game, Rank.MINION)["billman"] == 8
    assert not [*faults(game)]


@pytest.mark.rule("SD-015")
def test_too_few_creeps_are_made_up_to_six():
    line = {"actions": 1, "strength": 1, "range": 1}
    rats = with_cards(("models", "rat", {"rank": "creep", "solo": line, "copies": 2}))

    creeps = roster(set_up(game=rats, creeps="rat"), Rank.CREEP)

    assert creeps["rat"] == 2
    assert creeps.total() >= 6


@pytest.mark.rule("SD-019", "SD-R23", "SD-X3")
def test_the_treasure_deck_has_its_four_groups():
    game = set_up(BOOK, **PICKS)

    def group(card):
        if card in PACK.gear:
            return "model" if PACK.gear[card].owner else "base"
        return "booty" if PACK.models[card].booty else "wonder"

    treasure = deck(game, "treasure")
    assert Counter(map(group, treasure)) == {"base": 24, "model": 6, "booty": 6, "wonder": 6}
    assert [*Counter(card for card in treasure if group(card) == "booty").values()] == [2, 2, 2]
    sizes = {name: len(deck(game, name)) for name in Deck}
    assert sizes == {"treasure": 42, "loot": 48, "explore": 36, "command": 36}


@pytest.mark.rule("SD-R23")
def test_only_six_wonders_go_in_though_the_pack_has_more():
    pack = with_cards(("models", "newt", {"rank": "pet", "wonder": True}))

    treasure = deck(set_up(game=pack), "treasure")

    assert sum(card in pack.pack.ranked(Rank.PET) for card in treasure) == 6


@pytest.mark.rule("SD-016", "SD-023")
@pytest.mark.parametrize(("boss", "own"), [("the-forgotten-king", 12), ("usurper", 0)])
def test_only_the_chosen_boss_brings_its_explore_cards(boss, own):
    line = {"actions": 1, "strength": 1, "range": 1}
    pack = with_cards(("models", "usurper", {"rank": "boss", "solo": line}))

    cards = deck(set_up(game=pack, boss=boss), "explore")

    owners = Counter(PACK.explore[card].owner for card in cards)
    assert (owners[None], owners["the-forgotten-king"]) == (24, own)


@pytest.mark.rule("SD-016", "SD-022")
@pytest.mark.parametrize(("owner", "cards"), [("trent", 49), ("succubus-vandella", 48)])
def test_a_mini_boss_in_the_game_adds_its_loot(owner, cards):
    pack = with_cards(("gear", "twig", {"slot": "ruby", "perks": {}, "owner": owner}))

    assert len(deck(set_up(game=pack, **PICKS), "loot")) == cards


@pytest.mark.rule("SD-021", "SD-022", "SD-024")
def test_a_tables_own_pack_changes_the_decks():
    pack = with_cards(
        ("gear", "orb", {"slot": "ruby", "perks": {}, "treasure": True, "copies": 5}),
        ("gear", "cap", {"slot": "ruby", "perks": {}, "copies": 2}),
        ("commands", "dawdle", {"commands": [("move", 1)], "copies": 3}),
        without=("blessed-spear", "spikes"),
    )

    game = set_up(game=pack)

    treasure, loot, commands = (Counter(deck(game, d)) for d in ("treasure", "loot", "command"))
    assert (treasure.total(), treasure["orb"], treasure["blessed-spear"]) == (46, 5, 0)
    assert (loot.total(), loot["cap"], loot["spikes"]) == (48, 2, 0)
    assert (commands.total(), commands["dawdle"]) == (39, 3)


@pytest.mark.rule("SD-033")
def test_heroes_start_with_one_potion_and_the_decks_are_shuffled():
    one, other = (set_up(["fae-alchemist", *BOOK], seed, **PICKS) for seed in (1, 2))

    assert [hero.potions for hero in one.world.heroes] == [1] * 4
    for name in Deck:
        assert deck(one, name)[:12] != deck(other, name)[:12]
        assert len(deck(one, name)) == len(deck(other, name))


@pytest.mark.rule("SD-017")
@pytest.mark.parametrize("layout", ["line", "cluster"])
def test_each_tile_is_matched_to_one_laid_before_it(layout):
    board = board_of(set_up(5, layout=layout).position)

    for tile in range(1, 5):
        doors = [door for door in board.doorways[tile] if door.beyond in range(tile)]
        assert doors
        assert all(board.distance(d.squares, board.tiles[d.beyond]) == 1 for d in doors)


def relaid(*faces):
    """Tiles marked at C2 on the front and D2 on the back, laid again with these green faces."""
    front, back = (drawing("F6", structure=at) for at in ("C2", "D2"))
    game = set_up(
        game=with_cards(*(("tiles", k, {"front": front, "back": back}) for k in PACK.tiles))
    )
    game.state.chance.script += [0]
    for face in faces:
        game.state.chance.script += [0, 0, PACK.dice.green.index(face)]
    board = board_of(game.play("reroll").position)
    return sorted(map(board.name, each(board.marked("#"))))


@pytest.mark.rule("SD-018", "SD-X2")
def test_a_later_tile_turns_a_quarter_clockwise_for_each_star():
    assert relaid("1", "3") == ["1C2", "2K3", "3B10"]
    assert relaid("2", "4") == ["1C2", "2J11", "3C2"]


@pytest.mark.rule("SD-018", "SD-R13")
def test_the_heart_with_potion_flips_a_tile_without_turning_it():
    assert relaid("hp", "4") == ["1C2", "2D2", "3C2"]


@pytest.mark.rule("SD-025", "SD-026", "SD-R19", "SD-X4")
@pytest.mark.parametrize("spawn", ["F6", "F3", "C6"])
@pytest.mark.parametrize("seed", range(3))
def test_the_party_starts_by_an_unmatched_doorway_and_clear_of_the_point(spawn, seed):
    game = set_up(BOOK, seed, on_tiles(spawn))

    position, board, start = game.position, board_of(game.position), game.world.start
    doors = sum(1 << game.at(f"1{at}") for at in ("F1", "G1", "A6", "A7", "F12", "G12"))
    assert board.tile_of(start) == 0
    assert board.distance(1 << start, doors) <= 4
    assert not strays(game)
    for hero in game.world.party:
        assert board.distance(1 << game.at(f"1{spawn}"), squares(position, hero)) >= 3


@pytest.mark.rule("SD-028", "SD-R20")
def test_a_chest_is_near_its_point_and_blocks_no_doorway_or_sole_route():
    """The only way between the halves of each tile is a corridor, two squares wide."""
    wall = " ".join(f"{column}{row}" for column in "ABCDEHIJKL" for row in (9, 10))
    game = set_up(game=on_tiles("F5", structure=wall, difficult="A1 B1 A2 B2 C2 C3"))

    for _ in range(8):
        game.state.chance.script += [0, 0, *[0, 0, PACK.dice.green.index("4")] * 2]
        board = board_of(game.play("reroll").position)

        assert len(game.world.chests) == 3
        for at in game.world.chests.values():
            name = board.name(at)
            assert board.distance(1 << game.at(f"{name[0]}F5"), 1 << at) <= 5
            assert board.signs[at] == "."
            assert name[1:] not in ("F9", "G9", "F10", "G10", "F8", "G8")
            assert name[1:] not in ("F1", "G1", "A6", "A7", "L6", "L7")
        assert not [*faults(game)]


@pytest.mark.rule("SD-029", "SD-030", "SD-031", "SD-X4")
def test_the_bramble_knights_seven_stand_round_it_with_no_two_adjacent():
    game = set_up(BOOK, game=on_tiles(), **PICKS)

    position, board = game.position, board_of(game.position)
    (point,) = (point for point in game.world.points if point.kind == "bramble-knight")
    own = monsters_on(game, board.tile_of(point.at))
    assert Counter(m.kind for m in own) == {
        "grobbit-executioner": 1,
        "frog-knight": 2,
        "billman": 4,
    }
    assert all(board.distance(1 << point.at, squares(position, model)) <= 2 for model in own)
    assert not crowded(game, own)


@pytest.mark.rule("SD-030")
def test_monsters_crowd_together_rather_than_start_on_bad_terrain():
    marsh = " ".join(f"{column}{row}" for column in "DEFGH" for row in (4, 5, 8))
    game = set_up(game=on_tiles(difficult=marsh), point_1="egg-clutch")

    board, own = board_of(game.position), monsters_on(game, 0)
    assert len(own) == 6
    assert all(board.signs[model.at] == "." for model in own)


@pytest.mark.rule("SD-030")
def test_monsters_start_on_bad_terrain_if_there_is_no_other():
    marsh = " ".join(f"{column}{row}" for column in "DEFGH" for row in range(4, 9))

    game = set_up(game=on_tiles(difficult=marsh), point_1="egg-clutch")

    assert len(monsters_on(game, 0)) == 6


@pytest.mark.rule("SD-032", "SD-R22")
def test_twins_split_their_monsters_by_whole_gangs():
    game = set_up(BOOK, **PICKS)

    board = board_of(game.position)
    twins = [point for point in game.world.points if point.kind == "old-growth-hollow"]
    shares = [Counter(m.kind for m in monsters_on(game, board.tile_of(p.at))) for p in twins]
    assert sorted(shares, key=Counter.total) == [
        {"wisp": 2, "turniphead": 2},
        {"sprout": 1, "mook": 6},
    ]


@pytest.mark.rule("SD-R22")
def test_later_either_twin_spawns_from_the_whole_list_and_is_wounded_alone():
    game = set_up(point_1="old-growth-hollow", game=on_tiles())
    for model in game.real.monsters:
        del game.real.models[model.id]

    game.consul()

    kinds = {model.kind for model in monsters_on(game, 0)}
    assert kinds == {"sprout", "mook", "wisp", "turniphead"}
    assert [point.wounds for point in game.world.points] == [1, 0, 0]


@pytest.mark.rule("SD-R21")
def test_the_first_spawn_wounds_no_point_and_shifts_no_shape():
    game = set_up(BOOK, **PICKS).play("enter")

    assert [point.wounds for point in game.world.points] == [0, 0, 0]
    assert {"sprout", "king-sprout"} & {model.kind for model in game.world.monsters} == {"sprout"}


def head_start(game):
    board = board_of(game.position)
    return min(board.distance(1 << game.real.start, 1 << point.at) for point in game.real.points)


@pytest.mark.rule("SD-R91")
@pytest.mark.parametrize("seed", range(4))
def test_the_bot_opens_with_the_frailer_half_of_a_pair_and_gives_a_larger_party_more_room(seed):
    small, large = set_up(3, seed), set_up(5, seed)

    board = board_of(large.position)
    first = {model.kind for model in large.real.enemies if board.tile_of(model.at) == 0}
    assert first == {"old-growth-hollow", "wisp", "turniphead"}
    assert head_start(small) < head_start(large)


@pytest.mark.rule("SD-R91")
@pytest.mark.parametrize(("heroes", "steps"), [(3, 9), (4, 17), (5, 17)])
def test_the_bot_keeps_the_first_fight_apart_from_the_others(heroes, steps):
    for seed in range(8):
        board = board_of(set_up(heroes, seed).position)

        assert (
            min(board.distance(1 << board.spawns[0], 1 << at) for at in board.spawns[1:]) >= steps
        )


@pytest.mark.rule("SD-017")
@pytest.mark.parametrize(
    ("heroes", "options", "beside_the_start"),
    [
        (3, {}, 2),
        (3, {"layout": "line"}, 1),
        (3, {"difficulty": "gentle"}, 1),
        (4, {}, 1),
        (5, {}, 1),
    ],
)
def test_only_three_heroes_start_between_two_tiles(heroes, options, beside_the_start):
    doorways = board_of(set_up(heroes, **options).position).doorways

    joins = [sum(door.beyond is not None for door in doors) for doors in doorways]

    assert (joins[0], max(joins)) == (beside_the_start, 2)
