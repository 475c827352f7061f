"""All the built-in content can be drawn whole, and told apart on a phone."""

import pytest

from render.gargoyles.board.figures import piece_size, small_size
from render.gargoyles.board.layout import shared_row
from render.gargoyles.board.pieces import enemy_piece, item_piece
from render.gargoyles.board.signs import stun
from render.gargoyles.cards.hand import NAME, NAME_WIDTH, TEXT_WIDTH, lines_of
from render.gargoyles.theme import BUILDINGS, SLATE
from render.kit.icons import known_icons
from render.kit.seats import SEAT_STYLES, token
from render.kit.text import PLAIN, shortened
from rules.core.engine.steps import Position
from rules.gargoyles.model.scenarios import goals
from rules.gargoyles.text.cards import card_text
from rules.gargoyles.text.scenarios import goal_label
from tests.render.gargoyles.given import CELLS, PACK, at, board, hand, night
from tests.render.pictures import least_difference, seen, shrunk

FIGURE, SMALL_ITEM = piece_size(CELLS), small_size(CELLS)


def test_every_icon_exists():
    assert {entry.icon for entry in PACK.entries.values()} <= known_icons().keys() - {"help"}


def test_every_building_has_its_colour():
    assert PACK.buildings.keys() == BUILDINGS.keys()


@pytest.mark.parametrize("scenario", PACK.scenarios)
def test_nothing_is_cut_short(scenario):
    position = Position(night(scenario, [None] * 5).world, PACK)
    for card in (*PACK.cards, *PACK.scenarios[scenario].cards):
        text = card_text(PACK, card)
        lines = lines_of(text, TEXT_WIDTH)
        assert " ".join(lines) == text
        assert max(map(PLAIN.width, lines)) <= TEXT_WIDTH
        assert NAME.width(f"{PACK.name(card)} x2") <= NAME_WIDTH
    aims = goals(position)
    for goal, (left, _, right, _) in zip(aims, shared_row(len(aims), 0, 0), strict=True):
        label, room = goal_label(PACK, goal), right - left - 20
        assert shortened(label, PLAIN, room) == label


@pytest.mark.parametrize("role", [*PACK.heroes, "xanatos"])
def test_a_hand_grows_from_nothing_to_the_whole_deck(role):
    state = night("battle", (role, None))
    player = state.world.players[0]
    cards, heights = player.hand.cards + player.deck.cards, []
    for player.hand.cards in ([], cards[:1], cards):
        heights.append(hand(state).height)
    assert heights[0] < heights[1] < heights[2] <= 1800


def test_copies_of_a_card_are_counted():
    state = night()
    state.world.players[0].hand.cards = ["protector"]
    one = hand(state)
    state.world.players[0].hand.cards *= 2
    assert seen(one, hand(state), (0, 0, *one.size)) >= 20


def test_any_two_kinds_of_piece_in_grey():
    pieces = [token(seat, FIGURE, "lion") for seat in range(len(SEAT_STYLES))]
    pieces += [
        enemy_piece(enemy, FIGURE, 1) for kind, enemy in PACK.enemies.items() if kind != "biker"
    ]
    pieces += [item_piece(item, 1, FIGURE - 14) for item in PACK.items.values()]
    pieces.append(enemy_piece(PACK.enemies["coldstone"], FIGURE, turned=True))
    assert least_difference(shrunk(piece, SLATE) for piece in pieces) >= 30


@pytest.mark.parametrize("kind", ["biker", "steel-clan"])
def test_minions_by_their_numbers_in_grey(kind):
    minions = (enemy_piece(PACK.enemies[kind], FIGURE, number) for number in range(1, 9))
    assert least_difference(map(shrunk, minions)) >= 5


def test_the_smallest_pieces_in_grey():
    disks = [item_piece(PACK.items["disk"], number, SMALL_ITEM) for number in (1, 2, 3)]
    book = item_piece(PACK.items["grimorum"], 0, SMALL_ITEM, held=True)
    assert least_difference(map(shrunk, [*disks, book, stun(SMALL_ITEM)])) >= 5


@pytest.mark.parametrize(("low", "high"), [("A10", "C10"), ("F2", "G2"), ("J1", "I2")])
def test_a_buildings_heights_in_grey(low, high):
    picture = board(night("reawakening"))
    roofs = [picture.crop(CELLS.box(at(square))) for square in (low, high)]
    assert seen(*roofs, (0, 0, 44, 48)) >= 10
