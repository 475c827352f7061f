"""What a choice is said to do is what the rules then do.

A plain Hero's blue die shows 1, 2 or 3 stars half the time, so it beats ARM 0 at 50%.
"""

import pytest

from rules.dungeon.model.choices import MoveChoice, MoveGoal
from rules.dungeon.model.terms import Find
from tests.rules.dungeon.given import given
from tests.rules.dungeon.party import (
    brew,
    corridor,
    duel,
    point,
    suffer,
    token,
    trap,
    unexplored,
    unique,
)
from tests.rules.kit import NAMES

HOOK = {"offensive": True, "rolls": "str", "range": 6, "control": "pull", "distance": 6}


def key(game, action, target=None):
    return game.action_choices(action, target)[0].key


def says(game, action, target=None):
    return game.says(key(game, action, target))


def question(game):
    return game.game.words.question(game.view(game.prompt().seat), game.prompt(), NAMES)


def hooking(**action):
    game = given()
    unique(game, at="1A6", move=0, **HOOK | action)
    return game


def test_a_pull_is_promised_as_far_as_the_target_can_come():
    game = hooking()
    foe = game.monster("1E6", hearts=3)

    assert (
        says(game.activate(), "trick", foe)
        == "50% to wound (it has 3 hearts), pulls up to 3 squares closer."
    )
    game.dice("b1").use("trick", foe).play("1B6")
    assert game.where(foe) == "1B6"


def test_no_pull_is_promised_on_a_spawning_point():
    game = hooking()
    tag = point(game, "1E6", hearts=3)

    assert says(game.activate(), "trick", tag) == "50% to wound (it has 3 hearts)."
    assert game.dice("b1").use("trick", tag).where(tag) == "1E6"


@pytest.mark.parametrize(
    ("control", "at", "hearts", "line"),
    [
        ("pull", "1B6", 3, "50% to wound (it has 3 hearts)."),
        ("pull", "1E6", 1, "50% to destroy."),
        ("push", "1G6", 3, "50% to wound (it has 3 hearts), pushes up to 5 squares away."),
        ("compel", "1B6", 3, "50% to wound (it has 3 hearts), moves the target up to 6 squares."),
    ],
)
def test_a_forced_move_is_promised_only_if_there_is_one(control, at, hearts, line):
    game = hooking(control=control)
    game.monster(at, hearts=hearts)

    assert says(game.activate(), "trick") == line


@pytest.mark.parametrize(
    ("foe", "has", "line"),
    [
        ({}, [], "50% to wound (it has 3 hearts), inflicts Ice (no special actions)."),
        ({}, ["ice"], "50% to wound (it has 3 hearts)."),
        ({"perks": {"immune": ["ice"]}}, [], "50% to wound (it has 3 hearts)."),
        ({"hearts": 1}, [], "50% to destroy."),
    ],
)
def test_a_status_is_promised_only_if_it_will_stick(foe, has, line):
    game = duel({"perks": {"inflicts": ["ice"]}}, **foe)
    suffer(game.model("M1"), *has)

    assert says(game.activate(), "melee") == line


def test_a_support_action_that_would_change_nothing_says_so():
    game = duel(perks={"immune": ["bane"]})
    unique(game, rolls="str", range=1, inflicts=["bane"])

    assert says(game.activate(), "trick") == "It would change nothing."


def test_massive_damage_counts_toward_a_kill():
    game = duel({"perks": {"abilities": ["massive-damage"]}}, hearts=2)

    assert says(game.activate(), "melee") == "50% to destroy, 2 wounds."


def test_a_shielding_minion_is_named():
    game = duel(gang="Band", armour=1)
    game.monster("1H6", rank="minion", gang="Band")

    assert says(game.activate(), "melee", "M1") == "33% to destroy Foe-1, which shields it."


def test_an_attack_that_cannot_win_promises_nothing():
    assert says(duel(armour=5).activate(), "melee") == "0% to hit."


def test_the_odds_are_those_where_the_attack_is_made():
    game = given(tiles=2)
    game.real.lasting = [(1, game.define("explore", "forge", party={"dice": {"str": "+1"}}))]
    game.hero(at="1L6")
    game.monster("2C6")

    assert says(game.activate(), "melee").endswith(", 100% to destroy.")


@pytest.mark.parametrize(
    ("wounds", "line"),
    [
        (0, "It would change nothing"),
        (1, "Heals 1 wound or status"),
        (3, "Heals 2 wounds or statuses"),
    ],
)
def test_a_potion_is_said_to_heal_only_what_there_is(wounds, line):
    game = given()
    brew(game, seat=1, boon=None, heal=2)
    suffer(game.model("H1"), wounds=wounds)

    assert says(game.activate(), "brew") == f"{line}, uses their last potion but no action."


def test_an_area_gives_each_foes_chance_and_is_harmful_to_a_friend_in_it():
    game = duel()
    game.monster("1E6", armour=2)
    game.hero(1, at="1F7")
    unique(game, move=0, offensive=True, rolls="str", area="wave", size=1, affects="dangerous")
    game.activate()

    assert says(game, "trick") == "⚠️ hits 2 friends, 50% to hit Foe-0, 17% to hit Foe-1."
    assert game.forecast(key(game, "trick")).harmful
    assert not game.forecast(key(game, "melee")).harmful


def test_an_area_marks_a_spawning_point_in_it():
    game = duel()
    point(game, "1E6", kind="pit", hearts=3)
    unique(game, move=0, offensive=True, rolls="str", area="wave", size=1)

    assert says(game.activate(), "trick") == "50% to hit Pit (spawning point) and Foe-0."


def test_a_move_is_said_to_end_where_a_new_tile_stops_it():
    game = given(tiles=2)
    game.tile(walls="K6-K5 K6-K7 L6-L5 L6-L7")
    game.hero(at="1K6")
    unexplored(game)
    line = game.activate().says("2d6")

    asked, confirmed = question(game.play("2d6")), game.says("go")
    stop = game.play("go").where("H1")

    assert asked == "A new tile may hold a gift, a trap or more monsters. Go on?"
    assert confirmed == f"Move 2 to {stop}."
    card = "an explore card (a gift, a trap or monsters)"
    assert line == f"⚠️ Stops on entering tile 2, for {card}. Move 2 to {stop}."


def test_an_attack_beyond_a_trap_is_not_promised():
    game = corridor(6)
    trap(game, "1D6")
    game.monster("1G6")
    game.activate()

    assert says(game, "melee") == "⚠️ Stops at the Snare, which fires. You then choose again."
    assert game.forecast(key(game, "melee")).harmful


@pytest.mark.parametrize(
    ("has", "warning"), [([], "⚠️ Poison (1 action fewer) on the way. "), (["poison"], "")]
)
def test_brambles_are_a_warning_only_to_a_hero_whom_they_would_change(has, warning):
    game = given()
    game.tile(brambles="B6")
    suffer(game.hero(at="1A6"), *has)

    assert game.activate().says("1b6") == f"{warning}Move 2 to 1B6."


def test_an_emergency_potion_is_asked_with_the_heros_own_chance_to_block():
    game = given(orders={0: {"emergency": "never"}, 1: {"emergency": "ask"}})
    game.hero(at="1F6", perks={"dice": {"arm": "9"}})
    brew(game, seat=1, at="1H6", emergency=True)
    game.define("actions", "quake", offensive=True, area="wave", size=1)
    game.monster("1G6", perks={"uniques": ["quake"]})
    game.command("unique")

    assert game.consul().says("no") == "50% to block it, with 5 hearts left."
    assert says(game, "brew") == "+1 star for Armor until your next turn, uses your last potion."


def test_a_potion_says_how_many_there_are():
    game = given()
    brew(game, tokens=3)

    assert says(game.activate(), "brew").endswith("uses 1 of your 3 potions but no action.")


def horde(at):
    """The first Hero, hunted and with 3 hearts; and on 1L6, 3 attacks that reach 5 squares."""
    game = given()
    game.hero(at=at, hearts=3)
    game.real.heroes[0].wrath = 1
    game.monster("1L6", solo={"actions": 3, "strength": 1, "range": 1})
    return game


def test_an_attack_that_walks_into_a_fatal_number_of_attacks_says_so():
    game = horde("1E6").activate()

    assert "attack" not in question(game)
    assert says(game, "melee").endswith("⚠️ About 3 attacks can reach you there.")


def test_a_hero_in_danger_is_warned_while_it_can_still_get_away():
    game = horde("1H6").activate()
    shelter = next(c for c in game.prompt().choices if getattr(c, "why", None) is MoveGoal.SHELTER)

    assert question(game).endswith("⚠️ About 3 attacks can reach you here.")
    assert game.says(shelter.key).endswith("Safer: no attack can reach you there.")


@pytest.mark.parametrize(
    ("pair", "hope"), [((0, 1), " Kills by Plain-Hero 2 may draw them off."), ((0,), "")]
)
def test_being_hunted_is_not_promised_while_another_hero_has_yet_to_act(pair, hope):
    line = horde("1H6").activate(*pair).says("end")

    assert line.endswith(f"The monsters hunt you: about 3 attacks can reach you.{hope}")


def test_the_question_of_a_coin_says_how_many_the_party_has():
    game = given()
    game.real.coins = 2
    suffer(game.model("H2"), wounds=4)

    assert question(game.activate()).startswith("The party has 2 princess coins.")


def test_a_heart_is_not_said_to_decide_where_the_next_one_goes():
    game = duel({"perks": {"dice": {"str": "2B+1"}}}, {0: {"gifts": "ask"}})
    suffer(game.model("H2"), wounds=1)
    suffer(game.model("H3"), wounds=2)

    game.activate().dice("bh bh").use("melee")

    assert game.says("H2:wound") == "Plain-Hero 2 is healed of 1 wound."


def test_ending_tells_the_top_hero_what_is_unspent_and_what_can_reach_it():
    game = duel(solo={"actions": 2, "strength": 1, "range": 1})
    game.real.heroes[0].wrath = 1

    line = "3 actions unspent. ⚠️ The monsters hunt you: about 2 attacks can reach you."
    assert game.activate().says("end") == line


def move_line(game, why, subject=""):
    moves = (c for c in game.prompt().choices if isinstance(c, MoveChoice))
    return game.says(next(c for c in moves if (c.why, c.subject) == (why, subject)).key)


def test_a_move_says_how_far_it_stops_from_its_aim_and_whether_it_nears_the_goal():
    game = given(tiles=2)
    game.hero(at="1F6", move=2)
    ahead, behind = game.monster("1L6"), game.monster("1A6", rank="mini-boss")
    point(game, "2F6", hearts=4)
    game.activate()

    onward, back = (move_line(game, MoveGoal.TOWARD, foe) for foe in (ahead, behind))

    assert "4 squares from it instead of 6, nearer the goal." in onward
    assert "3 squares from it instead of 5." in back


def test_falling_back_says_when_it_escapes_no_attack():
    game = given()
    game.hero(at="1C4", move=1)
    game.monster("1C3", solo={"actions": 1, "strength": 1, "range": 6})

    line = move_line(game.activate(), MoveGoal.SHELTER)

    assert line.endswith("No safer: about 1 attack can reach you there.")


@pytest.mark.parametrize("just_fell", [True, False])
def test_the_way_to_a_coin_warns_of_what_is_about_to_appear_on_it(just_fell):
    game = given()
    game.hero(at="1F6")
    token(game, Find.COIN, "1H6")
    game.activate()
    game.real.tally.points += [game.at("1H6")] * just_fell

    assert ("The boss appears there this round." in says(game, "scavenge")) == just_fell


@pytest.mark.parametrize("walls", ["", "A3-A4 B3-B4 C3-C4 D3-D4 E3-E4 F3-F4 G3-G4"])
def test_falling_back_names_a_monster_that_only_a_wall_keeps_off(walls):
    game = given()
    game.tile(walls=walls)
    game.hero(at="1C4", move=1)
    game.monster("1C3", "ogre", hearts=3)

    line = move_line(game.activate(), MoveGoal.SHELTER)

    assert "squares from the nearest monster" in line
    assert ("with Ogre behind a wall" in line) == bool(walls)
