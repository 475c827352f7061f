import pytest

from rules.core.engine.refusals import BadAnswer
from tests.rules.gargoyles.given import given


def cost(pieces, square, **rest):
    """The actions that the first hero spends to get there. Bob's token keeps the phase open."""
    game = given(f"{pieces} bob:A1", tokens={"bob": 1}, **rest)
    before = game.actions
    game.play(square.lower())
    assert game.at(pieces.partition(":")[0]) == square
    return before - game.actions


@pytest.mark.rule("GA-15", "GA-R27")
@pytest.mark.parametrize(
    ("hero", "square", "actions"),
    [("ann", "D4", 1), ("ann", "E4", 1), ("ann", "F4", 2), ("eve", "F4", 1), ("eve", "G4", 2)],
)
def test_an_action_moves_up_to_the_shields_number(hero, square, actions):
    assert cost(f"{hero}:C4", square) == actions


@pytest.mark.rule("GA-15")
def test_a_square_beyond_every_action_is_refused():
    given("ann:C4 bob:A1").refuses("j4", rule="GA-12", reason=BadAnswer.NOT_A_CHOICE)


@pytest.mark.rule("GA-16")
@pytest.mark.parametrize("square", ["B2", "F2", "B6", "F6"])
def test_a_diagonal_step_is_one_step(square):
    assert cost("ann:D4", square) == 1


@pytest.mark.rule("GA-17")
@pytest.mark.parametrize("other", ["cat", "xanatos"])
def test_figures_do_not_block_a_hero(other):
    assert cost(f"ann:C3 {other}:D4", "E5") == 1


@pytest.mark.rule("GA-18", "GA-R8")
def test_a_plain_move_does_not_end_on_another_figure():
    game = given("ann:C3 bob:D4 xanatos:C4", hands={"ann": "lunge"})
    assert not game.choices() & {"d4", "c4"}
    assert not game.play("play:lunge").choices() & {"d4", "c4"}


@pytest.mark.rule("GA-18", "GA-R8")
def test_a_hero_steps_onto_a_friend_attacks_and_has_to_step_off():
    game = given("ann:B4 bob:D4 xanatos:E4", hands={"ann": "rest smash"}).play("share:bob")
    assert (game.at("ann"), game.choices("play:")) == ("D4", {"play:rest"})
    game.play("attack:xanatos:d4")
    assert (game.rolls, game.choices("attack:"), game.choices("play:")) == ([2], set(), set())
    assert game.play("end").at("ann") in {"C4", "D3", "D5"}


@pytest.mark.rule("GA-R8")
@pytest.mark.parametrize(("spent", "offered"), [(1, {"share:bob"}), (2, set())])
def test_a_card_stops_on_a_figure_only_with_an_action_left_to_leave(spent, offered):
    game = given("ann:B4 bob:D4", hands={"ann": "lunge rest rest"}).play(*["play:rest"] * spent)
    assert game.play("play:lunge").choices("share:") == offered


@pytest.mark.rule("GA-R8")
def test_moves_in_a_row_may_meet_on_an_occupied_square():
    assert cost("ann:B2 xanatos:D4", "F6") == 2


@pytest.mark.rule("GA-19", "GA-R1")
@pytest.mark.parametrize(("start", "end"), [("G9", "H9"), ("G9", "I9"), ("J2", "K2"), ("H9", "I9")])
def test_going_up_costs_one_more_action_whatever_the_height(start, end):
    assert cost(f"ann:{start}", end) == 2


@pytest.mark.rule("GA-19")
def test_the_last_action_cannot_climb():
    assert "h9" not in given("ann:C9 bob:A1").play("g9").choices()


@pytest.mark.rule("GA-R1")
@pytest.mark.parametrize(("start", "actions"), [("G9", 1), ("F9", 2)])
def test_the_gentler_option_charges_a_step_instead(start, actions):
    assert cost(f"ann:{start}", "H9", climb_by_step=True) == actions


@pytest.mark.rule("GA-R1")
@pytest.mark.parametrize(("card", "left"), [("lunge", 1), ("soar", 2)])
def test_a_cards_move_pays_to_climb_unless_it_soars(card, left):
    game = given("ann:G9 bob:A1", hands={"ann": card}).play(f"play:{card}", "h9")
    assert game.actions == left


@pytest.mark.rule("GA-20")
def test_going_down_is_free():
    assert cost("eve:I9", "F9") == 1


@pytest.mark.rule("GA-21")
@pytest.mark.parametrize(("start", "end", "actions"), [("H8", "D8", 1), ("G8", "C8", 2)])
def test_a_glide_goes_further_but_only_from_a_building(start, end, actions):
    assert cost(f"ann:{start}", end) == actions


@pytest.mark.rule("GA-R28")
def test_a_glide_crosses_a_street_but_never_gains_height():
    assert cost("ann:C12", "G12") == 1
    assert cost("ann:A11", "C11") == 2
    assert cost("ann:H9", "J9") == 1


@pytest.mark.rule("GA-R28")
def test_a_cards_move_is_not_a_glide():
    keys = given("ann:H8 bob:A1", hands={"ann": "lunge"}).play("play:lunge").choices()
    assert ("f8" in keys, "e8" in keys) == (True, False)


@pytest.mark.rule("GA-R28")
def test_a_hero_without_wings_does_not_glide():
    assert cost("eve:H8", "D8") == 2


@pytest.mark.rule("GA-75", "GA-76")
@pytest.mark.parametrize("square", ["D4", "E5"])
def test_an_item_on_or_next_to_the_hero_is_picked_up_for_an_action(square):
    game = given(f"ann:C4 bob:A1 eye:{square}").play("d4", "take:eye:d4")
    assert (game.at("eye"), game.actions) == ("ann", 1)


@pytest.mark.rule("GA-76")
def test_an_item_further_off_has_to_be_walked_to():
    game = given("ann:D4 bob:A1 eye:F4")
    assert "take:eye:d4" not in game.choices()
    assert game.play("take:eye:").actions == 1


@pytest.mark.rule("GA-R35")
def test_a_held_item_cannot_be_given_dropped_or_taken():
    game = given("ann:D4 bob:D5 eye:ann")
    assert not [key for key in game.choices() | game.play("end").choices() if "eye" in key]


@pytest.mark.rule("GA-77", "GA-R9")
@pytest.mark.parametrize(("dice", "eye"), [("H--", "D4"), ("*--", "D4"), ("---", "ann")])
def test_damage_drops_the_item(dice, eye):
    game = given("ann:D4 bob:A1 xanatos:E4 eye:ann", villains="claw", dice=dice)
    assert game.play("end").at("eye") == eye


@pytest.mark.rule("GA-R8")
def test_a_hero_stops_on_a_friend_and_leaves_by_a_card_with_the_last_action():
    game = given("ann:B4 bob:D4 xanatos:G4", hands={"ann": "rest lunge"})
    game.play("play:rest", "share:bob", "lunge:xanatos:")
    assert game.attacks == ["ann>xanatos"]
