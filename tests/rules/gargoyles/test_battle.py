import pytest

from rules.core.engine.refusals import BadAnswer
from rules.gargoyles.model import events as ev
from tests.rules.gargoyles.given import DAWN, asking
from tests.rules.gargoyles.given import given as given_any

HEROES = "ann:D4 bob:A1"
POLICE_FELL = ("police-fell", ["xanatos"])


def given(pieces=HEROES, hand="robots jet", **rest):
    hands = {"xanatos": hand} | rest.pop("hands", {})
    return given_any(pieces, scenario="battle", hands=hands, **rest)


@pytest.mark.rule("GA-120")
def test_the_heroes_win_by_defeating_xanatos():
    game = given(f"{HEROES} xanatos:E4:1 robot-1:A11", dice="H").play("attack:xanatos:d4")
    assert game.ending == ("victory", ["ann", "bob"])


@pytest.mark.rule("GA-120")
def test_a_counter_can_win_in_xanatoss_own_phase():
    game = given(f"{HEROES} xanatos:E4:2", hands={"ann": "riposte"})
    assert game.play("end", "jet", "xanatos:ann:").ending == ("victory", ["ann", "bob"])


@pytest.mark.rule("GA-121", "GA-36")
def test_xanatos_wins_by_defeating_a_hero():
    game = given("ann:A1 bob:D4:1 xanatos:E4", dice="H").play("end", "jet", "xanatos:bob:")
    assert game.ending == ("hero-fell", ["xanatos"])


@pytest.mark.rule("GA-121", "GA-122", "GA-R61")
@pytest.mark.parametrize(
    ("other", "ending"),
    [("robot-2:A12:stunned", POLICE_FELL), ("xanatos:A12", POLICE_FELL), ("xanatos:A10", None)],
)
def test_two_enemies_on_the_police_building_destroy_it(other, ending):
    game = given(f"ann:B12 bob:A1 robot-1:E11 {other}").play("end", "robots")
    if "stunned" in other:
        assert game.choices("move:") == {"move:robot-1"}
    assert game.play("move:robot-1", "c11").ending == ending


@pytest.mark.rule("GA-R61")
def test_crossing_the_police_building_does_no_harm():
    game = given(f"{HEROES} xanatos:A12 robot-1:D12").play("end", "robots", "move:robot-1", "a10")
    assert (game.at("robot-1"), game.ending) == ("A10", None)


@pytest.mark.rule("GA-R61", "GA-R36")
def test_the_building_falls_before_the_second_figure_attacks():
    game = given("ann:B12 bob:A1 xanatos:A12 robot-1:E11").play("end", "robots", "robot-1:ann:")
    assert (game.ending, game.attacks) == (POLICE_FELL, [])


@pytest.mark.rule("GA-124", "GA-125", "GA-R13")
def test_after_every_hero_xanatos_plays_a_card_and_then_draws():
    game = given(hand="calm moon", villains="jet beam")
    assert (game.play("end").asked, game.hand("xanatos")) == (
        ("PlayVillainCard", "xanatos"),
        "calm moon",
    )
    assert (game.play("calm").asked, game.hand("xanatos")) == (("FirstAct", "bob"), "jet moon")
    assert (game.play("end", "moon").asked, game.hand("xanatos")) == (
        ("FirstAct", "ann"),
        "beam jet",
    )


@pytest.mark.rule("GA-R58")
def test_he_has_to_play_a_card_but_his_figures_may_idle():
    game = given(f"{HEROES} robot-1:E4").play("end")
    assert game.choices() == {"robots", "jet"}
    game.play("robots", "all:hold")
    assert (game.events(ev.Moved | ev.Declared), game.asked) == ([], ("FirstAct", "bob"))


@pytest.mark.rule("GA-126")
@pytest.mark.parametrize(
    ("card", "figures"), [("jet", {"move:xanatos"}), ("robots", {"move:robot-1", "move:robot-2"})]
)
def test_a_card_activates_xanatos_or_the_robots(card, figures):
    game = given(f"{HEROES} robot-1:H4 robot-2:H5").play("end", card)
    assert game.choices("move:") == figures


@pytest.mark.rule("GA-127", "GA-R60")
def test_each_figure_takes_one_order_in_any_sequence():
    game = given(f"{HEROES} robot-1:H4 robot-2:H5").play("end", "robots", "robot-2:ann:")
    assert (game.asked, game.choices("move:")) == (("Command", "xanatos"), {"move:robot-1"})
    game.play("move:robot-1", "j6")
    assert (game.attacks, game.at("robot-1"), game.awaited_roles) == (
        ["robot-2>ann"],
        "J6",
        ["bob"],
    )


@pytest.mark.rule("GA-128", "GA-130", "GA-R60")
@pytest.mark.parametrize(("figure", "card"), [("xanatos", "jet"), ("robot-1", "robots")])
def test_a_figure_flies_to_any_free_square_within_its_move(figure, card):
    game = given(f"ann:G9 bob:G8 {figure}:F9").play("end", card, f"move:{figure}")
    assert (len(game.choices()), {"i9", "c6", "f9"} < game.choices()) == (7 * 7 - 2, True)
    for square in ("g9", "j9"):
        game.refuses(square, rule="GA-128", reason=BadAnswer.NOT_A_CHOICE)


@pytest.mark.rule("GA-129")
def test_any_hero_in_range_can_be_attacked():
    game = given("ann:D4 bob:H4 cat:A1 xanatos:E4", "beam").play(
        "end", "beam", "move:xanatos", "e4"
    )
    assert game.choices() == {"ann", "bob", "spare:"}
    assert game.play("bob").attacks == ["xanatos>bob"]


@pytest.mark.rule("GA-R60", "GA-131")
def test_a_stunned_robot_only_gets_up():
    game = given(f"{HEROES} robot-1:E4:stunned").play("end", "robots")
    assert (game.figure("robot-1").stunned, game.asked) == (False, ("FirstAct", "bob"))


def test_all_charge_sends_each_figure_at_the_weaker_of_its_nearest_heroes():
    game = given("ann:B4 bob:J4:9 robot-1:F4 robot-2:B7").play("end", "robots", "all:charge")
    assert sorted(game.attacks) == ["robot-1>bob", "robot-2>ann"]


def test_all_march_heads_for_the_police_building():
    game = given(f"{HEROES} robot-1:F11 robot-2:C8").play("end", "robots", "all:march")
    assert game.ending == POLICE_FELL


@pytest.mark.rule("GA-131", "GA-R58", "GA-R59")
def test_his_fourth_moon_brings_day_at_which_he_plays_nothing():
    game = given(hand="moon jet", night="moon " * 3, villains="beam").play("end", "moon", "end")
    assert (game.world.days, game.hand("xanatos"), game.awaited_roles) == (1, "beam jet", ["ann"])


@pytest.mark.rule("GA-R59")
def test_with_no_cards_he_plays_nothing_until_day_refills_his_hand():
    game = given(hand="", villains="", villain_discards="jet").play("end")
    assert (game.hand("xanatos"), game.awaited_roles) == ("", ["bob"])
    assert given(hand="", villains="", night=DAWN).play("end").hand("xanatos") == "moon moon"


@pytest.mark.rule("GA-132", "GA-R62")
def test_the_eye_gives_an_action_from_its_holders_next_turn():
    game = given(f"{HEROES} eye:E4", "", villains="").play("take:eye:d4")
    assert [game.actions, game.play("end").actions, game.play("end").actions] == [2, 3, 4]


@pytest.mark.rule("GA-133", "GA-R35", "GA-75")
def test_xanatos_can_stand_on_the_eye_but_not_take_it():
    game = given(f"{HEROES} eye:K4").play("end", "jet")
    assert not [key for key in game.choices() if "eye" in key]
    assert (game.play("move:xanatos", "k4").at("xanatos"), game.at("eye")) == ("K4", "K4")


@pytest.mark.rule("GA-134", "GA-135")
@pytest.mark.parametrize("heroes", ["ann:A1", "ann:A1 bob:A2 cat:A3"])
def test_day_brings_a_robot_for_each_hero_and_heals_xanatos(heroes):
    game = given(f"{heroes} xanatos:L1:10", night=DAWN).play("end")
    assert game.order_of(ev.Moved, ev.Healed) == [*[ev.Moved] * len(heroes.split()), ev.Healed]
    assert ({game.at(e.id)[0] for e in game.world.enemies()}, game.life("xanatos")) == (
        {"K", "L"},
        13,
    )


@pytest.mark.rule("GA-R60", "GA-127")
def test_he_may_place_the_new_robots_himself():
    game = given(night=DAWN, orders=asking("ties", "xanatos")).play("end")
    assert game.asked == ("WhereToSpawn", "xanatos")
