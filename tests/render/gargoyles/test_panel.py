"""A panel marks what can be chosen, and only that."""

import pytest

from render.gargoyles.board.camera import in_view
from render.gargoyles.board.highlights import highlights_in
from render.gargoyles.board.layout import KEY_TOP
from render.kit.page import WIDTH
from render.kit.painter import Mark
from rules.gargoyles.model.choices import END, Advance, Go, PickUp, Shift, Spot, Strike, Whom
from rules.gargoyles.model.events import Declared, ItemMoved, Motion, Moved
from rules.gargoyles.model.world import Trace
from rules.gargoyles.play.action_finder import ActionFinder
from tests.render.gargoyles.given import (
    CELLS,
    GAME,
    PAINTER,
    around,
    at,
    night,
    panel,
    subject,
)
from tests.render.pictures import changed, inside, seen
from tests.rules.gargoyles.given import given
from tests.rules.gargoyles.small_pack import altered

SPOT = at("K11")


def offers(state, **more):
    shown = subject(state, 0, **more)
    return highlights_in(GAME.position(shown.view), shown)


def moved(*squares, figure="goliath"):
    return Moved(figure, tuple(map(at, squares)), Motion.MOVE)


@pytest.mark.parametrize(
    "choice",
    [
        Go(SPOT, "elisa"),
        Spot(SPOT),
        Advance("steel-clan-1", SPOT),
        Advance("steel-clan-1", SPOT, "xanatos"),
        Strike("xanatos", at("A1")),
        Whom("xanatos"),
        Whom("disk-1"),
        PickUp("disk-1", at("A1")),
        Shift("disk-1", at("A1"), at("A2")),
    ],
    ids=repr,
)
def test_a_choice_marks_its_square(choice):
    state = night()
    state.world.figures["xanatos"].square = state.world.items["disk-1"].square = SPOT
    state.world.turn.lull = True
    before, after = PAINTER.overview(subject(state, 0)), panel(state, choices=[choice])
    city = (0, 0, WIDTH, KEY_TOP)
    assert inside(changed(before.crop(city), after.crop(city)), around(SPOT))
    assert seen(before, after, around(SPOT)) >= 20


def test_reach_is_outlined_for_one_action_and_for_all():
    state = night()
    reach = ActionFinder(GAME.position(GAME.view(state, 0)), 0).reach
    marked, taken = offers(state, choices=[END]), state.world.taken(state.world.hero(0))
    assert marked.reach - taken == reach.keys()
    assert marked.near - taken == {square for square in reach if reach[square] <= 1}


def test_a_panel_shows_its_hero_and_every_letter_and_says_where_they_are():
    state = night()
    shown = subject(state, 0, choices=[END], marks=[Mark("A", [moved("B10", "G6")])])
    cells = PAINTER.city("panel", shown).cells
    assert in_view(cells, at("G6"))
    assert in_view(cells, state.world.hero(0).square)
    assert cells.columns < CELLS.columns
    assert "Choices: A at G6." in PAINTER.describe("panel", shown)


def test_the_trail_gives_way_to_choices():
    state = night()
    plain, choosing = panel(state), panel(state, choices=[Spot(SPOT)])
    state.world.trail = [Trace("xanatos", (at("A1"), at("E1")))]
    assert panel(state) != plain
    assert panel(state, choices=[Spot(SPOT)]) == choosing


def test_letters_go_to_aims_that_differ_or_else_to_ends():
    shared = Declared("goliath", "xanatos", at("I3"))
    marks = [
        Mark("A", [moved("B10", "D8"), moved("D8", "F6"), shared]),
        Mark("B", [ItemMoved("disk-1", at("E5"), at("D6")), shared]),
        Mark("C", [Declared("goliath", "steel-clan-1", at("H2")), shared]),
    ]
    assert offers(night(), marks=marks).letters == {at("F6"): "A", at("E5"): "B", at("H2"): "C"}


def test_a_later_question_with_many_answers_gets_no_letters():
    spawns = [moved(f"{column}1", figure="steel-clan-4") for column in "HIJK"]
    marks = [Mark("A", [moved("B10", "D8"), *spawns])]
    assert offers(night(), marks=marks).letters == {at("D8"): "A"}


def lettered(game, key):
    """The squares that get this choice's letter."""
    marks = [Mark("A", game.forecast(key).path)]
    return {square.name for square in offers(night(), marks=marks).letters}


def test_a_cards_later_targets_get_its_letter():
    game = given("ann:D4 bob:A1 xanatos:C4 demona:E4", hands={"ann": "daze"})
    assert lettered(game, "play:daze") == {"C4", "E4"}


def test_the_few_squares_that_a_figure_can_be_moved_to_get_the_letter():
    hemmed_in = "bob:A1 robot-1:A2 robot-2:B2 robot-3:C2 robot-4:C3 xanatos:A3"
    game = given(f"dan:D4 {hemmed_in}", tokens={"dan": 1})
    assert lettered(game.play("skill:dan"), "bob") == {"B1", "C1", "B3"}


def test_the_few_squares_of_an_order_by_hand_get_its_letter():
    pack = altered("move = 3, strength = 3 }]", "move = 1 }]")
    game = given("ann:D4 bob:A1", game=pack, scenario="battle", hands={"xanatos": "jet"})
    assert lettered(game.play("end", "jet"), "move:xanatos") == {"K1", "K2", "L2"}


@pytest.mark.parametrize("tags", ["A", "ABCDEFG"])
def test_letters_keep_to_a_corner_clear_of_the_life(tags):
    state = night()
    square = state.world.figures["steel-clan-1"].square
    marks = [Mark(tag, [Declared("goliath", "steel-clan-1", square)]) for tag in tags]
    left, top, right, bottom = around(square)
    pictures = (panel(state, marks=[Mark("Y", [moved("A1", "A2")]), *more]) for more in ([], marks))
    difference = changed(*(picture.crop((left, top, right, bottom)) for picture in pictures))
    assert inside(difference, (0, 0, 16 + CELLS.cell[0] * 2 // 3, 16 + 42))


def test_squares_that_an_enemy_could_attack_are_marked_while_a_hero_chooses_where_to_go():
    state, pictures = night("reawakening"), []
    for square in ("L9", "A1"):
        for figure in state.world.enemies():
            figure.square = at(square)
        state.world.night = ["cold-fury"] * 4
        pictures.append(panel(state, choices=[END]))
    assert seen(*pictures, CELLS.box(SPOT)) >= 8
    assert not offers(state).warns
