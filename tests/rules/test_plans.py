"""Which of a plan's choices are played, game by game."""

import pytest

from benchmarks.plans import TARGET, fates
from rules.core.geometry.grid import Square
from rules.core.plans import Follower, Lapse
from rules.dungeon.model.terms import Basic
from rules.kingdom.game import Kingdom
from tests.rules.dungeon.given import given as dungeon
from tests.rules.gargoyles.given import given as gargoyles
from tests.rules.kingdom.given import B, Has
from tests.rules.kingdom.given import given as kingdom


def plan(match, seat, *keys, finishes=True):
    view = match.view(seat)
    assert all(map(match.game.suppose(view)[1].choice, keys))
    return Follower(match.game, view, keys, finishes=finishes)


def answers(match, follower):
    """Those that it gives, until it has none or another seat is asked."""
    given, seat = [], match.prompts[0].seat
    while (prompt := match.prompts[0]).seat == seat:
        if not (key := follower.answer(match.view(seat), prompt)):
            break
        match.answer(seat, prompt, key)
        given.append(key)
    return given


def test_most_plans_of_the_best_three_play_in_a_kingdom_of_four():
    counts = fates(Kingdom.builtin(), range(4))
    assert counts["due"] > 80
    assert counts["played"] / counts["due"] >= TARGET


@pytest.mark.parametrize(
    ("before", "after", "played"),
    [
        ("gem", "gem", "move1:cw"),
        (".", "gem", "move1:cw"),
        (".", "pit", "move1:ccw"),
        ("gem", ".", "move1:ccw"),
    ],
)
def test_a_kingdom_card_is_played_for_as_many_points_or_more(before, after, played):
    hand = Has(hand="move1")
    follower = plan(kingdom(f"A . . B {before} ...", b=hand), B, "move1:cw", "move1:ccw")
    now = kingdom(f"A . . B {after} ...", b=hand, turn=B)
    assert answers(now, follower) == [played]
    assert follower.lapsed == ({} if played == "move1:cw" else {"move1:cw": Lapse.WORSE})


def test_a_plain_attack_is_repeated_and_a_card_is_played_once():
    match = gargoyles("ann:A1 bob:D4 xanatos:E4", hands={"bob": "daze daze"})
    follower = plan(match, 1, "daze:xanatos:d4", "attack:xanatos:d4")
    assert answers(match.play("end"), follower) == ["daze:xanatos:d4", *["attack:xanatos:d4"] * 2]
    assert match.hand("bob") == "daze"


@pytest.mark.parametrize("finishes", [True, False])
def test_a_turn_is_ended_with_a_skill_token_unspent_unless_its_player_says_not(finishes):
    match = gargoyles("ann:A1 bob:D4 xanatos:E4", tokens={"bob": 1})
    follower = plan(match, 1, "attack:xanatos:d4", finishes=finishes)
    assert answers(match.play("end"), follower)[3:] == (["end"] if finishes else [])
    assert match.player("bob").tokens == 1


def test_a_foe_that_has_come_near_is_attacked_without_the_planned_move():
    match = gargoyles("ann:A1 bob:D4 xanatos:G4")
    (key,) = [c.key for c in match.game.suppose(match.view(1))[1].choices if "attack:x" in c.key]
    follower = plan(match, 1, key)
    match.real.figures["xanatos"].square = Square.named("C4")
    assert answers(match.play("end"), follower) == ["attack:xanatos:d4"] * 3


def test_a_hero_who_has_come_into_danger_is_left_to_its_player():
    match = gargoyles("ann:A1 bob:D4 xanatos:E4")
    follower = plan(match, 1, "attack:xanatos:d4")
    match.real.figures["bob"].life = 1
    assert answers(match.play("end"), follower) == []
    assert follower.lapsed == {"attack:xanatos:d4": Lapse.DANGER}


def test_a_foe_who_has_become_an_ally_is_not_attacked():
    match = gargoyles("ann:A1 bob:D4 coldstone:E4")
    follower = plan(match, 1, "attack:coldstone:d4")
    match.real.figures["coldstone"].turned = True
    assert answers(match.play("end"), follower) == []


@pytest.mark.parametrize(
    ("robot", "card"), [("robot-1:F4", "robots"), ("robot-1:F4:stunned", "jet")]
)
def test_xanatos_plays_a_card_that_still_has_its_figures_and_commands_them(robot, card):
    def battle(robot):
        pieces = f"ann:D4 bob:D5:3 xanatos:F5 {robot}"
        return gargoyles(pieces, scenario="battle", hands={"xanatos": "robots jet"})

    follower, now = plan(battle("robot-1:F4"), 2, "robots", "jet"), battle(robot).play("end")
    assert answers(now, follower)[0] == card
    assert [attack.partition(">")[2] for attack in now.attacks] == ["bob"]
    assert now.asked == ("FirstAct", "bob")


def attack_on(match, seat, foe):
    choices = match.game.suppose(match.view(seat))[1].choices
    return next(c.key for c in choices if c.key.startswith(f"{Basic.MELEE}:{foe}:".lower()))


def test_a_hero_attacks_one_foe_and_then_the_next_from_where_it_stands_and_ends_its_turn():
    match = dungeon()
    match.hero(1, at="1F5")
    weak, strong = match.monster("1F6"), match.monster("1G5", hearts=9)
    match.activate(0, 1)
    keys = [attack_on(match, 1, foe) for foe in (weak, strong)]
    follower = plan(match, 1, *keys)
    match.play("end").dice("b1 b1 b1")
    assert answers(match, follower)[:4] == [keys[0], keys[1], keys[1], "end"]
    assert follower.lapsed == {}


def test_a_hero_with_actions_left_and_no_foe_is_left_to_its_player():
    match = dungeon()
    match.hero(1, at="1F5")
    foe = match.monster("1F6")
    match.activate(0, 1)
    follower = plan(match, 1, key := attack_on(match, 1, foe))
    assert answers(match.play("end").dice("b1"), follower) == [key]
    assert match.awaited == (1,)
