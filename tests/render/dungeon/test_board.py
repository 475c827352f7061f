"""Each fact of the position shows on its own square, also in grey on a phone."""

from concurrent.futures import ThreadPoolExecutor
from itertools import chain, combinations, islice

import pytest

from render.dungeon.board import legend, marks
from render.dungeon.board.atlas import atlas_key, standing_out, whole
from render.dungeon.board.crowd import overlap
from render.dungeon.board.figures import (
    badge_size,
    figure_of,
    full_figure_of,
    portrait,
    portrait_of,
)
from render.dungeon.board.framing import SINGLE
from render.dungeon.board.plates import next_seat, plate_boxes
from render.dungeon.board.post_legend import board_key
from render.dungeon.board.trail import Trail
from render.dungeon.cards.signs import heart
from render.dungeon.painter import DungeonPainter
from render.dungeon.theme import HEART, HEIGHT, MAP_BOTTOM
from render.kit.encoding import encode
from render.kit.page import WIDTH
from render.kit.painter import Subject
from rules.core.computer.playout import play, random_play
from rules.core.effort import Strength
from rules.core.engine.events import seen_by
from rules.dungeon.game import Dungeon
from rules.dungeon.model.events import (
    Afflicted,
    ConsulBegan,
    Destroyed,
    Healed,
    Hit,
    Moved,
    Spawned,
    Used,
    Wounded,
)
from rules.dungeon.model.map.squares import SIDE
from rules.dungeon.model.terms import Find, Rank, Status
from rules.dungeon.model.world import Token, Trap
from rules.dungeon.play.heroes.activation import UPKEEP
from tests.render.dungeon.given import (
    NAMES,
    corner,
    describe,
    draw,
    in_view,
    panel_box,
    square_box,
    windows,
)
from tests.render.dungeon.overlaps import meets, walls_in
from tests.render.names import AWKWARD
from tests.render.pictures import changed, clear_differences, inside, seen, shrunk
from tests.rules.dungeon.given import given


def all_differ(pictures, box, least):
    return all(seen(*pair, box) >= least for pair in combinations(pictures, 2))


def test_each_terrain_has_its_own_look():
    pictures = []
    for kind in ("", "chasm", "difficult", "brambles", "structure", "champion", "goddess"):
        game = corner()
        game.tile(**{kind: "D4"} if kind else {})
        pictures.append(draw(game))
    assert all_differ(pictures, square_box(game, "1D4"), 15)


def test_a_wall_lies_between_its_two_squares():
    game = corner()
    game.tile()
    bare = draw(game)
    game.tile(walls="D4|E4")
    one, other = square_box(game, "1D4", slack=16), square_box(game, "1E4", slack=16)
    assert seen(bare, draw(game), (other[0], one[1], one[2], one[3])) > 50


def test_an_unexplored_tile_is_darker():
    game = corner()
    middle = square_box(game, "1D4", slack=-30)[:2]
    lit = sum(draw(game).getpixel(middle))
    game.real.explored = []
    assert sum(draw(game).getpixel(middle)) < 0.75 * lit


def test_every_kind_of_monster_differs_from_every_other_in_grey_on_a_phone():
    pack = Dungeon.builtin().pack
    kinds = [kind for kind, card in pack.models.items() if card.rank not in (Rank.HERO, Rank.PET)]
    faces = {kind: shrunk(portrait(portrait_of(pack, "M1", kind), 90)) for kind in kinds}
    alike = [
        (a, b) for a, b in combinations(kinds, 2) if clear_differences(faces[a], faces[b]) < 40
    ]
    assert not alike


def test_kinds_that_share_an_emblem_differ_in_tint():
    game = corner()
    tags = [game.monster(at, icon="skull") for at in ("1D4", "1D5")]
    one, other = (figure_of(game.position, game.model(tag)).portrait for tag in tags)
    assert one.colour != other.colour


def test_a_monster_wears_its_number_only_if_there_are_two_of_its_kind():
    game = corner()
    model = game.model(game.monster("1D4"))
    assert figure_of(game.position, model).number is None
    game.monster(None, model.kind)
    assert figure_of(game.position, model).number == 1


def test_a_posts_key_names_the_monsters_and_the_marks():
    game = corner()
    tag = game.monster("1E5", "bat", name="Bat", hearts=2)
    game.monster("1E4", "rat", name="Rat")
    game.model("H1").statuses = (Status.POISON,)
    events = [Used(tag, "melee", ("H1",)), Hit("H1"), Wounded("H1", 1, tag)]
    key = board_key(Trail(game.position, events), windows(game, events), NAMES)
    texts = [entry.text for entry in key.needed.values()]
    assert texts == ["Bat", "Rat", "hit", "wounds by Bat", "poisoned"]
    assert seen(draw(game), draw(game, events=events), (0, MAP_BOTTOM, WIDTH, HEIGHT)) > 100


def test_a_hero_who_struck_and_walked_on_is_named_in_the_key_and_has_no_arrow():
    game = corner()
    tag, path = game.monster("1C4", hearts=2), tuple(map(game.at, ("1D5", "1E5", "1F5")))
    events = [Used("H1", "melee", (tag,)), Hit(tag), Wounded(tag, 1, "H1"), Moved("H1", path)]
    trail, (window,) = Trail(game.position, events), windows(game, events)
    assert not [*marks.arrows(trail, window)]
    assert {"wounds by Red", "Red moved"} <= board_key(trail, [window], NAMES).needed.keys()


def test_a_track_leaves_out_a_detour():
    game = corner()
    events = [Moved("H1", tuple(map(game.at, ("1E5", "1F5", "1F4", "1F3", "1F4", "1F5"))))]
    ((_, points),) = marks.tracks(Trail(game.position, events), *windows(game, events))
    assert len(points) == 2


def track_of(game, *moves):
    events = [Moved("H1", tuple(map(game.at, squares.split()))) for squares in moves]
    window = windows(game)[0]._replace(column=3, row=0)
    ((_, points),) = marks.tracks(Trail(game.position, events), window)
    return points, walls_in(game.position, window)


@pytest.mark.parametrize(
    ("walls", "moves"),
    [
        pytest.param("E3|F3 E4|F4", ["1D3 1E4 1F5"], id="diagonally past its end"),
        pytest.param("D3-D4 E3-E4", ["1E3 1D3 1C3 1C4 1D4 1E4 1F5"], id="round it, out of view"),
        pytest.param("E5|F5", ["1C5 1D5 1E5", "1E5 1E4", "1G5 1F5"], id="after a jump"),
    ],
)
def test_a_track_keeps_off_a_wall(walls, moves):
    game = corner()
    game.tile(walls=walls)
    assert not meets(*track_of(game, *moves))


def test_no_arrow_points_at_one_who_stands_where_its_target_fell():
    game = corner()
    kind = game.model(game.monster("1A1")).kind
    events = [Used("H1", "melee", ("M9",)), Hit("M9"), Destroyed("M9", kind, game.at("1G5"))]
    assert not [*marks.arrows(Trail(game.position, events), *windows(game, events))]


@pytest.mark.parametrize("layout", SINGLE)
def test_the_hearts_left_are_seven_pixels_tall_on_a_phone(layout):
    white = heart(badge_size(layout.cell), HEART, 4).getchannel("G").point([0] * 200 + [255] * 56)
    _, top, _, bottom = white.getbbox()
    assert (bottom - top) * 300 / WIDTH >= 7


def test_a_dropped_coin_shows_beside_the_cross_and_in_the_key():
    game = corner()
    kind, at = game.model(game.monster("1A1")).kind, game.at("1D4")
    events = [Destroyed("M9", kind, at)]
    bare = draw(game, events=events)
    game.real.tokens = {"T1": Token(Find.COIN, at)}
    assert seen(bare, draw(game, events=events), square_box(game, "1D4", 1, 45, events)) > 40
    key = board_key(Trail(game.position, events), windows(game, events), NAMES)
    assert "princess coin" in key.needed


def test_a_new_ailment_has_a_sign_and_the_key_explains_it_and_the_numbers():
    game = corner()
    tag, _ = (game.monster(at, "bat", hearts=3) for at in ("1D4", "1D6"))
    events = [Wounded(tag, 1, "H1"), Afflicted(tag, Status.FIRE)]
    cured = draw(game, events=events)
    game.model(tag).statuses = (Status.FIRE,)
    assert seen(cured, draw(game, events=events), square_box(game, "1D4", 1, 45, events)) > 40
    key = board_key(Trail(game.position, events), windows(game, events), NAMES)
    assert {"on fire", "which monster"} <= {entry.text for line in key.lines() for entry, _ in line}


def test_the_key_points_to_the_next_hero_if_out_of_view():
    game = given(tiles=5)
    game.hero(1, "4G6")
    events = [Used("H1", "melee", (game.monster("1B11"),))]
    trail, views = Trail(game.position, events), windows(game, events)
    for seat, pointers in ((0, []), (1, ["out of view: Blue"])):
        texts = [entry.text for entry in board_key(trail, views, NAMES, seat).needed.values()]
        assert [text for text in texts if text.startswith("out of view")] == pointers


def test_the_key_leaves_out_what_lies_under_a_figure():
    game = corner()
    for at, listed in (("1D4", True), ("1F5", False)):
        game.real.tokens = {"T1": Token(Find.COIN, game.at(at))}
        key = board_key(Trail(game.position), windows(game), NAMES)
        assert ("princess coin" in key.needed) == listed


def test_one_heros_turn_has_one_window_with_that_hero_in_it():
    game = given(tiles=5)
    far, near = game.monster("1B11"), game.monster("4F5")
    game.hero(0, "4G6")
    events = [Used("H1", "melee", (far,)), Moved("H1", (game.at("1C11"), game.at("4G6")))]
    events.append(Used("H1", "melee", (near,)))
    assert len(windows(game, events)) == 1
    assert all(in_view(game, at, events) for at in ("4G6", "4F5"))


def test_a_plate_says_who_is_next_on_the_last_board_of_every_post():
    game, upkeeps = Dungeon.builtin(), 0
    games = (play(game, [Strength.QUICK] * 3, {}, seed) for seed in range(10))
    for number, step in enumerate(chain.from_iterable(games)):
        for frame in step.result.frames[-1:]:
            upkeeps += frame.label == UPKEEP
            awaited = game.view(step.result.state, None).awaited
            view = game.view(frame.state, None)
            assert next_seat(view) == (awaited[0] if len(awaited) == 1 else None)
        if upkeeps and number >= 100:
            break
    assert upkeeps


def test_a_spawning_point_is_called_the_goal():
    game = corner()
    game.monster(None, "rat", name="Rat")
    game.monster("1D4", "nest", name="Nest", rank="point", spawns={"rat": 1})
    assert "the goal, Nest at 1D4" in describe(game)
    assert "Nest (goal)" in describe(game, "overview")


def test_ranks_differ_without_colour():
    pictures = []
    for rank in ("creep", "minion", "elite", "mini-boss", "boss"):
        game = corner()
        game.monster("1D4", rank=rank, gang="any")
        pictures.append(draw(game))
    assert all_differ(pictures, square_box(game, "1D4", slack=4), 12)


def test_a_large_base_covers_four_squares():
    game = corner()
    game.monster("1D4")
    bare = draw(game)
    game.real.models.pop("M1")
    game.monster("1D4", size=2)
    taken = draw(game)
    assert all(seen(bare, taken, square_box(game, at)) > 80 for at in ("1D4", "1E4", "1D5", "1E5"))


def test_a_monster_shows_its_wounds_and_on_the_panel_each_status():
    game = corner()
    model = game.model(game.monster("1D4", hearts=3))
    whole, model.wounds = draw(game), 1
    assert seen(whole, draw(game), square_box(game, "1D4", slack=8)) >= 8
    pictures = []
    for model.statuses in ((), (Status.HEX,), (Status.ICE,)):
        pictures.append(draw(game, "panel", 0))
    assert all_differ(pictures, panel_box(game, "1D4", slack=8), 8)


def test_things_on_the_floor_differ():
    game = corner()
    at, pictures = game.at("1D4"), [draw(game)]
    for find in Find:
        game.real.tokens = {"T1": Token(find, at)}
        pictures.append(draw(game))
    game.real.tokens, game.real.chests = {}, {"C1": at}
    assert all_differ([*pictures, draw(game)], square_box(game, "1D4"), 20)


def test_a_trap_is_hatched_as_far_as_its_zone():
    game = corner()
    bare = draw(game)
    card = next(key for key, card in game.game.pack.explore.items() if card.trap)
    game.real.traps["X1"] = Trap(card, (game.at("1E5"),))
    above_legend = 0, 0, WIDTH, MAP_BOTTOM
    hatched = changed(bare.crop(above_legend), draw(game).crop(above_legend))
    assert inside(hatched, square_box(game, "1D4", 3, slack=3))
    assert seen(bare, draw(game), square_box(game, "1D6")) > 20


def test_the_crown_goes_to_the_hero_with_most_wrath():
    game = corner()
    for seat, wrath in ((0, 1), (2, 2)):
        game.real.heroes[seat].wrath = wrath
        crowned = [m.seat for m in game.real.standing if full_figure_of(game.position, m).hunted]
        assert crowned == [seat]
    assert "monsters' target" in legend.conditions(Trail(game.position), windows(game))


def test_what_has_just_happened_is_marked_where_it_happened():
    game = corner()
    tag = game.monster("1D5", hearts=2)
    kind, quiet = game.model(tag).kind, [Healed("H1", 1), Healed("H3", 1), Wounded(tag, 0, "H1")]
    for event, name in (
        (Moved(tag, tuple(map(game.at, ("1D3", "1D4", "1D5")))), "1D4"),
        (Used(tag, "melee", ("H1",)), "1E5"),
        (Wounded(tag, 1, "H1"), "1D5"),
        (Destroyed("M9", kind, game.at("1E4")), "1E4"),
        (Spawned((tag,)), "1D5"),
    ):
        assert windows(game, quiet) == windows(game, [*quiet, event])
        box = square_box(game, name, slack=8, events=quiet)
        assert seen(draw(game, events=quiet), draw(game, events=[*quiet, event]), box) > 8, event


def test_arrows_from_all_sides_leave_a_face_clear():
    game = corner()
    game.hero(0, "1D5")
    tags = [game.monster(f"1{at}") for at in ("C4", "D4", "E4", "C5", "E5", "C6", "D6", "E6")]
    blow = Hit("H1"), Afflicted("H1", Status.SLOW)
    events = [event for tag in tags for event in (Used(tag, "melee", ("H1",)), *blow)]
    quiet = [Wounded(tag, 0, "H1") for tag in tags]
    face, same = (square_box(game, "1D5", slack=-34, events=each) for each in (events, quiet))
    assert not changed(draw(game, events=events).crop(face), draw(game, events=quiet).crop(same))


def test_a_close_fight_has_the_largest_squares():
    game = given(tiles=5)
    tag = game.monster("5H6", hearts=2)
    game.hero(0, "5G6")
    (window,) = windows(game, [Used("H1", "melee", (tag,))])
    assert window.cell == 90
    assert in_view(game, "5H6", [Used("H1", "melee", (tag,))])


def test_fights_that_are_far_apart_each_have_a_window_with_every_attacker_in_it():
    game = given(tiles=5)
    game.hero(1, "4G6")
    attacks = {"1B11": "H1", "4F5": "H2", "4H6": "H2", "4G9": "H2"}
    events = [Used(game.monster(at), "melee", (hero,)) for at, hero in attacks.items()]
    assert len(windows(game, events)) == 2
    assert all(in_view(game, at, events) for at in (*attacks, "1A12", "4G6"))
    assert describe(game, events=events).count("missed") == 4


def test_two_of_the_party_that_fight_far_apart_each_have_a_window():
    game = given(tiles=5)
    game.hero(1, "4G6")
    events = [Used(h, "melee", (game.monster(at),)) for h, at in (("H1", "1B11"), ("H2", "4F5"))]
    assert all(in_view(game, at, events) for at in ("1A12", "1B11", "4G6", "4F5"))


def test_the_monsters_board_says_so_and_points_to_a_spawning_that_is_out_of_view():
    game = given(tiles=5)
    events = [ConsulBegan(1), Spawned((game.monster("5H6", name="Rat"),))]
    key = board_key(Trail(game.position, events), windows(game, events), NAMES)
    assert [entry.text for entry in key.needed.values()] == [
        "After monsters' turn",
        "out of view: 1 monster",
    ]


def test_a_march_far_away_does_not_take_the_close_up_off_the_party():
    game = given(tiles=5)
    paths = [(game.at(f"5G{row}"), game.at(f"5H{row}")) for row in range(1, 7)]
    events = [Moved(game.monster(f"5H{row}"), path) for row, path in enumerate(paths, 1)]
    assert in_view(game, "1E12", events)
    assert len(windows(game, events)) == 1


def test_any_name_stays_on_its_own_plate():
    game = given(heroes=5)
    plain, above_legend = draw(game), (0, 0, WIDTH, MAP_BOTTOM)
    for name in AWKWARD.values():
        picture = draw(game, names=("Red", name, *NAMES[2:]))
        assert inside(
            changed(plain.crop(above_legend), picture.crop(above_legend)), plate_boxes(5)[1]
        )


def test_a_plate_shows_hearts_and_death():
    game = given()
    pictures = [draw(game)]
    for change in (
        lambda: setattr(game.model("H2"), "wounds", 4),
        lambda: game.real.models.pop("H2"),
    ):
        change()
        pictures.append(draw(game))
    assert all_differ(pictures, plate_boxes(3)[1], 5)


@pytest.mark.parametrize(("kind", "round_"), [("overview", 1), ("panel", 0)])
def test_the_overview_and_the_panel_before_play_show_the_farthest_tile(kind, round_):
    game = given(tiles=5)
    game.real.round = round_
    bare = draw(game, kind)
    game.real.chests["C5"] = game.at("5K11")
    assert changed(bare, draw(game, kind))


@pytest.mark.parametrize("tiles", [1, 3, 5])
def test_the_overview_has_a_huddled_party_large_apart_and_on_its_own_tile(tiles):
    game = corner(heroes=5, tiles=tiles)
    game.monster(None, "rat", name="Rat")
    game.monster("1F6", "nest", name="Nest", rank="point", spawns={"rat": 1})
    game.monster("1E5", "rat"), game.monster("1E6", "rat")
    window = whole(game.real)
    boxes = [*standing_out(game.position, window).values()]

    assert len(boxes) == 6
    assert all((right - left) * 300 / WIDTH >= 20 for left, _, right, _ in boxes)
    assert not any(overlap(*pair) for pair in combinations(boxes, 2))
    assert all(inside(box, (*window.point(0, 0), *window.point(SIDE, SIDE))) for box in boxes)
    words = [entry.text for entry in atlas_key(game.position).values()]
    assert words[:2] == ["Goal: Nest", "2 monsters on tile 1"]
    # A desktop then shows it no smaller than a phone does.
    assert draw(game, "overview").height <= WIDTH * 350 / 300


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
