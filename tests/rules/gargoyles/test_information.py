from functools import partial

import pytest

from rules.gargoyles.model import events as ev
from tests.rules.gargoyles.given import DAWN, asking
from tests.rules.gargoyles.given import given as given_any

given = partial(given_any, scenario="information")
HEROES = "ann:D4 bob:A6"
EYRIE = {"K1", "K2", "K3", "L1", "L2", "L3"}
DUEL = f"{HEROES} xanatos:E4:1"


@pytest.mark.rule("GA-109")
@pytest.mark.parametrize(("second", "ending"), [("C11", ("victory", ["ann", "bob"])), ("D9", None)])
def test_all_three_disks_on_the_police_building_win(second, ending):
    game = given(f"ann:D10 bob:A6 disk-1:A12 disk-2:{second} disk-3:D11")
    assert game.play("shift:disk-3:d10:c11").ending == ending


@pytest.mark.rule("GA-110", "GA-R56")
@pytest.mark.parametrize(("second", "ending"), [("K1", ("disks-lost", [])), ("A1", None)])
def test_all_three_disks_on_the_eyrie_lose(second, ending):
    game = given(f"{HEROES} disk-1:L3 disk-2:{second} disk-3:I2", villains="tug").play("end")
    assert (game.at("disk-3") in EYRIE, game.ending) == (True, ending)


@pytest.mark.rule("GA-110", "GA-R36")
def test_losing_the_last_disk_at_day_ends_the_game_before_any_robot_arrives():
    game = given(f"{HEROES} xanatos:H2 disk-1:L3 disk-2:L3 disk-3:I2", night=DAWN).play("end")
    assert (game.ending, game.at("robot-1")) == (("disks-lost", []), None)


@pytest.mark.rule("GA-111")
def test_a_disk_cannot_be_picked_up():
    assert given(f"{HEROES} disk-1:D4").choices("take:") == set()


@pytest.mark.rule("GA-112")
@pytest.mark.parametrize(("disk", "ways"), [("D4", 8), ("E5", 8), ("F4", 0)])
def test_a_disk_on_or_next_to_the_hero_shifts_in_any_direction(disk, ways):
    assert len(given(f"{HEROES} disk-1:{disk}").choices("shift:")) == ways


@pytest.mark.rule("GA-112", "GA-R54", "GA-75")
@pytest.mark.parametrize(
    ("hero", "start", "end", "others"),
    [
        ("G8", "H8", "I9", ""),
        ("D4", "E4", "F4", "xanatos:F4 disk-2:F4"),
        ("J2", "K2", "J3", ""),
        ("D11", "C11", "D10", ""),
    ],
)
def test_a_shift_is_one_action_whatever_is_there(hero, start, end, others):
    game = given(f"ann:{hero} bob:A6 disk-1:{start} {others}")
    game.play(f"shift:disk-1:{hero}:{end}".lower())
    assert (game.at("disk-1"), game.at("ann"), game.actions) == (end, hero, 2)


@pytest.mark.rule("GA-112")
def test_walking_to_a_disk_and_shifting_it_home_pays_for_both():
    game = given(f"{HEROES} disk-1:F7").play("home:disk-1:")
    assert (game.at("disk-1"), game.actions) == ("E8", 1)


@pytest.mark.rule("GA-113", "GA-R57")
def test_a_defeated_xanatos_is_back_on_the_eyrie_at_full_life():
    game = given(f"{DUEL} robot-1:K1", dice="HH", orders=asking("ties", "ann"))
    game.play("attack:xanatos:d4")
    assert game.choices() == {square.lower() for square in EYRIE - {"K1"}}
    assert (game.play("l2").at("xanatos"), game.life("xanatos"), game.actions) == ("L2", 5, 2)


@pytest.mark.rule("GA-114", "GA-R57")
@pytest.mark.parametrize(("night", "skipped"), [("", ev.VillainCardPlayed), (DAWN, ev.Dawn)])
def test_his_defeat_skips_that_villain_phase_and_no_other(night, skipped):
    game = given(DUEL, dice="H", night=night, decks={"ann": "rest"})
    game.play("attack:xanatos:d4", "end")
    assert (game.events(skipped), game.hand("ann")) == ([], "rest")
    assert len(game.play("end").events(skipped)) == 1


@pytest.mark.rule("GA-R57")
@pytest.mark.parametrize(
    ("card", "dice", "skill"), [("shove", "H*", "shove:push"), ("quake", "*HH", "quake:blast")]
)
def test_the_rest_of_the_attack_does_not_follow_him_home(card, dice, skill):
    game = given(DUEL, hands={"ann": card}, dice=dice).play(f"{card}:xanatos:d4", skill)
    assert (game.at("xanatos") in EYRIE, game.life("xanatos")) == (True, 5)
    assert game.asked == ("Act", "ann")


@pytest.mark.rule("GA-R57")
def test_felled_by_a_counter_he_loses_the_card_and_is_not_countered_again():
    game = given(
        f"{DUEL} robot-1:C4",
        villains="scheme",
        hands={"ann": "riposte riposte"},
        orders={"ann": {"defend": "always"}},
    ).play("end")
    assert (game.attacks, game.life("xanatos")) == (["xanatos>ann"], 5)
    assert (game.at("xanatos") in EYRIE, game.world.night) == (True, ["scheme"])
    assert game.at("robot-2") is None


@pytest.mark.rule("GA-115", "GA-116")
@pytest.mark.parametrize(("enemy", "card"), [("xanatos", "jet"), ("robot-1", "robots")])
def test_xanatos_and_the_robots_fly_at_the_nearest_hero_and_ignore_disks(enemy, card):
    game = given(f"ann:A1 bob:I9 {enemy}:E9 disk-1:D9", villains=card).play("end")
    assert (game.at(enemy), game.attacks) == ("H9", [f"{enemy}>bob"])


@pytest.mark.rule("GA-117", "GA-R55", "GA-R38")
@pytest.mark.parametrize(
    ("pieces", "xanatos", "disk"),
    [
        ("xanatos:B2 disk-1:G2", "F2", "G2"),
        ("xanatos:C2 disk-1:G2", "G2", "I2"),
        ("xanatos:F2 disk-1:G2", "G2", "I2"),
        ("xanatos:G2 disk-1:G2", "G2", "I2"),
        ("xanatos:C2 disk-1:G2 ann:D3 bob:F1", "C2", "G2"),
        ("xanatos:C2 disk-1:G2 ann:F1 bob:F3", "E2", "G2"),
        ("xanatos:D2 disk-1:G2 bob:G2", "F2", "G2"),
        ("xanatos:K2 disk-1:G2 disk-2:L2", "L2", "G2"),
        ("xanatos:I2 disk-1:J2", "J2", "K2"),
    ],
)
def test_at_day_xanatos_runs_for_the_nearest_disk(pieces, xanatos, disk):
    game = given(f"ann:A8 bob:A9 disk-2:A12 disk-3:A12 {pieces}", night=DAWN).play("end")
    assert (game.at("xanatos"), game.at("disk-1"), game.attacks) == (xanatos, disk, [])


@pytest.mark.rule("GA-55")
def test_equally_near_disks_are_a_tie():
    pieces = f"{HEROES} xanatos:F7 disk-1:F5 disk-2:H7"
    game = given(pieces, villains="fetch", orders=asking("ties", "ann")).play("end")
    assert game.choices() == {"disk-1", "disk-2"}


@pytest.mark.rule("GA-118")
def test_three_robots_arrive_on_the_eyrie_after_his_run():
    game = given(HEROES, night=DAWN).play("end")
    moved = [event.figure for event in game.events(ev.Moved)]
    assert moved == ["xanatos", "robot-1", "robot-2", "robot-3"]
    assert {game.at(robot) for robot in moved[1:]} < EYRIE


@pytest.mark.rule("GA-R55", "GA-59")
def test_a_guard_stops_the_run_unless_the_heroes_choose_a_route_past():
    pieces = "ann:E7 bob:A9 xanatos:C6 disk-1:G6"
    game = given(pieces, villains="fetch").play("end")
    assert (game.at("xanatos") in {"D6", "E6", "F6"}, game.at("disk-1")) == (True, "G6")
    game = given(pieces, villains="fetch", orders=asking("ties", "ann")).play("end", "g6")
    path = [square.name for square in game.events(ev.Moved)[0].path]
    assert (len(path), {"D6", "E6", "F6"} & {*path}) == (5, set())
