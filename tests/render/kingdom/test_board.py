"""The board shows what the table holds, and nothing that is hidden."""

import math
from concurrent.futures import ThreadPoolExecutor

import pytest
from PIL import Image, ImageChops, ImageStat

from render.catalogue import PAINTERS
from render.kingdom.board.corridor import Leg, head_piece, legs
from render.kingdom.board.news import news_of
from render.kingdom.cards.hand import _action_card
from render.kingdom.cards.rooms import banner_colour, card_room
from render.kingdom.theme import HEADER, MIDDLE, ROOM
from render.kit import fonts, icons, text
from render.kit.encoding import encode
from render.kit.page import WIDTH
from render.kit.sprites import blank, middle_of, stamp
from rules.catalogue import GAMES
from rules.kingdom.model.events import Claimed, Played, Wounds
from rules.kingdom.model.terms import Way
from rules.kingdom.model.world import Placed, Trail
from rules.kingdom.play.actions import CardPlay
from rules.kingdom.play.claiming import RingCard
from rules.kingdom.play.scoring import shown_scores
from rules.kingdom.text.summary import standings
from tests.render.kingdom.given import (
    GAME,
    NAMES,
    PACK,
    PAINTER,
    board,
    card_tiles,
    layout_of,
    midgame,
    plate_box,
    played,
    room_box,
    subject,
)
from tests.render.names import AWKWARD
from tests.render.pictures import changed, decoded, inside, seen

CW, CCW = Way.CLOCKWISE, Way.COUNTERCLOCKWISE


def test_every_game_has_a_painter():
    assert PAINTERS.keys() == GAMES.keys()


@pytest.mark.parametrize("players", GAME.seat_counts)
@pytest.mark.parametrize("dungeon", PACK.dungeons)
def test_a_game_is_drawn_from_set_up_to_the_end_within_the_limits(dungeon, players):
    states = played(players, dungeon)
    placing = GAME.setup([None] * players, {"dungeon": dungeon, "tiles": "chosen"}, 1).state
    for state in (placing, *states[::9], states[-1]):
        picture = board(state)
        assert picture.size == (1080, 1080)
        assert len(encode(picture)) <= 250 * 1024


@pytest.mark.parametrize("players", GAME.seat_counts)
def test_rooms_go_clockwise_without_touching_and_each_has_its_node_at_the_door(players):
    state = played(players)[0]
    layout, tiles = layout_of(state), range(len(state.world.ring))
    boxes = [room_box(state, tile) for tile in tiles] + [
        plate_box(state, s) for s in range(players)
    ]
    for index, (left, top, right, bottom) in enumerate(boxes):
        assert inside(boxes[index], (12, HEADER, WIDTH - 12, WIDTH - 12))
        assert all(
            b[0] > right or b[2] < left or b[1] > bottom or b[3] < top for b in boxes[:index]
        )
    assert layout.node(1)[0] > MIDDLE
    assert sorted(tiles, key=layout.distance) == list(tiles)
    for tile in tiles:
        nearest = min(tiles, key=lambda other: math.dist(layout.node(other), layout.rooms[tile]))
        assert nearest == tile


def test_encoding_keeps_the_colours():
    picture = board(midgame())
    error = ImageChops.difference(picture, decoded(picture))
    assert max(ImageStat.Stat(error).mean) < 2.5
    assert sum(error.convert("L").histogram()[32:]) < 200


@pytest.mark.parametrize("viewer", [None, 1])
def test_hidden_cards_leave_no_trace(viewer):
    state, other = midgame(), midgame()
    hand, deck = other.world.heroes[0].hand.cards, other.world.actions.cards
    swap = next(index for index, card in enumerate(deck) if card not in hand)
    hand[0], deck[swap] = deck[swap], hand[0]
    other.world.deck.cards.reverse()
    for draw in (PAINTER.board, PAINTER.panel, PAINTER.hand)[: 2 if viewer is None else 3]:
        assert encode(draw(subject(state, viewer))) == encode(draw(subject(other, viewer)))
    assert changed(PAINTER.hand(subject(state, 0)), PAINTER.hand(subject(other, 0)))


def test_the_score_is_on_its_players_plate():
    state = midgame()
    state.world.heroes[2].coins += 40  # In the lead, so that the plates keep their order.
    before = board(state)
    state.world.heroes[2].pile.append("gaudy-goblet")
    assert inside(changed(before, board(state)), plate_box(state, 2))


@pytest.mark.parametrize("tally", ["coins", "wounds"])
def test_coins_and_wounds_are_shown_apart_from_the_score(tally):
    state = midgame()
    left, top, right, bottom = plate_box(state, 1)
    tallies = (left, top, right - 112, bottom)
    before = board(state).crop(tallies)
    setattr(state.world.heroes[1], tally, 17)
    assert changed(before, board(state).crop(tallies))


def test_monsters_are_counted_on_a_plate_where_most_of_them_earns_a_bonus():
    state = midgame()
    state.world.heroes[1].coins += 40  # In the lead, so that the plates keep their order.
    left, top, right, bottom = plate_box(state, 1)
    tallies = (left, top, right - 112, bottom)
    before = board(state).crop(tallies)
    state.world.heroes[1].pile.append("gaudy-goblet")
    assert not changed(before, board(state).crop(tallies))
    state.world.heroes[1].pile.append("skeleton-intern")
    assert changed(before, board(state).crop(tallies))


def test_the_day_is_in_the_top_right_corner():
    state = midgame()
    before = board(state)
    state.world.day += 1
    assert inside(changed(before, board(state)), (MIDDLE, 0, WIDTH, HEADER))


def test_whoever_is_awaited_stands_out():
    state = midgame()
    waiting, idle = subject(state), subject(state)
    (seat,), idle.view.awaited = waiting.view.awaited, ()
    box = room_box(state, state.world.heroes[seat].tile)
    assert seen(PAINTER.board(waiting), PAINTER.board(idle), box) >= 100


def test_the_end_shows_the_final_scores_and_the_winner():
    state = GAME.codec.copy(played()[-1])
    for hero in state.world.heroes:
        hero.id, hero.pile, hero.coins, hero.wounds = "rockaneer", [], 0, 0
    state.world.ring[card_tiles(state)[0]] = None
    state.world.heroes[0].coins = 20
    before = board(state)
    state.world.heroes[1].pile = ["loot-mimic"]  # Takes the award for Monsters from everyone else.
    box = plate_box(state, 2)
    assert changed(before.crop(box), board(state).crop(box))
    state.world.heroes[3].coins = 40
    box = room_box(state, state.world.heroes[3].tile)
    assert changed(before.crop(box), board(state).crop(box))


def test_a_new_card_is_tagged():
    state = midgame()
    world, tile = state.world, card_tiles(state)[0]
    world.trail = Trail(0, [world.heroes[0].tile], None, world.dealt)
    before = board(state)
    world.ring[tile].number = world.dealt + 1
    assert inside(changed(before, board(state)), room_box(state, tile, (-6, -14, *ROOM)))


def test_a_still_board_tells_the_last_turn_and_no_earlier_one():
    state = midgame()
    state.world.heroes[1].pile.append("gold-coins")
    nap = Played(0, "power-nap", None, raised=False)
    turn = [
        Played(1, "tiptoe", CW, raised=False),
        Wounds(2, 2, "killsassin"),
        Claimed(1, "gold-coins", 0),
    ]
    position = GAME.position(GAME.view(state, None))
    scores = shown_scores(position, over=False)
    assert news_of(position, turn, NAMES) == (
        1,
        "wounded Green, claimed Gold Coins",
        ((1, scores[1] - 2, scores[1]), (2, scores[2] + 2, scores[2])),
    )
    rooms = [room_box(state, state.world.heroes[seat].tile) for seat in (1, 2)]
    for box in ((0, 0, WIDTH, HEADER), *rooms):
        assert seen(board(state), board(state, events=turn), box) >= 50
    emblem = room_box(state, state.world.heroes[1].tile, (0, 0, ROOM[0], 170))
    assert not changed(board(state).crop(emblem), board(state, events=turn).crop(emblem))
    assert changed(board(state, events=[nap]), board(state, events=[*turn, nap])) is None


def test_a_hero_on_a_card_leaves_its_value_in_view():
    state = midgame()
    tile = card_tiles(state)[0]
    before = board(state)
    state.world.heroes[0].tile = tile
    art, value = room_box(state, tile, (64, 8, 170, 60)), room_box(state, tile, (180, 8, 246, 40))
    assert changed(before.crop(art), board(state).crop(art))
    assert changed(before.crop(value), board(state).crop(value)) is None


def test_tiles_are_numbered_when_a_choice_names_one():
    state = midgame()
    bare, tile = PAINTER.panel(subject(state, 0)), card_tiles(state)[0]
    assert changed(bare, PAINTER.panel(subject(state, 0, choices=[RingCard("bloop", tile, 1)])))
    assert not changed(bare, PAINTER.panel(subject(state, 0, choices=[CardPlay("tiptoe", CW)])))


@pytest.mark.parametrize(
    ("tiles", "way", "stands", "action", "expected"),
    [
        ([10, 0, 1], CW, 1, None, [Leg(10, 0, 1), Leg(0, 1, 1)]),
        ([0, 10], CCW, 10, None, [Leg(0, 10, -1)]),
        ([3, 4], CW, 3, "hustle", [Leg(3, 4, 1)]),
        ([3, 4], CW, 5, None, [Leg(3, 4, 1), Leg(4, 5, 0)]),
        ([3, 4, 6], CW, 6, None, [Leg(3, 4, 1), Leg(4, 5, 0), Leg(5, 6, 1)]),
        ([3], None, 8, None, [Leg(3, 8, 0)]),
        ([3], None, 3, None, []),
    ],
    ids=["cw", "ccw", "mid-move", "tumble", "tumble between steps", "switch", "rest"],
)
def test_the_path_follows_the_trail(tiles, way, stands, action, expected):
    state = midgame()
    world = state.world
    for hero, tile in zip(world.heroes, (stands, 2, 7, 9), strict=True):
        hero.tile = tile
    world.turn.action = action
    before = board(state)
    world.trail = Trail(0, tiles, way, world.dealt)
    assert legs(world) == expected
    assert bool(changed(before, board(state))) == bool(expected)


@pytest.mark.parametrize("players", GAME.seat_counts)
def test_a_leap_between_any_two_tiles_stays_in_the_corridor(players):
    state = GAME.codec.copy(played(players)[0])
    world = state.world
    world.turn.action, size = None, len(world.ring)
    for start, end in ((0, 1), (0, size // 2), (1, size - 1), (size // 2, size // 2 + 1)):
        world.heroes[0].tile, world.trail = end, None
        before = board(state)
        world.trail = Trail(0, [start], None, world.dealt)
        assert inside(changed(before, board(state)), (268, 356, 812, 844))


def test_a_panel_shows_the_stops_that_only_its_player_has():
    state = midgame()
    seat, tile = state.world.turn.seat, card_tiles(state)[0]
    state.world.ring[tile] = Placed("skeleton-intern", 1)
    state.world.heroes[seat].pile.append("brute-squad-armor")
    box = room_box(state, tile)
    assert changed(board(state).crop(box), PAINTER.panel(subject(state, seat)).crop(box))


def test_a_hand_shows_each_of_up_to_four_cards():
    state, pictures = midgame(), set()
    cards = ["hustle", "sneak-attack", "power-nap", "nose-for-loot"]
    for held in range(len(cards) + 1):
        state.world.heroes[0].hand.cards = cards[:held]
        pictures.add(encode(PAINTER.hand(subject(state, 0))))
    assert len(pictures) == len(cards) + 1
    assert max(map(len, pictures)) <= 250 * 1024


def test_threads_draw_the_same_bytes():
    jobs = [(draw, subject(s, 0)) for s in played()[:8] for draw in (PAINTER.board, PAINTER.hand)]
    alone = [encode(draw(shown)) for draw, shown in jobs]
    for cached in (card_room, _action_card, text.label, icons.icon, fonts._letter, fonts.covers):
        cached.cache_clear()
    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(lambda job: encode(job[0](job[1])), jobs)) == alone


@pytest.mark.parametrize("name", AWKWARD.values(), ids=AWKWARD)
def test_a_name_stays_in_its_two_places(name):
    state = midgame()
    usual, picture = board(state), board(state, names=(name, *NAMES[1:]))
    assert changed(usual, picture)
    left, top, right, _ = plate_box(state, 0)
    before_the_score = (left + 84, top, right - 110, top + 50)
    in_the_room = room_box(state, state.world.heroes[0].tile, (6, 126, 248, 186))
    for box in (before_the_score, in_the_room):
        for image in (usual, picture):
            image.paste(Image.new("RGB", (box[2] - box[0], box[3] - box[1])), box)
    assert changed(usual, picture) is None


@pytest.mark.parametrize("players", GAME.seat_counts)
def test_a_walks_arrowhead_reaches_into_its_own_room_or_towards_it(players):
    layout = layout_of(played(players)[0])
    for tile, room in enumerate(layout.rooms):
        sheet = blank((WIDTH, WIDTH))
        stamp(sheet, *head_piece(layout, tile, (255, 0, 0)))
        head = middle_of(sheet.getchannel("A").getbbox())
        assert math.dist(head, room) < math.dist(layout.node(tile), room) - 8


def test_the_scores_go_down_in_the_order_of_the_standings():
    orders = set()
    for state in (*played()[::4], played()[-1]):
        view, picture = GAME.view(state, None), board(state)
        lines = standings(GAME.position(view), NAMES, over=view.over)
        order = tuple(NAMES.index(line.split(":")[0]) for line in lines)
        for place, seat in enumerate(order):
            x, y = layout_of(state).plate(place)
            assert picture.getpixel((x + 92, y + 30)) == banner_colour(seat)
        orders.add(order)
    assert len(orders) > 2
