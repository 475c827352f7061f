"""What a choice is said to do, against every way that the dice can really fall."""

from collections import Counter
from itertools import product

import pytest

from rules.gargoyles.model import events as ev
from rules.gargoyles.model import impacts
from rules.gargoyles.model.terms import Prize
from tests.rules.gargoyles.given import asking, given

ENSLAVED = "bob:D4 ann:A1 enslaved:E4"


def real_damage(position, key, dice):
    """For each roll, the most that the attacker's answers can make of it."""

    def best(*keys):
        game = given(**position, dice="".join(faces)).play(*keys)
        if game.asked[0] == "WhichSpecial":
            return max(best(*keys, special) for special in game.choices())
        if game.asked[0] in ("WhichHero", "Relocate"):
            return best(*keys, game.keys()[0])
        return sum(event.amount for event in game.events(ev.Damaged))

    totals = Counter()
    for faces in product("-H*", repeat=dice):  # noqa: B007
        totals[best(key)] += 1 / 3**dice
    return totals


@pytest.mark.parametrize(
    ("hero", "card", "dice"),
    [
        ("ann", "attack", 2),
        ("ann", "keen", 3),
        ("ann", "shove", 2),
        ("ann", "quake", 3),
        ("bob", "attack", 2),
        ("bob", "keen", 3),
    ],
)
def test_the_odds_are_those_of_every_real_roll(hero, card, dice):
    position = {
        "pieces": f"{hero}:D4 cat:A1 xanatos:E4",
        "hands": {hero: "keen shove quake"},
        "decks": {hero: "rest", "cat": "rest"},
    }
    key = f"{card}:xanatos:d4"
    real = real_damage(position, key, dice)
    told = given(**position).forecast(key).amount(impacts.Damage("xanatos"))
    assert (told.low, told.high) == (min(real), max(real))
    assert told.mean == pytest.approx(sum(damage * odds for damage, odds in real.items()))

    position["pieces"] += ":2"
    told = given(**position).forecast(key).amount(impacts.Defeat("xanatos"))
    assert told.chance == pytest.approx(1 - real[0] - real[1])


@pytest.mark.parametrize(
    ("pieces", "key", "line"),
    [
        ("robot-1:E4", "attack:robot-1:d4", "2 dice, 33% to defeat. 2 actions left."),
        ("xanatos:E4", "attack:xanatos:d4", "2 dice, about 1.2 damage. 2 actions left."),
        ("coldstone:E4", "attack:coldstone:d4", "2 dice, 56% to win him over. 2 actions left."),
        (
            "coldstone:E4:blue",
            "attack:coldstone:d4",
            "2 dice, but he is on your side. 2 actions left.",
        ),
        (
            "robot-1:E4:1",
            "daze:robot-1:d4",
            "1 die, 67% to defeat, stuns for a turn. 2 actions left.",
        ),
        ("robot-1:E4:1:stunned", "daze:robot-1:d4", "1 die, 67% to defeat. 2 actions left."),
        ("robot-1:E4:1", "flurry:robot-1:d4", "1 die, 67% to defeat. 2 actions left."),
        ("", "play:daze", "No target in reach. 1 action. Attack with 1 die, and stun."),
        ("robot-1:G4", "play:daze", "Move first, as to F4. 1 action. Attack with 1 die, and stun."),
        (
            "robot-1:G4",
            "f4",
            "Move to F4. Then your Flurry card can reach Robot 1. 2 actions left.",
        ),
        ("robot-1:G4", "e4", "Move to E4. 2 actions left."),
        ("demona:E4", "daze:demona:d4", "1 die, about 0.7 damage, immune to stun. 2 actions left."),
    ],
)
def test_an_attack_in_words(pieces, key, line):
    assert given(f"ann:D4 bob:A1 {pieces}", hands={"ann": "daze flurry"}).says(key) == line


def test_a_push_says_what_will_be_asked():
    game = given("ann:D4 bob:A1 xanatos:E4", hands={"ann": "shove"}, dice="*")
    says = game.play("shove:xanatos:").says("shove:push")
    assert says == "After any damage, you move Xanatos up to 2 squares."


def test_a_climb_says_how_high_it_ends():
    game = given("ann:G9 bob:A1")
    assert game.says("h9").startswith("Climb to H9 (roof, height 1).")
    assert game.says("k9").startswith("Climb over a roof to K9.")


@pytest.mark.parametrize(("need_special", "chance"), [(True, 5 / 9), (False, 1)])
def test_a_token_is_foreseen_past_a_special_skill_that_draws(need_special, chance):
    game = given(
        f"{ENSLAVED} grimorum:bob",
        scenario="temptation",
        decks={"bob": "rest"},
        gains_need_special=need_special,
    )
    token = game.forecast("attack:enslaved:d4").amount(impacts.PrizeWon(Prize.ADD_TOKEN))
    assert token.chance == pytest.approx(chance)


def test_a_hit_is_foreseen_to_cost_demona_the_grimorum():
    game = given("ann:D4 bob:A1 demona:E4", scenario="temptation")
    assert game.says("attack:demona:d4").startswith("2 dice, 56% to make her drop the Grimorum.")


@pytest.mark.parametrize(
    ("scenario", "target", "card", "wasted"),
    [
        ("reawakening", "coldstone:E4", "attack", False),
        ("reawakening", "coldstone:E4:blue", "attack", True),
        ("reawakening", "coldstone:E4:blue", "daze", True),
        ("temptation", "enslaved:E4", "attack", True),
        ("temptation", "enslaved:E4", "daze", False),
        ("temptation", "demona:E4", "attack", False),
        ("temptation", "demona:E4 grimorum:bob", "attack", True),
    ],
)
def test_an_attack_on_an_ally_or_to_no_end_is_harmful(scenario, target, card, wasted):
    game = given(f"ann:D4 bob:A1 {target}", scenario=scenario, hands={"ann": "daze"})
    name = target.partition(":")[0]
    forecast = game.forecast(f"{card}:{name}:d4")
    assert impacts.Immune(name) in forecast.impacts
    assert (impacts.WastedAttack() in forecast.impacts, forecast.harmful) == (wasted, wasted)


def test_a_card_is_not_harmful_for_a_target_that_need_not_be_picked():
    game = given("ann:D4 bob:A1 xanatos:C4 coldstone:E4:blue", hands={"ann": "daze"})
    assert not game.forecast("play:daze").harmful
    game.play("play:daze")
    assert [game.forecast(key).harmful for key in ("xanatos", "coldstone")] == [False, True]


def test_a_move_that_loses_the_game_is_harmful():
    game = given("ann:I2 bob:A1 disk-1:J2 disk-2:K1 disk-3:K1", scenario="information")
    assert impacts.GameLost() in game.forecast("shift:disk-1:i2:k2").impacts
    assert not game.forecast("shift:disk-1:i2:j3").harmful


def test_a_pass_has_its_odds_whatever_the_others_have_answered():
    hands, orders = {"ann": "guard", "bob": "cover"}, asking("defend", "ann", "bob")
    game = given("ann:D4 bob:A1 xanatos:E4", villains="jet", hands=hands, orders=orders).play("end")
    line = "Xanatos attacks Ann: 3 dice, about 1 damage."
    assert game.says("pass", seat=0) == line
    assert game.play("cover", by="bob").says("pass", seat=0) == line


def test_a_cards_move_names_the_targets_that_it_brings_in_range():
    game = given("ann:D4 bob:A1 xanatos:F4 demona:F5", hands={"ann": "lunge"}).play("play:lunge")
    assert game.says("e4") == "Move to E4. In range: Xanatos and Demona."
    assert game.says("c4") == "Move to C4. No target in range."
