"""The editor, and the finished card that is posted."""

from itertools import combinations
from math import dist

import pytest
from msgspec.structs import replace

from render.amulet.cards.editor import CARD_AREA, FITS_TOP, HEIGHT, TRAY_AREA, VERDICT
from render.amulet.cards.faces import bounds, fitted
from render.amulet.cards.tokens import style_of
from render.kit.painter import Mark
from rules.amulet.model.events import Fought, QuestCompleted, Upgraded
from rules.amulet.model.shapes import Spot, lay, squares_in
from rules.amulet.model.terms import Place, Result
from rules.amulet.model.world import SEAL, Laid
from rules.amulet.play.locations.fights import FightForm
from rules.amulet.play.locations.quests import QuestForm
from rules.core.engine.steps import Midway
from tests.render.amulet.valleys import (
    GAME,
    PACK,
    PAINTER,
    board,
    fighting,
    morning,
    panel,
    subject,
)
from tests.render.pictures import changed, inside, seen

CARD = PACK.monsters["cinder-imp"].card
STRIP = (0, FITS_TOP, 1080, HEIGHT)
LAID = (Laid(0, "wand", Spot(0, 1, 0)), Laid(0, SEAL, Spot(2, 2, 0)))
FOUGHT = Fought(
    seat=0,
    monster="cinder-imp",
    laid=LAID,
    result=Result.VICTORY,
    wounds=2,
    health_before=5,
    health=3,
    coins=1,
    xp=1,
    gems=1,
)


def square(column, row):
    (x, y), cell = fitted(bounds(CARD, (), 1), CARD_AREA, 144)
    return x + column * cell, y + row * cell, x + (column + 1) * cell, y + (row + 1) * cell


def midway():
    state = morning()
    state.agenda.append(Midway())
    return state


@pytest.mark.parametrize("spot", [Spot(0, 0, 0), Spot(0, 1, 1), Spot(-1, 2, 2)])
def test_a_token_covers_its_own_squares_and_the_card_stays_put(spot):
    state, covered = fighting(), lay(PACK.weapons["wand"].shape, spot)
    bare = panel(state, draft="")
    laid = panel(state, draft=f"wand@{spot.column + 1},{spot.row + 1},{spot.turns}")
    for at in CARD.squares:
        if at in covered:
            assert seen(bare, laid, square(*at)) >= 150
        else:
            assert not changed(bare.crop(square(*at)), laid.crop(square(*at)))


def test_each_of_a_characters_weapons_has_its_own_colour():
    for character in PACK.characters:
        colours = [style_of(PACK, key).colour for key in PACK.arsenal(character)]
        assert all(dist(one, other) > 100 for one, other in combinations(colours, 2))


def test_what_is_covered_can_still_be_told():
    one, other = (panel(fighting(m), draft="wand@2,2,0") for m in ("cinder-imp", "ash-hound"))
    assert changed(one.crop(square(1, 1)), other.crop(square(1, 1)))


@pytest.mark.parametrize("spot", [Spot(-3, 0, 2), Spot(3, 0, 0), Spot(0, -3, 3), Spot(0, 3, 1)])
def test_the_longest_overhang_stays_beside_the_tray(spot):
    squares = lay(PACK.weapons["staff"].shape, spot)
    (x, y), cell = fitted(bounds(CARD, squares, 1), CARD_AREA, 144)
    for column, row in (*squares, *CARD.squares):
        left, top = x + column * cell, y + row * cell
        assert inside((left, top, left + cell, top + cell), CARD_AREA)
    assert cell >= 72


def test_the_held_token_stands_out_and_brings_its_fits_when_it_is_being_moved():
    drafts = "wand@1,1,0", "wand@1,1,0 held=wand", "wand@1,1,0 held=wand page=adjust"
    loose, laid, held = (panel(fighting(), draft=draft) for draft in drafts)
    assert inside(changed(loose, laid), CARD_AREA), "no fits until they are asked for"
    assert min(seen(loose, held, box) for box in (CARD_AREA, TRAY_AREA, STRIP)) >= 50


def test_each_fit_in_turn_is_the_marked_one():
    state = fighting()
    editor = FightForm(0).editor(
        GAME.position(subject(state, 0).view), "wand@1,1,0 held=wand over=b2"
    )
    moving = "held=wand over=b2 page=adjust"
    drafts = [f"wand@{x + 1},{y + 1},{turns} {moving}" for x, y, turns in editor.fits]
    assert len(drafts) > 8
    assert len({panel(state, draft=draft).crop(STRIP).tobytes() for draft in drafts}) == len(drafts)


def test_the_next_token_is_marked_even_among_too_many():
    state = fighting()
    state.world.players[0].spells = [*PACK.spells] * 3
    assert seen(panel(state, draft=""), panel(state, draft="next=storm.3"), TRAY_AREA) >= 50


def previews(state):
    results = (replace(FOUGHT, result=result) for result in (Result.RETREAT, Result.DEFEAT))
    return [panel(state, draft="", marks=[Mark("", [event])]) for event in results]


def test_the_preview_goes_under_the_card_once_nothing_is_left_to_lay():
    state = fighting()
    assert changed(*previews(state)) is None

    state.world.players[0].fight = replace(state.world.players[0].fight, weapons=[], ally=None)
    assert inside(changed(*previews(state)), VERDICT)


def test_earlier_tokens_lie_on_the_quest():
    state = morning()
    state.agenda.append(QuestForm(0, Place.CASTLE))
    bare = panel(state, draft="")
    state.world.on_quest.append(Laid(1, "mace", Spot(0, 0, 0)))
    assert seen(bare, panel(state, draft=""), CARD_AREA) >= 500


def test_only_a_midway_frame_shows_the_card_and_at_the_size_of_the_map():
    assert not changed(board(morning()), board(morning(), events=[FOUGHT]))
    card, valley = board(midway(), events=[FOUGHT]), board(midway())
    assert card.size == valley.size
    assert seen(card, valley) >= 20_000


@pytest.mark.parametrize(
    "other",
    [
        {"seat": 1},
        {"laid": ()},
        {"result": Result.DEFEAT},
        {"health": 1},
        {"coins": 4},
        {"gems": 0},
    ],
)
def test_a_finished_fight_tells_everything(other):
    events = [FOUGHT], [replace(FOUGHT, **other)]
    assert seen(*(board(midway(), events=each) for each in events)) >= 10


def test_the_last_card_is_shown_with_the_upgrade_that_it_won():
    done = QuestCompleted("mend-the-mill", LAID[:1], (0,), 3)
    alone = board(midway(), events=[done])
    assert not changed(alone, board(midway(), events=[FOUGHT, Upgraded(Place.SHOP), done]))
    assert seen(alone, board(midway(), events=[done, Upgraded(Place.FAIR)])) >= 100


def test_a_fights_alt_text_is_its_card_with_rows_columns_and_tokens():
    said = PAINTER.describe("panel", subject(fighting(), 0, draft="wand@1,1,0"))
    under = " ".join(at.name for at in lay(PACK.weapons["wand"].shape, Spot(0, 0, 0)))

    assert said.startswith("The card: Cinder Imp. Columns A to D from the left, rows 1 to 4")
    assert f"Wand covers {under}." in said
    assert "Not laid: Staff" in said
    assert all(f"weak spot at {at.name}" in said for at in squares_in(CARD.weak))


def test_a_posts_alt_text_follows_its_picture():
    card, valley = (
        PAINTER.describe("board", subject(s, events=[FOUGHT])) for s in (midway(), morning())
    )

    assert card.startswith("The card of the Cinder Imp. Red beat the Cinder Imp")
    assert "A seal covers C3." in card
    assert valley.startswith("A map of the valley. Round 1 of 8, Morning. Lair: 2 monsters.")
    assert "West bank: Lair, " in valley
