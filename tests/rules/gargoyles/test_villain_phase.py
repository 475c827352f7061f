import pytest

from rules.gargoyles.model import events as ev
from tests.rules.gargoyles.given import asking, given

TIES = asking("ties", "ann")
FULL_EYRIE = "xanatos:L1 demona:L2 coldstone:L3 ann:K1 bob:K2 cat:K3"


@pytest.mark.rule("GA-49", "GA-54", "GA-R10")
def test_the_top_card_is_revealed_and_then_discarded():
    game = given("ann:D4 bob:A1", villains="calm moon").play("end")
    assert game.events(ev.VillainCardPlayed) == [ev.VillainCardPlayed("calm")]
    assert (game.world.villain_side.discards, game.world.night) == (["calm"], [])


@pytest.mark.rule("GA-49", "GA-52", "GA-53", "GA-R10")
def test_a_card_resolves_from_top_to_bottom_and_then_its_moon_rises():
    game = given("ann:D4 bob:A1 xanatos:E4:5 robot-1:C4", villains="plot").play("end")
    lines = [ev.Rolled, ev.Healed, ev.Rolled, ev.MoonRose]
    assert game.order_of(*lines) == lines
    assert (game.world.villain_side.discards, game.world.night) == ([], ["plot"])


@pytest.mark.rule("GA-50", "GA-64", "GA-66")
def test_a_villain_moves_and_attacks_as_the_card_says():
    game = given("ann:D4 bob:A1 xanatos:H4", villains="jet", dice="H*H").play("end")
    assert (game.at("xanatos"), game.rolls, game.life("ann")) == ("E4", [3], 8)


@pytest.mark.rule("GA-51", "GA-64")
def test_every_minion_of_the_kind_acts_with_its_tiles_numbers():
    game = given("ann:D4 bob:A12 robot-1:H4 robot-2:D8 biker-1:C3", villains="robots").play("end")
    assert (sorted(game.attacks), game.rolls) == (["robot-1>ann", "robot-2>ann"], [2, 2])


@pytest.mark.rule("GA-64")
def test_an_enemy_attacks_one_hero_only():
    assert given("ann:D4 bob:D5 robot-1:E4", villains="robots").play("end").rolls == [2]


@pytest.mark.rule("GA-65")
@pytest.mark.parametrize(("start", "attacks"), [("H4", 1), ("I4", 0)])
def test_no_hero_in_range_means_no_attack(start, attacks):
    game = given(f"ann:B4 bob:A1 xanatos:{start}", villains="beam").play("end")
    assert len(game.attacks) == attacks


@pytest.mark.rule("GA-67", "GA-43")
@pytest.mark.parametrize(("dice", "life"), [("H--", 9), ("H*-", 7), ("H**", 7)])
def test_a_special_face_fires_the_cards_skill(dice, life):
    game = given("ann:D4 bob:A1 xanatos:E4", villains="claw", dice=dice).play("end")
    assert game.life("ann") == life


@pytest.mark.rule("GA-55")
def test_the_active_player_picks_between_heroes_and_between_routes():
    game = given("ann:B4 bob:J4 robot-1:F4", villains="robots", orders=TIES).play("end")
    assert (game.asked, game.choices()) == (("WhomToChase", "ann"), {"ann", "bob"})
    assert game.play("bob").choices() == {"i3", "i4", "i5"}
    assert (game.play("i5").at("robot-1"), game.attacks) == ("I5", ["robot-1>bob"])


@pytest.mark.rule("GA-R40")
def test_minions_act_one_at_a_time_in_the_active_players_order():
    game = given("ann:A1 bob:A12 robot-1:B1 robot-2:C3", villains="robots", orders=TIES).play("end")
    assert game.choices() == {"robot-1", "robot-2"}
    game.play("robot-2")
    assert game.attacks == ["robot-2>ann", "robot-1>ann"]


@pytest.mark.rule("GA-60")
def test_a_named_square_is_reached_from_anywhere_even_beside_a_hero():
    assert given("ann:L3 bob:A1", villains="blink").play("end").at("demona") == "F5"


@pytest.mark.rule("GA-61")
def test_a_taken_square_gives_the_choice_of_the_nearest_free_ones():
    game = given("ann:F5 bob:E4 xanatos:G6", villains="blink", orders=TIES).play("end")
    assert game.choices() == {"f4", "g4", "e5", "g5", "e6", "f6"}
    assert game.play("g5").at("demona") == "G5"


@pytest.mark.rule("GA-60")
def test_a_villain_already_on_the_named_square_stays():
    assert given("ann:A2 bob:A1 demona:F5", villains="blink").play("end").at("demona") == "F5"


@pytest.mark.rule("GA-56", "GA-R41")
@pytest.mark.parametrize(("out", "arrivals"), [(0, 2), (3, 1), (4, 0)])
def test_as_many_minions_arrive_as_the_stack_holds(out, arrivals):
    robots = " ".join(f"robot-{n}:A{n + 4}" for n in range(1, out + 1))
    game = given(f"ann:J2 bob:A1 {robots}", villains="build").play("end")
    new = [game.figure(event.figure) for event in game.events(ev.Moved)]
    assert [(robot.square.name[0] in "KL", robot.life) for robot in new] == [(True, 2)] * arrivals
    assert game.attacks == []


@pytest.mark.rule("GA-R41")
def test_arrivals_overflow_beside_a_full_building():
    game = given(FULL_EYRIE, villains="build", orders=TIES).play("end")
    assert game.choices() == {"j1", "j2", "j3", "j4", "k4", "l4"}


@pytest.mark.rule("GA-R15")
def test_an_empty_villain_deck_takes_back_its_discards_but_not_its_moons():
    game = given("ann:D4 bob:A1", villains="", villain_discards="calm", night="moon").play("end")
    assert (game.events(ev.VillainCardPlayed), game.world.night) == (
        [ev.VillainCardPlayed("calm")],
        ["moon"],
    )


@pytest.mark.rule("GA-R15")
def test_with_no_villain_card_at_all_play_goes_on():
    assert given("ann:D4 bob:A1", villains="").play("end").asked == ("FirstAct", "bob")


@pytest.mark.rule("GA-R43", "GA-R25")
def test_lines_about_a_defeated_villain_are_skipped_but_the_moon_counts():
    game = given("ann:D4 bob:A1 xanatos:gone robot-1:E4", villains="plot calm").play("end")
    assert (game.attacks, game.at("xanatos")) == (["robot-1>ann"], None)
    assert (game.world.night, len(game.world.villain_side.deck)) == (["plot"], 1)


@pytest.mark.rule("GA-R43", "GA-R25")
def test_a_villain_felled_by_a_counter_does_not_finish_the_card():
    game = given("ann:D4:5 bob:A1 xanatos:E4:2", villains="plot", hands={"ann": "riposte"})
    assert (game.play("end").at("xanatos"), game.events(ev.Healed)) == (None, [])


@pytest.mark.rule("GA-R46")
def test_a_villain_attacks_the_nearest_hero_though_a_sturdier_one_is_in_range():
    game = given("ann:D4:2 bob:G4 xanatos:E4", villains="beam").play("end")
    assert game.attacks == ["xanatos>ann"]


@pytest.mark.rule("GA-R13")
def test_a_card_can_count_the_heroes():
    game = given("ann:D4 bob:A1 cat:A2 xanatos:L1:1", villains="refit").play("end")
    assert game.life("xanatos") == 7
