"""Where tokens may lie on a card."""

import pytest

from rules.amulet.model.refusals import BadDraft, BadToken, Fault
from rules.amulet.model.terms import Place, Result, Wear
from rules.amulet.play.locations.fights import FightForm
from rules.amulet.play.puzzle.editor import ADJUST
from tests.rules.amulet.given import WIN, plain

WIDE = "X..../...../...../...../....X"


def facing(card, club="###", pick="##"):
    game = plain()
    game.monster("ogre", card)
    game.arm("club", club)
    game.arm("pick", pick)
    return game.start().play("lair").attack("club", "pick")


@pytest.mark.rule("AM-65", "AM-R10")
@pytest.mark.parametrize("spot", ["-1,1,0", "1,-1,1"])
def test_a_token_may_hang_off_the_card_and_need_touch_no_other(spot):
    game = facing(WIDE).play(f"club@{spot} pick@5,5,0")

    assert game.results == [Result.VICTORY]


@pytest.mark.rule("AM-65")
@pytest.mark.parametrize("layout", ["club@1.5,1,0", "club@1,1,0.5", "club@1,1,0 club@1,2,0"])
def test_a_token_lies_square_on_the_grid_and_in_one_place(layout):
    facing(WIDE).refuses(layout, rule="AM-65", reason=BadDraft.UNREADABLE_LAYOUT)


@pytest.mark.rule("AM-R10")
@pytest.mark.parametrize("spot", ["-2,1,0", "6,1,0", "1,0,0", "1,6,0"])
def test_a_token_must_cover_a_square_of_the_card(spot):
    facing(WIDE).refuses(f"club@{spot}", rule="AM-R10", reason=BadToken("club", Fault.OFF_THE_CARD))


@pytest.mark.rule("AM-66")
@pytest.mark.parametrize(
    ("other", "rule", "reason"),
    [
        ("pick@3,1,0", "AM-66", BadToken("pick", Fault.OVERLAP)),
        ("warrior@2,1,0", "AM-66", BadToken("warrior", Fault.OVERLAP)),
    ],
)
def test_tokens_never_overlap(other, rule, reason):
    facing(WIDE).refuses(f"club@1,1,0 {other}", rule=rule, reason=reason)


@pytest.mark.rule("AM-66", "AM-R10")
def test_tokens_do_not_overlap_off_the_card_either():
    facing(WIDE, club="##/#.").refuses(
        "club@1,0,0 pick@2,0,1", rule="AM-66", reason=BadToken("pick", Fault.OVERLAP)
    )


@pytest.mark.rule("AM-R9")
@pytest.mark.parametrize(
    ("turns", "card"), [(0, "X./1./11"), (1, "X11/1.."), (2, "X1/.1/.1"), (3, "..1/X11")]
)
def test_a_token_takes_quarter_turns(turns, card):
    game = facing(card, club="#./#./##").play(f"club@1,1,{turns}")

    assert (game.results, game.player().health) == ([Result.VICTORY], 6)


@pytest.mark.rule("AM-R9")
def test_a_token_is_never_mirrored():
    game = facing(".X/.X/X1", club="#./#./##")

    for turns in range(4):
        (forecast,) = game.forecasts(f"club@1,1,{turns}")
        assert not forecast.after.world.players[0].trophies
    game.refuses("club@1,1,4", rule="AM-65", reason=BadDraft.UNREADABLE_LAYOUT)


@pytest.mark.rule("AM-67")
def test_a_draft_can_be_rearranged_and_only_the_last_one_counts():
    game = facing("X.X/1..")
    form, scene = game.prompt(0, FightForm).question, game.game.position(game.view(0))
    laid = form.rows(scene, 0, "club@1,2,0 held=club")
    draft = next(edit.draft for row in laid for edit in row.edits if edit.key == ADJUST)

    edits = [edit.draft for row in (*laid, *form.rows(scene, 0, draft)) for edit in row.edits]
    moved = next(edit for edit in edits if edit and WIN in edit)
    game.play(moved)

    assert any(edit is not None and "club@" not in edit for edit in edits)
    assert (game.results, game.player().health) == ([Result.VICTORY], 5)


@pytest.mark.rule("AM-68")
@pytest.mark.parametrize(
    ("layout", "rule", "reason"),
    [
        (WIN, "AM-68", BadToken("club", Fault.ON_A_SHIELD)),
        ("warrior@2,1,0", "AM-68", BadToken("warrior", Fault.ON_A_SHIELD)),
        ("zap@1,1,0", "AM-68", BadToken("zap", Fault.ON_A_SHIELD)),
    ],
)
def test_no_token_covers_a_shield(layout, rule, reason):
    game = facing("X#X/...")
    game.player().spells = [game.spell("zap")]

    game.refuses(layout, rule=rule, reason=reason)


@pytest.mark.rule("AM-69")
def test_a_defence_only_square_blocks_damage_but_stays_off_weak_spots():
    game = facing("XX2/...", club="##d")

    game.refuses("club@1,1,2", rule="AM-69", reason=BadToken("club", Fault.GUARD_ON_WEAK_SPOT))
    assert (game.play(WIN).results, game.player().health) == ([Result.VICTORY], 6)


@pytest.mark.rule("AM-70", "AM-X4", "AM-R11")
@pytest.mark.parametrize(
    ("club", "spot"),
    [
        pytest.param("e##", "1,3,0", id="on the left of the ring"),
        pytest.param("e##", "2,5,0", id="on the foot of the ring"),
        pytest.param("e##", "1,1,0", id="in a corner"),
        pytest.param("e##", "0,3,0", id="one step to the left"),
        pytest.param("e##", "3,0,1", id="one step above"),
        pytest.param("e##", "4,3,2", id="one step to the right"),
        pytest.param("e##", "3,4,3", id="one step below"),
        pytest.param("e#e", "2,1,0", id="two on the ring"),
    ],
)
def test_an_edge_square_may_touch_the_border_from_either_side(club, spot):
    assert facing(WIDE, club).play(f"club@{spot}").results


@pytest.mark.rule("AM-70", "AM-X4", "AM-R11")
@pytest.mark.parametrize(
    ("club", "spot"),
    [
        pytest.param("e##", "2,3,0", id="inside"),
        pytest.param("e##", "-1,3,0", id="two steps out"),
        pytest.param("e#/.#", "0,0,0", id="diagonally off a corner"),
        pytest.param("e#e", "1,3,0", id="one of two inside"),
    ],
)
def test_an_edge_square_may_lie_nowhere_else(club, spot):
    facing(WIDE, club).refuses(
        f"club@{spot}", rule="AM-70", reason=BadToken("club", Fault.EDGE_OFF_BORDER)
    )


@pytest.mark.rule("AM-81", "AM-R20")
def test_a_layout_with_a_misplaced_token_is_refused_whole_and_costs_nothing():
    game = facing("X.X/#1.")
    before = game.view(0)

    game.refuses(f"{WIN} pick@1,2,0", rule="AM-68", reason=BadToken("pick", Fault.ON_A_SHIELD))

    assert game.view(0) == before
    assert game.play(WIN).player().weapons == {"club": Wear.DAMAGED, "pick": Wear.READY}


@pytest.mark.rule("AM-63", "AM-R14", "AM-115")
def test_the_ally_and_any_number_of_spells_come_on_top_of_two_weapons():
    game = facing("X11/111/11X", club="##")
    game.player().spells = [game.spell("zap", "#"), "zap", game.spell("hex")]

    game.play("club@1,1,0 pick@1,2,0 hex@1,3,0 zap@3,1,0 zap.2@3,2,0 warrior@3,3,0")

    assert (game.results, game.player().health) == ([Result.VICTORY], 6)


@pytest.mark.rule("AM-63")
def test_only_spells_in_hand_can_be_laid():
    game = facing(WIDE)
    game.real.spells, game.player(1).spells = [game.spell("zap")], ["zap"]

    game.refuses("zap@1,1,0", rule="AM-62", reason=BadDraft.NOT_ON_OFFER)


@pytest.mark.parametrize(
    ("place", "upgraded", "ally"),
    [
        pytest.param(Place.LAIR, False, "warrior", marks=pytest.mark.rule("AM-98")),
        pytest.param(Place.LAIR, True, "knight", marks=pytest.mark.rule("AM-99")),
        pytest.param(Place.ESTATE, False, "monk", marks=pytest.mark.rule("AM-96")),
        pytest.param(Place.ESTATE, True, "priest", marks=pytest.mark.rule("AM-97")),
    ],
)
def test_each_location_has_its_own_ally(place, upgraded, ally):
    game = plain()
    game.monster("rat", at=place)
    game.upgrade(*[place] * upgraded)

    game.start().play(place)

    for other in {"warrior", "knight", "monk", "priest"} - {ally}:
        game.refuses(f"{other}@1,1,0", rule="AM-62", reason=BadDraft.NOT_ON_OFFER)
    assert game.play(f"{ally}@1,1,0").results


@pytest.mark.rule("AM-R14")
def test_an_ally_is_never_damaged_and_is_no_weapon_for_a_potion():
    game = plain()
    game.monster("rat", "X./..")
    game.monster("bat", "X./..")
    game.player().potions = [game.potion("oil", "durability")]
    game.start().play("lair")
    game.refuses("warrior@1,1,0 keep=warrior", rule="AM-124", reason=BadDraft.NO_DURABILITY)
    game.play("warrior@1,1,0")
    game.player().place = Place.TAVERN

    game.start().fight("lair", layout="warrior@1,1,0")

    assert (game.player().trophies, game.player().weapons) == (["rat", "bat"], {})
