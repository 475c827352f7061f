"""Every piece can be told apart in greyscale, a quarter of the size, after encoding."""

from string import ascii_uppercase

from render.kingdom.cards.gist import gists
from render.kingdom.cards.rooms import card_room, figure
from render.kingdom.cards.signs import coin, kind_sign, wound
from render.kit.colours import PAPER, WHITE
from render.kit.seats import SEAT_STYLES, token
from render.kit.signs import flag
from render.kit.sprites import tinted
from rules.core.engine.steps import Position
from rules.kingdom.model.terms import Kind, Way
from rules.kingdom.model.world import Trail
from tests.render.kingdom.given import PACK, board, card_tiles, layout_of, midgame
from tests.render.pictures import least_difference, on_a_grey_phone, shrunk


def test_any_two_dungeon_cards():
    position = Position(midgame().world, PACK)
    cards = (card_room(c, gists(position, c), 0, stop=c.stop) for c in PACK.cards.values())
    assert least_difference(shrunk(card.convert("RGBA")) for card in cards) >= 100


def test_seats_by_their_outline_alone():
    outlines = (tinted(token(seat, 74).getchannel("A"), WHITE) for seat in range(len(SEAT_STYLES)))
    assert least_difference(map(shrunk, outlines)) >= 30


def test_heroes_by_their_figures():
    assert least_difference(shrunk(figure(2, hero)) for hero in PACK.heroes.values()) >= 30


def test_kinds_by_their_outline_alone():
    assert least_difference(shrunk(kind_sign(kind, 80, WHITE, WHITE)) for kind in Kind) >= 30


def test_coins_and_wounds():
    assert least_difference(shrunk(sign(), PAPER) for sign in (coin, wound)) >= 15


def test_the_smallest_flags():
    assert least_difference(shrunk(flag(tag, (43, 66))) for tag in ascii_uppercase[:12]) >= 3


def test_who_stands_on_a_tile_of_the_board():
    state = midgame()
    heroes, tile = state.world.heroes, state.world.heroes[0].tile
    x, y = (round(axis / 4) for axis in layout_of(state).stand(tile))
    nodes = []
    for hero in heroes:
        occupant = heroes[state.world.hero_at(tile)]
        occupant.tile, hero.tile = hero.tile, tile
        nodes.append(on_a_grey_phone(board(state)).crop((x - 10, y - 10, x + 10, y + 10)))
    assert least_difference(nodes) >= 30


def test_the_path_and_which_way_it_went():
    state = midgame()
    world, pictures = state.world, [on_a_grey_phone(board(state))]
    world.turn.action = "hustle"
    start = world.heroes[0].tile
    lap = [(start + step) % len(world.ring) for step in range(len(world.ring) + 1)]
    for way, tiles in ((Way.CLOCKWISE, lap), (Way.COUNTERCLOCKWISE, lap[::-1])):
        world.trail = Trail(0, tiles, way, world.dealt)
        pictures.append(on_a_grey_phone(board(state)))
    assert least_difference(pictures) >= 60


def test_coins_lying_on_a_card():
    state, pictures = midgame(), []
    for coins in (0, 2, 4):
        state.world.ring[card_tiles(state)[0]].coins = coins
        pictures.append(on_a_grey_phone(board(state)))
    assert least_difference(pictures) >= 10
