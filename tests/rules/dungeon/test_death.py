"""Destruction, what it leaves behind, princess coins, and the end of the game."""

import pytest

from rules.dungeon.model.events import Activated, CoinSpent, Destroyed, Rolled
from rules.dungeon.model.refusals import BadDraft
from rules.dungeon.model.terms import Crystal, Find, Twist
from rules.dungeon.model.world import Token
from tests.rules.dungeon.given import given
from tests.rules.dungeon.party import (
    actions,
    brew,
    duel,
    point,
    potions,
    remove,
    set_wrath,
    suffer,
    token,
    unique,
    wounds,
    wrath,
)

ROUND_THE_START = {f"1{column}{row}" for column in "EFG" for row in "123"} - {"1F2"}


def burned(game, seat=0):
    """The Hero has an axe, and dies of Fire in its upkeep; the next seat then activates."""
    game.real.heroes[seat].gear[Crystal.RUBY] = "dwarven-axe"
    suffer(game.model(f"H{seat + 1}"), "fire", "slow", wounds=4)
    return game.activate(seat, seat + 1)


@pytest.mark.rule("SD-005", "SD-R26")
def test_the_party_wins_the_moment_that_the_boss_falls():
    game = duel(rank="boss", hearts=2)
    game.monster("1A1")
    remove(game, 2)

    assert game.activate(0, 1).dice("b1 b1").use("melee").outcome is None
    game.use("melee")

    assert (game.outcome.winners, list(game.prompts)) == ((0, 1, 2), [])


@pytest.mark.rule("SD-006", "SD-R26")
def test_the_consul_wins_the_moment_that_the_last_hero_falls_whatever_the_coins():
    game = duel({"hearts": 1}, solo={"actions": 3, "strength": 9, "range": 1})
    remove(game, 1, 2)
    game.real.coins = 2
    game.command("fight")

    game.consul()

    assert (game.outcome.winners, list(game.prompts), len(game.events(Rolled))) == ((), [], 1)


@pytest.mark.rule("SD-R26")
def test_the_party_wins_if_the_boss_and_the_last_hero_fall_together():
    game = duel(rank="boss", hearts=1)
    remove(game, 1, 2)
    blast = {"offensive": True, "rolls": "str", "area": "wave", "size": 1}
    suffer(unique(game, affects="dangerous", **blast), wounds=4)

    game.activate().dice("b3 r0").use("trick")

    assert {event.model for event in game.events(Destroyed)} == {"H1", "M1"}
    assert game.outcome.winners == (0, 1, 2)


@pytest.mark.rule("SD-128", "SD-130")
def test_a_monster_falls_at_its_hearts_and_comes_back_from_the_pool_without_its_tokens():
    game = duel(kind="troll", hearts=2)
    game.monster("1J2", rank="point", hearts=3, spawns={"troll": 1})
    suffer(game.model("M1"), "slow")

    assert game.activate().dice("b1 b1").use("melee").model("M1").wounds == 1
    assert game.use("melee").model("M1") is None
    game.consul()

    assert (game.model("M1").wounds, game.model("M1").statuses) == (0, ())


@pytest.mark.parametrize(
    ("foe", "find"),
    [
        pytest.param(
            {"rank": "point", "spawns": {"mook": 1}}, Find.COIN, marks=pytest.mark.rule("SD-121")
        ),
        pytest.param({"rank": "mini-boss", "size": 2}, Find.KEY, marks=pytest.mark.rule("SD-122")),
    ],
)
def test_a_point_leaves_a_coin_and_a_mini_boss_a_key(foe, find):
    game = duel(hearts=1, **foe)

    game.activate().dice("b1").use("melee")

    assert [*game.world.tokens.values()] == [Token(find, game.at("1G6"))]
    assert (game.world.coins, game.world.keys) == (0, 0)


@pytest.mark.rule("SD-R9")
def test_a_point_gains_nothing_from_the_chart_and_gives_no_loot():
    game = given()
    game.hero(at="1F6")
    game.real.might = 1
    near, _ = point(game, "1G6"), point(game, "1A1")

    game.activate().dice("b1").use("melee", near).play("end")

    assert (game.model(near), game.world.backpack) == (None, [])


@pytest.mark.rule("SD-131", "SD-R27")
def test_a_fallen_hero_leaves_a_skull_and_its_wrath_and_is_not_replaced():
    game = given()
    set_wrath(game, 3, 1, 0)

    burned(game)

    assert game.model("H1") is None
    assert [*game.world.tokens.values()] == [Token(Find.SKULL, game.at("1A12"), 0)]
    assert (wrath(game), game.world.wrath_supply) == ([0, 1, 0], 4)
    assert [event.model for event in game.play("end").events(Activated)] == ["H1", "H2"]


@pytest.mark.rule("SD-R27")
def test_a_heros_activation_and_its_effects_on_others_end_when_it_falls():
    game = duel(perks={"abilities": ["backlash"]})
    suffer(unique(game, affects="party", boon={"move": 2}), wounds=4)

    assert game.activate(0, 1).use("trick").stats("H2").move == 8
    game.dice("b0").use("melee")

    assert (game.prompt().seat, game.stats("H2").move) == (1, 6)


@pytest.mark.rule("SD-129", "SD-R27")
def test_a_fallen_hero_keeps_its_tokens_but_lends_none_and_is_given_nothing():
    game = given()
    brew(game)
    game.hero(1, at="1F6", perks={"dice": {"str": "3G+1"}})
    game.monster("1G6")

    assert "brew" not in actions(burned(game))
    game.dice("ghp ghp ghp").use("melee").play("end")

    assert (game.model("H1"), potions(game)) == (None, [1, 1, 1])
    game.refuses(f"{game.world.backpack[0]}=1", rule="SD-137", reason=BadDraft.UNREADABLE)


@pytest.mark.rule("SD-132", "SD-093")
def test_a_scavenged_skull_yields_the_equipment_for_another_to_wear_at_power_up():
    game = burned(given())

    game.use("scavenge")
    assert (game.world.backpack, game.world.tokens) == (["dwarven-axe"], {})
    game.play("end", "dwarven-axe=3")

    assert [[*hero.gear.values()] for hero in game.world.heroes] == [[], [], ["dwarven-axe"]]


@pytest.mark.rule("SD-124", "SD-127")
def test_each_coin_spent_in_an_upkeep_clears_one_hero_of_everything():
    game = given(orders={0: {"hoard": "ask"}})
    game.real.coins = 2
    suffer(game.model("H1"), wounds=1)
    suffer(game.model("H2"), "slow", "poison", wounds=4)
    suffer(game.model("H3"), wounds=2)

    game.activate().play("H2", "H3")

    assert (wounds(game), game.model("H2").statuses) == ([1, 0, 0], ())
    assert (game.world.coins, game.prompt().question.rule) == (0, "SD-059")


@pytest.mark.parametrize(
    ("order", "hurt", "asked"),
    [
        ({}, 2, False),
        ({"hoard": "keep"}, 2, False),
        ({"hoard": "keep"}, 3, True),
        ({"hoard": "ask"}, 1, True),
        ({"hoard": "ask"}, 0, False),
    ],
)
def test_coins_are_kept_without_asking_while_nobody_is_badly_hurt(order, hurt, asked):
    game = given(orders={0: order})
    game.real.coins = 1
    suffer(game.model("H2"), wounds=hurt)

    game.activate()

    assert (game.keys() == ["H2", "keep"], game.world.coins) == (asked, 1)


@pytest.mark.rule("SD-124", "SD-125", "SD-126", "SD-R28")
@pytest.mark.parametrize(("scavenged", "gear"), [(False, ["dwarven-axe"]), (True, [])])
def test_a_coin_brings_a_hero_back_by_the_start_with_what_its_skull_still_held(scavenged, gear):
    game = given()
    set_wrath(game, 2, 0, 0)
    burned(game)
    if scavenged:
        game.use("scavenge")
    game.real.coins = 1

    game.activate(2).play("H1")

    hero, model = game.world.heroes[0], game.model("H1")
    assert game.where("H1") in ROUND_THE_START
    assert ([*hero.gear.values()], game.world.tokens) == (gear, {})
    assert (model.wounds, list(model.statuses), hero.wrath, hero.potions) == (0, [], 0, 0)


@pytest.mark.rule("SD-126")
def test_a_revival_takes_away_only_that_heros_skull():
    game = given()
    remove(game, 1, 2)
    game.real.coins = 1
    token(game, Find.SKULL, "1C12", 1)
    others = [token(game, Find.SKULL, "1E12", 2), token(game, Find.KEY, "1A1")]

    assert [*game.activate().play("H2").world.tokens] == others


@pytest.mark.rule("SD-R28")
def test_a_hero_returns_in_its_first_form_as_near_as_a_crowded_start_allows():
    game = given()
    game.hero(1).kind = "questing-knight"
    game.real.coins = 1
    suffer(game.model("H2"), "fire", wounds=4)
    for at in sorted({*ROUND_THE_START, "1F2"}):
        game.monster(at, "mook")

    game.activate(1, 0).play("keep", "H2")

    column, row = game.where("H2")[1], int(game.where("H2")[2:])
    assert max(abs(ord(column) - ord("F")), abs(row - 2)) == 2
    assert game.model("H2").kind == "plain-hero"


@pytest.mark.rule("SD-R28")
def test_a_revived_hero_waits_for_the_next_turn_and_must_then_be_picked():
    game = given()
    remove(game, 2)
    game.real.coins = 1

    game.hero_turn().play("1-2", seat=0).play("H3", "end", "end")

    assert [event.model for event in game.events(Activated)] == ["H1", "H2"]
    assert all("3" in choice.key for prompt in game.prompts for choice in prompt.choices)


@pytest.mark.rule("SD-R29")
@pytest.mark.parametrize(("choice", "alive"), [("H1", True), ("keep", False)])
def test_a_coin_comes_before_fire_and_not_after(choice, alive):
    game = given()
    game.real.coins = 1

    burned(game).play(choice)

    assert (bool(game.model("H1")), len(game.events(CoinSpent))) == (alive, alive)
    assert game.prompt().seat == (0 if alive else 1)


def test_the_fallen_are_told_the_next_step_to_a_coin_or_that_there_is_none():
    game = duel()
    remove(game, 2)

    def told(seat=2):
        return game.game.words.fallen(game.view(), seat)

    assert told(0) == ""
    assert "no spawning point is left" in told()
    point(game, "1A1")
    assert "destroy a spawning point" in told()
    game.real.twists = [Twist.LAST_COIN]
    assert "no Hero can return" in told()
    game.real.twists = []
    token(game, Find.COIN, "1B1")
    assert "pick up a princess coin from the map" in told()
    game.real.coins = 1
    assert "next Hero to take a turn can spend" in told()
