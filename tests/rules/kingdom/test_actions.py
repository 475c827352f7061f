import pytest

from rules.kingdom.model.events import Claimed, Discarded, Drew, Landed, Wounds
from tests.rules.kingdom.given import A, B, Has, given


@pytest.mark.rule("AK-13")
def test_a_card_can_act_without_moving():
    game = given("A aura ... B", Has(wounds=4)).play("nap")
    assert (game.a.tile, game.a.pile, game.a.wounds, game.a.coins) == (0, [], 1, 1)


@pytest.mark.rule("AK-13")
def test_a_move_to_the_first_monster_passes_other_cards_and_heeds_stop():
    game = given("A thorns . imp imp ... B").play("hunt:cw")
    assert (game.a.tile, game.a.wounds) == (3, 2)
    assert given("A wall imp ... B").play("hunt:cw").a.pile == ["wall"]


@pytest.mark.rule("AK-R15")
def test_a_card_with_no_target_is_played_to_no_effect():
    game = given("A thorns ... B").play("hunt:cw")
    assert (game.a.tile, game.a.wounds, game.world.discards) == (0, 0, ["hunt"])


@pytest.mark.rule("AK-13")
def test_an_action_cards_ability_lasts_for_its_turn():
    game = given("A B ...").play("barge:cw", "nap")
    assert game.sources(Wounds) == ["barge", "nap"]
    assert game.play("move2:ccw").b.wounds == 0


@pytest.mark.rule("AK-R26")
def test_changing_places_fires_nothing():
    game = given("A thorns aura B aura ...", Has("stabber")).play("switch:seat2")
    assert game.ring == "B thorns aura A aura . . . ."
    assert (game.events(Wounds | Claimed), game.a.coins) == ([], 2)


@pytest.mark.rule("AK-63", "AK-R33")
def test_two_steps_are_two_full_landings_with_no_refill_between():
    game = given("A tip pit . B ... aura", deck="aura gem").play("twice:cw")
    assert game.a.pile == ["tip", "pit"]
    assert (game.a.coins, game.sources(Wounds)) == (1, ["aura", "pit", "aura"])
    assert game.ring == "aura gem A . B . . . aura"


@pytest.mark.rule("AK-64")
def test_stop_does_not_cancel_the_second_step():
    assert given("A wall gem ... B").play("twice:cw").a.pile == ["wall", "gem"]


@pytest.mark.rule("AK-R33")
def test_an_or_ability_fires_once_across_both_steps():
    assert given("A . . . B ... nettle").play("twice:cw").a.wounds == 1


@pytest.mark.rule("AK-65", "AK-R35")
def test_a_whirl_claims_each_way_and_fires_nothing():
    game = given("A pit aura ... nettle B", Has("stabber")).play("whirl")
    assert (game.a.tile, game.a.pile) == (0, ["pit", "nettle"])
    assert game.events(Wounds | Landed) == []


@pytest.mark.rule("AK-66")
def test_a_run_claims_the_named_kinds_while_passing():
    game = given("A gem imp tip ... B").play("sneak:cw")
    assert game.a.pile == ["imp", "tip"]
    assert game.events(Claimed | Landed)[0] == Claimed(A, "imp", 2)


@pytest.mark.rule("AK-67")
@pytest.mark.parametrize("run", ["snatch:cw", "sprint:cw"])
def test_a_card_claimed_in_passing_is_not_adjacent(run):
    assert given("A . aura ... B").play(run).a.wounds == 0


@pytest.mark.rule("AK-68", "AK-R34")
def test_a_card_claimed_in_passing_fires_its_pass_first():
    game = given("A thorns ... B").play("snatch:cw")
    assert game.events(Wounds | Claimed)[:2] == [Wounds(A, 1, "thorns"), Claimed(A, "thorns", 1)]


@pytest.mark.rule("AK-69")
@pytest.mark.parametrize(("run", "wounds"), [("snatch:cw", 0), ("sprint:cw", 2)])
def test_land_on_fires_in_passing_only_if_the_card_says_so(run, wounds):
    assert given("A pit ... B").play(run).a.wounds == wounds


@pytest.mark.rule("AK-R34")
def test_stop_ends_a_run_with_an_ordinary_landing():
    game = given("A gem ogre gem ... B").play("snatch:cw")
    assert (game.a.pile, game.a.wounds) == (["gem", "ogre"], 2)


@pytest.mark.rule("AK-70")
@pytest.mark.parametrize(("discard", "kept"), [("whirl", "nap"), ("nap", "whirl")])
def test_either_card_may_be_discarded_after_the_draw(discard, kept):
    game = given(a=Has(hand="scoot nap"), actions="whirl").play("scoot:cw", discard)
    assert (game.hand(A), game.events(Discarded)) == ([kept], [Discarded(A, discard)])


@pytest.mark.rule("AK-R36")
def test_the_private_draw_comes_after_the_claim_and_before_the_refill():
    game = given("A gem ... B", Has(hand="scoot nap"), actions="whirl").play("scoot:cw")
    assert (game.asked, game.a.pile, game.ring[0]) == (("Discard", A), ["gem"], "_")
    assert (game.events(Drew, A), game.events(Drew, B)) == ([Drew(A, ("whirl",))], [])


@pytest.mark.rule("AK-R36")
def test_with_no_other_card_the_drawn_one_is_discarded():
    game = given(a=Has(hand="scoot"), actions="whirl").play("scoot:cw")
    assert (game.hand(A), game.world.discards) == ([], ["whirl", "scoot"])


@pytest.mark.rule("AK-71")
def test_a_trap_that_is_given_away_hits_the_giver_first():
    game = given("A thorns ... B").play("dodge:cw")
    assert (game.a.wounds, game.b.wounds, game.b.pile) == (1, 0, ["thorns"])


@pytest.mark.rule("AK-R37")
def test_the_giver_picks_a_passed_trap_and_a_rival():
    game = given("A pit curse wall curse ... B C").play("dodge:cw")
    assert game.asked == ("GiveCard", A)
    assert set(game.keys()) == {"pit:2:plain1", "pit:2:plain2", "curse:3:plain1", "curse:3:plain2"}
    game.play("pit:2:plain2")
    assert (game.a.pile, game.c.pile, game.events(Wounds)) == (["wall"], ["pit"], [])


@pytest.mark.rule("AK-R37")
def test_a_gift_is_no_claim_and_leaves_before_adjacency():
    game = given("A . aura ... B", b=Has(pile="glass")).play("dodge:cw")
    assert (game.a.wounds, game.b.coins) == (0, 0)


@pytest.mark.rule("AK-R37")
def test_with_no_trap_passed_a_dodge_is_a_plain_move():
    game = given("A imp gem curse ... B").play("dodge:cw")
    assert (game.a.pile, game.b.pile) == (["curse"], [])


@pytest.mark.rule("AK-R37")
def test_a_dodge_that_lands_nowhere_still_gives_a_passed_trap():
    game = given("A wall _ _ _ _ _ _ B", Has(pile="axe")).play("dodge:cw", "skip")
    assert (game.a.tile, game.b.pile) == (0, ["wall"])


@pytest.mark.rule("AK-R37")
def test_the_trap_landed_on_is_kept_even_if_it_was_passed_a_lap_before():
    game = given("A curse gem _ _ _ _ _ B").play("dodge:cw")
    assert (game.a.pile, game.b.pile) == (["curse"], [])
