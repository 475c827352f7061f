"""Each fact of the position shows where it belongs, and nothing hidden shows at all."""

from itertools import combinations
from random import Random

import pytest

from render.gargoyles.board.arrows import passes
from render.gargoyles.board.buildings import roof_sign, signpost, street_sign
from render.gargoyles.board.camera import framing
from render.gargoyles.board.figures import TAG_HEIGHT, badges, body, overlap
from render.gargoyles.board.key import Key, key_lines
from render.gargoyles.board.layout import GOAL_HEIGHT, GOALS_TOP, KEY_TOP, PLATES_TOP, plate_boxes
from render.gargoyles.board.name_tags import name_tags
from render.gargoyles.board.plates import WORDS_LEFT
from render.kit.encoding import encode
from render.kit.page import WIDTH
from rules.core.computer.playout import random_play
from rules.core.geometry.grid import Square
from rules.gargoyles.model.terms import Ending
from rules.gargoyles.model.world import Attack, Trace
from tests.render.gargoyles.given import (
    CELLS,
    GAME,
    NAMES,
    PACK,
    PAINTER,
    around,
    at,
    board,
    hand,
    night,
    panel,
    room_in,
    subject,
)
from tests.render.names import AWKWARD
from tests.render.pictures import changed, inside, seen

HEADLINE = (0, 0, WIDTH, GOALS_TOP)
GOALS = (0, GOALS_TOP, WIDTH, GOALS_TOP + GOAL_HEIGHT)


def all_differ(pictures, box, least):
    return all(seen(*pair, box) >= least for pair in combinations(pictures, 2))


@pytest.mark.parametrize(
    ("scenario", "name", "field", "values"),
    [
        ("information", "goliath", "life", (12, 7, 2)),
        ("information", "xanatos", "life", (5, 4)),
        ("information", "steel-clan-1", "life", (2, 1)),
        ("information", "steel-clan-1", "stunned", (False, True)),
        ("reawakening", "coldstone", "turned", (False, True)),
        ("temptation", "enslaved", "marks", (0, 1, 2)),
        ("temptation", "enslaved", "stunned", (False, True)),
    ],
)
def test_a_figure_shows_its_condition(scenario, name, field, values):
    state, pictures = night(scenario), []
    figure = state.world.figures[name]
    for value in values:
        setattr(figure, field, value)
        pictures.append(board(state))
    assert all_differ(pictures, around(figure.square), 8)


def test_an_item_is_absent_carried_or_underfoot():
    state = night("temptation")
    book, hero = state.world.items["grimorum"], state.world.hero(0)
    pictures = [board(state)]
    for book.holder, book.square in ((hero.id, None), (None, hero.square)):
        pictures.append(board(state))
    assert all_differ(pictures, around(hero.square), 20)


@pytest.mark.parametrize("square", ["E9", "I3"], ids=["alone", "under a figure"])
def test_every_disk_of_a_pile_shows(square):
    state = night()
    state.world.figures["xanatos"].square = at("I3")
    pictures = [board(state)]
    for disk in state.world.items.values():
        disk.square = at(square)
        pictures.append(board(state))
    assert all_differ(pictures, around(at(square)), 20)


@pytest.mark.parametrize("track", ["night", "spells"])
def test_moons_and_spells_are_counted(track):
    state, pictures = night("temptation"), []
    for cards in range(5):
        setattr(state.world, track, ["incantation"] * cards)
        pictures.append(board(state))
    assert all_differ(pictures, HEADLINE, 5)


def test_progress_and_danger_fill_different_goals():
    state, pictures = night(), []
    for square in ("E9", "A12", "K1"):
        state.world.items["disk-1"].square = at(square)
        pictures.append(board(state))
    assert all_differ(pictures, GOALS, 60)


def test_each_ending_is_announced():
    state, pictures = night(), []
    for state.world.ending in (None, *Ending):
        pictures.append(board(state))
    assert all_differ(pictures, HEADLINE, 200)


def test_moves_by_each_side_and_attacks_look_different():
    state, line = night(), (at("E12"), at("K12"))
    pictures = [board(state)]
    moves = [Trace("goliath", line), Trace("xanatos", line[::-1])]
    for trace in (*moves, Trace("steel-clan-8", line, 2)):
        state.world.trail = [trace]
        pictures.append(board(state))
    assert all_differ(pictures, (*around(line[0])[:2], *around(line[1])[2:]), 20)


@pytest.mark.parametrize("window", [("D4", "E5"), ("A1", "H7")], ids=["close", "middling"])
def test_a_figure_in_a_close_view_keeps_its_name_and_life_inside_its_square(window):
    state = night("temptation")
    cells, position = framing(PACK.city, [*map(at, window)]), GAME.position(GAME.view(state, None))
    for figure in position.world.figures.values():
        parts = [body(position, cells, figure), *badges(position, cells, figure)]
        assert all(inside(part.box, cells.box(figure.square)) for part in parts)
        assert parts[1].sprite.height == TAG_HEIGHT


def test_the_key_explains_only_the_marks_in_the_picture():
    state = night()
    pictures = [board(state)]
    state.world.figures["steel-clan-1"].stunned = True
    pictures.append(board(state))
    state.world.trail = [Trace("xanatos", (at("E12"), at("K12")))]
    assert all_differ([*pictures, board(state)], (0, KEY_TOP, WIDTH, PLATES_TOP), 50)


def test_a_crowded_key_takes_a_second_line_and_loses_nothing():
    keys, items = frozenset(Key), tuple(PACK.items.values())
    full = key_lines(keys, items[:1])
    assert len(full) == 2
    assert all(key_lines(keys - {key}, items[:1]) != full for key in Key)
    assert key_lines(keys, ()) != full


def test_a_name_with_a_line_is_neither_beside_another_figure_nor_led_across_one():
    state, led = night(roles=[None] * 5), 0
    for seed in range(12):
        block = [Square(column, row) for column in range(4) for row in range(4)]
        Random(seed).shuffle(block)
        for figure, square in zip(state.world.figures.values(), block, strict=False):
            figure.square = square
        position = GAME.position(GAME.view(state, None))
        crowd = list(position.world.figures.values())
        tags, lines = name_tags(position, room_in(position, CELLS), crowd)
        led += len(lines)
        for start, end, _ in lines:
            (name,) = (tag for tag in tags if tag.at == start)
            for other in (body(position, CELLS, figure) for figure in crowd):
                if other.at != end:
                    left, top, right, bottom = other.box
                    assert not overlap(name.box, (left - 20, top - 20, right + 20, bottom + 20))
                    assert not passes(start, end, other.at, 30)
    assert led


def test_a_building_is_named_whole_or_not_at_all():
    views = (framing(PACK.city, [at(square)]) for square in ("F6", "J6"))
    cut, whole = (street_sign(PACK.city, cells, "warehouse", "Warehouse") for cells in views)
    assert (cut is None, whole is None) == (True, False)


def test_the_eyrie_is_named_where_it_is_in_view_and_nowhere_else():
    corner, below = (framing(PACK.city, [*map(at, view)]) for view in (("B2", "I8"), ("C4", "L12")))
    assert inside(roof_sign(PACK.city, corner, "eyrie", "Eyrie").box, corner.bounds)
    assert not any(sign(PACK.city, below, "eyrie", "Eyrie") for sign in (roof_sign, street_sign))


def test_a_signpost_to_the_eyrie_keeps_off_figures_and_goes_once_it_is_in_view():
    far, near = (framing(PACK.city, [at(square)]) for square in ("C10", "I3"))
    assert signpost(PACK.city, near, "eyrie", "Eyrie", ()) is None
    assert inside(signpost(PACK.city, far, "eyrie", "Eyrie", ()).box, far.box(at("F8")))
    assert signpost(PACK.city, far, "eyrie", "Eyrie", [at("F8")]).at != far.centre(at("F8"))


def test_blows_on_one_square_add_up():
    state, pictures, line = night(), [], (at("E12"), at("K12"))
    for blows in ((1, 2), (3, 0), (1, 1)):
        state.world.trail = [Trace("xanatos", line, damage) for damage in blows]
        pictures.append(board(state))
    assert changed(pictures[0], pictures[1]) is None
    assert inside(changed(pictures[0], pictures[2]), around(line[1]))


def test_an_attack_under_way_is_drawn():
    state = night()
    before = board(state)
    state.world.attack = Attack("xanatos", "goliath", 3)
    assert seen(before, board(state), CELLS.bounds) >= 100


def test_a_plate_shows_who_is_awaited():
    state, plate = night(), plate_boxes(2)[1]
    pictures = [board(state)]
    state.agenda[-1].seat = 1
    pictures.append(board(state))
    assert all_differ(pictures, plate, 8)


@pytest.mark.parametrize("name", AWKWARD.values(), ids=AWKWARD)
def test_a_name_stays_on_its_line(name):
    state = night(roles=[None] * 5)
    left, top, right, bottom = plate_boxes(5)[0]
    difference = changed(board(state), board(state, names=(name, *NAMES[1:])))
    assert inside(difference, (left + WORDS_LEFT, top, right, bottom))


@pytest.mark.parametrize("other", [1, 2], ids=["a hero's", "Xanatos's"])
def test_hidden_cards_change_only_their_owners_pictures(other):
    state = night("battle", ("goliath", "elisa", "xanatos"))
    before, own = [board(state), panel(state), hand(state)], hand(state, other)
    player = state.world.players[other]
    cards, size = player.deck.cards + player.hand.cards, len(player.hand)
    player.hand.cards, player.deck.cards = cards[:size], cards[size:]
    assert [board(state), panel(state), hand(state)] == before
    assert hand(state, other) != own


@pytest.mark.parametrize(
    ("scenario", "seats"), list(zip(PACK.scenarios, (2, 3, 4, 5), strict=True))
)
def test_a_game_draws_from_set_up_to_its_end(scenario, seats):
    options = {"scenario": scenario, "squares": "chosen"}
    states = [decision.result.state for decision in random_play(GAME, seats, options, 1)]
    for state in (*states[:: len(states) // 4 + 1], states[-1]):
        picture = PAINTER.board(subject(state))
        assert picture.size == (1080, 1080)
    assert len(encode(picture)) <= 250 * 1024
