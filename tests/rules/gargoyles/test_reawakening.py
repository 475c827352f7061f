import pytest

from rules.gargoyles.model import events as ev
from rules.gargoyles.model.scenarios import goals
from tests.rules.gargoyles.given import DAWN, given
from tests.rules.gargoyles.small_pack import altered

WON = ("victory", ["ann", "bob"])
HEROES = "ann:D4 bob:A1"


@pytest.mark.rule("GA-79", "GA-R44")
@pytest.mark.parametrize(
    ("others", "ending"),
    [
        ("demona:gone coldstone:L12:blue", WON),
        ("demona:gone coldstone:L12", None),
        ("coldstone:L12:blue", None),
    ],
)
def test_the_win_needs_both_villains_down_and_coldstone_blue(others, ending):
    game = given(f"{HEROES} xanatos:E4:1 {others}", dice="H").play("attack:xanatos:d4")
    assert game.ending == ending


@pytest.mark.rule("GA-79", "GA-R44")
def test_turning_coldstone_last_wins_too():
    game = given(f"{HEROES} xanatos:gone demona:gone coldstone:E4", dice="*")
    assert game.play("attack:coldstone:d4").ending == WON


@pytest.mark.rule("GA-79")
def test_a_villain_to_whom_the_scenario_gives_no_life_has_to_fall_too():
    pack = altered('"flies", tiles = 4, life = 2,', '"flies", villain = true, life = 1,')
    pieces = f"{HEROES} xanatos:gone demona:gone coldstone:E4 robot:C4"
    game = given(pieces, game=pack, dice="*- H")
    assert game.play("attack:coldstone:d4").ending is None
    assert game.play("attack:robot:d4").ending == WON


def test_a_minion_to_whom_the_scenario_gives_a_life_is_a_goal_that_the_win_does_not_need():
    pack = altered("demona = 10 }", "demona = 10, enslaved = 3 }")
    game = given(f"{HEROES} xanatos:gone demona:gone coldstone:E4 enslaved:L1", game=pack, dice="*")
    assert "enslaved" in [goal.villain for goal in goals(pack.position(game.view(0)))]
    assert game.play("attack:coldstone:d4").ending == WON


@pytest.mark.rule("GA-R44", "GA-81")
def test_blue_coldstone_can_strike_the_winning_blow():
    pieces = f"{HEROES} xanatos:gone demona:L2:2 coldstone:L5:blue"
    assert given(pieces, villains="stone", dice="HH").play("end").ending == WON


@pytest.mark.rule("GA-80")
def test_red_coldstone_hunts_the_nearest_hero():
    game = given("ann:A1 bob:L8 demona:K12", villains="stone").play("end")
    assert (game.at("coldstone"), game.attacks) == ("L9", ["coldstone>bob"])


@pytest.mark.rule("GA-81", "GA-R38")
@pytest.mark.parametrize(
    ("near", "far"), [("xanatos", "demona"), ("demona", "xanatos")], ids=["xanatos", "demona"]
)
def test_blue_coldstone_hunts_the_nearer_villain(near, far):
    pieces = f"ann:A1 bob:A2 coldstone:D4:blue {near}:H4 {far}:D9"
    assert given(pieces, villains="stone").play("end").attacks == [f"coldstone>{near}"]


@pytest.mark.rule("GA-81", "GA-59", "GA-R38")
def test_blue_coldstone_stops_beside_a_hero_but_never_attacks_a_hero():
    game = given("ann:D1 bob:D3 coldstone:A1:blue", villains="stone").play("end")
    assert (game.at("coldstone")[0], game.attacks) == ("C", [])


@pytest.mark.rule("GA-83", "GA-84")
def test_hits_do_nothing_to_coldstone():
    game = given(f"{HEROES} coldstone:E4", hands={"ann": "smash"}, dice="H" * 7)
    game.play("smash:coldstone:d4")
    assert game.events(ev.Damaged | ev.Unharmed) == [ev.Unharmed("coldstone")]
    assert not game.figure("coldstone").turned


@pytest.mark.rule("GA-84", "GA-R45")
def test_a_special_face_turns_him_for_good_and_still_fires_a_skill():
    game = given("cat:D4 bob:A1 coldstone:E4", dice="*- *-").play("attack:coldstone:d4")
    assert (game.figure("coldstone").turned, game.player("cat").tokens) == (True, 1)
    assert game.play("attack:coldstone:d4").figure("coldstone").turned


@pytest.mark.rule("GA-85", "GA-86", "GA-87")
def test_day_is_xanatos_then_demona_then_a_red_coldstone():
    game = given(f"{HEROES} xanatos:H4 demona:L2:3 coldstone:D8", night=DAWN).play("end")
    assert game.order_of(ev.Rolled, ev.Healed) == [ev.Rolled, ev.Healed, ev.Rolled]
    assert (game.attacks, game.rolls) == (["xanatos>ann", "coldstone>ann"], [4, 3])
    assert game.life("demona") == 7


@pytest.mark.rule("GA-87", "GA-R45")
def test_a_blue_coldstone_only_turns_red_at_day():
    game = given(f"{HEROES} coldstone:E4:blue", night=DAWN).play("end")
    assert (game.figure("coldstone").turned, game.attacks) == (False, [])


@pytest.mark.rule("GA-R25", "GA-37")
@pytest.mark.parametrize(("demona", "healed"), [("L2:9", [("demona", 1, 10)]), ("gone", [])])
def test_a_villain_heals_up_to_her_starting_life_and_not_from_defeat(demona, healed):
    game = given(f"{HEROES} demona:{demona}", night=DAWN).play("end")
    assert game.events(ev.Healed) == [ev.Healed(*event) for event in healed]
