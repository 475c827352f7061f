"""Each fact of the position shows on its own square, also in grey on a phone."""

from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, islice

import pytest

from render.dungeon.board.atlas import slots
from render.dungeon.board.surround import plate_boxes
from render.dungeon.painter import DungeonPainter
from render.dungeon.theme import HEIGHT, MAP_LEFT, MAP_TOP, MINIMAP
from render.kit.encoding import encode
from render.kit.painter import Subject
from render.kit.sprites import WIDTH
from rules.core.computer.playout import random_play
from rules.core.engine.events import seen_by
from rules.dungeon.game import Dungeon
from rules.dungeon.model.events import Destroyed, Moved, Spawned, Used, Wounded
from rules.dungeon.model.terms import Find, Status
from rules.dungeon.model.world import Token, Trap
from tests.render.dungeon.given import NAMES, draw, square_box, window
from tests.render.names import AWKWARD
from tests.render.pictures import changed, inside, seen
from tests.rules.dungeon.given import given


def all_differ(pictures, box, least):
    return all(seen(*pair, box) >= least for pair in combinations(pictures, 2))


def test_each_terrain_has_its_own_look():
    pictures = []
    for kind in ("", "chasm", "difficult", "brambles", "structure", "champion", "goddess"):
        game = given()
        game.tile(**{kind: "D4"} if kind else {})
        pictures.append(draw(game))
    assert all_differ(pictures, square_box(game, "1D4"), 15)


def test_a_wall_lies_between_its_two_squares():
    game = given()
    game.tile()
    bare = draw(game)
    game.tile(walls="D4|E4")
    one, other = square_box(game, "1D4", slack=16), square_box(game, "1E4", slack=16)
    assert seen(bare, draw(game), (other[0], one[1], one[2], one[3])) > 50


def test_an_unexplored_tile_is_darker():
    game = given(tiles=2)
    corner = square_box(game, "2A2")[2:]
    lit = sum(draw(game).getpixel((corner[0] - 20, corner[1] - 20)))
    game.real.explored = [0]
    assert sum(draw(game).getpixel((corner[0] - 20, corner[1] - 20))) < 0.75 * lit


def test_ranks_differ_without_colour():
    pictures = []
    for rank in ("creep", "minion", "elite", "mini-boss", "boss"):
        game = given()
        game.monster("1D4", rank=rank, gang="any")
        pictures.append(draw(game))
    assert all_differ(pictures, square_box(game, "1D4", slack=4), 12)


def test_a_large_base_covers_four_squares():
    game = given()
    bare = draw(game)
    game.monster("1D4", size=2)
    taken = draw(game)
    assert all(seen(bare, taken, square_box(game, at)) > 80 for at in ("1D4", "1E4", "1D5", "1E5"))


def test_a_monster_shows_its_wounds_and_each_status():
    game = given()
    model = game.model(game.monster("1D4", hearts=3))
    pictures = [draw(game)]
    for model.wounds, model.statuses in ((1, ()), (1, (Status.HEX,)), (1, (Status.ICE,))):
        pictures.append(draw(game))
    assert all_differ(pictures, square_box(game, "1D4", slack=8), 8)


def test_things_on_the_floor_differ():
    game = given()
    at, pictures = game.at("1D4"), [draw(game)]
    for find in Find:
        game.real.tokens = {"T1": Token(find, at)}
        pictures.append(draw(game))
    game.real.tokens, game.real.chests = {}, {"C1": at}
    assert all_differ([*pictures, draw(game)], square_box(game, "1D4"), 20)


def test_a_trap_is_hatched_as_far_as_its_zone():
    game = given()
    bare = draw(game)
    card = next(key for key, card in game.game.pack.explore.items() if card.trap)
    game.real.traps["X1"] = Trap(card, (game.at("1D4"),))
    assert inside(changed(bare, draw(game)), square_box(game, "1C3", 3, slack=3))
    assert seen(bare, draw(game), square_box(game, "1E5")) > 20


def test_the_crown_goes_to_the_hero_with_most_wrath():
    game = given()
    game.real.heroes[0].wrath = 1
    before = draw(game)
    game.real.heroes[2].wrath = 2
    after = draw(game)
    crowned = [
        seen(before, after, square_box(game, at, slack=16)) > 8 for at in ("1A12", "1C12", "1E12")
    ]
    assert crowned == [True, False, True]


def test_what_has_just_happened_is_marked_where_it_happened():
    game = given()
    tag = game.monster("1E8", hearts=2)
    kind, bare = game.model(tag).kind, draw(game)
    for event, name in (
        (Moved(tag, tuple(map(game.at, ("1C8", "1D8", "1E8")))), "1D8"),
        (Used(tag, "melee", ("H3",)), "1E10"),
        (Wounded(tag, 1, "H1"), "1E8"),
        (Destroyed("M9", kind, game.at("1J3")), "1J3"),
        (Spawned((tag,)), "1E8"),
    ):
        assert seen(bare, draw(game, events=[event]), square_box(game, name, slack=8)) > 8, event


def test_the_close_up_follows_the_action_and_the_small_map_follows_it():
    game = given(tiles=5)
    tag = game.monster("5H6", hearts=2)
    events = [Wounded(tag, 1, "fire")]
    assert window(game).shows(game.at("1A12"))
    assert window(game, events=events).shows(game.at("5H6"))
    far, near = draw(game, events=events), draw(game)
    assert seen(near, far, MINIMAP) > 40
    assert seen(near, far, (MAP_LEFT, MAP_TOP - 44, WIDTH, MAP_TOP - 4)) > 40


def test_of_two_far_places_the_close_up_shows_the_one_where_a_hero_was_hurt():
    game = given(tiles=5)
    tag = game.monster("5H6")
    events = [Wounded("H1", 1, "fire"), Moved(tag, (game.at("5G6"), game.at("5H6")))]
    assert window(game, events=events).shows(game.at("1A12"))


def test_a_march_far_away_does_not_take_the_close_up_off_the_party():
    game = given(tiles=5)
    paths = [(game.at(f"5G{row}"), game.at(f"5H{row}")) for row in range(1, 7)]
    events = [Moved(game.monster(f"5H{row}"), path) for row, path in enumerate(paths, 1)]
    assert window(game, events=events).shows(game.at("1A12"))


def test_any_name_stays_on_its_own_plate():
    game = given(heroes=5)
    plain = draw(game)
    for name in AWKWARD.values():
        picture = draw(game, names=("Red", name, *NAMES[2:]))
        assert inside(changed(plain, picture), plate_boxes(5)[1])


def test_a_plate_shows_hearts_statuses_potions_and_death():
    game = given(heroes=5)
    pictures = [draw(game)]
    for change in (
        lambda: setattr(game.model("H2"), "wounds", 4),
        lambda: setattr(game.model("H2"), "statuses", tuple(Status)),
        lambda: setattr(game.real.heroes[1], "potions", 1),
        lambda: game.real.models.pop("H2"),
    ):
        change()
        pictures.append(draw(game))
    assert all_differ(pictures, plate_boxes(5)[1], 5)


@pytest.mark.parametrize(("kind", "round_"), [("overview", 1), ("board", 0)])
def test_the_overview_and_the_board_before_play_show_the_farthest_tile(kind, round_):
    game = given(tiles=5)
    game.real.round = round_
    bare = draw(game, kind)
    game.real.chests["C5"] = game.at("5K11")
    assert changed(bare, draw(game, kind))


@pytest.mark.parametrize(("players", "layout"), [(3, "line"), (5, "cluster")])
def test_a_real_game_has_small_boards_of_one_size_from_any_thread(players, layout):
    game = Dungeon.builtin()
    painter, subjects = DungeonPainter(game), []
    for step in islice(random_play(game, players, {"layout": layout}, 1), 0, 150, 30):
        events = seen_by(step.result.records, None)
        subjects += [Subject(game.view(step.before, None), NAMES[:players], events)]
    with ThreadPoolExecutor(3) as pool:
        boards = list(pool.map(painter.board, subjects))
    assert {board.size for board in boards} == {(WIDTH, HEIGHT)}
    assert boards == [painter.board(each) for each in subjects]
    assert max(len(encode(board)) for board in boards) <= 250 * 1024
    assert len(set(slots(subjects[0].view.world, 2))) == players
