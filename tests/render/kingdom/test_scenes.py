"""A turn's animation tells each thing that happened, and comes to the board that follows it."""

import re
from itertools import islice
from math import dist

import pytest
from msgspec.structs import replace

from benchmarks.animation import posts
from render.kingdom.board.corridor import Leg, leg_piece, legs, route
from render.kingdom.board.layout import layout_for
from render.kingdom.board.news import news_of
from render.kingdom.board.pieces import Pieces
from render.kingdom.cards.gist import gists
from render.kingdom.cards.signs import badge, change_chip
from render.kingdom.painter import KingdomPainter
from render.kingdom.theme import SIZE
from render.kit.captions import fits_caption
from render.kit.painter import Subject, Turn
from render.kit.scene import BLOW
from render.kit.seats import seat_colour
from render.kit.sprites import blank
from rules.core.engine.events import Record, events_of, known_to
from rules.kingdom.model.events import Coins, DayEnded, Played, Shoved
from rules.kingdom.text.summary import ranked_scores
from tests.render.kingdom.given import GAME, NAMES, PAINTER
from tests.rules.kingdom.given import Has, given
from tests.rules.kingdom.test_extras import GAME as WITH_EXTRAS


def scene_of(match, *keys):
    before, told = match.view(None), len(match.records)
    match.play(*keys)
    after = Subject(match.view(None), NAMES[: len(match.world.heroes)])
    turn = Turn(before, known_to(match.records[told:], None), after)
    (scene,) = KingdomPainter(match.game).scenes(before, turn)
    return scene, Pieces(match.game.position(after.view), after.names, None)


def places(scene, sprite):
    """Where the sprite is seen, frame by frame, with no repeats."""
    seen = (each.at for shot in scene.shots for each in shot.sprites if each.sprite is sprite)
    return list(dict.fromkeys(seen))


def test_each_thing_that_matters_has_its_beat():
    scene, _ = scene_of(given("A thorns imp B ...", Has("stabber")), "move2:cw")
    assert scene.captions == [
        "Red played Move2 to move 2 steps clockwise",
        "Red passed Thorns and took 1 wound",
        "Red landed on Imp and took 1 wound",
        "Red the Stabber landed next to Blue: Blue took 2 wounds",
        "Red claimed Imp",
        "New from the deck: Fresh",
    ]


def test_a_moves_caption_leaves_its_other_rules_to_the_post():
    scene, _ = scene_of(given(a=Has("strider")), "sneak:cw:raised")
    assert scene.captions[0] == "Red played Sneak (1 extra step) to move 4 steps clockwise"


def test_a_blow_across_empty_tiles_says_so_and_stops_short_of_the_victims_name():
    scene, pieces = scene_of(given("A . _ B ...", Has("stabber")), "move1:cw")
    beat = scene.captions.index("Next to the Stabber (ignoring empty tiles): Blue took 2 wounds")
    frame = [shot for shot in scene.shots if not shot.passing][beat]
    page = blank(SIZE)
    for each in frame.sprites:
        page.paste(each.sprite, each.box[:2], each.sprite.convert("RGBA"))
    left, top, right, bottom = pieces.layout.interior(3)
    room = page.crop((left + 4, top + 4, right - 4, bottom - 4))
    assert (*BLOW.colour, 255) in {colour for _, colour in page.getcolors(1 << 20)}
    assert (*BLOW.colour, 255) not in {colour for _, colour in room.getcolors(1 << 20)}


@pytest.mark.parametrize("start", range(10))
def test_a_blow_from_the_corridor_hides_nothing_of_the_card_landed_on(start):
    ring = ["."] * 10
    ring[start], ring[(start + 2) % 10] = "A", "B"
    scene, pieces = scene_of(given(" ".join(ring), Has("stabber")), "move1:cw")
    beat = next(n for n, caption in enumerate(scene.captions) if "Blue took" in caption)
    page = blank(SIZE)
    for each in [shot for shot in scene.shots if not shot.passing][beat].sprites:
        page.paste(each.sprite, each.box[:2], each.sprite.convert("RGBA"))
    card = page.crop(pieces.layout.interior((start + 1) % 10))
    assert (*BLOW.colour, 255) in {colour for _, colour in page.getcolors(1 << 20)}
    assert (*BLOW.colour, 255) not in {colour for _, colour in card.getcolors(1 << 20)}


def test_a_raised_cards_caption_is_whole():
    turns = [turn for seed in (1, 2) for post in posts(GAME, 4, {}, seed, None) for turn in post]
    turns = [t for t in turns if any(isinstance(e, Played) and e.raised for e in t.after.events)]
    scenes = (scene for turn in turns for scene in PAINTER.scenes(turn.before, turn))
    raised = [c for scene in scenes for c in scene.captions if "(1 extra" in c]
    assert any("(1 extra coin)" in caption or "(1 extra heal)" in caption for caption in raised)
    assert all(fits_caption(caption, blank((96, 96))) for caption in raised)


def test_captions_explain_a_value_that_is_not_the_printed_one_and_a_card_that_comes_again():
    scene, _ = scene_of(given("A curse ... B", Has("flipper"), deck="curse " * 3), "move1:cw")
    assert scene.captions[1:] == [
        "Red claimed Curse: Red's Flipper hero turns −3 into +3",
        "New from the deck: another Curse",
    ]


@pytest.mark.parametrize(
    ("hero", "ring", "lunges"), [("thief", "A . B ...", False), ("stabber", "A . . B ...", True)]
)
def test_a_blow_is_aimed_at_the_wounded_and_not_against_a_stolen_coin(hero, ring, lunges):
    scene, _ = scene_of(given(ring, Has(hero), Has(coins=2)), "move2:cw")
    beat = next(n for n, caption in enumerate(scene.captions) if "Red the " in caption)
    frame = [shot for shot in scene.shots if not shot.passing][beat]
    images = (each.sprite.convert("RGB") for each in frame.sprites)
    colours = {colour for image in images for _, colour in image.getcolors(1 << 20)}
    assert (BLOW.colour in colours) is lunges


def test_the_hero_walks_the_corridor_and_hides_no_card():
    scene, pieces = scene_of(given("A ... imp B ."), "move2:ccw")
    doors = [pieces.layout.node(tile) for tile in range(9)]
    stops = [doors.index(at) for at in places(scene, pieces.walker(0)) if at in doors]
    assert [tile for tile in stops if tile != 7] == [0, 8, 6]
    assert places(scene, pieces.figure(0)) == [pieces.layout.stand(6)]


@pytest.mark.parametrize(
    ("play", "steps"), [("move1:cw", 1), ("move4:cw", 4), ("move7:ccw", 7), ("twice:cw", 2)]
)
def test_there_is_a_dot_for_each_step_whoever_is_jumped(play, steps):
    match = given("A B . C ...")
    scene, pieces = scene_of(match, play)
    arrows = [leg_piece(pieces.layout, leg, seat_colour(0)) for leg in legs(match.world)]
    assert len(arrows) == steps
    assert all(each in [(p.sprite, p.at) for p in scene.shots[-1].sprites] for each in arrows)


@pytest.mark.parametrize(
    ("play", "deed"),
    [("twice:cw", "claimed Gem and Imp"), ("switch:seat2", "changed places with Blue")],
)
def test_the_resting_picture_names_what_the_turn_came_to(play, deed):
    match = given("A gem imp ... B").play(play)
    position = match.game.position(match.view(None))
    assert news_of(position, events_of(match.records), NAMES).deed == deed


@pytest.mark.parametrize(
    ("wounds", "deed", "marked"),
    [(1, "claimed Blank", [0]), (2, "set back Blue, claimed Blank", [0, 1])],
)
def test_a_rival_who_was_both_wounded_and_healed_is_named_by_the_sum(wounds, deed, marked):
    match = given("A B ...", Has("medic", wounds=wounds), Has(wounds=3)).play("share:cw")
    news = news_of(match.game.position(match.view(None)), events_of(match.records), NAMES)
    assert (news.deed, [seat for seat, _, _ in news.scores]) == (deed, marked)


@pytest.mark.parametrize("dungeon", ["hateskull", "mines", "labyrinth"])
def test_the_resting_picture_gives_a_cause_for_every_rival_whose_score_it_marks(dungeon):
    marked = 0
    for turn in (
        t
        for seed in range(4)
        for ts in posts(GAME, 4, {"dungeon": dungeon}, seed, None)
        for t in ts
    ):
        news = news_of(GAME.position(turn.after.view), events_of(turn.records), NAMES)
        if any(isinstance(record.event, DayEnded) for record in turn.records):
            continue  # What that pays is not the mover's doing.
        rivals = {NAMES[seat] for seat, _, _ in news.scores if seat != news.mover}
        named = set(NAMES).intersection(re.findall(r"\w+", news.deed.replace("Gold Coins", "")))
        moved = {NAMES[r.event.other] for r in turn.records if isinstance(r.event, Shoved)}
        named -= moved - rivals
        assert named == rivals or (rivals and " rival" in news.deed) or "places" in news.deed
        marked += len(rivals)
    assert marked


def test_a_card_claimed_from_afar_leaves_a_mark_where_it_lay():
    scene, pieces = scene_of(given("A gem B ... imp"), "whirl")
    rooms = pieces.layout.rooms
    assert set(places(scene, badge("CLAIMED", seat_colour(0)))) == {rooms[1], rooms[8]}


def test_a_caption_bears_the_token_of_whoever_caused_the_effect():
    scene, _ = scene_of(given("A B ..."), "barge:cw")
    beat = next(n for n, caption in enumerate(scene.captions) if "Blue took" in caption)
    band = [shot for shot in scene.shots if not shot.passing][beat].sprites[-1].sprite
    shown = {colour for _, colour in band.getcolors(1 << 20)}
    assert seat_colour(0) in shown
    assert seat_colour(1) not in shown


def test_a_score_changes_with_each_beat():
    match = given("A thorns imp ... B")
    scene, pieces = scene_of(match, "move2:cw")
    beats = [{id(each.sprite) for each in shot.sprites} for shot in scene.shots if not shot.passing]
    for shown, (wounds, score) in zip(
        beats, [(0, 0), (1, -1), (2, -2), (2, 0), (2, 0)], strict=True
    ):
        assert id(pieces.plate(0, replace(match.a, wounds=wounds), score)) in shown


@pytest.mark.parametrize(
    ("players", "options"),
    [(2, {"dungeon": "labyrinth", "tiles": "chosen"}), (4, {"dungeon": "mixed"})],
)
def test_every_turn_ends_with_its_pieces_where_the_next_board_has_them(players, options):
    for turn in (turn for turns in posts(GAME, players, options, 5, None) for turn in turns):
        position = GAME.position(turn.after.view)
        world, pieces = position.world, Pieces(position, turn.after.names, None)
        for scene in PAINTER.scenes(turn.before, turn) if not world.turn.action else ():
            shown = [(each.sprite, each.at) for each in scene.shots[-1].sprites]
            scores = ranked_scores(position, over=False)
            assert all(pieces.room(tile) in shown for tile in range(len(world.ring)))
            for seat, hero in enumerate(world.heroes):
                at = pieces.layout.plate([*scores].index(seat))
                assert (pieces.plate(seat, hero, scores[seat]), at) in shown
                assert (pieces.figure(seat), pieces.layout.stand(hero.tile)) in shown


def test_a_turn_plays_with_no_causes_and_without_its_first_records():
    captions = []
    for turn, *_ in islice(posts(GAME, 4, {"dungeon": "mixed"}, 2, None), 12):
        records = [Record(record.event) for record in turn.records[2:]]
        captions += [
            each
            for scene in PAINTER.scenes(turn.before, Turn(turn.before, records, turn.after))
            for each in scene.captions
        ]
    assert sum(bool(re.search(" claimed | had to claim ", caption)) for caption in captions) >= 8


def test_a_card_that_counts_its_family_shows_what_it_then_deals():
    scene, pieces = scene_of(given("A law blob ... B"), "move1:cw")
    assert pieces.room(2) in [(each.sprite, each.at) for each in scene.shots[-1].sprites]


@pytest.mark.parametrize("coins", [0, 2])
def test_a_jump_is_told_once_the_mover_has_reached_the_rival(coins):
    scene, pieces = scene_of(given("A B . ...", Has("thief"), Has(coins=coins)), "move1:cw")
    beat = next(n for n, caption in enumerate(scene.captions) if "Blue" in caption)
    frame = [shot for shot in scene.shots if not shot.passing][beat]
    assert [p.at for p in frame.sprites if p.sprite is pieces.walker(0)] == [pieces.layout.node(1)]


@pytest.mark.parametrize("ring", ["A thorns ... B", ". A thorns ... B", ". . A thorns ... B"])
def test_a_change_of_points_hides_no_figure(ring):
    scene, pieces = scene_of(given(ring), "move2:cw")
    frame = [shot for shot in scene.shots if not shot.passing][1]
    at = {id(each.sprite): each.at for each in frame.sprites}
    assert dist(at[id(change_chip(-1))], at[id(pieces.walker(0))]) >= 88


def test_extra_cards_and_turns_are_named_on_the_card_and_at_the_hero():
    match = given("A scroll ... B", Has(hand="dash"), game=WITH_EXTRAS)
    position = WITH_EXTRAS.position(match.view())
    on_cards = [gists(position, position.pack.cards[card]) for card in ("scroll", "boots")]
    assert on_cards == [(("land", "draw 2 cards"),), (("land", "go again"),)]

    scene, _ = scene_of(match, "dash:cw")

    for words in ("DRAW 2", "DRAW 1", "GO AGAIN"):
        assert places(scene, badge(words, seat_colour(0)))


def test_a_look_at_a_hand_is_named_and_is_no_blow():
    scene, _ = scene_of(given("A B ...", b=Has("peeker")), "move1:cw")
    beat = next(n for n, caption in enumerate(scene.captions) if " saw " in caption)
    sprites = [each.sprite for each in [s for s in scene.shots if not s.passing][beat].sprites]
    colours = {colour for each in sprites for _, colour in each.convert("RGB").getcolors(1 << 20)}
    assert BLOW.colour not in colours
    assert badge("SEES HAND", seat_colour(1)) in sprites


def test_a_change_of_places_between_any_neighbours_has_room_for_a_shaft():
    layout = layout_for(10, 3)
    ways = (route(layout, Leg(tile, (tile + 1) % 10, 0)) for tile in range(10))
    assert min(dist(way[0], way[-1]) for way in ways) > 140


@pytest.mark.parametrize(("robbed", "net"), [(0, [1]), (1, [])])
def test_a_net_change_counts_what_the_days_end_paid(robbed, net):
    match = given("A B ...", Has(), Has(coins=2))
    events = [Played(0, "move1", None, raised=False)]
    events += [Coins(1, -robbed, "gem")] if robbed else []
    events += [DayEnded(1), Coins(1, 1, "gem")]
    news = news_of(match.game.position(match.view(None)), events, NAMES)
    assert [new - old for _, old, new in news.scores] == net
