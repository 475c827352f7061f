import pytest

from rules.core.engine.refusals import BadAnswer, GameOver
from rules.gargoyles.model import events as ev
from tests.rules.gargoyles.given import given

DUEL = "ann:D4 bob:A1 xanatos:E4"
ROBOT = "ann:D4 bob:A1 robot-1:E4"


@pytest.mark.rule("GA-28")
@pytest.mark.parametrize(("hero", "dice", "left"), [("ann", 2, 2), ("eve", 1, 3)])
def test_an_attack_rolls_the_heros_strength_for_one_action(hero, dice, left):
    game = given(f"{hero}:D4 bob:A1 xanatos:E4").play("attack:xanatos:d4")
    assert (game.rolls, game.actions) == ([dice], left)


@pytest.mark.rule("GA-29", "GA-X9")
@pytest.mark.parametrize(("hero", "reach"), [("ann", "D"), ("eve", "DEF")])
def test_range_is_the_greatest_distance(hero, reach):
    def in_range(column):
        return "attack:xanatos:c4" in given(f"{hero}:C4 bob:A1 xanatos:{column}4").choices()

    assert "".join(filter(in_range, "DEFG")) == reach


@pytest.mark.rule("GA-30", "GA-X9", "GA-R26")
@pytest.mark.parametrize(
    "pieces",
    ["eve:G9 bob:A1 xanatos:J9", "eve:G9 bob:F8 demona:E7 xanatos:D6", "ann:G9 xanatos:H8"],
)
def test_neither_buildings_figures_nor_height_matter_to_range(pieces):
    assert "attack:xanatos:g9" in given(pieces).choices()


@pytest.mark.rule("GA-32", "GA-35", "GA-R5")
@pytest.mark.parametrize(("dice", "life"), [("--", 15), ("H-", 14), ("HH", 13), ("**", 15)])
def test_only_hits_deal_damage(dice, life):
    game = given("cat:D4 bob:A1 xanatos:E4", dice=dice).play("attack:xanatos:d4")
    assert game.life("xanatos") == life


@pytest.mark.rule("GA-R18")
def test_an_attack_can_roll_more_than_five_dice():
    game = given(DUEL, hands={"ann": "smash"}, dice="H" * 7).play("smash:xanatos:d4")
    assert game.life("xanatos") == 8


@pytest.mark.rule("GA-R29")
def test_any_enemy_but_no_hero_is_a_target():
    game = given("ann:A1 bob:B1 coldstone:A2:blue")
    assert game.choices("attack:") == {"attack:coldstone:a1"}


@pytest.mark.rule("GA-39", "GA-40")
def test_a_minion_falls_to_two_damage_and_goes_back_to_the_stack():
    game = given(f"{ROBOT} robot-2:A7 robot-3:B7 robot-4:C7", villains="build", dice="H- H-")
    assert game.play("attack:robot-1:d4").life("robot-1") == 1
    assert game.play("attack:robot-1:d4").at("robot-1") is None
    assert game.play("end").life("robot-1") == 2


@pytest.mark.rule("GA-33", "GA-R42")
def test_a_stun_needs_no_hit_and_costs_one_activation_however_often_dealt():
    game = given(ROBOT, hands={"ann": "daze daze"}, villains="robots robots")
    game.play("daze:robot-1:d4", "daze:robot-1:d4", "end")
    assert (game.attacks, game.figure("robot-1").stunned) == (["ann>robot-1"] * 2, False)
    assert game.play("end").attacks[-1] == "robot-1>ann"


@pytest.mark.rule("GA-33")
def test_a_stunned_minion_does_not_move():
    game = given("ann:D4 bob:A1 robot-1:H4:stunned", villains="robots").play("end")
    assert game.at("robot-1") == "H4"


@pytest.mark.rule("GA-34", "GA-R42")
@pytest.mark.parametrize(
    ("target", "stunned"),
    [("xanatos", False), ("demona", False), ("coldstone", True), ("enslaved", True)],
)
def test_only_the_villains_are_immune_to_stun(target, stunned):
    game = given(f"ann:D4 bob:A1 {target}:E4", hands={"ann": "daze"}).play(f"daze:{target}:d4")
    assert game.figure(target).stunned is stunned


@pytest.mark.rule("GA-37", "GA-38")
@pytest.mark.parametrize(("before", "after"), [(4, 7), (9, 10)])
def test_healing_stops_at_full_life(before, after):
    game = given(f"ann:D4 bob:D5:{before} cat:A1:1", hands={"ann": "mend"}).play("play:mend")
    assert game.life("bob", "cat") == (after, 1)


@pytest.mark.rule("GA-36", "GA-35")
@pytest.mark.parametrize("scenario", ["reawakening", "temptation", "information"])
def test_one_heros_defeat_loses_a_cooperative_game(scenario):
    game = given("ann:A6 bob:D4:2 robot-1:E4", scenario=scenario, villains="robots", dice="HH")
    assert game.play("end").ending == ("hero-fell", [])


@pytest.mark.rule("GA-R36")
def test_nothing_happens_after_the_game_has_ended():
    game = given(
        "ann:D4:1 bob:A1 xanatos:E4:2 robot-1:B1",
        villains="plot",
        hands={"ann": "riposte"},
        orders={"ann": {"defend": "always"}},
        dice="H",
    )
    game.play("end")
    assert (game.attacks, game.life("xanatos")) == (["xanatos>ann"], 2)
    assert isinstance(game.records[-1].event, ev.Ended)
    assert game.prompts == []
    with pytest.raises(GameOver) as refusal:
        game.game.apply(game.state, 0, None)
    assert refusal.value.reason is BadAnswer.GAME_OVER


@pytest.mark.rule("GA-41", "GA-44", "GA-32")
def test_a_special_face_fires_the_heros_own_skill_for_no_action():
    game = given("cat:D4 bob:A1 xanatos:E4", dice="*-").play("attack:xanatos:d4")
    assert (game.player("cat").tokens, game.actions) == (1, 2)


@pytest.mark.rule("GA-43")
def test_a_skill_fires_once_however_many_faces():
    assert given(DUEL, dice="**").play("attack:xanatos:d4").life("xanatos") == 14


@pytest.mark.rule("GA-41", "GA-42", "GA-R2")
@pytest.mark.parametrize(("pick", "life"), [("keen:damage", 11), ("ann:damage", 12)])
def test_one_face_fires_one_skill_of_the_attackers_choice(pick, life):
    game = given(DUEL, hands={"ann": "keen"}, dice="*HH").play("keen:xanatos:d4")
    assert game.choices() == {"keen:damage", "ann:damage", "decline:"}
    assert game.play(pick).life("xanatos") == life


@pytest.mark.rule("GA-R2", "GA-25")
@pytest.mark.parametrize(("dice", "life"), [("**-", 12), ("HH-", 13)])
def test_skills_go_by_special_faces_and_not_by_hits(dice, life):
    game = given(DUEL, hands={"ann": "keen"}, dice=dice).play("keen:xanatos:d4")
    assert (game.life("xanatos"), game.asked) == (life, ("Act", "ann"))


@pytest.mark.rule("GA-R31")
def test_a_skill_works_on_a_killing_blow():
    game = given("cat:D4 bob:A1 robot-1:E4:1", dice="H*").play("attack:robot-1:d4")
    assert (game.at("robot-1"), game.player("cat").tokens) == (None, 1)


@pytest.mark.rule("GA-R31")
def test_a_push_waits_for_the_damage_and_is_lost_with_its_target():
    game = given(f"{ROBOT}:1", hands={"ann": "shove"}, dice="H*")
    assert game.play("shove:robot-1:d4", "shove:push").asked == ("Act", "ann")


@pytest.mark.rule("GA-63", "GA-R34")
def test_the_pusher_picks_any_free_square_in_reach():
    game = given("ann:D4 bob:F4 xanatos:E4", hands={"ann": "shove"}, dice="*-")
    game.play("shove:xanatos:d4", "shove:push")
    assert game.asked == ("Relocate", "ann")
    assert game.choices() & {"e4", "g4", "h4", "f4", "d4"} == {"e4", "g4"}
    assert game.play("g4").at("xanatos") == "G4"


@pytest.mark.rule("GA-R34", "GA-R53")
@pytest.mark.parametrize(
    ("enemy", "roofs"), [("biker-1", set()), ("demona", {"h9"}), ("xanatos", {"h9", "i9"})]
)
def test_a_pushed_enemy_keeps_its_own_way_of_moving(enemy, roofs):
    game = given(f"ann:F9 bob:A1 {enemy}:G9", hands={"ann": "shove"}, dice="*-")
    assert game.play(f"shove:{enemy}:f9", "shove:push").choices() & {"h9", "i9"} == roofs


def test_a_blast_hurts_every_adjacent_enemy_and_no_hero():
    game = given("ann:D4 bob:D5 xanatos:E4 robot-1:C3 demona:F4", hands={"ann": "sweep"})
    game.play("play:sweep")
    assert (game.life("xanatos", "demona", "bob"), game.at("robot-1")) == ((13, 10, 10), None)


@pytest.mark.rule("GA-R31")
def test_a_target_felled_by_a_special_skill_takes_nothing_more():
    game = given(f"{ROBOT}:1", hands={"ann": "quake"}, dice="*HH")
    game.play("quake:robot-1:d4", "quake:blast")
    assert game.events(ev.Damaged) == [ev.Damaged("robot-1", 1, 0)]
    assert game.asked == ("Act", "ann")
