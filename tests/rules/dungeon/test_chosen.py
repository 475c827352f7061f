"""The set-up in which the party takes the decisions."""

from collections import Counter

import pytest

from rules.core.engine.refusals import BadAnswer
from rules.dungeon.model.choices import Spot
from rules.dungeon.model.lookups import board_of, squares
from rules.dungeon.model.terms import Group, Rank
from rules.dungeon.play.building import Survey
from rules.dungeon.play.chosen import places
from rules.dungeon.play.chosen.cards import PickCards
from rules.dungeon.play.chosen.tiles import PickTile
from tests.rules.dungeon.given import PLAIN_HERO
from tests.rules.dungeon.set_up import PACK, begun, crowded, deck, faults, roster, skip_to
from tests.rules.dungeon.test_setup import on_tiles, with_cards

SMALL = ["questing-knight"] * 3
LINE = {"actions": 1, "strength": 1, "range": 1}


def chosen(heroes=SMALL, game=None, **options):
    return begun(heroes, 0, game, set_up="chosen", **options)


def picking(group, heroes=SMALL, game=None, **options):
    return skip_to(chosen(heroes, game, **options), PickCards, group=group)


def cards(game):
    return [key for key in game.keys() if ":" in key]  # noqa: SIM118


def spots(game):
    return {choice.name for choice in game.prompt().choices if isinstance(choice, Spot)}


def block(tile, columns, rows):
    return {f"{tile}{column}{row}" for column in columns for row in rows}


def on_open_tiles(kind, heroes=SMALL, game=None):
    """Three in a line, each with its spawn square at F6 or, once turned, beside it."""
    return skip_to(chosen(heroes, game or on_tiles()), kind)


@pytest.mark.rule("SD-011", "SD-012")
def test_one_tap_leaves_all_to_the_bot():
    game = chosen(5).play("rest")

    assert game.keys() == ["enter", "rebuild"]
    assert not [*faults(game)]
    assert [len(deck(game, name)) for name in ("treasure", "command")] == [42, 36]


@pytest.mark.rule("SD-011")
def test_whoever_answers_goes_on_alone_until_they_hand_over():
    game = chosen()
    assert game.awaited == (0, 1, 2)

    assert game.play("bot", seat=2).awaited == (2,)
    question = game.prompt().question.group
    assert game.play("hand-over").awaited == (0, 1, 2)
    assert game.prompt().question.group == question
    assert game.play("bot", seat=1).awaited == (1,)


@pytest.mark.rule("SD-009", "SD-011")
@pytest.mark.parametrize("number", [2, 3, 4])
def test_five_heroes_pick_two_to_four_mini_bosses(number):
    game = picking(Group.MINI_BOSSES, 5)
    wanted = cards(game)[-number:]

    assert "enough" not in game.play(wanted[0]).keys()  # noqa: SIM118
    game.play(*wanted[1:], *(["enough"] if number < 4 else []), "rest")

    assert {f"{kind}:1" for kind in roster(game, Rank.MINI_BOSS)} == set(wanted)


@pytest.mark.rule("SD-011", "SD-014")
def test_every_spawning_point_can_be_picked_and_a_pair_only_while_it_fits():
    game = picking(Group.POINTS, 5).play("old-growth-hollow:2", *["bramble-knight:1"] * 2)

    assert "old-growth-hollow:2" not in cards(game)
    game.play("bramble-knight:1", "rest")
    assert roster(game, Rank.POINT) == {"old-growth-hollow": 2, "bramble-knight": 3}


@pytest.mark.rule("SD-015")
def test_creeps_are_any_mix_of_six_or_more():
    kinds = (("models", k, {"rank": "creep", "solo": LINE, "copies": 4}) for k in ("a", "b", "c"))
    game = picking(Group.CREEPS, game=with_cards(*kinds)).play("a:4", "b:1")

    game.refuses("enough", rule="SD-011", reason=BadAnswer.NOT_A_CHOICE)
    game.play("c:1", "c:1", "enough", "rest")

    assert roster(game, Rank.CREEP) == {"a": 4, "b": 1, "c": 2}


@pytest.mark.rule("SD-016", "SD-019", "SD-020", "SD-021")
def test_the_party_picks_the_treasures_of_its_bosses_its_boo_booty_and_its_wonders():
    game = picking(Group.MINI_BOSSES, boss="the-forgotten-king").play("trent:1", "bashful-boris:1")
    offered = [key.removesuffix(":1") for key in cards(skip_to(game, PickCards, group="treasures"))]
    owners = Counter(PACK.gear[card].owner for card in offered)
    assert owners == {"the-forgotten-king": 6, "trent": 1, "bashful-boris": 1}

    game.play(*(f"{card}:1" for card in offered[2:]))
    game.play(booty := cards(game)[-1], booty, "enough")
    game.play(wonder := cards(game)[-1], "enough", "rest")

    added = [c for c in deck(game, "treasure") if c not in PACK.gear or PACK.gear[c].owner]
    assert sorted(added) == sorted([*offered[2:], booty[:-2], booty[:-2], wonder[:-2]])
    assert [k for k in game.real.roster.values() if k in PACK.booties] == [booty[:-2]] * 2


@pytest.mark.rule("SD-017", "SD-018")
def test_tiles_can_be_laid_in_a_cross_and_each_later_one_is_rolled_for():
    game, tiles = skip_to(chosen(5), PickTile), [*PACK.tiles][:5]
    game.play(f"{tiles[0]}:back")

    for tile, place in zip(tiles[1:], ("-1:0:0", "1:-1:0", "2:1:0", "1:2:0"), strict=True):
        game.play(f"{tile}:front")
        game.state.chance.script += [PACK.dice.green.index("3")]
        game.play(place)

    laid = game.world.laid
    assert [(t.column, t.row) for t in laid] == [(1, 1), (0, 1), (1, 0), (2, 1), (1, 2)]
    assert [t.tile for t in laid] == tiles
    assert [(t.flipped, t.turns) for t in laid] == [(True, 0), *[(False, 3)] * 4]
    assert "1" not in game.keys()  # noqa: SIM118
    assert game.play("rest", "enter").world.explored == [1]


@pytest.mark.rule("SD-025", "SD-026", "SD-R19")
def test_the_party_starts_by_any_unmatched_doorway_and_each_player_places_their_own_hero():
    game = on_open_tiles(places.PickStartTile).play("2")
    top, bottom = (block(2, "BCDEFGHIJK", rows) for rows in (range(1, 6), range(8, 13)))
    right = block(2, "HIJKL", range(2, 12))  # Its left doorway leads to the first tile.
    assert spots(game) == top | bottom | right

    game.play("2f5")

    point = board_of(game.position).name(board_of(game.position).spawns[1])
    assert spots(game) == block(2, "EFG", (4, 5, 6)) - {point}
    for seat, square in enumerate(("2f5", "2e4", "2e6")):
        assert game.awaited == (seat,)
        game.play(square)
    game.play("rest", "enter")
    assert [hero.at for hero in game.world.standing] == [*map(game.at, ("2F5", "2E4", "2E6"))]
    assert (game.world.start, game.world.explored) == (game.at("2F5"), [1])


@pytest.mark.rule("SD-229")
def test_a_starting_pet_stands_on_any_square_within_two_of_its_master():
    game = chosen(game=on_tiles())
    game.define("models", "cat", rank="pet")
    game.define("models", "shepherd", **PLAIN_HERO, pet="cat")
    game = on_open_tiles(places.PickStartTile, [*SMALL[:2], "shepherd"], game.game)

    game.play("1", "1c3", "1b2", "1b3", "1c3")

    assert game.awaited == (2,)
    assert spots(game) == block(1, "ABCDE", range(1, 6)) - {"1B2", "1B3", "1C3"}
    assert game.play("1e5").model("P3").at == game.at("1E5")


@pytest.mark.rule("SD-027", "SD-028", "SD-R20")
def test_points_go_on_any_tile_and_a_chest_anywhere_within_five_of_one():
    game = picking(Group.POINTS, game=on_tiles()).play("bramble-knight:1", "old-growth-hollow:2")
    skip_to(game, places.PlacePoint).play("2")

    board = board_of(game.position)
    assert game.model("S1").at == board.spawns[1]
    taken = {board.name(model.at) for model in game.world.models.values()}
    assert spots(game) == block(1, "ABCDEFGHIJK", range(1, 12)) - taken
    assert game.play("1f7", "rest").world.chests["C1"] == game.at("1F7")


@pytest.mark.rule("SD-032", "SD-R22")
@pytest.mark.parametrize(("split", "first"), [(1, 4), (2, 7)])
def test_either_twin_may_have_either_half_of_the_gangs(split, first):
    game = picking(Group.POINTS, game=on_tiles()).play("old-growth-hollow:2")
    skip_to(game, places.SplitGangs)

    game.play(game.keys()[split], "rest")

    on = Counter(board_of(game.position).tile_of(model.at) for model in game.world.monsters)
    assert (on[0], on[1]) == (first, 11 - first)


@pytest.mark.rule("SD-029", "SD-030")
def test_each_first_monster_is_placed_within_two_of_its_point_and_apart_from_the_others():
    game = picking(Group.POINTS, game=on_tiles()).play(*["bramble-knight:1"] * 3)
    while game.game.pack.models[next_monster(game)].size > 1:
        game.play(game.keys()[1])
    before, tag = spots(game), game.prompt().question.monsters[0]
    assert before <= block(1, "DEFGH", range(4, 9)) - {"1F6"}

    game.play("1h8")

    assert squares(game.position, game.model(tag)) == 1 << game.at("1H8")
    assert spots(game) == before - block(1, "GH", (7, 8))
    assert not crowded(game, game.world.monsters)


def next_monster(game):
    question = skip_to(game, places.PlaceFirstMonster).prompt().question
    return game.real.roster[question.monsters[0]]


@pytest.mark.rule("SD-017")
def test_a_party_that_dislikes_its_dungeon_builds_another_with_the_same_cards():
    game = skip_to(chosen(), Survey)
    cards_before = game.real.roster, game.real.piles

    game.play("rebuild", seat=1)

    assert (game.awaited, game.world.laid, game.world.models) == ((1,), (), {})
    assert (game.play("rest").real.roster, game.real.piles) == cards_before
    assert not [*faults(game)]
