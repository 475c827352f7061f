"""A panel marks what can be chosen, and only that."""

import pytest

from render.gargoyles.board.camera import framing, in_view
from render.gargoyles.board.figures import badges, overlap
from render.gargoyles.board.ground import ground_of
from render.gargoyles.board.highlights import highlights_in
from render.gargoyles.board.key import Key
from render.gargoyles.board.picture import CityPicture
from render.gargoyles.board.pointers import letter_flags
from render.gargoyles.board.room import face
from render.gargoyles.painter import GargoylesPainter
from render.gargoyles.theme import HEART
from render.kit.painter import Mark, Subject
from rules.gargoyles.model.choices import END, Advance, Go, PickUp, Shift, Spot, Strike, Whom
from rules.gargoyles.model.events import Declared, ItemMoved, Motion, Moved
from rules.gargoyles.model.world import Trace
from rules.gargoyles.play.action_finder import ActionFinder
from rules.gargoyles.play.danger import threatened
from tests.render.gargoyles.given import (
    CELLS,
    GAME,
    NAMES,
    PAINTER,
    around,
    at,
    night,
    panel,
    room_in,
    subject,
)
from tests.render.pictures import changed, seen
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
    marked = offers(state, choices=[choice])
    assert marked.reach | marked.targets == {SPOT}
    before, after = PAINTER.overview(subject(state, 0)), panel(state, choices=[choice])
    assert seen(before, after, around(SPOT)) >= 20


def test_squares_out_of_reach_are_dark():
    state = night()
    reach = ActionFinder(GAME.position(GAME.view(state, 0)), 0).reach
    marked, taken = offers(state, choices=[END]), state.world.taken(state.world.hero(0))
    assert marked.reach - taken == reach.keys()
    state.world.turn.lull = True
    plain, choosing = panel(state), panel(state, choices=[END])
    assert seen(plain, choosing, CELLS.box(at("K1"))) >= 20
    assert changed(*(each.crop(around(at("E9"), -8)) for each in (plain, choosing))) is None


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


@pytest.mark.parametrize("tags", ["A", "ABC", "ABCDEFG"])
@pytest.mark.parametrize("corner", ["E5", "H7", "L12"])
def test_letters_touch_their_figure_and_hide_neither_its_face_nor_its_life(tags, corner):
    game = given("ann:A1 bob:A2 xanatos:C3")
    position, square = game.game.position(game.view()), at("C3")
    cells = framing(position.pack.city, [at("A1"), at(corner)])
    (flag,) = letter_flags(room_in(position, cells), {square: tags})
    life = badges(position, cells, position.world.figures["xanatos"])[-1]
    assert overlap(flag.box, cells.box(square))
    assert not any(overlap(flag.box, box) for box in (face(cells, square), life.box))


def test_an_ally_is_not_ringed_as_a_target():
    state = night("reawakening")
    attack = [Strike("coldstone", at("A1"))]
    assert offers(state, choices=attack).targets
    state.world.figures["coldstone"].turned = True
    assert not offers(state, choices=attack).targets


def test_what_a_choice_goes_toward_is_pointed_at_from_the_edge():
    state = night()
    state.world.items["disk-1"].square = at("L1")
    marks = [Mark("A", [moved("B10", "D8")])]

    def tags(goal):
        shown = subject(state, 0, choices=[Go(at("D8"), goal), END], marks=marks)
        return PAINTER.city("panel", shown).overlay().tags

    assert len(tags("disk-1")) == len(tags("elisa")) + 1


def test_a_panel_widens_to_show_the_villain_whom_a_choice_goes_to():
    state = night()
    state.world.hero(0).square, state.world.figures["xanatos"].square = at("E7"), at("K7")
    marks = [Mark("A", [moved("E7", "J7")])]
    shown = subject(state, 0, choices=[Go(at("J7"), "xanatos"), END], marks=marks)
    assert in_view(PAINTER.city("panel", shown).cells, at("K7"))


def ground(pieces, corners, **more):
    game = given(pieces, **more)
    position = game.game.position(game.view(0))
    marked = highlights_in(position, Subject(game.view(0), NAMES, choices=[END]))
    cells = framing(position.pack.city, [*map(at, corners.split())])
    return ground_of(position, cells, marked), threatened(position)


def test_a_few_threatened_squares_are_marked():
    marked, unsafe = ground("ann:B7 bob:A1 xanatos:H7", "A5 F9")
    assert (marked.warning, marked.warned) == (Key.DANGER, marked.reach & unsafe)


def test_where_most_squares_are_threatened_the_others_are_marked():
    marked, unsafe = ground("ann:D7 bob:A1 xanatos:H7", "C5 H9")
    assert (marked.warning, marked.warned) == (Key.COVER, marked.reach - unsafe)


def test_where_all_are_threatened_the_map_has_a_red_border():
    game = given("ann:G7 bob:A1 xanatos:H7")
    game.real.turn.energy = 1
    picture = GargoylesPainter(game.game).city("panel", Subject(game.view(0), NAMES, choices=[END]))
    assert (picture.ground.warning, picture.ground.warned) == (Key.NO_COVER, set())
    left, top, *_ = picture.cells.bounds
    assert picture.draw(()).getpixel((left + 4, top + 4)) == HEART


def test_a_hero_with_no_actions_left_sees_the_villain_beside_them():
    game = given("dan:I4 bob:F8 xanatos:I3 demona:K4 coldstone:G7", tokens={"dan": 1})
    game.real.turn.energy = 0
    shown = Subject(game.view(0), NAMES, choices=[END])
    assert in_view(GargoylesPainter(game.game).city("panel", shown).cells, at("I3"))


def test_threats_show_only_while_a_hero_chooses_where_to_go():
    game, pictures = given("ann:B7 bob:A1 xanatos:H7"), []
    for game.real.turn.lull in (False, True):
        shown = Subject(game.view(0), NAMES, choices=[END])
        position = game.game.position(shown.view)
        picture = CityPicture(position, shown, highlights_in(position, shown), entire=True)
        pictures.append(picture.draw(()))
    assert seen(*pictures, CELLS.box(at("E7"))) >= 8
    assert not offers(night()).warns


def test_a_villain_who_is_put_somewhere_threatens_from_there():
    pack = altered("move = 3, strength = 3 }]", 'to = "B2", strength = 3 }]')
    _, unsafe = ground("ann:B7 bob:A1 xanatos:H7", "A5 F9", game=pack)
    assert at("C3") in unsafe
