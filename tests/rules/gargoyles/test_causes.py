"""Every event names the seat, the card or action, and the figure behind it."""

from rules.core.engine.events import ROUTINE, Cause
from rules.gargoyles.model import events as ev
from tests.rules.gargoyles.given import DAWN, asking, given

DUEL = "ann:D4 bob:A1 xanatos:E4"


def test_a_basic_action_is_its_heros():
    game = given("ann:B4 bob:A1 xanatos:E4", dice="HH").play("attack:xanatos:")
    assert game.causes(ev.Moved | ev.Damaged) == [Cause(0, "attack", "ann")] * 2


def test_a_special_skill_is_told_apart_from_its_attack():
    game = given(DUEL, hands={"ann": "quake"}, dice="**H").play("quake:xanatos:")
    assert game.causes(ev.Rolled) == [Cause(0, "quake", "ann")]
    assert game.causes(ev.Fired) == [Cause(0, "quake", "ann"), Cause(0, "ann", "ann")]


def test_the_villains_turn_is_nobodys_though_a_player_breaks_its_ties():
    pieces, orders = "ann:D4 bob:F4 robot-1:E5", asking("ties", "ann")
    game = given(pieces, villains="robots", orders=orders, dice="H").play("end", "bob")
    assert game.causes(ev.VillainCardPlayed) == [Cause(None, "robots")]
    assert game.causes(ev.Damaged) == [Cause(None, "robots", "robot-1")]
    assert set(game.causes(ev.PhaseEnded)) == {ROUTINE}


def test_a_reaction_is_its_players_even_when_several_are_asked():
    orders = {"ann": {"defend": "always"}}
    game = given(DUEL, villains="jet", hands={"ann": "riposte guard", "bob": "rest"}, orders=orders)
    game.dice("HH").play("end")
    assert game.causes(ev.Played) == [Cause(0, "guard", "ann"), Cause(0, "riposte", "ann")]
    assert game.causes(ev.Damaged) == [Cause(None, "jet", "xanatos"), Cause(0, "riposte", "ann")]


def test_each_order_of_the_villain_player_keeps_its_card():
    pieces = "ann:D4 robot-1:E4 robot-2:C4"
    game = given(pieces, scenario="battle", hands={"xanatos": "robots"})
    game.play("end", "robots", "robot-1:ann:", "robot-2:ann:")
    assert game.causes(ev.Rolled) == [Cause(1, "robots", "robot-1"), Cause(1, "robots", "robot-2")]


def test_at_day_the_scenario_and_each_hero_answer_for_their_own():
    game = given("cat:A1:5 bob:A2 demona:L2:3", night=DAWN).play("end")
    assert game.causes(ev.Healed) == [Cause(None, "reawakening"), Cause(None, "cat", "cat")]
