"""What computer players choose, in positions with one sensible answer."""

import pytest

from rules.core.computer.search import choose
from rules.core.effort import Strength
from rules.dungeon.computer import habits
from rules.dungeon.computer.evaluation import evaluate
from rules.dungeon.computer.prices import FIGHTS, exposure
from rules.dungeon.game import REPLIES, Dungeon
from rules.dungeon.model import picks
from rules.dungeon.model.lookups import apart
from rules.dungeon.model.terms import Status
from tests.rules.dungeon import party
from tests.rules.dungeon.given import given

BRUTE = {"actions": 3, "strength": 6, "range": 1}


def chosen(game, strength=Strength.QUICK):
    prompt = game.prompt()
    return choose(game.game, game.view(prompt.seat), prompt, 0, strength)


def shortlist(game):
    prompt = game.prompt()
    keys = game.game.shortlist(game.position, prompt.question, prompt.seat, game.state.chance)
    return [prompt.choice(key) for key in keys]


def test_the_shortlist_has_only_the_best_attack():
    game = given()
    game.hero(at="1F6")
    _, near = game.monster("1F10"), game.monster("1F7")
    game.monster("1G6", armour=2, hearts=3)
    game.activate()

    assert [choice.aim.target for choice in shortlist(game)] == [near]


@pytest.mark.parametrize("strength", Strength)
def test_it_finishes_off_the_boss_before_a_nearer_elite(strength):
    game = given()
    game.hero(at="1F6")
    game.monster("1F7")
    game.real.boss = boss = game.monster("1F2", rank="boss")
    game.activate()

    assert chosen(game, strength) == game.action_choices("melee", boss)[0].key


def test_only_a_strong_player_backs_away_from_a_slow_brute_once_its_actions_are_spent():
    game = given()
    game.hero(at="1F3")
    game.monster("1F2", hearts=9, solo=BRUTE, move=2)
    game.activate().real.activation.acted = 3

    assert chosen(game) == picks.END.key
    game.play(chosen(game, Strength.STRONG))
    assert exposure(game.position)["H1"] == 0


def test_only_a_strong_player_spares_a_spawning_point_while_a_mini_boss_is_about():
    game = given()
    game.hero(at="1F6")
    point = game.monster("1F7", rank="point", spawns={"billman": 1})
    boss = game.monster("1F5", rank="mini-boss", hearts=8)
    game.activate()

    assert chosen(game) == game.action_choices("melee", point)[0].key
    assert chosen(game, Strength.STRONG) == game.action_choices("melee", boss)[0].key


@pytest.mark.parametrize("explored", [[0], [0, 1]])
def test_a_strong_player_runs_up_to_a_far_foe_but_stops_short_of_its_reach(explored):
    game = given(tiles=2)
    game.hero(at="1E6")
    game.real.explored = explored
    game.stack("explore", game.define("explore", "nothing"))
    foe = game.monster("2F6", hearts=9, solo=BRUTE, move=2)
    game.activate()

    while (key := chosen(game, Strength.STRONG)) != picks.END.key:
        game.play(key)

    assert 3 < apart(game.position, game.model("H1"), game.model(foe)) <= 6


def test_a_strong_player_plays_the_reply_out_when_much_is_at_stake(monkeypatch):
    game = given()
    game.hero(at="1F6", move=2).wounds = 4
    game.monster("1F5", hearts=9, solo=BRUTE, move=9)
    game.monster("1F7", hearts=9, solo={"actions": 1, "strength": 1, "range": 1}, move=0)
    game.command("move", "fight", copies=12)  # So that tuning the deck leaves the stakes high.
    game.activate().real.activation.acted = 3
    rounds = []
    monkeypatch.setattr(Dungeon, "evaluate", lambda _, world, seat: rounds.append(world.round) or 0)
    monkeypatch.setattr(habits, "CLOSE", 9)

    chosen(game, Strength.STRONG)

    assert rounds == [2] * REPLIES.usual * REPLIES.guesses


def test_a_strong_player_spends_a_coin_and_an_emergency_potion_before_the_last_heart():
    game = given(orders={0: Dungeon.efforts[Strength.STRONG].orders})
    party.brew(game, at="1F6", emergency=True, boon={"dice": {"arm": "1R"}})
    game.hero().wounds, game.real.coins = 3, 1
    game.monster("1F7")
    game.activate()
    assert (chosen(game), chosen(game, Strength.STRONG)) == (picks.KEEP_COINS.key, "H1")

    game.command("fight")

    assert party.potions(game.consul())[0] == 0


@pytest.mark.parametrize(("foe", "drinks"), [("1F7", True), ("2L1", False)])
def test_a_potion_of_strength_is_drunk_only_with_a_foe_in_reach(foe, drinks):
    game = given(tiles=2)
    boon = {"dice": {"str": "1R"}}
    game.define("actions", "tonic", cost=1, affects="augment", boon=boon)
    game.hero(at="1F6", potions=["tonic"])
    game.real.heroes[0].potions = 1
    game.monster(foe, hearts=3)
    game.activate()

    assert chosen(game).startswith("tonic") == drinks


@pytest.mark.parametrize(("wounds", "after"), [(4, [2, 2]), (1, [0, 1])])
def test_a_quick_player_takes_over_the_wounds_of_a_badly_hurt_friend_only(wounds, after):
    game = given()
    game.hero(perks={"uniques": ["heart-broken"]})
    game.model("H2").wounds = wounds
    game.activate()

    while (key := chosen(game)) != picks.END.key:
        game.play(key)

    assert [game.model(tag).wounds for tag in ("H1", "H2")] == after


@pytest.mark.parametrize(("statuses", "action"), [([], "expose"), ([Status.BANE], "melee")])
def test_a_tough_foe_is_given_bane_once_and_then_attacked(statuses, action):
    game = given()
    game.define("actions", "expose", cost=1, rolls="str", range=4, inflicts=["bane"])
    game.hero(at="1F6", perks={"uniques": ["expose"], "dice": {"str": "3R"}})
    game.model(game.monster("1F7", rank="mini-boss", hearts=8, armour=2)).statuses = (*statuses,)
    game.activate()

    assert chosen(game).startswith(action)


@pytest.mark.parametrize(("foe", "answer"), [("1F8", "shift"), ("2F6", "stay")])
def test_a_caster_turns_into_a_brute_only_for_a_foe_that_it_could_reach(foe, answer):
    game = given(tiles=2)
    dice = {"dice": {"str": "3R"}, "actions": 3}
    game.define("models", "ogre", rank="hero", hearts=5, move=4, attacks={"melee": 1}, perks=dice)
    game.hero(at="1F6", attacks={"magic": 6}, shifts="ogre")
    game.monster(foe)
    game.activate()

    assert chosen(game) == answer


def test_a_monster_threatens_the_top_hero_if_it_can_reach_them():
    game = given(tiles=2)
    game.hero(0, "1F6"), game.hero(1, "1G6")
    game.real.heroes[1].wrath = 1
    game.monster("1F2", solo=BRUTE)
    game.monster("2L1", solo=BRUTE)

    assert exposure(game.position) == {"H1": 0, "H2": pytest.approx(3 * FIGHTS), "H3": 0}


def test_the_arrival_of_a_mini_boss_costs_nothing_while_it_threatens_nobody():
    game = given(tiles=2)
    game.monster("2A6", rank="minion", gang="Lookouts")
    tag = game.monster("2L1", rank="mini-boss", hearts=8)
    arrived = evaluate(game.position)
    del game.real.models[tag]
    destroyed = evaluate(game.position)
    game.real.mini_bosses = [tag]

    assert destroyed > evaluate(game.position) == pytest.approx(arrived)
