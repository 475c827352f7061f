import pytest

from rules.core.engine.events import seen_by
from rules.gargoyles.model import events as ev
from tests.rules.gargoyles.given import DAWN, asking, given
from tests.rules.gargoyles.small_pack import altered

BOTH = asking("defend", "ann", "bob", "cat")


def attacked(pieces="ann:D4 bob:D6 xanatos:E3", *, orders=BOTH, villains="jet", dice="HHH", **rest):
    """Xanatos is about to roll three hits against the hero beside him."""
    return given(pieces, villains=villains, orders=orders, dice=dice, **rest).play("end")


@pytest.mark.rule("GA-26")
def test_a_reaction_is_not_an_action():
    assert given("ann:D4 bob:A1", hands={"ann": "guard cheer"}).choices("play:") == set()


@pytest.mark.rule("GA-26")
def test_each_card_answers_only_its_own_event():
    game = attacked(hands={"ann": "guard cover cheer", "bob": "guard cover cheer"})
    assert (game.choices(by="ann"), game.choices(by="bob")) == (
        {"pass", "guard"},
        {"pass", "cover"},
    )


@pytest.mark.rule("GA-27", "GA-R31")
def test_reactions_come_before_the_roll_or_not_at_all():
    game = attacked(hands={"ann": "guard"})
    assert (game.attacks, game.rolls) == (["xanatos>ann"], [])
    game.play("pass")
    assert (game.life("ann"), game.hand("ann"), game.asked) == (7, "guard", ("FirstAct", "bob"))


@pytest.mark.rule("GA-26", "GA-31")
def test_a_teammate_helps_an_attack_for_free():
    game = given("ann:D4 bob:A1 xanatos:E4", hands={"bob": "cheer"}, orders=asking("assist", "bob"))
    game.play("attack:xanatos:d4").play("cheer", by="bob")
    assert (game.rolls, game.actions, game.player("bob").discards) == ([3], 2, ["cheer"])


@pytest.mark.rule("GA-R32")
def test_all_choose_at_once_and_the_target_resolves_first():
    hands = {"ann": "rest", "bob": "guard", "cat": "cover"}
    game = attacked("cat:A1 bob:D4 xanatos:E3", hands=hands, decks={"bob": "rest"})
    assert game.awaited_roles == ["bob", "cat"]
    assert game.play("cover", by="cat").events(ev.Played) == []
    game.play("guard", by="bob")
    assert [played.card for played in game.events(ev.Played)] == ["guard", "cover"]
    assert (game.life("bob"), game.hand("bob")) == (9, "")


@pytest.mark.rule("GA-R32")
def test_a_hero_plays_any_number_of_cards():
    game = attacked(hands={"ann": "guard guard guard"}, game=altered("guard = 1", "guard = 3"))
    assert game.play("guard+guard", "guard").life("ann") == 10


@pytest.mark.rule("GA-26", "GA-R32")
def test_a_hero_who_steps_in_may_then_answer_as_the_target():
    game = attacked(hands={"bob": "step-in guard"}).play("step-in")
    assert game.play("guard", by="bob").life("ann", "bob") == (10, 8)


@pytest.mark.rule("GA-R32")
def test_an_attack_at_day_can_be_answered():
    assert attacked(hands={"ann": "guard"}, night=DAWN).asked == ("Defend", "ann")


@pytest.mark.rule("GA-R32")
def test_nobody_answers_one_enemy_attacking_another():
    orders = asking("assist", "ann")
    pieces = "ann:D4 bob:A1 coldstone:K1:blue"
    game = attacked(pieces, villains="stone", hands={"ann": "cheer"}, orders=orders)
    assert (game.rolls, game.asked) == ([3], ("FirstAct", "bob"))


@pytest.mark.rule("GA-R18")
def test_an_attack_can_be_weakened_to_no_dice():
    game = attacked(hands={"ann": "dodge dodge"}).play("dodge+dodge")
    assert (game.rolls, game.life("ann")) == ([0], 10)


def test_blocking_more_than_the_damage_heals_nothing():
    game = attacked("ann:D4:5 bob:A1 xanatos:E3 eye:ann", hands={"ann": "guard guard"}, dice="H")
    assert (game.play("guard+guard").life("ann"), game.at("eye")) == (5, "ann")


@pytest.mark.parametrize(("square", "keys"), [("D6", {"pass", "step-in"}), ("D7", {"pass"})])
def test_a_reaction_may_need_its_hero_to_be_near(square, keys):
    assert attacked(f"ann:D4 bob:{square} xanatos:E3", hands={"bob": "step-in"}).choices() == keys


def test_stepping_in_takes_the_damage():
    assert attacked(hands={"bob": "step-in"}).play("step-in").life("ann", "bob") == (10, 7)


@pytest.mark.rule("GA-R31")
def test_a_counter_comes_after_the_damage():
    game = attacked("ann:D4 bob:A1 robot-1:E3", villains="robots", hands={"ann": "riposte"})
    game.play("riposte")
    assert [event.figure for event in game.events(ev.Damaged)] == ["ann", "robot-1"]


@pytest.mark.rule("GA-R31")
def test_an_attacker_defeated_before_the_roll_rolls_nothing():
    game = attacked("ann:D4 bob:A1 robot-1:E3", villains="robots", hands={"ann": "lash"})
    game.play("lash")
    assert (game.rolls, game.life("ann"), game.asked) == ([], 10, ("FirstAct", "bob"))


@pytest.mark.rule("GA-R32")
@pytest.mark.parametrize("setting", ["ask", "never"])
def test_a_window_looks_the_same_with_or_without_the_card(setting):
    def outside(hand, deck):
        orders = {"bob": {"defend": setting}}
        game = attacked(hands={"bob": hand}, decks={"bob": deck}, orders=orders)
        return [(game.view(seat), seen_by(game.records, seat)) for seat in (0, None)]

    assert outside("cover", "rest") == outside("rest", "cover")


@pytest.mark.rule("GA-R32")
@pytest.mark.parametrize(
    ("hand", "discards", "waits"), [("rest", "", True), ("", "", False), ("rest", "guard", False)]
)
def test_only_public_facts_skip_a_window(hand, discards, waits):
    game = attacked(hands={"ann": hand}, discards={"ann": discards})
    assert (game.asked == ("Defend", "ann")) is waits
