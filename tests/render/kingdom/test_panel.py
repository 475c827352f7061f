"""A panel flags where each choice leads."""

from string import ascii_uppercase

import pytest
from PIL import Image

from render.kingdom.board.flags import tags_by_tile
from render.kingdom.painter import KingdomPainter
from render.kit.painter import Mark, Subject
from rules.core.engine.steps import Position
from rules.kingdom.model.events import (
    Claimed,
    Entered,
    Halted,
    HeroPlaced,
    Landed,
    Played,
    Switched,
)
from rules.kingdom.model.terms import Way
from rules.kingdom.model.world import Trail
from rules.kingdom.play.featuring import MOST_FEATURED
from tests.render.kingdom.given import (
    GAME,
    NAMES,
    PACK,
    PAINTER,
    card_tiles,
    layout_of,
    midgame,
    played,
    room_box,
    subject,
)
from tests.render.pictures import changed, inside
from tests.rules.kingdom.given import B, Has, given

TAGS = ascii_uppercase[:12]


def panel(state, tags, tile):
    marks = [Mark(tag, [Halted(0, tile)]) for tag in tags]
    return PAINTER.panel(subject(state, 0, marks=marks))


@pytest.mark.parametrize(
    ("events", "tiles"),
    [
        ([Entered(0, 1), Entered(0, 2), Landed(0, 2, "x", False), Claimed(0, "x", 2)], {2}),
        ([Entered(0, 1), Claimed(0, "x", 1), Entered(0, 2), Landed(0, 2, "y", False)], {1, 2}),
        ([Entered(0, 1), Entered(0, 2)], {2}),
        ([Entered(0, 1), Landed(0, 1, "x", False), Entered(0, 2)], {1, 2}),
        ([Entered(0, 1), Halted(0, 4)], {4}),
        ([Switched(0, 1, 5)], {5}),
        ([HeroPlaced(0, 6)], {6}),
        ([Played(0, "power-nap", None, False)], {9}),
        ([Played(0, "hustle", None, False)], set()),
    ],
    ids=["land", "grab", "asked", "asked later", "halt", "switch", "place", "rest", "unsteered"],
)
def test_a_choice_is_flagged_where_it_ends_or_claims(events, tiles):
    world = midgame().world
    world.heroes[0].tile = 9
    assert tags_by_tile([Mark("A", events)], Position(world, PACK)) == {
        tile: ["A"] for tile in tiles
    }


def test_a_card_claimed_on_the_way_is_flagged_apart_from_the_end_of_the_move():
    played = Played(0, "sneak-attack", Way.CLOCKWISE, False)
    events = [played, Entered(0, 1), Claimed(0, "x", 1), Entered(0, 2), Landed(0, 2, "y", False)]
    position = Position(midgame().world, PACK)
    assert tags_by_tile([Mark("A", events)], position) == {1: ["+A"], 2: ["A"]}


def test_every_card_that_can_be_played_in_a_real_game_is_flagged():
    for state in (state for state in played()[:-1] if state.world.turn.action is None):
        prompt = GAME.prompts(state)[0]
        if not prompt.question.secret:
            continue
        view = GAME.view(state, prompt.seat)
        forecasts = GAME.forecasts(view, prompt, [choice.key for choice in prompt.choices])
        marks = [Mark(str(index), forecast.path) for index, forecast in enumerate(forecasts)]
        flagged = {
            tag for tags in tags_by_tile(marks, GAME.position(view)).values() for tag in tags
        }
        assert flagged >= {mark.tag for mark in marks}


@pytest.mark.parametrize("on_card", [True, False])
def test_each_of_twelve_letters_on_one_tile_is_seen(on_card):
    state = midgame()
    tile = card_tiles(state)[0] if on_card else state.world.heroes[0].tile
    full, taken = panel(state, TAGS, tile), Image.new("1", (1080, 1080))
    for tag in TAGS:
        box = changed(full, panel(state, TAGS.replace(tag, "X"), tile))
        assert inside(box, room_box(state, tile, (-6, -6, 254, 224)))
        assert box[3] - box[1] >= 24  # A capital of 36 px type.
        assert taken.crop(box).getbbox() is None
        taken.paste(1, box)


@pytest.mark.parametrize("letters", [1, 2, 3, MOST_FEATURED])
def test_flags_hide_no_name_or_value(letters):
    state = midgame()
    tile = card_tiles(state)[0]
    bare, flagged = panel(state, "", tile), panel(state, TAGS[:letters], tile)
    assert changed(bare, flagged)
    for part in ((8, 68, 246, 216), (174, 8, 246, 68)):
        box = room_box(state, tile, part)
        assert changed(bare.crop(box), flagged.crop(box)) is None


def test_a_flag_on_the_awaited_hero_leaves_no_half_of_a_badge():
    state = midgame()
    marks = [Mark("A", [Halted(0, state.world.heroes[state.world.turn.seat].tile)])]
    waiting, idle = (subject(state, 0, marks=marks) for _ in range(2))
    idle.view.awaited = ()
    assert changed(PAINTER.panel(waiting), PAINTER.panel(idle)) is None


def test_flags_hide_no_figure_that_stands_on_a_card():
    state = midgame()
    tile, start = card_tiles(state)[0], state.world.heroes[0].tile
    state.world.heroes[0].tile = tile
    before, box = panel(state, "AB", tile), room_box(state, tile, (0, 0, 254, 200))
    state.world.heroes[0].tile = start
    after = panel(state, "AB", tile)
    assert changed(before.crop(box), after.crop(box)) is None
    x, y = map(round, layout_of(state).node(tile))
    assert before.getpixel((x, y)) != after.getpixel((x, y))


def test_the_last_path_gives_way_to_the_flags_unless_its_move_is_under_way():
    state = midgame()
    world, tile = state.world, card_tiles(state)[0]
    start, without = world.heroes[0].tile, panel(state, "A", tile)
    world.trail = Trail(0, [start, world.next_tile(start, Way.CLOCKWISE)], Way.CLOCKWISE, 99)
    assert changed(without, panel(state, "A", tile)) is None
    world.turn.action = "hustle"
    assert changed(without, panel(state, "A", tile))


@pytest.mark.parametrize(
    ("ring", "has", "key", "tiles"),
    [
        ("A thorns B gem ...", Has(pile="marbles"), "move2:cw", {3}),
        ("A wall gem tip ... B", Has(pile="axe"), "move2:cw", {1, 3}),
        ("A gem B ... curse", Has(pile="opal"), "move1", {1, 8}),
    ],
    ids=["one end", "stop or skip", "steered"],
)
def test_a_choice_that_meets_a_question_is_flagged_where_it_can_end(ring, has, key, tiles):
    match = given(ring, has, Has(pile="tip"))
    marks = [Mark("A", match.forecast(key).path)]
    assert tags_by_tile(marks, match.game.position(match.view())).keys() == tiles


def test_the_answers_to_a_trade_are_not_flagged():
    peeker = Has("peeker", hand="nap")
    match = given("A B gem ...", Has(hand="move1 whirl"), peeker, orders={B: {"trade": "ask"}})
    match.play("move1:cw")
    painter, marks = KingdomPainter(match.game), [Mark("A", match.forecast("keep").path)]
    bare, marked = (painter.panel(Subject(match.view(B), NAMES[:2], marks=m)) for m in ([], marks))
    assert changed(bare, marked) is None


def test_the_alt_text_has_the_letters_of_a_panel_and_the_turn_of_a_board():
    state = midgame()
    tile = card_tiles(state)[0]
    marked = subject(state, 0, marks=[Mark(tag, [Halted(0, tile)]) for tag in "AC"])
    assert f"Tile {tile + 1} is marked A and C." in PAINTER.describe("panel", marked)
    alt = PAINTER.describe("board", subject(state, events=[Played(1, "power-nap", None, False)]))
    assert f"Last turn: Blue played Power Nap. Next: {NAMES[state.world.turn.seat]}." in alt
    assert all(PACK.name(placed.card) in alt for placed in state.world.cards())
    assert "marked" not in alt
    assert len(alt) <= 1024
