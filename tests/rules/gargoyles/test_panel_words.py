"""A panel says what a newcomer cannot see: their dice and tokens, and which squares are safe."""

import pytest

from rules.gargoyles.game import Gargoyles
from rules.gargoyles.play.tokens import OutOfTurn
from tests.rules.gargoyles.given import given
from tests.rules.gargoyles.test_featured import featured
from tests.rules.kit import NAMES

BUILTIN = Gargoyles.builtin()
DEMONAS_ATTACKS = "old-grudge rooftop-rifle uneasy-alliance"


def reawakening(pieces, **more):
    return given(pieces, game=BUILTIN, villains="cold-fury", **more)


def brooklyn_leaps(played):
    pieces = "brooklyn:D4 hudson:D5 demona:C4 xanatos:I3"
    game = reawakening(pieces, tokens={"brooklyn": 1}, villain_discards=played)
    return game.play("skill:brooklyn", "brooklyn")


def test_a_square_beside_a_villain_is_safe_once_her_attack_cards_are_played():
    game = brooklyn_leaps(f"{DEMONAS_ATTACKS} back-to-the-workshop shock-landing")
    assert game.says("b5") == "Move to B5. Next to Demona. Safe this turn."
    assert game.says("g6") == "Move to G6. 3 squares from Xanatos. Unsafe this turn."
    assert game.says(featured(game)[-1]).endswith("Safe this turn.")
    assert brooklyn_leaps("").says("b5").endswith("Unsafe this turn.")


def test_only_a_move_with_the_last_action_is_called_safe():
    game = given("ann:D4 bob:A1")
    assert game.says("d5") == "Move to D5. 2 actions left."
    assert game.play("d5", "d4").says("d5") == "Move to D5. Safe this turn. 0 actions left."


def test_the_details_list_the_villain_cards_that_may_come_next():
    game = reawakening("brooklyn:D4 hudson:D5", villain_discards=DEMONAS_ATTACKS)
    coming = BUILTIN.words.details(game.view(0), NAMES)[-1].text.partition("May come next:")[2]
    assert "Jet Assault" in coming
    assert "Old Grudge" not in coming


def test_a_long_way_to_an_attack_says_what_it_costs():
    says = given("ann:A4 bob:A1 xanatos:F4").says("attack:xanatos:e4")
    assert says.startswith("Move to E4 for 2 actions, 2 dice")


def test_only_the_attacker_is_shown_the_dice_and_what_they_set_off():
    game = reawakening("brooklyn:D6 hudson:A1 xanatos:E6", dice="*-").play("attack:xanatos:")
    own, other = (BUILTIN.words.recap(game.view(seat), game.records, NAMES) for seat in (0, 1))
    assert other == [["Red's Brooklyn missed Xanatos."]]
    assert own == [["Your dice: special, blank. Skill: gain 1 skill token.", *other[0]]]


@pytest.mark.parametrize(
    ("tokens", "left"), [(0, "3 actions left"), (2, "3 actions and 2 skill tokens left")]
)
def test_the_question_counts_the_heros_tokens(tokens, left):
    game = given("ann:D4 bob:A1", tokens={"ann": tokens})
    assert game.game.words.question(game.view(0), game.prompt(), NAMES) == f"Ann has {left}."


def test_what_can_be_done_out_of_turn_is_named():
    game = reawakening("hudson:D6 brooklyn:A1", tokens={"brooklyn": 1})
    prompt = next(p for p in game.prompts if isinstance(p.question, OutOfTurn) and p.seat == 1)
    asked = BUILTIN.words.question(game.view(1), prompt, NAMES)
    assert asked == "Use Brooklyn's token or show my hand"


@pytest.mark.parametrize("ally", [True, False])
def test_a_token_that_could_only_stun_an_ally_says_so(ally):
    game = reawakening("elisa:D6 hudson:A1", tokens={"elisa": 1})
    game.real.figures["coldstone"].turned = ally
    assert ("your ally Coldstone" in game.says("skill:elisa")) is ally
    told = BUILTIN.words.highlights(game.play("skill:elisa").view(), game.records, NAMES)
    assert told[0].startswith("Red's Elisa spent a skill token and stunned Coldstone.")
